"""The released keepers, which took an `Answer` where stores take an `Outcome`."""

from typing import Any, Protocol, runtime_checkable

from game.learning import feedback
from game.learning.judging import Attempt, judge
from game.learning.record import Answer
from game.pupils.store import GradedPupilStore, PupilStore, SharedPupilStore
from game.state.pupil_list import LISTED, PupilList
from game.state.session import Session
from game.state.state import LmsStatus
from game.storage.lms_store import LmsPupilStore
from game.storage.local_store import LocalPupilStore


def as_outcome(answer: Any) -> Any:
    if not isinstance(answer, Answer):
        return answer
    return judge(feedback.exercise(answer.skill, answer.target), Attempt(), answer.given)


class Keeper(PupilStore, Protocol):
    def save(self, session: Session, answer: Any) -> None: ...


@runtime_checkable
class SharedKeeper(Keeper, SharedPupilStore, Protocol):
    def roll(
        self, *, present: str | None = None, is_whole: bool = False, limit: int | None = LISTED
    ) -> PupilList | None:
        return self.pupil_list(present=present, is_whole=is_whole, limit=limit)

    def has_a_stranger_waiting(self) -> bool:
        return self.has_unclaimed_save()


@runtime_checkable
class GradedKeeper(Keeper, GradedPupilStore, Protocol):
    def standing(self) -> LmsStatus:
        return self.lms_status()


class Shelf(LocalPupilStore, SharedKeeper):
    def save(self, session: Session, answer: Any) -> None:
        super().save(session, as_outcome(answer))


class Lms(LmsPupilStore, GradedKeeper):
    def save(self, session: Session, answer: Any) -> None:
        super().save(session, as_outcome(answer))
