"""Actions of set-up: putting down, moving and turning the player's pieces."""

from random import Random

from game.engine.geometry import Grid, Point
from game.engine.pieces import Layout, Piece
from game.engine.placement import overlaps, random_layout
from game.learning.notation import written
from game.locales.text import Text, _, counted
from game.state.battle import Drag
from game.state.phases import during
from game.state.session import SETUP
from game.state.state import State

DIRECTIONS = (_("Pointing up"), _("Pointing left"), _("Pointing down"), _("Pointing right"))


def shown_layout(state: State) -> Layout:
    """The layout with any dragged piece where it would land."""
    layout = state.session.layout
    return (
        _replacing(layout, state.battle.drag.place, state.battle.drag.piece)
        if state.battle.drag
        else layout
    )


def left_to_place(state: State) -> int:
    return len(state.settings.rules.fleet) - len(state.session.layout)


def piece_headed_at(state: State, point: Point) -> Piece:
    """The piece that a click would put down or sketch, in the chosen orientation."""
    shape = state.settings.rules.fleet[-1]
    return Piece.headed_at(shape, point, state.battle.orientation % shape.turns).nudged_onto(
        state.grid
    )


def obstacle(state: State) -> Text | None:
    """Why the game cannot start yet, if it cannot."""
    if overlaps(shown_layout(state)):
        return state.settings.game.wording.overlap
    if count := left_to_place(state):
        return counted(
            "Place {count} more plane: choose a direction, then tap where its head goes.",
            "Place {count} more planes: choose a direction, then tap where a head goes.",
            count,
        )
    return None


def whereabouts(name: Text, piece: Piece, grid: Grid) -> Text:
    if piece.head:
        return _(
            "{piece}: head at {head}. {direction}.",
            piece=name,
            head=written(piece.head, grid),
            direction=DIRECTIONS[piece.turn],
        )
    first, last = written(piece.points[0], grid), written(piece.points[-1], grid)
    return _("{piece}: from {first} to {last}.", piece=name, first=first, last=last)


def place_at(state: State, point: Point) -> int | None:
    """Which piece a press on a point takes hold of: a yellow dot first, then the topmost."""
    pieces = list(enumerate(state.session.layout))[::-1]
    dots = (place for place, piece in pieces if piece.pivot == point)
    bodies = (place for place, piece in pieces if point in piece.points)
    return next(dots, next(bodies, None))


@during(SETUP)
def randomize(state: State, chance: Random) -> State:
    layout = random_layout(state.settings.rules, chance)
    return _laid_out(state, layout).announcing(_("Placed at random."))


@during(SETUP)
def reset(state: State) -> State:
    layout = state.settings.game.opening_layout(state.settings.rules)
    return _laid_out(state, layout).announcing(_("Back to the starting positions."))


@during(SETUP)
def pick(state: State, place: int) -> State:
    return state.in_battle(picked=None if state.battle.picked == place else place)


@during(SETUP)
def tap(state: State, point: Point) -> State:
    """Turn the piece whose dot is there, pick another, move the picked one or put down a new."""
    layout, place = state.session.layout, place_at(state, point)
    if place is not None and layout[place].pivot == point:
        return turn(state, place)
    if place is not None and place != state.battle.picked:
        return state.in_battle(picked=place)
    if state.battle.picked is not None:
        return _putting(state, state.battle.picked, layout[state.battle.picked].moved_to(point))
    if left_to_place(state):
        return _putting(state, len(layout), piece_headed_at(state, point)).in_battle(picked=None)
    return state


@during(SETUP)
def turn(state: State, place: int) -> State:
    piece = state.session.layout[place]
    return _putting(state, place, piece.turned_to(piece.turn - 1))


@during(SETUP)
def shift(state: State, place: int, step: Point) -> State:
    piece = state.session.layout[place]
    return _putting(state, place, piece.moved_to(piece.pivot.plus(step)))


def orient(state: State, orientation: int) -> State:
    """Choose how the next plane points or, with none left to place, how the picked one does."""
    state = state.in_battle(orientation=orientation)
    if state.battle.picked is None or left_to_place(state) or state.session.match:
        return state.in_battle(picked=None)
    return _putting(
        state, state.battle.picked, state.session.layout[state.battle.picked].turned_to(orientation)
    )


@during(SETUP)
def drag(state: State, pressed: Point, point: Point) -> State:
    """Carry whichever piece was pressed, keeping the same part of it under the pointer."""
    held = state.battle.drag
    if held is None:
        place = place_at(state, pressed)
        if place is None:
            return state
        piece = state.session.layout[place]
        held = Drag(place, pressed.minus(piece.pivot), piece)
    piece = held.piece.moved_to(point.minus(held.grip)).nudged_onto(state.grid)
    return state.in_battle(drag=held._replace(piece=piece))._replace(cursor=None)


@during(SETUP)
def drop(state: State) -> State:
    if state.battle.drag is None:
        return state
    return _putting(state, state.battle.drag.place, state.battle.drag.piece)


def cancel(state: State) -> State:
    return state.in_battle(drag=None, picked=None)


def _putting(state: State, place: int, piece: Piece) -> State:
    piece = piece.nudged_onto(state.grid)
    state = _laid_out(state, _replacing(state.session.layout, place, piece))
    wording = state.settings.game.wording
    state = state.announcing(whereabouts(wording.piece(piece.shape, place), piece, state.grid))
    if overlaps(state.session.layout):
        state = state.announcing(wording.overlap)
    # While planes are left to place, the next tap must put one down, not move this one.
    return state.in_battle(picked=None if left_to_place(state) else place)


def _laid_out(state: State, layout: Layout) -> State:
    session = state.session._replace(layout=layout)
    return cancel(state._replace(session=session, message=None))


def _replacing(layout: Layout, place: int, piece: Piece) -> Layout:
    return (*layout[:place], piece, *layout[place + 1 :])
