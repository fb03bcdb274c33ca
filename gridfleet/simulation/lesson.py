"""One simulated pupil's practice."""

from collections.abc import Iterator
from random import Random

from game.battle import aiming, arranging, firing, new_game, starting
from game.engine.geometry import Point
from game.learning import report
from game.learning.coverage import met_by_naming
from game.practice import questions
from game.pupil_page import dialogs
from game.settings import Settings
from game.state.session import OVER, SETUP, Session
from game.state.state import Board, Dialog, State
from gridfleet.simulation.pupils import Simulated


def first_tries(pupil: Simulated, settings: Settings, dice: Random) -> Iterator[State]:
    """The state after each answer that counts, through as many games as it takes."""
    state, asked = State(Session.new(settings)), 0
    while True:
        if state.session.phase == OVER:
            state = new_game.begin_draft(dialogs.show(state, Dialog.NEW_GAME))
        if state.session.phase == SETUP:
            state = starting.start(arranging.randomize(state, dice), dice)
        question, match = state.session.question, state.session.match
        assert question
        assert match
        target = question.target
        if state.is_naming and pupil.dodges:
            target = _easiest(state.session, dice)
        elif state.is_naming and not (target and dice.random() < pupil.follows_tips):
            target = dice.choice(match.player.untried)
        assert target
        given = pupil.first_try(question.skill, target, asked, state.grid, dice)
        state = _answering(state, target, given, dice)
        if given != target:
            state = _answering(state, target, target, dice)
        if report.accuracy(state.session.record).asked > asked:
            asked += 1
            yield state


def _easiest(session: Session, dice: Random) -> Point:
    """A point that the round still needs named or, once there is none, one in quadrant I."""
    assert session.match
    lacking = questions.lacking(session)
    untried = dice.sample(session.match.player.untried, len(session.match.player.untried))
    return max(
        untried, key=lambda at: (len(met_by_naming(at) & lacking), min(at) > 0, at.x != at.y)
    )


def _answering(state: State, target: Point, given: Point, dice: Random) -> State:
    if state.is_finding:
        return firing.confirm(aiming.choose(state, Board.OWN, given, dice))
    marked = aiming.choose(state, Board.ENEMY, target, dice)
    return aiming.enter(marked, f"({given.x}, {given.y})", dice)
