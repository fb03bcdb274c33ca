"""A link as a QR code."""

import re
from functools import lru_cache
from urllib.parse import unquote

from segno import make_qr

from game.locales.text import _
from game.view.markup import Node, h

_QUIET_ZONE = 4


@lru_cache(maxsize=24)
def qr_code(address: str) -> Node:
    # Trying all eight masks would take most of a second for each key that the teacher presses.
    rows = make_qr(address, error="m", mask=2).matrix
    modules = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for x, is_dark in enumerate(row, _QUIET_ZONE)
        if is_dark
    )
    side = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg.qr",
        h("rect", width=side, height=side, fill="#fff"),
        h("path", d=modules, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=_("QR code of the link"),
        data_testid="qr",
    )


def readable(address: str) -> str:
    """For a pupil with no camera to type. Only what is not ASCII is unescaped."""
    return re.sub(r"(?:%[89A-F][0-9A-F])+", lambda run: unquote(run[0]), address)
