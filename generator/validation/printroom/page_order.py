"""Matching the pages of a file to the sheets that it should hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.model.printing import Backs, PrintSettings
from generator.validation.printroom.page_stack import PageReading


class Slot(NamedTuple):
    """A page that the file should have. Sheets count from 1."""

    set_number: int | None
    sheet: int
    front: bool

    def __str__(self) -> str:
        of_set = f" of set {self.set_number}" if self.set_number else ""
        return f"the {'fronts' if self.front else 'backs'} of sheet {self.sheet}{of_set}"


def expected_slots(printing: PrintSettings, sets: Sequence[int | None], sheets: int) -> list[Slot]:
    fronts = [Slot(number, sheet, True) for number in sets for sheet in range(1, sheets + 1)]
    if not printing.two_sided:
        return fronts
    if printing.backs is Backs.MANUAL:
        stack = reversed(fronts) if printing.reverse_backs else fronts
        return fronts + [slot._replace(front=False) for slot in stack]
    return [slot._replace(front=front) for slot in fronts for front in (True, False)]


def align(
    slots: Sequence[Slot], pages: Sequence[PageReading]
) -> Iterator[tuple[Slot | None, PageReading | None]]:
    """Pairs them in order, skipping at the first misfits as many as one side has too many."""
    slot = page = 0
    while slot < len(slots) or page < len(pages):
        surplus = (len(pages) - page) - (len(slots) - slot)
        fits = slot < len(slots) and page < len(pages) and _fits(slots[slot], pages[page])
        take_slot, take_page = fits or surplus <= 0, fits or surplus >= 0
        yield slots[slot] if take_slot else None, pages[page] if take_page else None
        slot, page = slot + take_slot, page + take_page


def describe(page: PageReading) -> str:
    note = page.body.note
    if note is None:
        return "a page of backs" if page.body.readable else "a page without cards"
    return f"the fronts of sheet {note.sheet}" if note.sheet else "a page of fronts"


def is_misplaced(slot: Slot, page: PageReading) -> bool:
    note = page.body.note
    if not page.body.readable:
        return False
    return slot.front != (note is not None) or bool(note and note.sheet not in (None, slot.sheet))


def _fits(slot: Slot, page: PageReading) -> bool:
    numbers = {mark.number for mark in page.marks.values()}
    return not is_misplaced(slot, page) and (not numbers or slot.set_number in numbers)
