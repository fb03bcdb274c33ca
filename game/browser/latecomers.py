"""The parts of the game's page whose code is fetched when first wanted: the voyage and QR codes."""

from contextlib import suppress
from importlib import import_module
from random import Random

from game.app.controller import Controller
from game.app.settings import PLAY
from game.browser import bundles
from game.browser.bundles import DownloadError
from game.browser.deck import Deck
from game.browser.loop import Loop
from game.browser.screen import Screen


class Latecomers:
    def __init__(self, controller: Controller, screen: Screen, chance: Random) -> None:
        self._controller, self._screen, self._chance = controller, screen, chance
        self._is_fetching_voyage = self._has_asked_for_qr = False

    @property
    def deck(self) -> Deck | None:
        """The voyage, while it is on the screen."""
        return self._screen.voyage if self._is_sailing else None

    async def fetch_voyage(self) -> None:
        """Raises DownloadError."""
        await bundles.load("voyage")
        helm: Deck = import_module("game.voyage.helm").Helm(self._controller, self._chance)
        self._screen.voyage = helm
        helm.prepare()
        helm.take_focus()

    def fetch_what_is_wanted(self, loop: Loop) -> None:
        if self._is_sailing and not (self.deck or self._is_fetching_voyage):
            self._is_fetching_voyage = True
            loop.meanwhile(self._fetch_voyage_in_play())
        if self._screen.wants_qr_code(self._controller.state) and not self._has_asked_for_qr:
            self._has_asked_for_qr = True
            loop.meanwhile(self._fetch_qr())

    @property
    def _is_sailing(self) -> bool:
        state = self._controller.state
        return state.settings.is_voyage and not state.roll

    async def _fetch_voyage_in_play(self) -> None:
        try:
            await self.fetch_voyage()
        except DownloadError as error:
            self._controller.switch("mode", PLAY)
            self._controller.state = self._controller.state.noting(error.text)
        self._is_fetching_voyage = False

    async def _fetch_qr(self) -> None:
        with suppress(DownloadError):  # the line can still be copied or written down
            await bundles.load("qr")
            self._controller.do(lambda state: state)  # so that no effect is carried out again
            self._screen.draw_qr_codes_with(import_module("game.teacher.qr").qr_code)
