"""Saved games and grades in a SCORM 1.2 LMS.

Nothing goes to the browser's storage, so one pupil never meets another's game there.
"""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from game.app.keeper import KeeperError
from game.app.session import Session
from game.app.settings import Settings
from game.learning.record import Answer
from game.locales.text import _
from game.storage import saves
from game.storage.copy import Copy
from game.storage.formats.envelope import DamagedSaveError, NewerSaveError
from game.storage.pupil import Pupil

NOT_REACHED = _(
    "Your progress did not reach the school's learning platform. "
    "Gridfleet will try again with your next move."
)
NEEDS_NEWER_PACKAGE = _(
    "Your saved work comes from a newer version of Gridfleet, and is safe. Nothing that you do "
    "here is recorded. Tell your teacher that this activity needs the newer package."
)
_STATUS, _SCORE, _DATA = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
_NOT_IMPLEMENTED = "401"

Api = Callable[..., str]
"""Calls a function of the LMS's API by name. Raises OSError if that throws."""


class Lms:
    failure = NOT_REACHED

    def __init__(self, api: Api) -> None:
        self._api = api
        self._began = monotonic()
        self._is_initialized = False
        self._is_finished = False
        self._held: dict[str, str] | None = None  # what the LMS has; None until it has told us
        self._interactions = 0
        self._unreported: list[Answer] = []
        self._unsaved: Session | None = None
        self._copy = Copy()
        self._link: Settings | None = None
        self._holds_newer_data = False

    def load(self, settings: Settings) -> Session | None:
        link = self._link = self._link or settings
        try:
            self._connect()
        except OSError as error:
            raise KeeperError(NOT_REACHED) from error
        if self._holds_newer_data:
            raise KeeperError(NEEDS_NEWER_PACKAGE)
        copy = self._copy
        copy.has_news = False
        try:
            return copy.pupil.session(link, settings) if copy.pupil != Pupil() else None
        except DamagedSaveError:
            copy.pupil = copy.pupil._replace(games=())
            return copy.pupil.session(link, settings)

    def save(self, session: Session, answer: Answer | None) -> None:
        if self._holds_newer_data:
            raise KeeperError(NEEDS_NEWER_PACKAGE)
        pupil = self._copy.pupil.keeping(self._link or session.settings, session)
        self._copy.pupil = pupil._replace(games=pupil.games[-1:])
        self._unreported += [answer] if answer else []
        self._unsaved = session
        if self._held is None:  # `is_stale` has just tried to connect
            raise KeeperError(NOT_REACHED)
        # One refused value must not hold back the others.
        steps = (self._keep_game, self._grade, self._report_answers, self._commit)
        failures = [step for step in steps if self._is_finished or not _succeeds(step, session)]
        if failures:
            raise KeeperError(NOT_REACHED)
        self._unsaved = None

    def discard(self, settings: Settings) -> None:
        """An LMS holds one game, and the next save replaces it."""

    def is_stale(self, settings: Settings) -> bool:
        """An LMS that was down at launch may turn out to hold a game."""
        with suppress(OSError):
            self._connect()
        return self._copy.has_news

    def finish(self) -> None:
        if self._unsaved and not self.is_stale(self._unsaved.settings):
            with suppress(KeeperError):
                self.save(self._unsaved, None)
        if self._is_initialized and not self._is_finished:
            with suppress(OSError):
                self._set("cmi.core.session_time", self._session_time())
            with suppress(OSError):
                self._demand("LMSFinish", "")
        self._is_finished = True

    def _connect(self) -> dict[str, str]:
        if self._is_finished:
            raise OSError("the LMS session has ended")
        if not self._is_initialized:
            self._demand("LMSInitialize", "")
            self._is_initialized = True
        if self._held is None:
            with suppress(OSError, ValueError):  # interactions are optional in SCORM 1.2
                self._interactions = int(self._get("cmi.interactions._count"))
            self._held = {element: self._get(element) for element in (_STATUS, _SCORE, _DATA)}
            try:
                self._copy.take_in(self._held[_DATA], saves.read(self._held[_DATA]))
            except NewerSaveError:
                self._holds_newer_data = True
            except DamagedSaveError:
                pass
        return self._held

    def _keep_game(self, session: Session) -> None:
        self._update(_DATA, saves.write(self._copy.pupil))
        self._update("cmi.core.exit", "suspend")

    def _grade(self, session: Session) -> None:
        held, best = self._connect(), session.record.best_round
        if best.asked and best.percent > _number(held[_SCORE]):
            self._update("cmi.core.score.min", "0")
            self._update("cmi.core.score.max", "100")
            self._update(_SCORE, str(best.percent))
        is_done = best.asked > 0 if session.settings.is_practice else bool(session.record.fleets)
        if is_done and held[_STATUS] not in ("completed", "passed", "failed"):
            self._update(_STATUS, "completed")
        elif held[_STATUS] in ("", "not attempted"):
            self._update(_STATUS, "incomplete")

    def _report_answers(self, _session: Session) -> None:
        while self._unreported:
            skill, target, given = answer = self._unreported[0]
            fields = {
                "id": f"{skill}_{self._interactions + 1}",
                "type": "fill-in",
                "correct_responses.0.pattern": f"({target.x},{target.y})",
                "student_response": f"({given.x},{given.y})",
                "result": "correct" if answer.is_right else "wrong",
            }
            try:
                for field, value in fields.items():
                    self._set(f"cmi.interactions.{self._interactions}.{field}", value)
            except OSError:
                if self._api("LMSGetLastError") != _NOT_IMPLEMENTED:
                    raise
            self._interactions += 1
            del self._unreported[0]

    def _commit(self, _session: Session) -> None:
        self._set("cmi.core.session_time", self._session_time())
        self._demand("LMSCommit", "")

    def _session_time(self) -> str:
        minutes, seconds = divmod(int(monotonic() - self._began), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"

    def _update(self, element: str, value: str) -> None:
        held = self._connect()
        if held.get(element) != value:
            self._set(element, value)
            held[element] = value

    def _get(self, element: str) -> str:
        value = self._api("LMSGetValue", element)
        if not value and self._api("LMSGetLastError") not in ("0", ""):
            raise OSError(f"the LMS did not give {element}")
        return value

    def _set(self, element: str, value: str) -> None:
        self._demand("LMSSetValue", element, value)

    def _demand(self, function: str, *arguments: str) -> None:
        if self._api(function, *arguments).lower() not in ("true", "1"):
            raise OSError(f"the LMS refused {function}")


def _succeeds(step: Callable[[Session], None], session: Session) -> bool:
    try:
        step(session)
    except OSError:
        return False
    return True


def _number(score: str) -> float:
    try:
        return float(score.replace(",", "."))
    except ValueError:
        return -1
