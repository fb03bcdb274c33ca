"""A person's shot: reading what they typed, and refusing what cannot be fired at."""

from random import Random

from game.app import turns
from game.app.launching import start as start
from game.app.phases import during
from game.app.session import BATTLE
from game.app.settings import Settings
from game.app.state import State
from game.app.turns import MARK_A_TARGET as MARK_A_TARGET
from game.app.turns import result_of as result_of
from game.engine.geometry import Point
from game.engine.match import Match
from game.learning.cells import read_cell
from game.learning.notation import pair, written
from game.learning.pairs import Reading, read_pair, require_on_grid
from game.learning.refusal import RefusalError
from game.locales.text import Text, _


@during(BATTLE)
def fire_typed(state: State, typed: str, chance: Random) -> State:
    try:
        reading = _read(state, typed)
    except RefusalError as refusal:
        return state.refusing(refusal.message)
    after = fire(state, reading.point, chance)
    return reminding(after, reading) if after.session is not state.session else after


def fire(state: State, point: Point, chance: Random) -> State:
    """The shot of the person whose turn it is, and all that follows until a person is needed."""
    match = state.session.match
    if match is None or match.is_over or state.settings.is_computer(match.turn):
        return state
    if point in match.known_to(match.turn).fired:
        name = written(point, state.grid)
        return state.refusing(_("You have already fired at {point}.", point=name))
    return turns.call(state.clearing_input(), point, chance)


def land_computer_shot(state: State, point: Point) -> State:
    """A released name for `turns.land`."""
    match = state.session.match
    is_due = match and not match.is_over and state.settings.is_computer(match.turn)
    return turns.land(state, point, Random()) if is_due else state


def reminding(state: State, reading: Reading) -> State:
    if reading.slip is None:
        return state
    return state.telling(_("The proper way to write it is {point}.", point=pair(reading.point)))


def outcome(match: Match, settings: Settings) -> Text:
    return settings.game.wording.won if match.player.has_won else settings.game.wording.lost


def _read(state: State, typed: str) -> Reading:
    if state.grid.lettered:
        return Reading(read_cell(typed, state.grid))
    reading = read_pair(typed, strict=state.settings.is_strict)
    require_on_grid(reading.point, state.grid)
    return reading
