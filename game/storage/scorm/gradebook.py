"""The status and the score, which only ever get better, and getting them to the server.

Moodle sends a value once, in the first commit after it changes, even if that commit is lost. The
only way to have it sent again is to commit another value first. That other value is always a lower
one, and is used only after a failure.
"""

from game.storage.scorm.runtime import Runtime

_STATUS, _SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"
_ENDED = ("completed", "passed", "failed")
_INVISIBLE = 1e-6  # Moodle's gradebook keeps five decimals


class Gradebook:
    def __init__(self, runtime: Runtime) -> None:
        """Raises OSError if what the LMS holds is unknown, as nothing may be written then."""
        self._runtime = runtime
        self._status = runtime.get(_STATUS)
        self.score = self._arrived_score = _number(runtime.get(_SCORE))
        self._arrived_status = self._status
        self._is_held_back = False

    @property
    def has_a_grade_to_confirm(self) -> bool:
        return self._is_status_in_doubt or self.score != self._arrived_score

    @property
    def _is_status_in_doubt(self) -> bool:
        return self._status == "completed" != self._arrived_status

    def raise_to(self, score: int | None, *, is_complete: bool) -> None:
        if score is not None and (self.score is None or score > self.score):
            self._runtime.accepts("cmi.core.score.min", "0")
            self._runtime.accepts("cmi.core.score.max", "100")
            self._runtime.set(_SCORE, str(score))
            self.score = score
        elif self._is_held_back and self.score != self._arrived_score:
            self._runtime.set(_SCORE, f"{self.score:g}")
        status = "completed" if is_complete else "incomplete"
        if self._status not in (status, *_ENDED):
            self._runtime.set(_STATUS, status)
            self._status = status
        elif self._is_held_back and self._is_status_in_doubt:
            self._runtime.set(_STATUS, self._status)
        self._is_held_back = False

    def confirm(self) -> None:
        """What was last handed over has reached the server."""
        if not self._is_held_back:
            self._arrived_score, self._arrived_status = self.score, self._status

    def commit_stand_ins(self) -> None:
        """After this, even if it fails, the next commit carries the real grade once more."""
        if self._is_held_back or not self.has_a_grade_to_confirm:
            return
        self._is_held_back = True
        if self._is_status_in_doubt:
            self._runtime.set(_STATUS, "incomplete")
        if self.score and self.score != self._arrived_score:
            self._runtime.set(_SCORE, f"{self.score - _INVISIBLE:.6f}")
        self._runtime.demand("LMSCommit")


def _number(score: str) -> float | None:
    try:
        return float(score.replace(",", "."))
    except ValueError:
        return None
