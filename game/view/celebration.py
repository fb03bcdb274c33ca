"""What a win looks like: fireworks, and a ship dressed with flags."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from game.view.markup import Node, h

FLAG_COLOURS = (
    "#e5484d",
    "#ffc61a",
    "#2fbf71",
    "#8fa3b8",
    "#2f86e0",
    "#b06cff",
    "#ff8a3d",
    "#19c2c9",
    "#ff6fb0",
)
_ROCKETS = ((22, 30), (74, 22), (48, 46), (86, 58), (12, 66), (60, 14), (36, 74))
_SPARKS = "".join(
    f"M{3 * cos(turn):.1f} {3 * sin(turn):.1f}L{10 * cos(turn):.1f} {10 * sin(turn):.1f}"
    for turn in (spark * pi / 7 for spark in range(14))
)


@cache
def fireworks() -> Node:
    """They play once over the page, and take no press."""
    bursts = (
        h(
            "g",
            h("path", d=_SPARKS, stroke=colour, style=f"--beat:{beat}"),
            transform=f"translate({x} {y})",
        )
        for beat, ((x, y), colour) in enumerate(zip(_ROCKETS, FLAG_COLOURS[::-1], strict=False))
    )
    return h("svg.fireworks", *bursts, viewBox="0 0 100 90", aria_hidden=True)


def dressed_ship(flags: Sequence[str] = FLAG_COLOURS) -> Node:
    """The flags, by their colours, hang from the masthead to each end in turn."""
    hung = (
        h(
            "path.flag",
            d=f"M{side * 9 * rank} {-90 + 14 * rank}l{side * 30} 1l{side * -23} 13z",
            fill=colour,
        )
        for place, colour in enumerate(flags)
        for rank, side in [(place // 2, 1 - place % 2 * 2)]
    )
    return h(
        "svg.dressed-ship",
        h("path.rigging", d="M-48 -18L0 -86L48 -18M0 -86V-16"),
        h("path.sail", d="M3 -70q26 24 28 48h-28zM-3 -62q-20 20 -24 40h24z"),
        h("path.keel", d="M-48 -18h96l-16 18h-66z"),
        *hung,
        viewBox="-66 -92 132 94",
        aria_hidden=True,
    )
