"""Submarines dive and run, and then the pupil steers their own ship."""

from random import Random

from game.engine.geometry import ORIGIN, Grid, Point
from game.learning.notation import pair
from game.learning.runs import FIRST_QUADRANT
from game.learning.skills.translation import Steer, SteerRightAndUp, Translate
from game.locales.text import _
from game.missions import words
from game.missions.drill import Drill
from game.missions.mission import Example, Posed, Stage
from game.missions.words import word
from game.view.chart import Chart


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


def _leg_right_and_up(id_: str, *, goes_on: bool = True) -> Stage:
    def pose(dice: Random, before: Posed) -> Posed:
        start = before[1] if before and goes_on else dice.choice((Point(0, 1), Point(1, 0)))
        return start, start.plus(Point(*dice.sample((1, 2, 3), 2)))

    return Stage(id_, SteerRightAndUp, pose)


_STEERING = Example(
    Steer(Point(5, 2), Point(1, 4)),
    _("4 left and 2 up is the vector {move}.", move=pair(Point(-4, 2))),
    (word(_("vector"), (3.4, 3.3), (2.5, 2)),),
    opening=_("Now steer your own ship. Type its move, called a vector, and not where it ends."),
)


class _Convoy(Drill):
    opening = _("Submarines dive and run. Work out where they come up, and fire there.")
    learnt = _("A move adds to x and y: right and up add, left and down take away.")
    example = Example(
        Translate(Point(1, -2), Point(-3, 4)),
        _(
            "From {start}, 3 left and 4 up: {point}",
            start=pair(Point(1, -2)),
            point=pair(Point(-2, 2)),
        ),
        (word(_("translation"), (-2.6, -3.6), (-1.5, -2)),),
    )
    terms = words.TRANSLATION, words.VECTOR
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


class _InFirstQuadrant(_Convoy):
    """A move left or down is given in words, and never has to be typed."""

    rules = FIRST_QUADRANT
    sea = Chart(Grid(0, 10))
    example = Example(
        Translate(Point(6, 3), Point(-3, 4)),
        _(
            "From {start}, 3 left and 4 up: {point}",
            start=pair(Point(6, 3)),
            point=pair(Point(3, 7)),
        ),
        (word(_("translation"), (3, 1.4), (4.5, 3)),),
    )
    stages = (
        *_Convoy.stages[:2],
        _dive("move-3", range(1, 6), range(9), longest=4),
        _dive("move-4", range(5, 10), range(11), longest=5),
        _dive("move-5", range(1, 10), range(11), longest=7),
        _leg_right_and_up("steer-1", goes_on=False)._replace(
            example=Example(
                SteerRightAndUp(Point(3, 3), Point(7, 5)),
                _("4 right and 2 up is the vector {move}.", move=pair(Point(4, 2))),
                (word(_("vector"), (6.5, 1.6), (5.5, 3)),),
                _STEERING.opening,
            )
        ),
        _leg_right_and_up("steer-2"),
        _leg_right_and_up("steer-3"),
    )


class Convoy(_Convoy):
    other_rules = (_InFirstQuadrant,)
