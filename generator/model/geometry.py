"""Lengths are PDF points, and y grows upwards."""

from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle from its lower left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, bottom: float, right: float, top: float) -> "Box":
        return cls(left, bottom, right - left, top - bottom)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, up: float | None = None) -> "Box":
        up = across if up is None else up
        return Box(self.x + across, self.y + up, self.width - 2 * across, self.height - 2 * up)

    def centered(self, width: float, height: float) -> "Box":
        """A box of this size about the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def holds(self, point: Point) -> bool:
        x, y, width, height = self
        return x <= point[0] <= x + width and y <= point[1] <= y + height

    def contains(self, other: "Box", slack: float = 0.0) -> bool:
        x, y, width, height = self
        return (
            other.x >= x - slack
            and other.y >= y - slack
            and other.x + other.width <= x + width + slack
            and other.y + other.height <= y + height + slack
        )

    def overlaps(self, other: "Box") -> bool:
        x, y, width, height = self
        return (
            other.x < x + width
            and other.y < y + height
            and x < other.x + other.width
            and y < other.y + other.height
        )
