"""The whole game page, from a state."""

from typing import NamedTuple

from game.app import practice, reviewing
from game.app.notices import NEED_ROOM
from game.app.settings import PLAY, PRACTICE
from game.app.state import Board, Dialog, State
from game.engine.knowledge import Knowledge
from game.games import GAMES
from game.locales.language import Language, Languages
from game.locales.text import _, in_context
from game.view import boards, coach, controls, tally
from game.view.dialogs import dialog
from game.view.emblems import called, emblem
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.pads import pads
from game.view.roll import roll_call
from game.view.widgets import brand, button, language_menu, switch

FRAME_HEIGHT = 650  # pixels in which the page is comfortable
GAME_TITLES = {name: game.wording.title for name, game in GAMES.items()}
MODE_TITLES = {PLAY: in_context("mode", "Play"), PRACTICE: _("Practice")}


class Surroundings(NamedTuple):
    """What the page needs to know of where it runs."""

    languages: Languages
    is_touch: bool = False
    is_locked: bool = False  # only the language can be changed
    has_teachers_page: bool = True


def page(state: State, around: Surroundings, language: Language) -> Node:
    if state.roll:
        return h(
            "div.page",
            h("header.bar", brand()),
            _notices(state),
            roll_call(state.roll, state.dialog),
            key="roll",
        )
    heard = (h("p", text, key=number) for number, text in state.announcements)
    return h(
        "div.page",
        _bar(state, around, language),
        _notices(state),
        _table(state, around),
        dialog(state, is_locked=around.is_locked),
        h("div.unseen", *heard, role="log", aria_live="polite", data_testid="announcements"),
        data_game=state.settings.game.name,
        data_mode=state.settings.mode,
        data_dialog=state.dialog,
    )


def _bar(state: State, around: Surroundings, language: Language) -> Node:
    settings = state.settings
    switches = h(
        "div.switches",
        switch(_("Game"), "game", GAME_TITLES, settings.game.name),
        switch(_("Mode"), "mode", MODE_TITLES, settings.mode),
    )
    report = button(
        _("Report"),
        "show",
        Dialog.REPORT,
        picture=icon("report"),
        look="compact",
        data_testid=None if state.dialog is Dialog.REPORT else "report",
    )
    new_game = button(
        _("New game"),
        "show",
        Dialog.NEW_GAME,
        picture=icon("new"),
        look="compact",
        data_testid="new-game",
    )
    teachers = h(
        "a.button.compact",
        icon("teacher"),
        h("span.label", _("For teachers")),
        href=f"?page=teacher&{settings.query()}".rstrip("&"),
        title=_("For teachers"),
    )
    actions = h(
        "div.actions",
        report if settings.is_practice else None,
        new_game,
        button(_("Help"), "show", Dialog.HELP, picture=icon("help"), look="compact"),
        teachers if around.has_teachers_page else None,
        button(_("Light or dark"), "theme", picture=icon("theme"), look="symbol"),
        language_menu(around.languages, language),
    )
    return h("header.bar", brand(), _player(state), None if around.is_locked else switches, actions)


def _player(state: State) -> Node | None:
    if state.player is None:
        return None
    card = state.player._replace(name=state.session.record.pupil)
    return h(
        "button.player",
        emblem(card.emblem),
        h("span.name", called(card), translate="no" if card.name else None),
        type="button",
        title=_("Change pupil"),
        data_action="who",
        data_testid="player",
    )


def _notices(state: State) -> Node | None:
    if not state.notices:
        return None
    dismiss = button(_("Dismiss"), "dismiss", picture=icon("close"), look="symbol")
    lines = h("div", *(h("p", notice) for notice in state.notices))
    needs_room = state.player and not set(state.notices).isdisjoint(NEED_ROOM)
    erase = button(_("Erase…"), "make-room") if needs_room else None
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
        coach.prompt(state),
        h("div.margin", coach.advice(state), pads(state), history),
        tally.footer(state, player, computer),
        id="table",
        tabindex=-1,
        data_correcting=practice.open_miss(state) is not None,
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
