"""A person's part in a turn: firing a shot and, in practice, naming it or finding a call."""

from random import Random

from game.battle import turns
from game.engine.geometry import Point
from game.engine.match import Match
from game.learning.answer_kinds import TYPED_PAIR
from game.learning.cells import read_cell
from game.learning.notation import pair, written
from game.learning.pairs import Reading, read_pair, require_on_grid
from game.learning.refusal import RefusalError
from game.locales.text import Text, _
from game.practice import answering
from game.settings import Settings
from game.state.phases import during
from game.state.session import BATTLE
from game.state.state import State


@during(BATTLE)
def fire_typed(state: State, typed: str, chance: Random) -> State:
    try:
        reading = _read(state, typed)
    except RefusalError as refusal:
        return state.refusing(refusal.message)
    after = fire(state, reading.point, chance)
    is_fired = after.session is not state.session
    return _reminding(after, reading.point) if is_fired and reading.slip else after


def fire(state: State, point: Point, chance: Random) -> State:
    """The shot of the person whose turn it is, and all that follows until a person is needed."""
    match = state.session.match
    if match is None or match.is_over or state.settings.is_computer(match.turn):
        return state
    if point in match.known_to(match.turn).fired:
        name = written(point, state.grid)
        return state.refusing(_("You have already fired at {point}.", point=name))
    return turns.call(state.clearing_input(), point, chance)


def name_target(state: State, typed: str, chance: Random) -> State:
    match, target = state.session.match, state.cursor
    if not state.is_naming or match is None:
        return state
    if target is None:
        return state.refusing(_("First mark a target on the enemy grid."))
    if target in match.known_to(match.turn).fired:
        return state.refusing(answering.ALREADY_FIRED)
    try:
        given, is_improper = TYPED_PAIR.read(typed, strict=state.settings.is_strict)
    except RefusalError as refusal:
        return state.refusing(refusal.message)
    state, is_right = answering.answer(state.clearing_input(), target, given)
    state = fire(state, target, chance) if is_right else state
    return _reminding(state, given) if is_improper else state


def confirm(state: State) -> State:
    question = state.session.question
    if question is None or not question.is_call or question.target is None:
        return state
    if state.cursor is None:
        return state.refusing(_("First pick the called point on your grid."))
    state, is_right = answering.answer(state, question.target, state.cursor)
    state = state._replace(cursor=None, message=None)
    if is_right:
        return turns.land(state, question.target, Random())  # a person fires next: no dice are used
    return state.focusing(state.home)


def outcome(match: Match, settings: Settings) -> Text:
    return settings.game.wording.won if match.player.has_won else settings.game.wording.lost


def _reminding(state: State, point: Point) -> State:
    return state.telling(_("The proper way to write it is {point}.", point=pair(point)))


def _read(state: State, typed: str) -> Reading:
    if state.grid.lettered:
        return Reading(read_cell(typed, state.grid))
    reading = read_pair(typed, strict=state.settings.is_strict)
    require_on_grid(reading.point, state.grid)
    return reading
