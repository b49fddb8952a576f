"""The validator's own account of how each misconception compares two numbers.

A rule gives a face a key, and the child takes the face with the greater key for the greater.
"""

import math
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.forms.text import EXPANDED, REGROUPED, SCRAMBLED
from generator.forms.text.read import read_counts, read_text
from generator.model.faces import STANDARD, Face, Form
from generator.model.language import Language
from generator.topics.place_value.checks.digits import PLACES, decimals_of, digit_at
from generator.validation.arithmetic import Number

_OF_ONE_LANGUAGE = {"teen-ty", "sixty-seventy", "compound-tens"}
_LONGER_THAN_ANY_DECIMAL = 4


class ReadNumber(NamedTuple):
    """A face, with its exact value, and with the digits before and after its point."""

    face: Face
    language: Language
    value: Fraction
    whole: str
    decimals: str


class Span(NamedTuple):
    """What some faces have among them."""

    highest: Fraction
    whole_lengths: set[int]
    most_decimals: int
    forms: set[Form]


Key = Callable[[ReadNumber], tuple[Number, ...] | Number]


class FaultyRule(NamedTuple):
    """How a misconception ranks a number, and whether some faces leave room for it."""

    key: Key
    arises: Callable[[Span], bool]


def rank(misconception: str, face: Face, language: Language) -> tuple[Number, ...]:
    """Returns the key by which a child with the misconception compares the face."""
    key = FAULTY_RULES[misconception].key(_read(face, language))
    return key if isinstance(key, tuple) else (key,)


def misconceptions_for(faces: Sequence[Face], language: Language) -> list[str]:
    """Returns the misconceptions that these faces leave room for."""
    numbers = [_read(face, language) for face in faces]
    span = Span(
        highest=max(number.value for number in numbers),
        whole_lengths={len(number.whole) for number in numbers},
        most_decimals=max(len(number.decimals.rstrip("0")) for number in numbers),
        forms={face.form for face in faces},
    )
    foreign = _OF_ONE_LANGUAGE - set(language.mishearings)
    arising = [name for name, rule in FAULTY_RULES.items() if rule.arises(span)]
    return [name for name in arising if name not in foreign]


def _read(face: Face, language: Language) -> ReadNumber:
    value = face.value
    decimals = decimals_of(value)
    if decimals and face.form == STANDARD and face.text:
        decimals = face.text.rpartition(language.decimal_mark)[2]  # with any zeros at its end
    return ReadNumber(face, language, value, str(math.floor(value)), decimals)


def _value_of(whole: str, decimals: str) -> Fraction:
    return Fraction(int(f"0{whole}{decimals}"), 10 ** len(decimals))


def _first_digit(number: ReadNumber) -> tuple[Number, ...]:
    """Goes by the first digit alone: 95 > 102."""
    return int(number.whole[0]), number.value


def _bigger_digits(number: ReadNumber) -> tuple[Number, ...]:
    """Goes by the sum of the digits: 189 > 201."""
    return sum(map(int, number.whole + decimals_of(number.value))), number.value


def _dropped_zero(number: ReadNumber) -> Number:
    """Leaves out the zeros: 305 = 350."""
    return _value_of(number.whole.replace("0", ""), number.decimals.replace("0", ""))


def _misheard(
    number: ReadNumber, pattern: str, heard: str | Callable[[re.Match[str]], str]
) -> Number:
    """Returns the value with a change to the last two digits of each period."""
    whole = re.sub(rf"{pattern}(?=(?:\d{{3}})*$)", heard, number.whole)
    return _value_of(whole, number.decimals)


def _reversed_digits(number: ReadNumber) -> Number:
    """Swaps the tens and the ones: 47 > 56."""
    return _misheard(number, r"(\d)(\d)", r"\2\1")


def _teen_ty(number: ReadNumber) -> Number:
    """Hears a teen as its ten: 15 = 50."""
    return _misheard(number, r"1([3-9])", r"\g<1>0")


