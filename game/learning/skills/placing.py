"""What naming and finding share: the way from the origin to a point, and what goes wrong on it."""

from collections.abc import Sequence

from game.curriculum import Mistake
from game.engine.geometry import ORIGIN, Point
from game.learning.answer_kinds import TYPED_PAIR, AnswerKind
from game.learning.diagnosis import diagnose
from game.learning.habits import Habit
from game.learning.record import Answer
from game.learning.skills.exercise import Exercise, Explanation, Spot, Step
from game.locales.text import Text, _, counted

_HINTS = {
    Mistake.SWAPPED: _("x always comes first: go across, then up or down."),
    Mistake.SIGN_X: _("Left of the origin x is negative. Right of it, x is positive."),
    Mistake.SIGN_Y: _("Below the origin y is negative. Above it, y is positive."),
    Mistake.SIGN_BOTH: _("Left and down are negative. Right and up are positive."),
    Mistake.OFF_BY_ONE: _("The origin is 0, not 1. Count the steps that you take from it."),
    Mistake.ZERO: _("On an axis, one of the two moves is not made at all. Its number is 0."),
}
_GENERAL_HINT = _("Start at the origin. Go across for x, then up or down for y.")
SWAPS = Habit.of("swaps", Mistake.SWAPPED, _("x and y are swapped."), _HINTS[Mistake.SWAPPED])
BOTH_SIGNS = Habit.of(
    "changes both signs", Mistake.SIGN_BOTH, _("Both signs are wrong."), _HINTS[Mistake.SIGN_BOTH]
)


class Placing(Exercise[Point]):
    """An exercise whose answer is a point, and so can also go wrong as any naming can."""

    answer_kind: AnswerKind[Point] = TYPED_PAIR
    reminder = _GENERAL_HINT

    def picked(self, point: Point) -> Point:
        return point

    def route(self, given: Point) -> Sequence[Spot]:
        return (0, 0), (given.x, 0), given

    def _unforeseen(self, given: Point, restatement: Text) -> Explanation:
        return explained(self.answer(), given, restatement)._replace(hint=self.reminder)


class OnePoint(Placing):
    """Naming or finding: the target is itself the answer."""

    def __init__(self, target: Point) -> None:
        self.target = target

    def answer(self) -> Point:
        return self.target

    def working(self) -> tuple[Step, Step]:
        return steps_to(self.target)

    def as_evidence(self, given: Point) -> Answer:
        return Answer(self.skill, self.target, given)

    def is_telling(self) -> bool:
        return abs(self.target.x) != abs(self.target.y)


def explained(target: Point, given: Point, restatement: Text) -> Explanation:
    kind = diagnose(target, given)
    return Explanation(kind, restatement, _mistake(target, given), _HINTS.get(kind, _GENERAL_HINT))


def steps_to(end: Point, start: Point = ORIGIN) -> tuple[Step, Step]:
    corner, (x, y) = Point(end.x, start.y), end.minus(start)
    return Step(across(x), start, corner), Step(upward(y), corner, end)


def across(x: int) -> Text:
    if x > 0:
        return counted("Go {count} step right.", "Go {count} steps right.", x)
    if x < 0:
        return counted("Go {count} step left.", "Go {count} steps left.", -x)
    return _("Do not go left or right.")


def upward(y: int) -> Text:
    if y > 0:
        return counted("Go {count} step up.", "Go {count} steps up.", y)
    if y < 0:
        return counted("Go {count} step down.", "Go {count} steps down.", -y)
    return _("Do not go up or down.")


def _mistake(target: Point, given: Point) -> Text:
    """Names the mistake or, where the cause is in doubt, says only what is certain."""
    x_is_wrong, y_is_wrong = map(bool, given.minus(target))
    match diagnose(target, given):
        case Mistake.SWAPPED if 0 in target:
            return _("That is on the wrong axis: x and y are swapped.")
        case Mistake.SWAPPED:
            return _("x and y are swapped.")
        case Mistake.SIGN_X:
            return _("The sign of x is wrong.")
        case Mistake.SIGN_Y:
            return _("The sign of y is wrong.")
        case Mistake.SIGN_BOTH:
            return _("Both signs are wrong.")
        case Mistake.ZERO:
            return _("The answer lies on an axis, so it needs a 0.")
        case Mistake.AMBIGUOUS:  # only a point with x = −y has two explanations
            return _("Did you swap x and y, or are both signs wrong?")
        case Mistake.OFF_BY_ONE:
            options = _("x is off by one."), _("y is off by one."), _("x and y are off by one.")
        case _:
            options = (
                _("y is right, but x is not."),
                _("x is right, but y is not."),
                _("Neither x nor y is right yet."),
            )
    only_x, only_y, both = options
    return both if x_is_wrong and y_is_wrong else only_x if x_is_wrong else only_y
