"""Mouse, pen and finger on a chart: taps, drags and previews."""

from random import Random
from typing import NamedTuple

from js import Element, Event

from game.activity import Activity, Grip
from game.browser.gestures import Gesture, Gestures
from game.browser.host import attribute, spot_in
from game.engine.geometry import Point
from game.pupil_page import commands
from game.pupil_page.activities import activity_of
from game.pupil_page.controller import Controller
from game.state.state import Board


class _Press(NamedTuple):
    pointer: int
    board: Board
    chart: Element
    point: Point
    grip: Grip
    is_dragging: bool = False


class Pointer:
    def __init__(
        self, controller: Controller, chance: Random, gestures: Gestures | None = None
    ) -> None:
        self._controller, self._chance = controller, chance
        self._gestures = gestures or Gestures(lambda: controller.state.session.phase)
        self._press: _Press | None = None

    def down(self, event: Event) -> None:
        """The newest finger takes over, as an older one may be a resting hand's."""
        chart = event.target.closest("[data-board]")
        is_busy = self._press and self._press.is_dragging
        if not chart or event.button != 0 or is_busy or not self._gestures.of(event):
            return
        board, point = Board(attribute(chart, "data-board")), self._point_under(event, chart)
        grip = self._activity.grip(self._controller.state, board, point)
        if grip is not Grip.NOTHING:
            self._press = _Press(event.pointerId, board, chart, point, grip)
            chart.setPointerCapture(event.pointerId)

    def move(self, event: Event) -> None:
        press = self._press
        if press is None:
            self._hover(event)
        elif gesture := self._gesture(event, press):
            point = self._point_under(event, press.chart)
            if press.grip is Grip.PIECE and gesture.has_strayed and point != press.point:
                press = self._press = press._replace(is_dragging=True)
            if press.grip is Grip.MARK or press.is_dragging:
                self._controller.do(self._activity.slide, press.board, press.point, point)

    def up(self, event: Event) -> None:
        press = self._press
        if press is None or not (gesture := self._gesture(event, press)):
            return
        self._press = None
        if press.is_dragging:
            commands.run(self._controller, "drop", "", self._chance)
        elif press.grip is Grip.MARK:
            self._choose(press.board, self._point_under(event, press.chart))
        elif gesture.is_tap or press.grip is Grip.PIECE:
            self._choose(press.board, press.point)

    def cancel(self, _event: Event) -> None:
        if self._press:
            self._press = None
            commands.run(self._controller, "let-go", "", self._chance)

    def lose(self, event: Event) -> None:
        """The browser has taken a finger for itself, which may not be the one that is pressing."""
        if self._press and event.pointerId == self._press.pointer:
            self.cancel(event)

    def leave(self, event: Event) -> None:
        if self._press is None and (board := attribute(event.target, "data-board")):
            self._controller.do(self._activity.hover, Board(board), None)

    @property
    def _activity(self) -> Activity:
        return activity_of(self._controller.state)

    def _gesture(self, event: Event, press: _Press) -> Gesture | None:
        """The press's gesture, if the event is part of it. One that has turned void is let go."""
        if event.pointerId != press.pointer:
            return None
        gesture = self._gestures.of(event)
        if gesture is None:
            self.cancel(event)
        return gesture

    def _choose(self, board: Board, point: Point) -> None:
        if point in self._activity.chart(self._controller.state).grid:
            self._controller.do(self._activity.choose, board, point, self._chance)

    def _hover(self, event: Event) -> None:
        if event.pointerType == "touch" or not self._activity.follows_mouse(self._controller.state):
            return
        if chart := event.target.closest("[data-board]"):
            board, point = Board(attribute(chart, "data-board")), self._point_under(event, chart)
            self._controller.do(self._activity.hover, board, point)

    def _point_under(self, event: Event, chart: Element) -> Point:
        return self._activity.chart(self._controller.state).point_at(*spot_in(chart, event))
