"""How well the numbers chosen so far bring out each misconception."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from generator.forms.text import EXPANDED
from generator.forms.text.write import Expanded, Regrouped, Scrambled
from generator.model.faces import STANDARD, Form
from generator.teaching.misconceptions import Rank
from generator.topics.place_value.choosing.pool import NumberRange
from generator.topics.place_value.faulty_rules import PrintedNumber, printed_number
from generator.topics.place_value.forms import FORMS
from generator.topics.place_value.misconceptions import with_room_in

# A candidate is judged against this many of the latest books, which keeps large decks quick.
RIVALS = 20
ENOUGH_PAIRS = 3
# The two commonest mistakes with decimals should each misjudge a tenth of all pairs.
COMMON_MISTAKES = ("longer-larger", "shorter-larger")
_TERMS_OF_MISREAD_FORMS = {spec.form: spec.terms for spec in (Expanded(), Scrambled(), Regrouped())}
MISREAD_FORMS = tuple(_TERMS_OF_MISREAD_FORMS)


class Coverage:
    """Counts the pairs of chosen numbers that each misconception gets wrong."""

    def __init__(self, pool: NumberRange, books: int) -> None:
        self.numbers: list[int] = []
        self._pool = pool
        misconceptions = with_room_in(pool.scope)
        tenth = max(ENOUGH_PAIRS, math.ceil(math.comb(books, 2) / 10))
        self._rules = [each.rule for each in misconceptions]
        self._wanted = [
            tenth if each.id in COMMON_MISTAKES else ENOUGH_PAIRS for each in misconceptions
        ]
        self._exposed: Counter[int] = Counter()
        self._spans: dict[int, list[tuple[Rank, Rank]]] = {}

    @property
    def shortfall(self) -> int:
        """How many more misjudged pairs the misconceptions need, all together."""
        return sum(max(0, wanted - self._exposed[rule]) for rule, wanted in enumerate(self._wanted))

    def add(self, number: int) -> None:
        self._exposed.update(self._exposures(number))
        self.numbers.append(number)

    def remove(self, number: int) -> None:
        """Takes a number out again. Only for a deck of up to `RIVALS` books."""
        self.numbers.remove(number)
        self._exposed.subtract(self._exposures(number))

    def score(self, number: int) -> float:
        """Returns what a number would add. A misconception's first few pairs count far more."""
        score = 0.0
        for rule, pairs in Counter(self._exposures(number)).items():
            wanted = self._wanted[rule]
            for count in range(self._exposed[rule], self._exposed[rule] + pairs):
                score += 4 if count < wanted else (wanted / count) ** 2
        return score

    def forms_of(self, value: Fraction) -> tuple[Form, ...]:
        """Returns the forms of a number's book. A sum of one term is not printed as a sum."""
        forms = self._pool.scope.forms
        return tuple(STANDARD if FORMS.pads_with_zero(value, form) else form for form in forms)

    def _exposures(self, number: int) -> Iterable[int]:
        """Yields a rule's index for each chosen number beside which it misjudges this one."""
        own = self._span(number)
        for rival in self.numbers[-RIVALS:]:
            spans = (own, self._span(rival)) if number < rival else (self._span(rival), own)
            for rule, (smaller, larger) in enumerate(zip(*spans, strict=True)):
                if smaller[1] >= larger[0]:
                    yield rule

    def _span(self, number: int) -> list[tuple[Rank, Rank]]:
        """Returns, for each rule, the lowest and the highest rank among the number's faces."""
        if number not in self._spans:
            value = self._pool.value(number)
            printed = _printed(value, self.forms_of(value))
            ranks = ([rule(seen) for seen in printed] for rule in self._rules)
            self._spans[number] = [(min(each), max(each)) for each in ranks]
        return self._spans[number]


def _printed(value: Fraction, forms: tuple[Form, ...]) -> list[PrintedNumber]:
    """Returns the faces that a faulty rule can tell apart. All others look like the numeral."""
    printed = []
    for form in {form if form in MISREAD_FORMS else STANDARD: None for form in forms}:
        terms = _TERMS_OF_MISREAD_FORMS[form](value) if form in MISREAD_FORMS else []
        if form == EXPANDED:
            parts = tuple(amount * 10**place for amount, place in terms if place >= 0)
        else:
            parts = tuple(term.amount for term in terms)
        printed.append(printed_number(value, form, parts))
    return printed
