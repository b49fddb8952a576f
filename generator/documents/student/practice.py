"""Choosing the numbers and forms to practise with. Neighbours in a deck are its look-alikes.

A book is one number with its faces, and a face shows that number in one form.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, combinations, islice
from random import Random
from typing import Any

from generator.model.deck import Book, Deck
from generator.model.faces import STANDARD, Face, Pair
from generator.teaching.topic import Topic
from generator.teaching.worksheets import FIRST_READING_GRADE, CanCompare, needs_reading

BookChooser = Callable[[Any, Random], Sequence[Book]]  # a kind of deck's numbers for practice


def practice_books(deck: Deck, topic: Topic, choose_books: BookChooser, rng: Random) -> list[Book]:
    """Returns books in rising order. Children who cannot read yet get no face with words."""
    reads = deck.worksheet_grade >= FIRST_READING_GRADE
    books = []
    for book in topic.tasks().books_of_the_grade(deck) or choose_books(deck, rng):
        faces = topic.forms.distinct(book.faces)
        faces = [face for face in faces if reads or not needs_reading(face)]
        faces = faces or [topic.forms.numeral_face(book.value, deck.language)]
        books.append(Book(book.value, tuple(faces)))
    return sorted(books, key=lambda book: book.value)


def _neighbour_sets(books: Sequence[Book], size: int, rng: Random) -> Iterator[list[Book]]:
    """Yields sets of near neighbours from all over the deck: each set rising, and none twice."""
    size = min(size, len(books))
    starts = list(range(len(books) - size + 1))
    seen = set()
    for offset in rng.sample(range(size), size):
        apart = starts[offset::size]
        for start in rng.sample(apart, len(apart)):
            near = range(start, min(start + size + 2, len(books)))
            chosen = tuple(sorted(rng.sample(near, size)))
            if chosen not in seen:
                seen.add(chosen)
                yield [books[at] for at in chosen]


def _comparable_sets(
    books: Sequence[Book], size: int, can_compare: CanCompare, rng: Random
) -> Iterator[list[Book]]:
    """Yields sets of neighbours, in which a child can compare any two.

    Where neighbours will not do, it looks further afield. Only a deck with no such set gets others.
    """

    def suits(group: Sequence[Book]) -> bool:
        return all(can_compare(one.value, other.value) for one, other in combinations(group, 2))

    near = _neighbour_sets(books, size, rng)
    seen = []
    for group in chain(near, _grown_sets(books, size, suits, rng)):
        if suits(group) and group not in seen:
            seen.append(group)
            yield group
    if not seen:
        yield from _neighbour_sets(books, size, rng)


def _grown_sets(
    books: Sequence[Book], size: int, suits: Callable[[list[Book]], bool], rng: Random
) -> Iterator[list[Book]]:
    """Yields rising sets. Each grows from one book, by the nearest others with which it suits."""
    for first in rng.sample(books, len(books)):
        group: list[Book] = []
        for book in sorted(books, key=lambda other: abs(other.value - first.value)):
            if len(group) < size and suits([*group, book]):
                group.append(book)
        if len(group) == size:
            yield sorted(group, key=lambda book: book.value)


def matches(books: Sequence[Book], deck: Deck, topic: Topic, count: int, rng: Random) -> list[Face]:
    """Returns a face for each of some books, to be matched with its numeral."""
    chosen = {book.value: book for group in _neighbour_sets(books, 3, rng) for book in group}
    faces = []
    for turn, book in enumerate(list(chosen.values())[:count]):
        others = [face for face in book.faces if face.form != STANDARD]
        faces.append(
            others[turn % len(others)] if others else topic.tasks().stand_in(book.value, deck)
        )
    # The first may be a worked example, and an empty picture would show little.
    return sorted(faces, key=lambda face: not face.value)


def deranged(faces: Sequence[Face], rng: Random) -> tuple[Face, ...]:
    """Shuffles two or more faces so that none keeps its place, and no line runs straight."""
    while True:
        mixed = rng.sample(faces, len(faces))
        if all(a is not b for a, b in zip(faces, mixed, strict=True)):
            return tuple(mixed)


def _any_pair(one: Fraction, other: Fraction) -> bool:
    """Allows every pair, as a game does, where the key is at hand."""
    return True


def comparisons(
    books: Sequence[Book], count: int, rng: Random, can_compare: CanCompare = _any_pair
) -> list[Pair]:
    """Returns pairs of look-alikes in mixed forms. About one in five is a pair of equals."""
    twins = [book for book in rng.sample(books, len(books)) if len(book.faces) > 1]
    pairs: list[Pair] = []
    sides = rng.sample([1, -1] * count, 2 * count)
    for turn, (low, high) in enumerate(islice(_comparable_sets(books, 2, can_compare, rng), count)):
        first, second = (low, high) if sides[turn] == 1 else (high, low)
        pairs.append((_face(first, turn // 2), _face(second, turn)))
    for start in range(0, count - 2, 5):
        if twins:
            one, other = rng.sample(twins.pop().faces, 2)
            pairs.insert(rng.randrange(start, min(start + 5, count)), (one, other))
    return pairs[:count]


def unlike_first(pairs: Sequence[Pair], asked: Sequence[Pair]) -> list[Pair]:
    """Returns the pairs, with those last whose numbers have been asked about already."""
    seen = [{face.value for face in pair} for pair in asked]
    return sorted(pairs, key=lambda pair: {face.value for face in pair} in seen)


def _face(book: Book, turn: int) -> Face:
    return book.faces[turn % len(book.faces)]


def orderings(
    books: Sequence[Book], size: int, count: int, rng: Random, can_compare: CanCompare
) -> list[list[Face]]:
    """Returns shuffled sets of faces. The first is all in one form, and the others mix forms."""
    sets = []
    for turn, group in enumerate(islice(_comparable_sets(books, size, can_compare, rng), count)):
        mixed = group[::-1]
        while len(group) > 2 and mixed in (group, group[::-1]):
            mixed = rng.sample(group, len(group))
        sets.append([_face(book, turn + at if turn else 0) for at, book in enumerate(mixed)])
    return sets
