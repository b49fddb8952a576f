"""What holds for every deck's worksheets: who can read them, and their random choices."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import islice
from random import Random

from generator.model.deck import Deck
from generator.model.faces import Face
from generator.model.values import plain

FIRST_READING_GRADE = 2

CanCompare = Callable[[Fraction, Fraction], bool]  # whether a child has learned how to


def questions_rng(deck: Deck, purpose: str, is_weekly: bool = True) -> Random:
    """Returns the random generator for anything on paper: questions, boards, puzzles, examples.

    It follows the deck's numbers, seed and, if it `is_weekly`, week, and not its theme or paper.
    """
    numbers = " ".join(map(plain, sorted(book.value for book in deck.numbers)))
    # Week 1 is not named, so a deck that was saved without a week keeps its tickets.
    week = f" week {deck.week}" if is_weekly and deck.week > 1 else ""
    return Random(f"{purpose} {deck.seed} {numbers}{week}")


def neighbours(
    values: Sequence[Fraction], can_compare: CanCompare
) -> list[tuple[Fraction, Fraction]]:
    """Pairs each of these rising values with the next greater that a child can compare it with."""
    pairs = []
    for at, low in enumerate(values):
        greater = (high for high in values[at + 1 :] if can_compare(low, high))
        pairs += [(low, high) for high in islice(greater, 1)]
    return pairs


def needs_reading(face: Face) -> bool:
    """Says whether the face has words."""
    return any(map(str.isalpha, face.text or ""))
