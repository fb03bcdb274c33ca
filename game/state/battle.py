"""What only the battle has on the screen. A reload may forget all of it."""

from enum import StrEnum
from typing import NamedTuple

from game.curriculum import Finding
from game.engine.geometry import Point
from game.engine.knowledge import Knowledge
from game.engine.match import Side
from game.engine.pieces import Piece
from game.learning.record import Answer


class Tool(StrEnum):
    FIRE = "fire"
    PENCIL = "pencil"
    ERASER = "eraser"


class Drag(NamedTuple):
    place: int  # in the layout
    grip: Point  # from the piece's pivot to where it is held
    piece: Piece  # where it would land


class Replay(NamedTuple):
    turn: int
    expert: Knowledge  # the expert's own attempt at the enemy fleet, so far


class Lesson(NamedTuple):
    """A habit, worked through on one of the pupil's own wrong answers."""

    finding: Finding
    example: Answer
    side: Side = Side.FIRST


class Tally(NamedTuple):
    names: tuple[str, ...]  # of each side, as keys
    wins: tuple[int, ...]
    starter: Side


class BattleState(NamedTuple):
    picked: int | None = None  # a place in the layout
    drag: Drag | None = None
    orientation: int = 0
    tool: Tool = Tool.FIRE
    shows_thinking: bool = False
    replay: Replay | None = None
    lesson: Lesson | None = None
    tally: Tally | None = None  # as it stood before a name was typed in this set-up
    landing: str = ""  # names a tapped shot whose radar a phone is still showing
