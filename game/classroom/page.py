"""The class page on the loop."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import unquote

from js import Element, Event, window
from pyodide.ffi import JsException

from game.browser import host
from game.browser.display import Display
from game.browser.page_loop import Loop
from game.browser.storage import LOCAL
from game.classroom import sheets
from game.classroom import state as actions
from game.classroom.state import ClassPageState
from game.classroom.store import ClassStore
from game.classroom.view import page
from game.locales.language import Languages
from game.locales.text import _
from game.pupils.handing_in import this_hour
from game.settings import read_settings
from game.view.scene import Scene

_CANNOT_KEEP = _("This browser's storage is blocked or full. Download the CSV before you leave.")
_SET_ASIDE = _("The stored classes are damaged or from a newer version, and have been set aside.")

_ACTIONS: dict[str, Callable[[ClassPageState, str], ClassPageState]] = {
    "sort": actions.sort_by,
    "hide": lambda state, _: state._replace(hides_names=not state.hides_names, renaming=None),
    "rename": lambda state, name: state._replace(renaming=name),
    "save-name": lambda state, _: actions.rename(state, host.by_id("new-name").value),
    "remove": actions.remove,
    "undo": lambda state, _: actions.undo(state),
    "split": lambda state, name: state.with_roster(state.roster.split(name)),
    "choose": lambda state, index: actions.choose(state, int(index)),
    "class-name": lambda state, name: state.with_roster(state.roster._replace(name=name)),
    "class-list": lambda state, names: state.with_roster(state.roster._replace(expected=names)),
    "ask-erase": lambda state, _: state._replace(is_erasing=True),
    "keep": lambda state, _: state._replace(is_erasing=False),
    "erase": lambda state, _: actions.erase(state),
}
_FOCUS_AFTER = {"rename": "new-name", "remove": "undo", "ask-erase": "keep"}


def start(root: Element, languages: Languages) -> None:
    opened = _Page(Display(root), languages)
    opened.paint()  # the box has to be there for a mistyped code to go into
    opened.take_fragment()
    opened.paint()


class _Page:
    def __init__(self, display: Display, languages: Languages) -> None:
        self._display, self._languages, self._store = display, languages, ClassStore(LOCAL)
        lang = read_settings(window.location.search, languages)[0].lang
        self._language = languages.get(lang) or host.browsers_language(languages)
        self._state, self._shown = ClassPageState(), object()
        self._focus: str | None = None
        self._loop = loop = Loop(display, self)
        self._do(lambda state: state)
        loop.on("change", self._files_chosen)
        loop.on("keydown", self._key)
        loop.on_window("drop", self._dropped)
        loop.on_window("hashchange", lambda _event: self.take_fragment())
        loop.on_window("storage", lambda _event: self._do(lambda state: state))
        host.listen_first("dragover", lambda event: event.preventDefault())

    def command(self, action: str, value: str) -> None:
        self._focus = _FOCUS_AFTER.get(action)
        match action:
            case "add" if (box := host.by_id("codes")).value.strip():
                self._do(ClassPageState.quiet)
                if self._take(lambda: box.value):
                    box.value = "\n".join(self._state.refused)
            case "language":
                self._language = self._languages[value]
            case "csv":
                has_comma = host.uses_decimal_comma()
                sheet = sheets.class_csv(
                    self._state.roster, self._language, decimal_comma=has_comma
                )
                host.download("gridfleet-class.csv", sheet, "text/csv;charset=utf-8")
            case _ if action in _ACTIONS:
                self._do(lambda state: _ACTIONS[action](state, value))

    def paint(self) -> None:
        state, language = self._state, self._language
        if self._shown != (state, language):
            node = page(state, host.site_address(), this_hour(), self._languages, language)
            title = language.say(_("Gridfleet: the class"))
            self._display.show(
                Scene(node, language, title, screen=state.classes, focus=self._focus)
            )
        self._shown, self._focus = (state, language), None

    def apologise(self) -> None:
        self._state = actions.refuse(
            self._state, _("Sorry, something went wrong. Try again, or reload.")
        )

    def take_fragment(self) -> None:
        """A scanned code. It leaves the address, so that a reload brings no removed row back."""
        if line := unquote(window.location.hash.removeprefix("#")):
            self._do(ClassPageState.quiet)
            self._take(lambda: line)
            self._offer_for_correction()
            host.show_in_address(window.location.search.removeprefix("?"))

    def _do(self, action: Callable[[ClassPageState], ClassPageState]) -> None:
        try:
            self._state = self._state._replace(classes=self._store.news() or self._state.classes)
        except OSError:
            self._state = self._state._replace(storage_trouble=_CANNOT_KEEP)
        except ValueError:
            self._state = self._state._replace(storage_trouble=_SET_ASIDE)
        before, self._state = self._state, action(self._state)
        if self._state.classes != before.classes:
            try:
                self._store.keep(self._state.classes)
                self._state = self._state._replace(storage_trouble=None)
            except OSError:
                self._state = self._state._replace(storage_trouble=_CANNOT_KEEP)

    def _take(self, read: Callable[[], str], file: str = "") -> bool:
        try:
            text = read()
            self._do(lambda state: actions.take(state, text, self._languages, this_hour(), file))
        except sheets.UnreadableError as error:
            self._state = actions.refuse(self._state, error.message, file)
            return False
        return True

    async def _take_files(self, files: list[Any]) -> None:
        self._do(ClassPageState.quiet)
        for file in files:
            if file.size > sheets.LARGEST_BYTES:
                self._state = actions.refuse(self._state, sheets.TOO_LARGE, file.name)
                continue
            try:
                content = (await file.arrayBuffer()).to_bytes()
            except JsException:  # as for a folder
                self._state = actions.refuse(self._state, _("It could not be read."), file.name)
                continue
            self._take(partial(sheets.text_of, content), file.name)
        self._offer_for_correction()

    def _offer_for_correction(self) -> None:
        box = host.by_id("codes")
        box.value = "\n".join(filter(None, [box.value, *self._state.refused]))

    def _files_chosen(self, event: Event) -> None:
        if event.target.id == "files":
            self._loop.meanwhile(self._take_files(list(event.target.files)))
            event.target.value = ""

    def _dropped(self, event: Event) -> None:
        if files := list(event.dataTransfer.files):
            event.preventDefault()
            self._loop.meanwhile(self._take_files(files))

    def _key(self, event: Event) -> None:
        if event.target.id == "new-name" and event.key == "Enter":
            self.command("save-name", "")
        elif event.key == "Escape":
            self._do(lambda state: state._replace(renaming=None, is_erasing=False))
