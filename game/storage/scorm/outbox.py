"""A copy in the browser of what may not have reached the LMS: a commit's answer proves nothing.

It is filed under the student and the package, and is taken only if what the LMS holds is where it
came from. So it never reaches another student or attempt, or undoes work done on another device.
It is erased only once a later launch has read it back from the LMS, or when it expires.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from random import SystemRandom
from time import time

from game.learning.record import fingerprint
from game.pupils.store import Storage
from game.storage import saves
from game.storage.pupil import Pupil
from game.storage.scorm.interactions import Interaction

PREFIX = "gridfleet:unsent:"
_COPY = " copy "  # an attempt or a device that the LMS has left behind keeps its own
_ANSWERS_KEPT = 100
_MINUTES_KEPT = 30 * 24 * 60


class Outbox:
    def __init__(self, storage: Storage, student: str, package: str, held: str) -> None:
        self._storage = storage
        self._owner = f"{PREFIX}{fingerprint(package):08x}:{student}"
        self._origin = f"{fingerprint(held):08x}" if held else ""
        self._key = f"{self._owner}{_COPY}{SystemRandom().getrandbits(32):08x}"
        self.unsent: list[Interaction] = []  # of the copy that was taken
        self._answers: list[tuple[int, Interaction]] = []  # each with the stamp of its save

    def take(self, held: Pupil) -> Pupil:
        """What the LMS holds, or a copy that is a later state of it."""
        latest = held
        with suppress(OSError):
            for key, origin, copy, answers in self._copies():
                is_same_launch = copy.launch == held.launch
                if time() / 60 - copy.played > _MINUTES_KEPT:
                    self._storage.remove(key)
                elif key.partition(_COPY)[0] != self._owner:
                    continue
                elif is_same_launch and copy.stamp <= held.stamp:
                    self._storage.remove(key)
                elif (is_same_launch or origin == self._origin != "") and copy.stamp > latest.stamp:
                    latest, self._key, self._answers = copy, key, answers
        self.unsent = [answer for stamp, answer in self._answers if stamp > held.stamp]
        return latest

    def put(self, pupil: Pupil, answer: Interaction | None = None) -> None:
        if answer:
            self._answers = [*self._answers, (pupil.stamp, answer)][-_ANSWERS_KEPT:]
        with suppress(OSError):
            text = f"{self._origin} {saves.write(pupil)} {json.dumps(self._answers)}"
            self._storage.set(self._key, text)

    def _copies(self) -> Iterator[tuple[str, str, Pupil, list[tuple[int, Interaction]]]]:
        keys = self._storage.keys()
        for key in [key for key in keys if key.startswith(PREFIX)]:
            with suppress(TypeError, ValueError):
                origin, text, *rest = (self._storage.get(key) or "").split(" ", 2)
                answers = json.loads(rest[0]) if rest else []
                typed = [(int(stamp), Interaction(*map(str, its))) for stamp, its in answers]
                yield key, origin, saves.read(text), typed
