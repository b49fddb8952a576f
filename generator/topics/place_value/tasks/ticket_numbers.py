"""The numbers that a deck's tickets may ask about: the deck's own, and look-alikes of them.

Two tickets that repeat nothing need some forty numbers, and most decks have fifteen or fewer.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from random import Random

from generator.forms.blocks import BLOCKS
from generator.forms.places import leading_place, place_value
from generator.forms.spec import PictureSpec
from generator.forms.text import EXPANDED, REGROUPED, SCRAMBLED
from generator.model.deck import Book, Deck
from generator.model.faces import Face, Form
from generator.model.values import LARGEST, decimal_places, plain
from generator.teaching.scope import Scope
from generator.teaching.tasks import NumberPool
from generator.teaching.worksheets import FIRST_READING_GRADE, needs_reading, questions_rng
from generator.topics.place_value.forms import FORMS
from generator.topics.place_value.misconceptions import stops_at_ten
from generator.topics.place_value.tasks.worksheet_numbers import (
    stand_in,
    worksheet_numbers,
    worksheet_scope,
)

# A range is widened to so many steps, by grade.
_FEWEST_STEPS = {0: 10, 1: 20}
_FEWEST_STEPS_LATER = 89
_ASKED_WHOLE = 40  # steps, up to which every number of a range may be asked
_FAMILIES = 9
_TEENS = range(11, 20)  # kindergarten's tickets compare two of them
_MIDDLE_TEEN = 14
# A picture must fit this width and height, beside type of `_PICTURE_TYPE` points.
_PICTURE_ROOM = (130.0, 50.0)
_YOUNG_PICTURE_ROOM = (130.0, 60.0)  # their tickets have a whole page
_PICTURE_TYPE = 12.0
# Some misconceptions show only in these forms, so they stay even where they have to be read aloud.
_MISREAD_FORMS = (EXPANDED, SCRAMBLED, REGROUPED)


@lru_cache(maxsize=4)
def number_pool(deck: Deck) -> NumberPool:
    """Returns the numbers and faces that the deck's tickets may ask about."""
    # A year that writes signs early still keeps to kindergarten's numbers.
    grade = 0 if deck.grade == 0 else deck.worksheet_grade
    scope = _widened(worksheet_scope(deck), grade)
    families = _families(worksheet_numbers(deck), scope, questions_rng(deck, "ticket numbers"))
    on_cards = {book.value: book for book in deck.number_books}
    fractions = any("/" in (face.text or "") for book in deck.number_books for face in book.faces)
    books = {}
    for value in sorted({value for family in families for value in family}):
        if value in on_cards:
            faces = FORMS.distinct(on_cards[value].faces)
        else:
            forms = [form for form in scope.forms if _shows_well(value, form)]
            faces = [
                FORMS.make_face(value, form, deck.language, fractions=fractions) for form in forms
            ]
        numeral = FORMS.numeral_face(value, deck.language)
        others = [face for face in faces if face.text != numeral.text and _suits(face, deck)]
        books[value] = Book(value, (numeral, *(others or [stand_in(value, deck)])))
    least_to_picture = 10 if scope.highest > _TEENS.stop else 1
    has_teens = scope.lowest <= _MIDDLE_TEEN < scope.highest
    return NumberPool(
        scope,
        books,
        families,
        on_cards=frozenset(on_cards),
        poorly_pictured=frozenset(value for value in books if not least_to_picture <= value < 100),
        key_numbers=frozenset(value for value in books if _TEENS[0] <= value <= _TEENS[-1]),
        needs_key_pair=deck.worksheet_grade == 0 and has_teens,
        # Only 10 against one digit shows a child who goes by the first digit.
        telling_number=scope.highest if stops_at_ten(scope) else None,
    )


def _widened(scope: Scope, grade: int) -> Scope:
    """Returns the deck's range, made wide enough for two tickets. It gains no decimal places."""
    step = place_value(-scope.decimals)
    least_width = _FEWEST_STEPS.get(grade, _FEWEST_STEPS_LATER) * step
    lowest = (
        place_value(leading_place(scope.lowest)) if scope.lowest >= 10 else min(step, scope.lowest)
    )
    if scope.highest - lowest < least_width and lowest <= 10 and grade < FIRST_READING_GRADE:
        lowest = Fraction(0)
    highest = min(max(scope.highest, lowest + least_width), LARGEST)
    return Scope(lowest, highest, scope.decimals, scope.forms)


def _families(numbers: list[Fraction], scope: Scope, rng: Random) -> list[list[Fraction]]:
    """Returns some of the deck's numbers, each with its look-alikes, or all of a short range."""
    step = place_value(-scope.decimals)
    steps = int((scope.highest - scope.lowest) / step)
    if steps <= _ASKED_WHOLE:
        return [[scope.lowest + count * step for count in range(steps + 1)]]
    *others, highest = numbers
    heads = [highest, *rng.sample(others, min(len(others), _FAMILIES - 1))]
    while len(heads) < _FAMILIES:
        heads.append(scope.lowest + rng.randint(0, steps) * step)
    families = []
    for head in heads:
        family = dict.fromkeys([head, *_look_alikes(head, rng)])
        families.append([value for value in family if _is_within(value, scope)])
    return families


def _is_within(value: Fraction, scope: Scope) -> bool:
    return scope.lowest <= value <= scope.highest and decimal_places(value) <= scope.decimals


def _look_alikes(number: Fraction, rng: Random) -> Iterator[Fraction]:
    """Yields numbers that some misconception confuses with this one, or with each other."""
    whole, _, decimals = plain(number).partition(".")
    digit = rng.choice("3456789")
    wholes = [
        _with_neighbours_swapped(whole, rng),
        digit + whole[2:],  # shorter, but with a large first digit
        whole[:-2] + whole[-2:][::-1],
        whole[:-2] + "1" + digit,  # a teen...
        whole[:-2] + digit + "0",  # ...and the ten that sounds like it
        whole[:-2] + "0" + digit,
        whole[:-2] + "10",
        # Sixties and seventies sound alike in some languages.
        whole[:-2] + rng.choice("67") + digit,
    ]
    if decimals:
        if len(whole) == 1:
            wholes = rng.sample(wholes, 3)
        for other in (
            _with_neighbours_swapped(decimals, rng),
            decimals[:1],
            decimals[:2],
            decimals[:2] + digit,
            "0" + decimals[:2],
            decimals[0] + "0" + decimals[1:2],
            digit,
        ):
            yield Fraction(f"{whole}.{other}")
    for other in wholes:
        yield Fraction(f"{other}.{decimals}")


def _with_neighbours_swapped(digits: str, rng: Random) -> str:
    at = rng.randrange(max(1, len(digits) - 1))
    return digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :]


def _shows_well(value: Fraction, form: Form) -> bool:
    return FORMS.can_show(value, form) and not FORMS.pads_with_zero(value, form)


def _suits(face: Face, deck: Deck) -> bool:
    """Says whether the deck's children can read the face, in the room that a ticket has."""
    grade = deck.worksheet_grade
    if face.text:
        is_readable = grade >= FIRST_READING_GRADE or not needs_reading(face)
        return is_readable or face.form in _MISREAD_FORMS
    width, height = _PICTURE_ROOM if grade >= FIRST_READING_GRADE else _YOUNG_PICTURE_ROOM
    if face.value % 1 or face.value >= (1000 if face.form == BLOCKS else 100):
        return False
    spec = FORMS[face.form]
    return (
        isinstance(spec, PictureSpec)
        and spec.least_height(face.value, width, _PICTURE_TYPE) <= height
    )
