"""Comparing, matching, ordering and rounding. A key has its page's layout, with the answers in."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.documents.blocks import Text
from generator.documents.student.blocks import Comparisons, Matching, Ordering, Rounding
from generator.model.faces import Face
from generator.model.geometry import Box
from generator.model.worksheets import SIGNS, TILE_PADDING, Mark
from generator.render.flow.slices import Bond, Draw, Frame, Slice, bonded, lay_out, stacked
from generator.render.flow.wrapping import text_slices
from generator.render.pen import Pen
from generator.render.worksheets.marks import (
    GAP,
    badge_width,
    blank_width,
    draw_badge,
    draw_blank,
    draw_ring,
    draw_tile,
    tile_height,
    too_wide,
    writing_height,
)
from generator.teaching.misconceptions import Pair, true_verdict

_GUTTER = 22.0
_TALLEST_SHARED_ROW = 11.0  # ems; taller tiles get more of the page's width
_TALLEST_HALF_ROW = 7.0
_DOT = 3.5


def _tallest(frame: Frame, faces: Sequence[Face], width: float) -> float:
    return max(tile_height(frame, face, width) for face in faces)


def _side_by_side(draws: Sequence[Draw], width: float, gap: float) -> Draw:
    def draw(pen: Pen, box: Box) -> None:
        for at, each in enumerate(draws):
            each(pen, Box(box.x + at * (width + gap), box.y, width, box.height))

    return draw


@lay_out.register
def _comparisons(block: Comparisons, frame: Frame) -> list[Slice]:
    half = frame.narrowed((frame.width - _GUTTER) / 2)
    waiting = list(enumerate(block.pairs, 1))
    slices = []
    while waiting:
        two = [_comparison(block, *item, half) for item in waiting[:2] if block.compact]
        if two and (height := max(item.height for item in two)) <= _TALLEST_HALF_ROW * frame.size:
            draw = _side_by_side([item.draw for item in two], half.width, _GUTTER)
            slices.append(replace(two[0], height=height, draw=draw))
            del waiting[:2]
            continue
        row = _comparison(block, *(item := waiting.pop(0)), frame)
        slices += [row] if row.height < math.inf else _tall_comparison(block, *item, frame)
    return slices


def _draw_side(block: Comparisons, pair: Pair, side: int, frame: Frame, pen: Pen, box: Box) -> None:
    if block.solved and block.circling and pair[side].value >= pair[1 - side].value:
        draw_ring(pen, frame, box)
    draw_tile(pen, frame, pair[side], box)


def _draw_sign(block: Comparisons, pair: Pair, frame: Frame, pen: Pen, box: Box) -> None:
    if not block.circling:
        side, answer = writing_height(frame), SIGNS[true_verdict(*pair)] * block.solved
        draw_blank(pen, frame, box.centered(side, side), answer, circle=True)


def _comparison(block: Comparisons, number: int, pair: Pair, frame: Frame) -> Slice:
    between = 2 * frame.size if block.circling else writing_height(frame) + 1.4 * GAP
    width = (frame.width - badge_width(frame) - between) / 2

    def draw(pen: Pen, box: Box) -> None:
        left = Box(box.x + badge_width(frame), box.y, width, box.height)
        draw_badge(pen, frame, number, box)
        _draw_side(block, pair, 0, frame, pen, left)
        _draw_sign(block, pair, frame, pen, left._replace(x=left.right, width=between))
        _draw_side(block, pair, 1, frame, pen, left._replace(x=left.right + between))

    height = _tallest(frame, pair, width)
    gap = GAP + 4 * block.circling
    return Slice(height, draw, gap, grow=(2 if block.compact else 3) * frame.size)


def _tall_comparison(block: Comparisons, number: int, pair: Pair, frame: Frame) -> list[Slice]:
    """One face above the other, for those that need the page's whole width."""
    indent = badge_width(frame)

    def side(at: int) -> Slice:
        def draw(pen: Pen, box: Box) -> None:
            if not at:
                draw_badge(pen, frame, number, box)
            tile = Box.between(box.x + indent, box.y, box.right, box.top)
            _draw_side(block, pair, at, frame, pen, tile)

        height = tile_height(frame, pair[at], frame.width - indent)
        if height == math.inf:
            raise too_wide()
        return Slice(height, draw, GAP / 2 if at else 2 * GAP)

    sign = Slice(writing_height(frame), partial(_draw_sign, block, pair, frame), GAP / 2)
    return bonded([side(0), sign, side(1)], Bond.FIRM)


def _numeral_width(frame: Frame, faces: Sequence[Face], share: float) -> float:
    """This share of the page's width, or more for a long numeral."""
    longest = max(frame.pen.width(face.text or "", frame.sized(1), "bold") for face in faces)
    return max(share * frame.width, longest + 2 * TILE_PADDING + 1)


