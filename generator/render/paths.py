"""Outlines as PDF path operators."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from generator.model.geometry import Box, Point

_KAPPA = 0.5523  # where a Bezier handle stands to draw a quarter circle
_COMMAND = re.compile(r"([MLCQZ])([^MLCQZ]*)")


def _op(operator: str, *numbers: float) -> str:
    return " ".join([*(f"{number:.3f}".rstrip("0").rstrip(".") for number in numbers), operator])


def rectangle(box: Box, radius: float = 0.0, bottom_radius: float | None = None) -> str:
    high, low = radius, radius if bottom_radius is None else bottom_radius
    if not high and not low:
        return _op("re", *box)
    left, bottom, right, top = box.x, box.y, box.right, box.top
    up, down = high * (1 - _KAPPA), low * (1 - _KAPPA)
    return " ".join(
        [
            _op("m", left + low, bottom),
            _op("l", right - low, bottom),
            _op("c", right - down, bottom, right, bottom + down, right, bottom + low),
            _op("l", right, top - high),
            _op("c", right, top - up, right - up, top, right - high, top),
            _op("l", left + high, top),
            _op("c", left + up, top, left, top - up, left, top - high),
            _op("l", left, bottom + low),
            _op("c", left, bottom + down, left + down, bottom, left + low, bottom),
            "h",
        ]
    )


def ellipse(x: float, y: float, across: float, up: float) -> str:
    dx, dy = across * _KAPPA, up * _KAPPA
    return " ".join(
        [
            _op("m", x + across, y),
            _op("c", x + across, y + dy, x + dx, y + up, x, y + up),
            _op("c", x - dx, y + up, x - across, y + dy, x - across, y),
            _op("c", x - across, y - dy, x - dx, y - up, x, y - up),
            _op("c", x + dx, y - up, x + across, y - dy, x + across, y),
            "h",
        ]
    )


def polyline(points: Iterable[Point], closed: bool = False) -> str:
    steps = [_op("l" if index else "m", *point) for index, point in enumerate(points)]
    return " ".join(steps) + " h" * closed


def star_points(
    x: float, y: float, radius: float, tips: int = 5, waist: float = 0.48
) -> list[Point]:
    reaches = [radius, radius * waist] * tips
    return [
        (x + reach * math.sin(math.pi * step / tips), y + reach * math.cos(math.pi * step / tips))
        for step, reach in enumerate(reaches)
    ]


@lru_cache(maxsize=1024)
def from_svg(outline: str) -> str:
    """Takes SVG's absolute M, L, C, Q and Z commands, one segment each."""
    steps: list[str] = []
    x = y = 0.0
    for command, arguments in _COMMAND.findall(outline):
        numbers = [float(number) for number in arguments.replace(",", " ").split()]
        if command == "Q":
            bend_x, bend_y, end_x, end_y = numbers
            handles = [x + 2 * bend_x, y + 2 * bend_y, end_x + 2 * bend_x, end_y + 2 * bend_y]
            numbers = [*(handle / 3 for handle in handles), end_x, end_y]
        steps.append(_op({"M": "m", "L": "l", "Z": "h"}.get(command, "c"), *numbers))
        if numbers:
            x, y = numbers[-2:]
    return " ".join(steps)


def grid_lines(box: Box, columns: int, rows: int) -> str:
    """The lines that part a box into cells, without its border."""
    across = [box.x + box.width * step / columns for step in range(1, columns)]
    up = [box.y + box.height * step / rows for step in range(1, rows)]
    return " ".join(
        [polyline([(x, box.y), (x, box.top)]) for x in across]
        + [polyline([(box.x, y), (box.right, y)]) for y in up]
    )
