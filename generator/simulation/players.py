"""Simulated players, and the loop that lets them play a round."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any

from generator.model.games import DieFace
from generator.rules.engine import Action, Actor, Game
from generator.rules.high_low import Announce, HighLow, Lay, best_digits
from generator.rules.raise_lower import Cover, RaiseLower
from generator.rules.tug_of_war import TugOfWar

Player = Callable[[Game, Random], Action]


class PlayerName(StrEnum):
    SENSIBLE = "sensible"
    RANDOM = "random"


def at_random(game: Game, rng: Random) -> Action:
    legal = game.legal_actions()
    return legal[int(rng.random() * len(legal))]


def sensibly(game: Game, rng: Random) -> Action:
    """A child who has understood the game, but neither counts cards nor plans ahead."""
    if isinstance(game, HighLow):
        return _in_high_low(game)
    if isinstance(game, RaiseLower):
        return _in_raise_lower(game)
    return at_random(game, rng)


PLAYERS: dict[PlayerName, Player] = {PlayerName.SENSIBLE: sensibly, PlayerName.RANDOM: at_random}


def play_round(game: Game, player: Player, rng: Random) -> None:
    if isinstance(game, TugOfWar):
        game.play_round()
        return
    rounds, chance = game.rounds, Actor.CHANCE
    while game.rounds == rounds and (legal := game.legal_actions()):
        if len(legal) == 1:
            game.apply(legal[0])
        elif game.actor is chance:
            game.apply(legal[int(rng.random() * len(legal))])
        else:
            game.apply(player(game, rng))


def _in_high_low(game: HighLow[Any]) -> Action:
    """Lays the best number: a long one to lead with a strong card, else a short one."""
    seat, legal = game.actor, game.legal_actions()
    assert isinstance(seat, int)
    hand, shortest, longest = tuple(game.digits_held(seat)), legal[0], legal[-1]
    if not (isinstance(shortest, Lay) and isinstance(longest, Lay)):
        return Announce(DieFace.HIGH if max(hand) >= 9 - min(hand) else DieFace.LOW)
    strong = max(hand) >= 7 if game.aim is DieFace.HIGH else min(hand) <= 2
    wanted = _best_positions(hand, game.aim, len((longest if strong else shortest).positions))
    return next(lay for lay in legal if isinstance(lay, Lay) and lay.positions == wanted)


@cache
def _best_positions(hand: tuple[int, ...], aim: DieFace, length: int) -> tuple[int, ...]:
    unused: list[int | None] = list(hand)
    positions = []
    for digit in best_digits(hand, aim, length):
        positions.append(unused.index(digit))
        unused[positions[-1]] = None
    return tuple(positions)


def _in_raise_lower(game: RaiseLower[Any]) -> Action:
    """Covers the digit that the next player could most easily have covered."""
    digits = game.digits
    easiest = min(digits) if game.aim is DieFace.HIGH else max(digits)
    legal = game.legal_actions()
    for action in legal:
        if isinstance(action, Cover) and digits[-1 - action.place] == easiest:
            return action
    return legal[0]
