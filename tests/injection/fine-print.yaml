game: tug-of-war
wild: 1
rules:
  winner: lowest
  ties: top
grade: '2'
level: stretch
seed: 691
title: Ms. O'Neill's <b>{Big}</b> **Game** & Co
language: es-MX
theme: space
print:
  paper: letter
  card: 63x88mm
  backs: fold
  reverse-backs: false
  ink: saver
  sets: 1
  margin: 10mm
  bleed: 3mm
  back-offset: 0mm,0mm
  cut: lines
  blanks: 2
  extras: all
