"""Faces made of equal frames: ten-frames with dots, and shaded hundred squares."""

import math

from generator.model.faces import Face
from generator.model.geometry import Box
from generator.render import paths
from generator.render.cards.room import Drawing, FaceRoom
from generator.render.palette import Hue, lighten
from generator.render.pen import Pen


def plan_ten_frames(room: FaceRoom, face: Face) -> Drawing | None:
    dots = int(face.value)
    frames = _tile(room.box, max(1, math.ceil(dots / 10)), aspect=2.5)

    def draw() -> None:
        for index, frame in enumerate(frames):
            draw_ten_frame(room.pen, frame, min(10, dots - 10 * index), room.hue)

    return draw if frames[0].height >= 8 else None


def draw_ten_frame(pen: Pen, frame: Box, dots: int, hue: Hue) -> None:
    cell, ink = frame.height / 2, pen.palette.text
    pen.rect(frame, None, ink, min(1.8, cell * 0.09))
    pen.shape(paths.grid_lines(frame, 5, 2), None, ink, min(1.0, cell * 0.06), round_ends=False)
    for dot in range(dots):
        center = frame.x + (dot % 5 + 0.5) * cell, frame.top - (dot // 5 + 0.5) * cell
        pen.circle(center, cell * (0.35 if pen.palette.fills else 0.3), pen.palette.line(hue))


def plan_grid(room: FaceRoom, face: Face) -> Drawing | None:
    hundredths = int(face.value * 100)
    squares = _tile(room.box, math.ceil(hundredths / 100), aspect=1.0)

    def draw() -> None:
        for index, square in enumerate(squares):
            _draw_hundred_square(room, square, min(100, hundredths - 100 * index))

    return draw if squares[0].height >= 16 else None


def _draw_hundred_square(room: FaceRoom, square: Box, shaded: int) -> None:
    pen, palette, cell = room.pen, room.pen.palette, square.width / 10
    # Without tints, a narrow dark bar marks a cell and leaves its grid lines to be counted.
    color = lighten(palette.line(room.hue), 0.68) if palette.fills else palette.line(room.hue)
    inset = 0.0 if palette.fills else cell * 0.24
    for column in range(math.ceil(shaded / 10)):
        x, cells = square.x + column * cell, min(10, shaded - 10 * column)
        strips = [(0, 10)] if cells == 10 else [(row, 1) for row in range(cells)]
        for row, length in strips:
            strip = Box(x, square.top - (row + length) * cell, cell, length * cell)
            pen.rect(strip.inset(inset), color)
    lines = paths.grid_lines(square, 10, 10)
    pen.shape(lines, None, palette.text, min(0.6, cell * 0.07), round_ends=False)
    pen.rect(square, None, palette.text, min(1.6, cell * 0.18))


def _tile(box: Box, count: int, aspect: float) -> list[Box]:
    """`count` equal boxes of this width over height, in reading order and as large as they go."""
    gap = 0.12  # of a box's height

    def height(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(
            box.width / (columns * (aspect + gap) - gap), box.height / (rows * (1 + gap) - gap)
        )

    columns = max(range(1, count + 1), key=height)
    tall, rows = height(columns), math.ceil(count / columns)
    block = box.centered(tall * (columns * (aspect + gap) - gap), tall * (rows * (1 + gap) - gap))
    return [
        Box(
            block.x + index % columns * tall * (aspect + gap),
            block.top - tall - index // columns * tall * (1 + gap),
            tall * aspect,
            tall,
        )
        for index in range(count)
    ]
