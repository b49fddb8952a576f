"""A recording sheet: for each round, two numbers with their sign, and a line for the reason."""

from itertools import accumulate

from generator.documents.student.blocks import Record, Round
from generator.model.games import DieFace
from generator.model.geometry import Box
from generator.render.art.symbols import draw_die_symbol
from generator.render.flow.slices import Bond, Frame, Slice, lay_out, stacked
from generator.render.flow.wrapping import text_slices
from generator.render.pen import Pen
from generator.render.worksheets.marks import (
    GAP,
    badge_width,
    blank_width,
    draw_badge,
    draw_blank,
    draw_ring,
    draw_rule,
    draw_tile_frame,
    writing_height,
)

Column = tuple[float, float]  # its left edge and its width


@lay_out.register
def _record(block: Record, frame: Frame) -> list[Slice]:
    columns = _columns(block, frame)
    rows = [_row(block, n, played, columns, frame) for n, played in enumerate(block.rounds, 1)]
    return [_headings(block, [*columns[:-2], columns[-1]], frame), *rows]


def _columns(block: Record, frame: Frame) -> list[Column]:
    """The die and the card if the game has them, then a number, the sign and a number."""
    side = writing_height(frame)
    lead = [2 * side + GAP, 1.4 * side][: len(block.headings) - 2]
    longest = max(blank_width(frame, text) for r in block.rounds for text in (r.first, r.second))
    for sign, gap in ((side, GAP), (0.6 * side, 0.55 * GAP)):
        number = (frame.width - badge_width(frame) - sum(lead) - sign - gap * (len(lead) + 2)) / 2
        if number >= longest:
            break
    widths = [*lead, number, sign, number]
    lefts = accumulate((width + gap for width in widths), initial=badge_width(frame))
    return list(zip(lefts, widths, strict=False))


def _headings(block: Record, columns: list[Column], frame: Frame) -> Slice:
    pen, size, color = frame.pen, frame.sized(0.92), frame.pen.palette.line(frame.hue)
    headings = [
        stacked(text_slices(pen, text, size, width, weight="bold", color=color, align="center"))
        for text, (_, width) in zip(block.headings, columns, strict=True)
    ]

    def draw(pen: Pen, box: Box) -> None:
        for heading, (left, width) in zip(headings, columns, strict=True):
            heading.draw(pen, Box(box.x + left, box.y, width, heading.height))

    return Slice(max(heading.height for heading in headings), draw, 0.7 * GAP, Bond.FIRM)


def _row(block: Record, number: int, played: Round, columns: list[Column], frame: Frame) -> Slice:
    side, solved, color = writing_height(frame), block.solved, frame.pen.palette.line("secondary")
    indent = badge_width(frame) + frame.pen.width(block.because, frame.size) + 0.8 * frame.size
    told = played.reason if solved else ""
    room = frame.width - indent
    reason = stacked(text_slices(frame.pen, told, frame.size, room, color=color, leading=1.25))

    def draw(pen: Pen, box: Box) -> None:
        cells = [Box(box.x + left, box.top - side, width, side) for left, width in columns]
        *lead, first, sign, second = cells
        draw_badge(pen, frame, number, first._replace(x=box.x))
        if lead:
            _draw_aims(pen, frame, lead[0], played.aim if solved else None)
        if lead[1:]:
            draw_blank(pen, frame, lead[1], played.card * solved)
        if solved and played.winner is not None:
            draw_ring(pen, frame, (first, second)[played.winner])
        draw_blank(pen, frame, first, played.first * solved)
        draw_blank(
            pen, frame, sign.centered(sign.width, sign.width), played.sign * solved, circle=True
        )
        draw_blank(pen, frame, second, played.second * solved)
        line = Box(box.x + badge_width(frame), box.y, room, max(reason.height, 1.25 * frame.size))
        top_line = line._replace(y=line.top - 1.25 * frame.size, height=1.25 * frame.size)
        pen.label(top_line, block.because, frame.size, align="left")
        draw_rule(pen, box.x + indent - 0.4 * frame.size, box.right, box.y - 1)
        reason.draw(pen, line._replace(x=box.x + indent))

    height = side + 0.7 * frame.size + max(reason.height, 1.25 * frame.size)
    return Slice(height, draw, 5.0 if number == 1 else 1.5 * GAP, grow=0.5 * frame.size)


def _draw_aims(pen: Pen, frame: Frame, cell: Box, chosen: DieFace | None) -> None:
    for aim, x in ((DieFace.HIGH, cell.x), (DieFace.LOW, cell.right - cell.height)):
        tile = cell._replace(x=x, width=cell.height)
        if aim is chosen:
            draw_ring(pen, frame, tile)
        draw_tile_frame(pen, frame, tile)
        draw_die_symbol(pen, aim, tile.inset(0.18 * tile.height))
