"""What a pupil's record holds of each challenge. None of it counts towards a standing or grade."""

from typing import Any, NamedTuple

TOP_LEVEL = 4
POINTS_A_LEVEL = 2  # a win at par earns both
_PLAYS_KEPT = 3


class Play(NamedTuple):
    """One puzzle and the moves made in it. The challenge's code gives them their types."""

    source: int  # a fingerprint of where it came from: a seed, a day, or neither
    number: int  # of the puzzles won from that source before it
    level: int
    layout: Any
    moves: tuple[Any, ...] = ()
    is_over: bool = False
    is_helped: bool = False  # by a hint, or by seeing the solution
    points: int = 0  # that it has earned so far
    unknown: str = ""  # what was stored with it and could not be read


class ChallengeRecord(NamedTuple):
    points: int = 0
    at_par: int = 0  # puzzles that have counted towards the pennant
    has_pennant: bool = False
    plays: tuple[Play, ...] = ()  # one from each source, the latest last
    unknown: str = ""  # what was stored with it and could not be read

    @property
    def level(self) -> int:
        return min(1 + self.points // POINTS_A_LEVEL, TOP_LEVEL)

    def play_from(self, source: int) -> Play | None:
        return next((play for play in self.plays if play.source == source), None)

    def with_play(self, play: Play) -> "ChallengeRecord":
        others = (each for each in self.plays if each.source != play.source)
        return self._replace(plays=(*others, play)[-_PLAYS_KEPT:])
