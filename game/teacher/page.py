"""The teacher's page on the loop."""

import asyncio

from js import Element, Event, window

from game.browser import bundles, host
from game.browser.display import Display
from game.browser.page_loop import Loop
from game.locales.language import Languages
from game.locales.text import Text, _
from game.settings import GRADES_ONE, read_settings
from game.teacher.form import Form
from game.teacher.view import TeacherPageState, page
from game.view.scene import Scene
from game.view.titles import activity_title


def start(root: Element, languages: Languages) -> None:
    _Page(Display(root), languages).paint()


class _Page:
    def __init__(self, display: Display, languages: Languages) -> None:
        self._display, self._languages = display, languages
        self._download: asyncio.Future[None] | None = None
        defaults = window.gridfleet.defaults
        asked, refusals = read_settings(window.location.search, languages, defaults)
        self._language = languages.get(asked.lang) or host.browsers_language(languages)
        site = host.site_address()
        form = Form.of(asked)
        way_back = form.address(site, defaults)
        self._state = TeacherPageState(
            form, site, defaults, way_back, status=next(iter(refusals), None)
        )
        self._loop = Loop(display, self)
        self._loop.on("keydown", self._press)

    def command(self, action: str, value: str) -> None:
        form = self._state.form
        match action.split(":"):
            case ["preset"]:
                self._revise(form.preset(value))
            case ["draft"]:
                self._revise(form.choosing(*value.split("=", 1)))
            case ["type", field]:
                self._revise(form.typing(field, value))
            case ["language"]:
                self._language = self._languages[value]
            case ["project"]:
                self._state = self._state._replace(is_projecting=not self._state.is_projecting)
            case ["copy"]:
                self._copy(host.by_id(value))
            case ["package"] if value == "scorm" and form.settings.has_two_players:
                self._report(GRADES_ONE)
            case ["package"] if self._download is None or self._download.done():
                self._report(_("Preparing the download…"))
                self._download = self._loop.meanwhile(self._package(value))

    def paint(self) -> None:
        state, language = self._state, self._language
        scene = Scene(
            page(state, self._languages, language),
            language,
            title=language.say(_("Gridfleet for teachers")),
            # With the choices in the address, a reload or a bookmark keeps them.
            address=f"page=teacher&{state.form.settings.query(state.site_defaults)}".rstrip("&"),
        )
        self._display.show(scene)

    def apologise(self) -> None:
        self._report(_("Sorry, something went wrong. Try again, or reload."))

    def _press(self, event: Event) -> None:
        if event.key in ("Escape", "Tab"):
            self._state = self._state._replace(is_projecting=False)

    def _copy(self, box: Element) -> None:
        is_copied = host.copy(box)
        self._report(_("Copied.") if is_copied else _("The text is selected. Copy it with Ctrl+C."))

    async def _package(self, kind: str) -> None:
        settings = self._state.form.settings
        title = self._languages.get(settings.lang, self._language).say(activity_title(settings))
        try:
            name, content = await bundles.build_package(kind, settings.query(), title)
        except bundles.DownloadError as error:
            self._report(_("The download failed. {cause} You can try again.", cause=error.text))
            return
        host.download(name, content, "application/octet-stream")
        self._report(_("{file} is ready in your downloads.", file=name))

    def _revise(self, form: Form) -> None:
        self._state = self._state._replace(form=form, status=None)

    def _report(self, status: Text) -> None:
        self._state = self._state._replace(status=status)
