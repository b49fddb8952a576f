"""The pages of groups, as a teacher reads them. Making them also validates them."""

import re
from fractions import Fraction
from random import Random

import pytest

from generator import load, load_text
from generator.documents.student.group_pages import group_pages
from generator.kit.grouping import group_children
from generator.kit.tickets import tickets_of
from generator.loading.languages import language_codes, load_language
from generator.loading.layers import builtin_names
from generator.outline.blocks import find
from generator.outline.tasks import Comparison
from generator.teaching.answers import Child
from generator.teaching.class_groups import sort_into_groups
from generator.topics.place_value.tasks.challenge import challenges
from generator.topics.place_value.topic import PLACE_VALUE
from tests.support.classes import decks_by_code, random_class
from tests.support.documents import page_texts
from tests.support.fixed_ticket import TICKET, sitting
from tests.support.sampling import one_in

DECK = load("grade-2")


def squeezed(data):
    return ["".join(page.split()) for page in page_texts(data)]


def has(page, words):
    return "".join(words.split()) in page


@pytest.fixture(scope="module")
def files():
    """The fixed ticket is of no known deck, as when the deck has changed since."""
    first_digit = sitting(q1="<", q4="less", q7=">", q10="5")
    children = [
        Child("Ada", 2, (sitting(q9="6", q12="7 + 1 + 3"),)),
        Child("Bo", 3, (first_digit,)),
        Child("Bo", 4, (first_digit,)),
        Child("Cy", 5, (first_digit, sitting())),
        Child("Di", 6, (sitting(q10="", q11=""),)),
        Child("Ed", 7),
    ]
    return group_children(DECK, children).files


def test_the_first_page_has_the_groups_in_order_of_need(files):
    assert has(
        squeezed(files["groups.pdf"])[0],
        "Group M: Compare from the highest place The first digit decides Bo · Bo "
        "Group N: What a digit is worth A digit is read without its place Ada "
        "Group P: Two-minute check Not clear yet Di Group Q: Challenge Secure Cy "
        "No answers yet: give these children a ticket Ed",
    )


def test_before_and_after(files):
    page = squeezed(files["groups.pdf"])[1].partition("Whateachchild")[0]
    code = TICKET.code
    assert has(page, f"Cy 8 of 12 on {code} The first digit decides 12 of 12 on {code} Secure")
    assert not has(page, "Ada")


def test_the_evidence_is_as_it_was_typed(files):
    page = squeezed(files["groups.pdf"])[1]
    assert has(page, "Shows it: the 6 in 601: 6; 713 as a sum: 7 + 1 + 3")
    assert has(page, "210 < 90; 601 and 90: less; 50 > 270 Also wrong: 10 more than 660: 5")
    assert has(page, "Left blank: 2")


def test_odd_answers_and_names_do_not_cost_a_class_its_groups():
    odd = sitting(q1="＜", q2="✗", q9="six", q10="660+9", q11="6,200", q12="=7+1+3")
    page = squeezed(group_children(DECK, [Child("007 **{x}**", 2, (odd,))]).files["groups.pdf"])[1]
    for words in ("007 **{x}**", "210 < 90", "702 and 720: ×", ": six", "660+9", "=7+1+3"):
        assert has(page, words)


def test_each_group_gets_its_own_kind_of_work(files):
    places, worth, check, challenge = squeezed(files["groups.pdf"])[2:]
    assert has(places, "uncover one place at a time") and has(places, "slips of paper")
    assert has(worth, "add the bare digits") and has(worth, "Value of the")
    assert has(check, "Two minutes with each child") and has(check, "The wrong place changes")
    assert has(challenge, "second greatest")
    practice = squeezed(files["group-practice.pdf"])
    assert len(practice) == 4
    assert not any(has(page, "Ada") for page in practice)


def test_the_practice_is_fresh_and_no_pair_is_on_two_lessons_pages():
    groups = sort_into_groups(random_class([DECK], Random(1)), load_language)
    to_teach = [group for group in groups if group.id not in ("secure", "unclear")]
    pages = group_pages(
        DECK, PLACE_VALUE, decks_by_code([DECK]), to_teach, lambda child: child.name
    ).pages
    pairs = [(task.left.face, task.right.face) for task in find(pages, Comparison)]
    assert len(pairs) >= 12
    asked = [pair for ticket in tickets_of(DECK) for pair in ticket.pairs]
    fresh = {frozenset(face.value for face in pair) for pair in pairs}
    fresh -= {frozenset(face.value for face in pair) for pair in asked}
    assert len(fresh) == len(pairs)


@pytest.mark.parametrize(
    ("values", "grade", "highest"), [("0 5 10", 0, 10), ("3 14 20", 0, 20), ("12 47 99", 1, 100)]
)
def test_puzzles_stay_within_the_childrens_numbers(values, grade, highest):
    for seed in range(200):
        for puzzle in challenges(list(map(Fraction, values.split())), grade, Random(seed)):
            assert all(0 < number <= highest for number in puzzle[1:]), puzzle


def made_for(decks, seed):
    """The validator makes its own diagnoses, so this also shows that the two agree."""
    return group_children(decks[0], random_class(decks, Random(seed)), decks_by_code(decks))


@pytest.mark.slow
def test_a_class_of_three_levels_has_four_lessons_and_a_challenge_for_each_level():
    decks = [DECK, load("grade-2-support"), load("grade-2-stretch")]
    overview = squeezed(made_for(decks, 4).files["groups.pdf"])[0]
    assert overview.count("Challenge") == 3
    assert len(re.findall("Group[M-Z]:(?!Challenge|Two-?minute)", overview)) == 4
    assert has(overview, f"Challenge ({decks[2].title})")


@pytest.mark.slow
@pytest.mark.parametrize(("at", "name"), one_in(4, enumerate(reversed(builtin_names()))))
def test_every_deck_and_language(at, name):
    language = language_codes()[at % len(language_codes())]
    made = made_for([load(name, settings={"language": language})], name)
    assert {"secure", "unclear"} < {group.id for group in made.groups}


@pytest.mark.slow
def test_a_class_of_two_grades_and_two_languages():
    decks = [load("grade-k"), load("grade-1"), load("grade-4", settings={"language": "de"})]
    assert made_for(decks, 1).files.keys() == {"groups.pdf", "group-practice.pdf"}


@pytest.mark.slow
def test_two_numbers_in_large_print_and_two_languages():
    text = "game: tug-of-war\nnumbers: [98, 102]\ntheme: large-print\nsecond-language: es-MX\n"
    practice = made_for([load_text(text)], 1).files["group-practice.pdf"]
    assert "Escribe" in "".join(page_texts(practice))
