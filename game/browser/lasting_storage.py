"""Storage that outlasts a login to Moodle, which clears `localStorage` but not IndexedDB."""

import asyncio
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException, create_once_callable

_DATABASE, _TABLE = "gridfleet", "unsent"
_PATIENCE_SECONDS = 3


class LastingStorage:
    def __init__(self) -> None:
        self._database: Any = None
        self._texts: dict[str, str] = {}  # IndexedDB cannot be read without waiting

    async def open(self) -> None:
        """Where IndexedDB is blocked or never answers, nothing will last."""
        with suppress(JsException, AttributeError, OSError):
            opening = window.indexedDB.open(_DATABASE)
            opening.onupgradeneeded = create_once_callable(
                lambda _event: opening.result.createObjectStore(_TABLE)
            )
            self._database = await _result(opening)
            table = self._table("readonly")
            keys, texts = await asyncio.gather(_result(table.getAllKeys()), _result(table.getAll()))
            self._texts = dict(zip(keys, texts, strict=True))

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text
        with suppress(JsException, AttributeError):
            self._table("readwrite").put(text, key)

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)
        with suppress(JsException, AttributeError):
            self._table("readwrite").delete(key)

    def keys(self) -> list[str]:
        return list(self._texts)

    def _table(self, mode: str) -> Any:
        return self._database.transaction(_TABLE, mode).objectStore(_TABLE)


async def _result(request: Any) -> Any:
    ended = asyncio.Event()
    request.onsuccess = request.onerror = create_once_callable(lambda _event: ended.set())
    await asyncio.wait_for(ended.wait(), _PATIENCE_SECONDS)
    if request.error:
        raise OSError(request.error.name)
    return request.result
