"""From a class's answers to its groups and their validated pages. Nothing here writes a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.documents.student.group_pages import group_pages
from generator.kit.checking import run_check
from generator.kit.document_checks import checkers_of
from generator.kit.prepare import located
from generator.kit.results import ValidationError
from generator.kit.several_topics import deck_for_topic, joined_pdfs
from generator.kit.topics import forms_of, topic_of
from generator.loading.languages import load_language
from generator.model.deck import Deck
from generator.model.problems import Refusal
from generator.model.scripts import printable
from generator.render.font_lock import FONT_LOCK
from generator.render.fonts import typeface
from generator.render.groups import CHILDRENS_SIZES, TEACHERS_SIZES, render_pages
from generator.teaching.answers import Child
from generator.teaching.class_groups import ClassGroup, by_topic, sort_into_groups
from generator.validation.whole_documents import PagesWithKeys, check_document, check_worksheets

GROUPS = "groups.pdf"
PRACTICE = "group-practice.pdf"


@dataclass(frozen=True)
class Grouping:
    """A class's groups, with their PDFs by name.

    `unprintable` children have a name that no font can set, so the pages give their row's number.
    """

    children: Sequence[Child]
    groups: list[ClassGroup]
    files: dict[str, bytes] = field(repr=False)
    unprintable: list[Child]

    def as_json(self) -> dict[str, object]:
        groups = [
            {"id": group.id, "children": [child.name for child in group.children]}
            for group in self.groups
        ]
        scores = [
            {"name": child.name, "ticket": one.ticket.code, "week": one.ticket.week}
            | {"right": one.right, "asked": one.asked}
            for child in self.children
            for one in child.sittings
        ]
        return {"groups": groups, "scores": scores}


def group_children(
    deck: Deck, children: Sequence[Child], decks: Mapping[str, Deck] | None = None
) -> Grouping:
    """Sorts the children into groups and makes their pages, in the language and look of `deck`.

    `decks` has the deck of each ticket's code, where it is known, for the cards to pull out. Where
    the tickets are on several topics, each has its own groups.
    """
    groups = sort_into_groups(children, load_language)
    with FONT_LOCK, located(deck):
        names = {child.name: printed_name(deck, child.name) for child in children}

        def name_of(child: Child) -> str:
            return names[child.name] or deck.language.texts.say("groups.row", row=child.row)

        made: dict[str, list[bytes]] = {}
        letters = 0
        for topic, own in by_topic(children, deck.topic).items():
            style = deck_for_topic(topic, deck, (decks or {}).values())
            own_groups = sort_into_groups(own, load_language)
            documents = group_pages(
                style, topic_of(style), decks or {}, own_groups, name_of, letters
            )
            letters += len(documents.pages.blocks)
            for name, pdf in _checked_files(style, documents).items():
                made.setdefault(name, []).append(pdf)
    files = {name: joined_pdfs(pdfs, deck) for name, pdfs in made.items()}
    unprintable = [child for child in children if not names[child.name]]
    return Grouping(children, groups, files, unprintable)


def _checked_files(deck: Deck, documents: PagesWithKeys) -> dict[str, bytes]:
    """Draws one topic's PDFs and reads them back. Raises ValidationError if they have any fault."""
    forms = forms_of(deck)
    files = {GROUPS: render_pages(deck.for_teacher(), forms, documents.keys, TEACHERS_SIZES)}
    if documents.pages.blocks:
        files[PRACTICE] = render_pages(deck, forms, documents.pages, CHILDRENS_SIZES)
    _check(deck, documents, files)
    return files


def _check(deck: Deck, documents: PagesWithKeys, files: Mapping[str, bytes]) -> None:
    """Raises ValidationError unless the PDFs print what `documents` says, and that is right."""
    checkers = checkers_of(deck)
    if PRACTICE in files:
        pages_then_keys = [(PRACTICE, files[PRACTICE]), (GROUPS, files[GROUPS])]
        faults = run_check(check_worksheets, pages_then_keys, deck, checkers, documents)
    else:
        faults = run_check(
            check_document, list(files.items()), deck.for_teacher(), checkers, documents.keys
        )
    if faults:
        raise ValidationError(faults)


def printed_name(deck: Deck, name: str) -> str:
    """Returns the name as it can be printed, or "" if it cannot be.

    One such name must not cost the whole class its groups.
    """
    try:
        text = printable(name)
        typeface(deck.theme.fonts, deck.title).em_width(text, "regular")
    except Refusal:
        return ""
    return text if text.isprintable() and text.strip("-") else ""
