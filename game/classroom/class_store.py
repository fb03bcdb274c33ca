"""The classes on this device, under a key that no pupil's page reads.

A hand-in, class or key that cannot be read is written back as it was, and costs nothing else.
"""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import Any, NamedTuple, TypeVar

from game.classroom import corrections
from game.classroom import school_class as facts
from game.classroom.history import entry_of
from game.classroom.names import key_of
from game.classroom.school_class import Decision, HandIn, SchoolClass
from game.learning.record import fingerprint
from game.pupils.store import Storage

KEY = "gridfleet:terms"
RELEASED_KEY = "gridfleet:classes"  # of the store that kept one code for each pupil
_UNREADABLE = (AttributeError, LookupError, TypeError, ValueError)

T = TypeVar("T")


class Classes(NamedTuple):
    all: tuple[SchoolClass, ...] = (SchoolClass(),)
    chosen: int = 0
    lang: str = ""
    unreadable: tuple[str, ...] = ()  # stored classes, as JSON
    unknown: str = ""  # and the stored keys that this release does not know

    @property
    def current(self) -> SchoolClass:
        return self.all[self.chosen]

    def with_current(self, kept: SchoolClass) -> "Classes":
        kept = kept._replace(id=kept.id or f"{SystemRandom().getrandbits(48):x}")
        return self._replace(all=(*self.all[: self.chosen], kept, *self.all[self.chosen + 1 :]))


class ClassStore:
    """Each scanned code opens a tab of its own, so every change follows a fresh reading."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: tuple[str | None, str | None] = None, None

    def news(self, now: int) -> Classes | None:
        """What is stored, if that has changed. Raises OSError; ValueError if set aside."""
        text, released = seen = self._storage.get(KEY), self._storage.get(RELEASED_KEY)
        if seen == self._seen:
            return None
        classes = self._read(KEY, _classes, text) if text else Classes()
        self._seen = seen
        if released:
            classes = self._read(RELEASED_KEY, partial(_with_released, classes, now), released)
            with suppress(OSError):  # it stays where it is until there is room
                self.keep(classes)
        return classes

    def keep(self, classes: Classes) -> None:
        rest = [*map(written, classes.all), *map(json.loads, classes.unreadable)]
        known = {"chosen": classes.chosen, "lang": classes.lang, "classes": rest}
        text = json.dumps(
            known | json.loads(classes.unknown or "{}"), ensure_ascii=False, separators=(",", ":")
        )
        self._storage.set(KEY, text)
        if self._seen[1]:
            self._storage.remove(RELEASED_KEY)
        self._seen = text, None

    def _read(self, key: str, read: Callable[[Any], Classes], text: str) -> Classes:
        try:
            return read(json.loads(text))
        except _UNREADABLE as error:
            self._storage.set(f"{key}:set-aside:{fingerprint(text):08x}", text)
            self._storage.remove(key)
            self._seen = "", ""
            raise ValueError("unreadable classes") from error


def written(kept: SchoolClass) -> dict[str, Any]:
    hand_ins = [each if any(each[3:]) else each[:3] for each in kept.hand_ins]
    return {
        **json.loads(kept.unknown or "{}"),
        "id": kept.id,
        "codes": [*hand_ins, *map(json.loads, kept.unreadable)],
        "decisions": dict(kept.decisions),
        "saved": kept.saved,
    }


def read(stored: Any) -> SchoolClass:
    rest = dict(stored)
    hand_ins, unreadable = _each(_hand_in, rest.pop("codes"))
    decisions = {
        key: Decision(int(at), str(its)) for key, (at, its) in rest.pop("decisions").items()
    }
    id_, saved = str(rest.pop("id")), int(rest.pop("saved"))
    return SchoolClass(
        id_, hand_ins, decisions, saved, unreadable, json.dumps(rest) if rest else ""
    )


def _classes(stored: Any) -> Classes:
    classes, unreadable = _each(read, stored.pop("classes"))
    chosen, lang = stored.pop("chosen", 0), str(stored.pop("lang", ""))
    chosen = chosen if chosen in range(len(classes)) else 0
    return Classes(
        classes or (SchoolClass(),), chosen, lang, unreadable, json.dumps(stored) if stored else ""
    )


def _hand_in(stored: Any) -> HandIn:
    code, name, arrived, *around = stored
    hand_in = HandIn(str(code), str(name), int(arrived))
    if around:
        context, guess, cells, header = around
        hand_in = HandIn(
            *hand_in[:3], str(context), str(guess), tuple(map(str, cells)), tuple(map(str, header))
        )
    return entry_of(hand_in).hand_in


def _with_released(classes: Classes, now: int, stored: Any) -> Classes:
    added, unreadable = _each(partial(_released_class, now), stored["classes"])
    kept = tuple(each for each in classes.all if each != SchoolClass())
    chosen = len(kept) + stored["chosen"] if stored.get("chosen") in range(len(added)) else 0
    return classes._replace(
        all=kept + added or classes.all, chosen=chosen, unreadable=classes.unreadable + unreadable
    )


def _released_class(now: int, stored: Any) -> SchoolClass:
    """Each row stays a row, under the name that the teacher gave it."""

    def row(cells: Any) -> tuple[str, list[HandIn]]:
        name, handed_as, *codes = cells
        return str(name), [_hand_in([code, handed_as, now]) for code in reversed(codes) if code]

    rows, unreadable = _each(row, stored["pupils"])
    kept = SchoolClass(f"{fingerprint(json.dumps(stored)):x}", unreadable=unreadable)
    kept = kept.receiving(each for _name, hand_ins in rows for each in hand_ins)
    kept = kept.deciding(facts.TITLE, {"": str(stored["name"])})
    kept = kept.deciding(facts.CLASS_LIST, {"": str(stored["list"])})
    handed = Counter(key_of(hand_ins[0].name) for _name, hand_ins in rows)
    kept = kept.deciding(facts.NAMESAKES, {key: facts.SEVERAL for key in handed if handed[key] > 1})
    for name, hand_ins in rows:
        key = key_of(name if handed[key_of(hand_ins[0].name)] > 1 else hand_ins[0].name)
        kept = kept.deciding(facts.NAME, {key: name} if name != hand_ins[0].name else {})
        for each in hand_ins if handed[key_of(hand_ins[0].name)] > 1 else ():
            kept = corrections.place(kept, entry_of(each), key)
    return kept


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
