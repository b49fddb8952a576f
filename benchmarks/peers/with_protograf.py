"""The same cards through protograf, in centimetres. It finds its font among the system's."""

import sys
from pathlib import Path

from protograf import Card, CardBack, Create, Deck, Save, group, rectangle, text
from workload import COUNT, OUTPUT, RECTANGLES, TITLE, face

del sys.argv[1:]  # protograf reads the command line too
Create(filename=Path(OUTPUT).name, paper="Letter-l", margin=1.2)
Deck(cards=COUNT, card_size="poker", rounding=0.35)
squares = group(
    *(
        rectangle(x=0.7 + index % 5 * 1.02, y=2.4 + index // 5 * 1.02, width=0.85, height=0.85)
        for index in range(RECTANGLES)
    )
)
for card in range(COUNT):
    kind, words = face(card)
    if kind == "numeral":
        shown = text(words, x=3.2, y=4.8, font_name="Poppins", font_size=34)
    elif kind == "words":
        box = {"x": 0.5, "y": 2, "width": 5.3, "height": 6}
        shown = text(words, wrap=True, font_name="Poppins", font_size=18, **box)
    else:
        shown = squares
    Card(str(card + 1), shown)
CardBack("all", text(TITLE, x=3.2, y=4.6, font_name="Poppins", font_size=22))
Save(directory=str(Path(OUTPUT).parent))
