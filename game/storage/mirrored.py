"""Two storages as one, for texts that must outlast the clearing of either."""

from contextlib import suppress

from game.pupils.store import Storage


class Mirrored:
    def __init__(self, *storages: Storage) -> None:
        """The first is the surest to be up to date."""
        self._storages = storages

    def get(self, key: str) -> str | None:
        for storage in self._storages:
            with suppress(OSError):
                if text := storage.get(key):
                    return text
        return None

    def set(self, key: str, text: str) -> None:
        for storage in self._storages:
            with suppress(OSError):
                storage.set(key, text)

    def remove(self, key: str) -> None:
        for storage in self._storages:
            with suppress(OSError):
                storage.remove(key)

    def keys(self) -> list[str]:
        keys: list[str] = []
        for storage in self._storages:
            with suppress(OSError):
                keys += storage.keys()
        return list(dict.fromkeys(keys))
