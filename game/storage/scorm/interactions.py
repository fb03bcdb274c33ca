"""Each first try, for the LMS's own report. They are optional, so a refusal troubles nobody."""

from typing import Any, NamedTuple

from game.learning.judging import Outcome
from game.locales.language import UNTRANSLATED, Language
from game.locales.text import Text, _, in_context
from game.storage.scorm.runtime import Runtime

_WRONG = ("wrong", "incorrect")  # the standard's word, and Open eClass's
_LONGEST = 255


class Interaction(NamedTuple):
    skill: str
    mistake: str  # empty if the answer was right
    right: str
    response: str


def interaction(outcome: Outcome[Any], language: Language = UNTRANSLATED) -> Interaction:
    exercise, _attempt, given, fault = outcome
    return Interaction(
        exercise.skill,
        fault.kind if fault else "",
        exercise.answer_kind.in_ascii(exercise.answer() if fault else given),
        language.say(_account(outcome))[:_LONGEST],
    )


class Interactions:
    def __init__(self, runtime: Runtime, reported: int) -> None:
        """After a lost commit Moodle holds fewer than were `reported`, and counts only those."""
        self._runtime = runtime
        count = runtime.get_if_known("cmi.interactions._count")
        self._count = int(count) if count.isdecimal() else 0
        self.next = max(self._count, reported) if self._count else 0

    def add(self, answer: Interaction) -> None:
        name = f"{answer.skill}_{self.next + 1}_{answer.mistake}".rstrip("_")
        if not (self._set("id", name) or (self._reach_next() and self._set("id", name))):
            return
        self._set("type", "fill-in")
        self._set("correct_responses.0.pattern", answer.right)
        self._set("student_response", answer.response)
        for result in _WRONG if answer.mistake else ("correct",):
            if self._set("result", result):
                break
        self.next = self._count = self.next + 1

    def _reach_next(self) -> bool:
        """An LMS may refuse to skip an index. Giving each a weight alters no stored answer."""
        skipped = range(self._count, self.next)
        return all(self._runtime.accepts(f"cmi.interactions.{n}.weighting", "1") for n in skipped)

    def _set(self, field: str, value: str) -> bool:
        return self._runtime.accepts(f"cmi.interactions.{self.next}.{field}", value)


def _account(outcome: Outcome[Any]) -> Text:
    """All in the response, which is the only part that Moodle's report shows at first."""
    exercise, _attempt, given, fault = outcome
    asked = exercise.question()
    if not exercise.given():  # it was asked by the picture
        asked = _(
            "{name}: {line}", name=exercise.skill.label, line=exercise.written(exercise.answer())
        )
    return _(
        "{given}: {verdict}. {question}",
        given=exercise.answer_kind.in_ascii(given),
        verdict=fault.kind.label if fault else in_context("of an answer", "Right"),
        question=asked,
    )
