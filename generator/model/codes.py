"""The look-up codes printed on Tug-of-War cards."""

import hashlib
from collections.abc import Sequence
from itertools import islice, product

# Letters only, so that a code is never mistaken for the card's number. No vowels, so no words.
_FIRST = "BCDGHJLMN"
_LATER = "PRSTVWXZ"
_UNFIT = frozenset({"BS", "NS", "NZ", "HS", "GV"})


def shuffled_codes(card_names: Sequence[str]) -> list[str]:
    """A code for each card, in an order that follows from the deck but shows nothing of it."""
    count, length = len(card_names), 2
    while len(codes := _first_codes(count, length)) < count:
        length += 1
    whole_deck = hashlib.sha256("\n".join(card_names).encode()).digest()
    return sorted(codes, key=lambda code: hashlib.sha256(whole_deck + code.encode()).digest())


def _first_codes(count: int, length: int) -> list[str]:
    spelled = map("".join, product(_FIRST, *[_LATER] * (length - 1)))
    return list(islice((code for code in spelled if code not in _UNFIT), count))
