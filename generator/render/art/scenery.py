"""What stands behind the characters, and the small motif that each theme scatters."""

from generator.model.geometry import Point
from generator.model.theme import Art, Color
from generator.render import paths
from generator.render.art.brush import Brush

_SKY: dict[Art, Color] = {
    "forest": (214, 240, 238),
    "ocean": (196, 232, 250),
    "space": (62, 56, 138),
}
_GROUND: dict[Art, Color] = {
    "forest": (150, 206, 120),
    "ocean": (250, 224, 166),
    "space": (206, 198, 234),
}
_PINE = (
    "M 0 78 L 15 54 L 8 54 L 21 32 L 12 32 L 26 10 L 4 10 L 4 0 "
    "L -4 0 L -4 10 L -26 10 L -12 32 L -21 32 L -8 54 L -15 54 Z"
)
_WEED = "M -4 0 C -16 16 4 26 -6 44 C -12 56 -6 68 2 76 C 0 62 12 56 8 42 C 4 30 14 16 5 0 Z"
_CLOUD = "M -16 0 C -24 0 -24 11 -14 11 C -12 22 4 22 7 13 C 20 16 24 0 14 0 Z"
_LEAF = "M -1 -1 C -1 0.3 -0.3 1 1 1 C 1 -0.3 0.3 -1 -1 -1 Z"


def draw_backdrop(brush: Brush, half_width: float, height: float) -> None:
    """A soft-edged patch of sky over a mound, with the ground at y = 0."""
    art, reach = brush.pen.theme.art, half_width
    shoulder = max(reach * 0.55, reach - height * 0.6)
    sky = (
        f"M {-reach * 0.92} 0 C {-reach * 1.06} {height * 0.45} {-reach * 0.92} {height * 0.8} "
        f"{-shoulder} {height * 0.93} C {-shoulder * 0.4} {height * 1.04} {shoulder * 0.5} "
        f"{height * 1.02} {shoulder} {height * 0.9} C {reach * 0.96} {height * 0.74} "
        f"{reach * 1.04} {height * 0.4} {reach * 0.92} 0 Z"
    )
    brush.wash(sky, _SKY[art])
    {"forest": _forest, "ocean": _sea, "space": _stars}[art](brush, reach, height)
    brush.scenery(paths.ellipse(0, 0, reach, 13), _GROUND[art])


def draw_motif(brush: Brush, center: Point, size: float, color: Color, turn: float = 0) -> None:
    """A leaf, a bubble or a star."""
    art, (x, y) = brush.pen.theme.art, center
    if art == "space":
        brush.scenery(paths.polyline(paths.star_points(x, y, size * 1.2, 4, 0.4), True), color)
    elif art == "ocean":
        brush.scenery(paths.ellipse(x, y, size * 0.8, size * 0.8), color)
        brush.spot(x - size * 0.25, y + size * 0.28, size * 0.2, size * 0.2, (255, 255, 255))
    else:
        leaf = " ".join(
            t if t.isalpha() else f"{float(t) * size * 0.85:.2f}" for t in _LEAF.split()
        )
        with brush.pen.moved(x, y, turn=turn):
            brush.scenery(paths.from_svg(leaf), color)


def _place(brush: Brush, outline: str, x: float, y: float, scale: float, color: Color) -> None:
    with brush.pen.moved(x, y, scale):
        brush.scenery(paths.from_svg(outline), color)


def _forest(brush: Brush, reach: float, height: float) -> None:
    brush.scenery(paths.ellipse(reach * 0.2, height * 0.82, 12, 12), (255, 212, 92))
    _place(brush, _CLOUD, -reach * 0.24, height * 0.76, 0.85, (255, 255, 255))
    if brush.palette.fills:
        for x, scale in ((-0.74, 0.8), (0.74, 0.9), (0.1, 0.8), (-0.1, 1.0)):
            _place(
                brush, _PINE, reach * x, 4, scale, (160, 214, 196) if scale < 1 else (122, 194, 170)
            )


def _sea(brush: Brush, reach: float, height: float) -> None:
    if brush.palette.fills:
        for x, scale in ((-0.8, 0.9), (0.8, 1.0), (0.7, 0.7), (-0.07, 0.9), (0.06, 0.7)):
            _place(brush, _WEED, reach * x, 4, scale, (116, 204, 180))
    fish = "M -12 0 C -4 10 6 9 12 2 L 20 8 L 20 -8 L 12 -2 C 6 -9 -4 -10 -12 0 Z"
    for x, y, scale in ((0.12, 0.8, 0.9), (0.42, 0.72, 0.6)):
        _place(brush, fish, reach * x, height * y, scale, (255, 184, 76))
        brush.dark(reach * x - 5 * scale, height * y + scale, 1.3 * scale, 1.3 * scale)
    for x, y, size in ((-0.14, 0.78, 4), (-0.22, 0.88, 5), (-0.08, 0.68, 3), (-0.55, 0.76, 4)):
        brush.scenery(paths.ellipse(reach * x, height * y, size, size), (255, 255, 255))


def _stars(brush: Brush, reach: float, height: float) -> None:
    x, y = reach * 0.06, height * 0.82
    with brush.pen.moved(x, y, turn=16):
        brush.scenery(paths.ellipse(0, 0, 23, 5), (255, 214, 120))
        brush.scenery(paths.ellipse(0, 0, 12, 12), (250, 130, 160))
        brush.wash("M -23 0 C -14 -6.5 14 -6.5 23 0 C 14 -2.6 -14 -2.6 -23 0 Z", (255, 214, 120))
    spots = (
        (-0.3, 0.84, 5),
        (0.42, 0.8, 4),
        (-0.1, 0.52, 4),
        (0.12, 0.42, 3),
        (-0.82, 0.5, 4),
        (0.84, 0.46, 4),
        (-0.56, 0.8, 3),
    )
    for across, up, size in spots:
        draw_motif(brush, (reach * across, height * up), size, (255, 226, 130))
