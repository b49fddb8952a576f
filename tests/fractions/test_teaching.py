"""The faulty rules, the reasons and the tickets of fractions."""

import math
import re
from fractions import Fraction
from itertools import combinations

import pytest

import generator
from generator.documents import prompts
from generator.documents.student.reteach import QuestionBank, QuestionChooser
from generator.documents.writer import Writer
from generator.forms.fraction_shapes import BAR
from generator.kit.drawing import outline_part
from generator.kit.parts import STUDENT_PAGES
from generator.kit.tickets import tickets_of
from generator.loading.grid_answers import read_answer
from generator.loading.languages import load_language
from generator.model.faces import STANDARD
from generator.outline.blocks import find
from generator.outline.pictures import Tile
from generator.outline.tasks import Comparison, Ordering, Statement, StoryProblem
from generator.teaching.week_plan import Prompt
from generator.topics.fractions.checks.rules import RULES
from generator.topics.fractions.forms import FORMS
from generator.topics.fractions.mistakes import BY_ID
from generator.topics.fractions.topic import FRACTIONS
from tests.support.classes import simulate
from tests.support.deck_files import TUG, load

ENGLISH = load_language("en-US")
RULE_NAMES = ("numerator-only", "bigger-denominator", "smaller-denominator", "gap")
TABLE = {
    ("1/3", "1/6"): "= < > >",
    ("3/4", "2/8"): "> < > >",
    ("1/3", "3/4"): "< < > <",
    ("2/3", "3/4"): "< < > =",
    ("1/2", "2/4"): "< < > >",
}
ANSWERS = [
    *(
        (name, *pair, sign)
        for pair, signs in TABLE.items()
        for name, sign in zip(RULE_NAMES, signs.split(), strict=True)
    ),
    ("under-one", "5/4", "1", "<"),
    ("under-one", "5/4", "3/4", ">"),
    ("whole-ignored", "2 1/4", "1 3/4", "<"),
    ("whole-ignored", "9/4", "7/4", ">"),
    ("bigger-denominator", "one third", "1/6", "<"),
]


def face(text):
    value, forms = FRACTIONS.read_text(text, ENGLISH)
    return FORMS.typed_face(text, value, STANDARD if STANDARD in forms else min(forms), ENGLISH)


def signs(name, left, right):
    """What the writer and the validator each say that such a child writes."""
    return "<=>"[BY_ID[name].judge(left, right) + 1], RULES.sign_given(name, left, right, ENGLISH)


@pytest.mark.parametrize(("name", "left", "right", "sign"), ANSWERS)
def test_each_faulty_rule_gives_its_known_answers(name, left, right, sign):
    assert signs(name, face(left), face(right)) == (sign, sign)


@pytest.mark.parametrize("name", BY_ID)
def test_a_picture_misleads_nobody(name):
    third = FORMS.make_face(Fraction(1, 3), BAR, ENGLISH)
    assert signs(name, third, face("1/6")) == (">", ">")
    assert signs(name, third, face("3/4")) == ("<", "<")


@pytest.mark.parametrize(
    ("grade", "greater", "lesser", "said"),
    [
        # The first two are either side of a half as well.
        (4, "5/8", "3/8", "5/8 has more parts than 3/8, and the parts are the same size."),
        (4, "3/4", "3/8", "3/4 has the same numerator as 3/8, but its parts are bigger."),
        (4, "5/4", "7/8", "5/4 is more than 1, and 7/8 is less."),
        (4, "2 1/4", "1 3/4", "2 1/4 is more than 2, and 1 3/4 is less."),
        (4, "5/8", "1/3", "5/8 is more than 1/2, and 1/3 is less."),
        (4, "7/8", "5/6", "7/8 is only 1/8 short of a whole, but 5/6 is 1/6 short."),
        (4, "3/4", "5/8", "3/4 is the same as 6/8, which is more than 5/8."),
        (4, "5/8", "1/2", "1/2 is the same as 4/8, which is less than 5/8."),
        (4, "2/3", "5/8", "2/3 is the same as 16/24, and 5/8 is only 15/24."),
        (3, "9/6", "5/4", "9/6 is the same as 6/4, which is more than 5/4."),
        (3, "2/3", "5/8", "2/3 reaches farther than 5/8 on the fraction wall."),
    ],
)
def test_the_key_gives_the_first_reason_that_applies(grade, greater, lesser, said):
    write = Writer(load(TUG + "numbers: [1/2, 1/3]", grade=grade), FRACTIONS, "key")
    [words] = FRACTIONS.reasons().on_a_key(write, face(greater), face(lesser)).blocks
    assert str(words).replace("\u00a0", " ") == said


def test_an_answer_names_each_fraction_as_its_card_shows_it():
    deck = load(TUG + "numbers: [2/8, 3/6, 6/8]\nforms: [standard]")
    cards = tuple(card for card in deck.number_cards if card.face.typed)
    values = {"first": Fraction(1, 4), "second": Fraction(1, 2), "third": Fraction(3, 4)}
    write = Writer(deck, FRACTIONS, "week")
    answer = prompts.answer(write, Prompt("order", cards, {}, values))
    assert str(answer) == "First 2/8, then 3/6, then 6/8."
    assert write.number_on(face("3/6"), face("2/4")) == "1/2"


