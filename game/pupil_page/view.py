"""The whole of the pupil's page: the bar, notices and dialog around an activity."""

from game.battle.visibility import seen
from game.locales.language import Language
from game.locales.text import _
from game.pupil_page.activities import activity_of
from game.pupils.notices import NEED_ROOM, NOT_REACHED
from game.state.session import SETUP
from game.state.state import Dialog, State
from game.view.bar import bar
from game.view.dialogs import dialog
from game.view.hand_in import hand_in
from game.view.have_code import code_taken
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.surroundings import Surroundings
from game.view.who_is_playing import who_is_playing
from game.view.widgets import brand, button


def page(state: State, around: Surroundings, language: Language) -> Node:
    state, activity = seen(state), activity_of(state)
    if state.pupil_list:
        return h(
            "div.page",
            h("header.bar", brand()),
            _notices(state),
            who_is_playing(state.pupil_list, state.dialog, state.code_entry),
            key="who",
        )
    reported = state.as_reported()
    is_a_guests = reported is not state and reported.player is None
    code = hand_in(reported, around) if state.dialog is Dialog.REPORT and not is_a_guests else None
    help_ = activity.help(state) if state.dialog is Dialog.HELP else None
    heard = (h("p", text, key=number) for number, text in state.announcements)
    return h(
        "div.page",
        bar(state, around, language),
        _notices(state),
        (code_taken(state) if state.session.phase == SETUP else None),
        activity.banner(state, around),
        activity.view(state, around),
        dialog(state, is_locked=around.is_locked, code=code, help_=help_),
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
