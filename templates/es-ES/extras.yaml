die:
  title: Monta tu dado
  step-2: Dobla hacia atrás las líneas discontinuas, con los dibujos por fuera.
box:
  step-2: Recorta por la línea continua. Dobla hacia atrás las discontinuas.
reminder:
  step-2: Dobla hacia atrás la línea discontinua y pon la tarjeta de pie.
  tug-of-war:
    end: ¿Sin montón? Baraja las que has ganado. Gana el último con cartas.
  high-low:
    limit: Tras {rounds} {rounds|turno|turnos}, cuenta las cartas que has ganado.
