pages-name: Fichas de trabajo
keys-name: Soluciones de las fichas de trabajo
example: Ejemplo resuelto. Cada ficha será distinta.
ticket:
  title: Ficha de salida {version}
