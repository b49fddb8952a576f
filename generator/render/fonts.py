"""A theme's fonts: embedded, measured, and never printing a box for a missing character."""

import unicodedata
from functools import cache, lru_cache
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
        """The text split by the font that has each character."""
        main = self.font(weight)
        runs: list[tuple[TTFont, str]] = []
        for character in text:
            font = main if _has(main, character) else self._fallback(character, text)
            if runs and runs[-1][0] is font:
                runs[-1] = font, runs[-1][1] + character
            else:
                runs.append((font, character))
        return tuple(runs)

    def _em_width(self, text: str, weight: Weight) -> float:
        return sum(font.stringWidth(part, 1) for font, part in self.runs(text, weight))

    def _fallback(self, character: str, text: str) -> TTFont:
        for path in self._fonts.fallbacks:
            if _has(font := _registered(path), character):
                return font
        name = unicodedata.name(character, "unnamed").lower()
        raise Refusal(
            f"No font has the character '{character}' (U+{ord(character):04X}, {name}) "
            f"in '{text}'.",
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


def _has(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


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
