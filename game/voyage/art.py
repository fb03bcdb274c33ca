"""What stands on a mission's chart, each drawn about its own point, 40 units to a step."""

from game.learning.skills.exercise import Prop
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


def drawing(look: str) -> Node:
    body, details = _DRAWINGS[look]
    point = None if look in ("wreck", "lurker") else h("circle.point", r=3.5)
    return h(f"g.prop.{look}", h("path.body", d=body), h("path.details", d=details), point)


def prop_on(chart: Chart, prop: Prop) -> Node:
    if prop.look == "mirror":  # which runs along an axis, the whole way
        far = 1000 * prop.at[0], 1000 * prop.at[1]
        return line(chart, "mirror", (-far[0], -far[1]), far)
    if prop.look == "beam":  # over the quadrant with these signs
        (x, y), reach = chart.locate((0, 0)), chart.grid.high * STEP
        return h(
            "path.beam", d=f"M{x:g} {y:g}h{prop.at[0] * reach:g}v{-prop.at[1] * reach:g}H{x:g}z"
        )
    if prop.to:
        return line(chart, prop.look, prop.at, prop.to)
    return at(chart, prop.at, drawing(prop.look))


def at(chart: Chart, spot: tuple[float, float], *children: Node | None) -> Node:
    return h("g", *children, transform="translate({:g} {:g})".format(*chart.locate(spot)))


def line(chart: Chart, look: str, *spots: tuple[float, float]) -> Node:
    corners = " ".join("{:g},{:g}".format(*chart.locate(spot)) for spot in spots)
    return h(f"polyline.{look}", points=corners)
