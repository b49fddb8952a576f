form:
  words: Con letras
