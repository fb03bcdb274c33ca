"""Three corners are down: the fourth closes the net, and a torn side takes so much rope."""

from random import Random

from game.engine.geometry import Grid, Point
from game.learning.notation import pair
from game.learning.runs import FIRST_QUADRANT
from game.learning.skills.length import MeasureLength
from game.learning.skills.vertex import CompleteShape
from game.locales.text import _
from game.missions import words
from game.missions.drill import Drill
from game.missions.mission import Example, Posed, Poser, Stage
from game.missions.words import word
from game.view.chart import Chart

# The two ends of a side. On each, every mistake in measuring gives a length of its own.
_ON_ONE_SIDE = ((2, 5), (3, 5))
_ACROSS_ZERO = ((-2, 3), (-3, 2), (-2, 4), (-4, 2), (-3, 4), (-4, 3), (-2, 5), (-5, 3))
_FARTHER_OUT = ((2, 6), (3, 7), (4, 7), (3, 8), (5, 9), (2, 8))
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


def _parallelogram(id_: str, rises: tuple[int, ...], middle: int = 0) -> Stage:
    def pose(dice: Random, _before: Posed) -> Posed:
        first = Point(middle + dice.randint(-3, -1), middle + dice.randint(-4, -1))
        second = first.plus(Point(dice.randint(3, 4), dice.choice(rises)))
        return first, second, second.plus(Point(dice.choice((-2, 1, 2)), dice.randint(3, 4)))

    return Stage(id_, CompleteShape, pose)


class _Net(Drill):
    opening = _(
        "A corner is called a vertex. Find the fourth, and the net closes on the submarine."
    )
    learnt = _(
        "Opposite sides make the same move. Across an axis, a length is its two parts added."
    )
    example = Example(
        CompleteShape(Point(-3, -2), Point(2, -2), Point(2, 1)),
        _("In line with one vertex, and level with another: {point}", point=pair(Point(-3, 1))),
        (word(_("vertex"), (3.4, -3.6), (2.2, -2.3)),),
    )
    terms = words.VERTEX, words.PARALLELOGRAM
    stages: tuple[Stage, ...] = (
        *_catch("1", _ON_ONE_SIDE, ((1, 3), (1, 4))),
        *_catch("2", _ACROSS_ZERO, ((1, 4), (-4, -1))),
        *_catch("3", _ACROSS_ZERO, _ACROSS_ZERO),
        _parallelogram("slant-1", rises=(0,)),
        *_catch("4", _BELOW_ZERO, _ACROSS_ZERO),
        Stage("side-5", MeasureLength, _the_next_side),
        _parallelogram("slant-2", rises=(-1, 1)),
    )


class _InFirstQuadrant(_Net):
    rules = FIRST_QUADRANT
    learnt = _("Opposite sides make the same move. To find a length, take one end from the other.")
    sea = Chart(Grid(0, 10))
    example = Example(
        CompleteShape(Point(2, 3), Point(7, 3), Point(7, 6)),
        _("In line with one vertex, and level with another: {point}", point=pair(Point(2, 6))),
        (word(_("vertex"), (8.4, 1.4), (7.2, 2.7)),),
    )
    stages = (
        *_Net.stages[:2],
        *_catch("2", _FARTHER_OUT, _ON_ONE_SIDE),
        *_catch("3", _FARTHER_OUT, _FARTHER_OUT),
        _parallelogram("slant-1", rises=(0,), middle=5),
        *_catch("4", _FARTHER_OUT, _FARTHER_OUT),
        _parallelogram("slant-2", rises=(-1, 1), middle=5),
    )


class Net(_Net):
    other_rules = (_InFirstQuadrant,)
