"""How much paper each PDF takes and how it turns, read from the PDF itself."""

from collections.abc import Mapping

import pypdfium2
from pypdfium2 import raw

from generator.kit.results import Printout, Sides
from generator.model.deck import Deck
from generator.model.printing import Backs
from generator.validation.pages import PDFIUM_LOCK

_FLIPS: dict[int, Sides] = {
    raw.DuplexFlipLongEdge: "long-edge",
    raw.DuplexFlipShortEdge: "short-edge",
}


def printouts(deck: Deck, pdfs: Mapping[str, bytes]) -> tuple[Printout, ...]:
    return tuple(printout(deck, name, data, name == "cards.pdf") for name, data in pdfs.items())


def printout(deck: Deck, name: str, data: bytes, is_cards: bool) -> Printout:
    with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as pdf:
        pages, sides = len(pdf), _FLIPS.get(raw.FPDF_VIEWERREF_GetDuplex(pdf), "one-sided")
    if is_cards and deck.printing.backs is Backs.MANUAL:
        sides = "manual"
    sheets = pages if sides == "one-sided" else -(-pages // 2)
    return Printout(file=name, pages=pages, sheets=sheets, sides=sides)
