"""The pupils in a browser's storage, one key each, so that no pupil's save touches another's.

Whatever reaches the storage may raise OSError.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from game.learning.record import fingerprint
from game.pupils.store import Storage
from game.state.pupil_list import LISTED, PupilSummary, is_an_id
from game.storage import old_saves, saves
from game.storage.formats.envelope import DamagedSaveError, NewerSaveError
from game.storage.old_saves import OldSave
from game.storage.pupil import Pupil
from game.storage.scorm import outbox

_PUPIL = "gridfleet:pupil:"
_RECENT = "gridfleet:recent"
_LEFT_AT = "gridfleet:left-at:"  # whose upgraded save was played from a link
_SET_ASIDE = ":set-aside:"

Unreadable = DamagedSaveError | NewerSaveError


class StoredPupils:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # Old saves stay where they are, and are read with their pupil, until that can be written.
        self._old: defaultdict[str, list[OldSave]] = defaultdict(list)

    def upgrade(self) -> list[Unreadable]:
        """Moves format 1's saves to their pupils. Returns what was wrong with any others."""
        errors: list[Unreadable] = []
        for key in sorted(self._keys(old_saves.PREFIX)):
            text = self._storage.get(key) or ""
            try:
                old = OldSave.read(key, text)
            except (DamagedSaveError, NewerSaveError) as error:
                errors.append(error)
                with suppress(OSError):
                    self._set_aside(key, text)
                    self._storage.remove(key)
            else:
                self._old[self._owner(old)].append(old)
        for pupil_id in list(self._old):
            with suppress(OSError, DamagedSaveError, NewerSaveError):
                self.write(pupil_id, self.read(pupil_id, self.text(pupil_id)))
        return errors

    def text(self, pupil_id: str) -> str | None:
        return self._storage.get(_PUPIL + pupil_id)

    def has(self, pupil_id: str) -> bool:
        return pupil_id in self._old or self.text(pupil_id) is not None

    def read(self, pupil_id: str, text: str | None) -> Pupil:
        pupil = Pupil() if text is None else saves.read(text)
        for old in self._old.get(pupil_id, ()):
            pupil = old.added_to(pupil)
        return pupil

    def write(self, pupil_id: str, pupil: Pupil) -> str:
        text = saves.write(pupil)
        self._storage.set(_PUPIL + pupil_id, text)
        if pupil_id in self._old:
            with suppress(OSError, DamagedSaveError):
                self._retire_old_saves(pupil_id)
        return text

    def ids(self) -> set[str]:
        stored = (key.removeprefix(_PUPIL) for key in self._keys(_PUPIL))
        return {*filter(is_an_id, stored), *self._old}

    def summary(self, pupil_id: str) -> PupilSummary:
        text = self.text(pupil_id)
        if pupil_id in self._old or text is None:
            return self.read(pupil_id, text).summary(pupil_id)
        return PupilSummary(pupil_id, *saves.summary(text))

    def recent(self) -> list[str]:
        """Who has played lately, the last first. It only saves reading everybody to find out."""
        return list(filter(is_an_id, (self._storage.get(_RECENT) or "").split()))

    def note_as_last(self, pupil_id: str) -> None:
        with suppress(OSError):  # without it, the pupil is still on the list
            recent = self.recent()
            if recent[:1] != [pupil_id]:
                self._storage.set(_RECENT, " ".join([*dict.fromkeys([pupil_id, *recent])][:LISTED]))

    def left_at(self, link: int) -> str | None:
        """The pupil whose format-1 save was played from a link."""
        waiting = (who for who, olds in self._old.items() if link in [old.link for old in olds])
        pupil_id = next(waiting, None) or self._storage.get(f"{_LEFT_AT}{link:08x}")
        return pupil_id if pupil_id and self.has(pupil_id) else None

    def set_aside(self, pupil_id: str, text: str) -> None:
        self._set_aside(_PUPIL + pupil_id, text)

    def remove(self, pupil_id: str) -> None:
        self._storage.remove(_PUPIL + pupil_id)

    def erase(self, pupil_id: str) -> None:
        notes = self._keys(_LEFT_AT)
        self._remove(key for key in notes if self._storage.get(key) == pupil_id)
        self._remove(old.key for old in self._old.get(pupil_id, ()))
        self._remove(self._storage_keys(f"{_PUPIL}{pupil_id}{_SET_ASIDE}"))
        self.remove(pupil_id)
        self._old.pop(pupil_id, None)
        others = [who for who in self.recent() if who != pupil_id and self.has(who)]
        self._storage.remove(_RECENT)
        if others:
            with suppress(OSError):
                self._storage.set(_RECENT, " ".join(others))

    def erase_all(self) -> None:
        self._remove(self._storage_keys(_PUPIL, _RECENT, _LEFT_AT, old_saves.PREFIX, outbox.PREFIX))
        self._old.clear()

    def _owner(self, old: OldSave) -> str:
        """Saves with one name are one pupil's. Any other is never joined to anybody's."""
        if pupil_id := old.namesakes_id:
            with suppress(DamagedSaveError, NewerSaveError):
                if not old.repeats(self.read(pupil_id, self.text(pupil_id))):
                    return pupil_id
        return old.own_id

    def _retire_old_saves(self, pupil_id: str) -> None:
        stored = saves.read(self.text(pupil_id) or "")
        for old in self._old[pupil_id]:
            if not old.is_in(stored):
                return
            if self._storage.get(old.key) == old.text:
                self._storage.set(f"{_LEFT_AT}{old.link:08x}", pupil_id)
                self._storage.remove(old.key)
        del self._old[pupil_id]

    def _keys(self, prefix: str) -> list[str]:
        return [key for key in self._storage_keys(prefix) if _SET_ASIDE not in key]

    def _storage_keys(self, *prefixes: str) -> list[str]:
        keys = self._storage.keys()
        return [key for key in keys if key.startswith(prefixes)]

    def _set_aside(self, key: str, text: str) -> None:
        self._storage.set(f"{key}{_SET_ASIDE}{fingerprint(text):08x}", text)

    def _remove(self, keys: Iterable[str]) -> None:
        for key in list(keys):
            self._storage.remove(key)
