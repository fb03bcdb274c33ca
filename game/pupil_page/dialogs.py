"""Opening and closing dialogs, and the steps of "Who is playing?" that choose nobody."""

from game.engine.match import Side
from game.state.state import Dialog, State

_OF_SIGNING_IN = (Dialog.RESUME, Dialog.ERASE, Dialog.FORGET, Dialog.JOIN)
_LEADS_BACK_TO = {Dialog.FORGET: Dialog.ERASE, Dialog.ERASE: Dialog.RESUME}


def show(state: State, dialog: Dialog) -> State:
    if (dialog in _OF_SIGNING_IN) != (state.pupil_list is not None):
        return state
    side = _side_to_report(state) if dialog is Dialog.REPORT else None
    state = state._replace(dialog=dialog, draft=state.settings, reported_side=side, naming=None)
    return state.in_battle(drag=None)


def close(state: State) -> State:
    """Leave a dialog by the way that loses nothing. Only an answer ends "Who is playing?"."""
    if state.pupil_list and state.dialog:
        dialog = _LEADS_BACK_TO.get(state.dialog, Dialog.RESUME)
        return state._replace(
            dialog=dialog, pupil_list=state.pupil_list._replace(to_erase="", to_join=())
        )
    return state._replace(dialog=None, draft=None, reported_side=None, naming=None)


def select_for_erasure(state: State, pupil_id: str) -> State:
    """Pick whom to erase. Nothing happens to them until that is confirmed."""
    if state.pupil_list is None:
        return state
    return state._replace(
        dialog=Dialog.FORGET, pupil_list=state.pupil_list._replace(to_erase=pupil_id)
    )


def select_for_joining(state: State, pupil_ids: str) -> State:
    """Nothing happens to them until two have been picked, and that is confirmed."""
    if state.pupil_list is None:
        return state
    picked = tuple(dict.fromkeys([*state.pupil_list.to_join, *pupil_ids.split()]))[:2]
    return state._replace(dialog=Dialog.JOIN, pupil_list=state.pupil_list._replace(to_join=picked))


def show_report_of(state: State, side: Side) -> State:
    is_open = state.dialog is Dialog.REPORT and state.settings.has_two_players
    return state._replace(reported_side=side, naming=None) if is_open else state


def _side_to_report(state: State) -> Side | None:
    """The side of the pupil in the bar or, if they are not playing, of any other pupil."""
    seats = state.session.seats if state.settings.has_two_players else ()
    sides = [side for side, seat in zip(Side, seats, strict=False) if seat.pupil]
    return min(sides, key=lambda side: seats[side].is_visitor, default=None)
