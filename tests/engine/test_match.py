from functools import reduce

import pytest

from game.engine.geometry import Grid, Point
from game.engine.knowledge import IllegalShotError
from game.engine.match import Match, Side
from game.engine.pieces import Piece
from game.engine.rules import Result, Rules
from game.games.battleship import DESTROYER

START = Match.begin(
    Rules(Grid(0, 6), (DESTROYER,), names_hits=True),
    player_layout=(Piece(DESTROYER, Point(0, 0)),),
    computer_layout=(Piece(DESTROYER, Point(5, 5)),),
)
PLAYER_WINS = [Point(5, 5), Point(0, 0), Point(6, 5)]
COMPUTER_WINS = [Point(0, 0), Point(0, 0), Point(5, 5), Point(1, 0)]


def after(moves):
    return reduce(Match.fire, moves, START)


def test_the_player_fires_first_and_a_hit_earns_no_extra_shot():
    match = after(PLAYER_WINS[:1])
    assert match.player.shots[0].result is Result.HIT
    assert not match.is_players_turn


@pytest.mark.parametrize(("moves", "player_won"), [(PLAYER_WINS, True), (COMPUTER_WINS, False)])
def test_the_first_to_sink_the_fleet_ends_the_match(moves, player_won):
    match = after(moves)
    assert (match.player.has_won, match.computer.has_won) == (player_won, not player_won)
    assert match.moves == moves
    with pytest.raises(IllegalShotError, match="over"):
        match.fire(Point(3, 3))


def test_rewinding_gives_the_match_as_it_stood():
    assert after(COMPUTER_WINS).rewound(1) == after(COMPUTER_WINS[:2])


def test_either_side_can_begin():
    moves = [Point(0, 0), Point(5, 5), Point(1, 0)]
    match = reduce(Match.fire, moves, START._replace(starter=Side.SECOND))
    assert (match.winner, match.moves, match.turns) == (Side.SECOND, moves, 2)


def test_a_viewer_is_given_only_their_own_fleet_until_the_end():
    match = after(PLAYER_WINS[:2])
    assert match.seen_by(Side.FIRST)[:2] == (match.player_layout, ())
    assert match.seen_by(Side.SECOND)[:2] == ((), match.computer_layout)
    assert match.seen_by(None)[:2] == ((), ())
    assert after(PLAYER_WINS).seen_by(None) == after(PLAYER_WINS)
