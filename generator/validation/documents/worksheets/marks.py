"""Finding a worksheet's tiles, blanks, rings and lines by their line weights."""

from dataclasses import dataclass

from generator.model.geometry import Box
from generator.model.worksheets import RING_GAP, TILE_PADDING, Mark
from generator.validation.cards.outlines import close
from generator.validation.objects import Shape
from generator.validation.pages import Region

_ROUNDED_POINTS = range(16, 19)  # of a box with four curved corners
_SMALLEST_MARK = 15.0


@dataclass(frozen=True)
class Found:
    """A tile, a blank or a line to write on. `inside` leaves out the mark's own outline."""

    mark: Mark
    shape: Shape
    inside: Region
    ring: Shape | None

    @property
    def box(self) -> Box:
        return self.shape.outline


def mark_of(shape: Shape) -> Mark | None:
    if not shape.stroke or shape.box.width < _SMALLEST_MARK:
        return None
    mark = next((mark for mark in Mark if close(shape.stroke_width, mark.value, 0.01)), None)
    if mark is None or len(shape.subpaths) != 1:
        return None
    points = len(shape.subpaths[0])
    if mark in (Mark.RULE, Mark.LINK):
        return mark if points == 2 else None
    return mark if points in _ROUNDED_POINTS else None


def find_marks(body: Region) -> list[tuple[Box, Found]]:
    marked = [(mark, shape) for shape in body.shapes if (mark := mark_of(shape))]
    tiles = [shape.outline for mark, shape in marked if mark is Mark.TILE]
    rings = [shape for mark, shape in marked if mark is Mark.RING]
    found = []
    for mark, shape in marked:
        box = shape.outline
        pictured = mark is not Mark.TILE and any(tile.contains(box) for tile in tiles)
        if mark in (Mark.RING, Mark.LINK) or pictured:
            continue
        inside = body.within(box.inset(TILE_PADDING / 2))
        inside.shapes = [other for other in inside.shapes if box.inset(1).contains(other.box)]
        around = (r for r in rings if all(map(_near, r.outline.inset(RING_GAP), box)))
        found.append((shape.box, Found(mark, shape, inside, next(around, None))))
    return found


def _near(one: float, other: float) -> bool:
    return close(one, other, 0.5)
