"""The symbols that mark shots. They differ in shape as well as in colour.

A symbol is drawn where it stands rather than moved there by a transform: a browser pays for
every transform at every frame, and a long game has hundreds of marks.
"""

from functools import cache
from math import cos, pi, sin
from typing import NamedTuple
from urllib.parse import quote

from game.locales.text import Text
from game.view.markup import Attribute, Node, h


class _Symbol(NamedTuple):
    radii: tuple[float, ...]  # one makes a circle; more, a polygon with corners that far out
    fill: str
    spokes: int = 0  # lines through the centre
    spoke_radius: float = 0.01  # by default, a dot
    spoke_colour: str = "#fff"
    spoke_width: float = 2


_INK, _WHITE, _RED = "#14283c", "#fff", "#e11d20"
_SYMBOLS = {
    "splash": _Symbol((8,), _WHITE),
    "blast": _Symbol((12,), _RED, spokes=4, spoke_radius=6, spoke_width=1.6),
    "circle": _Symbol((11,), "#ffe14d"),
    "diamond": _Symbol((17,) * 4, "#ff9ecb", spokes=1, spoke_colour=_INK, spoke_width=6),
    "star": _Symbol((19, 11) * 8, _RED, spokes=1, spoke_width=9),
}
_PEN: dict[str, Attribute] = {
    "stroke": _INK,
    "stroke_width": 2,
    "stroke_linejoin": "round",
    "stroke_linecap": "round",
}


def mark(name: str, x: float = 0, y: float = 0, scale: float = 1, **attributes: Attribute) -> Node:
    radii, fill, spokes, spoke_radius, colour, width = _SYMBOLS[name]

    def around(radius: float, turns: float) -> str:
        angle = 2 * pi * turns
        return f"{x + scale * radius * cos(angle):.2f} {y + scale * radius * sin(angle):.2f}"

    if len(radii) == 1:
        disc: dict[str, Attribute] = {"cx": x, "cy": y, "r": scale * radii[0]}
        if not spokes:  # most shots, so it is one element
            return h(f"circle.mark.{name}", **disc, fill=fill, **_PEN, **attributes)
        outline = h("circle", **disc)
    else:
        corners = (around(radius, corner / len(radii)) for corner, radius in enumerate(radii))
        outline = h("polygon", points=" ".join(corners))
    lines = "".join(
        f"M{around(spoke_radius, turns)}L{around(-spoke_radius, turns)}"
        for turns in (spoke / spokes / 2 for spoke in range(spokes))
    )
    inside = h("path", d=lines, stroke=colour, stroke_width=width) if lines else None
    return h(f"g.mark.{name}", outline, inside, fill=fill, **_PEN, **attributes)


@cache
def small_mark(name: str, meaning: Text) -> Node:
    """A background, as a history full of inline drawings costs every shot a tenth more to paint."""
    radii, fill, spokes, *_ = _SYMBOLS[name]
    if len(radii) == 1 and not spokes:  # most shots, so not even a picture
        return h("i.small-symbol.disc", style=f"background:{fill}", role="img", aria_label=meaning)
    picture = h("svg", mark(name), viewBox="-19 -19 38 38", xmlns="http://www.w3.org/2000/svg")
    style = f"background-image:url(data:image/svg+xml,{quote(_written(picture))})"
    return h("i.small-symbol", style=style, role="img", aria_label=meaning)


def _written(node: Node) -> str:
    attributes = "".join(f' {name}="{value}"' for name, value in node.attributes.items())
    children = "".join(_written(child) for child in node.children if isinstance(child, Node))
    return f"<{node.tag}{attributes}>{children}</{node.tag}>"
