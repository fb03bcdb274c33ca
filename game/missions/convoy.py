"""Submarines dive and run, and then the pupil steers their own ship."""

from random import Random

from game.engine.geometry import ORIGIN, Point
from game.learning.notation import pair
from game.learning.skills.translation import Steer, Translate
from game.locales.text import _
from game.missions.drill import Drill
from game.missions.mission import Example, Posed, Stage


def _move(dice: Random, start: Point, ends: range, longest: int) -> Point:
    """One that keeps to the chart and is not the same both ways, so that swapping it shows."""
    moves = [Point(x - start.x, y - start.y) for x in ends for y in ends]
    return dice.choice(
        [move for move in moves if 0 < min(map(abs, move)) < max(map(abs, move)) <= longest]
    )


def _dive(id_: str, starts: range, ends: range, longest: int) -> Stage:
    def pose(dice: Random, _before: Posed) -> Posed:
        start = Point(dice.choice(starts), dice.choice(starts))
        return start, _move(dice, start, ends, longest)

    return Stage(id_, Translate, pose)


def _leg(id_: str, longest: int, *, goes_on: bool = True) -> Stage:
    def pose(dice: Random, before: Posed) -> Posed:
        start = (
            before[1] if before and goes_on else Point(dice.randint(-4, -2), dice.randint(-4, -2))
        )
        flag = start.plus(_move(dice, start, range(-4, 5), longest))
        # From the origin, the next leg could not show a forgotten start.
        return (start, flag) if flag != ORIGIN else pose(dice, before)

    return Stage(id_, Steer, pose)


_STEERING = Example(
    Steer(Point(5, 2), Point(1, 4)),
    _("4 left and 2 up is the move {move}.", move=pair(Point(-4, 2))),
    opening=_("Now steer your own ship. Type the move, and not the point where it ends."),
)


class Convoy(Drill):
    opening = _("Submarines dive and run. Work out where they come up, and fire there.")
    learnt = _("A move adds to x and y: right and up add, left and down take away.")
    example = Example(
        Translate(Point(1, -2), Point(-3, 4)),
        _(
            "From {start}, 3 left and 4 up: {point}",
            start=pair(Point(1, -2)),
            point=pair(Point(-2, 2)),
        ),
    )
    stages = (
        _dive("move-1", range(1, 4), range(1, 6), longest=3),
        _dive("move-2", range(2, 5), range(6), longest=3),
        _dive("move-3", range(1, 4), range(-4, 5), longest=4),
        _dive("move-4", range(-4, 0), range(-5, 6), longest=5),
        _dive("move-5", range(-4, 5), range(-5, 6), longest=7),
        _leg("steer-1", 3, goes_on=False)._replace(example=_STEERING),
        _leg("steer-2", 5),
        _leg("steer-3", 7),
    )
