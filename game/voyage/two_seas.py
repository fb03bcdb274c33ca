"""The two charts of a battle, in a mission or a challenge."""

from collections.abc import Callable, Sequence

from game.engine.match import Match, Side
from game.engine.rules import is_destroyed
from game.games.battleship import BATTLESHIP
from game.learning.skills.exercise import Prop
from game.state.state import Board
from game.view import layers
from game.view.art import piece_on
from game.view.chart import Chart, numbers
from game.view.markup import Node, h
from game.voyage.art import props_on
from game.voyage.scenes import chart_in


def two_seas(
    scene: str,
    match: Match,
    fog: Sequence[Prop],
    in_play: tuple[Board, Callable[..., Node]] | None,
) -> tuple[Node, Node]:
    """`in_play` is a board, and what draws it over some layers. With none, nothing is hidden."""
    chart, wording = Chart(match.player.rules.grid), BATTLESHIP.wording
    seen = match.seen_by(Side.FIRST) if in_play else match

    def sea(board: Board) -> Node:
        title = wording.own_board if board is Board.OWN else wording.enemy_board
        shooter = seen.known_to(board.side.other)
        pieces = (
            piece_on(chart, piece, "wrecked" if is_destroyed(piece, shooter.fired) else "whole")
            for piece in seen.layout(board.side)
        )
        drawn = (
            props_on(chart, fog if board is Board.ENEMY else ()),
            h("g.fleet-at-sea", *pieces, aria_hidden=True),
            layers.shots(shooter, BATTLESHIP),
        )
        if in_play and board is in_play[0]:
            return h(f"div.sea.in-play.{board}", h("h3", title), in_play[1](*drawn))
        picture = chart_in(
            scene,
            chart,
            *drawn,
            numbers(chart),
            data_testid=f"{board}-grid",
            role="img",
            aria_label=title,
        )
        return h("div.sea.at-rest", h("h3", title), picture)

    return sea(Board.OWN), sea(Board.ENEMY)
