"""The transform between points and drawings. This is where y is flipped."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.geometry import ORIGIN, Grid, Point
from game.view.markup import Attribute, Child, Node, h

STEP = 40
"""Drawing units from one point to the next."""

_DENSE_FROM_SIDE = 14


class Chart(NamedTuple):
    grid: Grid
    unit: tuple[float, float] = (1, 1)  # what a step is worth, across and up
    labelled: tuple[int, ...] | None = None  # the only steps whose numbers show

    @property
    def size(self) -> int:
        return (self.grid.side + 1) * STEP

    @property
    def is_dense(self) -> bool:
        """Whether points are too close together for a finger, or for every number to fit."""
        return self.grid.side >= _DENSE_FROM_SIDE

    @property
    def _margin(self) -> float:
        """Steps from the top left corner to the first point. Cells leave room for headings."""
        return 1.3 if self.grid.lettered else 1

    def across(self, x: float) -> float:
        return (x - self.grid.low + self._margin) * STEP

    def down(self, y: float) -> float:
        return (self.grid.high - y + self._margin) * STEP

    def place(self, point: Point, turn: int = 0) -> str:
        """An SVG transform to a point, with quarter turns anticlockwise."""
        shift = f"translate({self.across(point.x):g} {self.down(point.y):g})"
        return f"{shift} rotate({-90 * turn})" if turn else shift

    def value_of(self, point: Point) -> tuple[float, float]:
        return point.x * self.unit[0], point.y * self.unit[1]

    def holds(self, spot: tuple[float, float]) -> bool:
        steps = (value / unit for value, unit in zip(spot, self.unit, strict=True))
        return all(self.grid.low <= step <= self.grid.high for step in steps)

    def locate(self, spot: tuple[float, float]) -> tuple[float, float]:
        """Where to draw a place given by its coordinates. One off the grid goes in the margin."""
        low, high = self.grid.low - 0.65, self.grid.high + 0.65
        x, y = (
            min(max(value / unit, low), high) for value, unit in zip(spot, self.unit, strict=True)
        )
        return self.across(x), self.down(y)

    def point_at(self, across: float, down: float) -> Point:
        """The point, on the grid or off it, nearest to a spot given in fractions of the chart."""
        steps = self.size / STEP
        return Point(
            round(self.grid.low + across * steps - self._margin),
            round(self.grid.high - down * steps + self._margin),
        )

    def svg(self, *layers: Child, **attributes: Attribute) -> Node:
        look = "radar" if self.grid.lettered else "plane.dense" if self.is_dense else "plane"
        box = f"0 0 {self.size} {self.size}"
        return h(f"svg.chart.{look}", _backdrop(self), *layers, viewBox=box, **attributes)


def unturned(offset: Point) -> tuple[int, int]:
    """Where an offset lies within a piece's own drawing."""
    return offset.x * STEP, -offset.y * STEP


@lru_cache(maxsize=4)
def numbers(chart: Chart) -> Node:
    """The axes' numbers or the radar's headings: a layer of its own, to lie above the ships."""
    grid = chart.grid
    if grid.lettered:
        edge = 0.4 * STEP
        labels = [h("text", grid.column(x), x=chart.across(x), y=edge) for x in grid.span]
        labels += [h("text", grid.row(y), x=edge, y=chart.down(y)) for y in grid.span]
        return h("g.numbers", *labels, aria_hidden=True)
    corner = _crossing(grid)
    beside, below = chart.across(corner.x) - 9, chart.down(corner.y) + 21
    labels = []
    for value in grid.span:
        parity = "odd" if value % 2 else "even"
        if value % 2 and chart.is_dense and grid.low < -10:
            continue  # such numbers are too wide to stand side by side
        if value == 0:  # small and tucked in, or beside −1 it would read as −10
            labels.append(h("text.upright.origin", 0, x=beside + 5, y=below - 9))
        elif chart.labelled is None or value in chart.labelled:
            across, up = chart.value_of(Point(value, value))
            labels.append(h(f"text.{parity}", across, x=chart.across(value), y=below))
            labels.append(h(f"text.upright.{parity}", up, x=beside, y=chart.down(value)))
    aside = -22 if corner.x == grid.high else 22  # away from the chart's corner
    labels.append(h("text.axis-name", "x", x=chart.size - 14, y=chart.down(corner.y) - aside))
    labels.append(h("text.axis-name", "y", x=chart.across(corner.x) + aside, y=14))
    return h("g.numbers", *labels, aria_hidden=True)


def _crossing(grid: Grid) -> Point:
    return ORIGIN if ORIGIN in grid else grid.points[0]


@lru_cache(maxsize=4)
def _backdrop(chart: Chart) -> Node:
    grid = chart.grid
    # Points lie on the plane's lines, but between the radar's.
    lines = [value - 0.5 for value in (*grid.span, grid.high + 1)] if grid.lettered else grid.span
    left, right = chart.across(lines[0]), chart.across(lines[-1])
    top, bottom = chart.down(lines[-1]), chart.down(lines[0])
    mesh = "".join(
        f"M{chart.across(line):g} {top:g}V{bottom:g}M{left:g} {chart.down(line):g}H{right:g}"
        for line in lines
    )
    return h(
        "g",
        h("rect.field", x=left, y=top, width=right - left, height=bottom - top),
        h("path.mesh", d=mesh),
        None if grid.lettered else _waves(chart),
        None if grid.lettered else _axes(chart),
        aria_hidden=True,
    )


def _waves(chart: Chart) -> Node:
    """A scatter of ripples between the points, well away from the numbers."""
    grid, corner = chart.grid, _crossing(chart.grid)
    ripples = (
        f"M{chart.across(x) + 9:g} {chart.down(y) - 18:g}q3 -5 6 0t6 0t6 0t6 0"
        for x, y in grid.points
        if max(x, y) < grid.high and (3 * x + 5 * y) % 13 == 0
        if x != corner.x - 1 and y != corner.y - 1
    )
    return h("path.waves", d="".join(ripples))


def _axes(chart: Chart) -> Node:
    """The axes or, where the origin is off the grid, dashed scales along two edges."""
    grid = chart.grid
    corner = _crossing(grid)
    x, y, far = chart.across(corner.x), chart.down(corner.y), chart.size - 6
    start = 0.4 * STEP if corner.x > grid.low else STEP
    ticks = "".join(
        f"M{chart.across(value):g} {y - 5:g}v10M{x - 5:g} {chart.down(value):g}h10"
        for value in grid.span
    )
    lines = f"M{start:g} {y:g}H{far - 8}M{x:g} {chart.size - start:g}V14"
    return h(
        "g.axes",
        h("path" if ORIGIN in grid else "path.scale", d=lines),
        h("path", d=ticks),
        h("path.arrowheads", d=f"M{far} {y:g}l-15 -7v14zM{x:g} 6l-7 15h14z"),
    )
