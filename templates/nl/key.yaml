name: Antwoordblad
title: "{title}: antwoordblad"
book: Serie
number: Getal
say: Je zegt
cards: Kaarten
your-card: Je kaart
