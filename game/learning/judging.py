"""Judging an answer and adding it to the pupil's record, wherever the question was asked."""

from typing import Any, Generic, NamedTuple, TypeVar

from game.curriculum import Mistake
from game.engine.geometry import Grid
from game.learning.record import Record
from game.learning.skills.exercise import Exercise, Explanation

R = TypeVar("R")

MISSES_BEFORE_WORKING = 2


class Attempt(NamedTuple):
    """How things stood when an answer was given."""

    misses: int = 0  # at this question so far
    is_first_try: bool = True  # only those are scored

    @property
    def is_worked(self) -> bool:
        """A first miss gets a hint, and a second the worked answer."""
        return self.misses >= MISSES_BEFORE_WORKING


class Outcome(NamedTuple, Generic[R]):
    exercise: Exercise[R]
    attempt: Attempt
    given: R
    fault: Explanation | None

    @property
    def is_right(self) -> bool:
        return self.fault is None


def judge(exercise: Exercise[R], attempt: Attempt, given: R) -> Outcome[R]:
    fault = None if exercise.accepts(given) else exercise.explain(given)
    return Outcome(exercise, attempt, given, fault)


def recorded(record: Record, outcome: Outcome[Any], grid: Grid) -> Record:
    """First tries go into the totals. Every wrong answer is counted under its mistake."""
    exercise, attempt, given, fault = outcome
    if answer := exercise.as_evidence(given):
        record = record.with_evidence(answer, grid) if attempt.is_first_try else record
        return record.with_miss(answer) if fault else record
    if attempt.is_first_try:
        record = record.with_total(exercise.skill, is_right=fault is None)
    return record.with_mistake(frozenset({fault.kind} - {Mistake.OTHER})) if fault else record
