"""The battle's main view: two seas, with what is said about them."""

from game.battle import reviewing, turns
from game.battle.sides import name_of
from game.battle.view import boards, controls, guidance, tally, two_players
from game.battle.view.pads import pads
from game.engine.knowledge import Knowledge
from game.engine.match import Match
from game.practice import answering
from game.state.state import Board, State
from game.view.markup import Node, h
from game.view.surroundings import Surroundings


def table(state: State, around: Surroundings) -> Node:
    if state.session.is_curtained:
        return two_players.curtain(state)
    match, nothing = reviewing.shown_match(state), Knowledge(state.settings.rules)
    player, computer = (match.player, match.computer) if match else (nothing, nothing)
    history = _history(state, match) if match and match.turns else None
    is_lining_up = match is None and state.settings.has_two_players
    advice = guidance.advice(state, has_modes=not around.is_locked)
    return h(
        "main.table",
        controls.toolbar(state, is_locked=around.is_locked),
        _side(state, Board.OWN, computer, around),
        two_players.line_up(state) if is_lining_up else _side(state, Board.ENEMY, player, around),
        h(
            "div.aside",
            guidance.coach(state),
            h("div.margin", guidance.thought(state), advice, pads(state), history),
        ),
        tally.footer(state, player, computer),
        id="table",
        tabindex=-1,
        data_correcting=answering.open_miss(state) is not None,
        data_replaying=state.battle.replay is not None,
        data_watching=reviewing.computers_thought(state) is not None,
    )


def _side(state: State, board: Board, shooter: Knowledge, around: Surroundings) -> Node:
    owner = board.side if state.session.match else state.session.acting
    badge = two_players.badge(owner) if state.settings.has_two_players else None
    heading = h("h2", boards.title(state, board))
    return h(
        f"div.side.{board}.{'in-play' if board is state.board_in_play else 'at-rest'}"
        + (".in-front" if board is turns.board_in_front(state) else ".behind"),
        h("div.head", badge, heading, tally.status(state, board, shooter)),
        controls.controls(state, board, is_touch=around.is_touch),
        boards.sea(state, board, shooter),
        tally.fleet(state, board, shooter),
        tally.for_screen_readers(state, board, shooter),
    )


def _history(state: State, match: Match) -> Node:
    first, second = match.starter, match.starter.other
    names = name_of(state.session, first), name_of(state.session, second)
    return tally.history(state.settings.game, match.known_to(first), match.known_to(second), names)
