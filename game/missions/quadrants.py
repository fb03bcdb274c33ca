"""The sea opens to the left and below, and the radar has to be turned to each signal."""

from random import Random

from game.engine.geometry import ORIGIN, Point
from game.learning.notation import pair
from game.learning.skills.exercise import Exercise, Prop
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.learning.skills.quadrant import PickQuadrant
from game.locales.text import Text, _
from game.missions import words
from game.missions.drill import Drill, ship_in_sight, within
from game.missions.mission import Example, Posed, Poser, Stage
from game.missions.words import word

_PLUS, _MINUS = range(1, 6), range(-5, 0)


def _the_signal(otherwise: Poser) -> Poser:
    return lambda dice, before: before or otherwise(dice, before)


def _now_find_it(exercise: Exercise[Point]) -> Text:
    return _("Now tap {point}, then press Confirm.", point=pair(exercise.answer()))


def _rescue(name: str, xs: range, ys: range) -> tuple[Stage, Stage]:
    def signal(dice: Random, _before: Posed) -> Posed:
        across, up = dice.sample(_PLUS, 2)  # unequal, so that a swap shows when it is found
        return (Point(across if xs is _PLUS else -across, up if ys is _PLUS else -up),)

    return Stage(f"quadrant-{name}", PickQuadrant, signal), Stage(
        f"find-{name}", FindPoint, _the_signal(signal), _now_find_it
    )


_FIRST_RESCUE = _rescue("IV", _PLUS, _MINUS)
_WHAT_A_QUADRANT_IS = Example(
    PickQuadrant(Point(3, 2)),
    _("{point} is right and up, so it is in quadrant I.", point=pair(Point(3, 2))),
    (Prop("quadrant-names", ORIGIN), Prop("raft", (3, 2)), word(_("quadrant"), (2.6, 3.4))),
    opening=words.QUADRANT,
)


class Quadrants(Drill):
    opening = _("The sea goes on past 0: to the left and below, the numbers are negative.")
    learnt = _(
        "The two signs tell the quadrant: left and down are negative, right and up are positive."
    )
    example = Example(
        NamePoint(Point(-3, -2)),
        _("3 left, 2 down: {point}", point=pair(Point(-3, -2))),
        (word(_("negative"), (-3.2, 1.4), (-4, 0)), word(_("negative"), (2.2, -4.4), (0, -4))),
    )
    terms = words.QUADRANT, words.AXES, words.ORIGIN
    stages = (
        Stage("name-II", NamePoint, within(_MINUS, _PLUS), ship_in_sight),
        _FIRST_RESCUE[0]._replace(example=_WHAT_A_QUADRANT_IS),
        _FIRST_RESCUE[1],
        Stage("name-III", NamePoint, within(_MINUS, _MINUS), ship_in_sight),
        *_rescue("II", _MINUS, _PLUS),
        Stage("name-IV", NamePoint, within(_PLUS, _MINUS), ship_in_sight),
        *_rescue("III", _MINUS, _MINUS),
        Stage("name-axis", NamePoint, within((0,), range(-5, -1)), ship_in_sight),
    )
