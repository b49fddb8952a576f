"""Numbers in words, read by the language's grammar and not by the code that writes them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from generator.model.language import Language
from generator.model.problems import Refusal, quoted
from generator.parsing.grammar import Grammar
from generator.parsing.numerals import within_range

_GAP = re.compile(r"[\s,\-\u00ad\u2010\u2011\u2013]+")


def read_words(text: str, language: Language) -> Decimal:
    if _names_a_smaller_place(text, language):
        raise Refusal(f"{quoted(text)} names a place below thousandths.", "Stop at thousandths.")
    values = _grammar(language).values(fold(text))
    if len(values) != 1:
        cause = f"{quoted(text)} is not a number in words in {language.code}."
        raise Refusal(cause, "Check its spelling, and the deck's language.")
    value = values.pop()
    # Else `virgule cinquante`, misprinted for `virgule cinq`, would pass as the same number.
    if not language.reads_trailing_zeros and re.search(r"\.\d*0$", f"{value:f}"):
        cause = f"The decimals of {quoted(text)} end in a zero."
        raise Refusal(cause, "Write the words for the number without its final zeros.")
    return within_range(value, text)


def fold(text: str) -> str:
    """Words without their case, and with one space for any hyphens, commas and line breaks."""
    return _GAP.sub(" ", unicodedata.normalize("NFC", text).casefold()).strip()


def _names_a_smaller_place(text: str, language: Language) -> bool:
    """`two hundred ten-thousandths` is 0.02, but without its hyphen it would read as 0.21."""
    places = language.places
    name = f"(?:{places[1].one}|{places[2].one})[-\u2010\u2011]\\s*{places[-3].one}"
    return re.search(name, text, re.IGNORECASE) is not None


@lru_cache(maxsize=16)
def _grammar(language: Language) -> Grammar:
    return Grammar(language.grammar)
