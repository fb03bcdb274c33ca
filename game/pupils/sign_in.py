"""Settles whose work a tab keeps: when to ask "Who is playing?", and what each answer does."""

from collections.abc import Iterable
from contextlib import suppress

from game.learning.record import Record, tidy_name
from game.pupils.store import SharedPupilStore, StoreError
from game.pupils.visit import Visit
from game.settings import Settings
from game.state.pupil_list import EVERYONE, PupilList, PupilSummary


class SignIn:
    def __init__(self, store: SharedPupilStore, visit: Visit, link: Settings) -> None:
        self._store, self._visit, self._link = store, visit, link
        self._present: str | None = None  # who was playing when the question was put
        self.recognised: set[str] = set()  # pupils who have said, as a side, that it is them
        store.arrive(link)

    def arrive(self) -> PupilList | None:
        """The question to ask, unless this tab knows who is playing or nobody's work is here."""
        store, visit = self._store, self._visit
        if visit.pupil:
            store.seat(visit.pupil)
            if self.is_in_doubt():
                return self.ask_again()._replace(can_name=False)
            if visit.was_seated_at(self._link) or not store.has_unclaimed_save():
                return None
        pupil_list = store.pupil_list()
        if pupil_list and visit.pupil is None and visit.is_continuing:  # an earlier release's tab
            store.seat(pupil_list.last.id if pupil_list.last else None)
        elif pupil_list:
            visit.seat("", self._link)
            return pupil_list
        elif not visit.pupil:
            store.seat(None)
        return None

    def ask_again(self) -> PupilList:
        """The pupil leaves their seat, and has to answer like anybody else to get it back."""
        player = self._store.playing()
        if self._visit.pupil:
            self._present = player.id
        self._visit.seat("", self._link)
        pupil_list = self.whole_list() or PupilList(None)
        return pupil_list._replace(can_name=self._present == player.id and not player.name)

    def is_in_doubt(self) -> bool:
        """After a long pause, whoever is at the screen may be another child."""
        if self._visit.has_paused() and self._store.knows_anyone():
            return True
        self._visit.note_activity()
        return False

    def with_everyone(self, pupil_list: PupilList) -> PupilList:
        whole = self._store.pupil_list(
            present=pupil_list.last and pupil_list.last.id, is_whole=True, limit=None
        )
        return pupil_list._replace(others=whole.others if whole else (), has_more=False)

    def admit(self, pupil_id: str | None) -> None:
        self.recognised.clear()
        self._store.seat(pupil_id)

    def hand_over(self) -> None:
        self.recognised.clear()
        self._store.hand_over()

    def player(self) -> PupilSummary:
        player = self._store.playing()
        self._visit.seat(player.id, self._link)
        return player

    def knows_anyone(self) -> bool:
        return self._store.knows_anyone()

    def last_played(self) -> Settings | None:
        return self._store.last_played()

    def namesakes(self, name: str) -> dict[str, Record]:
        return self._store.namesakes(tidy_name(name), of_anyone=not self._visit.pupil)

    def enrol(self, record: Record) -> str:
        return self._store.enrol(record)

    def join(self, kept: str, other: str) -> None:
        """Raises StoreError."""
        self._store.join(kept, other)
        self._present = kept if self._present == other else self._present

    def whole_list(self) -> PupilList | None:
        return self._store.pupil_list(present=self._present, is_whole=True)

    def summaries(self, ids: Iterable[str]) -> tuple[PupilSummary, ...]:
        return tuple(map(self._store.summary, ids))

    def rename(self, pupil_list: PupilList, name: str) -> PupilList:
        self._store.rename(tidy_name(name))
        return pupil_list._replace(last=self._store.playing())

    def discard(self, pupil_id: str) -> None:
        with suppress(StoreError):
            self._store.erase(pupil_id)
            self._present = None

    def erase(self, pupil_list: PupilList) -> PupilList | None:
        """Returns whoever is left. Raises StoreError."""
        self._store.erase(pupil_list.to_erase)
        if pupil_list.to_erase in (EVERYONE, self._present):
            self._present = None
        return self.whole_list()
