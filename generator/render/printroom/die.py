"""The die, as a net to cut out and fold: one page for each set."""

from functools import partial

from generator.layout.nets import TAB, Net, die_net, print_area
from generator.model.deck import DigitDeck
from generator.model.games import DieFace
from generator.model.geometry import MM, Box
from generator.render.art.scenes import draw_scene
from generator.render.art.symbols import FACE_HUES, draw_die_symbol
from generator.render.pen import Pen
from generator.render.printroom.cutouts.directions import GAP, Directions
from generator.render.printroom.cutouts.lettering import NoRoom, readable, write
from generator.render.printroom.cutouts.lines import draw_net, draw_plate, rows_of
from generator.render.printroom.cutouts.pages import cutout_pen, fill_pages

_LARGEST_EDGE = 45 * MM
_SMALLEST_EDGE = 25 * MM


def render_die(deck: DigitDeck) -> bytes:
    with cutout_pen(deck, "die") as pen:
        area = print_area(deck.printing)
        steps = ("step-1", "step-2", "step-3")
        directions = Directions(pen, deck, "die", area.width, steps, ("cut", "fold"))
        room = directions.below(area).inset(0.1)
        edge = min(_LARGEST_EDGE, (room.height - TAB) / 4, (room.width - 2 * TAB) / 3)
        if edge < _SMALLEST_EDGE:
            raise NoRoom("the six faces")
        net = die_net(edge)
        draw = partial(pen.stamp, "die", partial(_draw, pen, deck, net, room.width))
        for _ in range(deck.printing.sets):
            fill_pages(pen, deck, directions, net, [draw])
        return pen.finish()


def draw_face(pen: Pen, deck: DigitDeck, face: DieFace, box: Box) -> None:
    """The symbol over its word."""
    size = readable(pen, 0.17 * box.height)
    symbol, word = rows_of(box, box.height - 1.45 * size, 1.45 * size)
    draw_die_symbol(pen, face, symbol)
    write(pen, word, deck.language.texts.say(f"extras.faces.{face}"), size, "bold")


def _draw(pen: Pen, deck: DigitDeck, net: Net, width: float) -> None:
    draw_net(pen, deck, net)
    boxes = [part.box for part in net.named("face")]
    for face, box in zip(deck.die, boxes, strict=True):
        draw_plate(pen, box.inset(6), FACE_HUES[face] if pen.palette.fills else "text", radius=14)
        draw_face(pen, deck, face, box.inset(9, 12))
    foot = boxes[-1]
    across = min((width - foot.width) / 2 - GAP, 1.6 * foot.width)
    corner = Box(foot.x - GAP - across, 0, across, 2 * foot.height - TAB - GAP)
    draw_scene(pen, "mascot", corner)
    draw_scene(pen, "digits", corner._replace(x=foot.right + GAP))
