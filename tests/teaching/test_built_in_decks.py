"""The built-in decks against docs/teachers/numbers-and-forms.md, by arithmetic of its own."""

from functools import cache
from itertools import combinations

import pytest

from generator.kit.opening import load_deck
from generator.model.school import GRADES, LEVELS
from generator.model.values import plain
from generator.topics.place_value.curriculum import grade_plan
from generator.topics.place_value.forms import FORMS
from generator.topics.place_value.misconceptions import BY_ID, exposures
from generator.writing.words import find_alike_aloud, in_words
from tests.support.deck_files import TUG, load
from tests.support.languages import LANGUAGES
from tests.support.values import figures

GRADE_DECKS = {
    f"grade-{grade or 'k'}-{level}".removesuffix("-core"): (grade, level)
    for grade in GRADES
    for level in LEVELS
}
TUG_DECKS = ["tug-of-war", *GRADE_DECKS]
deck = cache(load_deck)


def values(name):
    return [book.value for book in deck(name).books]


def share_of_pairs(name, holds):
    pairs = list(combinations(sorted(values(name)), 2))
    return sum(holds(plain(small), plain(large)) for small, large in pairs) / len(pairs)


@pytest.mark.parametrize("name", GRADE_DECKS)
def test_a_grade_file_agrees_with_the_defaults_of_its_grade(name):
    plan = grade_plan(*GRADE_DECKS[name])
    assert deck(name).standards == plan.standards
    grade, level = GRADE_DECKS[name]
    by_default = load(f"{TUG}grade: {grade}\nlevel: {level}")
    assert (deck(name).books, deck(name).standards) == (by_default.books, by_default.standards)
    assert len(deck(name).books) == plan.books


@pytest.mark.parametrize(
    ("name", "limit"),
    [("grade-k", 20), ("grade-1", 99), ("grade-2", 1000), ("grade-3", 9999), ("grade-4", 10**6)],
)
def test_core_ranges(name, limit):
    assert limit / 10 < max(values(name)) <= limit


def test_kindergarten_has_every_teen():
    assert set(values("grade-k")) >= set(range(11, 20))


def test_stretch_decks_reach_as_far_as_texas():
    assert [max(values(f"grade-{n}-stretch")) for n in (1, 2, 3, 4)] == [120, 1200, 10**5, 10**9]


@pytest.mark.parametrize("name", ["grade-5", "grade-5-support", "grade-5-stretch"])
def test_the_length_of_a_decimal_misleads_in_a_tenth_of_the_pairs(name):
    def comparable(small, large):
        return "." in small and small.partition(".")[:2] == large.partition(".")[:2]

    assert share_of_pairs(name, lambda a, b: comparable(a, b) and len(a) > len(b)) >= 0.1
    assert share_of_pairs(name, lambda a, b: comparable(a, b) and len(a) < len(b)) >= 0.1


@pytest.mark.parametrize("name", TUG_DECKS)
def test_three_pairs_expose_every_misconception_that_applies(name):
    found = exposures(deck(name).books)
    assert len(found) >= (1 if name == "grade-k-support" else 3)
    for misconception, pairs in found.items():
        assert len({(a.value, b.value) for a, b in pairs}) >= 3, misconception
        assert all(a.value < b.value and BY_ID[misconception].judge(a, b) >= 0 for a, b in pairs)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_faces_stay_short_and_distinct_in_every_language(language):
    for name in TUG_DECKS:
        assert not find_alike_aloud({value: in_words(value, language) for value in values(name)})
        for book in deck(name).books:
            faces = [FORMS.make_face(book.value, face.form, language) for face in book.faces]
            assert sum(digit not in "0." for digit in figures(book.value)) <= 5
            assert all(len(piece.text) <= 19 for face in faces for piece in face.pieces)
