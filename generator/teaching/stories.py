"""Story problems, each in a setting that suits the size of its numbers."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from generator.model.values import LARGEST

COMPARING = ("greater", "less")  # who has more, or less?
_STEPPING = ("more", "fewer")  # the second child has so many more, or fewer: how many is that?
_TIMES = "times"  # so many bags, with so many in each
_SHARED = "shared"  # so many things, shared among so many bags


class Story(NamedTuple):
    """A story problem about two numbers. Its text is `student.story.<setting>.<kind>`."""

    setting: str
    kind: str
    first: Fraction
    second: Fraction


class _Setting(NamedTuple):
    """What a story is about, and the amounts of it that a child would believe."""

    name: str
    lowest: Fraction | int
    highest: Fraction | int
    is_counted: bool = True  # or else it is measured, and is for numbers that are not whole
    kinds: tuple[str, ...] = (*COMPARING, *_STEPPING)


# No count is below two, so that every noun is plural.
_SETTINGS = (
    _Setting("shells", 2, 40),
    _Setting("stickers", 10, 999),
    _Setting("steps", 1_000, 25_000),
    _Setting("town", 5_000, 9_999_999),
    _Setting("points", 100, LARGEST),
    _Setting("ribbon", Fraction(1, 100), 10, is_counted=False),
    _Setting("trip", 1, 2_000, is_counted=False),
    _Setting("bags", 2, 25, kinds=(_TIMES, _SHARED)),
)


def stories_about(kind: str, first: Fraction, second: Fraction) -> list[Story]:
    """Returns the story of this kind in each setting that suits its numbers, if any does."""
    amounts = [first, second]
    if kind in _STEPPING:
        amounts = [first, first + second if kind == "more" else first - second]
    if kind == _SHARED and second:
        amounts = [second, first / second]
    if not second or (kind not in (_TIMES, _SHARED) and amounts[0] == amounts[1]):
        return []
    are_whole = first.denominator == second.denominator == 1
    return [
        Story(setting.name, kind, first, second)
        for setting in _SETTINGS
        if kind in setting.kinds and setting.is_counted == are_whole
        if all(setting.lowest <= amount <= setting.highest for amount in amounts)
    ]


def comparing_stories(pairs: Iterable[tuple[Fraction, Fraction]]) -> list[Story]:
    """Returns stories that compare the values of each pair, either way round."""
    stories = []
    for low, high in pairs:
        for kind in COMPARING:
            stories += stories_about(kind, low, high) + stories_about(kind, high, low)
    return stories
