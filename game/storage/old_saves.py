"""Format 1's keys in the browser's storage: one a set of settings, each with a record inside."""

import unicodedata
from typing import NamedTuple

from game.learning.record import fingerprint
from game.storage import saves
from game.storage.pupil import Pupil

PREFIX = "gridfleet:save:"


class OldSave(NamedTuple):
    key: str
    text: str
    pupil: Pupil

    @classmethod
    def read(cls, key: str, text: str) -> "OldSave":
        marks = fingerprint(key), fingerprint(key + text)
        return cls(key, text, saves.read(text)._replace(upgraded=marks))

    @property
    def link(self) -> int:
        return self.pupil.games[0].links[0]

    @property
    def own_id(self) -> str:
        """Of a pupil made from this save alone. An upgrade that is tried again finds the same."""
        return f"{self.pupil.upgraded[1]:08x}"

    @property
    def namesakes_id(self) -> str | None:
        name = unicodedata.normalize("NFC", self.pupil.record.pupil).casefold()
        return f"{fingerprint(name):08x}" if name else None

    def is_in(self, pupil: Pupil) -> bool:
        return self.pupil.upgraded[1] in pupil.upgraded

    def repeats(self, pupil: Pupil) -> bool:
        """A tab of the earlier release has written its key again, with answers already counted."""
        return self.pupil.upgraded[0] in pupil.upgraded and not self.is_in(pupil)

    def added_to(self, pupil: Pupil) -> Pupil:
        return pupil if self.is_in(pupil) else self.pupil.since(Pupil(), pupil)
