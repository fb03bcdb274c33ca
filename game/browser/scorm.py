"""The LMS's SCORM 1.2 API, which static/startup/lms.js has found, and when it is spoken to."""

from collections.abc import Callable
from typing import Any

from js import Event, document, window
from pyodide.ffi import JsException

from game.browser import host
from game.browser.page_loop import Loop
from game.browser.storage import LOCAL
from game.storage.lms_store import LmsPupilStore
from game.storage.scorm.runtime import Api


def find_api() -> Api | None:
    found = window.gridfleet.lms
    if not (found and found.api):
        return None

    def call(function: str, *arguments: str) -> str:
        is_done = function == "LMSInitialize" and found.isInitialized
        return "true" if is_done else _call(found.api, function, *arguments)

    return call


class Course:
    """Gives an Lms its moments: after a painting, when the page is hidden, and when it is left."""

    _loop: Loop
    _tell_page: Callable[[], None]

    def __init__(self, api: Api) -> None:
        self.lms = LmsPupilStore(api, self._later, LOCAL, package=window.location.pathname)

    def attach(self, loop: Loop, tell_page: Callable[[], None]) -> None:
        self._loop, self._tell_page = loop, tell_page
        host.listen_first("visibilitychange", self._hide)
        host.listen_first("online", lambda _event: self._do(self.lms.retry))
        host.listen_first("pagehide", self._leave)

    def _later(self, work: Callable[[], None], milliseconds: int) -> None:
        if milliseconds:
            host.later(lambda: self._do(work), milliseconds)
        else:
            host.after_painting(lambda: self._do(work))

    def _do(self, work: Callable[[], None]) -> None:
        work()
        self._loop.turn(self._tell_page)

    def _hide(self, _event: Event) -> None:
        if document.visibilityState == "hidden":
            self._do(self.lms.hide)

    def _leave(self, event: Event) -> None:
        if event.persisted:  # a page kept for Back may yet be played again
            self.lms.hide()
        else:
            self.lms.finish()


def _call(api: Any, function: str, *arguments: str) -> str:
    try:
        result = getattr(api, function)(*arguments)
    except (JsException, AttributeError) as error:
        raise OSError(f"{function} threw") from error
    # Some LMSs answer with numbers or booleans where the standard asks for strings.
    return str(result) if isinstance(result, str | int | float) else ""
