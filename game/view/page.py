"""The whole game page, from a state."""

from game.app import practice, reviewing
from game.app.notices import NEED_ROOM, NOT_REACHED
from game.app.state import Board, Dialog, State
from game.engine.knowledge import Knowledge
from game.locales.language import Language
from game.locales.text import _
from game.view import boards, coach, controls, tally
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
        table or (_FETCHING if state.settings.is_voyage else _table(state, around)),
        dialog(state, is_locked=around.is_locked, code=code),
        h("div.unseen", *heard, role="log", aria_live="polite", data_testid="announcements"),
        data_game=state.settings.game.name,
        data_mode=state.settings.mode,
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
    match, nothing = reviewing.shown_match(state), Knowledge(state.settings.rules)
    player, computer = (match.player, match.computer) if match else (nothing, nothing)
    history = tally.history(state.settings.game, player, computer) if player.shots else None
    own = controls.own_controls(state), boards.own_grid(state, computer)
    enemy = (
        controls.enemy_controls(state, is_touch=around.is_touch),
        boards.enemy_grid(state, player),
    )
    return h(
        "main.table",
        controls.toolbar(state, is_locked=around.is_locked),
        _side(state, Board.OWN, computer, *own),
        _side(state, Board.ENEMY, player, *enemy),
        h(
            "div.aside",
            coach.coach(state),
            h("div.margin", coach.thought(state), coach.advice(state), pads(state), history),
        ),
        tally.footer(state, player, computer),
        id="table",
        tabindex=-1,
        data_correcting=practice.open_miss(state) is not None,
        data_replaying=state.replay is not None,
        data_watching=reviewing.computers_thought(state) is not None,
    )


def _side(state: State, board: Board, shooter: Knowledge, *controls_and_grid: Node) -> Node:
    return h(
        f"div.side.{board}.{'in-play' if board is state.board_in_play else 'at-rest'}",
        h("div.head", h("h2", boards.title(state, board)), tally.status(state, board, shooter)),
        *controls_and_grid,
        tally.fleet(state, board, shooter),
        tally.description(state, board, shooter),
    )
