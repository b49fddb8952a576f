"""What a document says, as plain data. Heights are points; `render.flow` lays the blocks out."""

from dataclasses import dataclass
from typing import Literal

from generator.model.deck import Card
from generator.model.faces import Face
from generator.model.games import DieFace, Level

Hue = Literal["primary", "secondary", "third", "fourth"]
Align = Literal["left", "center", "right"]

# Where a line breaks only if it must: at a space that holds a phrase together, or inside a word.
FIRM_SPACE = "\ue000"
SEAM = "\u00ad"


@dataclass(frozen=True)
class Span:
    text: str
    bold: bool = False


Text = str | tuple[Span, ...]


class Block:
    """A new kind of block registers itself with `render.flow.slices.lay_out`."""


@dataclass(frozen=True)
class Heading(Block):
    """Level 1 is a band across the page. Without a hue, it takes that of its surroundings."""

    text: Text
    level: int = 2
    hue: Hue | None = None


@dataclass(frozen=True)
class Paragraph(Block):
    """`scale` multiplies the size of the body text."""

    text: Text
    align: Align | None = None
    scale: float = 1.0


@dataclass(frozen=True)
class Bullets(Block):
    items: tuple[Text, ...]


@dataclass(frozen=True)
class Steps(Block):
    items: tuple[Text, ...]
    start: int = 1


@dataclass(frozen=True)
class Panel(Block):
    """A call-out, kept on one page where it can be."""

    blocks: tuple[Block, ...]
    hue: Hue | None = None


@dataclass(frozen=True)
class Section(Block):
    """Gives its blocks a hue."""

    blocks: tuple[Block, ...]
    hue: Hue


@dataclass(frozen=True)
class Keep(Block):
    """Blocks that stay on one page, unless they are taller than a page."""

    blocks: tuple[Block, ...]


Cell = Text | Block


@dataclass(frozen=True)
class Table(Block):
    """`widths` are shares, by default from the text. The header is repeated on each page.

    `ruled` draws lines between the columns too, for a table to write in. The `marked` column is
    highlighted. Each row takes up to `row_grow` more points if its page has them to spare.
    Rows with the same number in `bands` share a stripe and stay on one page.
    """

    rows: tuple[tuple[Cell, ...], ...]
    header: tuple[Text, ...] = ()
    widths: tuple[float, ...] = ()
    aligns: tuple[Align, ...] = ()
    row_height: float = 0.0
    ruled: bool = False
    scale: float = 1.0
    marked: int | None = None
    row_grow: float = 0.0
    bands: tuple[int, ...] = ()


@dataclass(frozen=True)
class Columns(Block):
    """Side by side, or one below the other if a column is under `narrowest` ems wide."""

    columns: tuple[tuple[Block, ...], ...]
    widths: tuple[float, ...] = ()
    narrowest: float = 10.0
    centered: bool = False


@dataclass(frozen=True)
class FacePicture(Block):
    """A card's face alone. It grows taller if it must."""

    face: Face
    height: float = 40.0


@dataclass(frozen=True)
class Symbol(Block):
    """A face of the die, or a level's mark."""

    of: DieFace | Level
    height: float = 24.0

    @property
    def width(self) -> float:
        return self.height * (1 if isinstance(self.of, DieFace) else len(Level))


@dataclass(frozen=True)
class CardGroup:
    """None is a face-down card, and several in a row make a pile. A `winner` is framed."""

    cards: tuple[Card | None, ...]
    label: Text = ""
    caption: Text = ""
    winner: bool = False


@dataclass(frozen=True)
class CardRow(Block):
    """Groups side by side, on more lines if need be. `card_width` is the most that is wanted."""

    groups: tuple[CardGroup, ...]
    card_width: float = 90.0


@dataclass(frozen=True)
class Scene(Block):
    """An illustration, which takes up to `grow` more points if its page has them to spare.

    One that stays too small to enjoy is left out, so a height of 0 makes a filler.
    """

    name: Literal["tug", "mascot", "digits"]
    height: float = 0.0
    grow: float = 0.0


@dataclass(frozen=True)
class AnswerLines(Block):
    """Lines to write on, the first after a prompt."""

    count: int = 1
    prompt: Text = ""


@dataclass(frozen=True)
class Space(Block):
    height: float
    grow: float = 0.0


@dataclass(frozen=True)
class PageBreak(Block):
    """What follows starts a page."""


def centered(columns: int) -> tuple[Align, ...]:
    return tuple("center" for _ in range(columns))


def spans(text: Text) -> tuple[Span, ...]:
    return (Span(text),) if isinstance(text, str) else text


def bold(text: Text) -> tuple[Span, ...]:
    return tuple(Span(span.text, bold=True) for span in spans(text))
