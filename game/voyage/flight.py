"""A shot on its way: it runs along its route, counting its steps, and lands where it was sent."""

from collections.abc import Sequence
from itertools import pairwise

from game.learning.skills.exercise import Spot
from game.locales.text import Text
from game.view.chart import STEP, Chart
from game.view.markup import Node, h
from game.voyage.art import at, line

_BURST = "M0 -24l6 14l15 -7l-7 14l13 7l-15 4l4 16l-13 -9l-10 12l-3 -16l-16 -1l12 -10l-8 -13l15 3z"
_MOST_COUNTED = 12  # steps of one leg


def flight(
    chart: Chart, route: Sequence[Spot], look: str, *ending: Node | None, key: object = None
) -> Node:
    """CSS plays it: each part waits for as many beats as there are steps before it."""
    parts: list[Node] = []
    for start, end in pairwise(route):
        here = start
        for spot, count in _steps(chart, start, end):
            way = "across" if spot[1] == here[1] else "up"
            number = _count(chart, spot, count)
            parts.append(
                h(
                    f"g.step.{way}",
                    line(chart, "wake", here, spot),
                    number,
                    style=f"--beat:{len(parts)}",
                )
            )
            here = spot
    # Later steps lie under earlier ones, so that no wake crosses a number.
    landing = h("g.step.landing", *ending, style=f"--beat:{len(parts)}")
    return h(
        f"g.flight.{look}", *reversed(parts), landing, key=key, style=f"--steps:{len(parts) or 1}"
    )


def counter(chart: Chart, route: Sequence[Spot]) -> Node | None:
    """The last step's count again, for where a wreck would hide it."""
    steps = [step for leg in pairwise(route) for step in _steps(chart, *leg)]
    return _count(chart, *steps[-1]) if steps else None


def _count(chart: Chart, spot: Spot, count: float | None) -> Node | None:
    return at(chart, spot, h("circle", r=11), h("text", count)) if count else None


def burst(chart: Chart, spot: Spot) -> Node:
    return at(chart, spot, h("path.burst", d=_BURST))


def splash(chart: Chart, spot: Spot) -> Node:
    return at(chart, spot, h("circle.splash-ring", r=17))


def label(chart: Chart, spot: Spot, words: Text | float, *, came_from: Spot) -> Node:
    """Past the end of the route, where there is room, and never over the edge."""
    (x, y), height = chart.locate(spot), 0.058 * chart.size
    room = 2.4 * height
    is_below = y < 1.6 * STEP or (came_from[1] > spot[1] and y < chart.size - 1.6 * STEP)
    y += (1 if is_below else -1) * (22 + height / 2)
    return h("text.tag", words, x=min(max(x, room), chart.size - room), y=y, font_size=height)


def _steps(chart: Chart, start: Spot, end: Spot) -> list[tuple[Spot, float | None]]:
    """Each whole step along a grid line with how far it has come, or else the leg in one piece."""
    if start == end:
        return []
    along = 0 if start[1] == end[1] else 1
    unit, length = chart.unit[along], end[along] - start[along]
    whole = int(abs(length) / unit)
    if start[1 - along] != end[1 - along] or whole > _MOST_COUNTED:
        return [(end, None)]
    steps: list[tuple[Spot, float | None]] = []
    for count in range(1, whole + 1):
        gone = count * unit * (1 if length > 0 else -1)
        spot = (start[0] + gone, start[1]) if along == 0 else (start[0], start[1] + gone)
        steps.append((spot, count * unit))
    return steps if whole * unit == abs(length) else [*steps, (end, None)]
