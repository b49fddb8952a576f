"""The mistakes that children make with place value, in a form that can be run over a deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from operator import attrgetter

from generator.forms.text import EXPANDED, REGROUPED, SCRAMBLED
from generator.model.deck import Book
from generator.model.faces import Face, Pair
from generator.model.language import Language
from generator.teaching.misconceptions import Misconception, Rank
from generator.teaching.scope import Scope, scope_of
from generator.topics.place_value import faulty_rules as faulty
from generator.topics.place_value.faulty_rules import PrintedNumber, printed_face


@dataclass(frozen=True)
class DigitMisconception(Misconception):
    """A faulty rule about printed digits. `applies` says whether a scope leaves room for it."""

    rule: Callable[[PrintedNumber], Rank] = field(repr=False)
    applies: Callable[[Scope], bool] = field(repr=False)

    def rank(self, face: Face) -> Rank:
        return self.rule(printed_face(face))


def _mixes_lengths(scope: Scope) -> bool:
    """Says whether some numbers have more whole digits than others."""
    return len(str(int(scope.lowest))) != len(str(int(scope.highest)))


MISCONCEPTIONS = (
    DigitMisconception(
        "first-digit",
        "The first digit decides",
        faulty.first_digit_decides,
        _mixes_lengths,
    ),
    DigitMisconception(
        "bigger-digits",
        "Bigger digits win",
        faulty.bigger_digits_win,
        lambda scope: scope.highest >= 10 or scope.decimals > 0,
    ),
    DigitMisconception(
        "dropped-zero",
        "A zero is dropped or moved",
        faulty.zeros_dropped,
        lambda scope: scope.highest > 100 or scope.decimals >= 2,
    ),
    DigitMisconception(
        "reversed-digits",
        "Digits are reversed",
        faulty.digits_reversed,
        lambda scope: scope.highest >= 12,
    ),
    DigitMisconception(
        "teen-ty",
        "Teens are heard as tens",
        faulty.teen_heard_as_ty,
        lambda scope: scope.highest >= 20,
    ),
    DigitMisconception(
        "sixty-seventy",
        "Setenta is heard as sesenta",
        faulty.seventy_heard_as_sixty,
        lambda scope: scope.highest >= 70,
    ),
    DigitMisconception(
        "compound-tens",
        "Soixante-dix is taken for sixty",
        faulty.tens_by_first_word,
        lambda scope: scope.highest >= 70,
    ),
    DigitMisconception(
        "joined-parts",
        "Parts are joined, not added",
        faulty.parts_joined,
        lambda scope: EXPANDED in scope.forms and scope.highest > 10,
    ),
    DigitMisconception(
        "printed-order",
        "Units are read in printed order",
        faulty.units_in_printed_order,
        lambda scope: SCRAMBLED in scope.forms and (scope.highest > 10 or scope.decimals > 0),
    ),
    DigitMisconception(
        "no-regrouping",
        "No regrouping",
        faulty.no_regrouping,
        lambda scope: REGROUPED in scope.forms,
    ),
    DigitMisconception(
        "longer-larger",
        "The longer decimal is larger",
        faulty.longer_is_larger,
        lambda scope: scope.decimals >= 2,
    ),
    DigitMisconception(
        "shorter-larger",
        "The shorter decimal is larger",
        faulty.shorter_is_larger,
        lambda scope: scope.decimals >= 2,
    ),
    DigitMisconception(
        "money",
        "Only two decimals count, as with money",
        faulty.money_decimals,
        lambda scope: scope.decimals >= 3,
    ),
)
BY_ID = {misconception.id: misconception for misconception in MISCONCEPTIONS}
# These come from the sound of one language's number words. Its `language.yaml` names its own.
MISHEARINGS = ("teen-ty", "sixty-seventy", "compound-tens")


def stops_at_ten(scope: Scope) -> bool:
    """Says whether 10 is the scope's only number with more than one digit."""
    return scope.highest == 10 and not scope.decimals


def applicable(scope: Scope, language: Language | None = None) -> list[DigitMisconception]:
    """Returns those to look for. Up to 10, bigger digits win just where the first digit decides."""
    found = with_room_in(scope, language)
    if stops_at_ten(scope):
        found.remove(BY_ID["bigger-digits"])
    return found


def with_room_in(scope: Scope, language: Language | None = None) -> list[DigitMisconception]:
    """Returns those for which the scope leaves room. Without a language, English is assumed."""
    heard = language.mishearings if language else ("teen-ty",)
    return [
        misconception
        for misconception in MISCONCEPTIONS
        if misconception.applies(scope)
        and (misconception.id in heard or misconception.id not in MISHEARINGS)
    ]


def exposures(books: Sequence[Book], language: Language | None = None) -> dict[str, list[Pair]]:
    """Returns, by misconception, a pair of faces for every two books that it misjudges.

    The smaller value comes first in a pair. The closest look-alikes come first in a list.
    """
    if not books:
        return {}
    ordered = sorted(books, key=attrgetter("value"))
    printed = [printed_face(book.faces[0]) for book in ordered]
    pairs = sorted(
        combinations(range(len(ordered)), 2),
        key=lambda pair: _unlikeness(printed[pair[0]], printed[pair[1]]),
    )
    return {
        misconception.id: misconception.misjudged(ordered, pairs)
        for misconception in applicable(scope_of(books), language)
    }


def _unlikeness(smaller: PrintedNumber, larger: PrintedNumber) -> tuple[int, float]:
    """Returns how many digits the two do not share, then how far apart they are."""
    digits = set(smaller.whole + smaller.fraction) ^ set(larger.whole + larger.fraction)
    return len(digits - {"0"}), -smaller.thousandths / (larger.thousandths or 1)
