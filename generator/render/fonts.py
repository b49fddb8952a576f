"""A theme's fonts: embedded, measured, and never printing a box for a missing character."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Literal, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.model.problems import Refusal
from generator.model.theme import Fonts

Weight = Literal["regular", "medium", "bold"]
CAP_HEIGHT = 0.7
_NARROW_SPACE = "\u202f"


class Typeface:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.runs = lru_cache(maxsize=8192)(self._runs)
        self.em_width = lru_cache(maxsize=16384)(self._em_width)

    def font(self, weight: Weight) -> TTFont:
        return _registered(getattr(self._fonts, weight))

    def _runs(self, text: str, weight: Weight) -> tuple[tuple[TTFont, str], ...]:
        """The text split by font. A word stays in one font, with its spaces, where one has it."""
        main = self.font(weight)
        if _has(main, text):
            return ((main, text),)
        runs: list[tuple[TTFont, str]] = []
        for word in re.findall(r"[^ ]+ *| +", text):
            whole = self._first_with(main, word)
            for character in word:
                font = whole or self._first_with(main, character)
                if font is None:
                    raise _missing(character, text)
                if runs and runs[-1][0] is font:
                    runs[-1] = font, runs[-1][1] + character
                else:
                    runs.append((font, character))
        return tuple(runs)

    def _em_width(self, text: str, weight: Weight) -> float:
        return sum(font.stringWidth(part, 1) for font, part in self.runs(text, weight))

    def _first_with(self, main: TTFont, text: str) -> TTFont | None:
        fonts = chain([main], map(_registered, self._fonts.fallbacks))
        return next((font for font in fonts if _has(font, text)), None)


def _missing(character: str, text: str) -> Refusal:
    name = unicodedata.name(character, "unnamed").lower()
    return Refusal(
        f"No font has the character '{character}' (U+{ord(character):04X}, {name}) in '{text}'.",
        "Remove it, or name a TrueType font that has it in a theme, "
        "under 'fonts: {fallbacks: [my-font.ttf]}'.",
        key="theme",
    )


def typeface(fonts: Fonts) -> Typeface:
    return _typeface(fonts, tuple(map(_stamp, (fonts.regular, fonts.medium, fonts.bold))))


@lru_cache(maxsize=16)
def _typeface(fonts: Fonts, _stamps: tuple[int, ...]) -> Typeface:
    _registered.cache_clear()
    return Typeface(fonts)


def _has(font: TTFont, text: str) -> bool:
    return all(map(font.face.charToGlyph.get, map(ord, text)))


def _stamp(path: Path) -> int:
    """Changes when the file does, so that a long-running program sees a replaced font."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@cache
def _registered(path: Path) -> TTFont:
    return _parsed(path, _stamp(path))


@cache
def _parsed(path: Path, stamp: int) -> TTFont:
    name = f"{path}@{stamp}"
    try:
        pdfmetrics.registerFont(TTFont(name, str(path)))
    except Exception as error:  # a damaged file fails anywhere in the parser, with any type
        raise Refusal(
            f"The font {path.name} is damaged or cannot be embedded ({error}).",
            "Name a TrueType (.ttf) font whose licence allows embedding.",
            key="theme",
        ) from error
    font = cast(TTFont, pdfmetrics.getFont(name))
    if not _has(font, _NARROW_SPACE) and _has(font, " "):
        # Borrowing the plain space keeps a grouped numeral in one font, and it still reads back.
        for table in (font.face.charToGlyph, font.face.charWidths):
            table[ord(_NARROW_SPACE)] = table[ord(" ")]
    return font
