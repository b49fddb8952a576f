"""The ways in which a card can show a number."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import IntEnum, StrEnum

from generator.model.problems import Location


class Form(StrEnum):
    STANDARD = "standard"
    WORDS = "words"
    EXPANDED = "expanded"
    NOTATION = "notation"
    UNITS = "units"
    SCRAMBLED = "scrambled"
    REGROUPED = "regrouped"
    CHART = "chart"
    BLOCKS = "blocks"
    DISKS = "disks"
    TEN_FRAMES = "ten-frames"
    GRID = "grid"
    NUMBER_LINE = "number-line"


PICTURE_FORMS = frozenset(
    {Form.CHART, Form.BLOCKS, Form.DISKS, Form.TEN_FRAMES, Form.GRID, Form.NUMBER_LINE}
)
UNIT_FORMS = frozenset({Form.UNITS, Form.SCRAMBLED, Form.REGROUPED})


class Joint(IntEnum):
    """What follows a piece of text, from the best place for a line break to the worst."""

    GROUP = 0  # a space between periods or terms; also ends the last piece
    SPACE = 1  # a space between words
    HYPHEN = 2  # nothing: the piece ends in its own hyphen
    PART = 3  # nothing: a seam inside one word, which gains a hyphen when broken


@dataclass(frozen=True)
class Piece:
    """Text that a line never breaks."""

    text: str
    joint: Joint = Joint.GROUP


def join_pieces(pieces: tuple[Piece, ...]) -> str:
    return "".join(piece.text + " " * (piece.joint <= Joint.SPACE) for piece in pieces).strip()


@dataclass(frozen=True)
class Face:
    """A value in one form. A picture has no pieces: it is drawn from the value."""

    form: Form
    value: Decimal
    pieces: tuple[Piece, ...] = ()
    typed: bool = False
    location: Location = field(default=Location(), compare=False)

    @property
    def text(self) -> str | None:
        return join_pieces(self.pieces) if self.pieces else None
