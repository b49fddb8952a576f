"""Chooses a ticket's comparisons, so that each misconception gives its own pattern of answers.

The search maximises the Hamming distance between the answers of any two children: one who is
right, and one for each misconception. It fills each place with the best comparison, and then
swaps comparisons for better ones until none helps.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from generator.model.faces import Face, Form, Pair
from generator.teaching.misconceptions import Misconception
from generator.teaching.tasks import NumberPool, Numbers

# What it costs that two children's answers differ in only 0, 1, 2... places.
_CLOSE_TO_RIGHT = (900.0, 400.0, 60.0, 4.0, 0.0)
_CLOSE_TO_ANOTHER = (250.0, 50.0, 10.0, 1.0, 0.0)
# Kindergarten's few comparisons cannot show everything. Better to leave a misconception out than
# to show it only once, or so like another that a child is taught the wrong thing.
_FEW_CLOSE_TO_RIGHT = (400.0, 500.0, 60.0, 4.0, 0.0)
_FEW_CLOSE_TO_ANOTHER = (300.0, 120.0, 10.0, 1.0, 0.0)
# What the other faults of a ticket cost.
_BROKEN_RULE = 5000.0
_MISSING_FORM = 300.0
_NUMBER_SEEN_ON_THIS_TICKET = 150.0
_NUMBER_SEEN_ON_THE_OTHER = 4.0
_NOT_ALIKE = 5.0
_NOT_ON_A_CARD = 0.5
_OTHER_FORM = 6.0  # misread digits show best on numerals, which also take the least room
_FOREIGN_FORM = 30.0
_POOR_PICTURE = 70.0  # too little in it to show anything, or pieces too small to count
_EXTRA_LINE = 20.0
_LETTERS_ON_A_LINE = 22
_MOST_FORMS = 3  # that a ticket has to show, besides numerals
_UNRELATED_PAIRS = 80
_FEWEST_SEARCHES = 2
_MOST_SEARCHES = 6


class Appearance(NamedTuple):
    """What a child can notice without comparing. One side of a comparison is always a numeral."""

    form: Form | None  # of the other side, unless that is a plain numeral too
    outcome: int  # whether the side in that form is the smaller (-1), equal (0) or greater (1)
    is_key_pair: bool  # both are among the pool's key numbers


class Candidate(NamedTuple):
    """A comparison. `verdicts` has the right answer, and then each misconception's."""

    cost: float
    pair: Pair
    numbers: Numbers
    verdicts: tuple[int, ...]
    look: Appearance
    uses_up: frozenset[object]  # what no other comparison of its ticket may have


class Taken(NamedTuple):
    """What a ticket's comparisons have to keep clear of."""

    questions: set[Numbers]  # asked already, on either ticket or in the example
    here: set[Fraction]  # in this ticket's other questions, or their answers
    elsewhere: set[Fraction]  # on the other ticket


def numbers_in(pair: Pair) -> Numbers:
    """Returns the values that a comparison is about."""
    return frozenset((pair[0].value, pair[1].value))


