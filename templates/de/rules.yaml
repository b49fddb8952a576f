name: Spielregeln
players: "Für {fewest} bis {most} Kinder"
two-players: Für 2 Kinder
tagline:
  tug-of-war: Lesen, sagen, vergleichen!
  ones-tens-hundreds: Zwei Spiele mit Ziffernkarten
player:
  0: Mia
  1: Ben
  2: Emil
chapter:
  cards: Die Karten
  play: So wird gespielt
  round: Eine Runde
  tug: Stechen!
  tricky: Kniffliges Stechen
  what-if: Was ist, wenn…?
  more: Noch mehr Spielideen
  die: Der Würfel
  high-low: Hoch oder tief
  high-low-round: Eine Runde
  high-low-tie: Gleiche Zahl? Raus!
  high-low-what-if: Was ist, wenn…?
  raise-lower: Rauf oder runter
  raise-lower-card: Eine Karte, zwei Wege
  raise-lower-round: Eine Runde
  raise-lower-what-if: Was ist, wenn…?
wild: Joker
holds: "{player} hat"
lays: "{player} legt"
turns-up: "{player} deckt auf"
middle: In der Mitte
middle-after: Die Mitte jetzt
level:
  ones: Einer
  tens: Zehner
  hundreds: Hunderter
levels:
  stars: Sterne
  level: Stufe
  cards: Karten
  digits: Ziffern
die:
  high: "**Hoch.** Die Zahl soll groß sein."
  low: "**Tief.** Die Zahl soll klein sein."
  skip: "**Pause.** Dein Zug ist vorbei."
  special: "**Spezial.** Jedes Spiel hat seine Überraschung!"
high-low-die:
  high: Die **größte** Zahl gewinnt.
  low: Die **kleinste** Zahl gewinnt.
  skip: Lege nichts. Gib den Würfel weiter.
  special: Du **wählst**! Sage „hoch“ oder „tief“.
raise-lower-die:
  high: Mach die Zahl **größer**.
  low: Mach die Zahl **kleiner**.
  skip: Niemand legt. Gib den Würfel weiter.
  special: Gib deine oberste Karte weiter und **würfle noch mal**.
