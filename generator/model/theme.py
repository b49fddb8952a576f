"""How a kit looks: colours, fonts, illustrations and a logo."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from generator.model.problems import Location

Color = tuple[int, int, int]
Art = Literal["forest", "ocean", "space"]

LARGE_PRINT_SIZE = 18.0


@dataclass(frozen=True)
class Colors:
    """`text` and the four named hues must read on white; `highlight` is only ever a fill."""

    text: Color
    primary: Color
    secondary: Color
    third: Color
    fourth: Color
    highlight: Color


@dataclass(frozen=True, eq=False)
class Fonts:
    """TrueType files. `fallbacks` are tried in order for a character that the others lack.

    `digests` knows the user's own files by their contents, so that a copy is the same font.
    """

    regular: Path
    medium: Path
    bold: Path
    fallbacks: tuple[Path, ...]
    digests: Mapping[Path, str] = field(default_factory=dict, repr=False)

    def _identity(self) -> tuple[object, ...]:
        files = (self.regular, self.medium, self.bold, *self.fallbacks)
        return tuple(self.digests.get(file, file) for file in files)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fonts) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


@dataclass(frozen=True)
class Theme:
    name: str
    art: Art
    colors: Colors
    fonts: Fonts
    large_print: bool = False
    logo: bytes | None = field(default=None, repr=False)
    location: Location = field(default=Location(), compare=False)

    @property
    def smallest_text(self) -> float:
        """The floor for every piece of text in the kit, in points."""
        return LARGE_PRINT_SIZE if self.large_print else 0.0
