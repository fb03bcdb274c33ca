"""Fetching the code of the voyage and of QR codes, when each is first wanted."""

from contextlib import suppress
from importlib import import_module

from js import window

from game.browser import bundles
from game.browser.bundles import DownloadError
from game.browser.page_loop import Loop
from game.browser.screen import Screen
from game.pupil_page.activities import lacks_its_code
from game.pupil_page.controller import Controller
from game.settings import PLAY


class LazyModules:
    def __init__(self, controller: Controller, screen: Screen) -> None:
        self._controller, self._screen = controller, screen
        self._is_fetching_voyage = self._has_asked_for_qr = False

    def fetch_what_is_wanted(self, loop: Loop) -> None:
        state = self._controller.state
        if lacks_its_code(state) and not (state.pupil_list or self._is_fetching_voyage):
            self._is_fetching_voyage = True
            loop.meanwhile(self._fetch_voyage())
        if self._screen.wants_qr_code(state) and not self._has_asked_for_qr:
            self._has_asked_for_qr = True
            loop.meanwhile(self._fetch_qr())

    async def _fetch_voyage(self) -> None:
        try:
            await bundles.load("voyage")
            self._controller.take_focus()
            self._screen.show_afresh()
        except DownloadError as error:
            if await window.gridfleet.returnToKeptRelease():  # which still has its missions
                return
            self._controller.switch("mode", PLAY)
            self._controller.state = self._controller.state.noting(error.text)
        self._is_fetching_voyage = False

    async def _fetch_qr(self) -> None:
        with suppress(DownloadError):  # the line can still be copied or written down
            await bundles.load("qr")
            self._controller.do(lambda state: state)  # so that no effect is carried out again
            self._screen.draw_qr_codes_with(import_module("game.teacher.qr").qr_code)
