from random import Random

import pytest

from game.battle import arranging, firing, sketching, starting
from game.engine.geometry import UP, Point
from game.state.battle import Drag, Tool
from tests.support.playing import fresh, naming, started, won

HERE = Point(2, 2)
OF_SET_UP = [
    (arranging.randomize, Random(0)),
    (arranging.reset,),
    (arranging.tap, HERE),
    (arranging.turn, 0),
    (arranging.shift, 0, UP),
    (arranging.orient, 1),
    (arranging.drop,),
    (starting.start, Random(0)),
]
OF_BATTLE = [
    (firing.fire, HERE, Random(0)),
    (firing.fire_typed, "C8", Random(0)),
    (firing.confirm,),
    (firing.name_target, "(2, 2)", Random(0)),
    (sketching.take_up, Tool.PENCIL),
    (sketching.sketch, HERE),
]


@pytest.mark.parametrize("call", OF_SET_UP, ids=lambda call: call[0].__name__)
def test_a_fleet_cannot_be_touched_once_the_battle_has_begun(call):
    state = started("game=avioane")
    late = state.in_battle(picked=0, drag=Drag(0, HERE, state.session.layout[1]))
    assert call[0](late, *call[1:]).session == state.session


@pytest.mark.parametrize("call", OF_BATTLE, ids=lambda call: call[0].__name__)
def test_nothing_of_the_battle_happens_before_or_after_it(call):
    for state in (fresh("game=avioane"), won("game=avioane")):
        assert call[0](state, *call[1:]) == state


def test_nobody_fires_out_of_turn():
    called = naming(started("mode=practice"), (1, 2))
    assert firing.fire(called, HERE, Random(0)) == called
