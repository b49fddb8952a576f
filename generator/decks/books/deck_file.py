"""What a deck file says about a deck of books: read, saved, and as a starter.

A book is the cards that share one value, one in each form. A stand-in is a form that replaces
another which suits a number badly. A starter is the file that `tenfold new` writes.
"""

import textwrap
from collections import Counter
from dataclasses import replace
from typing import Any

from generator.decks.books.chosen import chosen_entries
from generator.decks.books.entries import has_default_forms, make_books, typed_entries
from generator.decks.books.listed import listed_books, listed_cards, with_listed_codes
from generator.decks.books.stand_ins import note_replaced_pictures
from generator.loading.card_record import CardRecord, own_choice, record_values
from generator.loading.choices import Choices
from generator.loading.curriculum import plain_title, title_with_year
from generator.loading.languages import ORIGINAL, load_language
from generator.loading.report import Report
from generator.loading.topics import own_form, school_for
from generator.loading.yaml_writing import Quoted, yaml_text
from generator.model.book_deck import BookDeck
from generator.model.deck import USUAL_TOPIC, Book
from generator.model.faces import STANDARD, Face, Form
from generator.model.games import TugRules
from generator.model.language import Language
from generator.model.list_report import ListReport
from generator.model.messages import one_of, tr
from generator.teaching.scope import scope_of
from generator.teaching.topic import Topic

FEWEST_BOOKS = 2
LAST_GRADE = 5
# Without a grade, the starter's numbers are of the size that the usual forms suit.
_SAMPLE_GRADE = 4

_STARTER = """
# Each number gets one card in each of these forms.
{all_forms}
{forms}
# Type your own numbers here, or name a spreadsheet: 'numbers: week-3.csv'.
# Numbers that look alike teach the most. With a grade and no numbers, Tenfold chooses them.
{numbers}
wild: 4
rules:
  winner: highest  # or lowest
  ties: any  # or top: only a match for the best card starts a tug
"""


def deciding_settings(choices: Choices) -> dict[str, object]:
    """Returns the settings that decide which cards the deck has."""
    settings = {
        "numbers": own_choice(choices, "numbers"),
        "forms": own_choice(choices, "forms"),
        "fractions": choices.get("fractions", False),
        "wild": choices.get("wild", BookDeck.wild),
    }
    if choices.topic.name != USUAL_TOPIC:
        settings |= {"topic": choices.topic.name, **choices.topic_settings()}
    if settings["numbers"] is None:
        year = choices.get("year")
        settings["year"] = year and year.name
        settings["grade"] = choices.get("grade")
        settings["level"] = choices.get("level", "core")
    return settings


def record(deck: BookDeck, choices: Choices) -> dict[str, object]:
    """Returns the keys that list the deck's cards, for a file with these choices."""
    colors = {str(form): hue for form, hue in deck.colors.items()}
    return record_values(
        deck, listed_cards(deck, choices.topic), colors, choices, deciding_settings(choices)
    )


def listed_fields(
    choices: Choices,
    listed: CardRecord,
    language: Language,
    second_language: Language | None,
    report: Report,
) -> dict[str, Any]:
    """Returns the deck's own fields, with the books that its file lists."""
    list_report = None
    if isinstance(choices.get("numbers"), list | str):
        # The cards are listed, so they open even if their numbers would be read otherwise today.
        _, list_report = typed_entries(choices, Report())
    books = listed_books(listed, choices, language, second_language, report)
    return _with_settings(books, list_report, choices)


def as_listed(deck: BookDeck, listed: CardRecord) -> BookDeck:
    """Returns the deck with the codes and colours that its file lists."""
    return with_listed_codes(deck, listed)


def fields(
    choices: Choices, twin: Choices | None, language: Language, report: Report
) -> dict[str, Any]:
    """Returns the fields that only a `BookDeck` has, and adds any problems to `report`."""
    if choices.was_refused("numbers", "language", "grade", "year"):
        return {}
    grade = choices.get("grade")
    numbers = choices.get("numbers")
    if grade is None and numbers is None:
        fix = tr("Add a grade, such as 'grade: 2', or list your own under 'numbers:'.")
        if choices.topic.years:
            years = dict.fromkeys(year.name for year in language.school.years)
            fix = tr("Add a year ({years}), or list your own under 'numbers:'.", one_of(years))
        report.add(choices.locate("numbers"), tr("This deck has no numbers."), fix)
        return {}
    if grade is None and choices.get("level", "core") != "core":
        cause = tr("A level makes a grade easier or harder, but this deck has no grade.")
        report.add(choices.locate("level"), cause, tr("Add a grade, or remove the level."))
    usual = choices.topic.curriculum().USUAL_FORMS if grade is None else choices.plan().forms
    forms: tuple[Form, ...] = (STANDARD,)
    with report.at(choices.locate("forms")):
        forms = tuple(own_form(choices.topic, form) for form in choices.get("forms", usual))
    if not forms:
        fix = tr("Name at least one, such as standard, or leave 'forms' out.")
        report.add(choices.locate("forms"), tr("The list of forms is empty."), fix)
    if not forms or choices.was_refused("forms"):
        forms = (STANDARD,)
    known_problems = len(report.problems)
    if isinstance(numbers, list | str):
        entries, list_report = typed_entries(choices, report)
    elif twin:
        entries, _ = typed_entries(twin, report)
        list_report = None
    else:
        entries = chosen_entries(choices, forms, report, choices.topic.number_chooser())
        list_report = None
    books = make_books(entries, forms, choices, language, report)
    if books and not report.problems:
        scope = scope_of(books) if grade is None else choices.plan().scope
        scope = replace(scope, forms=forms, settings=choices.topic_settings())
        chosen = choices.topic.with_chosen_faces(books, scope, grade, language)
        named = {entry.value for entry in entries if entry.faces or not has_default_forms(choices)}
        pairs = [pair for pair in zip(books, chosen, strict=True) if pair[0].value in named]
        note_replaced_pictures(choices.topic, pairs, language, report)
        books = chosen
    stand_ins = choices.topic.stand_ins()
    books = stand_ins.without_poor_faces(books, grade, language)
    if list_report is None and forms == usual:
        books = stand_ins.with_teaching_faces(books, language)
    if len(books) < FEWEST_BOOKS and len(report.problems) == known_problems:
        found = tr("none")
        if books:
            found = tr("only {number}", choices.topic.forms.numeral(books[0].value, language))
        cause = tr(
            "A game needs at least {least} numbers, and this deck has {found}.", FEWEST_BOOKS, found
        )
        fix = tr("Add more. On one line, part them with a comma, and a space after the comma.")
        report.add(choices.locate("numbers"), cause, fix)
    return _with_settings(books, list_report, choices)


