"""Each check can fail: finished guides are damaged, and wrong ones are drawn."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from generator.documents.guide import digits, timing, tug
from generator.model.geometry import Box
from generator.render.guide import render_guide
from generator.validation.cards.reader import find_card_pictures
from generator.validation.pages import Pdf
from tests.support import damage
from tests.support.guides import deck_of, faults_in, guide_of

TUG, DIGITS = "extends: grade-2\n", "extends: ones-tens-hundreds\n"


def kinds(data, text):
    return {(fault.page, fault.kind) for fault in faults_in(data, text)}


def runs_of(text, page):
    with Pdf("guide", guide_of(text)) as pdf:
        return pdf.page(page).whole.runs


def cards_of(text, page):
    with Pdf("guide", guide_of(text)) as pdf:
        return find_card_pictures(pdf.page(page), deck_of(text))


def longest_bar(text):
    """Bars are the only four-cornered shapes on their page that are both filled and outlined."""
    with Pdf("guide", guide_of(text)) as pdf:
        bars = [
            shape.outline
            for shape in pdf.page(4).whole.shapes
            if shape.fill and shape.stroke and not shape.curved and len(shape.subpaths[0]) == 5
        ]
    return max(bars, key=lambda bar: bar.width)


@pytest.mark.parametrize("text", [TUG, DIGITS])
def test_a_resaved_guide_passes(text):
    assert faults_in(damage.resave(guide_of(text), "--object-streams=generate"), text) == []


@pytest.mark.parametrize(
    ("text", "page", "old", "new", "kind"),
    [
        (TUG, 1, "64 cards", "60 cards", "count"),
        (TUG, 1, "15 books", "16 books", "count"),
        (TUG, 1, "2.NBT.A.3", "2.NBT.A.2", "standard"),
        (TUG, 1, "long", "short", "variant"),
        (TUG, 1, "greatest", "least", "variant"),
        (TUG, 2, "10 cards", "8 cards", "example"),
        (TUG, 2, "won 12", "won 14", "example"),
        (TUG, 2, "is greater", "is less", "example"),
        (TUG, 3, "is more than", "is less than", "misconception"),
        (TUG, 4, "Take out 9", "Take out 8", "timing"),
        (TUG, 4, "; 8", "; 5", "timing"),
        (TUG, 4, "%", "0%", "chart"),
        (TUG, 4, "1 second", "2 second", "timing"),
        (TUG, 5, "family", "familiy", "text"),
        (DIGITS, 1, "60 cards", "50 cards", "count"),
        (DIGITS, 2, "1, 8 and 2", "1, 9 and 2", "example"),
        (DIGITS, 2, "768", "786", "example"),
        (DIGITS, 3, "305 and 350", "305 and 530", "misconception"),
        (DIGITS, 4, "0 turns", "1 turns", "timing"),
    ],
)
def test_a_changed_word_or_figure(text, page, old, new, kind):
    assert (page, kind) in kinds(damage.replace_text(guide_of(text), page, old, new), text)


@pytest.mark.parametrize("text", [TUG, DIGITS])
@pytest.mark.parametrize("page", range(1, 6))
def test_any_lost_text_is_missed(text, page):
    for run in Random(page).sample(runs_of(text, page), 2):
        start = Box(*run.origin, 0, 0).inset(-0.2)
        data = damage.erase(guide_of(text), page, start, shapes=False)
        assert faults_in(data, text), run.text


@pytest.mark.parametrize(
    ("text", "page"), [(TUG, 1), (TUG, 2), (TUG, 3), (TUG, 5), (DIGITS, 2), (DIGITS, 3)]
)
def test_a_lost_or_covered_card(text, page):
    card = cards_of(text, page)[1].box
    for data in (
        damage.erase(guide_of(text), page, card.inset(-1)),
        damage.cover(guide_of(text), page, card),
    ):
        assert page in {fault.page for fault in faults_in(data, text)}


@pytest.mark.parametrize("text", [TUG, DIGITS])
def test_a_bar_that_is_short_covered_or_gone(text):
    def shortened(_, operator):
        return [([], "n"), ([*bar._replace(width=bar.width - 5)], "re"), ([], operator)]

    bar, whole = longest_bar(text), guide_of(text)
    for data in (
        damage.edit_page(whole, 4, shortened, Box(bar.x, bar.y, 0, 0).inset(-1)),
        damage.cover(whole, 4, bar._replace(x=bar.right - 8, width=8)),
        damage.erase(whole, 4, Box(bar.x, bar.y, 0, 0).inset(-1)),
    ):
        assert kinds(data, text) == {(4, "chart")}


def test_a_lost_winners_frame():
    card = cards_of(TUG, 2)[0].box
    below = Box(card.x - 20, card.y - 8, card.width + 30, 7)
    assert kinds(damage.erase(guide_of(TUG), 2, below), TUG) == {(2, "example")}


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: damage.drop_page(data, 5),
        lambda data: damage.double_page(data, 3),
        lambda data: damage.swap_pages(data, 2, 3),
        lambda data: damage.scale_page(data, 4),
    ],
)
def test_damaged_pages(harm):
    assert faults_in(harm(guide_of(TUG)), TUG)


@pytest.mark.parametrize(
    ("drawn", "checked", "kind"),
    [
        (TUG + "rules: {ties: top}", TUG, "variant"),
        (TUG + "print: {backs: none}", TUG, "variant"),
        (TUG + "seed: 2", TUG, "text"),
        (DIGITS, TUG, "title"),
    ],
)
def test_another_decks_guide(drawn, checked, kind):
    assert (1, kind) in kinds(guide_of(drawn), checked)


def test_a_pair_that_exposes_nothing(monkeypatch):
    """The words are those of a real mistake, but 95 and 96 both start with 9."""
    deck = deck_of(TUG)
    harmless = tuple(next(card for card in deck.cards if card.value == n) for n in (95, 96))
    pairs = tug.mistake_pairs(deck) | {"first-digit": harmless}
    monkeypatch.setattr(tug, "mistake_pairs", lambda _: pairs)
    [fault] = faults_in(render_guide(deck), TUG)
    assert (fault.page, fault.kind, fault.read) == (3, "misconception", "cards for 95 and 96")


def test_a_misconception_left_out(monkeypatch):
    pairs = tug.mistake_pairs(deck_of(TUG))
    del pairs["teen-ty"]
    monkeypatch.setattr(tug, "mistake_pairs", lambda _: pairs)
    assert kinds(render_guide(deck_of(TUG)), TUG) == {(3, "misconception")}


def test_a_demonstration_played_by_other_rules(monkeypatch):
    engine = tug.TugOfWar
    monkeypatch.setattr(
        tug, "TugOfWar", lambda piles, rules: engine(piles, replace(rules, winner="lowest"))
    )
    assert kinds(render_guide(deck_of(TUG)), TUG) == {(2, "example")}


def test_a_card_stacked_twice(monkeypatch):
    first, second = tug.stacked_piles(deck_of(TUG), [])
    monkeypatch.setattr(tug, "stacked_piles", lambda *_: (first[:1] * 2, second[:2]))
    [fault] = faults_in(render_guide(deck_of(TUG)), TUG)
    assert fault.expected == "each card once"


def test_a_volunteer_who_does_not_lay_the_best_number(monkeypatch):
    monkeypatch.setattr(digits, "best_digits", lambda hand, _, length: hand[:length])
    [fault] = faults_in(render_guide(deck_of(DIGITS)), DIGITS)
    assert (fault.read, fault.expected) == ("the cards [1, 8, 2]", "the cards [8, 2, 1]")


def test_a_book_that_the_deck_lacks(monkeypatch):
    def with_a_stranger(plan):
        books = [replace(book, value=Decimal(123)) for book in plan.remove[:1]]
        return replace(plan, remove=(*books, *plan.remove[1:]))

    plans = list(map(with_a_stranger, timing.lesson_table(deck_of(TUG))))
    monkeypatch.setattr(timing, "lesson_table", lambda _: plans)
    assert kinds(render_guide(deck_of(TUG)), TUG) == {(1, "timing"), (4, "timing")}
