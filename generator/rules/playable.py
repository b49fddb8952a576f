"""Whether a deck can be dealt, and whether its games end."""

from generator.model.deck import Deck, DigitDeck, TugDeck
from generator.model.games import HAND_SIZE, PLAYER_COUNTS, DieFace, GameName, Level
from generator.model.problems import Refusal


def games_of(deck: Deck) -> tuple[GameName, ...]:
    if isinstance(deck, TugDeck):
        return (GameName.TUG_OF_WAR,)
    return (GameName.HIGH_LOW, GameName.RAISE_LOWER)


def cards_needed(game: GameName, players: int, level: Level | None = None) -> int:
    """The fewest cards that give every player a proper start."""
    if game is GameName.HIGH_LOW:
        return HAND_SIZE * players
    return players + (level.digits if level else 0)


def can_deal(card_count: int, game: GameName, players: int, level: Level | None = None) -> bool:
    return players in PLAYER_COUNTS and card_count >= cards_needed(game, players, level)


def player_counts(
    deck: Deck, game: GameName | None = None, level: Level | None = None
) -> tuple[int, ...]:
    """How many can play. A game or level that is not given means every one of the deck's."""
    games = (game,) if game else games_of(deck)
    sizes = [(at, size) for at, size in _sizes(deck) if level in (None, at)]
    return tuple(
        players
        for players in PLAYER_COUNTS
        if sizes and all(can_deal(size, one, players, at) for one in games for at, size in sizes)
    )


def check_playable(deck: Deck) -> None:
    """Refuses a deck that its players cannot be dealt, or whose games might never end."""
    check_players(deck, deck.lesson.players if deck.lesson else PLAYER_COUNTS[0])
    if isinstance(deck, DigitDeck):
        check_die(deck)


def check_players(
    deck: Deck, players: int, game: GameName | None = None, level: Level | None = None
) -> None:
    if players not in PLAYER_COUNTS:
        raise Refusal(
            f"The game cannot be played by {players} {'player' if players == 1 else 'players'}.",
            f"Choose from {PLAYER_COUNTS[0]} to {PLAYER_COUNTS[-1]} players.",
            "players",
        )
    for at, size in _sizes(deck):
        needed = max(
            cards_needed(one, players, at) for one in ((game,) if game else games_of(deck))
        )
        if level in (None, at) and size < needed:
            fewer = player_counts(deck, game, level)
            raise Refusal(
                f"{players} players need at least {needed} cards, "
                f"but the {f'{at} level' if at else 'deck'} has {size}.",
                (f"Give that level {needed} cards or more" if at else "Add more numbers")
                + (f", or play with at most {fewer[-1]} players." if fewer else "."),
                f"levels.{at}" if at else "numbers",
            )


def check_die(deck: DigitDeck) -> None:
    missing = [face for face in (DieFace.HIGH, DieFace.LOW) if face not in deck.die]
    if len(missing) == 2:
        raise Refusal(
            "The die has no high face and no low face, so nobody could ever raise or lower "
            "the number.",
            "Give the die at least one high face and one low face.",
            "die",
        )
    if missing and deck.rules.max_rounds is None:
        raise Refusal(
            f"The die has no {missing[0]} face, so in Raise or Lower the number soon gets stuck "
            "and the players cannot play their cards.",
            f"Change one face to {missing[0]}, or set a round limit with max_rounds.",
            "die",
        )


def _sizes(deck: Deck) -> list[tuple[Level | None, int]]:
    if isinstance(deck, TugDeck):
        return [(None, sum(len(book.faces) for book in deck.books) + deck.wild)]
    return list(deck.levels)
