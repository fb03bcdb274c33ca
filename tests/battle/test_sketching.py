from game.battle import sketching
from game.engine.geometry import Grid
from game.state.battle import Tool
from game.state.session import MOST_SKETCHES
from game.state.state import Board
from tests.support.playing import pointing, started


def test_a_sketch_changes_nothing_in_the_game_and_can_be_erased():
    before = started("game=avioane")
    drawn = pointing(sketching.take_up(before, Tool.PENCIL), Board.ENEMY, (4, 7))
    assert [piece.head for piece in drawn.session.sketches] == [(4, 7)]
    assert drawn.session.match is before.session.match
    erased = pointing(sketching.take_up(drawn, Tool.ERASER), Board.ENEMY, (2, 6))
    assert erased.session == before.session


def test_sketches_stop_at_their_cap_with_a_message():
    state = sketching.take_up(started("game=avioane"), Tool.PENCIL)
    for head in Grid(3, 6).points:
        state = pointing(state, Board.ENEMY, head)
    assert len(state.session.sketches) == MOST_SKETCHES
    assert state.message.is_refusal


def test_a_marked_target_is_still_marked_after_sketching():
    state = pointing(started("game=avioane&mode=practice"), Board.ENEMY, (1, 2))
    state = pointing(sketching.take_up(state, Tool.PENCIL), Board.ENEMY, (3, 3))
    assert sketching.take_up(state, Tool.PENCIL).cursor == (1, 2)
