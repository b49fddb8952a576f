reprint:
  start: Reimprimir cartas perdidas
  pick: Haz clic en las cartas que se perdieron.
  picked: {one: "{count} carta elegida", other: "{count} cartas elegidas"}
  set: Del juego
  choose-set: Elige…
  class-set: "{number} (impresión de la clase)"
  no-mark: Sin marca
  which-set: Elige el número del juego, el que llevan sus otras cartas.
  download: Descargar estas cartas
export:
  title: Para una imprenta o una pantalla
  about: Un juego de cartas sin marca de juego, revisado igual que el kit.
  to:
    png: Imágenes (PNG)
    print-shop: Imprenta (PDF)
pack:
  pieces: {one: "{count} pieza para recortar", other: "{count} piezas para recortar"}
  title: Un solo viaje a la impresora
  about: Todo lo necesario en dos impresiones, una en cartulina y otra en papel, con las copias ya contadas. Todos usan los ajustes de impresión y el número de jugadores de esta baraja.
  group: Equipo {number}
  deck: Baraja
  children: Alumnos
  this-deck: Esta baraja
  at-level: "Esta baraja: {level}"
  add: Agregar un equipo
  remove: Quitar
  parts: Qué imprimir
  download: Descargar las impresiones
  after: Puede tardar un minuto. Abre primero la lista de impresión, que dice qué cargar, qué recortar y a quién dárselo.
  gone: Una baraja que ya no está
  choose-again: Falta una de las barajas. Elige otra o quita esa fila.
class:
  title: Tu clase
  about: Pega los nombres una vez y úsalos con todas las barajas. Se quedan en este navegador y no van en ningún enlace ni archivo de baraja.
  new: Agregar una clase
  edit: Editar la clase
  name: Nombre de la clase
  usual-name: Clase {number}
  names: Alumnos, uno en cada línea
  add:
    one: Agregar {count} alumno
    other: Agregar {count} alumnos
  add-none: Agregar alumnos
  size:
    one: "{count} alumno"
    other: "{count} alumnos"
  child: Alumno {number}
  delete: Eliminar
  delete-this: Eliminar esta clase
  delete-class: ¿Eliminar «{name}» con todos sus nombres y respuestas?
  remove-child: ¿Eliminar a {name} con sus respuestas?
  can-undo: Se puede deshacer mientras no se cierre ni se recargue la página.
  deleted:
    class: Se eliminó una clase.
    child: Se quitó a un alumno.
    day: Se eliminaron las respuestas del {date}.
  not-kept: Este navegador no pudo guardar los últimos cambios de la clase. Descarga lo que necesites antes de cerrar la página.
marks:
  title: De los boletos de salida a los grupos
  about: Anota solo lo que falló cada alumno. Obtienes grupos según el error probable, cada uno con una lección breve.
  new: Revisar un boleto nuevo
  go-on: Seguir revisando
  upload: Subir un registro
  which: ¿Qué boleto contestaron?
  check-code: Elige el código que aparece impreso en la hoja de los alumnos.
  other-code: ¿Otro código, o ninguno? Elige la baraja que imprimiste o el zip del kit que descargaste.
  from-kit: Elegir el zip de un kit
  looking: Buscando las preguntas
  use-these: El registro responde a estas preguntas
  which-week: El registro solo dice A o B. Elige la semana en que los niños respondieron.
  of-the-week: "{title}, semana {week}"
  ticket: Boleto {name}
  taken: Boleto
  other-ticket: Otro boleto
  date: Fecha
  delete-day: ¿Eliminar todas las respuestas del {date}?
  screen: Revisión
  go-to: Alumno
  how: Las respuestas correctas están en verde. Si el alumno puso otra cosa, tócala.
  how-circled: "Las respuestas correctas están en verde. Si el alumno hizo otra cosa, tócala. Rodeó: {left} izquierda, {right} derecha, {both} los dos. En un dibujo, cuenta los puntos."
  keys: "Con el teclado: el número de la pregunta y luego el signo (5 <), o = con la respuesta e Intro (9 = 60). x es incorrecta y - es en blanco. Intro pasa al siguiente alumno."
  keys-circled: "Con el teclado: la letra o el número de la pregunta y luego las flechas. Intro pasa al siguiente alumno."
  right: correcta
  other: Otra
  blank: Vacía
  blank-onwards: El resto también está en blanco
  wrote: Lo que puso el alumno
  absent: Ausente
  all-right: Todo bien
  rest-right: El resto, bien
  progress: Van {done} de {total}
  score: "{right}/{asked}"
  to-do: Falta
  started: Sin terminar
  unreadable: Revisar
  where: "{name}, pregunta {label}:"
  uploaded: El registro ya está en las respuestas de abajo. Haz clic en un nombre para corregirlo.
  added: "Nuevos en la clase: {names}."
  no-answers: Este registro aún no tiene respuestas.
  old: Una versión anterior de Tenfold guardó estas respuestas con sus soluciones, pero sin las preguntas, así que solo dan aciertos. Para formar grupos, elige el zip del kit que imprimiste.
  other-kit: Las preguntas de este kit tienen otras soluciones.
groups:
  title: Grupos
  left: Aún sin contar
  download: Descargar las lecciones de los grupos
  unprintable: «{name}» no se puede imprimir, así que en la página aparece un número de fila.
term:
  title: Quién ha avanzado
  about: A partir de la segunda revisión, aquí se comparan las dos últimas de cada alumno.
  download: Descargar en una página
  child: Alumno
  before: Antes
  now: Ahora
  earlier: "Anteriores: {scores}"
calibration:
  step-4: "Escribe los dos números en «Alinear los dorsos». Si lees {x} en X y {y} en Y:"
  example: "Derecha: {x} mm. Arriba: {y} mm."
  again: Si ninguna coincide, escribe el más cercano, descarga de nuevo esta hoja y repite.
