"""Opening and closing dialogs, and the steps of "Who is playing?" that choose nobody."""

from game.state.state import Dialog, State

_OF_SIGNING_IN = (Dialog.RESUME, Dialog.ERASE, Dialog.FORGET)
_LEADS_BACK_TO = {Dialog.FORGET: Dialog.ERASE, Dialog.ERASE: Dialog.RESUME}


def show(state: State, dialog: Dialog) -> State:
    if (dialog in _OF_SIGNING_IN) != (state.pupil_list is not None):
        return state
    return state._replace(dialog=dialog, draft=state.settings).in_battle(drag=None)


def close(state: State) -> State:
    """Leave a dialog by the way that loses nothing. Only an answer ends "Who is playing?"."""
    if state.pupil_list and state.dialog:
        dialog = _LEADS_BACK_TO.get(state.dialog, Dialog.RESUME)
        return state._replace(dialog=dialog, pupil_list=state.pupil_list._replace(to_erase=""))
    return state._replace(dialog=None, draft=None)


def select_for_erasure(state: State, pupil_id: str) -> State:
    """Pick whom to erase. Nothing happens to them until that is confirmed."""
    if state.pupil_list is None:
        return state
    return state._replace(
        dialog=Dialog.FORGET, pupil_list=state.pupil_list._replace(to_erase=pupil_id)
    )
