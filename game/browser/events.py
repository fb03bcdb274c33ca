"""The game's page on the loop: its events go to the controller."""

from collections.abc import Callable
from functools import partial
from random import Random

from js import Element, Event, document

from game.app import aiming, commands, dialogs, reviewing
from game.app.controller import Controller
from game.app.handing_in import code_of, name_of
from game.app.state import Focus, State
from game.browser import host, keyboard
from game.browser.deck import Deck
from game.browser.latecomers import Latecomers
from game.browser.loop import Loop
from game.browser.pointer import Pointer
from game.browser.screen import Screen
from game.learning.spreadsheet import report_csv
from game.locales.text import _

MISHAP = _("Sorry, something went wrong with that move. Your game is safe: try again, or reload.")

_CONTROLS = (
    "button, a, input, select, label, summary, dialog, [role=application], .pads, .bar, .history"
)


class Events:
    loop: Loop
    _pointer: Pointer

    def __init__(self, controller: Controller, screen: Screen) -> None:
        self._controller, self._screen = controller, screen
        self._chance = Random()
        self._is_pressed_outside = False
        self._is_expert_waiting = False
        self.latecomers = Latecomers(controller, screen, self._chance)

    def attach(self, root: Element) -> None:
        loop = self.loop = Loop(self._screen.stage, self)
        pointer = self._pointer = Pointer(self._controller, self._chance, loop.gestures)
        loop.on("click", self._click)
        loop.on("input", self._typed)
        loop.on("pointerdown", partial(self._point, self._press))
        loop.on("mousedown", _keep_focus)
        loop.on("pointermove", partial(self._point, pointer.move))
        loop.on("pointerup", partial(self._point, pointer.up))
        loop.on("pointercancel", pointer.lose)
        loop.on("pointerout", partial(self._point, pointer.leave))
        loop.on_window("keydown", self._key)
        loop.on_window("blur", pointer.cancel)
        loop.on_window("storage", self._catch_up)
        loop.on_window("pageshow", self._catch_up)

    @property
    def _deck(self) -> Deck | None:
        return self.latecomers.deck

    def command(self, action: str, value: str) -> None:
        state = self._controller.state
        if self._deck and self._deck.command(action, value):
            return
        match action:
            case "key":
                keyboard.type_into(host.by_id(Focus.INPUT), value)
                if self._deck:
                    self._deck.typed(is_deleting=not value)
            case "csv":
                language, has_comma = self._screen.language(state), host.uses_decimal_comma()
                record = state.session.record._replace(pupil=name_of(state))
                sheet = report_csv(record, language, decimal_comma=has_comma, code=code_of(state))
                host.download("gridfleet-report.csv", sheet, "text/csv;charset=utf-8")
            case "copy" if host.copy(host.by_id(value)):
                copied = code_of(state) + name_of(state)
                self._controller.do(lambda now: now._replace(copied=copied))
            case "fire":
                commands.run(self._controller, action, host.by_id(Focus.INPUT).value, self._chance)
            case "close" if not state.dialog:
                pass  # a dialog that an action has closed reports it afterwards
            case _:
                commands.run(self._controller, action, value, self._chance)
                self._follow(state)

    def paint(self) -> None:
        if self._deck:
            self._deck.prepare()
        state = self._controller.state
        self._screen.show(state)
        self.latecomers.fetch_what_is_wanted(self.loop)
        if reviewing.is_expert_busy(state) and not self._is_expert_waiting:
            self._is_expert_waiting = True
            self.loop.later(self._let_expert_fire)

    def _follow(self, before: State) -> None:
        """A mission or the map that has just been opened takes the keyboard."""
        now = self._controller.state
        has_moved = (now.settings.mode, now.settings.mission) != (
            before.settings.mode,
            before.settings.mission,
        )
        if self._deck and (has_moved or before.roll):
            self._deck.take_focus()

    def _point(self, in_a_game: Callable[[Event], None], event: Event) -> None:
        if not self._controller.state.settings.is_voyage:
            in_a_game(event)
        elif (
            self._deck and event.type != "pointerout" and (gesture := self.loop.gestures.of(event))
        ):
            self._deck.point(event, gesture)

    def _typed(self, event: Event) -> None:
        if self._deck and event.target.id == Focus.INPUT:
            self._deck.typed(is_deleting=str(getattr(event, "inputType", "")).startswith("delete"))

    def apologise(self) -> None:
        state = self._controller.state
        self._controller.state = (state if state.roll else state.showing(state.session)).noting(
            MISHAP
        )

    def _let_expert_fire(self) -> None:
        self._is_expert_waiting = False
        self._controller.do(reviewing.let_expert_fire)

    def _catch_up(self, _event: Event) -> None:
        self._controller.catch_up()

    def _key(self, event: Event) -> None:
        if event.key == "Escape":
            self._pointer.cancel(event)
            if self._controller.state.roll:
                self._controller.do(dialogs.close)
        elif event.target.closest("#table") or event.target == document.body:
            if self._deck:
                self._deck.key(event)
            elif not self._controller.state.settings.is_voyage:
                keyboard.press(event, self._controller, self._chance)

    def _press(self, event: Event) -> None:
        # Selecting the box's text can end in a click outside it, so the press decides.
        is_in_menu = document.querySelector(".menu[open]")
        self._is_pressed_outside = not (event.target.closest(_CONTROLS) or is_in_menu)
        self._pointer.down(event)

    def _click(self, event: Event) -> None:
        was_pressed_outside, self._is_pressed_outside = self._is_pressed_outside, False
        if was_pressed_outside and (box := document.getElementById(Focus.INPUT)):
            on_grid = bool(event.target.closest(f"#{self._controller.state.board_in_play.focus}"))
            self._controller.do(aiming.click_outside, box.value, self._chance, on_grid=on_grid)


def _keep_focus(event: Event) -> None:
    """A touch's late mousedown, or a double click's second, would undo an action's focus."""
    is_second_press = event.detail > 1 and event.target.closest("button")
    if is_second_press or event.target.closest(".pads, svg[role=application]"):
        event.preventDefault()
