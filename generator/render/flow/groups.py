"""Blocks that hold or part other blocks."""

from dataclasses import replace

from generator.documents.blocks import Columns, Keep, PageBreak, Panel, Section, Space
from generator.model.geometry import Box
from generator.render.flow.slices import (
    Bond,
    Frame,
    Slice,
    bonded,
    draw_nothing,
    lay_out,
    lay_out_all,
    stacked,
)
from generator.render.pen import Pen


@lay_out.register
def _section(block: Section, frame: Frame) -> list[Slice]:
    return lay_out_all(block.blocks, replace(frame, hue=block.hue))


@lay_out.register
def _keep(block: Keep, frame: Frame) -> list[Slice]:
    return bonded(lay_out_all(block.blocks, frame), Bond.LOOSE)


@lay_out.register
def _space(block: Space, frame: Frame) -> list[Slice]:
    return [Slice(block.height, draw_nothing, grow=block.grow)]


@lay_out.register
def _page_break(block: PageBreak, frame: Frame) -> list[Slice]:
    return [Slice(0.0, draw_nothing, bond=Bond.BREAK)]


@lay_out.register
def _panel(block: Panel, frame: Frame) -> list[Slice]:
    hue = block.hue or frame.hue
    pad = min(0.85 * frame.size, 10.0)
    overhang = pad * 0.7  # the backdrop's own, so that a panel parted by a page still has a rim
    inner = lay_out_all(block.blocks, replace(frame, width=frame.width - 2 * pad, hue=hue))
    if not inner:
        return []

    def backdrop(pen: Pen, box: Box) -> None:
        palette = pen.palette
        edge = palette.tint(hue, 0.45) if palette.fills else palette.line(hue)
        pen.rect(box.inset(0.5, -overhang), palette.tint(hue, 0.07), edge, 1.0, radius=9)

    def padded(piece: Slice) -> Slice:
        return replace(
            piece,
            draw=lambda pen, box: piece.draw(pen, box.inset(pad, 0)),
            backdrop=backdrop,
            header=piece.header and padded(piece.header),
        )

    *body, last = map(padded, [replace(inner[0], gap=0.0), *inner[1:]])
    above = Slice(overhang, draw_nothing, 0.8 * frame.size, Bond.FIRM)
    below = Slice(overhang + 0.2 * frame.size, draw_nothing)
    return bonded([above, *body, replace(last, bond=Bond.FIRM), below], Bond.LOOSE)


@lay_out.register
def _columns(block: Columns, frame: Frame) -> list[Slice]:
    gutter = 1.2 * frame.size
    shares = block.widths or (1.0,) * len(block.columns)
    room = frame.width - gutter * (len(shares) - 1)
    widths = [room * share / sum(shares) for share in shares]
    if min(widths) < block.narrowest * frame.size:
        return [piece for column in block.columns for piece in lay_out_all(column, frame)]
    stacks = [
        stacked(lay_out_all(column, frame.narrowed(width)))
        for column, width in zip(block.columns, widths, strict=True)
    ]

    def draw(pen: Pen, box: Box) -> None:
        x = box.x
        for stack, width in zip(stacks, widths, strict=True):
            column = Box(x, box.y, width, box.height)
            stack.draw(pen, column.centered(width, stack.height) if block.centered else column)
            x += width + gutter

    return [Slice(max(s.height for s in stacks), draw, max(s.gap for s in stacks))]
