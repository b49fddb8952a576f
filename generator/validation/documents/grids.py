"""The rows of a ruled table, found from its lines, and the symbols among a document's words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from generator.model.deck import Deck
from generator.model.games import DieFace
from generator.model.geometry import Box
from generator.validation.cards.symbols import read_die_symbol
from generator.validation.documents.pages import margin, painted_lines
from generator.validation.documents.prose import Pictures, Prose
from generator.validation.pages import Region

_SLACK = 1.0
_CLEARANCE = 1.0  # between a cell's region and the lines around it


def ruled_rows(deck: Deck) -> Pictures:
    """For `Prose`: each row that is ruled from margin to margin."""

    def find(body: Region) -> Iterator[tuple[Box, object]]:
        rules: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for shape in body.shapes:
            if shape.fill is None and shape.box.width < 2 and shape.box.height > 8:
                rules[round(shape.box.y), round(shape.box.top)].append(shape.outline)
        for lines in rules.values():
            row = Box.between(lines[0].x, lines[0].y, lines[-1].x, lines[0].top)
            edges = row.x, body.page.width - row.right
            if all(abs(edge - margin(deck)) < _SLACK for edge in edges):
                inside = body.within(row := row.inset(0, _CLEARANCE))
                cells = (
                    Box.between(left.x + _CLEARANCE, row.y, right.x - _CLEARANCE, row.top)
                    for left, right in pairwise(lines)
                )
                yield row, [_own(inside.within(cell)) for cell in cells]

    return find


def _own(cell: Region) -> Region:
    """Without the row's stripe, which has its centre in one of the cells."""
    cell.shapes = [shape for shape in cell.shapes if shape.box.width <= cell.box.width + _SLACK]
    return cell


def read_row(prose: Prose, expected: str) -> list[Region]:
    return cast(list[Region], prose.picture(expected, "key").picture)


def cell_text(cell: Region) -> str:
    return "\n".join(line.text for line in painted_lines(cell.runs))


def expect_symbol(prose: Prose, face: DieFace, in_line_with: Box | None = None) -> None:
    """The symbol that is painted before the next text."""
    drawing = prose.drawing()
    if in_line_with:
        middle, reach = in_line_with.center[0], 0.5 * in_line_with.height + 2
        drawing.shapes = [s for s in drawing.shapes if abs(s.box.center[0] - middle) < reach]
    check_symbol(prose, drawing, face)


def check_symbol(prose: Prose, drawing: Region, face: DieFace) -> None:
    if (read := read_die_symbol(drawing)) is not face:
        seen = f"the symbol for {read}" if read else "no clear symbol"
        prose.faults.append(drawing.page.fault("symbol", seen, f"the symbol for {face}"))