@lay_out.register
def _matching(block: Matching, frame: Frame) -> list[Slice]:
    narrow = _numeral_width(frame, block.left, 0.25)
    for between in (0.24 * frame.width, 4 * GAP):
        wide = frame.width - narrow - between
        heights = [tile_height(frame, face, wide) for face in block.right]
        if max(heights) < _TALLEST_SHARED_ROW * frame.size:
            break
    if max(heights) == math.inf:
        raise too_wide()
    count = len(heights)
    least = sum(heights) + GAP * (count - 1)

    def draw(pen: Pen, box: Box) -> None:
        extra = (box.height - least) / count
        top, rights = box.top, []
        for height in heights:
            rights.append(
                Box(box.right - wide, top - height - 0.8 * extra, wide, height + 0.8 * extra)
            )
            top -= height + extra + GAP + 0.2 * extra / (count - 1)
        tall = min(4.6 * frame.size, min(tile.height for tile in rights))
        lefts = [Box(box.x, tile.center[1] - tall / 2, narrow, tall) for tile in rights]
        ends = []
        for faces, tiles, x in (
            (block.left, lefts, box.x + narrow + GAP),
            (block.right, rights, box.right - wide - GAP),
        ):
            ends.append(
                {face.value: (x, t.center[1]) for face, t in zip(faces, tiles, strict=True)}
            )
            for face, tile in zip(faces, tiles, strict=True):
                draw_tile(pen, frame, face, tile)
                pen.circle(ends[-1][face.value], _DOT, pen.palette.text)
        for value in ends[0] if block.solved else ():
            pen.line(ends[0][value], ends[1][value], pen.palette.line("fourth"), Mark.LINK.value)

    return [Slice(least, draw, 1.4 * GAP, grow=count * 5 * frame.size)]


@lay_out.register
def _ordering(block: Ordering, frame: Frame) -> list[Slice]:
    indent = badge_width(frame)
    prompt = stacked(
        text_slices(frame.pen, block.prompt, frame.size, frame.width - indent, weight="medium")
    )

    def draw(pen: Pen, box: Box) -> None:
        draw_badge(pen, frame, block.number, box)
        prompt.draw(pen, box.centered(box.width, prompt.height)._replace(x=box.x + indent))

    head = Slice(max(prompt.height, 1.7 * frame.size), draw, 1.3 * GAP)
    return bonded([head, *_tile_rows(block.faces, frame), *_answer_rows(block, frame)], Bond.LOOSE)


def _tile_rows(faces: Sequence[Face], frame: Frame) -> list[Slice]:
    for across in dict.fromkeys((len(faces), 2, 1)):
        width = (frame.width + GAP) / across - GAP
        rows = [faces[at : at + across] for at in range(0, len(faces), across)]
        heights = [_tallest(frame, row, width) for row in rows]
        if max(heights) < _TALLEST_SHARED_ROW * frame.size:
            break
    if max(heights) == math.inf:
        raise too_wide()

    def tile(face: Face) -> Draw:
        return lambda pen, box: draw_tile(pen, frame, face, box)

    return [
        Slice(height, _side_by_side(list(map(tile, row)), width, GAP), 6.0, grow=2.5 * frame.size)
        for row, height in zip(rows, heights, strict=True)
    ]


def _answer_rows(block: Ordering, frame: Frame) -> list[Slice]:
    count, between = len(block.answers), 2.2 * frame.size
    # A child writes about a third larger than the key prints.
    needed = 1.3 * max(blank_width(frame, answer) for answer in block.answers)
    for across in dict.fromkeys((count, 2, 1)):
        width = (frame.width + between * (across == count)) / across - between
        if width >= needed:
            break
    # Blanks that stood under the tiles would look like places to copy each tile's number.
    width = min(width, max(1.3 * needed, 6 * frame.size))
    used = across * (width + between) - between * (across == count)

    def row(blanks: list[Draw]) -> Slice:
        draw = _side_by_side(blanks, width, between)
        return Slice(
            writing_height(frame),
            lambda pen, box: draw(pen, box.centered(used, box.height)),
            7.0,
            grow=0.5 * frame.size,
        )

    def blank(at: int) -> Draw:
        def draw(pen: Pen, box: Box) -> None:
            draw_blank(pen, frame, box, block.answers[at] * block.solved)
            if at < count - 1:
                after = box._replace(x=box.right, width=between)
                pen.label(after, block.sign, frame.size * 2, "medium")

        return draw

    blanks = list(map(blank, range(count)))
    return [row(blanks[at : at + across]) for at in range(0, count, across)]


@lay_out.register
def _rounding(block: Rounding, frame: Frame) -> list[Slice]:
    indent = badge_width(frame)
    width = _numeral_width(frame, [face for face, _, _ in block.tasks], 0.27)
    blank = min(width, frame.width - indent - width - GAP)
    between = frame.width - indent - width - blank
    beside = between > 12 * frame.size  # or else the prompt goes above

    def row(number: int, face: Face, prompt: Text, answer: str) -> Slice:
        room = between - 2 * GAP if beside else frame.width - indent
        words = stacked(text_slices(frame.pen, prompt, frame.size, room, align="center"))
        above = 0.0 if beside else words.height

        def draw(pen: Pen, box: Box) -> None:
            line = box._replace(height=box.height - above)
            tile = Box(box.x + indent, box.y, width, line.height)
            draw_badge(pen, frame, number, line)
            draw_tile(pen, frame, face, tile)
            if beside:
                place = Box(tile.right + GAP, box.y, room, box.height).centered(room, words.height)
            else:
                place = Box(tile.x, line.top, room, above)
            words.draw(pen, place)
            draw_blank(
                pen, frame, tile._replace(x=box.right - blank, width=blank), answer * block.solved
            )

        height = max(writing_height(frame) + 4, words.height) + above
        return Slice(height, draw, 1.2 * GAP, grow=frame.size)

    return [row(number, *task) for number, task in enumerate(block.tasks, 1)]
