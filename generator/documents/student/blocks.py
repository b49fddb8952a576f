"""A worksheet's own blocks. A task holds its answers, which are printed only if it is `solved`."""

from dataclasses import dataclass
from typing import Literal

from generator.documents.blocks import Block, Text
from generator.model.faces import Face
from generator.model.games import DieFace


@dataclass(frozen=True)
class NameLine(Block):
    name: str
    date: str


@dataclass(frozen=True)
class KeyTag(Block):
    """Stands where the child's page has its name line."""

    text: str


@dataclass(frozen=True)
class Masthead(Block):
    title: str
    directions: tuple[Text, ...]
    scene: Literal["tug", "mascot"]


@dataclass(frozen=True)
class Legend(Block):
    """Each sign with its meaning."""

    entries: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Sign(Block):
    """A sign alone in a table's cell. Fonts draw signs small, so it is set large."""

    text: str


@dataclass(frozen=True)
class WritingLines(Block):
    count: int


@dataclass(frozen=True)
class Comparisons(Block):
    """With `circling` the child circles the greater and writes no sign."""

    pairs: tuple[tuple[Face, Face], ...]
    circling: bool
    solved: bool
    compact: bool = False


@dataclass(frozen=True)
class Matching(Block):
    left: tuple[Face, ...]
    right: tuple[Face, ...]
    solved: bool


@dataclass(frozen=True)
class Ordering(Block):
    """`sign` stands between the answers, and may be empty."""

    number: int
    prompt: Text
    faces: tuple[Face, ...]
    answers: tuple[str, ...]
    sign: str
    solved: bool


@dataclass(frozen=True)
class Rounding(Block):
    """Each task is a face, a prompt and an answer."""

    tasks: tuple[tuple[Face, Text, str], ...]
    solved: bool


@dataclass(frozen=True)
class Round:
    """One row of a recording sheet. `winner` is 0 for the first number and 1 for the second."""

    first: str
    sign: str
    second: str
    reason: Text
    winner: int | None = None
    aim: DieFace | None = None
    card: str = ""


@dataclass(frozen=True)
class Record(Block):
    """`headings` end with those of the two numbers; the die's and the card's may come first."""

    headings: tuple[str, ...]
    because: str
    rounds: tuple[Round, ...]
    solved: bool
