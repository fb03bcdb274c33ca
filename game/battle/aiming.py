"""What pointing at a board, stepping across it and typing at it mean at each moment."""

from random import Random

from game.battle import arranging, firing, sketching
from game.engine.geometry import ORIGIN, Point
from game.learning.notation import ANY_PAIR, STEPS, written
from game.learning.pairs import ends_in_bracket
from game.learning.refusal import LONGEST_ENTRY
from game.locales.text import _
from game.practice import answering
from game.state.battle import Tool
from game.state.session import BATTLE, SETUP
from game.state.state import Board, Focus, State


def tool_in_use(state: State) -> Tool:
    return state.battle.tool if state.session.match and not state.is_finding else Tool.FIRE


def has_cursor(state: State, board: Board) -> bool:
    """Whether a point can be chosen on a board. In ordinary play, points have to be named."""
    if board is not state.board_in_play:
        return False
    if state.session.phase == SETUP:
        return arranging.left_to_place(state) > 0 and not state.session.is_curtained
    is_pointed_at = (
        state.grid.lettered or state.settings.is_practice or state.battle.tool is not Tool.FIRE
    )
    return state.session.phase == BATTLE and is_pointed_at


def follows_mouse(state: State, board: Board) -> bool:
    """Whether the cursor is a preview under the mouse, rather than a mark that stays put."""
    return has_cursor(state, board) and not is_marking(state)


def is_marking(state: State) -> bool:
    return state.session.question is not None and tool_in_use(state) is Tool.FIRE


def home(state: State) -> Point:
    grid = state.grid
    return Point(grid.low, grid.high) if grid.lettered else grid.nearest(ORIGIN)


def hover(state: State, board: Board, point: Point | None) -> State:
    return state._replace(cursor=point) if follows_mouse(state, board) else state


def slide(state: State, board: Board, point: Point) -> State:
    """Carry the cursor under a finger that is still down."""
    return state.aiming_at(point) if has_cursor(state, board) else state


def choose(state: State, board: Board, point: Point, chance: Random) -> State:
    if board is Board.OWN and state.session.phase == SETUP:
        return arranging.tap(state, point)
    if not has_cursor(state, board):
        return state
    if tool_in_use(state) is Tool.PENCIL:
        return sketching.sketch(state, point)
    if tool_in_use(state) is Tool.ERASER:
        return sketching.erase(state, point)
    if state.session.question:
        return answering.mark(state, point)
    return firing.fire(state._replace(cursor=point), point, chance)


def choose_cursor(state: State, chance: Random) -> State:
    return choose(state, state.board_in_play, state.cursor or home(state), chance)


def step(state: State, direction: Point) -> State:
    """Move the picked piece or the cursor. On the plane, only the step is spoken."""
    if state.battle.picked is not None:
        return arranging.shift(state, state.battle.picked, direction)
    if not has_cursor(state, state.board_in_play):
        return state
    point = (state.cursor or home(state)).plus(direction)
    if point not in state.grid:
        return state.announcing(_("That is the edge of the grid."))
    state = state.aiming_at(point)
    if state.grid.lettered:
        state = state.announcing(_("Cell {name}", name=written(point, state.grid)))
    else:
        state = state.announcing(STEPS[direction])
    match = state.session.match
    if match and not state.is_finding and point in match.known_to(match.turn).fired:
        return state.announcing(_("Already fired at."))
    return state


def step_back_onto_grid(state: State, direction: Point) -> State:
    return step(state, direction).focusing(state.board_in_play.focus)


def nudge(state: State, direction: Point) -> State:
    """A step by an on-screen button. There is no Enter to follow it, so it moves the mark too."""
    moved = step(state, direction)
    if not (is_marking(moved) and moved.cursor):
        return moved
    return moved._replace(session=answering.mark(moved, moved.cursor).session)


def go_home(state: State) -> State:
    return state.aiming_at(home(state)).announcing(_("Back at the start."))


def enter(state: State, typed: str, chance: Random) -> State:
    if state.battle.tool is not Tool.FIRE:
        state = sketching.take_up(state, state.battle.tool)
    if state.settings.is_practice:
        return firing.name_target(state, typed, chance)
    return firing.fire_typed(state, typed, chance)


def click_outside(state: State, typed: str, chance: Random, *, on_grid: bool = False) -> State:
    """A click away from the box fires what looks finished, and leaves the rest to be finished."""
    if state.settings.is_practice:
        return state
    if len(typed) <= LONGEST_ENTRY and ends_in_bracket(typed):
        state = firing.fire_typed(state, typed, chance)
    elif on_grid and not typed:
        state = state.telling(
            _("Clicking does not aim. Name the point: type it as {pair}.", pair=ANY_PAIR)
        )
    return state.focusing(Focus.INPUT) if on_grid and state.session.phase == BATTLE else state


def preview(state: State, board: Board, point: Point | None) -> State:
    """The mouse has moved to a point, or off the board. No plane is previewed on top of another."""
    if point and (point not in state.grid or _is_on_a_piece(state, point)):
        point = None
    return hover(state, board, point)


def _is_on_a_piece(state: State, point: Point) -> bool:
    return state.session.match is None and arranging.place_at(state, point) is not None
