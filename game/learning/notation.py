"""How points are written for people."""

from game.engine.geometry import Grid, Point
from game.locales.text import Text, formula

ANY_PAIR = formula("any ordered pair", "(x, y)")


def pair(point: Point) -> Text:
    return formula("ordered pair", "({x}, {y})", x=point.x, y=point.y)


def written(point: Point, grid: Grid) -> Text | str:
    return grid.name(point) if grid.lettered else pair(point)
