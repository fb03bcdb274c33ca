"""What one tab remembers: who is playing in it, and the settings that they have had open."""

import json
from collections.abc import Callable
from contextlib import suppress
from time import time

from game.pupils.store import Storage, link_key
from game.settings import Settings, read_settings

_KEY = "gridfleet:visit"
_SEAT_KEY = "gridfleet:seat"
_ACTIVE_KEY = "gridfleet:active"
LONG_PAUSE_MINUTES = 45


class Visit:
    def __init__(
        self,
        tab_storage: Storage,
        *,
        is_continuing: bool,
        link: Settings | None = None,
        clock: Callable[[], float] = time,
    ) -> None:
        self.clock = clock  # in seconds
        self.is_continuing = is_continuing  # a reload, Back or Forward, or a launch from an LMS
        self.link = link  # that the pupil came by, if the address has been rewritten since
        self.pupil: str | None = None  # empty while the tab waits to be told
        self._asked_at: str | None = None
        self._storage = tab_storage
        self._remembered: Settings | None = None
        self._queries: dict[str, str] = {}
        self._active: int | None = None  # the minute in which the tab was last used
        self._seat: str | None = None  # as it was last read or written
        self.refresh()
        if is_continuing:
            with suppress(OSError, ValueError, TypeError):
                self._queries.update(json.loads(tab_storage.get(_KEY) or "{}"))

    def refresh(self) -> bool:
        """Whether another page of this tab has seated somebody else since this one last looked."""
        before = self.pupil
        with suppress(OSError, ValueError, TypeError):
            if (seat := self._storage.get(_SEAT_KEY)) != self._seat:  # not just a failed writing
                self.pupil, self._asked_at = map(str, json.loads(seat or ""))
                self._seat = seat
            self._active = max(int(self._storage.get(_ACTIVE_KEY) or ""), self._active or 0)
        return self.pupil != before

    def has_paused(self) -> bool:
        return (
            self._active is not None
            and abs(self.clock() // 60 - self._active) >= LONG_PAUSE_MINUTES
        )

    def note_activity(self) -> None:
        if (minute := int(self.clock() // 60)) != self._active:
            self._active = minute
            with suppress(OSError):
                self._storage.set(_ACTIVE_KEY, str(minute))

    @staticmethod
    def has_begun_in(tab_storage: Storage) -> bool:
        """If the page reloads before it has started, it must still ask who is playing."""
        with suppress(OSError):
            return tab_storage.get(_KEY) is not None
        return False

    def seat(self, pupil_id: str, link: Settings) -> None:
        self.note_activity()
        if (pupil_id, link_key(link)) != (self.pupil, self._asked_at):
            self.pupil, self._asked_at = pupil_id, link_key(link)
            with suppress(OSError):
                self._storage.set(_SEAT_KEY, seat := json.dumps([pupil_id, self._asked_at]))
                self._seat = seat

    def was_seated_at(self, link: Settings) -> bool:
        return self._asked_at == link_key(link)

    def remember(self, settings: Settings) -> None:
        if settings != self._remembered:
            self._remembered = settings
            self._queries[_name(settings)] = settings.query()
            self._write()

    def forget(self) -> list[Settings]:
        """End this pupil's visit. Returns the settings of every game that it had open."""
        queries, self._queries = self._queries.values(), {}
        self._remembered = None
        self._write()
        return [read_settings(query, [])[0] for query in queries]

    def recall(self, like: Settings) -> Settings | None:
        """The settings last used with the same game and mode."""
        query = self._queries.get(_name(like))
        return None if query is None else read_settings(query, [])[0]._replace(lang=like.lang)

    def _write(self) -> None:
        with suppress(OSError):
            self._storage.set(_KEY, json.dumps(self._queries))


def _name(settings: Settings) -> str:
    return f"{settings.game.name} {settings.mode}"
