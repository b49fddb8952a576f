"""The guide's groups: rows of framed boxes, and cards beside their script."""

from generator.documents.blocks import Columns, Keep, Panel
from generator.documents.guide.parts import Blocks, Moment, Tiles
from generator.model.geometry import Box
from generator.render.flow.slices import Frame, Slice, lay_out, lay_out_all, stacked
from generator.render.pen import Pen

_LARGE_PRINT_SHARE = 0.54


@lay_out.register
def _moment(block: Moment, frame: Frame) -> list[Slice]:
    """Large-print cards do not shrink, so they go above the words unless they fit in one row."""
    share = block.share
    if frame.deck.theme.large_print:
        share = _LARGE_PRINT_SHARE
        if len(lay_out(block.cards, frame.narrowed(frame.width / 2))) > 1:
            return lay_out(Keep((block.cards, *block.script)), frame)
    columns = ((block.cards,), block.script)
    return lay_out(Columns(columns, (share, 1 - share), narrowest=0, centered=True), frame)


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
