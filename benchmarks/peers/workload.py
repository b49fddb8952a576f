"""What every peer draws. Each script takes the number of cards, a font file and a PDF to write."""

import sys

COUNT, FONT, OUTPUT = int(sys.argv[1]), sys.argv[2], sys.argv[3]
TITLE = "Tug-of-War"
RECTANGLES = 20
_NAMES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def face(card: int) -> tuple[str, str]:
    """Numerals, words and rectangles take turns."""
    if card % 3 == 0:
        return "numeral", f"{100_003 + card * 137:,}"
    if card % 3 == 1:
        first, second, third = (_NAMES[card // step % 9] for step in (1, 9, 81))
        return "words", f"{first} hundred forty-{second} thousand {third} hundred twelve"
    return "rectangles", ""
