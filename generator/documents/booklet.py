"""What the two rule booklets have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from generator.documents.blocks import Block, Hue, Scene
from generator.documents.markdown import Writer
from generator.model.deck import Deck
from generator.rules.playable import player_counts

SceneName = Literal["tug", "mascot", "digits"]


@dataclass(frozen=True)
class Chapter:
    """Written to fill one page. Only a `listed` chapter is in the cover's contents."""

    title: str
    hue: Hue
    blocks: tuple[Block, ...]
    listed: bool = True


@dataclass(frozen=True)
class Booklet:
    name: str
    tagline: str
    players: str
    scene: SceneName
    chapters: tuple[Chapter, ...]


def example_players(deck: Deck) -> int:
    """A page of large print has room for two."""
    return 2 if deck.theme.large_print else min(3, player_counts(deck)[-1])


class RulesWriter(Writer):
    def player(self, seat: int) -> str:
        return self.say(f"player.{seat}")

    def chapter(
        self, key: str, hue: Hue, blocks: Iterable[Block], filler: SceneName, listed: bool = True
    ) -> Chapter:
        """`filler` is drawn if the page has room to spare."""
        filled = (*blocks, Scene(filler, grow=210))
        return Chapter(self.say(f"chapter.{key}"), hue, filled, listed)

    def goal(self, game: str, max_rounds: int | None) -> tuple[Block, ...]:
        if max_rounds is None:
            return self.blocks(f"{game}.goal")
        return self.blocks(f"{game}.goal-limit", rounds=max_rounds)

    def booklet(self, deck: Deck, scene: SceneName, chapters: Iterable[Chapter]) -> Booklet:
        counts = player_counts(deck)
        players = "players" if len(counts) > 1 else "two-players"
        return Booklet(
            self.say("name"),
            self.say(f"tagline.{deck.game}"),
            self.say(players, fewest=counts[0], most=counts[-1]),
            scene,
            tuple(chapters),
        )
