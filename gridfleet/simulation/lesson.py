"""One simulated pupil's practice."""

from collections.abc import Iterator
from random import Random

from game.app import aiming, arranging, battle, dialogs, practice
from game.app.session import OVER, SETUP, Session
from game.app.settings import Settings
from game.app.state import Board, Dialog, State
from game.engine.geometry import Point
from game.learning import report
from game.learning.record import Skill
from gridfleet.simulation.pupils import Simulated


def first_tries(pupil: Simulated, settings: Settings, dice: Random) -> Iterator[State]:
    """The state after each answer that counts, through as many games as it takes."""
    state, asked = State(Session.new(settings)), 0
    while True:
        if state.session.phase == OVER:
            state = dialogs.begin_draft(dialogs.show(state, Dialog.NEW_GAME))
        if state.session.phase == SETUP:
            state = battle.start(arranging.randomize(state, dice), dice)
        question, match = state.session.question, state.session.match
        assert question
        assert match
        target = question.target
        if question.skill is Skill.NAME and not (target and dice.random() < pupil.follows_tips):
            target = dice.choice(match.player.untried)
        assert target
        given = pupil.first_try(question.skill, target, asked, state.grid, dice)
        state = _answering(state, target, given, dice)
        if given != target:
            state = _answering(state, target, target, dice)
        if report.accuracy(state.session.record).asked > asked:
            asked += 1
            yield state


def _answering(state: State, target: Point, given: Point, dice: Random) -> State:
    if state.skill is Skill.FIND:
        return practice.confirm(aiming.choose(state, Board.OWN, given, dice))
    marked = aiming.choose(state, Board.ENEMY, target, dice)
    return aiming.enter(marked, f"({given.x}, {given.y})", dice)
