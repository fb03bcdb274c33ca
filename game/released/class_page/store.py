"""The classes on this device, under a key that no pupil's page reads.

A row, class or key that cannot be read is written back as it was, and costs nothing else.
"""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.learning.record import fingerprint
from game.learning.result_code import decode, encode
from game.pupils.store import Storage
from game.released.class_page.roster import Member, Roster

KEY = "gridfleet:classes"
_VERSION = 1
_UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)

T = TypeVar("T")


class Classes(NamedTuple):
    rosters: tuple[Roster, ...] = (Roster(),)
    chosen: int = 0
    unreadable: tuple[str, ...] = ()  # stored classes, as JSON
    unknown: str = ""  # and the stored keys that this release does not know

    @property
    def roster(self) -> Roster:
        return self.rosters[self.chosen]

    def with_roster(self, roster: Roster) -> "Classes":
        rosters = (*self.rosters[: self.chosen], roster, *self.rosters[self.chosen + 1 :])
        return self._replace(rosters=rosters)


class ClassStore:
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
        except _UNREADABLE as error:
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

    def stored(roster: Roster) -> dict[str, object]:
        rows = [*map(row, roster.members), *map(json.loads, roster.unreadable)]
        known = {"name": roster.name, "list": roster.expected, "pupils": rows}
        return {**known, **json.loads(roster.unknown or "{}")}

    rosters = [*map(stored, classes.rosters), *map(json.loads, classes.unreadable)]
    known = {"version": _VERSION, "chosen": classes.chosen, "classes": rosters}
    return json.dumps(known | json.loads(classes.unknown or "{}"))


def _read(text: str) -> Classes:
    stored = json.loads(text)
    rosters, unreadable = _each(_roster, stored.pop("classes"))
    chosen = stored.pop("chosen", 0)
    if stored.get("version") == _VERSION:
        del stored["version"]
    chosen = chosen if chosen in range(len(rosters)) else 0
    return Classes(rosters or (Roster(),), chosen, unreadable, _as_json(stored))


def _roster(stored: Any) -> Roster:
    rest = dict(stored)
    members, unreadable = _each(_member, rest.pop("pupils"))
    name, expected = str(rest.pop("name")), str(rest.pop("list"))
    return Roster(name, members, expected, unreadable, _as_json(rest))


def _member(row: Any) -> Member:
    name, handed_as, code, other = row
    return Member(str(name), str(handed_as), decode(code), decode(other) if other else None)


def _each(read: Callable[[Any], T], items: Any) -> tuple[tuple[T, ...], tuple[str, ...]]:
    if not isinstance(items, list):
        raise TypeError("not a list")
    good, bad = [], []
    for item in items:
        try:
            good.append(read(item))
        except _UNREADABLE:
            bad.append(json.dumps(item))
    return tuple(good), tuple(bad)


def _as_json(keys: dict[str, Any]) -> str:
    return json.dumps(keys) if keys else ""
