"""The ways in which the enemy puts a call into code: one for each skill of the first voyage."""

from random import Random
from typing import Any

from game.engine.geometry import Point
from game.learning.notation import pair
from game.learning.skills.exercise import Exercise
from game.learning.skills.finding import FindPoint
from game.learning.skills.firing import FreeShot
from game.learning.skills.length import MeasureLength
from game.learning.skills.naming import NamePoint
from game.learning.skills.quadrant import PickQuadrant
from game.learning.skills.reflection import X_AXIS, Y_AXIS, Reflect, mirrored
from game.learning.skills.scale import Halves, PlotOnScale
from game.learning.skills.search import FixPosition, Span
from game.learning.skills.translation import Steer, Translate, move_in_words
from game.learning.skills.vertex import CompleteShape
from game.locales.text import Text, _
from game.missions.coded_battle import GRID
from game.missions.mission import Posed, Stage
from game.view.chart import Chart

_ATTEMPTS = 20

# Each of these puts the enemy's call, which is all that it is given, into code.


def _as_it_is(_dice: Random, call: Posed) -> Posed:
    return call


def _as_a_move(dice: Random, call: Posed) -> Posed:
    start = dice.choice([point for point in GRID.points if point != call[0]])
    return start, call[0].minus(start)


def _in_a_mirror(dice: Random, call: Posed) -> Posed:
    mirror = dice.choice([X_AXIS, Y_AXIS])
    return mirrored(call[0], mirror), mirror


def _as_a_corner(dice: Random, call: Posed) -> Posed:
    x, y = (dice.choice([other for other in GRID.span if abs(other - own) > 1]) for own in call[0])
    return Point(x, call[0].y), Point(x, y), Point(call[0].x, y)


def _on_a_scale(dice: Random, call: Posed) -> Posed:
    step = 2 * dice.choice((2, 5, 10))
    return call[0], Halves(step, step)


def _by_distances(_dice: Random, call: Posed) -> Posed:
    return Span(GRID.low, GRID.high), call[0], GRID.points[0], Point(GRID.high, GRID.low)


def _as_a_course(dice: Random, call: Posed) -> Posed:
    return _as_a_move(dice, call)[0], call[0]


def _as_a_length(dice: Random, call: Posed) -> Posed:
    first, second, _third = _as_a_corner(dice, call)
    return call[0], first, second.minus(first)


def _picked(exercise: Exercise[Any]) -> Text:
    point = exercise.written(exercise.answer())
    return _("The enemy aims at {point}. Tap that point, then press Confirm.", point=point)


def _in_a_quadrant(exercise: PickQuadrant) -> Text:
    return _("The enemy aims at {point}. Which quadrant must you warn?", point=pair(exercise.point))


def _steered(exercise: Steer) -> Text:
    return _(
        "The enemy aims at {end}. Send the warning boat there from {start}: type its move.",
        start=pair(exercise.start),
        end=pair(exercise.harbour),
    )


def _measured(exercise: MeasureLength) -> Text:
    return _(
        "A torpedo is coming! How long must a net be, from {start} to {end}?",
        start=pair(exercise.start),
        end=pair(exercise.end),
    )


def _coded(exercise: Exercise[Any]) -> Text:
    return _("The enemy's call: {riddle}", riddle=exercise.question())


def _marked(_exercise: Exercise[Any]) -> Text:
    return _("The enemy is aiming at the marked point. Type it, to warn the crew.")


def _moved(exercise: Translate) -> Text:
    return _(
        "The enemy aims {move} from {start}. Type that point.",
        move=move_in_words(exercise.by),
        start=pair(exercise.start),
    )


def _reflected(exercise: Reflect) -> Text:
    return _(
        "The enemy aims at the reflection of {point}. {mirror}",
        point=pair(exercise.point),
        mirror=exercise.mirror_in_words(),
    )


POINT_CODES = (
    Stage("find", FindPoint, _as_it_is, _picked),
    Stage("translate", Translate, _as_a_move, _moved),
    Stage("reflect", Reflect, _in_a_mirror, _reflected),
    Stage("vertex", CompleteShape, _as_a_corner, _coded),
    Stage("scale", PlotOnScale, _on_a_scale, _picked, Chart(GRID, labelled=(1,))),
    Stage("distances", FixPosition, _by_distances, _coded),
    Stage("name", NamePoint, _as_it_is, _marked),
)


OTHER_CODES = (
    Stage("quadrant", PickQuadrant, _as_it_is, _in_a_quadrant),
    Stage("steer", Steer, _as_a_course, _steered),
    Stage("length", MeasureLength, _as_a_length, _measured),
)
CODES = {code.id: code for code in (*POINT_CODES, *OTHER_CODES)}
SHOOTING = Stage("shot", FreeShot, lambda _dice, _call: ())


def telling(code: Stage, call: Point, dice: Random) -> Posed | None:
    """A coding of the call on which each typical mistake has an answer of its own."""
    attempts = (code.pose(dice, (call,)) for _attempt in range(_ATTEMPTS))
    return next((posed for posed in attempts if code.make(*posed).is_telling()), None)


def aimed(code: Stage, targets: list[Point], dice: Random) -> tuple[Point, Posed]:
    """At whichever target the code tells most about."""
    calls = sorted(dice.sample(targets, len(targets)), key=lambda point: 0 in point)
    for call in calls:
        if posed := telling(code, call, dice):
            return call, posed
    return calls[0], code.pose(dice, (calls[0],))
