"""Habits in naming and finding: rules that turn the right answer into a pupil's.

Feedback, the tutor and the report all read them through an exercise's `answers_by_habit`.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.curriculum import Finding, Mistake, Topic
from game.engine.geometry import Point
from game.locales.text import Text


class Habit(NamedTuple):
    name: str
    finding: Finding
    prior: float = 0  # the share of pupils who are expected to have it
    kind: Mistake | None = None  # where that is the same on every question
    words: Text | None = None
    hint: Text | None = None
    topic: Topic | None = None  # if it shows only in a later one than its finding's

    @classmethod
    def of(cls, name: str, kind: Mistake, words: Text, hint: Text | None = None) -> "Habit":
        """A habit of one of the voyage's skills."""
        return cls(name, kind.finding, kind=kind, words=words, hint=hint)


SWAPS = Habit("swaps", Finding.SWAPPED, 0.07)
SWAPS_ON_AN_AXIS = Habit("swaps on an axis", Finding.SWAPPED, 0.05, topic=Topic.AXES)
NEGATIVE_FIRST = Habit("puts the negative first", Finding.SWAPPED, 0.04, topic=Topic.FOUR_QUADRANTS)
DROPS_MINUS = Habit("drops minus signs", Finding.SIGNS, 0.06)
Y_DOWNWARDS = Habit("counts y downwards", Finding.SIGNS, 0.04)
X_LEFTWARDS = Habit("counts x leftwards", Finding.SIGNS, 0.01)
BOTH_BACKWARDS = Habit("counts both backwards", Finding.SIGNS, 0.005)
COUNTS_THE_ORIGIN = Habit("counts the origin as 1", Finding.OFF_BY_ONE, 0.06)
MISCOUNTS_THE_OTHER_WAY = Habit("miscounts the other way", Finding.OFF_BY_ONE, 0.005)
ONE_FOR_ZERO = Habit("writes 1 for 0", Finding.ZERO, 0.035)
REPEATS_FOR_ZERO = Habit("repeats the other number for 0", Finding.ZERO, 0.035)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


_RULES: dict[Habit, Callable[[int, int, int], tuple[int, int]]] = {
    SWAPS: lambda x, y, _: (y, x),
    SWAPS_ON_AN_AXIS: lambda x, y, _: (x, y) if x and y else (y, x),
    NEGATIVE_FIRST: lambda x, y, _: (y, x) if y < 0 <= x else (x, y),
    DROPS_MINUS: lambda x, y, _: (abs(x), abs(y)),
    Y_DOWNWARDS: lambda x, y, _: (x, -y),
    X_LEFTWARDS: lambda x, y, _: (-x, y),
    BOTH_BACKWARDS: lambda x, y, _: (-x, -y),
    COUNTS_THE_ORIGIN: lambda x, y, drift: (x + drift * _sign(x), y + drift * _sign(y)),
    MISCOUNTS_THE_OTHER_WAY: lambda x, y, drift: (x - drift * _sign(x), y - drift * _sign(y)),
    ONE_FOR_ZERO: lambda x, y, _: (x or 1, y or 1),
    REPEATS_FOR_ZERO: lambda x, y, _: (x or y, y or x),
}
HABITS = tuple(_RULES)


def answers_by_habit(target: Point, drift: int) -> dict[Habit, Point]:
    """Of the habits that show here. Counting the origin drifts outwards (1) or inwards (-1)."""
    answers = {habit: Point(*rule(*target, drift)) for habit, rule in _RULES.items()}
    return {habit: answer for habit, answer in answers.items() if answer != target}


def is_miscount(target: Point, given: Point) -> bool:
    """Both numbers are one further from the origin, or both one nearer, or only one is out by 1."""
    if max(map(abs, given.minus(target))) != 1:
        return False
    drifts = {abs(got) - abs(meant) for meant, got in zip(target, given, strict=True)}
    return drifts != {1, -1}
