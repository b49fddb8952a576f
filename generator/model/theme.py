"""How a kit looks: colours, fonts, illustrations and a logo."""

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


@dataclass(frozen=True)
class Fonts:
    """TrueType files. `fallbacks` are tried in order for a character that the others lack."""

    regular: Path
    medium: Path
    bold: Path
    fallbacks: tuple[Path, ...]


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
