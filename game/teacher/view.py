"""The teacher's page, from the teacher's choices."""

from typing import NamedTuple
from urllib.parse import urlsplit

from game.curriculum import MissionInfo
from game.locales.language import Language, Languages
from game.locales.startup import TEXTS
from game.locales.text import Text, _
from game.settings import CHALLENGE, GRADES_ONE, LENIENT, LONGEST_SEED, STRICT, presets, write_grid
from game.teacher.form import Form, frame_snippet
from game.teacher.paper import paper
from game.teacher.qr import qr_code, readable
from game.view.bar import GAME_TITLES, MODE_TITLES, menu
from game.view.dialogs import level_and_planes, players
from game.view.icons import icon
from game.view.markup import Child, Node, h, translated
from game.view.widgets import Label, brand, button, grid_title, language_menu, radios

_NOTATIONS = {
    "": _("To suit the mode"),
    LENIENT: _("Lenient: any clear pair"),
    STRICT: _("Strict: brackets and a comma"),
}
_ONLY_HERE = _(
    "This copy runs on this computer alone, so its link will not open on pupils' devices. "
    "Give them the single file, or put the game on a website."
)
_HOW_RESULTS_RETURN = _(
    "Each pupil's report shows a result code. Scan or paste them into the class page."
)


class TeacherPageState(NamedTuple):
    form: Form
    site: str  # the game's address, without a query
    site_defaults: str
    way_back: str  # to the game that the teacher came from
    status: Text | None = None  # of the last copy or download
    is_projecting: bool = False


def page(state: TeacherPageState, languages: Languages, language: Language) -> Node:
    settings = state.form.settings
    pupils_language = languages.get(settings.lang, language)
    back = h("a.button", _("Back to the game"), href=state.way_back)
    problems = [h("p.warning", rule) for rule in state.form.problems().values()]
    return h(
        "div.teacher",
        h(
            "header.bar",
            brand(),
            h("div.actions", back, language_menu(languages, language), menu()),
        ),
        h(
            "main",
            _choices(state.form, languages),
            h(
                "div.column",
                h("div", *problems, id="problems", role="alert"),
                None if problems else _handouts(state, language, pupils_language),
            ),
        ),
        h("p.toast", state.status, role="status", data_testid="status"),
        translated(paper(settings.game, settings.rules), pupils_language),
    )


def _choices(form: Form, languages: Languages) -> Node:
    settings = form.settings
    tongues: dict[str, Label] = {"": _("As each pupil's browser")}
    tongues |= {code: language.name for code, language in languages.items()}
    language = radios(_("The pupils' language"), "lang", tongues, settings.lang)
    notation = radios(_("Notation"), "notation", _NOTATIONS, settings.notation)
    if settings.is_voyage:
        everyday, more = _of_the_voyage(form), (notation, language)
    else:
        everyday, more = _of_a_game(form), (_more_of_a_game(form), language)
    return _card(
        _("Choose the settings"),
        h(
            "div.row",
            button(_("Short lesson: first quadrant"), "preset", "first-quadrant"),
            button(_("Short lesson: four quadrants"), "preset", "four-quadrants"),
        ),
        radios(_("Mode"), "mode", MODE_TITLES, settings.mode),
        everyday,
        h("details.more", h("summary", _("More")), h("div.column", *more), data_testid="more"),
    )


def _of_the_voyage(form: Form) -> Node:
    missions: dict[str, Label] = {"": _("The whole voyage")}
    missions |= {
        mission: _(
            "{number}. {title}",
            number=number,
            title=_("{first} ({second})", first=mission.subject, second=mission.label),
        )
        for number, mission in enumerate(MissionInfo, 1)
    }
    has_challenge = form.settings.mission and MissionInfo(form.settings.mission).challenge
    parts = {"": _("Its questions"), CHALLENGE: _("Its challenge")}
    numbers = {"4": _("All four quadrants"), "1": _("First quadrant only")}
    return h(
        "div.column",
        radios(_("Mission"), "mission", missions, form.settings.mission),
        radios(_("Start with"), "part", parts, form.settings.part) if has_challenge else None,
        radios(_("Numbers"), "quadrants", numbers, str(form.settings.quadrants)),
        _field(form, "seed", _("Class code (seed)")),
        h("p.hint", _("With a class code, such as 6B, everyone starts with the same question.")),
        key="voyage",
    )


