faces:
  high: Mayor
  low: Menor
  skip: Pasa
  special: Especial
glue: Pegar
legend:
  cut: Cortar
  fold: Doblar
die:
  title: Arma tu dado
  step-1: Imprime en cartulina. Recorta por la línea continua.
  step-2: Dobla hacia atrás las líneas punteadas, con los dibujos por fuera.
  step-3: Pega cada pestaña por dentro de su borde. Cierra al final la punta de la cruz.
spinner:
  title: Ruleta
  step-1: Úsala en lugar del dado. Recórtala y pon un clip sobre el punto.
  step-2: Apoya un lápiz en el punto, dentro del clip, y haz girar el clip.
  step-3: Juega lo que señale. Si se detiene en una línea, gira otra vez.
pack:
  cards: "{count} {count|carta|cartas}"
  owner: "Es de:"
  count-back: Cuenta las cartas antes de guardarlas.
  about:
    tug-of-war: ¡Lee, di y compara!
    ones-tens-hundreds: Dos juegos de valor posicional
box:
  title: Caja de cartas
  step-1: Imprime en cartulina a tamaño real. Una carta debe caber en el frente.
  step-2: Recorta por la línea continua. Dobla hacia atrás las punteadas.
  step-3: Pega la pestaña larga dentro del lado opuesto.
  step-3-two-pieces: Une las dos piezas. Pega cada pestaña larga dentro de la otra pieza.
  step-4: Dobla las solapas del fondo. Pega la última pestaña por dentro.
  step-5: Guarda las cartas y las soluciones dobladas, y cierra la tapa.
labels:
  title: Etiquetas para bolsas
  step-1: Recorta por las líneas continuas.
  step-2: Pega una etiqueta en cada lado de la bolsa.
  contents: En esta bolsa
  key: Soluciones
  rules: Reglas
  die: Dado
mat:
  title: Tablero posicional
  part: "Parte {part} de {parts}: pon una junto a otra."
reminder:
  title: Reglas en breve
  step-1: Recorta por la línea continua.
  step-2: Dobla hacia atrás la línea punteada y pon la tarjeta de pie.
  tug-heading: ¡Hay duelo!
  die-heading: Qué dice el dado
  face: "{face}: {meaning}"
  tug-of-war:
    name: Tira y afloja
    deal: Reparte por igual. Deja tu montón boca abajo.
    turn: Cada uno destapa una carta y la lee en voz alta.
    highest: El número mayor se lleva las cartas.
    lowest: El número menor se lleva las cartas.
    end: ¿Sin montón? Baraja las que ganaste. Gana el último con cartas.
    limit: Tras {rounds} {rounds|ronda|rondas}, gana quien tenga más cartas.
    ties-any: ¿Hay cartas iguales? Esos jugadores van a duelo.
    ties-top: ¿Empatan las mejores? Esos jugadores van a duelo.
    wild: Con un comodín, todos van a duelo.
    tug: Pon tres cartas boca abajo y una boca arriba. El ganador se lleva todas.
  high-low:
    name: Mayor o menor
    deal: Roba tres cartas. El dado se lanza por turnos.
    choose: Quien lanza forma un número. Los demás usan tantas cartas como él.
    fixed: "Forma un número: una carta en unidades, dos en decenas, tres en centenas."
    ties: Los números iguales quedan fuera. Roba hasta tener tres.
    end: ¿No quedan cartas? Gana quien haya ganado más.
    limit: Tras {rounds} {rounds|turno|turnos}, cuenta las cartas que ganaste.
    high: Gana el número mayor.
    low: Gana el número menor.
    skip: Pasa el turno.
    special: Eliges mayor o menor.
  raise-lower:
    name: Sube o baja
    deal: Forma un número. Reparte el resto boca abajo. El dado va por turnos.
    play: Tapa una cifra con tu primera carta. Lee el número de antes y el nuevo.
    stuck: ¿No puedes? Pon la carta bajo tu montón.
    end: Gana el primero que se queda sin cartas.
    limit: Tras {rounds} {rounds|turno|turnos}, gana quien tenga menos cartas.
    high: Haz subir el número.
    low: Haz bajar el número.
    skip: Pasa el turno.
    special: Da tu primera carta al siguiente. Lanza otra vez.
