"""What stands on a mission's chart, each drawn about its own point, 40 units to a step."""

from collections.abc import Callable

from game.engine.geometry import Point
from game.learning.skills.exercise import Prop
from game.learning.skills.search import distance
from game.view.chart import STEP, Chart
from game.view.markup import Node, h

_SHIP = "M-21 -2h42l-9 14h-25z", "M-11 -2v-8h16v8M-4 -10v-8M5 -7h11"
_SUBMARINE = "M-13 -7h26a8 8 0 0 1 0 16h-26l-9 5v-26z", "M-4 -7v-7h11v7M2 -14v-6h5"
_DRAWINGS = {
    "ship": _SHIP,
    "target": _SHIP,
    "mirage": _SHIP,
    "wreck": ("M-13 3l20 -11l2 10l-14 7z", "M-17 10q4 -4 8 0t8 0t8 0t8 0"),
    "submarine": _SUBMARINE,
    "lurker": _SUBMARINE,
    "own-ship": ("M-18 4h36l-8 10h-20z", "M0 4v-27l15 21h-15M-3 -16l-10 15h10z"),
    "raft": ("M-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0"),
    "buoy": ("M-10 0a10 10 0 1 0 20 0a10 10 0 1 0 -20 0", "M0 -10v-10l8 3l-8 3"),
    "flag": ("M0 -30l22 8l-22 8z", "M0 0v-30"),
    "dive": ("M-18 0a18 11 0 1 0 36 0a18 11 0 1 0 -36 0", "M0 0v-19h9v5h-4"),
    "ring": ("M-17 0a17 17 0 1 0 34 0a17 17 0 1 0 -34 0", ""),
}
_QUADRANTS = {"I": (1, 1), "II": (-1, 1), "III": (-1, -1), "IV": (1, -1)}

ABOVE_THE_NUMBERS = ("echo", "miss")


def drawing(look: str) -> Node:
    body, details = _DRAWINGS[look]
    point = None if look in ("wreck", "lurker") else h("circle.point", r=3.5)
    return h(f"g.prop.{look}", h("path.body", d=body), h("path.details", d=details), point)


def prop_on(chart: Chart, prop: Prop) -> Node:
    if prop.look in _PAINTERS:
        return _PAINTERS[prop.look](chart, prop)
    if prop.to:
        return line(chart, prop.look, prop.at, prop.to)
    return at(chart, prop.at, drawing(prop.look))


def marked_by(prop: Prop) -> tuple[tuple[float, float], ...]:
    """The points at which a prop stands. A mirror has only a direction."""
    return () if prop.look == "mirror" else (prop.at, prop.to or prop.at)


def at(chart: Chart, spot: tuple[float, float], *children: Node | None) -> Node:
    return h("g", *children, transform="translate({:g} {:g})".format(*chart.locate(spot)))


def line(chart: Chart, look: str, *spots: tuple[float, float]) -> Node:
    corners = " ".join("{:g},{:g}".format(*chart.locate(spot)) for spot in spots)
    return h(f"polyline.{look}", points=corners)


def _mirror(chart: Chart, prop: Prop) -> Node:
    """Along an axis, the whole way."""
    far = 1000 * prop.at[0], 1000 * prop.at[1]
    return line(chart, "mirror", (-far[0], -far[1]), far)


def _beam(chart: Chart, prop: Prop) -> Node:
    """Over the quadrant with these signs."""
    (x, y), reach = chart.locate((0, 0)), chart.grid.high * STEP
    return h("path.beam", d=f"M{x:g} {y:g}h{prop.at[0] * reach:g}v{-prop.at[1] * reach:g}H{x:g}z")


def _quadrant_names(chart: Chart, _prop: Prop) -> Node:
    reach = chart.grid.high - 0.5
    names = (
        at(chart, (x * reach, y * reach), h("text", name)) for name, (x, y) in _QUADRANTS.items()
    )
    return h("g.quadrant-names", *names)


def _net(chart: Chart, prop: Prop) -> Node:
    corners = zip(prop.numbers[::2], prop.numbers[1::2], strict=True)
    return line(chart, "mesh-net", *corners)._replace(tag="polygon")


def _echo(chart: Chart, prop: Prop) -> Node:
    """A miss with its distance. Only a `miss` is a shot of the open hunt, for scripts to read."""
    (x, y), (steps,) = chart.locate(prop.at), prop.numbers
    shot = {
        "data_shot": "{},{}".format(*prop.at),
        "data_result": "miss",
        "data_distance": str(steps),
    }
    parts = h("circle", cx=x, cy=y, r=14), h("text", steps, x=x, y=y)
    marker = h("g.echo", *parts, key=None, **shot if prop.look == "miss" else {})
    return h("g", at(chart, prop.at, h("circle.ripple", r=30)), marker, key=prop.at)


def _diamond(chart: Chart, prop: Prop) -> Node:
    """Drawn point by point, as its corners may lie far off the chart."""
    centre, (steps, tint) = Point(*map(int, prop.at)), prop.numbers
    points = [point for point in chart.grid.points if distance(point, centre) == steps]
    sides = "".join(
        "M{:g} {:g}L{:g} {:g}".format(*chart.locate(one), *chart.locate(other))
        for one in points
        for other in points
        if other.x == one.x + 1 and abs(other.y - one.y) == 1
    )
    dots = "".join("M{:g} {:g}h.01".format(*chart.locate(point)) for point in points)
    return h(
        f"g.diamond-of.tint-{tint % 3}", h("path", d=sides), h("path.dots", d=dots), key=centre
    )


_PAINTERS: dict[str, Callable[[Chart, Prop], Node]] = {
    "mirror": _mirror,
    "beam": _beam,
    "quadrant-names": _quadrant_names,
    "net": _net,
    "echo": _echo,
    "miss": _echo,
    "diamond": _diamond,
    "guide": lambda chart, prop: line(chart, "guide", (0, 0), (prop.at[0], 0), prop.at),
    "possible": lambda chart, prop: at(chart, prop.at, h("circle.possible", r=15)),
    "pencil": lambda chart, prop: at(chart, prop.at, h("circle.pencil", r=10)),
}
