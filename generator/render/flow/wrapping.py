"""Text into lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.documents.blocks import Align, Text, spans
from generator.model.geometry import Box
from generator.model.theme import Color
from generator.render.flow.slices import Bond, Slice
from generator.render.fonts import CAP_HEIGHT, Weight
from generator.render.pen import Pen

LEADING = 1.38
_SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
# French sets a space inside these marks, and a line must not break there.
_BREAK = re.compile(r"(?<![« ]) +(?![ ?!:;»])")
_SPACES = re.compile(r"[ \t\r\n]+")

Word = list[tuple[str, Weight]]


@dataclass(frozen=True)
class Line:
    parts: Word
    width: float
    size: float

    def draw(self, pen: Pen, box: Box, color: Color | None = None, align: Align = "left") -> None:
        x = box.x + (box.width - self.width) * _SHIFT[align]
        baseline = box.center[1] - self.size * CAP_HEIGHT / 2
        for text, weight in self.parts:
            indent = pen.width(" ", self.size, weight) if text.startswith(" ") else 0.0
            pen.text(x + indent, baseline, text.strip(" "), self.size, weight, color)
            x += pen.width(text, self.size, weight)


def wrap(pen: Pen, text: Text, size: float, width: float, weight: Weight = "regular") -> list[Line]:
    """A word wider than the line is broken, with a hyphen."""
    lines: list[Line] = []
    parts: Word = []
    used = 0.0
    for whole in _words(text, weight):
        for word, needed in _fitting(pen, whole, size, width):
            space = pen.width(" ", size, parts[-1][1]) if parts else 0.0
            if parts and used + space + needed > width + 0.01:
                lines.append(Line(parts, used, size))
                parts, used, space = [], 0.0, 0.0
            _extend(parts, [(" ", parts[-1][1]), *word] if parts else word)
            used += space + needed
    return [*lines, Line(parts, used, size)] if parts else lines


def text_slices(
    pen: Pen,
    text: Text,
    size: float,
    width: float,
    *,
    weight: Weight = "regular",
    color: Color | None = None,
    align: Align = "left",
    gap: float = 0.0,
    leading: float = LEADING,
) -> list[Slice]:
    """A slice for each line. No line is left alone at the foot or the head of a page."""
    lines = wrap(pen, text, size, width, weight)

    def piece(at: int, line: Line) -> Slice:
        last = len(lines) - 1
        bond = Bond.FREE if at == last else Bond.FIRM if at in (0, last - 1) else Bond.LOOSE
        return Slice(
            size * leading,
            lambda pen, box: line.draw(pen, box, color, align),
            0.0 if at else gap,
            bond,
        )

    return [piece(at, line) for at, line in enumerate(lines)]


def text_widths(
    pen: Pen, text: Text, size: float, weight: Weight = "regular"
) -> tuple[float, float]:
    """The width of the longest word, and of the whole text on one line."""
    widths = [_width(pen, word, size) for word in _words(text, weight)] or [0.0]
    return max(widths), sum(widths) + (len(widths) - 1) * pen.width(" ", size, weight)


def _words(text: Text, plain: Weight) -> list[Word]:
    words: list[Word] = [[]]
    for span in spans(text):
        for at, part in enumerate(_BREAK.split(_SPACES.sub(" ", span.text))):
            if at:
                words.append([])
            if part:
                words[-1].append((part, "bold" if span.bold else plain))
    return [word for word in words if word]


def _width(pen: Pen, word: Word, size: float) -> float:
    return sum(pen.width(text, size, weight) for text, weight in word)


def _extend(parts: Word, more: Word) -> None:
    for text, weight in more:
        if parts and parts[-1][1] == weight:
            parts[-1] = parts[-1][0] + text, weight
        else:
            parts.append((text, weight))


def _fitting(pen: Pen, word: Word, size: float, width: float) -> Iterator[tuple[Word, float]]:
    if (needed := _width(pen, word, size)) <= width + 0.01:
        yield word, needed
        return
    letters: Word = [(letter, weight) for text, weight in word for letter in text]
    room = width - pen.width("-", size, "bold")
    while len(letters) > 1 and _width(pen, letters, size) > width:
        count, used = 1, _width(pen, letters[:1], size)
        while (used := used + _width(pen, letters[count : count + 1], size)) <= room:
            count += 1
        own_hyphens = [at + 1 for at in range(count) if letters[at][0] == "-"]
        count = own_hyphens[-1] if own_hyphens else count
        head = letters[:count] + ([] if own_hyphens else [("-", letters[count - 1][1])])
        yield head, _width(pen, head, size)
        letters = letters[count:]
    yield letters, _width(pen, letters, size)
