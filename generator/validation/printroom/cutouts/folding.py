"""Folding a net that was read from a page, to see whether it closes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from generator.model.geometry import MM, Point
from generator.validation.ink import Flaw
from generator.validation.printroom.common import near
from generator.validation.printroom.cutouts.nets import Edge, Part

Vector = tuple[float, ...]
_NARROWEST_TAB = 5 * MM


def _sum(*terms: tuple[float, Vector]) -> Vector:
    return tuple(sum(factor * vector[axis] for factor, vector in terms) for axis in range(3))


@dataclass(frozen=True)
class _Pose:
    """Where the page's origin and axes lie in space, for one part. `out` is the printed side."""

    origin: Vector = (0, 0, 0)
    across: Vector = (1, 0, 0)
    up: Vector = (0, 1, 0)
    out: Vector = (0, 0, 1)

    def place(self, point: Point) -> Vector:
        return _sum((1, self.origin), (point[0], self.across), (point[1], self.up))

    def beyond(self, hinge: Edge) -> "_Pose":
        """The pose of what lies to the right of the hinge, folded away by a right angle."""
        (x1, y1), (x2, y2) = hinge
        upright = abs(x2 - x1) < abs(y2 - y1)
        way = 1 if (y2 > y1 if upright else x2 < x1) else -1
        down, out = _sum((-way, self.out)), _sum((way, self.across if upright else self.up))
        across, up = (down, self.up) if upright else (self.across, down)
        return _Pose(_sum((1, self.place(hinge[0])), (-x1, across), (-y1, up)), across, up, out)


def closing_flaws(parts: Sequence[Part]) -> Iterator[Flaw]:
    """Six panels make a closed box, and a tab lies inside every edge where two of them meet."""
    panels = [part for part in parts if part.is_panel]
    if len(panels) != 6:
        yield Flaw("net", f"{len(panels)} faces", "six faces")
        return
    poses, hinges = _fold(parts, panels[0])
    if len(poses) != len(parts):
        yield Flaw("net", "parts that are not joined", "one net")
        return
    sides = [[poses[p].place(end) for end in side] for p in panels for side in _sides(p)]
    seams = [one for one, other in combinations(sides, 2) if _same(one, other[::-1])]
    if len(seams) != 12 or len({poses[panel].out for panel in panels}) != 6:
        yield Flaw("net", "faces whose edges do not meet", "a net that closes")
        return
    joints = [
        [poses[part].place(end) for end in hinge]
        for part, hinge in hinges.items()
        if min(part.box[2:]) >= _NARROWEST_TAB
    ]
    for seam in seams:
        count = sum(_same(seam, joint) or _same(seam, joint[::-1]) for joint in joints)
        if count != 1:
            yield Flaw("net", f"an edge with {count} tabs", "one tab or fold at every edge")


def _fold(parts: Sequence[Part], first: Part) -> tuple[dict[Part, _Pose], dict[Part, Edge]]:
    poses, hinges, waiting = {first: _Pose()}, {}, [first]
    for part in waiting:
        for edge in _sides(part) if part.is_panel else ():
            for other in parts:
                if other not in poses and any(_same(edge, e[::-1]) for e in other.edges):
                    poses[other], hinges[other] = poses[part].beyond(edge), edge
                    waiting.append(other)
    return poses, hinges


def _sides(panel: Part) -> list[Edge]:
    left, bottom, right, top = panel.box.x, panel.box.y, panel.box.right, panel.box.top
    return Part([(left, bottom), (right, bottom), (right, top), (left, top)]).edges


def _same(one: Sequence[Vector], other: Sequence[Vector]) -> bool:
    return near(one[0], other[0]) and near(one[1], other[1])
