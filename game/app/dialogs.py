"""Actions of the dialogs: new games, and the steps of "Who is playing?" that choose nobody."""

from game.app import seating
from game.app.session import BATTLE, OVER, Session
from game.app.settings import Settings
from game.app.state import Dialog, Focus, State
from game.learning.record import Skill
from game.locales.text import _

_OF_THE_ROLL = (Dialog.RESUME, Dialog.ERASE, Dialog.FORGET)
_LEADS_BACK_TO = {Dialog.FORGET: Dialog.ERASE, Dialog.ERASE: Dialog.RESUME}


def show(state: State, dialog: Dialog) -> State:
    if (dialog in _OF_THE_ROLL) != (state.roll is not None):
        return state
    return state._replace(dialog=dialog, draft=state.settings, drag=None)


def close(state: State) -> State:
    """Leave a dialog by the way that loses nothing. Only an answer ends "Who is playing?"."""
    if state.roll and state.dialog:
        dialog = _LEADS_BACK_TO.get(state.dialog, Dialog.RESUME)
        return state._replace(dialog=dialog, roll=state.roll._replace(doomed=""))
    return state._replace(dialog=None, draft=None)


def doom(state: State, pupil_id: str) -> State:
    """Pick whom to erase. Nothing happens to them until that is confirmed."""
    if state.roll is None:
        return state
    return state._replace(dialog=Dialog.FORGET, roll=state.roll._replace(doomed=pupil_id))


def revise_draft(state: State, key: str, value: str) -> State:
    return state._replace(draft=state.draft and state.draft.changed(**{key: value}))


def choose_level(state: State, level: str) -> State:
    draft = state.settings._replace(level=level)
    if state.session.phase == BATTLE:
        return state._replace(dialog=Dialog.GIVE_UP, draft=draft)
    if state.session.match is None:  # planes already placed stay where they are
        return state._replace(session=state.session._replace(settings=draft))
    return _new_game(state, draft)


def begin_draft(state: State) -> State:
    return _new_game(state, state.draft).focusing(Focus.START) if state.draft else state


def rematch(state: State) -> State:
    return _new_game(state, state.settings) if state.session.phase == OVER else state


def decline_offer(state: State) -> State:
    """Answer "Who is playing?" with someone new."""
    return state.showing(state.session).focusing(Focus.START)


def start_clean(state: State) -> State:
    """A new game with nobody's answers in it."""
    return state.showing(Session.new(state.settings)).focusing(Focus.START)


def _new_game(state: State, settings: Settings) -> State:
    old = state.session.counted()
    question = old.question
    is_dodging = question is not None and question.skill is Skill.FIND and not question.is_scored
    if is_dodging:
        seat = old.seat(old.acting)
        old = old.with_seat(
            old.acting, seat._replace(record=seat.record._replace(owes_a_call=True))
        )
    new = seating.carried_over(old, Session.new(settings, old.record))
    return state.showing(new).announcing(_("New game"))
