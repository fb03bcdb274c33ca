"""A sheet of blank grids for two pupils to play on paper, half a page each."""

from functools import lru_cache

from game.engine.geometry import Grid
from game.engine.pieces import Shape
from game.engine.rules import Rules
from game.games.game import Game
from game.locales.text import Text, _
from game.view.art import drawing
from game.view.chart import STEP, Chart, numbers, unturned
from game.view.markup import Node, h


@lru_cache(maxsize=1)
def paper(game: Game, rules: Rules) -> Node:
    fleet = (
        h("li", _piece(shape), h("span", game.wording.piece(shape, place)))
        for place, shape in enumerate(rules.fleet)
    )
    half = h(
        "div.half",
        h("h2", game.wording.title),
        h("p.name", _("Name")),
        _blank(game.wording.own_board, rules.grid),
        _blank(game.wording.enemy_board, rules.grid),
        h("ul", *fleet),
        h("p.rules", game.wording.on_paper),
    )
    return h("div.paper", half, half)


def _blank(title: Text, grid: Grid) -> Node:
    chart = Chart(grid)
    return h("figure", h("figcaption", title), chart.svg(numbers(chart)))


def _piece(shape: Shape) -> Node:
    across, down = zip(*map(unturned, shape.offsets), strict=True)
    width, height = max(across) - min(across) + STEP, max(down) - min(down) + STEP
    box = f"{min(across) - STEP // 2} {min(down) - STEP // 2} {width} {height}"
    return h("svg.piece", drawing(shape), viewBox=box, width=width / 2.6, height=height / 2.6)
