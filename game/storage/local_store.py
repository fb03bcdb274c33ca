"""The store in a browser: which of the device's pupils is playing, and from which link."""

from contextlib import suppress
from itertools import islice
from time import time
from typing import Any

from game.learning.judging import Outcome
from game.learning.record import Record
from game.pupils import notices
from game.pupils.store import Storage, StoreError
from game.settings import Settings
from game.state.pupil_list import (
    EVERYONE,
    GAMES_KEPT,
    LISTED,
    MOST_PUPILS,
    PupilList,
    PupilSummary,
    is_an_id,
    new_id,
)
from game.state.session import Session
from game.storage.copy import Copy
from game.storage.device import Device, PupilGoneError
from game.storage.formats.envelope import DamagedSaveError
from game.storage.pupil import Pupil, link_mark
from game.storage.visitors import Visitors


class LocalPupilStore:
    failure = notices.CANNOT_SAVE

    def __init__(self, storage: Storage) -> None:
        self._device = Device(storage)
        self._visitors = Visitors(self._device)
        self._link: Settings | None = None
        self._id = self._last() or new_id()

    def load(self, settings: Settings) -> Session | None:
        is_reached = self._refresh()
        session = self._session(self._link or settings, settings)
        session = self._visitors.seated(session)
        trouble, self._device.trouble, self._copy.has_news = self._device.trouble, None, False
        if trouble or not is_reached:
            raise StoreError(trouble or self.failure, session)
        return session

    def save(self, session: Session, outcome: Outcome[Any] | None) -> None:
        self._visitors.keep(session)
        before = self._copy.pupil
        pupil = before.keeping(self._link or session.settings, session)
        is_one_too_many = len(pupil.games) > max(GAMES_KEPT, len(before.games))
        self._store(pupil.without(pupil.least_missed_game()) if is_one_too_many else pupil)
        if is_one_too_many:
            raise StoreError(notices.GAME_MADE_ROOM, session)

    def discard(self, settings: Settings) -> None:
        self._refresh()
        if game := self._copy.pupil.game_at(self._link or settings, settings):
            with suppress(StoreError):
                self._store(self._copy.pupil.without(game))

    def is_stale(self, settings: Settings) -> bool:
        self._refresh()
        return self._copy.has_news or self._visitors.have_news()

    def arrive(self, link: Settings) -> None:
        self._link = link

    def pupil_list(
        self, *, present: str | None = None, is_whole: bool = False, limit: int | None = LISTED
    ) -> PupilList | None:
        ids, last, upgraded = self._device.ids(), present or self._last(), self._upgraded_here()
        if upgraded and not is_whole and not (last and self._has_played_here(last)):
            last = upgraded
        waiting = (
            self._device.summary(who)
            for who in dict.fromkeys([upgraded, *ids])
            if who and who != last
        )
        # A nameless save from an earlier release waits for its own link.
        listed = (
            summary
            for summary in waiting
            if is_whole or summary.name or summary.played or summary.id == upgraded
        )
        others = tuple(islice(listed, limit))
        if not (others or last in ids):
            return None
        first = self._device.summary(last) if last and last in ids else None  # or they never played
        has_more = next(listed, None) is not None
        return PupilList(first, others, is_full=len(ids) >= MOST_PUPILS, has_more=has_more)

    def knows_anyone(self) -> bool:
        return bool(self._device.ids())

    def has_unclaimed_save(self) -> bool:
        upgraded = self._upgraded_here()
        if upgraded is None or upgraded == self._id or self._has_played_here(self._id):
            return False
        return not self._pupil(upgraded).record.pupil

    def seat(self, pupil_id: str | None) -> None:
        if pupil_id is None or not is_an_id(pupil_id):
            pupil_id = self._new_id()
        elif not self._device.knows(pupil_id):
            # They may have been erased, and whoever plays next must not grow into their id.
            pupil_id = new_id(emblem=PupilSummary(pupil_id).emblem)
        self._id = pupil_id
        self._device.store_the_waiting()

    def hand_over(self) -> None:
        self.seat(None)
        if self._last():
            self._device.stored.note_as_last(self._id)

    def playing(self) -> PupilSummary:
        return self._copy.pupil.summary(self._id)

    def last_played(self) -> Settings | None:
        self._refresh()
        return self._copy.pupil.place_to_resume(self._link) if self._link else None

    def namesakes(self, name: str, *, of_anyone: bool = False) -> dict[str, Record]:
        return self._visitors.named(name, but="" if of_anyone else self._id)

    def rename(self, name: str) -> None:
        self._refresh()
        pupil = self._copy.pupil
        with suppress(StoreError):  # their next move says so
            self._store(pupil._replace(record=pupil.record._replace(pupil=name)))

    def summary(self, pupil_id: str) -> PupilSummary:
        return self._device.summary(pupil_id)

    def enrol(self, record: Record) -> str:
        pupil_id = self._new_id()
        self._device.copies[pupil_id].pupil = Pupil(record, played=int(time() // 60))
        return pupil_id  # they are stored with the next save

    def join(self, kept: str, other: str) -> None:
        self._device.join(kept, other)
        self._id = kept if self._id == other else self._id

    def erase(self, pupil_id: str) -> None:
        if pupil_id in (EVERYONE, self._id):
            self._id = new_id()
        self._device.erase(pupil_id)

    @property
    def _copy(self) -> Copy:
        return self._device.copies[self._id]

    def _new_id(self) -> str:
        return new_id(unlike=map(PupilSummary, {self._id, *self._device.ids()[:LISTED]}))

    def _refresh(self) -> bool:
        """Whether the storage could be read."""
        try:
            self._device.refresh(self._id)
        except PupilGoneError as error:
            self.seat(None)
            self._device.trouble, self._copy.has_news = error.notice, True
        except OSError:
            return False
        return True

    def _session(self, link: Settings, settings: Settings) -> Session | None:
        copy = self._copy
        if copy.pupil == Pupil():
            return None
        copy.pupil = copy.pupil.recognising(link, settings)
        if copy.pupil.has_only_an_unreadable_game_at(link):
            self._device.trouble = notices.DAMAGED
        try:
            return copy.pupil.session(link, settings)
        except DamagedSaveError:
            copy.pupil = copy.pupil.without(copy.pupil.game_at(link, settings))
            with suppress(OSError, StoreError):
                self._device.stored.set_aside(self._id, copy.text or "")
                self._device.store(self._id)
            self._device.trouble = notices.DAMAGED
            return copy.pupil.session(link, settings)

    def _store(self, pupil: Pupil) -> None:
        self._copy.pupil = pupil._replace(played=int(time() // 60))
        self._device.store(self._id)
        self._device.stored.note_as_last(self._id)

    def _pupil(self, pupil_id: str) -> Pupil:
        with suppress(OSError, PupilGoneError):
            self._device.refresh(pupil_id)
        return self._device.copies[pupil_id].pupil

    def _has_played_here(self, pupil_id: str) -> bool:
        return bool(self._link and self._pupil(pupil_id).last_played(self._link))

    def _last(self) -> str | None:
        with suppress(OSError):
            return next(iter(self._device.stored.recent()), None)
        return None

    def _upgraded_here(self) -> str | None:
        with suppress(OSError):
            return self._device.stored.left_at(link_mark(self._link)) if self._link else None
        return None
