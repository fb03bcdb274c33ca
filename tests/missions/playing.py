"""Playing missions without a browser, from what their questions state."""

import json
import re
from random import Random

from game.engine.geometry import Point
from game.pupil_page import commands
from game.pupil_page.view import page
from game.view.surroundings import Surroundings
from game.voyage import actions
from game.voyage.situation import situation
from tests.missions.solver import solved, still_possible
from tests.support.playing import fresh


def begun(name, seed=0, record=None):
    state = fresh(f"mission={name}")
    state = state._replace(session=state.session.with_record(record or state.session.record))
    return actions.begin(state, Random(seed))


def prepared(controller, seed=0):
    """As it is just before a painting."""
    commands.prepare(controller, Random(seed))
    return controller


def shown(state):
    return page(state, Surroundings({}), None)


def is_a_hunt(exercise):
    return "low" in (exercise.given() or ())


def solution(state):
    """The right answer, and the answer of each mistake that the solver knows."""
    mission, run, exercise = situation(state)
    if exercise.skill == "fire":
        return next(
            at for at in mission.match(run).player.untried if not exercise.objection(at)
        ), {}
    given = json.loads(json.dumps(exercise.given()))
    if is_a_hunt(exercise):
        replies = {miss: exercise.reply(miss) for miss in exercise.misses}
        return still_possible(given["low"], given["high"], replies)[0], {}
    drawn = [prop.at for prop in exercise.props() if prop.look == "target"]
    squares = [
        round(value / unit)
        for spot in drawn
        for value, unit in zip(spot, exercise.unit, strict=True)
    ]
    return solved(exercise.skill, given, (squares, exercise.unit))


def ways_of_typing(answer):
    if isinstance(answer, int):
        return [str(answer), f" {answer} steps", f"{answer}.0"]
    x, y = (f"{number:g}" for number in answer)
    ways = [f"({x},{y})", f"( {x} ; {y} )".replace("-", "−"), f"{x} | {y}", f"[{x}, {y}]"]
    if "." in x + y:
        halves = [f"{int(2 * number)}/2" for number in answer]
        ways += [
            f"({x}; {y})".replace(".", ","),
            f"({x} | {y})".replace(".", ","),
            "({}, {})".format(*halves),
        ]
        ways += [re.sub(r"(?<!\d)0\.5|\.5", "½", f"({x}, {y})")]
    return ways


def answering(state, answer, way=0):
    state = state._replace(praise=(), message=None)
    now = situation(state)
    if not now.is_picked:
        return actions.enter(state, ways_of_typing(answer)[way])
    square = Point(
        *(round(value / unit) for value, unit in zip(answer, now.exercise.unit, strict=True))
    )
    return actions.confirm(actions.aim(state, square))


def answering_rightly(state):
    return answering(state, solution(state)[0])


def answering_wrongly(state):
    """With a typical mistake, where the question has one that can be given."""
    right, wrong = solution(state)
    after = answering(state, next(iter(wrong.values()), right))
    return answering(state, right) if after.message and after.message.is_refusal else after


def questions(name, seed):
    state = begun(name, seed)
    while situation(state):
        yield state
        state = answering_rightly(state)


def finished(state, errs=lambda _state: False):
    while situation(state):
        state = answering_wrongly(state) if errs(state) else answering_rightly(state)
    return state


def sailed(name, seed=0, record=None, errs=lambda _state: False):
    return finished(begun(name, seed, record), errs)
