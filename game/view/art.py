"""Ships and planes, each drawn about its own pivot, 40 units to a step."""

from functools import cache, lru_cache

from game.engine.pieces import Piece, Shape
from game.view.chart import STEP, Chart, unturned
from game.view.markup import Node, h


def _hull(length: int) -> str:
    bow = (length - 1) * STEP + 20
    return f"M-10 -14H{bow - 36}q22 1 36 14q-14 13 -36 14H-10q-7 -2 -7 -14t7 -14z"


def _turret(x: int, facing: int) -> str:
    return (
        f"M{x - 6} -6h12v12h-12zM{x + 6 * facing} -3h{8 * facing}M{x + 6 * facing} 3h{8 * facing}"
    )


def _bridge(x: int, half: int) -> str:
    return f"M{x - half} -8h{2 * half - 4}l4 4v8l-4 4h{4 - 2 * half}zM{x} -4v8"


# The outline, then the fittings, which lie between the points so as not to hide them.
_DRAWINGS = {
    "Aircraft Carrier": (
        "M-17 -12l8 -4H152l26 8v16l-26 8H-9l-8 -4z",
        "M88 7h26v9h-26zM12 0h16M52 0h16M92 0h16M132 0h16M-8 -10H150M53 10h14M60 6v8",
    ),
    "Battleship": (_hull(4), _turret(23, -1) + _bridge(60, 13) + _turret(97, 1)),
    "Cruiser": (_hull(3), _bridge(20, 12) + _turret(57, 1)),
    "Destroyer": (_hull(2), _bridge(20, 10)),
    "Submarine": (
        "M-8 -4l-9 -9v26l9 -9Q8 12 30 12H80q18 0 18 -12t-18 -12H30Q8 -12 -8 -4z",
        "M54 -5h12a5 5 0 0 1 0 10h-12a5 5 0 0 1 0 -10zM60 -5v-11M60 5v11M12 0h16",
    ),
    "Plane": (
        "M0 -59q14 10 14 42L90 -6q8 2 8 10v10H14L9 62L50 72q7 2 7 8v9H8L0 97L-8 89H-57v-9"
        "q0 -6 7 -8L-9 62L-14 14H-98V4q0 -8 8 -10L-14 -17q0 -32 14 -42z",
        "M-7 -27q7 -5 14 0v9h-14zM-64 -19h9v25h-9zM55 -19h9v25h-9zM0 54v14",
    ),
}


@cache
def drawing(shape: Shape) -> Node:
    outline, fittings = _DRAWINGS[shape.name]
    pegs = (h("circle.peg", cx=x, cy=y, r=4.5) for x, y in map(unturned, shape.offsets))
    return h("g", h("path.outline", d=outline), h("path.fittings", d=fittings), *pegs)


@lru_cache(maxsize=64)
def piece_on(chart: Chart, piece: Piece, look: str = "whole") -> Node:
    return h(
        f"g.piece.{look}", drawing(piece.shape), transform=chart.place(piece.pivot, piece.turn)
    )
