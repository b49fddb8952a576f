"""A theme's colours as the chosen ink prints them."""

from typing import Literal

from generator.model.printing import Ink
from generator.model.theme import Color, Theme

Hue = Literal["primary", "secondary", "third", "fourth", "highlight", "text"]
HUES: tuple[Hue, ...] = ("primary", "secondary", "third", "fourth")
WHITE: Color = (255, 255, 255)
BLACK: Color = (0, 0, 0)


def lighten(color: Color, strength: float) -> Color:
    red, green, blue = (round(255 - (255 - part) * strength) for part in color)
    return red, green, blue


class Palette:
    """`saver` and `bw` print no areas of colour, so whatever is filled needs an outline too.

    `bw` has no greys either: a photocopier drops or blackens them. `saver` is `sparing`: lighter
    type and fewer ornaments, except in large print.
    """

    def __init__(self, theme: Theme, ink: Ink) -> None:
        self._colors = theme.colors
        self.ink = ink
        self.fills = ink is Ink.COLOR
        self.sparing = ink is Ink.SAVER and not theme.large_print
        self._stark = ink is Ink.BW or theme.large_print
        self.text = self.line("text")
        self.muted = self.text if self._stark else lighten(self.text, 0.74)
        self.hairline = self.text if self._stark else lighten(self.text, 0.32)

    def line(self, hue: Hue) -> Color:
        """For strokes, text and small marks."""
        color: Color = getattr(self._colors, hue)
        return BLACK if self.ink is Ink.BW else color

    def solid(self, hue: Hue) -> Color:
        """For a band or badge; write on it in `on_solid`."""
        return self.line(hue) if self.fills else WHITE

    def on_solid(self, hue: Hue) -> Color:
        return WHITE if self.fills else self.line(hue)

    def tint(self, hue: Hue, strength: float = 0.1) -> Color:
        """For a pale panel behind dark text."""
        return lighten(self.line(hue), strength) if self.fills else WHITE

    def paint(self, color: Color) -> Color:
        """For an illustration's own colours."""
        return color if self.fills else WHITE
