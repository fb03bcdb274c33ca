"""The pennant of each challenge, and the pupil's ship, which flies those that they have won."""

from game.curriculum import MissionInfo
from game.learning.record import Record
from game.view.celebration import FLAG_COLOURS, dressed_ship
from game.view.markup import Node, h


def _colour(mission: MissionInfo) -> str:
    return FLAG_COLOURS[mission.number % len(FLAG_COLOURS)]


def pennant(mission: MissionInfo, *, is_won: bool) -> Node:
    flag = h("path", d="M5 3l17 6l-17 6z", fill=_colour(mission) if is_won else "none")
    return h("svg.pennant", flag, h("path", d="M5 22V2"), viewBox="0 0 24 24", aria_hidden=True)


def won(record: Record) -> list[MissionInfo]:
    return [mission for mission in MissionInfo if record.at_challenge(mission).has_pennant]


def own_ship(record: Record) -> Node:
    return dressed_ship(list(map(_colour, won(record))))