def test_a_deck_with_expressions_asks_to_shade_those():
    deck = load(TUG + "numbers: [1/2 + 1/4, 1 - 2/5]", grade=5)
    [sheet] = FRACTIONS.tasks().own_sheets(Writer(deck, FRACTIONS, "student"))
    assert {task.tile.face.text for task in sheet.body(2, False)} == {"1/2 + 1/4", "1 − 2/5"}


def test_grade_3s_tickets_have_no_pictures_and_need_no_common_denominator():
    for ticket in tickets_of(generator.load("fractions-3")):
        for left, right in ticket.pairs:
            assert left.text
            assert right.text
            low, high = sorted((left.value, right.value))
            share_a_term = any(a == b for a, b in zip(left.shown, right.shown, strict=False))
            assert share_a_term or low == high or low <= 0.5 <= high or low <= 1 <= high


def compared_on(page):
    """Yields each two values that a page has a child compare."""
    for kind in (Comparison, Ordering, Statement):
        for task in find(page, kind):
            yield from combinations([tile.face.value for tile in find(task, Tile)], 2)
    for task in find(page, StoryProblem):
        yield [Fraction(amount) for amount in re.findall(r"\d+(?:/\d+)?", str(task.story))]


@pytest.mark.parametrize(
    ("level", "week"), [("core", 1), ("core", 2), ("core", 3), ("support", 1), ("stretch", 1)]
)
def test_grade_3_practises_only_the_pairs_of_its_standard(level, week):
    """3.NF.A.3 compares fractions with one numerator or denominator, and knows whole numbers."""
    deck = load(TUG + "topic: fractions", grade=3, level=level, week=week)
    _, *sheets = outline_part(deck, STUDENT_PAGES).sheets  # the first records a game
    practice = [sheet.page.drafts[0] for sheet in sheets if not sheet.is_ticket]
    pairs = [pair for page in practice for pair in compared_on(page)]
    assert len(pairs) > 20
    for one, other in pairs:
        share_a_term = one.numerator == other.numerator or one.denominator == other.denominator
        assert share_a_term or one % 1 == 0 or other % 1 == 0, (one, other)


def test_a_list_with_no_such_pair_still_gets_its_practice():
    deck = load(TUG + "numbers: [1/2, 2/3, 3/4, 5/6]", grade=3)
    homework = outline_part(deck, STUDENT_PAGES).sheets[-1].page.drafts[0]
    assert any(one != other for one, other in compared_on(homework))


def test_later_tickets_can_be_worked_in_the_head():
    for ticket in tickets_of(generator.load("fractions-5")):
        for left, right in ticket.pairs:
            low, high = sorted((left.value, right.value))
            is_plain = low <= 0.5 <= high or low <= 1 <= high or left.shown[0] == right.shown[0]
            assert is_plain or math.lcm(low.denominator, high.denominator) <= 24


def test_an_equivalent_answer_is_right():
    ticket = tickets_of(load(TUG + "topic: fractions\nyear: Year 3\nlanguage: en-GB"))[0]
    question = next(one for one in ticket.others if one.kind == "to-one")
    missing = 1 - question.number
    doubled = f"{2 * missing.numerator}/{2 * missing.denominator}"
    assert read_answer(doubled, question, ticket).is_right
    assert read_answer(f"{missing.numerator}/99", question, ticket).is_wrong


@pytest.mark.slow
@pytest.mark.parametrize(("grade", "level"), [(3, "stretch"), (4, "support"), (5, "stretch")])
def test_simulated_children_are_grouped_as_well_at_the_other_levels(grade, level):
    """The bounds are place value's. tests/groups holds the built-in decks to them.

    Grade 3's support deck has too few pairs that show gap thinking: see figures.md.
    """
    deck = load(TUG + "topic: fractions", grade=grade, level=level)
    counts = simulate(deck, classes=20, seed="test")
    assert counts["unclear"] <= 0.15 * counts["all"]
    assert counts["misnamed"] <= 0.03 * counts["all"]
    assert counts["weak but secure"] == 0


def test_gap_thinking_is_retaught_with_fractions_that_lack_as_many_parts():
    deck = generator.load("fractions-4")
    ticket = tickets_of(deck)[0]
    chooser = QuestionChooser(FRACTIONS, [ticket])
    first, *_ = chooser.misleading("gap", QuestionBank(ticket, deck, deck.language).questions)
    assert len({side.shown[1] - side.shown[0] for side in first}) == 1


@pytest.mark.parametrize(
    ("value", "near"), [("3/8", "1/2 1/4"), ("1", "3/2 1/2"), ("3/100", "1/25 1/50")]
)
def test_the_loop_can_ask_for_any_fraction_by_a_step(value, near):
    steps = FRACTIONS.steps().one_step_from(Fraction(value), [Fraction(1, 2), Fraction(2)])
    assert steps == list(map(Fraction, near.split()))
