name: Soluciones
title: "{title}: soluciones"
book: Grupo
number: Número
say: Se lee
cards: Cartas
your-card: Tu carta
