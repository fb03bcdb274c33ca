"""Where the voyage plugs into the game's page, once its code has been fetched."""

from importlib import import_module
from random import Random
from typing import Protocol

from js import Event

from game.app.controller import Controller
from game.app.state import State
from game.browser import bundles
from game.browser.gestures import Gesture
from game.view.markup import Node
from game.view.surroundings import Surroundings


class Deck(Protocol):
    def prepare(self) -> None: ...
    def take_focus(self) -> None: ...
    def table(self, state: State, around: Surroundings) -> Node: ...
    def command(self, action: str, value: str) -> bool: ...
    def point(self, event: Event, gesture: Gesture) -> None: ...
    def key(self, event: Event) -> None: ...
    def typed(self, *, is_deleting: bool) -> None: ...


async def load_voyage(controller: Controller, chance: Random) -> Deck:
    """Raises DownloadError."""
    await bundles.load("voyage")
    helm: Deck = import_module("game.voyage.helm").Helm(controller, chance)
    return helm
