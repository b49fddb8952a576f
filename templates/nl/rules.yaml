name: Spelregels
players: "Voor {fewest} tot {most} spelers"
two-players: Voor 2 spelers
tagline:
  tug-of-war: Lees, zeg, vergelijk!
  ones-tens-hundreds: Twee spellen met cijferkaarten
player:
  0: Noor
  1: Sem
  2: Tess
chapter:
  cards: De kaarten
  play: Zo speel je
  round: Kijk mee met een ronde
  tug: Duel!
  tricky: Lastige duels
  what-if: Wat als…?
  more: Meer manieren van spelen
  die: De dobbelsteen
  high-low: Hoog of laag
  high-low-round: Kijk mee met een ronde
  high-low-tie: Zelfde getal? Je valt af!
  high-low-what-if: Wat als…?
  raise-lower: Hoger of lager
  raise-lower-card: Eén kaart, twee zetten
  raise-lower-round: Kijk mee met een ronde
  raise-lower-what-if: Wat als…?
wild: joker
holds: "{player} heeft"
lays: "{player} legt"
turns-up: "{player} draait om"
middle: In het midden
middle-after: Het midden nu
level:
  ones: Eenheden
  tens: Tientallen
  hundreds: Honderdtallen
levels:
  stars: Sterren
  level: Niveau
  cards: Kaarten
  digits: Cijfers
die:
  high: "**Hoog.** Ga voor een hoger getal."
  low: "**Laag.** Ga voor een lager getal."
  skip: "**Pas.** Je beurt is voorbij."
  special: "**Speciaal.** Elk spel heeft zijn eigen verrassing!"
high-low-die:
  high: Het **hoogste** getal wint.
  low: Het **laagste** getal wint.
  skip: Leg niets. Geef de dobbelsteen door.
  special: Jij **kiest**! Zeg ‘hoog’ of ‘laag’.
raise-lower-die:
  high: Maak het getal **hoger**.
  low: Maak het getal **lager**.
  skip: Niemand legt. Geef de dobbelsteen door.
  special: Geef je bovenste kaart aan de volgende en **gooi opnieuw**.
