"""Lattice points and the grids that hold them. x grows rightward and y upward."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

COLUMN_LETTERS = "ABCDEFGHIJ"


class Point(NamedTuple):
    x: int
    y: int

    def plus(self, step: "Point") -> "Point":
        return Point(self.x + step.x, self.y + step.y)

    def minus(self, other: "Point") -> "Point":
        return Point(self.x - other.x, self.y - other.y)

    def signs(self) -> "Point":
        return Point((self.x > 0) - (self.x < 0), (self.y > 0) - (self.y < 0))

    def turned(self, quarters: int) -> "Point":
        """This point after quarter turns anticlockwise about the origin."""
        x, y = self
        for _ in range(quarters % 4):
            x, y = -y, x
        return Point(x, y)


ORIGIN = Point(0, 0)
UP, LEFT, DOWN, RIGHT = Point(0, 1), Point(-1, 0), Point(0, -1), Point(1, 0)
FOUR_STEPS = RIGHT, UP, LEFT, DOWN  # seeded questions rely on this order


@dataclass(frozen=True)
class Grid:
    """A square of points from `low` to `high` on both axes.

    A lettered grid is drawn as cells and names them A1 (top left) to J10.
    """

    low: int
    high: int
    lettered: bool = False

    @property
    def side(self) -> int:
        return self.high - self.low + 1

    @property
    def span(self) -> range:
        return range(self.low, self.high + 1)

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Every point, row by row from the bottom. Seeds and saves rely on this order."""
        return tuple(Point(x, y) for y in self.span for x in self.span)

    def __contains__(self, point: Point) -> bool:
        return self.low <= point.x <= self.high and self.low <= point.y <= self.high

    def index(self, point: Point) -> int:
        """Where a point stands in `points`."""
        return (point.y - self.low) * self.side + point.x - self.low

    def nearest(self, point: Point) -> Point:
        return Point(*(min(max(value, self.low), self.high) for value in point))

    def column(self, x: int) -> str:
        return COLUMN_LETTERS[x - self.low]

    def row(self, y: int) -> int:
        return self.high - y + 1

    def name(self, point: Point) -> str:
        """A point's name for machines: `3,-2`, or `B4` on a lettered grid."""
        if self.lettered:
            return f"{self.column(point.x)}{self.row(point.y)}"
        return f"{point.x},{point.y}"


RADAR = Grid(0, len(COLUMN_LETTERS) - 1, lettered=True)
