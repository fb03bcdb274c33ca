"""The released way for the voyage to plug into the page, in terms of today's activities."""

from random import Random

from js import Event

from game.browser import bundles, host, keyboard
from game.browser.gestures import Gesture
from game.browser.lazy_modules import LazyModules
from game.browser.screen import Screen
from game.engine.geometry import DOWN, LEFT, RIGHT, UP
from game.pupil_page import commands
from game.pupil_page.activities import activity_of
from game.pupil_page.controller import Controller
from game.state.state import Focus, State
from game.view.markup import Node
from game.view.surroundings import Surroundings

ARROWS = {"ArrowUp": UP, "ArrowDown": DOWN, "ArrowLeft": LEFT, "ArrowRight": RIGHT}


class Helm:
    def __init__(self, controller: Controller, chance: Random) -> None:
        self._controller, self._chance = controller, chance

    def prepare(self) -> None:
        commands.prepare(self._controller, self._chance)

    def take_focus(self) -> None:
        self._controller.take_focus()

    def table(self, state: State, around: Surroundings) -> Node:
        return activity_of(state).view(state, around)

    def command(self, action: str, value: str) -> bool:
        if is_its_own := action in activity_of(self._controller.state).commands:
            value = host.by_id(Focus.INPUT).value if action in ("fire", "typed") else value
            commands.run(self._controller, action, value, self._chance)
        return is_its_own

    def point(self, event: Event, gesture: Gesture) -> None:
        chart, state = gesture.control, self._controller.state
        if chart and chart.hasAttribute("data-board") and event.type == "pointerup":
            x, y = activity_of(state).chart(state).point_at(*host.spot_in(chart, event))
            self.command("aim", f"{x},{y}")

    def key(self, event: Event) -> None:
        keyboard.press(event, self._controller, self._chance)

    def typed(self, *, is_deleting: bool) -> None:
        self.command("deleted" if is_deleting else "typed", "")


class Latecomers(LazyModules):
    def __init__(self, controller: Controller, screen: Screen, chance: Random) -> None:
        super().__init__(controller, screen)
        self._helm = Helm(controller, chance)

    @property
    def deck(self) -> Helm | None:
        state = self._controller.state
        return self._helm if state.settings.is_voyage and not state.pupil_list else None

    async def fetch_voyage(self) -> None:
        await bundles.load("voyage")
