"""The student pages and their keys, read back: the same questions, and every answer right."""

from itertools import zip_longest

from generator.model.deck import Deck
from generator.model.problems import Fault
from generator.model.worksheets import VERSIONS
from generator.teaching.worksheets import rounding_tasks
from generator.validation.documents.pages import read_pages
from generator.validation.documents.worksheets import records, tasks, tickets
from generator.validation.documents.worksheets.reader import Question, SheetReader
from generator.validation.pages import Pdf


def check_student_pages(pages: Pdf, keys: Pdf, deck: Deck) -> list[Fault]:
    asked, faults = _read(pages, deck, "pages-name", solved=False)
    answered, key_faults = _read(keys, deck, "keys-name", solved=True)
    faults += key_faults
    if asked is not None and answered is not None:
        faults += _differences(asked, answered)
    return faults


def _read(
    pdf: Pdf, deck: Deck, name: str, solved: bool
) -> tuple[list[Question] | None, list[Fault]]:
    """The questions, or None if the file could not be read to its end."""
    footer = deck.language.texts.say(f"student.{name}")
    bodies, faults = read_pages(pdf, deck, deck.printing.paper_size, footer)
    reader = SheetReader(bodies, deck, solved)
    faults += reader.check(_read_sheets)
    return reader.questions if reader.finished else None, faults


def _read_sheets(reader: SheetReader) -> None:
    records.read_records(reader)
    tasks.read_matching(reader)
    tasks.read_comparing(reader)
    tasks.read_ordering(reader)
    if rounding_tasks(reader.deck):
        tasks.read_rounding(reader)
    for version in VERSIONS:
        tickets.read_ticket(reader, version)


def _differences(asked: list[Question], answered: list[Question]) -> list[Fault]:
    """Only the first, since one missing question would put all the rest out of step."""
    for question, answer in zip_longest(asked, answered):
        if question != answer:
            where, read = question or answer, question or "no question"
            return [where.page.fault("key-mismatch", read, f"{answer or 'nothing'}, as on the key")]
    return []