def _with_settings(
    books: tuple[Book, ...], list_report: ListReport | None, choices: Choices
) -> dict[str, Any]:
    return {
        "books": books,
        "wild": choices.get("wild", BookDeck.wild),
        "rules": TugRules(**choices.section("rules")),
        "level": choices.get("level", BookDeck.level),
        "list_report": list_report,
    }


def usual_title(choices: Choices, language: Language) -> str:
    """Returns the title of a deck whose file gives none."""
    if "numbers" in choices and not choices.get("year"):
        return plain_title(BookDeck.game, choices, language)
    level = choices.get("level", "core")
    title = title_with_year(BookDeck.game, choices, language)
    return title if level == "core" else language.texts.say(f"deck.{level}", title=title)


def saved_values(deck: BookDeck, topic: Topic) -> dict[str, object]:
    """Returns the keys of a saved deck file that only a deck of books has."""
    [(forms, _)] = Counter(map(_forms, deck.books)).most_common(1)
    faces = (face for book in deck.books for face in book.faces if not face.typed)
    fractions = not topic.values_are_fractions and any("/" in (face.text or "") for face in faces)
    return {
        **deck.topic_settings,
        "level": None if deck.level == BookDeck.level else deck.level,
        "forms": forms,
        "fractions": fractions or None,
        "numbers": [_saved_book(book, forms, deck, topic) for book in deck.books],
        "wild": deck.wild,
    }


def _forms(book: Book) -> tuple[Form, ...]:
    return tuple(face.form for face in book.faces)


def _saved_book(book: Book, usual_forms: tuple[Form, ...], deck: BookDeck, topic: Topic) -> object:
    """Returns a book's item under `numbers` in a saved deck file.

    A book with the stand-ins that it would get anyway names no faces, so it follows `forms`.
    """
    usual = Book(book.value, tuple(Face(form, book.value) for form in usual_forms))
    [with_stand_ins] = topic.stand_ins().without_poor_faces((usual,), deck.grade, deck.language)
    if _forms(book) == _forms(with_stand_ins):
        usual_forms = _forms(book)
    return _book_item(book, usual_forms, topic, deck.language)


def _book_item(
    book: Book, usual_forms: tuple[Form, ...], topic: Topic, language: Language
) -> object:
    """Returns a book as a bare number, or with its faces if those are not the usual ones."""
    value = topic.forms.numeral(book.value, replace(language, group_mark=""))
    if _forms(book) == usual_forms and not any(face.typed for face in book.faces):
        return value
    return {"value": value, "faces": [_face_item(face, topic, language) for face in book.faces]}


def _face_item(face: Face, topic: Topic, language: Language) -> object:
    """Returns a face's item under `faces`. A typed picture is told by the numeral that it shows."""
    if not face.typed:
        return face.form
    text = face.text or topic.forms.face_showing(face.value, STANDARD, face.shown, language).text
    return {"form": face.form, "text": Quoted(text or "")}


def starter(choices: Choices, twin: Choices | None, code: str) -> str:
    """Returns the starter's lines on forms, numbers and rules, for the language with this code."""
    topic = choices.topic
    curriculum = topic.curriculum()
    sample_grade = school_for(topic, ORIGINAL).year_of(_SAMPLE_GRADE).grade
    plan = choices.plan() if "grade" in choices else curriculum.grade_plan(sample_grade)
    if twin:
        entries, _ = typed_entries(twin, Report())
        values = [entry.value for entry in entries]
    else:
        values = topic.number_chooser()(plan.scope, plan.books, required=plan.required)
    language = load_language(code)
    forms = plan.forms if "grade" in choices or topic.years else curriculum.USUAL_FORMS
    books = tuple(Book(one, tuple(Face(form, one) for form in forms)) for one in values)
    numbers = [
        " ".join(topic.forms.numeral(book.value, language).split())
        if book in books
        else _book_item(book, forms, topic, language)
        for book in topic.stand_ins().with_teaching_faces(books, language)
    ]
    all_forms = f"The forms are {', '.join(topic.forms)}."
    return _STARTER.format(
        all_forms=textwrap.fill(all_forms, 90, initial_indent="# ", subsequent_indent="# "),
        forms=yaml_text({"forms": forms}),
        numbers=yaml_text({"numbers": numbers}),
    )
