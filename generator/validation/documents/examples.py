"""What the readers of the two rule booklets have in common."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from generator.model.deck import Card, Deck
from generator.rules.playable import player_counts
from generator.validation.documents.pictures import face_down, is_framed, read_pictured_card
from generator.validation.documents.prose import Item, Prose


class Chapter(NamedTuple):
    """Only a `listed` chapter is in the cover's contents."""

    key: str
    read: Callable[[Prose], object]
    listed: bool = True


class Shown(NamedTuple):
    """A group of pictured cards. `item` is the last one's place on the page."""

    cards: list[Card]
    face_down: int
    item: Item


def player(prose: Prose, seat: int) -> str:
    return prose.deck.language.texts.say(f"rules.player.{seat}")


def player_count(deck: Deck) -> int:
    """In an example that needs no more than two."""
    return 2 if deck.theme.large_print else min(3, player_counts(deck)[-1])


def read_cards(prose: Prose, count: int | None = None) -> Shown:
    """The cards that come next, of which there must be `count`, or else at least one."""
    hidden, cards = face_down(prose), [read_pictured_card(prose)]
    while prose.ahead and prose.ahead.picture is not None:
        cards.append(read_pictured_card(prose))
    if count not in (None, len(cards)):
        raise prose.stop("example", f"{len(cards)} cards side by side", count)
    return Shown(cards, hidden, prose.last)


def check_in_deck(prose: Prose, cards: Iterable[Card]) -> None:
    for card in Counter(cards) - Counter(prose.deck.cards):
        prose.report("example", "a card used more often than the deck has it", "another", card.code)


def check_winner(prose: Prose, groups: list[Shown], winner: int | None) -> None:
    for seat, group in enumerate(groups):
        if is_framed(group.item) != (seat == winner):
            read = f"{'no' if seat == winner else 'a'} frame for {player(prose, seat)}"
            prose.faults.append(group.item.page.fault("example", read, "the winner alone framed"))


def expect_goal(prose: Prose, game: str) -> None:
    rounds = prose.deck.rules.max_rounds
    prose.expect(f"{game}.goal-limit" if rounds else f"{game}.goal", "variant", rounds=rounds)
