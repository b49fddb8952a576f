"""Rows of framed boxes, as tall as their tallest."""

from generator.documents.blocks import Panel
from generator.documents.guide.parts import Blocks, Tiles
from generator.model.geometry import Box
from generator.render.flow.slices import Frame, Slice, lay_out, lay_out_all, stacked
from generator.render.pen import Pen


@lay_out.register
def _tiles(block: Tiles, frame: Frame) -> list[Slice]:
    if frame.deck.theme.large_print:
        return lay_out_all(map(Panel, block.tiles), frame)
    starts = range(0, len(block.tiles), block.across)
    return [_row(block.tiles[at : at + block.across], block, frame) for at in starts]


def _row(tiles: tuple[Blocks, ...], block: Tiles, frame: Frame) -> Slice:
    gap = pad = 0.7 * frame.size
    width = (frame.width + gap) / block.across - gap
    stacks = [stacked(lay_out_all(tile, frame.narrowed(width - 2 * pad))) for tile in tiles]
    height = max(stack.height for stack in stacks)

    def draw(pen: Pen, box: Box) -> None:
        palette, hue = pen.palette, frame.hue
        edge = palette.tint(hue, 0.45) if palette.fills else palette.line(hue)
        row = box.centered(len(stacks) * (width + gap) - gap, box.height)
        for at, stack in enumerate(stacks):
            tile = Box(row.x + at * (width + gap), box.y, width, box.height)
            pen.rect(tile.inset(0.5), palette.tint(hue, 0.07), edge, 1.0, radius=9)
            stack.draw(pen, tile.centered(width - 2 * pad, height))

    return Slice(height + 2 * pad, draw, gap, grow=block.grow)
