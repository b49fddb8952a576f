"""Turning a sheet over, to see whether each card has a back behind it, the right way up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.model.geometry import Box
from generator.model.printing import Backs, PrintSettings, Size
from generator.model.problems import Fault
from generator.validation.printroom.common import in_points, near
from generator.validation.printroom.page_stack import PageReading
from generator.validation.printroom.sheet_reader import Body, back_name, card_name

_WAY_UP = {0: "upright", 180: "turned 180°", None: "with no text", -1: "mirrored"}


def turns_sideways(size: Size, flip: Backs) -> bool:
    """Whether the edge that the sheet turns on runs up the page."""
    return (size[1] > size[0]) == (flip is Backs.LONG_EDGE)


def seen_from_behind(box: Box, size: Size, sideways: bool) -> Box:
    if sideways:
        return Box.between(size[0] - box.right, box.y, size[0] - box.x, box.top)
    return Box.between(box.x, size[1] - box.top, box.right, size[1] - box.y)


def backing_faults(
    file: str, front: Body, reverse: PageReading, printing: PrintSettings
) -> Iterator[Fault]:
    page, back = reverse.number, reverse.body
    if not front.note or not front.readable or not back.readable:
        return
    if not near(front.size, back.size):
        expected = f"{in_points(front.size)}, like its front"
        yield Fault(file, page, None, "page-size", in_points(back.size), expected)
        return
    sideways, (right, up) = front.folds_sideways, (0.0, 0.0)
    if sideways is None:
        sideways, (right, up) = turns_sideways(front.size, front.note.flip), printing.back_offset
    spare = dict(back.backs)
    for index in front.fronts:
        behind = seen_from_behind(front.front_cells[index], front.size, sideways)
        x, y = behind.x + right, behind.y + up
        place = f"a back at {x:.1f}, {y:.1f} pt"
        distances = {
            at: abs(cell.x - x) + abs(cell.y - y) for at, cell in enumerate(back.back_cells)
        }
        nearest = min(distances, key=distances.__getitem__)
        cell, found = back.back_cells[nearest], spare.pop(nearest, None)
        if found is None:
            yield Fault(file, page, card_name(index), "back-position", "no back behind it", place)
        elif not near((cell.x, cell.y), (x, y)):
            read = f"a back at {cell.x:.1f}, {cell.y:.1f} pt"
            yield Fault(file, page, card_name(index), "back-position", read, place)
        elif found.angle != (angle := 0 if sideways else 180):
            read = f"a back {_WAY_UP.get(found.angle, f'turned {found.angle}°')}"
            expected = f"a back {_WAY_UP[angle]}, to match its front once the sheet is turned"
            yield Fault(file, page, card_name(index), "back-turned", read, expected)
    for index in spare:
        yield Fault(file, page, back_name(index), "back-position", "a back", "no card to back")


def likeness_faults(file: str, pages: Sequence[PageReading]) -> Iterator[Fault]:
    """A back that differs from the others gives its card away."""
    looks = Counter(back.look for page in pages for back in page.body.backs.values())
    if len(looks) < 2:
        return
    usual = looks.most_common(1)[0][0]
    for page in {id(page.body): page for page in reversed(pages)}.values():
        for index, back in page.body.backs.items():
            if back.look != usual:
                read, expected = "a back unlike the others", "backs that are all alike"
                yield Fault(file, page.number, back_name(index), "backs-differ", read, expected)
