"""Wiring: reads the link, finds somewhere to keep games, and starts the right page."""

from importlib import import_module
from typing import TYPE_CHECKING

from js import Element, window

from game.browser import bundles, host, reading_aloud
from game.browser.events import Events
from game.browser.languages import LANGUAGES
from game.browser.screen import Screen
from game.browser.storage import LOCAL, THIS_TAB
from game.downloads import BUNDLES, PAGES_THAT_READ_EVERY_LANGUAGE, lacking_for
from game.links import link_values
from game.locales.language import Languages
from game.pupil_page.controller import Controller
from game.pupils.visit import Visit
from game.settings import GRADES_ONE, read_settings
from game.storage.local_store import LocalPupilStore
from game.view.surroundings import FRAME_HEIGHT, Surroundings

if TYPE_CHECKING:
    from game.browser.scorm import Course

_BUNDLE_OF_PAGE = {page: bundle for bundle in BUNDLES for page in bundle.pages}


async def main() -> None:
    bundles.add_styles()
    try:
        await _start()
    except bundles.DownloadError as error:
        window.gridfleet.failed(error.cause, error.file)


async def _start() -> None:
    languages, root = host.load_languages(), host.by_id("app")
    host.restore_theme()
    page = link_values(window.location.search).get("page", "").lower()
    if page in _BUNDLE_OF_PAGE and window.gridfleet.format == "site":
        await _start_page(page, root, languages)
    else:
        await _start_game(root, languages)
    if LANGUAGES.failures:
        await _do_without_a_language()
    host.ask_canvas_for_height(FRAME_HEIGHT)
    window.gridfleet.started()


async def _start_page(page: str, root: Element, languages: Languages) -> None:
    bundle = _BUNDLE_OF_PAGE[page]
    settings = read_settings(window.location.search, languages, window.gridfleet.defaults)[0]
    spoken = languages if page in PAGES_THAT_READ_EVERY_LANGUAGE else [_code(settings.lang)]
    await bundles.load(bundle.name)  # first, as it may add texts to each language
    await LANGUAGES.fetch(*spoken)
    import_module(bundle.pages[page]).start(root, languages)


async def _start_game(root: Element, languages: Languages) -> None:
    build = window.gridfleet
    is_package = build.format == "scorm"
    settings, refusals = read_settings(window.location.search, languages, build.defaults)
    if is_package:
        locked, refusals = read_settings(build.defaults, languages)
        settings = locked._replace(lang=settings.lang, players=1)
        refusals += [GRADES_ONE] * locked.has_two_players
    if lacking := lacking_for(settings):  # before an LMS's first commit, which must find the page
        await bundles.load(*lacking)
    course = await _course(languages) if is_package else None
    if course:
        controller = Controller(settings, course.lms, Visit(THIS_TAB, is_continuing=True))
    else:
        controller = Controller(settings, LocalPupilStore(LOCAL), _visit(languages))
    for refusal in refusals:
        controller.state = controller.state.noting(refusal)
    around = Surroundings(
        languages,
        is_touch=host.matches("(pointer: coarse)"),
        is_locked=is_package or bool(settings.lesson or settings.set),
        is_one_mission=is_package and bool(settings.mission) and not settings.lesson,
        has_teachers_page=build.format == "site",
        site=host.site_address() if build.format == "site" else "",
        reads_aloud=reading_aloud.is_always_wanted(),
        is_framed=host.is_framed(),
        can_fill_screen=host.can_fill_screen(),
    )
    screen = Screen(root, around, controller.state, controller.link)
    events = Events(controller, screen)
    events.attach(root)
    if course:
        course.attach(events.loop, controller.hear_from_store)
    events.take_fragment()
    await LANGUAGES.fetch(_code(controller.state.settings.lang))  # which may be the pupil's own
    events.paint()


async def _course(languages: Languages) -> "Course | None":
    from game.browser import scorm  # here, so that no other start waits for it

    if not (api := scorm.find_api()):
        return None
    teachers = read_settings(window.gridfleet.defaults, languages)[0].lang
    await LANGUAGES.fetch(_code(teachers))
    return await scorm.Course.open(
        api, languages.get(teachers) or host.browsers_language(languages)
    )


async def _do_without_a_language() -> None:
    """After an update that has arrived in part, the release that is kept still has it."""
    if not await window.gridfleet.returnToKeptRelease():
        LANGUAGES.on_change()


def _code(lang: str) -> str:
    return lang if lang in LANGUAGES else host.browsers_language_code(LANGUAGES)


def _visit(languages: Languages) -> Visit:
    is_continuing = host.is_return_to_page() and Visit.has_begun_in(THIS_TAB)
    query = host.link_behind_address()
    link = None if query is None else read_settings(query, languages, window.gridfleet.defaults)[0]
    return Visit(THIS_TAB, is_continuing=is_continuing, link=link, clock=host.now)
