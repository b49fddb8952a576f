"""What a page draws, in page coordinates and painting order, as PDFium reports it."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pypdfium2.raw as pdfium

from generator.model.geometry import Box, Point
from generator.model.theme import Color

Matrix = tuple[float, float, float, float, float, float]


@dataclass(eq=False)
class Marked:
    """`mark` ties ink to its place in the structure tree. An artifact is decoration.

    Pages are searched by place all the time, so the box's edges and centre are kept at hand.
    """

    box: Box
    order: int
    mark: int
    artifact: bool

    def __post_init__(self) -> None:
        self.left, self.bottom, width, height = self.box
        self.right, self.top = self.left + width, self.bottom + height
        self.x, self.y = self.left + width / 2, self.bottom + height / 2


@dataclass(eq=False)
class Run(Marked):
    """A stretch of text in one font. `box` hugs its ink; `origin` starts its baseline."""

    text: str
    origin: Point
    size: float
    angle: int
    color: Color | None
    embedded: bool
    handles: list[Any] = field(repr=False)
    # If it is a stacked fraction that is read as `3/4`: its numerator, bar and denominator.
    stack: "tuple[Run, Shape, Run] | None" = field(default=None, repr=False)

    @property
    def space_width(self) -> float:
        width = ctypes.c_float()
        font = pdfium.FPDFTextObj_GetFont(self.handles[0])
        pdfium.FPDFFont_GetGlyphWidth(font, ord(" "), self.size, width)
        return width.value

    def add_accent(self, accent: str, box: Box, handle: Any) -> None:
        """An accent that is placed by itself is still part of its letter."""
        self.text = unicodedata.normalize("NFC", self.text + accent)
        self.box = enclosing([self.box, box])
        self.handles.append(handle)
        self.__post_init__()


@dataclass(eq=False)
class Shape(Marked):
    """A path. `box` includes its stroke; `fill` or `stroke` is None where it paints none."""

    fill: Color | None
    stroke: Color | None
    _handle: Any = field(repr=False)
    _outer: Matrix = field(repr=False)

    @cached_property
    def _matrix(self) -> Matrix:
        return own_matrix(self._handle, self._outer)

    @cached_property
    def stroke_width(self) -> float:
        width = ctypes.c_float()
        pdfium.FPDFPageObj_GetStrokeWidth(self._handle, width)
        return width.value * math.hypot(*self._matrix[:2]) if self.stroke else 0.0

    @cached_property
    def dashed(self) -> bool:
        return bool(pdfium.FPDFPageObj_GetDashCount(self._handle) > 0)

    @property
    def point_count(self) -> int:
        """How many points its `subpaths` have in all, which is much quicker to ask."""
        return int(pdfium.FPDFPath_CountSegments(self._handle))

    @cached_property
    def subpaths(self) -> list[list[Point]]:
        """The points of each stroke, Bezier handles too. A closed one repeats its first point."""
        a, b, c, d, e, f = self._matrix
        across, up = ctypes.c_float(), ctypes.c_float()
        strokes: list[list[Point]] = []
        curve_ends = 0
        for index in range(self.point_count):
            segment = pdfium.FPDFPath_GetPathSegment(self._handle, index)
            pdfium.FPDFPathSegment_GetPoint(segment, across, up)
            if index >= curve_ends:  # a curve's three points are all of one kind
                kind = pdfium.FPDFPathSegment_GetType(segment)
                if kind == pdfium.FPDF_SEGMENT_BEZIERTO:
                    curve_ends = index + 3
                if kind == pdfium.FPDF_SEGMENT_MOVETO or not strokes:
                    strokes.append([])
            x, y = across.value, up.value
            strokes[-1].append((a * x + c * y + e, b * x + d * y + f))
        return strokes

    @cached_property
    def curved(self) -> bool:
        """Whether it has a curve. A curve has three points, so every third point tells."""
        indexes = range(1, self.point_count, 3)
        segments = (pdfium.FPDFPath_GetPathSegment(self._handle, index) for index in indexes)
        return pdfium.FPDF_SEGMENT_BEZIERTO in map(pdfium.FPDFPathSegment_GetType, segments)

    @cached_property
    def outline(self) -> Box:
        """The bounds of the path itself, without its stroke."""
        points = [point for subpath in self.subpaths for point in subpath]
        return bounds(points) if points else self.box


class Patch(Marked):
    """An image, a shading or an annotation: ink that can only be judged by its pixels."""


Item = Run | Shape | Patch


@contextmanager
def hidden(*items: Run | Shape) -> Iterator[None]:
    """Meanwhile, the page is rendered without these."""
    handles = [h for it in items for h in (it.handles if isinstance(it, Run) else [it._handle])]
    for handle in handles:
        pdfium.FPDFPageObj_SetIsActive(handle, False)
    try:
        yield
    finally:
        for handle in handles:
            pdfium.FPDFPageObj_SetIsActive(handle, True)


def bounds(points: list[Point]) -> Box:
    across, up = zip(*points, strict=True)
    left, bottom = min(across), min(up)
    return Box(left, bottom, max(across) - left, max(up) - bottom)


def enclosing(boxes: Sequence[Box]) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    return bounds([at for x, y, width, height in boxes for at in ((x, y), (x + width, y + height))])


def own_matrix(handle: Any, outer: Matrix) -> Matrix:
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(handle, own)
    a, b, c, d, e, f = outer
    return (
        own.a * a + own.b * c,
        own.a * b + own.b * d,
        own.c * a + own.d * c,
        own.c * b + own.d * d,
        own.e * a + own.f * c + e,
        own.e * b + own.f * d + f,
    )
