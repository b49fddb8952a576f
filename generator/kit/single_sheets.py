"""Validated PDFs that are no part of a kit: the calibration sheet, and reprints of lost cards."""

from collections.abc import Sequence

from generator.kit.checking import run_check
from generator.kit.parts import checker, renderer
from generator.kit.prepare import located
from generator.kit.results import ValidationError
from generator.model.deck import Deck
from generator.validation.pages import PDFIUM_LOCK


def make_calibration(name: str, deck: Deck) -> bytes:
    return _checked(name, "calibration:render_calibration", "calibration:check_calibration", deck)


def make_reprint(name: str, deck: Deck, codes: Sequence[str], set_number: int | None) -> bytes:
    return _checked(name, "sheets:render_reprint", "sheets:check_reprint", deck, codes, set_number)


def _checked(name: str, draw: str, check: str, deck: Deck, *arguments: object) -> bytes:
    with PDFIUM_LOCK, located(deck):
        data: bytes = renderer(f"printroom.{draw}")(deck, *arguments)
    if faults := run_check(checker(f"printroom.{check}"), [(name, data)], deck, *arguments):
        raise ValidationError(faults)
    return data
