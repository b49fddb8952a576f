"""What the slides show, and that they are never counted as printing."""

import io
from functools import cache

import pytest
from pypdf import PdfReader

from generator import make
from generator.kit.week import plan_of
from generator.outline.blocks import find
from generator.outline.pictures import CardPicture
from generator.outline.slides import Round, Slide, SlidesOfDay
from generator.validation.pages import Pdf
from tests.support.documents import page_texts
from tests.support.slides import BOOKS, DIGITS, FILE, faults_in, outlined, pdf_of

_BACK_ROW = 1 / 24  # the least height of type, as a share of the slide's


@cache
def kit():
    return make(outlined(BOOKS)[0], only="slides")


def cards_in(block):
    return [picture.card for picture in find(block, CardPicture)]


def test_slides_are_in_the_kit_but_are_no_printout():
    assert FILE in kit().files
    assert kit().printouts == ()


def test_each_day_has_a_bookmark_and_the_whole_lesson():
    data = kit().files[FILE]
    reader = PdfReader(io.BytesIO(data))
    assert {(page.mediabox.width / page.mediabox.height) for page in reader.pages} == {16 / 9}
    assert reader.outline[0].title == "Day 1: Tug-of-War"
    starts = [reader.get_destination_page_number(bookmark) for bookmark in reader.outline]
    assert len(starts) == 5
    texts = page_texts(data)
    for day, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        set_up, *rounds, rules, mistake, mended, closing, closed = texts[start:end]
        assert f"Day {day}" in set_up and "You need" in set_up
        assert len(rounds) >= 4 and all(f"Day {day} · Round" in text for text in rounds)
        assert "How to play" in rules
        assert "I think" in mistake and "This mistake is called" in mended
        assert "One last question" in closing and "One last question" in closed


def test_the_launch_and_the_closing_question_are_the_plans():
    deck, document = outlined(BOOKS)
    for planned, day in zip(plan_of(deck).days, find(document, SlidesOfDay), strict=True):
        first, *_, last = find(day, Round)
        assert cards_in(last.question) == list(planned.closing.cards)
        assert not planned.launch or cards_in(first.question) == list(planned.launch.cards)


@pytest.mark.parametrize("text", ["extends: grade-k", "extends: grade-5"])
def test_no_mistake_gives_away_its_days_closing_question(text):
    for day in find(outlined(text)[1], SlidesOfDay):
        *_, mistake, closing = (
            {card.value for card in cards_in(one.question)} for one in find(day, Round)
        )
        assert mistake != closing


def test_questions_and_answers_can_be_read_from_the_back_row():
    slides = find(outlined(BOOKS)[1], Slide)
    with Pdf(FILE, kit().files[FILE]) as pdf:
        for slide, page in zip(slides, pdf, strict=True):
            for text in (*slide.title, *slide.words[:1]) if slide.title else ():
                word = str(text).split()[0] if hasattr(text, "spans") else None
                sizes = [run.size for run in page.whole.runs if word and run.text.startswith(word)]
                assert not word or max(sizes) >= _BACK_ROW * page.height, (page.number, word)


def test_an_example_clue_is_nearly_as_large_as_the_labels_on_its_cards():
    with Pdf(FILE, kit().files[FILE]) as pdf:
        (page,) = (page for page in pdf if "How to play Mystery" in page.whole.text())
        labels = [run.size for run in page.whole.runs if run.text.startswith("Keep")]
        clues = [run.size for run in page.whole.runs if "digit" in run.text]
    assert min(clues) >= 0.8 * min(labels)
    assert min(clues) >= 10


def test_another_week_has_other_examples_on_the_same_cards():
    deck, first = outlined(BOOKS)
    later, second = outlined(BOOKS + "week: 2\n")
    assert later.cards == deck.cards
    asked, asked_later = (
        {frozenset(cards_in(played.question)) for played in find(week, Round)}
        for week in (first, second)
    )
    assert len(asked & asked_later) < len(asked) / 2


def test_the_week_discusses_several_misconceptions():
    named = {
        text.split("This mistake is called")[1]
        for text in page_texts(kit().files[FILE])
        if "This mistake is called" in text
    }
    assert len(named) >= 3


@pytest.mark.slow
def test_two_languages_are_on_every_slide():
    deck, document = outlined(BOOKS.replace("2", "K") + "second-language: es-MX\n")
    data = pdf_of(deck, document)
    assert faults_in(deck, document, data) == []
    assert all("Day" in text and "Día" in text for text in page_texts(data))


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        DIGITS + "language: de\n",
        "format: 3\ngame: tug-of-war\nnumbers: [3, 5]\nforms: [standard]\ntheme: large-print\n",
    ],
)
def test_other_decks_raise_no_false_alarm(text):
    assert faults_in(*outlined(text)) == []
