"""What loading is told about the kinds of deck."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from generator.loading.card_record import CardRecord
from generator.loading.choices import Choices
from generator.loading.report import Report
from generator.loading.shapes import Key, Shape
from generator.loading.text_files import TextChanges
from generator.model.deck import Deck
from generator.model.language import Language
from generator.teaching.topic import Topic


class DeckFile(Protocol):
    """How a kind of deck is read from a file and written to one."""

    LAST_GRADE: int  # whose standards the deck meets

    def fields(
        self, choices: Choices, twin: Choices | None, language: Language, report: Report
    ) -> dict[str, Any]:
        """Returns the deck's own fields. What is wrong with them goes into the report.

        `twin` is the built-in deck that lists the numbers which the choices ask for, if one does.
        """

    def listed_fields(
        self,
        choices: Choices,
        listed: CardRecord,
        language: Language,
        second_language: Language | None,
        report: Report,
    ) -> dict[str, Any]:
        """Returns the same, for a file that lists its cards."""

    def as_listed(self, deck: Any, listed: CardRecord) -> Deck:
        """Returns the deck with the codes and colours that its file lists."""

    def deciding_settings(self, choices: Choices) -> dict[str, object]:
        """Returns the settings that decide its cards. Saved files hold a digest of them."""

    def record(self, deck: Any, choices: Choices) -> dict[str, object]:
        """Returns the keys that list its cards, for a file with these choices."""

    def usual_title(self, choices: Choices, language: Language) -> str:
        """Returns the title of a deck whose file gives none."""

    def saved_values(self, deck: Any, topic: Topic) -> dict[str, object]:
        """Returns the values of its own keys, for a kit's `deck.yaml`."""

    def starter(self, choices: Choices, twin: Choices | None, code: str) -> str:
        """Returns its lines in the file that `tenfold new` writes, in this language."""


@dataclass(frozen=True)
class DeckKind:
    """A kind of deck: its class, the keys that only it has, and its share of a deck file."""

    deck_class: type[Deck]
    other_names: tuple[str, ...]  # that `game` accepts for it
    keys: Mapping[str, Key]
    rule_keys: Mapping[str, Key]  # under `rules`
    file: DeckFile


@dataclass(frozen=True)
class DeckSchema:
    """All that a deck file may say. `kinds` are keyed by what its `game` calls each."""

    kinds: Mapping[str, DeckKind]
    keys: Shape
    topics: Mapping[str, Topic]
    text_changes: TextChanges  # for the folder that `texts` names
