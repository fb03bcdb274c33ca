"""The class page, from its state."""

from game.learning.record import LONGEST_NAME
from game.locales.language import Language, Languages
from game.locales.text import Text, _
from game.released.class_page.groups import groups
from game.released.class_page.roster import Member, Roster
from game.released.class_page.state import ClassPageState
from game.released.class_page.table import pupils_table
from game.view.bar import menu
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.widgets import brand, button, language_menu


def page(
    state: ClassPageState, site: str, now: int, languages: Languages, language: Language
) -> Node:
    roster = state.roster
    numbers = {member.name: number for number, member in enumerate(roster.members, 1)}

    def called(member: Member) -> Text | str:
        return (
            _("Pupil {number}", number=numbers[member.name]) if state.hides_names else member.name
        )

    teachers = h("a.button", _("For teachers"), href=f"?page=teacher&lang={language.code}")
    return h(
        "div.classroom",
        h(
            "header.bar",
            brand(),
            h("div.actions", teachers, language_menu(languages, language), menu()),
        ),
        h(
            "main",
            _heading(state),
            h("p.warning", state.storage_trouble, role="alert") if state.storage_trouble else None,
            _unreadable(state),
            _intake(state),
            groups(state.by_name(), called, site) if roster.members else None,
            _absent(state),
            _undo(state),
            pupils_table(state, called, now) if roster.members else None,
            _housekeeping(state),
            tabindex=-1,
        ),
    )


def _title(roster: Roster, number: int) -> Text | str:
    return roster.name or _("Class {number}", number=number + 1)


def _heading(state: ClassPageState) -> Node:
    rosters, chosen = state.classes[:2]
    options = (
        h("option", _title(roster, number), value=str(number), selected=number == chosen)
        for number, roster in enumerate(rosters)
    )
    return h(
        "div.heading",
        h("h2", _title(state.roster, chosen)),
        h("select", *options, aria_label=_("Class"), data_action="choose")
        if len(rosters) > 1
        else None,
        button(_("New class"), "choose", len(rosters), picture=icon("new"), id="new-class"),
        button(_("Hide the names"), "hide", picture=icon("eye"), aria_pressed=state.hides_names),
        button(_("Print"), "print", picture=icon("print")),
        button(_("Download CSV"), "csv", picture=icon("download")),
    )


def _intake(state: ClassPageState) -> Node:
    """With the names hidden it keeps its text, but shows none of it."""
    files = h("input", id="files", type="file", multiple=True, accept=".csv,.txt,.tsv,text/*")
    messages = (h("p", text) for text in state.messages)
    problems = (h("p.warning", text) for text in state.problems)
    return h(
        "section.card.intake",
        h(
            "label",
            _("Scan each pupil's QR code with your camera, paste their codes here, or drop files."),
            for_="codes",
        ),
        h(
            "textarea",
            id="codes",
            data_testid="codes",
            rows=3,
            spellcheck="false",
            autocapitalize="off",
        ),
        h(
            "div.row",
            button(_("Add"), "add", look="primary", data_testid="add-codes"),
            h("label.button.files", h("span", _("Choose files")), files),
        ),
        h(
            "div",
            *(() if state.hides_names else (*messages, *problems)),
            role="status",
            data_testid="codes-message",
        ),
        hidden=state.hides_names,
    )


def _unreadable(state: ClassPageState) -> Node | None:
    if not (count := len(state.roster.unreadable) + len(state.classes.unreadable)):
        return None
    words = _(
        "Rows or classes that cannot be shown: {number}. They are kept. If a newer version of "
        "Gridfleet saved them, reload this page with the network on.",
        number=count,
    )
    return h("p.warning", words, data_testid="unreadable")


def _absent(state: ClassPageState) -> Node | None:
    absent = state.roster.absent()
    if not absent:
        return None
    names = len(absent) if state.hides_names else tuple(absent)
    return h("p.card", _("Not handed in: {names}", names=names), data_testid="absent")


def _undo(state: ClassPageState) -> Node | None:
    if state.removed is None or state.hides_names:
        return None
    removed = h("span", _("{name} was removed.", name=state.removed.name))
    return h("p.card.undo", removed, button(_("Undo"), "undo", id="undo"))


def _housekeeping(state: ClassPageState) -> Node | None:
    if state.hides_names:
        return None
    roster = state.roster
    name = h(
        "input",
        id="class-name",
        type="text",
        value=roster.name,
        maxlength=LONGEST_NAME,
        data_action="class-name",
    )
    listed = h(
        "textarea",
        roster.expected,
        id="class-list",
        rows=6,
        value=roster.expected,
        data_action="class-list",
    )
    erasing = (
        h("p.warning", _("Erase this class and all its results for good?")),
        button(_("Cancel"), "keep", id="keep"),
        button(_("Erase"), "erase", look="danger"),
    )
    return h(
        "details.card.housekeeping",
        h("summary", _("Class name, class list and erasing")),
        h("label", h("span", _("Class name")), name),
        h(
            "label",
            h("span", _("Class list: one name a line, to see who has not handed in")),
            listed,
        ),
        h(
            "div.row",
            *(
                erasing
                if state.is_erasing
                else [button(_("Erase this class"), "ask-erase", look="danger")]
            ),
        ),
    )
