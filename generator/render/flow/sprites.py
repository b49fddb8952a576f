"""The parts of a step's picture, measured for one width of card."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.model.games import DieFace
from generator.model.geometry import Box, equal_length, total_length
from generator.model.printing import Size
from generator.outline.blocks import Block, Text
from generator.outline.picture_rules import (
    Arrow,
    Child,
    Cross,
    Crown,
    EmptyPile,
    Row,
    Speech,
    Stack,
    Timer,
)
from generator.outline.pictures import CardGroup, Picture, Symbol
from generator.render.art import people
from generator.render.flow.pictures import draw_symbol, group_slice
from generator.render.flow.slices import Draw, Frame, lay_out, stacked
from generator.render.flow.wrapping import text_slices, text_widths
from generator.render.palette import WHITE
from generator.render.pen import Pen

# These are shares of the unit, which is a card's width.
_TEXT = 0.3
_SPOKEN_PHRASE = 0.26
_GAP = 0.06
_BUBBLE_TAIL = 0.1
_ARROW = 0.3
_ICON = 0.56
# These are shares of an icon's width.
_DIE_CORNER = 0.18
_DIE_PADDING = 0.16
_CROWN_ON_A_HEAD = 0.4
_CROWNED_CHILD_HEIGHT = 1.24
_CROWN_HEIGHT = 0.72

_WIDEST_PHRASE = 0.46  # of a picture, so that two players' words stand side by side
_SPOKEN_LINE_EMS = 9
_DIE_LINE = 1.2
_NARROWEST_BOARD_EMS = 6
_MOST_GAPS_BETWEEN_PLAYERS = 4
_SPARE_WIDTH = 1.0  # so that rounding does not wrap words that were measured to fit
_TOLERANCE = 0.01
_LARGEST_ICON_UNIT = 84.0  # large print's cards are wider than a head or an arrow need be
_ICONS = (Arrow, Child, Cross, Crown, Symbol, Timer)


class Sprite(NamedTuple):
    """A drawing with its size. It is `wrapped` if one of its rows had to take more lines."""

    width: float
    height: float
    draw: Draw
    wrapped: bool = False


def sprite(block: Block, frame: Frame, card: Size) -> Sprite:
    """Measures a block. It is wider than the frame only if such cards leave it no choice."""
    unit = min(*card, _LARGEST_ICON_UNIT)
    if isinstance(block, Row):
        return _row(block, frame, card)
    if isinstance(block, Stack):
        return _below([sprite(part, frame, card) for part in block.parts], _GAP * unit)
    if isinstance(block, CardGroup):
        width, piece = group_slice(block, card, replace(frame, size=max(frame.size, _TEXT * unit)))
        return Sprite(width, piece.height, piece.draw)
    if isinstance(block, Text):
        return _words(block, frame, unit)
    if isinstance(block, Speech):
        return _speech(block, frame, unit)
    if isinstance(block, EmptyPile):
        return Sprite(*card, partial(_draw_icon, block, card[0]))
    if isinstance(block, _ICONS):
        return _icon(block, unit)
    piece = stacked(lay_out(block, replace(frame, align="center")))
    return Sprite(frame.width, piece.height, piece.draw)


def _is_board(block: Block) -> bool:
    """Says whether the block takes whatever width it is given."""
    if isinstance(block, Row | Stack):
        return any(map(_is_board, block.parts))
    return not isinstance(block, (CardGroup, EmptyPile, Text, Speech, *_ICONS))


def _row(block: Row, frame: Frame, card: Size) -> Sprite:
    """Sets parts side by side, on more lines if need be. Boards share the spare width."""
    gap = _GAP * min(*card, _LARGEST_ICON_UNIT)
    sprites = {part: sprite(part, frame, card) for part in block.parts if not _is_board(part)}
    boards = [part for part in block.parts if part not in sprites]
    if boards:
        room = frame.width - sum(one.width + gap for one in sprites.values())
        width = equal_length(room, len(boards), gap)
        share = frame.narrowed(max(width, _NARROWEST_BOARD_EMS * frame.size))
        sprites |= {board: sprite(board, share, card) for board in boards}
    lines: list[list[Sprite]] = [[]]
    for one in (sprites[part] for part in block.parts):
        widths = [other.width for other in (*lines[-1], one)]
        if lines[-1] and total_length(widths, gap) > frame.width + _TOLERANCE:
            lines.append([])
        lines[-1].append(one)
    taken = max(sum(one.width for one in line) for line in lines)
    spread = (frame.width - taken) / (len(block.parts) + 1)
    if all(isinstance(part, Row | Stack) for part in (block.parts[0], block.parts[-1])):
        # Two players stand well apart.
        gap = max(gap, min(spread, _MOST_GAPS_BETWEEN_PLAYERS * gap))
    whole = _below([_beside(line, gap) for line in lines], gap)
    return whole._replace(wrapped=whole.wrapped or len(lines) > 1)


def _beside(sprites: Sequence[Sprite], gap: float) -> Sprite:
    """Joins sprites into a row, with their middles in line."""
    widths = [one.width for one in sprites]

    def draw(pen: Pen, box: Box) -> None:
        for one, column in zip(sprites, box.columns(widths, gap), strict=True):
            one.draw(pen, column.middle_part(one.height))

    height = max(one.height for one in sprites)
    return Sprite(total_length(widths, gap), height, draw, _any_wrapped(sprites))


def _below(sprites: Sequence[Sprite], gap: float) -> Sprite:
    """Joins sprites into a column, with their middles in line."""
    heights = [one.height for one in sprites]

    def draw(pen: Pen, box: Box) -> None:
        for one, row in zip(sprites, box.rows(heights, gap), strict=True):
            one.draw(pen, row.centered(one.width, one.height))

    width = max(one.width for one in sprites)
    return Sprite(width, total_length(heights, gap), draw, _any_wrapped(sprites))


def _any_wrapped(sprites: Sequence[Sprite]) -> bool:
    return any(one.wrapped for one in sprites)


def _words(text: Text, frame: Frame, unit: float) -> Sprite:
    """Sets a text. A numeral or a sign grows with the cards, and a phrase wraps."""
    if _is_phrase(text):
        size = frame.sized(text.scale)
    else:
        size = max(frame.size, _TEXT * unit) * text.scale
    return _lines(text, frame.pen, size, _WIDEST_PHRASE * frame.width)


def _is_phrase(text: Text) -> bool:
    return any(map(str.isalpha, str(text)))


def _lines(text: Text, pen: Pen, size: float, widest: float) -> Sprite:
    """Sets a text in bold, centred lines. Only a single word may be wider than `widest`."""
    word, whole = text_widths(pen, text, size, "bold")
    width = max(word, min(whole, widest)) + _SPARE_WIDTH
    lines = stacked(text_slices(pen, text, size, width, weight="bold", align="center"))
    return Sprite(width, lines.height, lines.draw)


def _spoken_words(text: Text, frame: Frame, unit: float) -> Sprite:
    """Sets what is said. A phrase takes short lines, as a long one would shrink the cards."""
    # In large print the cards stand below the bubble, and it is height that is scarce.
    if frame.deck.theme.large_print or not _is_phrase(text):
        return _words(text, frame, unit)
    size = max(frame.size, _SPOKEN_PHRASE * unit)
    widest = min(_SPOKEN_LINE_EMS * size, _WIDEST_PHRASE * frame.width)
    return _lines(text, frame.pen, size, widest)


def _speech(block: Speech, frame: Frame, unit: float) -> Sprite:
    """Sets words in a bubble. Its tail's length is also the padding beside them."""
    words = _spoken_words(block.words, frame, unit)
    tail = _BUBBLE_TAIL * unit

    def draw(pen: Pen, box: Box) -> None:
        people.draw_bubble(pen, box, tail)
        words.draw(pen, box.padded(left=tail).centered(words.width, words.height))

    return Sprite(words.width + 3 * tail, words.height + tail / 2, draw)


