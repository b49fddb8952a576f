name: Reglas del juego
players: "De {fewest} a {most} jugadores"
two-players: Para 2 jugadores
tagline:
  tug-of-war: ¡Lee, di y compara!
  ones-tens-hundreds: Dos juegos con cartas de cifras
player:
  0: Ana
  1: Leo
  2: Sara
chapter:
  cards: Conoce las cartas
  play: Cómo se juega
  round: Mira una ronda
  tug: ¡Hay duelo!
  tricky: Duelos especiales
  what-if: ¿Qué pasa si…?
  more: Más formas de jugar
  die: Conoce el dado
  high-low: Mayor o menor
  high-low-round: Mira una ronda
  high-low-tie: ¿Mismo número? ¡Fuera!
  high-low-what-if: ¿Qué pasa si…?
  raise-lower: Sube o baja
  raise-lower-card: Una carta, dos jugadas
  raise-lower-round: Mira una ronda
  raise-lower-what-if: ¿Qué pasa si…?
wild: comodín
holds: "{player} tiene"
lays: "{player} pone"
turns-up: "{player} destapa"
middle: En el centro
middle-after: El centro ahora
level:
  ones: Unidades
  tens: Decenas
  hundreds: Centenas
levels:
  stars: Estrellas
  level: Nivel
  cards: Cartas
  digits: Cifras
die:
  high: "**Mayor.** Busca un número mayor."
  low: "**Menor.** Busca un número menor."
  skip: "**Pasa.** Tu turno termina."
  special: "**Especial.** ¡Cada juego tiene su sorpresa!"
high-low-die:
  high: Gana el número **mayor**.
  low: Gana el número **menor**.
  skip: No pongas nada. Pasa el dado.
  special: ¡Tú **eliges**! Di «mayor» o «menor».
raise-lower-die:
  high: Haz **subir** el número.
  low: Haz **bajar** el número.
  skip: Nadie juega. Pasa el dado.
  special: Da tu primera carta al siguiente y **lanza otra vez**.