def extra_lines(pair: Pair) -> int:
    """Estimates how much taller than a row of numerals the pair is, in lines of text."""
    return max(len(face.text) // _LETTERS_ON_A_LINE if face.text else 1 for face in pair)


class ComparisonChooser:
    """Chooses the comparisons of each of a deck's tickets."""

    def __init__(
        self, pool: NumberPool, misconceptions: Sequence[Misconception], grade: int, rng: Random
    ) -> None:
        self._rng = rng
        self._close_to_right = _CLOSE_TO_RIGHT if grade else _FEW_CLOSE_TO_RIGHT
        self._close_to_another = _CLOSE_TO_ANOTHER if grade else _FEW_CLOSE_TO_ANOTHER
        self._candidates = [
            candidate
            for candidate in _candidates(pool, misconceptions, rng)
            if pool.can_compare is None or pool.can_compare(*candidate.pair)
        ]
        rng.shuffle(self._candidates)
        looks = {candidate.look for candidate in self._candidates}
        forms = [form for form in pool.scope.forms if any(look.form == form for look in looks)]
        self._forms = set(forms[:_MOST_FORMS])
        self._needs_key_pair = pool.needs_key_pair
        # Every pair of imagined children. Child 0 is right, and each other has one misconception.
        self._children = list(combinations(range(len(misconceptions) + 1), 2))
        self._told_apart = cache(self._children_told_apart)
        self._cost_of_looks = cache(self._looks_cost)

    def choose(self, count: int, taken: Taken) -> list[Pair]:
        """Returns comparisons in which no number stands twice."""
        alike: dict[tuple[tuple[int, ...], Appearance], list[Candidate]] = {}
        for candidate in sorted(_still_open(self._candidates, taken), key=lambda each: each.cost):
            alike.setdefault((candidate.verdicts, candidate.look), []).append(candidate)
        groups = list(alike.values())
        best = self._search(count, groups)
        for searches in range(1, _MOST_SEARCHES):
            if searches >= _FEWEST_SEARCHES and self._is_sound(best):
                break
            best = min(best, self._search(count, groups), key=self._cost)
        return [candidate.pair for candidate in best]

    def _is_sound(self, ticket: list[Candidate]) -> bool:
        """Tells whether a ticket keeps the rules on forms, and shows no mistake just once."""
        distances = zip(self._children, self._distances(ticket), strict=True)
        shown_once = any(one == 0 and distance == 1 for (one, _), distance in distances)
        return not shown_once and not self._cost_of_looks(tuple(each.look for each in ticket))

    def _search(self, count: int, groups: list[list[Candidate]]) -> list[Candidate]:
        """Builds a ticket greedily, then replaces each comparison in turn while its cost falls."""
        # A random start lets each search end somewhere else.
        ticket = [self._rng.choice(groups)[0]]
        while len(ticket) < count:
            ticket.append(self._best_addition(ticket, groups))
        while True:
            before = self._cost(ticket)
            for _ in range(count):
                ticket = ticket[1:]
                ticket.append(self._best_addition(ticket, groups))
            if self._cost(ticket) > before - 1:
                return ticket

    def _best_addition(self, ticket: list[Candidate], groups: list[list[Candidate]]) -> Candidate:
        """Returns the comparison that would add the least to the ticket's cost.

        Each group holds comparisons that are answered alike and look alike, cheapest first.
        """
        used = {thing for candidate in ticket for thing in candidate.uses_up}
        looks = tuple(candidate.look for candidate in ticket)
        savings = [
            self._closeness(children, distance) - self._closeness(children, distance + 1)
            for children, distance in zip(self._children, self._distances(ticket), strict=True)
        ]

        @cache
        def saving(verdicts: tuple[int, ...]) -> float:
            return sum(savings[index] for index in self._told_apart(verdicts))

        @cache
        def looks_cost(look: Appearance) -> float:
            return self._cost_of_looks((*looks, look))

        best = groups[0][0]
        lowest = float("inf")
        for group in groups:
            shared = looks_cost(group[0].look) - saving(group[0].verdicts)
            for candidate in group:
                if shared + candidate.cost >= lowest:
                    break
                if used.isdisjoint(candidate.uses_up):
                    best = candidate
                    lowest = shared + candidate.cost
        return best

    def _cost(self, ticket: list[Candidate]) -> float:
        closeness = sum(map(self._closeness, self._children, self._distances(ticket)))
        looks = self._cost_of_looks(tuple(candidate.look for candidate in ticket))
        return closeness + looks + sum(candidate.cost for candidate in ticket)

    def _closeness(self, children: tuple[int, int], distance: int) -> float:
        """Returns the cost of two children's answers being so close. Child 0 is always right."""
        costs = self._close_to_another if children[0] else self._close_to_right
        return costs[min(distance, len(costs) - 1)]

    def _distances(self, ticket: list[Candidate]) -> list[int]:
        """For each two children, counts the comparisons that they answer differently."""
        distances = [0] * len(self._children)
        for candidate in ticket:
            for index in self._told_apart(candidate.verdicts):
                distances[index] += 1
        return distances

    def _children_told_apart(self, verdicts: tuple[int, ...]) -> list[int]:
        """Returns the indexes of the pairs of children who answer one comparison differently."""
        numbered = enumerate(self._children)
        return [index for index, (one, other) in numbered if verdicts[one] != verdicts[other]]

    def _looks_cost(self, looks: tuple[Appearance, ...]) -> float:
        """Charges for each way in which a form would give answers away, or is missing."""
        mixed = [look for look in looks if look.form]
        outcomes = [look.outcome for look in mixed]
        # The other form is smaller and greater about equally often, and equal exactly once.
        broken = len({-1, 0, 1} - set(outcomes))
        broken += max(0, outcomes.count(0) - 1)
        broken += max(0, abs(sum(outcomes)) - 1)
        broken += self._needs_key_pair and not any(look.is_key_pair for look in looks)
        uses = Counter(look.form for look in mixed)
        for form, count in uses.items():
            own = {look.outcome for look in mixed if look.form == form}
            # A form that comes up again must not always have the same outcome.
            broken += count > 1 and len(own) == 1
            broken += count > 2 and not own >= {-1, 1}
        return _BROKEN_RULE * broken + _MISSING_FORM * len(self._forms - set(uses))


def _still_open(candidates: Iterable[Candidate], taken: Taken) -> Iterator[Candidate]:
    """Leaves out what is asked already or would answer another question, and charges for reuse."""
    for candidate in candidates:
        other_side = candidate.pair[0]
        if candidate.numbers in taken.questions:
            continue
        if candidate.look.form and other_side.value in taken.here:
            continue
        reuse = _NUMBER_SEEN_ON_THIS_TICKET * len(candidate.numbers & taken.here)
        reuse += _NUMBER_SEEN_ON_THE_OTHER * len(candidate.numbers & taken.elsewhere)
        yield candidate._replace(cost=candidate.cost + reuse) if reuse else candidate


def _candidates(
    pool: NumberPool, misconceptions: Sequence[Misconception], rng: Random
) -> Iterator[Candidate]:
    """Yields the comparisons to choose from. Each has its numeral on the right."""
    faces = [face for book in pool.books.values() for face in book.faces]
    ranks = dict(zip(map(id, faces), _ranks(faces, misconceptions), strict=True))

    def candidate(face: Face, numeral: Face, cost: float) -> Candidate:
        both = zip(ranks[id(face)], ranks[id(numeral)], strict=True)
        verdicts = tuple([(one > other) - (one < other) for one, other in both])
        pair = (face, numeral)
        numbers = numbers_in(pair)
        is_key_pair = len(numbers) == 2 and numbers <= pool.key_numbers
        cost += _NOT_ON_A_CARD * len(numbers - pool.on_cards)
        uses_up: frozenset[object] = numbers
        if pool.sets_facts:
            uses_up = frozenset({numbers, (face.form, frozenset(face.shown)), numeral.value})
        elif pool.numbers_may_recur:
            uses_up = frozenset({numbers, ("left", face.value), ("right", numeral.value)})
        if face is pool.books[face.value].faces[0]:
            look = Appearance(None, 0, is_key_pair)
            if pool.telling_number in numbers:
                uses_up = uses_up - {pool.telling_number}
            return Candidate(cost, pair, numbers, verdicts, look, uses_up)
        cost += _BROKEN_RULE * (pool.telling_number in numbers)
        cost += _OTHER_FORM + _EXTRA_LINE * extra_lines(pair) ** 2
        cost += _POOR_PICTURE * (not face.text and face.value in pool.poorly_pictured)
        cost += _FOREIGN_FORM * (face.form not in pool.scope.forms)
        look = Appearance(face.form, verdicts[0], is_key_pair)
        return Candidate(cost, pair, numbers, verdicts, look, uses_up)

    for book in pool.books.values():
        for face in book.faces[1:]:
            yield candidate(face, book.faces[0], 0.0)
    for (low, high), cost in _number_pairs(pool, rng).items():
        smaller = pool.books[low].faces
        greater = pool.books[high].faces
        for face in smaller[1:] if pool.sets_facts else smaller:
            yield candidate(face, greater[0], cost)
        for face in greater[1:]:
            yield candidate(face, smaller[0], cost)


def _number_pairs(pool: NumberPool, rng: Random) -> dict[tuple[Fraction, Fraction], float]:
    """Returns all pairs of look-alikes and a sample of others, each with its cost."""
    numbers = list(pool.books)
    pairs = {}
    for _ in range(_UNRELATED_PAIRS):
        low, high = sorted(rng.sample(numbers, 2))
        pairs[low, high] = _NOT_ALIKE
    for family in pool.families:
        for low, high in combinations(sorted(family), 2):
            # Far apart, the greater can be seen without reading either.
            pairs[low, high] = float((high - low) / high)
    return pairs


def _ranks(faces: Sequence[Face], misconceptions: Sequence[Misconception]) -> list[tuple[int, ...]]:
    """Returns each face's position in the right order, and in each misconception's order."""
    orders = [_positions([(face.value,) for face in faces])]
    for misconception in misconceptions:
        orders.append(_positions([misconception.rank(face) for face in faces]))
    return list(zip(*orders, strict=True))


def _positions(keys: Sequence[tuple[Fraction | int, ...]]) -> list[int]:
    position = {key: index for index, key in enumerate(sorted(set(keys)))}
    return [position[key] for key in keys]
