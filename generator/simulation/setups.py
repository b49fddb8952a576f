"""A game as the simulator sees it: the deck's shape, without its numbers or its looks."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from generator.model.deck import Deck, DigitDeck, TugDeck
from generator.model.games import (
    PLAYER_COUNTS,
    DieFace,
    DigitRules,
    GameName,
    Level,
    Pace,
    TugRules,
)
from generator.model.problems import Refusal
from generator.rules.engine import Game, PlainCard
from generator.rules.high_low import HighLow
from generator.rules.playable import check_die, check_players, games_of
from generator.rules.raise_lower import RaiseLower
from generator.rules.tug_of_war import TugOfWar

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)


@dataclass(frozen=True)
class Setup:
    """`copies` counts the cards of each value, from the lowest value up."""

    game: GameName
    players: int
    copies: tuple[int, ...]
    rules: TugRules | DigitRules
    pace: Pace
    wild: int = 0
    level: Level | None = None
    die: tuple[DieFace, ...] = ()

    @cached_property
    def cards(self) -> list[PlainCard[Any]]:
        ranks = [rank for rank, count in enumerate(self.copies) for _ in range(count)]
        return [PlainCard(value) for value in [*ranks, *[None] * self.wild]]

    def deal(self, rng: Random, *, record: bool = False) -> Game:
        if isinstance(self.rules, TugRules):
            return TugOfWar.deal(self.cards, self.players, rng, self.rules, record=record)
        assert self.level is not None
        deal = HighLow.deal if self.game is GameName.HIGH_LOW else RaiseLower.deal
        return deal(self.cards, self.players, rng, self.level, self.rules, self.die, record=record)

    def seconds(self, game: Game) -> float:
        """The time played so far, as if no two things ever happened at once."""
        pace = self.pace
        return (
            game.handled * pace.turn
            + game.reads * pace.read
            + game.decisions * pace.decide
            + game.throws * pace.throw
            + game.shuffles * pace.shuffle
        )


def usual_players(deck: Deck) -> int:
    return deck.lesson.players if deck.lesson else PLAYER_COUNTS[0]


def setup_for(deck: Deck, players: int, game: str | None = None, level: str | None = None) -> Setup:
    """By default, the deck's first game at its highest level. Refuses what cannot be played."""
    games = games_of(deck)
    name = games[0] if game is None else choose(game, games, "game")
    if isinstance(deck, TugDeck):
        if level is not None:
            raise Refusal("Tug-of-War has no levels.", "Leave the level out.", "level")
        check_players(deck, players)
        sizes = tuple(len(book.faces) for book in sorted(deck.books, key=lambda book: book.value))
        return Setup(name, players, sizes, deck.rules, deck.pace, wild=deck.wild)
    levels = tuple(at for at, _ in deck.levels)
    chosen = levels[-1] if level is None else choose(level, levels, "level")
    check_players(deck, players, name, chosen)
    check_die(deck)
    digits = [card.digit for card in deck.cards_at(chosen)]
    copies = tuple(map(digits.count, range(10)))
    die = tuple(sorted(deck.die))
    return Setup(name, players, copies, deck.rules, deck.pace, level=chosen, die=die)


def all_setups(deck: Deck, players: int) -> list[Setup]:
    """Each of the deck's games at each of its levels."""
    check_players(deck, players)
    levels = [at for at, _ in deck.levels] if isinstance(deck, DigitDeck) else [None]
    return [setup_for(deck, players, game, level) for game in games_of(deck) for level in levels]


def choose(typed: str, choices: tuple[ChoiceT, ...], key: str) -> ChoiceT:
    wanted = "-".join(typed.lower().replace("_", " ").split())
    for choice in choices:
        if choice == wanted:
            return choice
    raise Refusal(
        f'There is no {key} called "{typed}" for this deck.', f"Choose {' or '.join(choices)}.", key
    )
