"""Format 2: the section that holds a learning record, without its pupil's name."""

from game.learning.diagnosis import Explanations
from game.learning.record import Record, Region, Rounds, Score, Skill, Task
from game.storage.formats.v2_values import (
    FINDINGS,
    KINDS,
    NEEDS,
    REGIONS,
    SKILLS,
    ValueReader,
    ValueWriter,
)


def write(record: Record) -> str:
    return _Writer(record).packed()


def read(section: str) -> Record:
    return _Reader(section).record()


class _Writer(ValueWriter):
    def __init__(self, record: Record) -> None:
        super().__init__()
        self.each(record.first_tries.items(), self._first_tries)
        self.each(record.wrong_answers.items(), self._wrong_answers)
        self.each(record.misses, self.answer)
        self.optional(record.task, self._task)
        self.each(record.other_tasks.items(), self._other_task)
        self.each(record.fleets.items(), self._fleets)
        self.each(record.evidence, self.answer)
        self.optional(record.asked_on, self.grid)
        self.each(record.history, self.score)
        self.members(record.taught, FINDINGS)
        self._rounds(record.rounds)

    def _first_tries(self, entry: tuple[tuple[Skill, Region], Score]) -> None:
        (skill, region), score = entry
        self.member(skill, SKILLS)
        self.member(region, REGIONS)
        self.score(score)

    def _wrong_answers(self, entry: tuple[Explanations, int]) -> None:
        kinds, count = entry
        self.members(kinds, KINDS)
        self.count(count)

    def _task(self, task: Task) -> None:
        self.grid(task.grid)
        self.count(task.questions)
        self.mark(task.terms)

    def _other_task(self, entry: tuple[Task, Rounds]) -> None:
        self._task(entry[0])
        self._rounds(entry[1])

    def _fleets(self, entry: tuple[int, int]) -> None:
        self.mark(entry[0])
        self.count(entry[1])

    def _rounds(self, rounds: Rounds) -> None:
        for score in (rounds.round, rounds.last_round, rounds.best_round):
            self.score(score)
        self.flag(rounds.owes_a_call)
        self.members(rounds.covered, NEEDS)


class _Reader(ValueReader):
    def record(self) -> Record:
        return Record(
            first_tries=dict(self.each(self._first_tries)),
            wrong_answers=dict(self.each(self._wrong_answers)),
            misses=self.each(self.answer),
            task=self.optional(self._task),
            other_tasks=dict(self.each(lambda: (self._task(), self._rounds()))),
            fleets=dict(self.each(lambda: (self.mark(), self.count()))),
            evidence=self.each(self.answer),
            asked_on=self.optional(self.grid),
            history=self.each(self.score),
            taught=self.members(FINDINGS),
            **self._rounds()._asdict(),
        )

    def _first_tries(self) -> tuple[tuple[Skill, Region], Score]:
        return (self.member(SKILLS), self.member(REGIONS)), self.score()

    def _wrong_answers(self) -> tuple[Explanations, int]:
        return self.members(KINDS), self.count()

    def _task(self) -> Task:
        return Task(self.grid(), self.count(), self.mark())

    def _rounds(self) -> Rounds:
        return Rounds(self.score(), self.score(), self.score(), self.flag(), self.members(NEEDS))
