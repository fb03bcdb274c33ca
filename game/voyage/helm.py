"""The voyage in the browser: what its controls, its chart and the keys do."""

from random import Random

from js import Event

from game.app.controller import Controller
from game.app.state import Focus, State
from game.browser import host, keyboard
from game.browser.gestures import Gesture
from game.engine.geometry import ORIGIN, Point
from game.view.markup import Node
from game.view.surroundings import Surroundings
from game.voyage import sailing, view


class Helm:
    def __init__(self, controller: Controller, chance: Random) -> None:
        self._controller, self._chance = controller, chance

    def prepare(self) -> None:
        """A mission's first question is saved as it is posed, so that a reload cannot change it."""
        if sailing.needs_beginning(self._controller.state):
            self._controller.do(sailing.begin, self._chance)

    def take_focus(self) -> None:
        self._controller.state = sailing.at_the_helm(self._controller.state)

    def table(self, state: State, around: Surroundings) -> Node:
        is_one_mission = around.is_locked and bool(self._controller.link.mission)
        return view.table(state, around, has_map=not is_one_mission)

    def command(self, action: str, value: str) -> bool:
        """Whether it was one of the voyage's own."""
        do = self._controller.do
        match action:
            case "fire":
                do(sailing.enter, host.by_id(Focus.INPUT).value)
            case "confirm":
                do(sailing.confirm)
            case "aim":
                do(sailing.aim, _point(value))
            case "step":
                do(sailing.step, _point(value))
            case "go-on":
                do(sailing.go_on)
            case "again":
                do(sailing.begin_again, self._chance)
            case "example":
                do(sailing.show_example)
            case "my-turn":
                do(sailing.close_example)
            case _:
                return False
        return True

    def point(self, event: Event, gesture: Gesture) -> None:
        """A pick follows the finger, as it has yet to be confirmed. All else needs a tap."""
        now, chart = sailing.situation(self._controller.state), gesture.control
        if not (now and chart and chart.hasAttribute("data-board")):
            return
        if now.is_picked or (event.type == "pointerup" and gesture.is_tap):
            point = now.mission.chart(now.trip).point_at(*host.spot_in(chart, event))
            self._controller.do(sailing.aim, point)

    def key(self, event: Event) -> None:
        now, target, do = (
            sailing.situation(self._controller.state),
            event.target,
            self._controller.do,
        )
        if now is None or keyboard.is_for_others(event):
            return
        is_on_chart, is_in_box = target.hasAttribute("data-board"), target.id == Focus.INPUT
        is_walking = is_on_chart or (is_in_box and (now.is_steered or not target.value))
        if event.key in keyboard.ARROWS and (is_walking or target.id == Focus.CONFIRM):
            do(sailing.step, keyboard.ARROWS[event.key])
        elif event.key == "Enter" and event.repeat:
            pass  # a held key must not answer the next question too
        elif event.key == "Enter" and is_in_box:
            do(sailing.enter, target.value)
        elif event.key in ("Enter", " ") and is_on_chart:
            self._choose(is_picked=now.is_picked)
        else:
            keyboard.send_to_box(event)
            return
        event.preventDefault()

    def typed(self, *, is_deleting: bool) -> None:
        now = sailing.situation(self._controller.state)
        if now is None:
            return
        self._controller.do(sailing.close_example)
        if now.mission.is_guided and not is_deleting:
            box = host.by_id(Focus.INPUT)
            if (pair := sailing.in_ready_made_pair(box.value)) != box.value:
                box.value = pair

    def _choose(self, *, is_picked: bool) -> None:
        controller = self._controller
        controller.do(sailing.aim, controller.state.cursor or ORIGIN)
        if is_picked:
            controller.state = controller.state.focusing(Focus.CONFIRM)


def _point(value: str) -> Point:
    return Point(*map(int, value.split(",")))
