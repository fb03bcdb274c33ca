"""What every skill's questions have in common."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.engine.geometry import Point
from game.learning.habits import Habit
from game.learning.mistakes import Mistake
from game.learning.record import Skill
from game.locales.text import Text


class Step(NamedTuple):
    """One sentence of a worked answer, and the stroke on the chart that goes with it."""

    words: Text
    start: Point
    end: Point


class Explanation(NamedTuple):
    kind: Mistake
    restatement: Text  # what the pupil did
    mistake: Text  # what is wrong with it
    hint: Text  # which makes them think, and does not give the answer


class Exercise(Protocol):
    @property
    def skill(self) -> Skill: ...

    def question(self) -> Text: ...

    def answer(self) -> Point: ...

    def answers_by_habit(self) -> Mapping[Habit, Point]:
        """The wrong answer of each habit that shows on this question."""

    def explain(self, given: Point) -> Explanation: ...

    def working(self) -> Sequence[Step]: ...
