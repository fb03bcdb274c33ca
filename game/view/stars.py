"""A mission's stars."""

from functools import cache

from game.locales.text import _
from game.view.markup import Node, h

_STAR = "M12 2l3 6.5 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.3l7-.8z"


@cache
def star_row(earned: int) -> Node:
    three = (
        h("svg.earned" if number < earned else "svg", h("path", d=_STAR), viewBox="0 0 24 24")
        for number in range(3)
    )
    return h("span.stars", *three, role="img", aria_label=_("Stars: {number} of 3", number=earned))
