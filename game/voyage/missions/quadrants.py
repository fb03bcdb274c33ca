"""The sea opens to the left and below, and the radar has to be turned to each signal."""

from random import Random

from game.engine.geometry import Point
from game.learning.notation import pair
from game.learning.skills.exercise import Exercise
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.learning.skills.quadrant import PickQuadrant
from game.locales.text import Text, _
from game.voyage.mission import (
    Example,
    Mission,
    Posed,
    Poser,
    Stage,
    ship_in_sight,
    within,
)

_PLUS, _MINUS = range(1, 6), range(-5, 0)


def _the_signal(otherwise: Poser) -> Poser:
    return lambda dice, before: before or otherwise(dice, before)


def _now_find_it(exercise: Exercise) -> Text:
    return _("The radar has them! Now tap {point}.", point=pair(exercise.answer()))


def _rescue(xs: range, ys: range) -> tuple[Stage, Stage]:
    def signal(dice: Random, _before: Posed) -> Posed:
        across, up = dice.sample(_PLUS, 2)  # unequal, so that a swap shows when it is found
        return (Point(across if xs is _PLUS else -across, up if ys is _PLUS else -up),)

    return Stage(PickQuadrant, signal), Stage(FindPoint, _the_signal(signal), _now_find_it)


class Quadrants(Mission):
    opening = _("The sea goes on past 0: to the left and below, the numbers are negative.")
    learnt = _(
        "The two signs tell the quadrant: left and down are negative, right and up are positive."
    )
    example = Example(
        NamePoint(Point(-3, -2)), _("3 left, 2 down: {point}", point=pair(Point(-3, -2)))
    )
    stages = (
        Stage(NamePoint, within(_MINUS, _PLUS), ship_in_sight),
        *_rescue(_PLUS, _MINUS),
        Stage(NamePoint, within(_MINUS, _MINUS), ship_in_sight),
        *_rescue(_MINUS, _PLUS),
        Stage(NamePoint, within(_PLUS, _MINUS), ship_in_sight),
        *_rescue(_MINUS, _MINUS),
        Stage(NamePoint, within((0,), range(-5, -1)), ship_in_sight),
    )
