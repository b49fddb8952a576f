"""Stacked games, and ways to look at them."""

from generator.rules.engine import PlainCard


def cards(text):
    """One card for each character: a digit, or W for a wild card."""
    return [PlainCard(None if mark == "W" else int(mark)) for mark in text]


def spelled(pile):
    return "".join("W" if card.value is None else str(card.value) for card in pile)


def events_of(game, kind):
    return [event for event in game.events if isinstance(event, kind)]
