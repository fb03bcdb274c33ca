"""What the app needs from whatever keeps its pupils: the browser's storage, or an LMS."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Protocol, runtime_checkable

from game.learning.judging import Outcome
from game.learning.record import Record
from game.locales.text import Text
from game.settings import Settings
from game.state.pupil_list import LISTED, PupilList, PupilSummary
from game.state.session import Session
from game.state.state import LmsStatus


class StoreError(Exception):
    """Something has to be said about loading or saving. Play goes on, with this notice."""

    def __init__(self, notice: Text, kept: Session | None = None) -> None:
        super().__init__(notice.template)
        self.notice = notice
        self.kept = kept  # what was loaded or saved all the same


class PupilStore(Protocol):
    """Keeps the games and the record of the pupil who is playing."""

    failure: Text  # the notice that a successful save takes down

    def load(self, settings: Settings) -> Session | None:
        """Their game of this kind, or a new one with their record. None if they have nothing."""

    def save(self, session: Session, outcome: Outcome[Any] | None) -> None:
        """Keep a session. `outcome` is of the answer, if any, that has just changed it."""

    def discard(self, settings: Settings) -> None: ...

    def is_stale(self, settings: Settings) -> bool:
        """Whether the pupil's work has been changed from somewhere else since it was loaded."""


@runtime_checkable
class SharedPupilStore(PupilStore, Protocol):
    """A store on a computer that several pupils use, and so has to be told whose work it is."""

    def arrive(self, link: Settings) -> None: ...

    def pupil_list(
        self, *, present: str | None = None, is_whole: bool = False, limit: int | None = LISTED
    ) -> PupilList | None:
        """Whose work is here, if anybody's, with the likeliest to be playing as `last`."""

    def knows_anyone(self) -> bool: ...

    def has_unclaimed_save(self) -> bool:
        """Whether this link has a nameless save from an earlier release to offer."""

    def seat(self, pupil_id: str | None) -> None:
        """From now on, keep this pupil's work: with None, someone new's."""

    def hand_over(self) -> None:
        """Seat someone new, and stop offering the pupil who has left as the last one."""

    def playing(self) -> PupilSummary: ...

    def last_played(self) -> Settings | None:
        """The settings of the game that the pupil last played from this link."""

    def namesakes(self, name: str, *, of_anyone: bool = False) -> dict[str, Record]:
        """The record of each pupil with this name, by id: but for the seated one, or of anyone."""

    def summary(self, pupil_id: str) -> PupilSummary: ...

    def rename(self, name: str) -> None: ...

    def enrol(self, record: Record) -> str:
        """Makes a new pupil, who plays in this one's game. Returns their id."""

    def join(self, kept: str, other: str) -> None:
        """Makes two pupils one, with the id and any name of the first. Raises StoreError."""

    def erase(self, pupil_id: str) -> None: ...


@runtime_checkable
class GradedPupilStore(PupilStore, Protocol):
    """A store that reports a grade, and may learn only later that a save has failed."""

    def lms_status(self) -> LmsStatus: ...

    def trouble(self) -> Text | None: ...

    def retry(self) -> None: ...


class Storage(Protocol):
    """Text by key. Every method raises OSError where storage is blocked or full."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


@lru_cache(maxsize=32)  # every move asks, for each of the pupil's games
def link_key(settings: Settings) -> str:
    """Links that differ only in language or notation are the same link."""
    return settings._replace(lang="", notation="").query()
