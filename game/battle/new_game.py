"""Starting another game: the draft of its settings, and what carries over into it."""

from random import Random

from game.battle import sides, starting
from game.locales.text import _
from game.settings import Settings
from game.state.session import BATTLE, OVER, Session
from game.state.state import Dialog, Focus, State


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


def rematch(state: State, chance: Random | None = None) -> State:
    """Two teams share a projector, so they get two more fleets that nobody has seen."""
    if state.session.phase != OVER:
        return state
    state = _new_game(state, state.settings)
    are_teams = all(seat.is_team for seat in state.session.seats)
    return starting.hide_both(state, chance or Random()) if are_teams else state


def _new_game(state: State, settings: Settings) -> State:
    old = state.session.counted()
    question = old.question
    is_dodging = question is not None and question.is_call and not question.is_scored
    if is_dodging:
        seat = old.seat(old.acting)
        old = old.with_seat(
            old.acting, seat._replace(record=seat.record._replace(owes_a_call=True))
        )
    new = sides.carried_over(old, Session.new(settings, old.record))
    return state.showing(new).announcing(_("New game"))