def _sixty_seventy(number: ReadNumber) -> Number:
    """Hears seventy as sixty, as in Spanish: 72 = 62."""
    return _misheard(number, r"7(\d)", r"6\1")


def _compound_tens(number: ReadNumber) -> Number:
    """Goes by the first word of the tens, as in French: 72 = 62 and 95 = 85."""
    return _misheard(number, r"[79]\d", lambda pair: str(int(pair[0]) - 10))


def _joined_parts(number: ReadNumber) -> Number:
    """Writes a sum's terms side by side: 300 + 5 > 400."""
    if number.face.form != EXPANDED:
        return number.value
    terms = [term for term in (number.face.text or "").split("+") if "/" not in term]
    values = [read_text(term, number.language)[0] for term in terms]
    wholes = [int(value) for value in values if value % 1 == 0]
    if sum(wholes) != int(number.whole):
        return number.value
    return _value_of("".join(map(str, wholes)), number.decimals)


def _printed_order(number: ReadNumber) -> Number:
    """Takes the counts for digits, in printed order: 5 ones 3 tens > 40."""
    if number.face.form != SCRAMBLED:
        return number.value
    counts = read_counts(number.face.text or "", number.language).values()
    return Fraction(int("".join(map(str, counts))), 10 ** len(number.decimals))


def _no_regrouping(number: ReadNumber) -> tuple[Number, ...]:
    """Compares place by place, without trading ten for one: 2 hundreds 15 tens < 305."""
    if number.face.form == REGROUPED:
        counts = read_counts(number.face.text or "", number.language)
        if list(counts) == sorted(counts, reverse=True):
            return tuple(counts.get(place, 0) for place in PLACES)
    return tuple(digit_at(number.value, place) for place in PLACES)


def _longer_larger(number: ReadNumber) -> tuple[Number, ...]:
    """Takes the longer decimal for the larger: 0.25 > 0.7."""
    return int(number.whole), len(number.decimals), number.value


def _shorter_larger(number: ReadNumber) -> tuple[Number, ...]:
    """Takes the shorter decimal for the larger: 0.2 > 0.75, though 3.2 is still more than 3."""
    length = len(number.decimals) or _LONGER_THAN_ANY_DECIMAL
    return int(number.whole), -length, number.value


def _money(number: ReadNumber) -> Number:
    """Reads only two decimals: 4.451 = 4.45."""
    return math.floor(number.value * 100)


FAULTY_RULES = {
    "first-digit": FaultyRule(_first_digit, lambda span: len(span.whole_lengths) > 1),
    "bigger-digits": FaultyRule(
        _bigger_digits, lambda span: span.highest > 10 or span.most_decimals > 0
    ),
    "dropped-zero": FaultyRule(
        _dropped_zero, lambda span: span.highest > 100 or span.most_decimals > 1
    ),
    "reversed-digits": FaultyRule(_reversed_digits, lambda span: span.highest >= 12),
    "teen-ty": FaultyRule(_teen_ty, lambda span: span.highest >= 20),
    "sixty-seventy": FaultyRule(_sixty_seventy, lambda span: span.highest >= 70),
    "compound-tens": FaultyRule(_compound_tens, lambda span: span.highest >= 70),
    "joined-parts": FaultyRule(
        _joined_parts, lambda span: EXPANDED in span.forms and span.highest > 10
    ),
    "printed-order": FaultyRule(
        _printed_order,
        lambda span: SCRAMBLED in span.forms and (span.highest > 10 or span.most_decimals > 0),
    ),
    "no-regrouping": FaultyRule(_no_regrouping, lambda span: REGROUPED in span.forms),
    "longer-larger": FaultyRule(_longer_larger, lambda span: span.most_decimals > 1),
    "shorter-larger": FaultyRule(_shorter_larger, lambda span: span.most_decimals > 1),
    "money": FaultyRule(_money, lambda span: span.most_decimals > 2),
}