def _of_a_game(form: Form) -> Node:
    settings = form.settings
    offered = (*presets(settings.game, settings.mode), settings.grid)
    grids = {write_grid(grid): grid_title(grid) for grid in offered}
    seed = (
        _field(form, "seed", _("Class code (seed)")),
        h("p.hint", _("With a class code, such as 6B, everyone faces the same enemy fleet.")),
    )
    changes = (h("p.changed", text) for text in form.departures())
    return h(
        "div.column",
        radios(_("Game"), "game", GAME_TITLES, settings.game.name),
        players(settings),
        radios(_("Grid"), "grid", grids, write_grid(settings.grid)),
        h("div", *changes, role="status", data_testid="changes"),
        *(() if settings.has_two_players else seed),
    )


def _more_of_a_game(form: Form) -> Node:
    settings = form.settings
    return h(
        "div.column",
        *level_and_planes(settings),
        h(
            "div.row",
            _field(form, "low", _("Lowest number")),
            _field(form, "high", _("Highest number")),
        ),
        _field(form, "questions", _("Questions in a round")) if settings.is_practice else None,
        radios(_("Notation"), "notation", _NOTATIONS, settings.notation),
    )


def _field(form: Form, name: str, label: Text) -> Node:
    box = h(
        "input",
        id=name,
        type="text",
        value=form.typed[name],
        maxlength=2 * LONGEST_SEED + 1,
        autocomplete="off",
        dir=None if name == "seed" else "ltr",
        data_action=f"type:{name}",
        aria_invalid=("grid" if name in ("low", "high") else name) in form.problems(),
        aria_describedby="problems",
    )
    return h(f"label.field-{name}", h("span", label), box)


def _handouts(state: TeacherPageState, language: Language, pupils_language: Language) -> Node:
    address = state.form.address(state.site, state.site_defaults)
    snippet = frame_snippet(address, pupils_language.say(TEXTS["open"]))
    class_page = h("a.button", _("Open the class page"), href=f"?page=class&lang={language.code}")
    is_for_two = state.form.settings.has_two_players
    size = _("Shrink the QR code") if state.is_projecting else _("Project the QR code")
    return h(
        "div.column",
        _card(
            _("Hand out the link"),
            h("p.summary", state.form.summary(), data_testid="summary"),
            h("p.warning", _ONLY_HERE) if _is_loopback(state.site) else None,
            *_copyable("link", _("Link"), address),
            h("a.button", _("Try it"), href=address, target="_blank", data_testid="try"),
            h(
                "div.projection.full" if state.is_projecting else "div.projection",
                qr_code(address),
                h("p.address", readable(address), dir="ltr", translate="no", data_testid="address"),
                h(
                    "p.way-back",
                    _("When you have finished, show your teacher the result code in your Report."),
                ),
                h("p.way-back.for-the-teacher", _HOW_RESULTS_RETURN, " ", class_page),
                button(size, "project", id="project"),
            ),
        ),
        _card(
            _("See how the class did"),
            h("p.hint", _HOW_RESULTS_RETURN),
            class_page,
        ),
        _card(
            _("Embed it in a page"),
            *_copyable("snippet", _("HTML for a course page"), snippet),
            h("p.hint", _("An embedded page cannot report grades. For those, upload the package.")),
        ),
        _card(
            _("Take it with you"),
            button(
                _("SCORM package for Moodle or Canvas"),
                "package",
                "scorm",
                picture=icon("download"),
                aria_disabled=is_for_two,
            ),
            h("p.hint", GRADES_ONE, data_testid="no-package") if is_for_two else None,
            button(_("One file that works offline"), "package", "single", picture=icon("download")),
            button(_("Blank grids to play on paper"), "print", picture=icon("print")),
        ),
    )


def _is_loopback(site: str) -> bool:
    return urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1")


def _copyable(name: str, label: Text, text: str) -> tuple[Node, Node]:
    box = h(
        "textarea",
        text,
        id=name,
        readonly=True,
        rows=2,
        dir="ltr",
        aria_label=label,
        data_testid=name,
    )
    return box, button(_("Copy"), "copy", name, picture=icon("copy"), aria_describedby=name)


def _card(title: Text, *children: Child) -> Node:
    return h("section.card", h("h2", title), *children)
