"""One game told line by line, from the engine's events."""

from collections.abc import Callable, Iterable, Sized
from decimal import Decimal
from itertools import groupby
from random import Random
from typing import Any

from generator.model.deck import Deck, TugDeck
from generator.model.games import DieFace
from generator.model.values import plain
from generator.rules import high_low, raise_lower, tug_of_war
from generator.rules.engine import Ending, Game, GameEnded, RoundBegan, Threw
from generator.simulation.players import PlayerName
from generator.simulation.run import play_game
from generator.simulation.setups import choose, setup_for

_PLACES = ("ones", "tens", "hundreds")
_FACES = {DieFace.SKIP: "a skip", DieFace.SPECIAL: "the special face"}
_ENDINGS = {
    Ending.PLAYED_OUT: "",
    Ending.ROUND_LIMIT: "That was the last round. ",
    Ending.STALEMATE: "No card can change the number any more. ",
}


def narrate(
    deck: Deck,
    *,
    players: int,
    seed: int,
    game: str | None = None,
    level: str | None = None,
    player: str = "sensible",
) -> list[str]:
    """The first game that `simulate` plays with the same arguments."""
    setup = setup_for(deck, players, game, level)
    name = choose(player, tuple(PlayerName), "player")
    played = play_game(setup, name, Random(seed), record=True)
    values = sorted(book.value for book in deck.books) if isinstance(deck, TugDeck) else []

    def show(card: Any) -> str:
        if card.value is None:
            return "a wild card"
        return f"{Decimal(plain(values[card.value])):,f}" if values else str(card.value)

    lines = _opening(setup.deal(Random(seed)), show)
    for seat, events in groupby(played.events, _laying_face_down):
        if seat is not None:
            lines.append(f"  {_who(seat)} lays {_count(tuple(events))} face down.")
            continue
        for event in events:
            indent = "" if isinstance(event, RoundBegan | GameEnded) else "  "
            lines.append(indent + _tell(event, show))
    if not played.over:
        lines.append(f"The game was abandoned after {played.rounds:,} rounds.")
    return lines


def _opening(game: Game, show: Callable[[Any], str]) -> list[str]:
    if isinstance(game, high_low.HighLow):
        hands = enumerate(game.hands)
        return [f"{_who(seat)} starts with {_listed(map(show, hand))}." for seat, hand in hands]
    if isinstance(game, raise_lower.RaiseLower):
        middle = "".join(map(show, game.middle))
        return [f"Each player has {_count(game.stacks[0])}. The middle number is {middle}."]
    assert isinstance(game, tug_of_war.TugOfWar)
    return [f"Each player has {_count(game.piles[0])}."]


def _laying_face_down(event: object) -> int | None:
    return event.player if isinstance(event, tug_of_war.LaidDown) else None


def _tell(event: object, show: Callable[[Any], str]) -> str:
    match event:
        case RoundBegan(number):
            return f"Round {number}"
        case Threw(player, face):
            return f"{_who(player)} throws {_FACES.get(face, face)}."
        case GameEnded(winners, ending):
            return _ENDINGS[ending] + _result(winners)
        case tug_of_war.TurnedUp(player, card):
            return f"{_who(player)} turns up {show(card)}."
        case tug_of_war.Shuffled(player):
            return f"{_who(player)} shuffles the cards they have won."
        case tug_of_war.TugBegan(players):
            return f"{_who(*players)} tug."
        case tug_of_war.LeftTug(player):
            return f"{_who(player)} has no card and leaves the tug."
        case tug_of_war.Took(player, cards) | high_low.Took(player, cards):
            return f"{_who(player)} takes {_count(cards)}."
        case tug_of_war.CardsStayed(cards):
            return f"Nobody is left in the tug, so {_count(cards)} stay on the table."
        case tug_of_war.WentOut(player):
            return f"{_who(player)} is out."
        case high_low.Announced(player, aim):
            return f"{_who(player)} chooses {'highest' if aim is DieFace.HIGH else 'lowest'}."
        case high_low.Laid(player, cards, _):
            return f"{_who(player)} lays {''.join(map(show, cards))}."
        case high_low.DroppedOut(players):
            return f"{_who(*players)} drop out with matching numbers."
        case high_low.NobodyWon(cards):
            return (
                f"Nobody wins again: {_count(cards)} leave the game." if cards else "Nobody wins."
            )
        case high_low.Drew(player, cards):
            return f"{_who(player)} draws {_listed(map(show, cards))}."
        case high_low.AddedUp(player, cards, total):
            added = " + ".join(map(show, cards)) or "no cards"
            return f"{_who(player)} adds {added} for the tie-break: {total}."
        case raise_lower.Covered(player, card, place, before, after):
            return f"{_who(player)} lays {show(card)} on the {_PLACES[place]}: {before} to {after}."
        case raise_lower.KeptCard(player, card):
            return f"{_who(player)} cannot play {show(card)} and puts it under their stack."
        case raise_lower.Gave(player, _, receiver):
            return f"{_who(player)} gives a card to {_who(receiver)}."
    raise TypeError(f"No words for {event!r}")


def _result(winners: tuple[int, ...]) -> str:
    if not winners:
        return "The game is a draw."
    return f"{_who(*winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _who(*players: int) -> str:
    return ("Player " if len(players) == 1 else "Players ") + _listed(str(p + 1) for p in players)


def _listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def _count(cards: Sized) -> str:
    return "1 card" if len(cards) == 1 else f"{len(cards)} cards"
