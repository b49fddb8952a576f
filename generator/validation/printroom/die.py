"""Reading the die back: a net that closes into a cube, with the deck's faces."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from generator.model.deck import DigitDeck
from generator.model.games import DieFace
from generator.model.problems import Fault
from generator.validation.cards.symbols import read_die_symbol
from generator.validation.ink import Flaw
from generator.validation.pages import Page, Pdf, Region
from generator.validation.printroom.common import near
from generator.validation.printroom.cutouts import pages
from generator.validation.printroom.cutouts.folding import closing_flaws
from generator.validation.printroom.cutouts.nets import read_pieces


def check_die(pdf: Pdf, deck: DigitDeck) -> list[Fault]:
    faults = pages.page_by_page(pdf, deck, partial(_page_flaws, deck=deck), copies=True)
    return faults + pages.count_faults(pdf, "pages", len(pdf), deck.printing.sets)


def face_flaws(faces: Sequence[Region], deck: DigitDeck) -> Iterator[Flaw]:
    """Each face has a symbol with its word, and together they are the deck's die."""
    symbols = [read_die_symbol(face) for face in faces]
    for face, symbol in zip(faces, symbols, strict=True):
        if symbol:
            word = deck.language.texts.say(f"extras.faces.{symbol}")
            yield from pages.saying_flaws(face, [word], "die-face")
            yield from pages.upright_flaws(face)
    if Counter(symbols) != Counter(deck.die):
        yield Flaw("die-face", _listed(symbols), _listed(deck.die))


def _listed(faces: Sequence[DieFace | None]) -> str:
    return ", ".join(sorted(face or "an unreadable face" for face in faces)) or "no faces"


def _page_flaws(page: Page, deck: DigitDeck) -> Iterator[Flaw]:
    pieces, rest = read_pieces(page)
    if len(pieces) != 1:
        yield Flaw("net", f"{len(pieces)} outlines to cut", "one")
        return
    (net,) = pieces
    yield from pages.piece_flaws(page, pieces)
    yield from closing_flaws(net.parts)
    sizes = [length for panel in net.panels for length in panel.box[2:]]
    if sizes and not near([min(sizes)], [max(sizes)]):
        yield Flaw("net", f"edges of {min(sizes):.1f} and {max(sizes):.1f} pt", "a fair cube")
    yield from pages.tab_flaws(net, deck, glued=net.parts)
    yield from face_flaws([panel.shown_in(net.printed) for panel in net.panels], deck)
    steps = ("step-1", "step-2", "step-3")
    yield from pages.direction_flaws(rest, deck, "die", steps, ("cut", "fold"))
    yield from pages.picture_flaws(rest)
