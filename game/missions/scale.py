"""Fog hides most numbers, and a square is no longer worth 1."""

from random import Random

from game.engine.geometry import Grid, Point
from game.learning.notation import pair
from game.learning.runs import FIRST_QUADRANT
from game.learning.skills.scale import Halves, PlotOnScale, ReadScale
from game.locales.text import _
from game.missions import words
from game.missions.drill import Drill, call_for_help
from game.missions.mission import Example, Posed, Stage
from game.missions.words import word
from game.view.chart import Chart

_CORNER, _WHOLE = Grid(0, 6), Grid(-4, 4)
_FOGGED = (3, 4, 5, 6)


def _stage(
    id_: str,
    make: type[ReadScale],
    steps: tuple[float, float],
    clear: tuple[int, ...],
    among: tuple[int, ...] = _FOGGED,
) -> Stage:
    """`clear` holds the squares whose numbers show, and `among` those where a ship may be."""

    def pose(dice: Random, _before: Posed) -> Posed:
        return Point(*dice.sample(among, 2)), Halves(int(2 * steps[0]), int(2 * steps[1]))

    chart = Chart(_WHOLE if min(among) < 0 else _CORNER, labelled=clear)
    return Stage(id_, make, pose, call_for_help if make is PlotOnScale else None, chart)


class _Scale(Drill):
    opening = _("Fog hides most of the numbers, and one square is no longer worth 1.")
    learnt = _("Find what one square is worth on each axis before you count.")
    example = Example(
        ReadScale(Point(4, 3), Halves(4, 4)),
        _("Each square is 2, so count 2, 4, 6, 8: {point}", point=pair(Point(8, 6))),
        (word(_("scale"), (3, 3), (2, 0)),),
    )
    terms = words.SCALE, words.AXES
    sea = Chart(_CORNER, labelled=(1, 2))
    stages = (
        _stage("read-2", ReadScale, (2, 2), clear=(1, 2)),
        _stage("plot-2", PlotOnScale, (2, 2), clear=(5,), among=(1, 2, 3)),
        _stage("read-5", ReadScale, (5, 5), clear=(1, 2)),
        _stage("read-10", ReadScale, (10, 10), clear=(2,), among=(-4, -3, -1, 3, 4)),
        _stage("read-half", ReadScale, (0.5, 0.5), clear=(1, 2)),
        _stage("plot-half", PlotOnScale, (0.5, 0.5), clear=(2,), among=(4, 6)),
        _stage("read-2-10", ReadScale, (2, 10), clear=(1, 2)),
        _stage("read-5-2", ReadScale, (5, 2), clear=(2,)),
        _stage("read-5-half", ReadScale, (5, 0.5), clear=(2,), among=(-4, -3, -1, 1, 3)),
    )


class _InFirstQuadrant(_Scale):
    rules = FIRST_QUADRANT
    stages = (
        *_Scale.stages[:3],
        _stage("read-10", ReadScale, (10, 10), clear=(2,), among=(1, 3, 4, 5, 6)),
        *_Scale.stages[4:-1],
        _stage("read-5-half", ReadScale, (5, 0.5), clear=(2,), among=(1, 3, 4, 5)),
    )


class Scale(_Scale):
    other_rules = (_InFirstQuadrant,)
