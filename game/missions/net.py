"""Three buoys are down: the fourth closes the net, and a torn side takes so much rope."""

from random import Random

from game.engine.geometry import Point
from game.learning.notation import pair
from game.learning.skills.length import MeasureLength
from game.learning.skills.vertex import CompleteShape
from game.locales.text import _
from game.missions.drill import Drill
from game.missions.mission import Example, Posed, Poser, Stage

# The two ends of a side. On each, every mistake in measuring gives a length of its own.
_ON_ONE_SIDE = ((2, 5), (3, 5))
_ACROSS_ZERO = ((-2, 3), (-3, 2), (-2, 4), (-4, 2), (-3, 4), (-4, 3), (-2, 5), (-5, 3))
_BELOW_ZERO = ((-5, -2), (-5, -3))

_Ends = tuple[tuple[int, int], ...]


def _rectangle(xs: _Ends, ys: _Ends) -> Poser:
    def pose(dice: Random, _before: Posed) -> Posed:
        (a, b), (c, d) = (dice.sample(dice.choice(ends), 2) for ends in (xs, ys))
        if dice.random() < 0.5:
            return Point(a, c), Point(b, c), Point(b, d)
        return Point(c, a), Point(c, b), Point(d, b)

    return pose


def _catch(name: str, xs: _Ends, ys: _Ends) -> tuple[Stage, Stage]:
    """A net to close, and then its first side to mend."""
    rectangle = _rectangle(xs, ys)

    def side(dice: Random, before: Posed) -> Posed:
        first, second, third = before or rectangle(dice, ())
        return first, second, third.minus(second)

    return Stage(f"corner-{name}", CompleteShape, rectangle), Stage(
        f"side-{name}", MeasureLength, side
    )


def _the_next_side(dice: Random, before: Posed) -> Posed:
    """Of the net whose first side has just been mended."""
    if before:
        start, end, across = before
        return end, end.plus(across), start.minus(end)
    first, second, third = _rectangle(_ACROSS_ZERO, _ACROSS_ZERO)(dice, ())
    return first, second, third.minus(second)


def _parallelogram(id_: str, rises: tuple[int, ...]) -> Stage:
    def pose(dice: Random, _before: Posed) -> Posed:
        first = Point(dice.randint(-3, -1), dice.randint(-4, -1))
        second = first.plus(Point(dice.randint(3, 4), dice.choice(rises)))
        return first, second, second.plus(Point(dice.choice((-2, 1, 2)), dice.randint(3, 4)))

    return Stage(id_, CompleteShape, pose)


class Net(Drill):
    opening = _("Three buoys are down. Drop the fourth, and the net closes round the submarine.")
    learnt = _(
        "Opposite sides make the same move. Across an axis, a length is its two parts added."
    )
    example = Example(
        CompleteShape(Point(-3, -2), Point(2, -2), Point(2, 1)),
        _("In line with one buoy, and level with the other: {point}", point=pair(Point(-3, 1))),
    )
    stages = (
        *_catch("1", _ON_ONE_SIDE, ((1, 3), (1, 4))),
        *_catch("2", _ACROSS_ZERO, ((1, 4), (-4, -1))),
        *_catch("3", _ACROSS_ZERO, _ACROSS_ZERO),
        _parallelogram("slant-1", rises=(0,)),
        *_catch("4", _BELOW_ZERO, _ACROSS_ZERO),
        Stage("side-5", MeasureLength, _the_next_side),
        _parallelogram("slant-2", rises=(-1, 1)),
    )
