"""What a deck asks of a child: the span of its numbers, and its forms."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from generator.model.deck import Book
from generator.model.faces import Form
from generator.model.values import decimal_places


@dataclass(frozen=True)
class Scope:
    lowest: Decimal
    highest: Decimal
    decimals: int
    forms: tuple[Form, ...]

    @property
    def mixes_lengths(self) -> bool:
        """Whether some numbers have more whole digits than others."""
        return len(str(int(self.lowest))) != len(str(int(self.highest)))


def scope_of(books: Sequence[Book]) -> Scope:
    values = [book.value for book in books]
    forms = dict.fromkeys(face.form for book in books for face in book.faces)
    return Scope(min(values), max(values), max(map(decimal_places, values)), tuple(forms))
