"""An LMS's API, with its refusals turned into OSError."""

from collections.abc import Callable
from contextlib import suppress

Api = Callable[..., str]
"""Calls a function of the LMS's API by name. Raises OSError if that throws."""


class Runtime:
    def __init__(self, api: Api) -> None:
        self._api = api

    def demand(self, function: str, *arguments: str) -> None:
        if self._api(function, *arguments or [""]).lower() not in ("true", "1"):
            raise OSError(f"the LMS refused {function}")

    def get(self, element: str) -> str:
        value = self._api("LMSGetValue", element)
        if not value and self._api("LMSGetLastError") not in ("0", ""):
            raise OSError(f"the LMS did not give {element}")
        return value

    def get_if_known(self, element: str) -> str:
        with suppress(OSError):
            return self.get(element)
        return ""

    def set(self, element: str, value: str) -> None:
        self.demand("LMSSetValue", element, value)

    def accepts(self, element: str, value: str) -> bool:
        with suppress(OSError):
            self.set(element, value)
            return True
        return False
