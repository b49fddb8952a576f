# Card sheets and everything else that is cut out. Keep the margin texts very short:
# in large print they share two lines of 18 pt.
cards: Cards
set: Set {number}
actual-size: Print at actual size.
sheet: Sheet {sheet} of {sheets}
ruler:
  in: 4 in
  cm: 10 cm
flip:
  long-edge: "Two-sided: flip on long edge."
  short-edge: "Two-sided: flip on short edge."
  manual-long-edge: "Backs by hand: flip on long edge."
  manual-short-edge: "Backs by hand: flip on short edge."
  fold: "One-sided: fold, glue, then cut."
  none: "One-sided: no backs."

calibration:
  title: Line up the backs
  step-1: Print both pages on one sheet of plain paper, the way you will print the cards.
  step-2: Hold this side toward you, against a window or lamp.
  step-3: On each scale, find where the line behind fills the gap exactly. Unnumbered lines are half millimeters.
  # Leave the command in {command} as it is.
  step-4: "If you read 1.5 for X and -2 for Y, type: {command}"
  scale: Measure this ruler. If it is not {length} long, turn off “fit to page”.
  portrait: This offset is for upright (portrait) sheets.
  landscape: This offset is for sideways (landscape) sheets.
  across: X (mm)
  up: Y (mm)
