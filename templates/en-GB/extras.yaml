die:
  step-1: Print on thin card. Cut along the solid line.
box:
  step-1: Print on thin card at actual size. A card must fit on the front panel.
mat:
  title: Place value mat
