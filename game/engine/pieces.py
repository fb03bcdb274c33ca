"""Shapes, and pieces: shapes put somewhere and turned some way."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.engine.geometry import ORIGIN, Grid, Point


class Shape(NamedTuple):
    """A kind of ship or plane, as offsets from the point that it turns about."""

    name: str
    offsets: tuple[Point, ...]
    turns: int  # how many quarter turns look different
    head: Point | None = None  # the offset at which a single hit destroys it


@dataclass(frozen=True)
class Piece:
    """A shape, put somewhere and turned some way."""

    shape: Shape
    pivot: Point
    turn: int = 0  # quarter turns anticlockwise

    @classmethod
    def headed_at(cls, shape: Shape, head: Point, turn: int) -> "Piece":
        return cls(shape, head.minus((shape.head or ORIGIN).turned(turn)), turn)

    @cached_property
    def points(self) -> tuple[Point, ...]:
        return tuple(self._locate(offset) for offset in self.shape.offsets)

    @cached_property
    def head(self) -> Point | None:
        return None if self.shape.head is None else self._locate(self.shape.head)

    @cached_property
    def body(self) -> frozenset[Point]:
        return frozenset(point for point in self.points if point != self.head)

    def moved_to(self, pivot: Point) -> "Piece":
        return replace(self, pivot=pivot)

    def turned_to(self, turn: int) -> "Piece":
        return replace(self, turn=turn % self.shape.turns)

    def lies_on(self, grid: Grid) -> bool:
        return all(point in grid for point in self.points)

    def nudged_onto(self, grid: Grid) -> "Piece":
        """This piece after the shortest move that puts all of it on the grid."""
        overhangs = [point.minus(grid.nearest(point)) for point in self.points]
        worst = Point(*(max(axis, key=abs) for axis in zip(*overhangs, strict=True)))
        return self.moved_to(self.pivot.minus(worst))

    def _locate(self, offset: Point) -> Point:
        return self.pivot.plus(offset.turned(self.turn))


Layout = tuple[Piece, ...]
"""One side's pieces, in the order of the fleet."""
