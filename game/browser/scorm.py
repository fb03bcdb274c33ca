"""The LMS's SCORM 1.2 API, which static/startup/lms.js has found, and when it is spoken to."""

from collections.abc import Callable
from typing import Any

from js import Event, document, window
from pyodide.ffi import JsException

from game.browser import host
from game.browser.lasting_storage import LastingStorage
from game.browser.page_loop import Loop
from game.browser.storage import LOCAL
from game.locales.language import UNTRANSLATED, Language
from game.pupils.store import Storage
from game.storage.lms_store import LmsPupilStore
from game.storage.mirrored import Mirrored
from game.storage.scorm.network import Network
from game.storage.scorm.runtime import Api


def find_api() -> Api | None:
    found = window.gridfleet.lms
    if not (found and found.api):
        return None

    def call(function: str, *arguments: str) -> str:
        is_done = function == "LMSInitialize" and found.isInitialized
        return "true" if is_done else _call(found.api, function, *arguments)

    return call


class Course(Network):
    """Gives the store its moments: after a painting, and when the page is hidden or left."""

    _loop: Loop
    _tell_page: Callable[[], None]

    def __init__(
        self, api: Api, storage: Storage = LOCAL, language: Language = UNTRANSLATED
    ) -> None:
        package = window.location.pathname
        self.lms = LmsPupilStore(api, self._later, storage, package, self, language)

    @classmethod
    async def open(cls, api: Api, language: Language) -> "Course":
        lasting = LastingStorage()
        await lasting.open()
        unsent = Mirrored(LOCAL, lasting)  # only the first is sure to be written if a tab is killed
        return cls(api, unsent, language)

    def attach(self, loop: Loop, tell_page: Callable[[], None]) -> None:
        self._loop, self._tell_page = loop, tell_page
        host.listen_first("visibilitychange", self._hide)
        host.listen_first("online", lambda _event: self._do(self.lms.retry))
        host.listen_first("pagehide", self._leave)

    def is_offline(self) -> bool:
        return not window.navigator.onLine

    def check(self, hear: Callable[[bool], None]) -> None:
        async def ask() -> None:
            is_reachable = not self.is_offline() and await host.is_server_there("imsmanifest.xml")
            self._do(lambda: hear(is_reachable))

        self._loop.meanwhile(ask())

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
            # A page that is closing is hidden too, but runs no timer: it commits by finishing.
            host.later(lambda: self._do(self.lms.hide))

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
