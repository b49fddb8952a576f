# No text under 18 pt, and every colour at least 7:1 against white.
extends: forest
large-print: true
card: jumbo
colors:
  text: "#000000"
  primary: "#00504d"
  secondary: "#8f2600"
  third: "#452a87"
  fourth: "#0b4385"
  highlight: "#ffd84d"
