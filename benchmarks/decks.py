"""How alike the built-in decks' numbers are, and how much ink the standard deck takes."""

from itertools import combinations

import pypdfium2
from PIL import ImageChops, ImageStat

from generator import builtin_decks, load, make
from generator.model.book_deck import BookDeck
from generator.model.values import plain
from generator.topics.place_value.misconceptions import exposures

DPI = 300


def ink(name: str, mode: str) -> float:
    """How far every pixel is from white, summed over the fronts and backs."""
    kit = make(load("tug-of-war", settings={"print.ink": name}), only="cards")
    pages = (
        page.render(DPI / 72).to_pil() for page in pypdfium2.PdfDocument(kit.files["cards.pdf"])
    )
    return sum(sum(ImageStat.Stat(ImageChops.invert(page.convert(mode))).sum) for page in pages)


def main() -> None:
    decks = {name: deck for name in builtin_decks() if isinstance(deck := load(name), BookDeck)}
    for name in ("grade-1", "grade-2", "grade-3", "grade-4"):
        pairs = list(combinations((plain(book.value) for book in decks[name].books), 2))
        alike = sum((len(one), one[0]) == (len(other), other[0]) for one, other in pairs)
        print(f"{name}: {alike} of {len(pairs)} pairs share their length and first digit")
    found = exposures(decks["grade-5"].books)
    for name in ("longer-larger", "shorter-larger"):
        print(f"grade-5: {len(found[name])} pairs expose {name}")
    of_place_value = [deck for deck in decks.values() if deck.topic == "place-value"]
    fewest = min(len(pairs) for deck in of_place_value for pairs in exposures(deck.books).values())
    print(f"Fewest pairs for any misconception of any deck of place value: {fewest}")
    for mode, printer in (("RGB", "colour"), ("L", "grey")):
        print(f"saver against color, in {printer}: {ink('saver', mode) / ink('color', mode):.1%}")


if __name__ == "__main__":
    main()
