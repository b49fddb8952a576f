name: Lösungen
title: "{title}: Lösungen"
book: Serie
number: Zahl
say: Sprich
cards: Karten
your-card: Karte
