"""Signs and quadrants: the pupil says in which quadrant a pair lies."""

from collections.abc import Mapping, Sequence

from game.engine.geometry import ORIGIN, Point
from game.learning.habits import Habit
from game.learning.mistakes import Mistake
from game.learning.notation import pair
from game.learning.record import Region, Skill
from game.learning.report import REGION_NAMES
from game.learning.skills.exercise import Exercise, Form, Prop, Spot, Step
from game.locales.text import Text, _

_X = Habit.of(
    "mistakes the side",
    Mistake.SIGN_X,
    _("Look at the sign of x."),
    _("Left of the origin x is negative. Right of it, x is positive."),
)
_Y = Habit.of(
    "mistakes the height",
    Mistake.SIGN_Y,
    _("Look at the sign of y."),
    _("Below the origin y is negative. Above it, y is positive."),
)
_BOTH = Habit.of("mistakes both", Mistake.SIGN_BOTH, _("Look at both signs."))


class PickQuadrant(Exercise):
    skill = Skill.QUADRANT
    form = Form.QUADRANT
    reminder = _("Left and down are negative. Right and up are positive.")

    def __init__(self, point: Point) -> None:
        self.point = point

    def question(self) -> Text:
        return _("A signal from {point}! Turn the radar to its quadrant.", point=pair(self.point))

    def answer(self) -> Point:
        return self.point.signs()

    def picked(self, point: Point) -> Point:
        return point.signs()

    def given(self) -> Mapping[str, object]:
        return {"point": self.point}

    def working(self) -> Sequence[Step]:
        x, y = self.answer()
        across = _("x is positive: right.") if x > 0 else _("x is negative: left.")
        upward = _("y is positive: up.") if y > 0 else _("y is negative: down.")
        return Step(across, ORIGIN, (x / 2, 0)), Step(upward, (x / 2, 0), (x / 2, y / 2))

    def success(self) -> Sequence[Prop]:
        return (Prop("beam", self.answer()),)

    def route(self, given: Point) -> Sequence[Spot]:
        return (given,)

    def written(self, given: Point) -> Text:
        return REGION_NAMES[Region.of(given)]

    def _by_habit(self) -> Mapping[Habit, Point]:
        x, y = self.answer()
        return {_X: Point(-x, y), _Y: Point(x, -y), _BOTH: Point(-x, -y)}
