"""The whole game page, from a state."""

from game.app import practice, reviewing
from game.app.notices import NEED_ROOM, NOT_REACHED
from game.app.seating import name_of
from game.app.sight import seen
from game.app.state import Board, Dialog, State
from game.engine.knowledge import Knowledge
from game.engine.match import Match
from game.locales.language import Language
from game.locales.text import _
from game.view import boards, coach, controls, duel, tally
from game.view.bar import GAME_TITLES, MODE_TITLES, bar
from game.view.dialogs import dialog
from game.view.hand_in import hand_in
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.pads import pads
from game.view.roll import roll_call
from game.view.surroundings import Surroundings
from game.view.widgets import brand, button

__all__ = ["FRAME_HEIGHT", "GAME_TITLES", "MODE_TITLES", "Surroundings", "page"]

FRAME_HEIGHT = 650  # pixels in which the page is comfortable
_FETCHING = h("main.fetching", h("p", _("Setting sail…")), id="table", tabindex=-1)


def page(state: State, around: Surroundings, language: Language, table: Node | None = None) -> Node:
    """`table` is the voyage's, once its code has arrived."""
    state = seen(state)
    if state.roll:
        return h(
            "div.page",
            h("header.bar", brand()),
            _notices(state),
            roll_call(state.roll, state.dialog),
            key="roll",
        )
    code = hand_in(state, around) if state.dialog is Dialog.REPORT else None
    heard = (h("p", text, key=number) for number, text in state.announcements)
    return h(
        "div.page",
        bar(state, around, language),
        _notices(state),
        duel.banner(state) if state.settings.has_two_players else None,
        table or (_FETCHING if state.settings.is_voyage else _table(state, around)),
        dialog(state, is_locked=around.is_locked, code=code),
        h("div.unseen", *heard, role="log", aria_live="polite", data_testid="announcements"),
        data_game=state.settings.game.name,
        data_mode=state.settings.mode,
        data_acting=state.session.acting.number if state.settings.has_two_players else None,
        data_dialog=state.dialog,
    )


def _notices(state: State) -> Node | None:
    if not state.notices:
        return None
    dismiss = button(_("Dismiss"), "dismiss", picture=icon("close"), look="symbol")
    lines = h("div", *(h("p", notice) for notice in state.notices))
    needs_room = state.player and not set(state.notices).isdisjoint(NEED_ROOM)
    erase = button(_("Erase…"), "make-room") if needs_room else None
    if NOT_REACHED in state.notices:  # it cannot be dismissed, as the grade is at stake
        dismiss = button(_("Try again"), "retry", look="primary", data_testid="retry")
    return h(
        "section.notices", lines, erase, dismiss, aria_label=_("Notices"), data_testid="notices"
    )


def _table(state: State, around: Surroundings) -> Node:
    if state.session.is_curtained:
        return duel.curtain(state)
    match, nothing = reviewing.shown_match(state), Knowledge(state.settings.rules)
    player, computer = (match.player, match.computer) if match else (nothing, nothing)
    history = _history(state, match) if match and match.turns else None
    is_lining_up = match is None and state.settings.has_two_players
    advice = coach.advice(state, has_modes=not around.is_locked)
    return h(
        "main.table",
        controls.toolbar(state, is_locked=around.is_locked),
        _side(state, Board.OWN, computer, around),
        duel.line_up(state) if is_lining_up else _side(state, Board.ENEMY, player, around),
        h(
            "div.aside",
            coach.coach(state),
            h("div.margin", coach.thought(state), advice, pads(state), history),
        ),
        tally.footer(state, player, computer),
        id="table",
        tabindex=-1,
        data_correcting=practice.open_miss(state) is not None,
        data_replaying=state.replay is not None,
        data_watching=reviewing.computers_thought(state) is not None,
    )


def _side(state: State, board: Board, shooter: Knowledge, around: Surroundings) -> Node:
    owner = board.side if state.session.match else state.session.acting
    badge = duel.badge(owner) if state.settings.has_two_players else None
    heading = h("h2", boards.title(state, board))
    return h(
        f"div.side.{board}.{'in-play' if board is state.board_in_play else 'at-rest'}",
        h("div.head", badge, heading, tally.status(state, board, shooter)),
        controls.controls(state, board, is_touch=around.is_touch),
        boards.sea(state, board, shooter),
        tally.fleet(state, board, shooter),
        tally.description(state, board, shooter),
    )


def _history(state: State, match: Match) -> Node:
    first, second = match.starter, match.starter.other
    names = name_of(state.session, first), name_of(state.session, second)
    return tally.history(state.settings.game, match.known_to(first), match.known_to(second), names)
