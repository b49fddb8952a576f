"""The text of a face, in whichever form it is, back to its value."""

import re
from decimal import Decimal
from functools import lru_cache

from generator.model.faces import Form
from generator.model.language import Language
from generator.model.problems import Refusal, quoted
from generator.model.values import HIGHEST_PLACE, LOWEST_PLACE, place_value
from generator.parsing.numerals import NEUTRAL_MARKS, read_numeral, within_range
from generator.parsing.words import fold, read_words

Reading = tuple[Decimal, frozenset[Form]]

LONGEST_TEXT = 1000
_PLACE_VALUES = {place_value(place) for place in range(LOWEST_PLACE, HIGHEST_PLACE + 1)}
_TIMES = re.compile(r"[×xX*·⋅]")
_SUM_SIGN = re.compile(r"[+/()]|" + _TIMES.pattern)
_LETTER = re.compile(r"[^\W\d_xX]")
_COUNT = re.compile(rf"([0-9](?:[0-9.,{NEUTRAL_MARKS}]*[0-9])?)")


@lru_cache(maxsize=4096)
def read_text(text: str, language: Language) -> Reading:
    """The value, and the forms that the text can be. Lines may break wherever a card's may."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"{quoted(text)} is too long for a card.", "Shorten it.")
    text = text.strip()
    if not text:
        raise Refusal("This face is empty.", "Write the number in digits, words or parts.")
    if not re.search("[0-9]", text):
        return read_words(text, language), frozenset({Form.WORDS})
    if _LETTER.search(text):
        return _read_units(text, language)
    if _SUM_SIGN.search(text):
        return _read_sum(text, language)
    return read_numeral(text, language), frozenset({Form.STANDARD})


def _read_sum(text: str, language: Language) -> Reading:
    total = sum((_read_term(term.strip(), language) for term in text.split("+")), Decimal(0))
    form = Form.NOTATION if _TIMES.search(text) else Form.EXPANDED
    return within_range(total, text), frozenset({form})


def _read_term(term: str, language: Language) -> Decimal:
    inside = term[1:-1] if term.startswith("(") and term.endswith(")") else term
    factors = [_read_factor(factor, language) for factor in _TIMES.split(inside)]
    if len(factors) == 1:
        return factors[0]
    if len(factors) > 2 or _PLACE_VALUES.isdisjoint(factors):
        cause = f"{quoted(term)} is not a count times the value of a place."
        raise Refusal(cause, "Write each term like (3 × 100).")
    return factors[0] * factors[1]


def _read_factor(text: str, language: Language) -> Decimal:
    numerator, slash, denominator = text.partition("/")
    value = read_numeral(numerator, language)
    if not slash:
        return value
    divisor = read_numeral(denominator, language)
    if divisor not in (10, 100, 1000):
        cause = f"{quoted(text)} is not in tenths, hundredths or thousandths."
        raise Refusal(cause, "Write a fraction over 10, 100 or 1000.")
    return value / divisor


def _read_units(text: str, language: Language) -> Reading:
    before, *parts = _COUNT.split(text)
    if before:
        raise Refusal(f"{quoted(before)} has no count before it.", _units_fix(language))
    counts: dict[int, int] = {}
    for index in range(0, len(parts), 2):
        count = read_numeral(parts[index], language)
        if count % 1:
            raise Refusal(f"{quoted(parts[index])} is not a whole count.", _units_fix(language))
        name = parts[index + 1]
        if index + 2 < len(parts):
            name = re.sub(rf"(?i)(?:[+;]|\s{language.and_word}\s)\s*$", "", name)
        place = _read_place(name, int(count), language)
        if place in counts:
            cause = f"{quoted(text)} names the {language.places[place].many} twice."
            raise Refusal(cause, "Name each place once.")
        counts[place] = int(count)
    total = sum((count * place_value(place) for place, count in counts.items()), Decimal(0))
    if not total and 0 not in counts:
        fix = f"Write zero as '0 {language.place_name(0, 0)}'."
        raise Refusal(f"{quoted(text)} counts nothing.", fix)
    return within_range(total, text), _unit_forms(counts)


def _read_place(name: str, count: int, language: Language) -> int:
    letters = _letters(name)
    for place, names in language.places.items():
        if letters in (_letters(names.one), _letters(names.many)):
            right = language.place_name(place, count)
            if letters != _letters(right):
                cause = f"{quoted(name)} does not go with the count {count}."
                raise Refusal(cause, f"Write '{count} {right}'.")
            return place
    if not letters:
        raise Refusal(f"The count {count} has no place after it.", _units_fix(language))
    cause = f"{quoted(name)} is not the name of a place in {language.code}."
    raise Refusal(cause, _units_fix(language))


@lru_cache(maxsize=1024)
def _letters(name: str) -> str:
    return fold(name).replace(" ", "")


def _unit_forms(counts: dict[int, int]) -> frozenset[Form]:
    if max(counts.values()) >= 10:
        return frozenset({Form.REGROUPED})
    if len(counts) == 1:
        return frozenset({Form.UNITS, Form.SCRAMBLED})
    in_order = list(counts) == sorted(counts, reverse=True)
    return frozenset({Form.UNITS if in_order else Form.SCRAMBLED})


def _units_fix(language: Language) -> str:
    example = f"3 {language.places[2].many} 5 {language.places[0].many}"
    return f"Write counts and places like '{example}', or the whole number in words."
