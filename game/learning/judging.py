"""Judging an answer and adding it to the pupil's record, wherever the question was asked."""

from typing import Any, Generic, NamedTuple, TypeVar

from game.curriculum import Topic
from game.engine.geometry import Grid
from game.learning import days
from game.learning.record import Record
from game.learning.skills.exercise import Exercise, Explanation

R = TypeVar("R")

MISSES_BEFORE_WORKING = 2


class Attempt(NamedTuple):
    """How things stood when an answer was given."""

    misses: int = 0  # at this question so far
    is_first_try: bool = True  # only those are evidence
    is_extra: bool = False  # asked because of a mistake, and so never scored

    @property
    def is_scored(self) -> bool:
        return self.is_first_try and not self.is_extra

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


class Sitting(NamedTuple):
    """A run or a round, whose score is a topic's first or latest result."""

    mark: int
    topic: Topic | None = None  # a round has none, and is divided among its questions' topics


def judge(exercise: Exercise[R], attempt: Attempt, given: R) -> Outcome[R]:
    fault = None if exercise.accepts(given) else exercise.explain(given)
    return Outcome(exercise, attempt, given, fault)


def recorded(record: Record, outcome: Outcome[Any], grid: Grid, sitting: Sitting | None) -> Record:
    """First tries are evidence. Every wrong answer is counted under its mistake."""
    exercise, attempt, given, fault = outcome
    answer = exercise.as_evidence(given)
    if fault:
        record = record.with_miss(answer) if answer else record.with_mistake(exercise.causes(given))
    if not attempt.is_first_try:
        return record
    if answer:
        topic, record = answer.topic, record.with_evidence(answer, grid)
    else:
        topic = exercise.kind().topic
        record = record.with_total(exercise.skill, is_right=outcome.is_right)
        record = record.with_topic(
            topic, record.in_topic(topic).observing(exercise.observed(given))
        )
    record = record.with_topic(topic, record.in_topic(topic)._replace(day=days.today()))
    if not (sitting and attempt.is_scored):
        return record
    topic = sitting.topic or topic
    return record.with_topic(
        topic, record.in_topic(topic).scoring(sitting.mark, is_right=not fault)
    )
