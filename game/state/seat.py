"""What belongs to one side of a game, apart from its fleet and its shots."""

from typing import NamedTuple

from game.engine.geometry import Point
from game.engine.pieces import Layout
from game.learning.record import Record, Score

HOST = "host"


class Ping(NamedTuple):
    centre: Point
    has_echo: bool = False

    def reaches(self, point: Point) -> bool:
        return max(map(abs, point.minus(self.centre))) <= 1


class Seat(NamedTuple):
    pupil: str = ""  # HOST for the pupil whose game this is, another's id, or empty for nobody
    record: Record = Record()  # that pupil's, or else one that lasts only as long as the seat
    is_assumed: bool = False  # the host was seated without being asked
    is_team: bool = False
    score: Score = Score()  # of first tries in this game
    wins: int = 0  # before this game
    sketches: Layout = ()
    run: int = 0  # of right first tries, towards the next ping
    charges: int = 0  # pings earned and not yet used
    pings: tuple[Ping, ...] = ()
    unknown: str = ""  # what was stored with it and could not be read

    @property
    def is_visitor(self) -> bool:
        """A known pupil, playing in somebody else's game."""
        return self.pupil not in ("", HOST)
