"""Ships hide along the two shores, and at the origin."""

from random import Random

from game.engine.geometry import ORIGIN, Grid, Point
from game.learning.notation import pair
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.locales.text import _
from game.missions import words
from game.missions.drill import Drill, call_for_help, ship_in_sight, within
from game.missions.mission import Example, Posed, Stage
from game.missions.words import word
from game.view.chart import Chart

_ALONG, _OUT = range(2, 7), range(1, 7)


def _on_either_shore(dice: Random, _before: Posed) -> Posed:
    steps = dice.choice(_OUT)
    return (dice.choice([Point(steps, 0), Point(0, steps)]),)


def _origin_unless_repeated(dice: Random, before: Posed) -> Posed:
    return (ORIGIN,) if before else _on_either_shore(dice, before)


class Axes(Drill):
    opening = _("The two shores are the axes. On a shore, one of the two moves is 0.")
    learnt = _("On the x-axis, y is 0. On the y-axis, x is 0. At the origin, both are 0.")
    example = Example(
        NamePoint(Point(4, 0)),
        _("4 across, 0 up: {point}", point=pair(Point(4, 0))),
        (word(_("x-axis"), (2, 1.4), (1.5, 0)), word(_("y-axis"), (1.4, 5.4), (0, 4.5))),
    )
    terms = words.AXES, words.ORIGIN
    sea = Chart(Grid(0, 6))
    is_guided = True
    stages = (
        Stage("name-x-axis", NamePoint, within(_ALONG, (0,)), ship_in_sight),
        Stage("name-y-axis", NamePoint, within((0,), _ALONG), ship_in_sight),
        Stage("find-y-axis", FindPoint, within((0,), _ALONG), call_for_help),
        Stage("find-x-axis", FindPoint, within(_ALONG, (0,)), call_for_help),
        Stage("origin", NamePoint, _origin_unless_repeated, ship_in_sight, is_special=True),
        Stage(
            "near-axis", NamePoint, within(_ALONG, (1,)), ship_in_sight
        ),  # near the shore is not on it
        Stage("find-either", FindPoint, _on_either_shore, call_for_help),
        Stage("name-either-1", NamePoint, _on_either_shore, ship_in_sight),
        Stage("name-either-2", NamePoint, _on_either_shore, ship_in_sight),
    )
