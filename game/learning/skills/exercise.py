"""What every skill's questions have in common."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.geometry import Point
from game.learning.habits import Habit
from game.learning.mistakes import Mistake
from game.learning.notation import pair
from game.learning.record import Skill
from game.locales.text import Text, _

Spot = tuple[float, float]
"""A place by its coordinates, which on a scale may be halves."""


class Form(Enum):
    """How an answer is given. Each is held as a Point."""

    PAIR = auto()
    HALVES = auto()  # a pair, counted in halves
    NUMBER = auto()  # as x
    PICK = auto()  # a point of the chart
    QUADRANT = auto()  # as the signs of its points


class Prop(NamedTuple):
    """Something on the chart, at one spot or between two."""

    look: str
    at: Spot
    to: Spot | None = None


class Step(NamedTuple):
    """One sentence of a worked answer, and the stroke on the chart that goes with it."""

    words: Text
    start: Spot
    end: Spot


class Explanation(NamedTuple):
    kind: Mistake
    restatement: Text  # what the pupil did
    mistake: Text  # what is wrong with it
    hint: Text  # which makes them think, and does not give the answer


class Exercise:
    skill: Skill
    form = Form.PAIR
    unit: Spot = (1, 1)  # what one square is worth, across and up
    reminder: Text  # of the method, for as long as help is wanted

    def question(self) -> Text:
        raise NotImplementedError

    def answer(self) -> Point:
        raise NotImplementedError

    def answers_by_habit(self) -> Mapping[Habit, Point]:
        """The wrong answer of each habit that shows on this question."""
        return {habit: given for habit, given in self._by_habit().items() if given != self.answer()}

    def working(self) -> Sequence[Step]:
        raise NotImplementedError

    def given(self) -> Mapping[str, object] | None:
        """The numbers that the question states, for scripts."""
        return None

    def props(self) -> Sequence[Prop]:
        """What is on the chart while the question is open. None of it is the answer."""
        return ()

    def success(self) -> Sequence[Prop]:
        """What a right answer brings to light."""
        return (Prop("ship", self.landing(self.answer())),)

    def route(self, given: Point) -> Sequence[Spot]:
        """Where an answer sends its shot, right or wrong."""
        return (0, 0), (given.x, 0), given

    def picked(self, point: Point) -> Point:
        """The answer that picking a point of the chart gives."""
        return point

    def landing(self, given: Point) -> Spot:
        return self.route(given)[-1]

    def written(self, given: Point) -> Text | int:
        return pair(given)

    def is_telling(self) -> bool:
        """Whether every habit shows here, and no two kinds of mistake give one answer."""
        answers = self._by_habit()
        kinds = {(given, habit.kind) for habit, given in answers.items()}
        return self.answer() not in answers.values() and len(kinds) == len(set(answers.values()))

    def explain(self, given: Point) -> Explanation:
        answers = self.answers_by_habit()
        habits = {habit.kind: habit for habit, its in answers.items() if its == given}
        restatement = _("{given} is not it.", given=self.written(given))
        habit = next(iter(habits.values()), None)
        if habit is None or habit.kind is None or habit.words is None:
            return self._unforeseen(given, restatement)
        return Explanation(habit.kind, restatement, habit.words, habit.hint or self.reminder)

    def _by_habit(self) -> Mapping[Habit, Point]:
        """What each of the skill's habits would answer, the likeliest first."""
        return {}

    def _unforeseen(self, given: Point, restatement: Text) -> Explanation:
        return Explanation(Mistake.OTHER, restatement, _("See where it went."), self.reminder)
