"""A copy in the browser of what may not have reached the LMS: a commit's answer proves nothing.

It is filed under the student and the package, and is taken only if what the LMS holds is where it
came from. So it never reaches another student or attempt, or undoes work done on another device.
"""

from contextlib import suppress
from time import time

from game.learning.record import fingerprint
from game.pupils.store import Storage
from game.storage import saves
from game.storage.pupil import Pupil

PREFIX = "gridfleet:unsent:"
_MINUTES_KEPT = 30 * 24 * 60


class Outbox:
    def __init__(self, storage: Storage, student: str, package: str, held: str) -> None:
        self._storage = storage
        self._key = f"{PREFIX}{fingerprint(package):08x}:{student}"
        self._origin = f"{fingerprint(held):08x}" if held else ""

    def take(self, held: Pupil) -> Pupil:
        """What the LMS holds, or the copy if that is a later state of it."""
        with suppress(OSError, ValueError):
            self._clear_out()
            origin, _space, text = (self._storage.get(self._key) or "").partition(" ")
            copy = saves.read(text)
            is_same_launch = copy.launch == held.launch and copy.stamp > held.stamp
            if is_same_launch or (origin and origin == self._origin):
                return copy
            self._storage.remove(self._key)
        return held

    def put(self, pupil: Pupil) -> None:
        with suppress(OSError):
            self._storage.set(self._key, f"{self._origin} {saves.write(pupil)}")

    def _clear_out(self) -> None:
        keys = self._storage.keys()
        for key in [key for key in keys if key.startswith(PREFIX)]:
            with suppress(ValueError):
                _name, played, _lang = saves.summary(
                    (self._storage.get(key) or "").partition(" ")[2]
                )
                if time() / 60 - played > _MINUTES_KEPT:
                    self._storage.remove(key)