def _icon(picture: Picture, unit: float) -> Sprite:
    width = unit * (_ARROW if isinstance(picture, Arrow) else _ICON)
    height = width
    if isinstance(picture, Child) and picture.crowned:
        height *= _CROWNED_CHILD_HEIGHT
    elif isinstance(picture, Crown):
        height *= _CROWN_HEIGHT
    elif isinstance(picture, Symbol) and not isinstance(picture.of, DieFace):
        height /= picture.of.digits
    return Sprite(width, height, partial(_draw_icon, picture, width))


def _draw_icon(picture: Picture, width: float, pen: Pen, box: Box) -> None:
    if isinstance(picture, Symbol) and isinstance(picture.of, DieFace):
        edge = box.inset(_DIE_LINE / 2)
        pen.rect(edge, WHITE, pen.palette.text, _DIE_LINE, radius=_DIE_CORNER * width)
        box = box.inset(_DIE_PADDING * width)
    with pen.tagged(picture):
        if isinstance(picture, Child):
            people.draw_child(pen, picture.seat, box.bottom_part(width))
            if picture.crowned:
                people.draw_crown(pen, box.left_part(width).top_part(_CROWN_ON_A_HEAD * width))
        elif isinstance(picture, Arrow):
            people.draw_arrow(pen, picture.direction, box)
        elif isinstance(picture, Symbol):
            draw_symbol(pen, picture, box)
        elif isinstance(picture, Cross):
            people.draw_cross(pen, box)
        elif isinstance(picture, EmptyPile):
            people.draw_empty_pile(pen, box)
        elif isinstance(picture, Timer):
            people.draw_timer(pen, box)
        else:
            people.draw_crown(pen, box)
