"""What a deck file says about a digit deck: read, saved, and as a starter."""

from collections import Counter
from collections.abc import Collection
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import Any

from generator.loading.card_record import RESTORE, CardRecord, own_choice, record_values
from generator.loading.choices import Choices
from generator.loading.curriculum import title_with_year
from generator.loading.report import Report
from generator.loading.yaml_writing import Quoted
from generator.model.digit_deck import DigitDeck
from generator.model.games import STANDARD_DIE, DigitRules, Level
from generator.model.language import Language
from generator.model.messages import joined, option, tr
from generator.teaching.topic import Topic

LAST_GRADE = 2  # the games stop at hundreds
_TITLES = {Level.ONES: "ones", Level.TENS: "ones-tens"}  # by the highest level

_STARTER = """
# Cards in play at each level, counting those of the levels below. Remove a line to drop a level.
levels:
{levels}
die: [high, high, low, low, skip, special]
beside: nothing  # or ten-frame or word, shown beside each digit
rules:
  length: choose  # or fixed: every number has as many cards as the level allows
"""


def deciding_settings(choices: Choices) -> dict[str, object]:
    """Returns the settings that decide which cards the deck has."""
    levels = own_choice(choices, "levels")
    return {"levels": levels} if levels else {"grade": choices.get("grade")}


def record(deck: DigitDeck, choices: Choices) -> dict[str, object]:
    """Returns the keys that list the deck's cards, for a file with these choices."""
    cards = [
        {"code": card.code, **card.as_json(), "text": Quoted(card.digit), "copies": copies}
        for card, copies in Counter(deck.cards).items()
    ]
    return record_values(deck, cards, {}, choices, deciding_settings(choices))


def listed_fields(
    choices: Choices,
    listed: CardRecord,
    language: Language,
    second_language: Language | None,
    report: Report,
) -> dict[str, Any]:
    """Returns the deck's own fields, with the levels that its file lists."""
    for card in listed.cards:
        if card.text != str(card.value) or card.code != f"{card.value}-{card.level}":
            cause = tr("This card's code, value, text and level do not agree.")
            report.add(card.location, cause, RESTORE)
    own = fields(choices, None, language, report)
    if own_choice(choices, "levels"):
        return own
    cards_added = Counter[str | None]()
    for card in listed.cards:
        cards_added[card.level] += card.copies
    levels = [level for level in Level if cards_added[level]]
    counts = accumulate(cards_added[level] for level in levels)
    return own | {"levels": tuple(zip(levels, counts, strict=True))}


def as_listed(deck: DigitDeck, listed: CardRecord) -> DigitDeck:
    """Returns the deck as it is: a digit card's code and colour follow from its digit."""
    return deck


def fields(
    choices: Choices, twin: Choices | None, language: Language, report: Report
) -> dict[str, Any]:
    """Returns the fields that only a `DigitDeck` has, and adds any problems to `report`."""
    usual = dict(DigitDeck.levels)
    typed = chosen_levels(choices)
    counts = typed if isinstance(typed, dict) else usual
    levels = tuple((level, counts[level]) for level in Level if level in typed)
    if not levels:
        fix = tr("Name at least one of ones, tens and hundreds.")
        report.add(choices.locate("levels"), tr("The deck has no levels."), fix)
    for (lower, fewer), (level, count) in pairwise(levels):
        if count < fewer:
            cause = tr(
                "The {level} level has {count} cards, but it includes the {fewer} of the {lower} "
                "level.",
                option("levels", level),
                count,
                fewer,
                option("levels", lower),
            )
            fix = tr("Give it {fewer} or more.", fewer)
            report.add(choices.locate(f"levels.{level}"), cause, fix)
    die = tuple(choices.get("die", STANDARD_DIE))
    if len(die) != len(STANDARD_DIE):
        fix = tr("List six, such as [{faces}].", joined(STANDARD_DIE))
        cause = tr("A die has six faces, not {count}.", len(die))
        report.add(choices.locate("die"), cause, fix)
    return {
        "levels": levels,
        "die": die,
        "beside": choices.get("beside", DigitDeck.beside),
        "rules": DigitRules(**choices.section("rules")),
    }


def chosen_levels(choices: Choices) -> Collection[Level]:
    """Returns the levels as they were typed, or else those of the grade, with their counts."""
    follows_grade = "grade" in choices and own_choice(choices, "levels") is None
    if "levels" not in choices or follows_grade:
        return _usual_levels(choices)
    typed: Collection[Level] = choices.get("levels")
    return typed


def _usual_levels(choices: Choices) -> dict[Level, int]:
    """Returns the usual count of cards by level, up to the level of the deck's grade."""
    grade = choices.get("grade", LAST_GRADE)
    return {level: count for level, count in DigitDeck.levels if level.digits <= grade + 1}


def usual_title(choices: Choices, language: Language) -> str:
    """Returns the title of a deck whose file gives none. It names no level that the deck lacks."""
    highest = max(map(Level, chosen_levels(choices)), key=attrgetter("digits"), default=Level.ONES)
    return title_of(choices, language, _TITLES.get(highest, DigitDeck.game))


def title_of(choices: Choices, language: Language, key: str) -> str:
    """Returns the title under this key of deck.yaml, with the deck's year if it names one."""
    if choices.get("year"):
        return title_with_year(key, choices, language)
    return language.texts.say(f"deck.{key}")


def saved_values(deck: DigitDeck, topic: Topic) -> dict[str, object]:
    """Returns the keys of a saved deck file that only a digit deck has."""
    levels = {level.value: count for level, count in deck.levels}
    return {"levels": levels, "die": tuple(deck.die), "beside": deck.beside}


def starter(choices: Choices, twin: Choices | None, code: str) -> str:
    """Returns the lines on levels, die and rules for the file that `tenfold new` writes."""
    lines = (f"  {level}: {count}\n" for level, count in _usual_levels(choices).items())
    return _STARTER.format(levels="".join(lines))
