"""The pupil's page on the loop: its events go to the controller."""

from random import Random
from urllib.parse import unquote

from js import Element, Event, document, window

from game.activity import MOMENT_MS
from game.browser import host, keyboard
from game.browser.lazy_modules import LazyModules
from game.browser.page_loop import Loop
from game.browser.pointer import Pointer
from game.browser.reading_aloud import ReadingAloud
from game.browser.screen import Screen
from game.learning.codes_in_text import codes_in
from game.locales.language import Language
from game.locales.text import _
from game.pupil_page import commands, dialogs
from game.pupil_page.activities import activity_of
from game.pupil_page.controller import Controller
from game.pupils.handing_in import code_of, name_of
from game.state.state import Focus, State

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
        self._is_work_waiting = False
        self._moment = ""
        self._reading_aloud = ReadingAloud(controller, screen)
        self.lazy_modules = LazyModules(controller, screen)

    def attach(self, root: Element) -> None:
        loop = self.loop = Loop(self._screen.display, self)
        pointer = self._pointer = Pointer(self._controller, self._chance, loop.gestures)
        loop.on("click", self._click)
        loop.on("input", self._typed)
        loop.on("compositionend", self._typed)
        loop.on("change", self._changed)
        loop.on("pointerdown", self._press)
        loop.on("mousedown", _keep_focus)
        loop.on("pointermove", pointer.move)
        loop.on("pointerup", pointer.up)
        loop.on("pointercancel", pointer.lose)
        loop.on("pointerout", pointer.leave)
        loop.on_window("keydown", self._key)
        loop.on_window("blur", pointer.cancel)
        loop.on_window("storage", self._catch_up)
        loop.on_window("pageshow", self._come_back)
        loop.on_window("hashchange", lambda _event: self.take_fragment())
        loop.on_window("popstate", self._follow_address)
        loop.on_window("resize", lambda _event: host.note_height_in_view())
        host.note_height_in_view()
        loop.on_window("focus", self._come_back)
        loop.on_window("visibilitychange", self._come_back)

    def command(self, action: str, value: str) -> None:
        state = self._controller.state.as_reported()
        match action:
            case "key":
                box = host.by_id(Focus.INPUT)
                keyboard.type_into(box, value)
                self._run("typed" if value else "deleted", box.value)
            case "csv":
                _download_report(state, self._screen.language(state))
            case "copy" if host.copy(host.by_id(value)):
                copied = code_of(state) + name_of(state)
                self._controller.do(lambda now: now._replace(copied=copied))
            case "read-aloud":
                self._reading_aloud.ask()
            case "always-read-aloud":
                self._controller.do(lambda now: now)  # so that no effect is carried out again
                self._reading_aloud.toggle()
            case "fire":
                self._run(action, host.by_id(Focus.INPUT).value)
            case "close" if not state.dialog:
                pass  # a dialog that an action has closed reports it afterwards
            case _:
                self._run(action, value)

    def paint(self) -> None:
        commands.prepare(self._controller, self._chance)
        state = self._controller.state
        self._screen.show(state)
        self.lazy_modules.fetch_what_is_wanted(self.loop)
        self._reading_aloud.after_painting(self.loop)
        if activity_of(state).has_slow_work(state) and not self._is_work_waiting:
            self._is_work_waiting = True
            self.loop.later(self._work)
        if (moment := activity_of(state).moment(state)) and moment != self._moment:
            self.loop.later(lambda: self._run("moment-over", moment), MOMENT_MS)
        self._moment = moment

    def take_fragment(self) -> None:
        """A slip's QR code. It leaves the address, or the next child would be offered it too."""
        line = unquote(window.location.hash.removeprefix("#"))
        if line and codes_in(line):
            host.show_in_address(
                window.location.search.removeprefix("?"), host.link_behind_address()
            )
            self._controller.asks_again()
            self._run("have-code", line)

    def apologise(self) -> None:
        state = self._controller.state
        self._controller.state = (
            state if state.pupil_list else state.showing(state.session)
        ).noting(MISHAP)

    def _run(self, action: str, value: str = "") -> None:
        commands.run(self._controller, action, value, self._chance)

    def _work(self) -> None:
        self._is_work_waiting = False
        self._run("work")

    def _typed(self, event: Event) -> None:
        # A keyboard that is composing would add its whole text again to a rewritten box.
        if event.target.id == Focus.INPUT and not getattr(event, "isComposing", False):
            is_deleting = str(getattr(event, "inputType", "")).startswith("delete")
            self._run("deleted" if is_deleting else "typed", event.target.value)

    def _follow_address(self, _event: Event) -> None:
        # A fragment is a code, for `take_fragment`. A lesson's steps all have the one address.
        if not (window.location.hash or self._controller.state.settings.lesson):
            self._screen.display.note_history_moved()
            self._controller.follow_address(self._screen.settings_in_address())

    def _catch_up(self, _event: Event) -> None:
        self._controller.catch_up()

    def _come_back(self, _event: Event) -> None:
        self._controller.come_back()

    def _changed(self, event: Event) -> None:
        # A dialog that Escape has just closed is yet to say so, and painting would open it again.
        if event.target.id == "pupil" and not event.target.closest("dialog:not([open])"):
            self._run("named")

    def _key(self, event: Event) -> None:
        if event.key == "Escape":
            self._pointer.cancel(event)
            if self._controller.state.pupil_list:
                self._controller.do(dialogs.close)
        elif event.key == "Enter" and event.target.closest(".code-form input"):
            event.preventDefault()
            self._run("use-code")
        elif event.target.closest("#table") or event.target == document.body:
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
            self._run("click-on-grid" if on_grid else "click-outside", box.value)


def _download_report(state: State, language: Language) -> None:
    from game.learning.spreadsheet import file_name, report_csv  # which few starts need

    name, has_comma = name_of(state), host.uses_decimal_comma()
    record = state.session.record._replace(pupil=name)
    sheet = report_csv(record, language, decimal_comma=has_comma, code=code_of(state))
    host.download(file_name("report", name), sheet, "text/csv;charset=utf-8")


def _keep_focus(event: Event) -> None:
    """A touch's late mousedown, or a double click's second, would undo an action's focus."""
    is_second_press = event.detail > 1 and event.target.closest("button")
    if is_second_press or event.target.closest(
        ".pads, [data-action=read-aloud], svg[role=application]"
    ):
        event.preventDefault()
