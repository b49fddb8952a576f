# By the children's age, which is one year on from the grade's number.
grade:
  0: "Year 1 Tug-of-War"
  1: "Year 2 Tug-of-War"
  2: "Year 3 Tug-of-War"
  3: "Year 4 Tug-of-War"
  4: "Year 5 Tug-of-War"
  5: "Year 6 Tug-of-War"
