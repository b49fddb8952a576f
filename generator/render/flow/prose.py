"""Headings, paragraphs, lists and lines to write on."""

from dataclasses import replace

from generator.documents.blocks import AnswerLines, Bullets, Heading, Paragraph, Steps, Text
from generator.model.geometry import Box
from generator.render.flow.slices import Bond, Draw, Frame, Slice, bonded, lay_out, stacked
from generator.render.flow.wrapping import text_slices, text_widths
from generator.render.pen import Pen

_HEADING_SCALES = {1: 1.6, 2: 1.25, 3: 1.0}
_HANDWRITING = 26.0  # points between lines that a child writes on


@lay_out.register
def _heading(block: Heading, frame: Frame) -> list[Slice]:
    hue, palette = block.hue or frame.hue, frame.pen.palette
    size = frame.sized(_HEADING_SCALES[block.level])
    band = block.level == 1
    across, up = (0.65 * size, 0.36 * size) if band else (0.0, 0.0)
    lines = stacked(
        text_slices(
            frame.pen,
            block.text,
            size,
            frame.width - 2 * across,
            weight="bold",
            color=palette.on_solid(hue) if band else palette.line(hue),
            align=frame.align,
            leading=1.22,
        )
    )

    height = lines.height + 2 * up

    def draw(pen: Pen, box: Box) -> None:
        box = box._replace(y=box.top - height, height=height)
        if band:
            pen.rect(box.inset(0.75), palette.solid(hue), palette.line(hue), 1.5, radius=9)
        lines.draw(pen, box.inset(across, up))

    gap = frame.size * (0.75 if block.level == 3 else 1.05)
    below = 0.25 * frame.size * (1 if band else -1)  # a small heading sits close to its text
    return [Slice(height + below, draw, gap, Bond.FIRM)]


@lay_out.register
def _paragraph(block: Paragraph, frame: Frame) -> list[Slice]:
    size, align = frame.sized(block.scale), block.align or frame.align
    return text_slices(frame.pen, block.text, size, frame.width, align=align, gap=frame.size / 2)


@lay_out.register
def _bullets(block: Bullets, frame: Frame) -> list[Slice]:
    def dot(pen: Pen, box: Box) -> None:
        center = box.x + 0.35 * frame.size, box.center[1] - 0.05 * frame.size
        pen.circle(center, 0.2 * frame.size, pen.palette.line(frame.hue))

    return [piece for item in block.items for piece in _item(item, frame, dot, 1.15, 0.4)]


@lay_out.register
def _steps(block: Steps, frame: Frame) -> list[Slice]:
    def badge(number: int) -> Draw:
        def draw(pen: Pen, box: Box) -> None:
            palette, radius = pen.palette, 0.76 * frame.size
            disc = Box(box.x, box.center[1] - radius, 2 * radius, 2 * radius)
            pen.circle(disc.center, radius, palette.solid(frame.hue), palette.line(frame.hue))
            pen.label(disc, str(number), frame.sized(0.92), "bold", palette.on_solid(frame.hue))

        return draw

    numbered = enumerate(block.items, block.start)
    return [piece for at, item in numbered for piece in _item(item, frame, badge(at), 2.15, 0.55)]


def _item(text: Text, frame: Frame, marker: Draw, indent_ems: float, gap_ems: float) -> list[Slice]:
    indent = indent_ems * frame.size
    lines = text_slices(frame.pen, text, frame.size, frame.width - indent, gap=gap_ems * frame.size)

    def indented(line: Slice) -> Slice:
        def draw(pen: Pen, box: Box) -> None:
            if line is lines[0]:
                marker(pen, box)
            line.draw(pen, Box.between(box.x + indent, box.y, box.right, box.top))

        return replace(line, draw=draw)

    return [indented(line) for line in lines]


@lay_out.register
def _answer_lines(block: AnswerLines, frame: Frame) -> list[Slice]:
    pitch = max(_HANDWRITING, 1.9 * frame.size)
    prompt = text_slices(frame.pen, block.prompt, frame.size, frame.width)
    taken = text_widths(frame.pen, block.prompt, frame.size)[1]
    beside = bool(prompt) and taken < 0.7 * frame.width

    def rule(pen: Pen, box: Box, indent: float = 0.0) -> None:
        pen.line((box.x + indent, box.y + 2), (box.right, box.y + 2), pen.palette.muted, 0.6)

    def prompted(pen: Pen, box: Box) -> None:
        rule(pen, box, taken + frame.size / 2)
        prompt[0].draw(pen, box._replace(height=prompt[0].height))

    rules = [Slice(pitch, prompted if beside and not at else rule) for at in range(block.count)]
    if prompt and not beside:
        rules.insert(0, replace(stacked(prompt), gap=frame.size / 2))
    return bonded(rules, Bond.LOOSE)
