"""What tasks are made of: tiles that show a face, blanks to write in, rings and numbers."""

import math

from generator.model.faces import PICTURE_FORMS, Face, Form
from generator.model.geometry import Box
from generator.model.problems import Refusal
from generator.model.values import digits_by_place
from generator.model.worksheets import RING_GAP, TILE_PADDING, Mark
from generator.render.cards.face import draw_face, face_fits
from generator.render.flow.slices import Frame
from generator.render.palette import WHITE
from generator.render.pen import Pen

GAP = 10.0  # between neighbours; it leaves room for two rings
_CORNER = 8.0
_TALLEST_TILE = 420.0
# Heights at which a child can count a picture, in ems.
_PICTURE_EMS = {
    Form.CHART: 3.6,
    Form.DISKS: 5.6,
    Form.TEN_FRAMES: 3.4,
    Form.GRID: 6.0,
    Form.NUMBER_LINE: 3.8,
}
_BLOCK_WIDTHS = {3: 14.4, 2: 11.1, 1: 2.2, 0: 1.0}  # in the cells of a flat, gaps included


def too_wide() -> Refusal:
    return Refusal(
        "A number is too long for its place on the student pages.",
        "Choose larger paper, a smaller margin, or a number with fewer digits.",
        "print.paper",
    )


def writing_height(frame: Frame) -> float:
    """Of a blank. Younger children have larger type, and larger handwriting."""
    return 2.5 * frame.size


def badge_width(frame: Frame) -> float:
    """With the gap that follows it."""
    return 1.7 * frame.size + GAP


def draw_badge(pen: Pen, frame: Frame, number: int, row: Box) -> None:
    """A task's number, at the left of its row."""
    palette, side = pen.palette, 1.7 * frame.size
    square = row._replace(width=side).centered(side, side)
    pen.rect(square, palette.solid(frame.hue), palette.line(frame.hue), 1.0, side * 0.28)
    pen.label(square, str(number), frame.size, "bold", palette.on_solid(frame.hue))


def draw_ring(pen: Pen, frame: Frame, box: Box) -> None:
    ring = box.inset(-RING_GAP)
    pen.rect(ring, None, pen.palette.line("secondary"), Mark.RING.value, _CORNER + RING_GAP)


def draw_rule(pen: Pen, left: float, right: float, y: float) -> None:
    pen.line((left, y), (right, y), pen.palette.text, Mark.RULE.value)


def blank_width(frame: Frame, answer: str) -> float:
    """The least in which the key's answer fits."""
    return frame.pen.width(answer, frame.size, "medium") + 8


def draw_blank(pen: Pen, frame: Frame, box: Box, answer: str, circle: bool = False) -> None:
    corner = box.height / 2 - 0.1 if circle else _CORNER / 2
    pen.rect(box, WHITE, pen.palette.text, Mark.BLANK.value, corner)
    largest = min(frame.size * (2.0 if circle else 1.5), box.height * 0.8)
    size = pen.fitting_size(answer, box.width - 8, largest, "medium")
    if size < frame.deck.theme.smallest_text - 0.01:
        raise too_wide()
    pen.label(box, answer, size, "medium", pen.palette.line("secondary"))


def draw_tile_frame(pen: Pen, frame: Frame, box: Box) -> None:
    pen.rect(box, WHITE, pen.palette.line(frame.hue), Mark.TILE.value, _CORNER)


def draw_tile(pen: Pen, frame: Frame, face: Face, box: Box) -> None:
    draw_tile_frame(pen, frame, box)
    room = box.inset(TILE_PADDING)
    if face.form is Form.STANDARD and face.text:
        # A page has one way up, so 6 and 9 go without the line that they have on a card.
        largest = min(2.1 * frame.size, room.height)
        pen.label(room, face.text, pen.fitting_size(face.text, room.width, largest, "bold"), "bold")
    elif face.form is Form.BLOCKS and face.value:
        zoom = frame.size / (9 if face.value < 100 else 11)  # blocks have a largest size
        with pen.moved(room.x, room.y, zoom):
            draw_face(pen, frame.deck, face, Box(0, 0, room.width / zoom, room.height / zoom))
    else:
        largest = frame.size * (1.8 if face.form in PICTURE_FORMS else 1.45)
        if face.form is Form.EXPANDED and face.value < 100:
            largest = frame.size * 1.8
        draw_face(pen, frame.deck, face, room, frame.sized(0.92), largest)


def tile_height(frame: Frame, face: Face, width: float) -> float:
    """The least at which the face is easy to read or count; infinite if the tile is too narrow."""
    room, smallest = width - 2 * TILE_PADDING, frame.sized(0.92)
    if face.form is Form.STANDARD and face.text:
        fits = frame.pen.width(face.text, smallest, "bold") <= room
        return writing_height(frame) + 4 if fits else math.inf
    if face.form is Form.BLOCKS and face.value:
        return _blocks_height(face, room, frame.size) + 2 * TILE_PADDING
    height = frame.size * _PICTURE_EMS.get(face.form, 4.0 if face.form is Form.BLOCKS else 1.9)
    if face.form is Form.DISKS:
        height *= math.ceil(len(digits_by_place(face.value)) * 2.2 * frame.size / room)
    while not face_fits(frame.pen, frame.deck, face, (room, height), smallest):
        height += max(0.6 * frame.size, height / 6)
        if height > _TALLEST_TILE:
            return math.inf
    return height + 2 * TILE_PADDING + 0.1


def _blocks_height(face: Face, width: float, size: float) -> float:
    counts = digits_by_place(face.value)
    cell = size * (0.35 if face.value < 100 else 0.21)
    length = sum(count * _BLOCK_WIDTHS[place] for place, count in counts.items()) + 2 * len(counts)
    in_fives = 2 if max(counts.get(3, 0), counts.get(2, 0)) > 5 else 1
    rows = max(in_fives, math.ceil(length * cell / width))
    return max(rows * cell * (14.5 if face.value >= 1000 else 11.0), 3.4 * size)
