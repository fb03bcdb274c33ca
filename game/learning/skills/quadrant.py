"""Signs and quadrants: the pupil says in which quadrant a pair lies."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.curriculum import Mistake, QuestionKind, Skill
from game.engine.geometry import ORIGIN, Point
from game.learning.answer_kinds import Choice, Picked
from game.learning.habits import Habit
from game.learning.notation import pair
from game.learning.observations import Miss
from game.learning.record import Region
from game.learning.refusal import Cause, RefusalError
from game.learning.report import REGION_NAMES
from game.learning.skills import placing
from game.learning.skills.exercise import Exercise, Prop, Spot, Step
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


class Quadrant(NamedTuple):
    """The signs of its points."""

    x: int
    y: int


class _PickedQuadrant(Picked[Quadrant]):
    response_type = Quadrant
    choices_label = _("Quadrant")
    choices = tuple(
        Choice(Region.of(point).value, REGION_NAMES[Region.of(point)], point)
        for point in map(Point(1, 1).turned, range(4))
    )

    def require(self, cursor: Point | None) -> Point:
        if cursor is None or 0 in cursor:
            raise RefusalError(Cause.NOTHING_TYPED, _("First pick one of the four quadrants."))
        return cursor

    def written(self, response: Quadrant) -> Text:
        return REGION_NAMES[Region.of(Point(*response))]

    def in_ascii(self, response: Quadrant) -> str:
        return Region.of(Point(*response)).value


class PickQuadrant(Exercise[Quadrant]):
    skill = Skill.QUADRANT
    answer_kind = _PickedQuadrant()
    cheer = _("{answer}: the radar has them!")
    reminder = _("Left and down are negative. Right and up are positive.")

    def __init__(self, point: Point) -> None:
        self.point = point

    def question(self) -> Text:
        return _(
            "A signal from {point}! Tap its quadrant, then press Confirm.", point=pair(self.point)
        )

    def kind(self) -> QuestionKind:
        return QuestionKind.QUADRANT

    def answer(self) -> Quadrant:
        return self.picked(self.point)

    def picked(self, point: Point) -> Quadrant:
        return Quadrant(*point.signs())

    def given(self) -> Mapping[str, object]:
        return {"point": self.point}

    def working(self) -> Sequence[Step]:
        x, y = self.answer()
        across = _("x is positive: right.") if x > 0 else _("x is negative: left.")
        upward = _("y is positive: up.") if y > 0 else _("y is negative: down.")
        return Step(across, ORIGIN, (x / 2, 0)), Step(upward, (x / 2, 0), (x / 2, y / 2))

    def help_props(self, help_: int) -> Sequence[Prop]:
        return (Prop("quadrant-names", ORIGIN),)

    def is_telling(self) -> bool:
        """In quadrants II and IV a swap looks like two wrong signs, whatever the point."""
        return True

    def miss(self, given: Quadrant) -> Miss:
        wrong_signs = sum(got != meant for got, meant in zip(given, self.answer(), strict=True))
        return (Miss.NONE, Miss.ONE_STEP, Miss.FAR)[wrong_signs]

    def area(self, given: Quadrant) -> Prop | None:
        return None if 0 in given else Prop("beam", given)

    def success(self) -> Sequence[Prop]:
        return (Prop("beam", self.answer()),)

    def route(self, given: Quadrant) -> Sequence[Spot]:
        return (given,)

    def _by_habit(self) -> Mapping[Habit, Quadrant]:
        x, y = self.answer()
        swapped = {placing.SWAPS: Quadrant(y, x)} if x != y else {}
        return {_X: Quadrant(-x, y), _Y: Quadrant(x, -y), _BOTH: Quadrant(-x, -y)} | swapped
