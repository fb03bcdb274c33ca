"""Each answer, for the LMS's own report. They are optional, so a refusal troubles nobody."""

from typing import Any

from game.learning.judging import Outcome
from game.storage.scorm.runtime import Runtime

_WRONG = ("wrong", "incorrect")  # the standard's word, and Open eClass's


class Interactions:
    def __init__(self, runtime: Runtime, reported: int) -> None:
        """After a lost commit Moodle holds fewer than were `reported`, and counts only those."""
        self._runtime = runtime
        count = runtime.get_if_known("cmi.interactions._count")
        self._count = int(count) if count.isdecimal() else 0
        self.next = max(self._count, reported) if self._count else 0

    def add(self, outcome: Outcome[Any]) -> None:
        exercise, given = outcome.exercise, outcome.given
        right, written = (
            given if outcome.is_right else exercise.answer(),
            exercise.answer_kind.in_ascii,
        )
        name = f"{exercise.skill}_{self.next + 1}"
        if not (self._set("id", name) or (self._reach_next() and self._set("id", name))):
            return
        self._set("type", "fill-in")
        self._set("correct_responses.0.pattern", written(right))
        self._set("student_response", written(given))
        for result in ("correct",) if outcome.is_right else _WRONG:
            if self._set("result", result):
                break
        self.next = self._count = self.next + 1

    def _reach_next(self) -> bool:
        """An LMS may refuse to skip an index. Giving each a weight alters no stored answer."""
        skipped = range(self._count, self.next)
        return all(self._runtime.accepts(f"cmi.interactions.{n}.weighting", "1") for n in skipped)

    def _set(self, field: str, value: str) -> bool:
        return self._runtime.accepts(f"cmi.interactions.{self.next}.{field}", value)
