"""The one loop of a battle, whoever sits on each side: a shot is chosen, called, and lands.

Each function runs on until a person has to do something, or the game is over.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.match import Match


class Player(NamedTuple):
    choose: Callable[[Match], Point] | None = None  # the computer's shot. A person is waited for
    finds_calls: bool = False  # a shot at this side lands only once they have found its point


Players = tuple[Player, Player]


class Turn(NamedTuple):
    match: Match
    call: Point | None = None  # a shot that waits for the defender


def begin(match: Match, players: Players) -> Turn:
    choose = players[match.turn].choose
    return Turn(match) if match.is_over or choose is None else call(match, choose(match), players)


def call(match: Match, point: Point, players: Players) -> Turn:
    must_wait = players[match.turn.other].finds_calls
    return Turn(match, point) if must_wait else land(match, point, players)


def land(match: Match, point: Point, players: Players) -> Turn:
    return begin(match.fire(point), players)
