"""The browser's storage. Merely looking at it throws in some frames, and writing when full."""

from typing import Any

from js import window
from pyodide.ffi import JsException


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._get_item: Any = None  # kept, as a list of pupils calls it hundreds of times

    def get(self, key: str) -> str | None:
        try:
            if self._get_item is None:
                self._get_item = getattr(window, self._name).getItem
            text = self._get_item(key)
        except (JsException, AttributeError) as error:
            raise OSError(f"{self._name} could not be read") from error
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> list[str]:
        try:
            # Joined, as crossing from JavaScript once for each pupil would slow every start.
            return str(window.Object.keys(getattr(window, self._name)).join("\n")).split("\n")
        except (JsException, AttributeError) as error:
            raise OSError(f"{self._name} could not be listed") from error

    def _call(self, method: str, *arguments: str) -> None:
        try:
            getattr(getattr(window, self._name), method)(*arguments)
        except (JsException, AttributeError) as error:
            raise OSError(f"{self._name}.{method} failed") from error


LOCAL, THIS_TAB = WebStorage("localStorage"), WebStorage("sessionStorage")
