"""The classes on this device, under a key that no pupil's page reads."""

import json
from typing import NamedTuple

from game.app.keeper import Storage
from game.classroom.roster import Member, Roster
from game.learning.record import fingerprint
from game.learning.result_code import decode, encode

KEY = "gridfleet:classes"
_VERSION = 1


class Classes(NamedTuple):
    rosters: tuple[Roster, ...] = (Roster(),)
    chosen: int = 0

    @property
    def roster(self) -> Roster:
        return self.rosters[self.chosen]

    def with_roster(self, roster: Roster) -> "Classes":
        rosters = (*self.rosters[: self.chosen], roster, *self.rosters[self.chosen + 1 :])
        return self._replace(rosters=rosters)


class Cabinet:
    """Each scanned code opens a tab of its own, so every change follows a fresh reading."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: str | None = None

    def news(self) -> Classes | None:
        """What is stored, if that has changed. Raises OSError; ValueError if set aside."""
        text = self._storage.get(KEY)
        if text == self._seen:
            return None
        try:
            classes = _read(text) if text else Classes()
        except (ValueError, LookupError, TypeError) as error:
            self._storage.set(f"{KEY}:set-aside:{fingerprint(text or ''):08x}", text or "")
            self._storage.remove(KEY)
            self._seen = None
            raise ValueError("unreadable classes") from error
        self._seen = text
        return classes

    def keep(self, classes: Classes) -> None:
        text = _written(classes)
        self._storage.set(KEY, text)
        self._seen = text


def _written(classes: Classes) -> str:
    def row(member: Member) -> list[str | None]:
        return [*member[:2], encode(member.result), member.displaced and encode(member.displaced)]

    rosters = [
        {"name": roster.name, "list": roster.expected, "pupils": list(map(row, roster.members))}
        for roster in classes.rosters
    ]
    return json.dumps({"version": _VERSION, "chosen": classes.chosen, "classes": rosters})


def _read(text: str) -> Classes:
    stored = json.loads(text)
    rosters = tuple(
        Roster(
            str(each["name"]),
            tuple(
                Member(str(name), str(handed_as), decode(code), decode(other) if other else None)
                for name, handed_as, code, other in each["pupils"]
            ),
            str(each["list"]),
        )
        for each in stored["classes"]
    )
    if stored["version"] != _VERSION or stored["chosen"] not in range(len(rosters)):
        raise ValueError("not this version's")
    return Classes(rosters, stored["chosen"])
