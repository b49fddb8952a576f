"""The student pages and their keys. Each sheet starts a page, and fills one where it can."""

from contextlib import suppress

from generator.documents.student.sheets import Sheet, student_sheets
from generator.model.deck import Deck
from generator.model.problems import Refusal
from generator.render.flow.pages import Flow, Page
from generator.render.pen import Pen
from generator.render.worksheets import headers, records, tasks  # noqa: F401 (they register)


def render_student_pages(deck: Deck) -> tuple[bytes, bytes]:
    for_children, for_teacher = _flow(deck, "pages-name"), _flow(deck, "keys-name")
    pages: list[Page] = []
    keys: list[Page] = []
    for sheet in student_sheets(deck):
        page, key = _fitted(sheet, for_children, for_teacher)
        pages += page
        keys += key
    return for_children.finish(pages), for_teacher.finish(keys)


def _flow(deck: Deck, key: str) -> Flow:
    name, paper = deck.language.texts.say(f"student.{key}"), deck.printing.paper_size
    return Flow(Pen(deck, paper, name), deck, paper, name)


def _fitted(sheet: Sheet, for_children: Flow, for_teacher: Flow) -> tuple[list[Page], list[Page]]:
    *fuller, shortest = sheet.drafts
    for draft in fuller:
        with suppress(Refusal):  # taller than a page, which a shorter draft may not be
            if len(page := for_children.pages([draft.page], sheet.sizes[0])) == 1:
                key = for_teacher.pages([draft.key], sheet.key_sizes[0])
                if len(key) == 1:
                    return page, key
    return (
        for_children.fitted([shortest.page], sheet.sizes, most=1),
        for_teacher.fitted([shortest.key], sheet.key_sizes, most=1),
    )
