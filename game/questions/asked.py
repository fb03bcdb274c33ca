"""One question that stands alone, and a mission's supply of them."""

from random import Random
from typing import Any, NamedTuple

from game import missions
from game.curriculum import MissionInfo
from game.engine.geometry import Grid, Point
from game.learning.runs import FIRST_QUADRANT
from game.learning.skills.exercise import Exercise
from game.learning.skills.firing import FreeShot
from game.learning.skills.plotting import PlotPicture
from game.learning.skills.search import FixPosition, Search, Span, distance
from game.missions.mission import Mission, Posed
from game.view.chart import Chart

_NEEDS_A_REPLY = (FreeShot, Search)  # from the game, before the next shot can be chosen
_LONGEST_CLUE = 7


class Asked(NamedTuple):
    make: type[Exercise[Any]]
    posed: Posed  # its arguments
    sea: Chart

    @property
    def exercise(self) -> Exercise[Any]:
        return self.make(*self.posed)

    @property
    def chart(self) -> Chart:
        return self.sea._replace(unit=self.exercise.unit)


def with_numbers(info: MissionInfo, *, is_first_quadrant: bool) -> Mission[Any]:
    """Without negative numbers, if that is wanted and the mission can do without."""
    rules = FIRST_QUADRANT if is_first_quadrant and info.can_drop_negatives else None
    return missions.named(info, rules)


def generated(info: MissionInfo, dice: Random, *, is_first_quadrant: bool = False) -> list[Asked]:
    """One for each stage, in order. None goes on from another, and so none gives another away.

    A hunt becomes a point to find from two distances, a picture is only one of its shapes, and a
    free shot is left out.
    """
    mission, found = with_numbers(info, is_first_quadrant=is_first_quadrant), []
    run = mission.begin(0, dice.getrandbits(32))
    for place, stage in enumerate(mission.stages):
        sea = stage.chart or mission.sea
        if stage.make is Search:
            found.append(_from_two_distances(sea, dice))
        elif stage.make is PlotPicture:
            parts, part = mission.posing(run, place, is_repeat=True).posed
            found.append(Asked(PlotPicture, ((parts[part],), 0), sea))
        elif stage.make is not FreeShot:
            found.append(Asked(stage.make, mission.posing(run, place, is_repeat=True).posed, sea))
    return found


def needs_the_game(info: MissionInfo) -> bool:
    """Whether some of its questions cannot be asked as they are."""
    return any(stage.make in _NEEDS_A_REPLY for stage in missions.named(info).stages)


def _from_two_distances(sea: Chart, dice: Random) -> Asked:
    grid = sea.grid
    while True:
        point = dice.choice(Grid(grid.low + 1, grid.high - 1).points)
        clues: list[Point] = dice.sample(
            [each for each in grid.points if 1 < distance(each, point) <= _LONGEST_CLUE], 2
        )
        asked = Asked(FixPosition, (Span(grid.low, grid.high), point, *clues), sea)
        if asked.exercise.is_telling():
            return asked
