"""The status and the score, which only ever get better, and getting them to the server.

Moodle sends a value once, in the first commit after it changes, and may call a lost commit a
success. The only way to have a value sent again is to change it and change it back. So each has a
stand-in that means the same to a gradebook, and does no harm if it is the last to arrive.
"""

from game.storage.scorm.runtime import Runtime

_STATUS, _SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"
_ENDED = ("completed", "passed", "failed")
_STAND_INS = {"completed": "passed", "incomplete": "browsed"}
_INVISIBLE = 1e-6  # Moodle's gradebook keeps five decimals


class Gradebook:
    def __init__(self, runtime: Runtime) -> None:
        """Raises OSError if what the LMS holds is unknown, as nothing may be written then."""
        self._runtime = runtime
        self._status = runtime.get(_STATUS)
        self.score = _number(runtime.get(_SCORE))
        self._is_status_ours = self._status == "incomplete"
        self._our_score: int | None = None
        self._is_respelt = False

    @property
    def has_a_grade_to_confirm(self) -> bool:
        return self._our_score is not None or (self._is_status_ours and self._status in _ENDED)

    def raise_to(self, score: int | None, *, is_complete: bool) -> None:
        if score is not None and (self.score is None or score > self.score):
            self._runtime.accepts("cmi.core.score.min", "0")
            self._runtime.accepts("cmi.core.score.max", "100")
            self._runtime.set(_SCORE, str(score))
            self.score = self._our_score = score
            self._is_respelt = False
        elif self._our_score is not None:
            # Enough to have it sent with every commit, where the LMS compares it as text.
            self._is_respelt = not self._is_respelt
            self._runtime.set(_SCORE, f"{self._our_score}{'.0' * self._is_respelt}")
        status = "completed" if is_complete else "incomplete"
        if self._status not in (status, *_ENDED):
            self._runtime.set(_STATUS, status)
            self._status, self._is_status_ours = status, True

    def commit_stand_ins(self) -> None:
        """After this, the next commit carries the real values, whatever became of earlier ones."""
        runtime, score = self._runtime, self._our_score
        status = self._status if self._is_status_ours else None
        if status:
            runtime.accepts(_STATUS, _STAND_INS[status])
        if score is not None:
            runtime.accepts(_SCORE, f"{score}.00")
            if runtime.get_if_known(_SCORE) != f"{score}.00":  # it compares numbers, as Moodle does
                runtime.accepts(_SCORE, f"{abs(score - _INVISIBLE):.6f}")
        try:
            if status or score is not None:
                runtime.demand("LMSCommit")
        finally:
            if status:
                runtime.set(_STATUS, status)
            if score is not None:
                runtime.set(_SCORE, str(score))
                self._is_respelt = False


def _number(score: str) -> float | None:
    try:
        return float(score.replace(",", "."))
    except ValueError:
        return None
