from random import Random

import pytest

from game.battle import aiming
from game.engine.geometry import LEFT, UP
from game.state.state import Board
from tests.support.playing import pointing, started


@pytest.mark.parametrize(
    ("query", "fires"), [("", False), ("game=avioane&grid=0..9", False), ("game=avioane", True)]
)
def test_only_the_lettered_radar_is_fired_at_by_clicking(query, fires):
    assert bool(pointing(started(query), Board.ENEMY, (1, 2)).session.match.moves) == fires


@pytest.mark.parametrize(
    ("query", "typed", "fires"),
    [
        ("", "(1,2)", True),
        ("", "(1,2", False),
        ("", "1,2", False),
        ("", "(1,9)", False),
        ("mode=practice", "(1,2)", False),
    ],
)
def test_a_click_outside_fires_only_a_legal_closed_point_in_play(query, typed, fires):
    state = pointing(started(query), Board.ENEMY, (1, 2))
    assert bool(aiming.click_outside(state, typed, Random(1)).session.match.moves) == fires


def test_the_cursor_starts_at_the_origin_and_speaks_only_its_steps(languages):
    state = started("mode=practice&grid=0..6")._replace(announcements=())
    for direction in (UP, UP, LEFT):
        state = aiming.step(state, direction)
    assert state.cursor == (0, 2)
    assert [languages["en"].say(text) for _number, text in state.announcements] == [
        "One step up",
        "One step up",
        "That is the edge of the grid.",
    ]
