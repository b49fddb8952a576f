"""The practice pages. Each answer is worked out here from the faces as they were read."""

from decimal import Decimal
from fractions import Fraction

from generator.model.faces import Face
from generator.model.geometry import Point
from generator.model.values import place_value, plain
from generator.model.worksheets import SIGNS, Mark
from generator.teaching.misconceptions import Pair, true_verdict
from generator.teaching.worksheets import rounding_tasks
from generator.validation.cards.outlines import close, is_disc
from generator.validation.documents.sentences import numeral_value
from generator.validation.documents.worksheets.marks import Found, mark_of
from generator.validation.documents.worksheets.reader import SheetReader

_DOT_REACH = 16.0  # from a tile's side to the dot at which its line ends


def read_matching(reader: SheetReader) -> None:
    reader.masthead("match.title", "match.directions")
    tiles = [reader.tile(own_form=False)]
    while reader.is_next(Mark.TILE):
        tiles.append(reader.tile(own_form=False))
    reader.note(face for face, _ in tiles)
    left, right = (
        sorted(face.value for face, tile in tiles if (tile.box.x < tiles[0][1].box.right) == side)
        for side in (True, False)
    )
    if left != right or len(set(left)) != len(left):
        read = " against ".join(", ".join(map(plain, side)) for side in (left, right))
        reader.report("matching", read, "one match for each number")
    dots = {dot: face for face, tile in tiles if (dot := _dot_beside(reader, tile))}
    joined = sorted(_links(reader, dots))
    wanted = [(value, value) for value in left] if reader.solved else []
    if joined != wanted:
        read = ", ".join(f"{plain(one)} to {plain(other)}" for one, other in joined) or "no lines"
        reader.report("answer", read, "a line between each two matches" if wanted else "no lines")


def _dot_beside(reader: SheetReader, tile: Found) -> Point | None:
    beside = tile.box.centered(tile.box.width + 2 * _DOT_REACH, 1)
    for shape in reader.unclaimed():
        if beside.holds(shape.box.center) and is_disc(shape):
            reader.claim_in_view(shape)
            return shape.box.center
    reader.report("matching", "a card without its dot", "a dot to draw the line from")
    return None


def _links(reader: SheetReader, dots: dict[Point, Face]) -> list[tuple[Decimal, Decimal]]:
    links = []
    for shape in reader.unclaimed():
        if mark_of(shape) is Mark.LINK:
            ends = [
                face.value
                for (x, y), face in dots.items()
                for end in shape.subpaths[0]
                if close(x, end[0], 1) and close(y, end[1], 1)
            ]
            if len(ends) == 2:
                reader.claim_in_view(shape)
                links.append((ends[0], ends[1]))
    return links


def comparing_directions(reader: SheetReader) -> str:
    return "compare.circle" if reader.circling else "compare.directions"


def read_comparing(reader: SheetReader) -> None:
    reader.masthead("compare.title", comparing_directions(reader))
    if not reader.circling:
        reader.legend()
    read_comparisons(reader)


def read_comparisons(reader: SheetReader) -> list[Pair]:
    pairs = []
    for _ in reader.numbered():
        first, first_tile = reader.tile()
        sign = None if reader.circling else reader.blank()[0]
        second, second_tile = reader.tile()
        verdict = true_verdict(first, second)
        if reader.solved and sign not in (None, SIGNS[verdict]):
            right = f"{plain(first.value)} {SIGNS[verdict]} {plain(second.value)}"
            reader.report("answer", f"'{sign}'", right)
        reader.ring(first_tile, reader.circling and verdict >= 0, plain(first.value))
        reader.ring(second_tile, reader.circling and verdict <= 0, plain(second.value))
        reader.note((first, second))
        pairs.append((first, second))
    return pairs


def read_ordering(reader: SheetReader) -> None:
    reader.masthead("order.title", "order.directions")
    for _ in reader.numbered():
        falling = reader.prose.accept("order.falling") is not None
        if not falling:
            reader.prose.expect("order.rising")
        faces = [reader.tile()[0]]
        while reader.is_next(Mark.TILE):
            faces.append(reader.tile()[0])
        reader.note(faces, "falling" if falling else "rising")
        for at, value in enumerate(sorted({face.value for face in faces}, reverse=falling)):
            if at and not reader.circling:
                reader.prose.value(">" if falling else "<", "answer")
            reader.answer(value)


def read_rounding(reader: SheetReader) -> None:
    reader.masthead("round.title", "round.directions")
    possible = {(value, place_value(place)) for value, place in rounding_tasks(reader.deck)}
    for _ in reader.numbered():
        face, _ = reader.tile(own_form=False)
        unit: Decimal | None = Decimal(1)
        if reader.prose.accept("round.whole") is None:
            unit = numeral_value(reader.prose.expect("round.nearest")["unit"], reader.deck.language)
        if unit is None or (face.value, unit) not in possible:
            read = f"{plain(face.value)} to the nearest {unit}"
            raise reader.prose.stop("rounding", read, "a place of that number", reader.task)
        reader.note([face], plain(unit))
        reader.answer(int(Fraction(face.value) / Fraction(unit) + Fraction(1, 2)) * unit)
