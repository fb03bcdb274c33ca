"""Mouse, pen and finger on the two grids: taps, drags and previews."""

from random import Random
from typing import NamedTuple

from js import Element, Event

from game.app import aiming, arranging
from game.app.controller import Controller
from game.app.state import Board
from game.browser.gestures import Gesture, Gestures
from game.browser.host import attribute, spot_in
from game.engine.geometry import Point
from game.view.chart import Chart


class _Press(NamedTuple):
    pointer: int
    board: Board
    chart: Element
    point: Point
    holds_piece: bool


class Pointer:
    def __init__(
        self, controller: Controller, chance: Random, gestures: Gestures | None = None
    ) -> None:
        self._controller, self._chance = controller, chance
        self._gestures = gestures or Gestures(lambda: controller.state.session.phase)
        self._press: _Press | None = None

    def down(self, event: Event) -> None:
        """The newest finger takes over, as an older one may be a resting hand's."""
        state, chart = self._controller.state, event.target.closest("[data-board]")
        if not chart or event.button != 0 or state.drag or not self._gestures.of(event):
            return
        board, point = Board(attribute(chart, "data-board")), self._point_under(event, chart)
        is_arranging = board is Board.OWN and state.session.match is None
        holds_piece = is_arranging and arranging.place_at(state, point) is not None
        if is_arranging or aiming.has_cursor(state, board):
            self._press = _Press(event.pointerId, board, chart, point, holds_piece)
            chart.setPointerCapture(event.pointerId)

    def move(self, event: Event) -> None:
        press, controller = self._press, self._controller
        if press is None:
            self._hover(event)
        elif gesture := self._gesture(event, press):
            point = self._point_under(event, press.chart)
            if aiming.is_marking(controller.state):
                controller.do(aiming.slide, press.board, controller.state.grid.nearest(point))
            elif press.holds_piece and (
                controller.state.drag or (gesture.has_strayed and point != press.point)
            ):
                controller.do(arranging.drag, press.point, point)

    def up(self, event: Event) -> None:
        press, controller = self._press, self._controller
        if press is None or not (gesture := self._gesture(event, press)):
            return
        self._press, state = None, controller.state
        if state.drag:
            controller.do(arranging.drop)
        elif aiming.is_marking(state):  # a mark may slide, as it has yet to be confirmed
            self._choose(press.board, self._point_under(event, press.chart))
        elif gesture.is_tap or press.holds_piece:
            self._choose(press.board, press.point)

    def cancel(self, _event: Event) -> None:
        if self._press:
            self._press = None
            self._controller.do(arranging.cancel)

    def lose(self, event: Event) -> None:
        """The browser has taken a finger for itself, which may not be the one that is pressing."""
        if self._press and event.pointerId == self._press.pointer:
            self.cancel(event)

    def leave(self, event: Event) -> None:
        if self._press is None and (board := attribute(event.target, "data-board")):
            self._controller.do(aiming.hover, Board(board), None)

    def _gesture(self, event: Event, press: _Press) -> Gesture | None:
        """The press's gesture, if the event is part of it. One that has turned void is let go."""
        if event.pointerId != press.pointer:
            return None
        gesture = self._gestures.of(event)
        if gesture is None:
            self.cancel(event)
        return gesture

    def _choose(self, board: Board, point: Point) -> None:
        if point in self._controller.state.grid:
            self._controller.do(aiming.choose, board, point, self._chance)

    def _hover(self, event: Event) -> None:
        state = self._controller.state
        if event.pointerType == "touch" or not aiming.follows_mouse(state, state.board_in_play):
            return
        if chart := event.target.closest(f"[data-board={state.board_in_play}]"):
            point = self._point_under(event, chart)
            is_free = point in state.grid and (
                state.session.match is not None or arranging.place_at(state, point) is None
            )
            self._controller.do(aiming.hover, state.board_in_play, point if is_free else None)

    def _point_under(self, event: Event, chart: Element) -> Point:
        return Chart(self._controller.state.grid).point_at(*spot_in(chart, event))
