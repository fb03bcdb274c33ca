"""A picture and a word for each pupil, by which one who gave no name can find their work."""

from functools import cache

from game.locales.text import Text, in_context
from game.state.pupil_list import PupilSummary
from game.view.markup import Node, h

_EMBLEMS = (
    (
        in_context("emblem", "Anchor"),
        "#0b63b0",
        "M12 8v12M8.5 11h7M5 14c.5 8 13.5 8 14 0M12 4a2 2 0 1 0 .01 0",
    ),
    (
        in_context("emblem", "Star"),
        "#9a6a00",
        "M12 4l2.4 5.2 5.6.6-4.2 3.9 1.2 5.5-5-2.9-5 2.9 1.2-5.5L4 9.8l5.6-.6z",
    ),
    (
        in_context("emblem", "Fish"),
        "#c24a00",
        "M20 12c-3-6-9-6-12 0 3 6 9 6 12 0zM8 12L4 8.5v7zM16 11.5h.01",
    ),
    (in_context("emblem", "Boat"), "#0d7a73", "M4 16h16l-3 4H7zM11 16V4l7 9h-7"),
    (in_context("emblem", "Moon"), "#5a3fb5", "M19 14A7.5 7.5 0 0 1 10 5a7.5 7.5 0 1 0 9 9z"),
    (in_context("emblem", "Crown"), "#8a2bb0", "M5 18L4 8l4.5 4L12 5l3.5 7L20 8l-1 10z"),
    (in_context("emblem", "Key"), "#6b5a2a", "M7.5 8.5a3.5 3.5 0 1 0 .01 0M11 12h9v4M16 12v3"),
    (in_context("emblem", "Lightning"), "#35507a", "M13.5 3L6 13.5h5L10 21l8-11h-5z"),
    (
        in_context("emblem", "Heart"),
        "#c2185b",
        "M12 19C1 12 6 3 12 9c6-6 11 3 0 10z",
    ),
    (in_context("emblem", "Flag"), "#b3221c", "M7 20V4M7 5h11l-3 4 3 4H7"),
    (in_context("emblem", "Tree"), "#2b7a1f", "M12 21v-4M12 3l5 7h-2.5l4.5 7H5l4.5-7H7z"),
    (
        in_context("emblem", "Sun"),
        "#b35a00",
        "M12 8.5a3.5 3.5 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2"
        "M5.5 5.5L7 7M17 17l1.5 1.5M5.5 18.5L7 17M17 7l1.5-1.5",
    ),
)


def display_name(summary: PupilSummary) -> Text | str:
    return summary.name or _EMBLEMS[summary.emblem][0]


@cache
def emblem(number: int) -> Node:
    _name, colour, outline = _EMBLEMS[number]
    disc = h("circle", cx=12, cy=12, r=14, fill=colour)
    return h("svg.emblem", disc, h("path", d=outline), viewBox="-2 -2 28 28", aria_hidden=True)
