"""The pupils of one device as one page has them: what is stored, and what it could not store.

Every write follows a read, so that another tab's answers are joined and never written over.
"""

from collections import defaultdict
from contextlib import suppress

from game.locales.text import Text
from game.pupils import notices
from game.pupils.store import Storage, StoreError
from game.state.pupil_list import EVERYONE, MOST_PUPILS, PupilSummary
from game.storage.copy import Copy
from game.storage.formats.envelope import DamagedSaveError, NewerSaveError
from game.storage.stored_pupils import StoredPupils


class PupilGoneError(StoreError):
    """This page can no longer keep anything for a pupil."""


class Device:
    def __init__(self, storage: Storage) -> None:
        self.stored = StoredPupils(storage)
        self.copies: defaultdict[str, Copy] = defaultdict(Copy)
        self.trouble: Text | None = None  # met on the way, and not yet reported
        with suppress(OSError):
            for error in self.stored.upgrade():
                is_newer = isinstance(error, NewerSaveError)
                self.trouble = notices.NEWER if is_newer else notices.DAMAGED

    def knows(self, pupil_id: str) -> bool:
        with suppress(OSError):
            return self.copies[pupil_id].is_unsaved or self.stored.has(pupil_id)
        return True

    def ids(self) -> list[str]:
        """Everybody's, with those who have played lately first."""
        unsaved = [who for who, copy in self.copies.items() if copy.is_unsaved]
        with suppress(OSError):
            stored = self.stored.ids()
            recent = (who for who in self.stored.recent() if who in stored)
            return list(dict.fromkeys([*unsaved, *recent, *sorted(stored)]))
        return unsaved

    def summary(self, pupil_id: str) -> PupilSummary:
        copy = self.copies.get(pupil_id)
        if copy and copy.is_unsaved:
            return copy.pupil.summary(pupil_id)
        try:
            return self.stored.summary(pupil_id)
        except (OSError, ValueError):  # said if and when they are chosen
            return PupilSummary(pupil_id, played=-1)

    def refresh(self, pupil_id: str) -> None:
        """Raises OSError or GoneError."""
        copy, text = self.copies[pupil_id], self.stored.text(pupil_id)
        if copy.has_been_read and text == copy.text:
            return
        if text is None and copy.text is not None:
            del self.copies[pupil_id]
            raise PupilGoneError(notices.ERASED)
        try:
            copy.take_in(text, self.stored.read(pupil_id, text))
        except NewerSaveError as error:
            del self.copies[pupil_id]
            raise PupilGoneError(notices.NEWER_PUPIL) from error
        except DamagedSaveError:
            self.stored.set_aside(pupil_id, text or "")
            self.stored.remove(pupil_id)
            copy.was_lost()
            if not copy.is_unsaved:
                self.trouble = notices.DAMAGED

    def store(self, pupil_id: str) -> None:
        """Raises StoreError. Once there is room, it also stores whoever has had to wait."""
        self._write(pupil_id)
        self.store_the_waiting()

    def store_the_waiting(self) -> None:
        for pupil_id in [who for who, copy in self.copies.items() if copy.is_unsaved]:
            with suppress(StoreError):
                self._write(pupil_id)

    def join(self, kept: str, other: str) -> None:
        """The other is erased only once the joined pupil is stored. Raises StoreError."""
        try:
            for pupil_id in (kept, other):
                self.refresh(pupil_id)
            copy = self.copies[kept]
            joined = copy.pupil.joined_with(self.copies[other].pupil)
            text = self.stored.write(kept, joined)
        except OSError as error:
            raise StoreError(notices.CANNOT_JOIN) from error
        copy.pupil = joined
        copy.was_stored_as(text)
        self.erase(other)

    def erase(self, pupil_id: str) -> None:
        try:
            if pupil_id == EVERYONE:
                self.copies.clear()
                self.stored.erase_all()
            else:
                self.copies.pop(pupil_id, None)
                self.stored.erase(pupil_id)
        except OSError as error:
            raise StoreError(notices.CANNOT_ERASE) from error

    def _write(self, pupil_id: str) -> None:
        try:
            self.refresh(pupil_id)
            copy, stored = self.copies[pupil_id], self.stored
            is_new = copy.text is None and not stored.has(pupil_id)
            if is_new and len(stored.ids()) >= MOST_PUPILS:
                raise StoreError(notices.NO_ROOM_FOR_A_PUPIL)
            copy.was_stored_as(stored.write(pupil_id, copy.pupil))
        except OSError as error:
            raise StoreError(notices.CANNOT_SAVE) from error
