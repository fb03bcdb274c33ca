from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.battle import arranging, starting
from game.engine.geometry import Grid, Point
from game.engine.placement import is_legal
from tests.support.playing import fresh

CARRIERS_DOT = Point(-4, 4)


def carrier(state):
    return arranging.shown_layout(state)[0].points


def test_the_opening_layout_is_legal_on_every_size_of_grid():
    for high in range(6, 21):
        state = fresh(f"grid=0..{high}")
        assert is_legal(state.settings.rules, state.session.layout)


def test_a_ship_turned_near_an_edge_is_nudged_back():
    assert carrier(arranging.tap(fresh(), CARRIERS_DOT)) == tuple((-4, y) for y in range(1, 6))


def test_a_drag_keeps_its_grip_and_changes_nothing_until_the_drop():
    dragged = arranging.drag(fresh(), Point(-2, 4), Point(2, 1))
    assert carrier(dragged)[2] == (2, 1)
    assert carrier(arranging.cancel(dragged)) == carrier(fresh())
    assert arranging.drop(dragged).session.layout[0].pivot == (0, 1)


def test_a_picked_ship_goes_where_the_next_tap_is():
    picked = arranging.tap(fresh(), Point(-3, 4))
    assert carrier(arranging.tap(picked, Point(1, -3)))[0] == (1, -3)


def test_an_overlap_cannot_be_started_from():
    state = arranging.drop(arranging.drag(fresh(), CARRIERS_DOT, Point(-4, 2)))
    assert starting.start(state, Random(1)).session.match is None
    assert starting.start(arranging.reset(state), Random(1)).session.match


def test_planes_are_put_down_head_first_until_there_are_enough():
    state = arranging.orient(fresh("game=avioane&planes=3"), 3)
    for head in (Point(3, 2), Point(3, 7), Point(9, 4)):
        assert starting.start(state, Random(1)).session.match is None
        state = arranging.tap(state, head)
        assert (state.session.layout[-1].head, state.session.layout[-1].turn) == (head, 3)
    assert arranging.tap(state, Point(9, 9)).session == state.session
    assert arranging.reset(state).session.layout == ()


@given(st.lists(st.tuples(*[st.sampled_from(Grid(-8, 8).points)] * 2), max_size=12))
def test_no_taps_or_drags_take_a_ship_off_the_grid(gestures):
    state = fresh()
    for start, end in gestures:
        state = arranging.tap(arranging.drop(arranging.drag(state, start, end)), start)
    assert [piece.shape for piece in state.session.layout] == list(state.settings.rules.fleet)
    assert all(piece.lies_on(state.grid) for piece in state.session.layout)
