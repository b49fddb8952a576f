grade:
  0: "Tira y afloja de Infantil"
