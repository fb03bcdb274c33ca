"""Typing a name on a report. It is taken at once, unless the report or the name is somebody's."""

from game.learning.record import name_key, tidy_name
from game.state.pupil_list import Naming, PupilSummary
from game.state.state import Focus, State

_ONE_TYPIST_SECONDS = 20  # between two keys


def rename_pupil(state: State, name: str) -> State:
    record = state.session.record._replace(pupil=tidy_name(name))
    return state._replace(session=state.session._replace(record=record))


def type_name(state: State, typed: str, namesakes: tuple[PupilSummary, ...], now: float) -> State:
    earlier, before = state.naming, state.session.record.pupil
    if earlier and now - earlier.at < _ONE_TYPIST_SECONDS and _is_an_edit(earlier.typed, typed):
        before = earlier.before
    is_the_same = name_key(tidy_name(typed)) == name_key(before)
    is_asking = not is_the_same and bool(before or namesakes)
    naming = Naming(typed, before, namesakes, is_asking, now)
    return rename_pupil(state, before if is_asking else typed)._replace(naming=naming)


def leave_box(state: State) -> State:
    """Whoever types there next may be another child."""
    return state._replace(naming=state.naming and state.naming._replace(at=0))


def confirm_name(state: State) -> State:
    if state.naming is None or state.naming.side is not None:
        return state
    return rename_pupil(state, state.naming.typed)._replace(naming=None)


def awaits_an_answer(state: State) -> bool:
    return state.naming is not None and state.naming.is_asking and state.naming.side is None


def insist(state: State) -> State:
    """To go on without an answer would put this child's work under another's name."""
    overdue = state.naming and state.naming._replace(is_overdue=True)
    return state._replace(naming=overdue).focusing(Focus.IS_THAT_YOU)


def _is_an_edit(old: str, new: str) -> bool:
    """As against another name typed over the whole of it."""
    shorter, longer = sorted((old, new), key=len)
    less_one_letter = (longer[:at] + longer[at + 1 :] for at in range(len(longer)))
    return longer.startswith(shorter) or shorter in less_one_letter
