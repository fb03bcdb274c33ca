"""The one rule for where a label goes: as near as it can be, on the chart, and over nothing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from game.learning.skills.exercise import Spot
from game.locales.text import Text, Value
from game.view.chart import Chart, numbers
from game.view.markup import Node, h

_MARK_SIZE = 42  # of what is drawn on a point
_SEARCH_STEP = 10
_PIECES = 4
_LETTER_WIDTH = 0.53  # of its height


class Box(NamedTuple):
    """By its centre."""

    x: float
    y: float
    width: float
    height: float

    def meets(self, other: "Box") -> bool:
        return (
            2 * abs(self.x - other.x) < self.width + other.width
            and 2 * abs(self.y - other.y) < self.height + other.height
        )

    def gap_to(self, x: float, y: float) -> float:
        return hypot(
            max(abs(self.x - x) - self.width / 2, 0), max(abs(self.y - y) - self.height / 2, 0)
        )


def label(
    chart: Chart,
    spot: Spot,
    words: Text | float,
    marked: Sequence[Spot],
    lines: Sequence[tuple[Spot, Spot]] = (),
) -> Node:
    """`marked` are the points that must stay in sight, besides its own."""
    (x, y), height = chart.locate(spot), 0.05 * chart.size
    width = min(_LETTER_WIDTH * height * _length(words), 0.45 * chart.size)
    taken = [Box(*chart.locate(at), _MARK_SIZE, _MARK_SIZE) for at in {spot, *marked}]
    box = _place(chart, Box(x, y, width + 6, height + 4), taken, [*_along(chart, lines)])
    gap = box.gap_to(x, y)
    end_x = min(max(x, box.x - width / 2), box.x + width / 2)
    end_y = min(max(y, box.y - height / 2), box.y + height / 2)
    leader = h("path.leader", d=f"M{x:g} {y:g}L{end_x:g} {end_y:g}") if gap > 40 else None
    # With its length stated, it fits its box in any font.
    text = h(
        "text.tag",
        words,
        x=round(box.x),
        y=round(box.y),
        style=f"font-size:{height:.0f}px",
        textLength=round(width),
        lengthAdjust="spacingAndGlyphs",
    )
    return h("g", leader, text)


def _place(chart: Chart, wanted: Box, marks: list[Box], lines: list[Box]) -> Box:
    """On a crowded chart, a label may cover a line, then a number, but never a marked point."""
    numbered = [*marks, *_number_boxes(chart)]
    for taken in ([*numbered, *lines], numbered, marks):
        for across, down in _offsets(wanted.width, wanted.height, chart.size):
            box = wanted._replace(x=wanted.x + across, y=wanted.y + down)
            if _is_within(box, chart.size) and not any(map(box.meets, taken)):
                return box
    return wanted


@lru_cache(maxsize=32)
def _offsets(width: float, height: float, size: int) -> list[tuple[int, int]]:
    """The nearest first, and of those the most central, and above rather than below."""
    steps = range(-size // 2 // _SEARCH_STEP * _SEARCH_STEP, size // 2, _SEARCH_STEP)
    return sorted(
        ((across, down) for across in steps[::2] for down in steps),
        key=lambda at: (
            Box(at[0], at[1], width, height).gap_to(0, 0) + 0.2 * abs(at[0]) + (at[1] > 0)
        ),
    )


def _along(chart: Chart, lines: Sequence[tuple[Spot, Spot]]) -> Iterator[Box]:
    """Over the axes, and in pieces over each line, which may slant."""
    x, y = chart.locate((0, 0))
    yield from (Box(x, y, 4, 2 * chart.size), Box(x, y, 2 * chart.size, 4))
    for (x, y), (end_x, end_y) in (map(chart.locate, line) for line in lines):
        across, down = (end_x - x) / _PIECES, (end_y - y) / _PIECES
        for piece in range(_PIECES):
            middle = piece + 0.5
            yield Box(x + middle * across, y + middle * down, abs(across) + 6, abs(down) + 6)


def _is_within(box: Box, size: int) -> bool:
    return all(
        extent / 2 <= centre <= size - extent / 2
        for centre, extent in ((box.x, box.width), (box.y, box.height))
    )


@lru_cache(maxsize=4)
def _number_boxes(chart: Chart) -> tuple[Box, ...]:
    return tuple(_boxes_of(numbers(chart)))


def _boxes_of(layer: Node) -> Iterator[Box]:
    for text in layer.children:
        assert isinstance(text, Node)
        x, y = (float(str(text.attributes[axis])) for axis in "xy")
        is_upright = "upright" in str(text.attributes["class"])  # these end at their x
        yield Box(x - 12 * is_upright, y, 26, 18)


def _length(value: Value) -> int:
    """In characters. A formula is about as long in every language."""
    if isinstance(value, Text):
        return len(value.template.format_map({name: "." * _length(v) for name, v in value.values}))
    return len(f"{value:g}" if isinstance(value, int | float) else value)
