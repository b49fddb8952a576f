game: ones-tens-hundreds
levels:
  ones: 20
  tens: 20
  hundreds: 30
die:
- special
- skip
- low
- special
- low
- high
beside: ten-frame
rules:
  length: choose
title: 'Třída 3: čísla'
language: fr
theme: space
print:
  paper: letter
  card: tarot
  backs: long-edge
  reverse-backs: true
  ink: bw
  sets: 2
  margin: 15mm
  bleed: 0mm
  back-offset: 0mm,0mm
  cut: marks
  blanks: 0
  extras: none
