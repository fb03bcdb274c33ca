"""The two seas, drawn alike. They are given a state from `visibility.seen`."""

from functools import lru_cache

from game.battle import aiming, arranging, reviewing
from game.battle.sides import name_of
from game.battle.view.replay import both_shots
from game.engine.knowledge import Knowledge
from game.engine.pieces import Layout, Piece
from game.engine.placement import overlaps
from game.engine.rules import Shot, is_destroyed
from game.locales.text import Text, _
from game.practice import answering
from game.state.battle import Tool
from game.state.state import Board, State
from game.view import layers
from game.view.art import piece_on
from game.view.chart import STEP, Chart, numbers
from game.view.markup import Node, h


def sea(state: State, board: Board, shooter: Knowledge) -> Node:
    session, game, chart = state.session, state.settings.game, Chart(state.grid)
    layout, has_cursor = pieces_on(state, board), aiming.has_cursor(state, board)
    is_arranging = session.match is None and board is Board.OWN
    sketches, pings = session.sketches_of(board.side.other), session.seats[board.side.other].pings
    slides = has_cursor and aiming.is_marking(state)
    blank = _blank(chart, board, title(state, board), has_cursor=has_cursor, slides=slides)
    drawn = (
        _pieces(state, board, layout, shooter),
        _heat(state, board),
        _sketches(chart, sketches) if sketches else None,
        layers.pings(chart, pings) if pings else None,
        layers.shots(shooter, game),
        _cursor(state, is_arranging=is_arranging) if has_cursor else None,
        _numbers_and_correction(state, board),
        _handles(state, chart, layout) if is_arranging else None,
        both_shots(state, board.side.other),
    )
    return h("div.grid", blank._replace(children=blank.children + drawn), translate="no")


def pieces_on(state: State, board: Board) -> Layout:
    if match := state.session.match:
        return match.layout(board.side)
    return arranging.shown_layout(state) if board is Board.OWN else ()


def title(state: State, board: Board) -> Text:
    session, wording = state.session, state.settings.game.wording
    if state.settings.has_two_players and wording.board_of:
        return wording.board_of(name_of(session, board.side if session.match else session.acting))
    return wording.own_board if board is Board.OWN else wording.enemy_board


@lru_cache(maxsize=4)
def _blank(chart: Chart, board: Board, name: Text, *, has_cursor: bool, slides: bool) -> Node:
    keys = _("{board}. Move with the arrow keys and choose with Enter.", board=name)
    return chart.svg(
        id=f"{board}-grid",
        data_testid=f"{board}-grid",
        data_board=board.value,
        data_slides=slides,
        role="application" if has_cursor else "group",
        tabindex=0 if has_cursor else None,
        aria_label=keys if has_cursor else name,
    )


def _pieces(state: State, board: Board, layout: Layout, shooter: Knowledge) -> Node:
    chart = Chart(state.grid)
    if state.session.match:
        is_viewers = board is Board.OWN and not state.settings.has_two_players
        return _in_battle(chart, layout, shooter.hits, "whole" if is_viewers else "revealed")
    pieces = (
        piece_on(chart, piece, _look_in_setup(state, place, layout))
        for place, piece in enumerate(layout)
    )
    return h("g", *pieces, aria_hidden=True)


@lru_cache(maxsize=4)
def _in_battle(chart: Chart, layout: Layout, hits: tuple[Shot, ...], afloat: str) -> Node:
    struck = {shot.point for shot in hits}
    pieces = (
        piece_on(chart, piece, "wrecked" if is_destroyed(piece, struck) else afloat)
        for piece in layout
    )
    return h("g", *pieces, aria_hidden=True)


def _look_in_setup(state: State, place: int, layout: Layout) -> str:
    is_held = place == (state.battle.drag.place if state.battle.drag else state.battle.picked)
    look = "illegal" if overlaps(layout).intersection(layout[place].points) else "whole"
    return f"{look}.movable.picked" if is_held else f"{look}.movable"


def _sketches(chart: Chart, sketches: Layout) -> Node:
    return h("g", *(piece_on(chart, piece, "sketch") for piece in sketches), aria_hidden=True)


def _handles(state: State, chart: Chart, layout: Layout) -> Node:
    return h("g", *(_handle(state, chart, place, piece) for place, piece in enumerate(layout)))


def _handle(state: State, chart: Chart, place: int, piece: Piece) -> Node:
    name = state.settings.game.wording.piece(piece.shape, place)
    return h(
        "g.handle",
        h("circle.reach", r=STEP / 2),
        h("circle.dot", r=15 if chart.is_dense else 12),
        h("path", d="M-5 2a5.5 5.5 0 1 1 4 3.5M-8 -1l3 3.5 3.5 -2.5"),
        transform=chart.place(piece.pivot),
        id=f"handle-{place}",
        data_testid="handle",
        data_place=place,
        data_points=" ".join(map(state.grid.name, piece.points)),
        role="application",  # so that screen readers pass the arrow keys on
        tabindex=0,
        aria_label=_(
            "{whereabouts} Move it with the arrow keys and turn it with Enter.",
            whereabouts=arranging.whereabouts(name, piece, state.grid),
        ),
    )


def _cursor(state: State, *, is_arranging: bool) -> Node | None:
    if state.battle.drag or state.battle.picked is not None:
        return None
    chart, ghost = Chart(state.grid), None
    if state.cursor and (is_arranging or aiming.tool_in_use(state) is Tool.PENCIL):
        piece = arranging.piece_headed_at(state, state.cursor)
        clashes = state.session.match is None and overlaps((*state.session.layout, piece))
        ghost = piece_on(chart, piece, "preview.illegal" if clashes else "preview")
    is_target = state.is_naming and aiming.is_marking(state)
    sight = layers.cursor(
        chart,
        state.cursor or aiming.home(state),
        is_set=bool(state.cursor),
        testid="target" if is_target else None,
    )
    return h("g", ghost, sight, aria_hidden=True)


def _heat(state: State, board: Board) -> Node | None:
    shooter = board.side.other
    if state.settings.is_computer(shooter):
        thought = reviewing.computers_thought(state)
    else:
        thought = reviewing.experts_advice(state, shooter)
    return layers.heat(Chart(state.grid), thought) if thought else None


def _numbers_and_correction(state: State, board: Board) -> Node:
    """A route runs under the axes' numbers, which the pupil is counting; its ends lie on top."""
    chart, miss = Chart(state.grid), answering.open_miss(state)
    if not miss or board is not state.board_in_play or answering.has_moved_on(state, miss):
        return h("g", None, numbers(chart))
    is_worked = answering.needs_worked_answer(state)
    return h(
        "g",
        layers.routes(chart, miss, is_worked=is_worked),
        numbers(chart),
        layers.both_points(chart, miss, is_worked=is_worked),
    )
