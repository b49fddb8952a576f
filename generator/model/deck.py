"""Decks and their cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import ClassVar, Literal

from generator.model.codes import shuffled_codes
from generator.model.faces import Face, Form
from generator.model.games import STANDARD_DIE, DieFace, DigitRules, Lesson, Level, Pace, TugRules
from generator.model.language import Language
from generator.model.printing import PrintSettings
from generator.model.problems import InputError, Location, Refusal
from generator.model.theme import Theme
from generator.model.values import plain


@dataclass(frozen=True)
class Book:
    """The cards that share one value."""

    value: Decimal
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class NumberCard:
    code: str
    face: Face

    @property
    def value(self) -> Decimal:
        return self.face.value


@dataclass(frozen=True)
class WildCard:
    code: str
    value: ClassVar[None] = None


@dataclass(frozen=True)
class DigitCard:
    """`level` is the first level that the card belongs to."""

    digit: int
    level: Level

    @property
    def value(self) -> Decimal:
        return Decimal(self.digit)

    @property
    def code(self) -> str:
        """Not printed: the digit and the level mark already say it."""
        return f"{self.digit}-{self.level}"


TugCard = NumberCard | WildCard
Card = NumberCard | WildCard | DigitCard


@dataclass(frozen=True, kw_only=True)
class DeckBase:
    """`name` is the file's stem and is never printed. Grade 0 is kindergarten."""

    name: str = field(compare=False)
    title: str
    language: Language
    theme: Theme
    printing: PrintSettings = field(default_factory=PrintSettings)
    grade: int | None = None
    standards: tuple[str, ...] = ()
    pace: Pace = field(default_factory=Pace)
    lesson: Lesson | None = None
    locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def locate(self, key: str) -> Location:
        """Where a dotted key was typed, or else its nearest parent, or else the deck file."""
        known = key
        while known and known not in self.locations:
            known = known.rpartition(".")[0]
        found = self.locations.get(known, Location(self.name))
        return Location(found.file, found.line, key)

    def error(self, refusal: Refusal) -> InputError:
        return InputError([refusal.at(self.locate(refusal.key))])


@dataclass(frozen=True, kw_only=True)
class TugDeck(DeckBase):
    game: ClassVar[str] = "tug-of-war"
    books: tuple[Book, ...]
    wild: int = 4
    rules: TugRules = field(default_factory=TugRules)
    level: Literal["support", "core", "stretch"] = "core"

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        """Every form in the deck, in order of first use."""
        return tuple(dict.fromkeys(face.form for book in self.books for face in book.faces))

    @cached_property
    def cards(self) -> tuple[TugCard, ...]:
        """Book by book, then the wild cards."""
        faces = [face for book in self.books for face in book.faces]
        names = [f"{plain(face.value)} {face.form}" for face in faces] + ["wild"] * self.wild
        codes = shuffled_codes(names)
        return (*map(NumberCard, codes, faces), *map(WildCard, codes[len(faces) :]))


@dataclass(frozen=True, kw_only=True)
class DigitDeck(DeckBase):
    """`levels` gives each level's count of cards, which includes those of the levels below it."""

    game: ClassVar[str] = "ones-tens-hundreds"
    levels: tuple[tuple[Level, int], ...] = (
        (Level.ONES, 30),
        (Level.TENS, 60),
        (Level.HUNDREDS, 100),
    )
    die: tuple[DieFace, ...] = STANDARD_DIE
    beside: Literal["nothing", "ten-frame", "word"] = "nothing"
    rules: DigitRules = field(default_factory=DigitRules)

    @cached_property
    def cards(self) -> tuple[DigitCard, ...]:
        """Level by level, running through the digits so that each level is as even as it can be."""
        cards: list[DigitCard] = []
        for level, count in self.levels:
            cards += [DigitCard(index % 10, level) for index in range(len(cards), count)]
        return tuple(cards)

    def cards_at(self, level: Level) -> tuple[DigitCard, ...]:
        return self.cards[: dict(self.levels)[level]]


Deck = TugDeck | DigitDeck
