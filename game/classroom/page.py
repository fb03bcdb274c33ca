"""The class page on the loop."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import unquote

from js import Element, Event, window
from pyodide.ffi import JsException

from game.app.handing_in import this_hour
from game.app.settings import read_settings
from game.browser import host
from game.browser.loop import Loop
from game.browser.stage import Stage
from game.browser.storage import LOCAL
from game.classroom import desk as actions
from game.classroom import sheets
from game.classroom.cabinet import Cabinet
from game.classroom.desk import Desk
from game.classroom.view import class_page
from game.locales.language import Languages
from game.locales.text import _
from game.view.scene import Scene

_CANNOT_KEEP = _("This browser's storage is blocked or full. Download the CSV before you leave.")
_SET_ASIDE = _("The stored classes are damaged or from a newer version, and have been set aside.")

_ACTIONS: dict[str, Callable[[Desk, str], Desk]] = {
    "sort": actions.sort_by,
    "hide": lambda desk, _: desk._replace(hides_names=not desk.hides_names, renaming=None),
    "rename": lambda desk, name: desk._replace(renaming=name),
    "save-name": lambda desk, _: actions.rename(desk, host.by_id("new-name").value),
    "remove": actions.remove,
    "undo": lambda desk, _: actions.undo(desk),
    "split": lambda desk, name: desk.with_roster(desk.roster.split(name)),
    "choose": lambda desk, index: actions.choose(desk, int(index)),
    "class-name": lambda desk, name: desk.with_roster(desk.roster._replace(name=name)),
    "class-list": lambda desk, names: desk.with_roster(desk.roster._replace(expected=names)),
    "ask-erase": lambda desk, _: desk._replace(is_erasing=True),
    "keep": lambda desk, _: desk._replace(is_erasing=False),
    "erase": lambda desk, _: actions.erase(desk),
}
_FOCUS_AFTER = {"rename": "new-name", "remove": "undo", "ask-erase": "keep"}


def start(root: Element, languages: Languages) -> None:
    page = _Page(Stage(root), languages)
    page.paint()  # the box has to be there for a mistyped code to go into
    page.take_fragment()
    page.paint()


class _Page:
    def __init__(self, stage: Stage, languages: Languages) -> None:
        self._stage, self._languages, self._cabinet = stage, languages, Cabinet(LOCAL)
        lang = read_settings(window.location.search, languages)[0].lang
        self._language = languages.get(lang) or host.browsers_language(languages)
        self._desk, self._shown = Desk(), object()
        self._focus: str | None = None
        self._loop = loop = Loop(stage, self)
        self._do(lambda desk: desk)
        loop.on("change", self._files_chosen)
        loop.on("keydown", self._key)
        loop.on_window("drop", self._dropped)
        loop.on_window("hashchange", lambda _event: self.take_fragment())
        loop.on_window("storage", lambda _event: self._do(lambda desk: desk))
        host.listen_first("dragover", lambda event: event.preventDefault())

    def command(self, action: str, value: str) -> None:
        self._focus = _FOCUS_AFTER.get(action)
        match action:
            case "add" if (box := host.by_id("codes")).value.strip():
                self._do(Desk.quiet)
                if self._take(lambda: box.value):
                    box.value = "\n".join(self._desk.refused)
            case "language":
                self._language = self._languages[value]
            case "csv":
                has_comma = host.uses_decimal_comma()
                sheet = sheets.class_csv(self._desk.roster, self._language, decimal_comma=has_comma)
                host.download("gridfleet-class.csv", sheet, "text/csv;charset=utf-8")
            case _ if action in _ACTIONS:
                self._do(lambda desk: _ACTIONS[action](desk, value))

    def paint(self) -> None:
        desk, language = self._desk, self._language
        if self._shown != (desk, language):
            node = class_page(desk, host.site_address(), this_hour(), self._languages, language)
            title = language.say(_("Gridfleet: the class"))
            self._stage.show(Scene(node, language, title, screen=desk.classes, focus=self._focus))
        self._shown, self._focus = (desk, language), None

    def apologise(self) -> None:
        self._desk = actions.refuse(
            self._desk, _("Sorry, something went wrong. Try again, or reload.")
        )

    def take_fragment(self) -> None:
        """A scanned code. It leaves the address, so that a reload brings no removed row back."""
        if line := unquote(window.location.hash.removeprefix("#")):
            self._do(Desk.quiet)
            self._take(lambda: line)
            self._offer_for_correction()
            host.show_in_address(window.location.search.removeprefix("?"))

    def _do(self, action: Callable[[Desk], Desk]) -> None:
        try:
            self._desk = self._desk._replace(classes=self._cabinet.news() or self._desk.classes)
        except OSError:
            self._desk = self._desk._replace(storage_trouble=_CANNOT_KEEP)
        except ValueError:
            self._desk = self._desk._replace(storage_trouble=_SET_ASIDE)
        before, self._desk = self._desk, action(self._desk)
        if self._desk.classes != before.classes:
            try:
                self._cabinet.keep(self._desk.classes)
                self._desk = self._desk._replace(storage_trouble=None)
            except OSError:
                self._desk = self._desk._replace(storage_trouble=_CANNOT_KEEP)

    def _take(self, read: Callable[[], str], file: str = "") -> bool:
        try:
            text = read()
            self._do(lambda desk: actions.take(desk, text, self._languages, this_hour(), file))
        except sheets.UnreadableError as error:
            self._desk = actions.refuse(self._desk, error.message, file)
            return False
        return True

    async def _take_files(self, files: list[Any]) -> None:
        self._do(Desk.quiet)
        for file in files:
            if file.size > sheets.LARGEST_BYTES:
                self._desk = actions.refuse(self._desk, sheets.TOO_LARGE, file.name)
                continue
            try:
                content = (await file.arrayBuffer()).to_bytes()
            except JsException:  # as for a folder
                self._desk = actions.refuse(self._desk, _("It could not be read."), file.name)
                continue
            self._take(partial(sheets.text_of, content), file.name)
        self._offer_for_correction()

    def _offer_for_correction(self) -> None:
        box = host.by_id("codes")
        box.value = "\n".join(filter(None, [box.value, *self._desk.refused]))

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
            self._do(lambda desk: desk._replace(renaming=None, is_erasing=False))
