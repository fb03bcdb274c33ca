"""Released actions and views of the battle that today's code has no use for."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.battle import turns
from game.battle.view import boards, controls, tally
from game.battle.visibility import seen
from game.engine.geometry import Point
from game.engine.knowledge import Knowledge
from game.engine.pieces import Layout
from game.learning.judging import Outcome
from game.learning.notation import pair
from game.learning.pairs import Reading
from game.learning.record import Answer
from game.locales.language import Language
from game.locales.text import _
from game.pupil_page import commands, view
from game.pupil_page.controller import Controller
from game.released.hook import Field
from game.state.session import Session
from game.state.state import Board, Focus, State
from game.view.markup import Node
from game.view.surroundings import Surroundings

Command = Callable[[State, str], State]


def _answer_in(outcome: Outcome[Any]) -> Answer:
    right = outcome.given if outcome.is_right else outcome.exercise.answer()
    return Answer(outcome.exercise.skill, right, outcome.given)


NOTHING = Field(lambda _instance: None)
SKILL = Field(lambda state: state.session.question and state.session.question.skill)
ANSWER = Field(lambda effects: effects.outcome and _answer_in(effects.outcome))


def run(controller: Controller, name: str, value: str, chance: Random) -> None:
    commands.run(controller, "ask-erase" if name == "doom" else name, value, chance)


def land_computer_shot(state: State, point: Point) -> State:
    match = state.session.match
    is_due = match and not match.is_over and state.settings.is_computer(match.turn)
    return turns.land(state, point, Random()) if is_due else state


def reminding(state: State, reading: Reading) -> State:
    if reading.slip is None:
        return state
    return state.telling(_("The proper way to write it is {point}.", point=pair(reading.point)))


def decline_offer(state: State) -> State:
    return state.showing(state.session).focusing(Focus.START)


def start_clean(state: State) -> State:
    return state.showing(Session.new(state.settings)).focusing(Focus.START)


def page(state: State, around: Surroundings, language: Language, table: Node | None = None) -> Node:
    whole = view.page(state, around, language)
    parts = (table if getattr(part, "tag", "") == "main" else part for part in whole.children)
    return whole._replace(children=tuple(parts)) if table and not state.pupil_list else whole


def own_grid(state: State, computer: Knowledge) -> Node:
    return boards.sea(seen(state), Board.OWN, computer)


def enemy_grid(state: State, player: Knowledge) -> Node:
    return boards.sea(seen(state), Board.ENEMY, player)


def visible_enemy(state: State, player: Knowledge) -> Layout:
    return boards.pieces_on(seen(state), Board.ENEMY)


def own_controls(state: State) -> Node:
    return controls.controls(state, Board.OWN)


def enemy_controls(state: State, *, is_touch: bool) -> Node:
    return controls.controls(state, Board.ENEMY, is_touch=is_touch)


def description(state: State, board: Board, shooter: Knowledge) -> Node:
    return tally.for_screen_readers(seen(state), board, shooter)
