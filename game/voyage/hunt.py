"""The chart of a hunt: each miss with its distance, the diamonds that those make, pencil marks."""

from game.engine.geometry import Point
from game.learning.logbook import MOST_HELP, Trip
from game.learning.skills.search import Search, distance
from game.view.chart import Chart
from game.view.markup import Node, h
from game.voyage.art import at

_MISSES_BEFORE_RESCUE = 6


def echoes(chart: Chart, search: Search, *, is_live: bool = True) -> Node:
    return h("g", *(_echo(chart, miss, search.reply(miss), is_live) for miss in search.misses))


def diamonds(chart: Chart, search: Search, misses: tuple[Point, ...]) -> Node:
    return h(
        "g",
        *(_diamond(chart, miss, search.reply(miss), search.misses.index(miss)) for miss in misses),
    )


def helping(chart: Chart, search: Search, trip: Trip) -> Node:
    """All the diamonds at first, then one, then none; and always one that a shot has ignored."""
    misses = search.misses
    drawn = misses if trip.help == MOST_HELP else misses[: max(trip.help - 1, 0)]
    earlier = Search(Point(search.grid.low, search.grid.high), search.submarine, *misses[:-1])
    ignored = earlier.ruled_out_by(misses[-1]) if misses else None
    left = search.possible() if len(misses) >= _MISSES_BEFORE_RESCUE else ()
    return h(
        "g",
        diamonds(chart, search, tuple(dict.fromkeys([*drawn, *filter(None, [ignored])]))),
        h("g", *(at(chart, point, h("circle.possible", r=15)) for point in left)),
        h("g", *(at(chart, mark, h("circle.pencil", r=10)) for mark in trip.pencil)),
    )


def _echo(chart: Chart, miss: Point, steps: int, is_live: bool) -> Node:
    x, y = chart.locate(miss)
    shot = {"data_shot": chart.grid.name(miss), "data_result": "miss", "data_distance": str(steps)}
    marker = h(
        "g.echo",
        h("circle", cx=x, cy=y, r=14),
        h("text", steps, x=x, y=y),
        key=miss,
        **shot if is_live else {},
    )
    return h("g", at(chart, miss, h("circle.ripple", r=30)), marker, key=miss)


def _diamond(chart: Chart, centre: Point, steps: int, number: int) -> Node:
    """Drawn point by point, as its corners may lie far off the chart."""
    points = [point for point in chart.grid.points if distance(point, centre) == steps]
    sides = "".join(
        "M{:g} {:g}L{:g} {:g}".format(*chart.locate(one), *chart.locate(other))
        for one in points
        for other in points
        if other.x == one.x + 1 and abs(other.y - one.y) == 1
    )
    dots = "".join("M{:g} {:g}h.01".format(*chart.locate(point)) for point in points)
    return h(
        f"g.diamond-of.tint-{number % 3}", h("path", d=sides), h("path.dots", d=dots), key=centre
    )
