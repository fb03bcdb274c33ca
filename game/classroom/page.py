"""The class page on the loop."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from js import Element, Event, window
from pyodide.ffi import JsException

from game.browser import bundles, host
from game.browser.display import Display
from game.browser.page_loop import APOLOGY, Loop
from game.browser.storage import LOCAL
from game.classroom import intake, sets
from game.classroom import page_state as actions
from game.classroom import school_class as facts
from game.classroom.class_file import class_csv
from game.classroom.class_store import ClassStore
from game.classroom.errors import TOO_LARGE, UnreadableError
from game.classroom.page_state import PageState
from game.classroom.reading import LARGEST_BYTES, text_of
from game.classroom.views.outside import Outside, SetWords
from game.classroom.views.whole_page import page
from game.downloads import absent
from game.learning.days import day_of
from game.learning.spreadsheet import file_name
from game.locales.language import Language, Languages
from game.locales.text import _
from game.settings import read_settings
from game.teacher.qr import qr_code
from game.view.scene import Scene

_CANNOT_KEEP = _("This browser's storage is blocked or full. Download the CSV before you leave.")
_SET_ASIDE = _("The stored classes are damaged or from a newer version, and have been set aside.")
_LARGEST_FILE_BYTES = 20_000_000  # a full class's own file, or one that a spreadsheet has padded

_ACTIONS: dict[str, Callable[[PageState, str], PageState]] = {
    "sort": actions.sort_by,
    "lesson": lambda state, day: state._replace(lesson_day=int(day) if day else None),
    "hide": lambda state, _: state._replace(hides_names=not state.hides_names, renaming=""),
    "open": lambda state, key: state._replace(opened=key, shows_slips=False, erasing=None),
    "slips": lambda state, _: state._replace(shows_slips=True),
    "rename": lambda state, key: state._replace(renaming=key),
    "save-name": lambda state, _: actions.rename(state, host.by_id("new-name").value),
    "remove": actions.remove,
    "restore": actions.restore,
    "join": actions.join,
    "part": actions.part,
    "answer": actions.answer,
    "settle-copy": actions.settle_copy,
    "place-apart": actions.place_apart,
    "discard": actions.discard,
    "column": lambda state, column: actions.choose_column(state, int(column)),
    "undo": lambda state, _: actions.undo(state),
    "choose": lambda state, index: actions.choose_class(state, int(index)),
    "class-name": lambda state, name: actions.typed_in(state, facts.TITLE, name),
    "class-list": lambda state, names: actions.typed_in(state, facts.CLASS_LIST, names),
    "ask-erase": lambda state, key: state._replace(erasing=key),
    "keep": lambda state, _: state._replace(erasing=None),
    "erase": lambda state, _: actions.erase(state),
}
_FOCUS_AFTER = {
    "rename": "new-name",
    "remove": "undo",
    "ask-erase": "keep",
    "open": "back",
    "slips": "back",
}


def start(root: Element, languages: Languages) -> None:
    opened = _Page(Display(root), languages)
    opened.paint()  # the box has to be there for a mistyped code to go into
    opened.take_fragment()
    opened.paint()


class _Page:
    def __init__(self, display: Display, languages: Languages) -> None:
        self._display, self._languages, self._store = display, languages, ClassStore(LOCAL)
        self._state, self._shown = PageState(), object()
        self._focus: str | None = None
        self._qr_codes: dict[str, Any] = {}
        self._loop = loop = Loop(display, self)
        self._has_asked_for_words = False
        given = sets.links_in(window.location.search)[0]
        self._do(lambda state: state.with_class(sets.knowing(state.kept, given)))
        self._lang = read_settings(window.location.search, languages)[0].lang
        loop.on("change", self._files_chosen)
        loop.on("keydown", self._key)
        loop.on_window("drop", self._dropped)
        loop.on_window("hashchange", lambda _event: self.take_fragment())
        loop.on_window("storage", lambda _event: self._do(lambda state: state))
        host.listen_first("dragover", lambda event: event.preventDefault())

    @property
    def _language(self) -> Language:
        wanted = self._languages.get(self._lang or self._state.classes.lang)
        return wanted or host.browsers_language(self._languages)

    def command(self, action: str, value: str) -> None:
        self._focus = _FOCUS_AFTER.get(action)
        match action.split(":", 1):
            case ["add"] if (box := host.by_id("codes")).value.strip():
                self._do(PageState.quiet)
                if self._take(box.value):
                    box.value = "\n".join(self._state.refused)
            case ["language"]:
                self._lang = value
                self._do(lambda state: state.with_classes(state.classes._replace(lang=value)))
                host.show_in_address(f"page=class&lang={value}")
            case ["csv"]:
                self._download()
            case ["place", hand_in]:
                self._do(lambda state: actions.place_under_name(state, hand_in, value))
            case ["place-typed", hand_in]:
                self.command(f"place:{hand_in}", host.by_id(f"name-of-{value}").value)
            case _ if action in _ACTIONS:
                self._do(lambda state: _ACTIONS[action](state, value))

    def paint(self) -> None:
        state, language = self._state, self._language
        if self._shown != (state, language):
            outside = self._outside()
            screen = state.kept.id, state.kept.size, state.opened, state.shows_slips, state.erasing
            title = language.say(_("Gridfleet: the class"))
            self._display.show(
                Scene(page(state, outside), language, title, screen=screen, focus=self._focus)
            )
        self._shown, self._focus = (state, language), None

    def _outside(self) -> Outside:
        return Outside(
            host.site_address(),
            day_of(host.now()),
            self._languages,
            self._language,
            self._qr_code,
            self._words_of,
        )

    def apologise(self) -> None:
        self._state = intake.refuse(self._state, APOLOGY)

    def take_fragment(self) -> None:
        """A scanned code. It leaves the address, so that a reload brings no erased pupil back."""
        if window.location.hash.removeprefix("#"):
            self._do(lambda state: state.quiet()._replace(opened="", shows_slips=False))
            self._take("?page=class" + window.location.hash)
            self._offer_for_correction()
            host.show_in_address(window.location.search.removeprefix("?"))

    def _qr_code(self, address: str) -> Any:
        """Nothing at first: they are all made once the rest of the page is in sight."""
        if address not in self._qr_codes:
            if None not in self._qr_codes.values():
                host.after_painting(lambda: self._loop.turn(self._make_qr_codes))
            self._qr_codes[address] = None
        return self._qr_codes[address]

    def _make_qr_codes(self) -> None:
        self._qr_codes = {
            address: made or qr_code(address) for address, made in self._qr_codes.items()
        }
        self._shown = object()

    def _words_of(self, set_: str) -> SetWords | None:
        """Nothing until the code that reads a set has been fetched."""
        if "editor" not in absent:
            words: SetWords | None = import_module("game.teacher.sets.in_words").words_of(set_)
            return words
        if not self._has_asked_for_words:
            self._has_asked_for_words = True
            self._loop.meanwhile(self._fetch_words())
        return None

    async def _fetch_words(self) -> None:
        try:
            await bundles.load("editor")
        except bundles.DownloadError as error:
            self._state = intake.refuse(self._state, error.text)
        self._shown = object()

    def _download(self) -> None:
        self._do(lambda state: state.with_class(state.kept._replace(saved=state.kept.size)))
        kept, has_comma = self._state.kept, host.uses_decimal_comma()
        titles = self._outside().titles_in(self._state.classes)
        sheet = class_csv(
            kept, self._state.term, self._language, decimal_comma=has_comma, title_of=titles
        )
        host.download(
            file_name("class", kept.decided(facts.TITLE)), sheet, "text/csv;charset=utf-8"
        )

    def _do(self, action: Callable[[PageState], PageState]) -> None:
        try:
            if news := self._store.news(_minute()):
                is_another = news.current.id != self._state.kept.id
                self._state = self._state.with_classes(news)
                self._state = self._state._replace(
                    undoable=() if is_another else self._state.undoable
                )
        except OSError:
            self._state = self._state._replace(storage_trouble=_CANNOT_KEEP)
        except ValueError:
            self._state = self._state._replace(storage_trouble=_SET_ASIDE)
            self._do(lambda state: state)  # whatever else is stored must not be written over
        before, self._state = self._state, action(self._state)
        if self._state.classes != before.classes:
            try:
                self._store.keep(self._state.classes)
                self._state = self._state._replace(storage_trouble=None)
            except OSError:
                self._state = self._state._replace(storage_trouble=_CANNOT_KEEP)

    def _take(self, text: str, file: str = "") -> bool:
        try:
            self._do(lambda state: intake.take(state, text, self._languages, _minute(), file))
        except UnreadableError as error:
            self._state = intake.refuse(self._state, error.message, file)
            return False
        return True

    async def _take_files(self, files: list[Any]) -> None:
        self._do(PageState.quiet)
        for file in files:
            try:
                for text in await _texts_in(file):
                    self._take(text, file.name)
            except UnreadableError as error:
                self._state = intake.refuse(self._state, error.message, file.name)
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
        if event.key == "Enter" and event.target.id == "new-name":
            self.command("save-name", "")
        elif event.key == "Enter" and (hand_in := host.attribute(event.target, "data-for")):
            self.command(f"place:{hand_in}", event.target.value)
        elif event.key == "Escape":
            self._do(lambda state: state._replace(renaming="", erasing=None))


def _minute() -> int:
    return int(host.now() // 60)


async def _texts_in(file: Any) -> list[str]:
    """Raises UnreadableError."""
    is_a_workbook = file.name.lower().endswith(".xlsx")
    if file.size > (LARGEST_BYTES if is_a_workbook else _LARGEST_FILE_BYTES):
        raise UnreadableError(TOO_LARGE)
    try:
        content = (await file.arrayBuffer()).to_bytes()
        if not is_a_workbook:
            return [text_of(content)]
        await bundles.load("workbooks")
    except JsException as error:  # as for a folder
        raise UnreadableError(_("It could not be read.")) from error
    except bundles.DownloadError as error:
        raise UnreadableError(error.text) from error
    sheets: list[str] = import_module("game.classroom.workbook").sheets_in(content)
    return [text for text in sheets if text.strip()] or [""]
