"""The battle as an activity of the pupil's page."""

from random import Random

from game.activity import Activity, Command, Grip, point_in
from game.battle import (
    aiming,
    arranging,
    firing,
    new_game,
    reviewing,
    sides,
    sketching,
    starting,
    turns,
)
from game.battle.view import two_players
from game.battle.view.beginner import offer_to_a_beginner
from game.battle.view.table import table
from game.engine.geometry import Point
from game.practice import sonar
from game.state.battle import Tool
from game.state.state import Board, State
from game.view.markup import Node
from game.view.surroundings import Surroundings


def _move_piece(state: State, value: str, _chance: Random) -> State:
    place, step = value.split()
    return arranging.shift(state, int(place), point_in(step))


_COMMANDS: dict[str, Command] = {
    # Set-up.
    "randomize": lambda state, _, chance: arranging.randomize(state, chance),
    "reset": lambda state, *_: arranging.reset(state),
    "pick": lambda state, place, _: arranging.pick(state, int(place)),
    "orient": lambda state, turn, _: arranging.orient(state, int(turn)),
    "move-piece": _move_piece,
    "turn-piece": lambda state, place, _: arranging.turn(state, int(place)),
    "drop": lambda state, *_: arranging.drop(state),
    "let-go": lambda state, *_: arranging.cancel(state),
    "start": lambda state, _, chance: starting.start(state, chance),
    "ready": lambda state, *_: starting.lift_curtain(state),
    "teams": lambda state, _, chance: starting.hide_both(state, chance),
    "clear-tally": lambda state, *_: sides.clear_tally(state),
    # Aiming and firing.
    "step": lambda state, step, _: aiming.nudge(state, point_in(step)),
    "walk": lambda state, step, _: aiming.step(state, point_in(step)),
    "walk-from-box": lambda state, step, _: aiming.step_back_onto_grid(state, point_in(step)),
    "home": lambda state, *_: aiming.go_home(state),
    "choose-cursor": lambda state, _, chance: aiming.choose_cursor(state, chance),
    "fire": aiming.enter,
    "click-outside": aiming.click_outside,
    "click-on-grid": lambda state, typed, chance: aiming.click_outside(
        state, typed, chance, on_grid=True
    ),
    "confirm": lambda state, *_: firing.confirm(state),
    "ping": lambda state, *_: sonar.ping(state),
    "end-lesson": lambda state, *_: state.in_battle(lesson=None),
    "tool": lambda state, tool, _: sketching.take_up(state, Tool(tool)),
    # Looking back, and playing again.
    "thinking": lambda state, *_: reviewing.toggle_thinking(state),
    "replay": lambda state, *_: reviewing.begin_replay(state),
    "turn": lambda state, turn, _: reviewing.go_to_turn(state, int(turn)),
    "work": lambda state, *_: reviewing.let_expert_fire(state),
    "end-replay": lambda state, *_: reviewing.end_replay(state),
    "rematch": lambda state, _, chance: new_game.rematch(state, chance),
    "moment-over": lambda state, shot, _: turns.end_landing(state, shot),
    "level": lambda state, level, _: new_game.choose_level(state, level),
    "draft": lambda state, setting, _: new_game.revise_draft(state, *setting.split("=", 1)),
    "begin": lambda state, *_: new_game.begin_draft(state),
}


class BattleActivity(Activity):
    commands = _COMMANDS

    def view(self, state: State, around: Surroundings) -> Node:
        return table(state, around)

    def banner(self, state: State, around: Surroundings) -> Node | None:
        if state.settings.has_two_players:
            return two_players.banner(state)
        return None if around.is_locked or state.lms_status else offer_to_a_beginner(state)

    def screen(self, state: State) -> object:
        session = state.session
        is_replaying = state.battle.replay is not None
        question = state.is_naming, state.is_finding
        return session.acting, session.is_curtained, question, is_replaying, state.battle.landing

    def moment(self, state: State) -> str:
        return state.battle.landing

    def focused(self, state: State) -> State:
        return state.focusing(state.home)

    def has_slow_work(self, state: State) -> bool:
        return reviewing.is_expert_busy(state)

    def takes_arrows(self, state: State, *, has_typed: bool) -> bool:
        """Until the pupil confirms or types, the arrow keys go on moving the point."""
        return aiming.is_marking(state) and not has_typed

    def grip(self, state: State, board: Board, point: Point) -> Grip:
        if board is Board.OWN and state.session.match is None:
            return Grip.POINT if arranging.place_at(state, point) is None else Grip.PIECE
        if not aiming.has_cursor(state, board):
            return Grip.NOTHING
        return Grip.MARK if aiming.is_marking(state) else Grip.POINT

    def choose(self, state: State, board: Board, point: Point, chance: Random) -> State:
        return aiming.choose(state, board, point, chance)

    def slide(self, state: State, board: Board, pressed: Point, point: Point) -> State:
        if state.session.match is None:
            return arranging.drag(state, pressed, point)
        return aiming.slide(state, board, state.grid.nearest(point))

    def follows_mouse(self, state: State) -> bool:
        return aiming.follows_mouse(state, state.board_in_play)

    def hover(self, state: State, board: Board, point: Point | None) -> State:
        return aiming.preview(state, board, point)
