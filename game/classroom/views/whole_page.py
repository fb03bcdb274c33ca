"""The class page's frame, and its view of a whole class."""

from game.classroom import school_class as facts
from game.classroom.history import Row
from game.classroom.page_state import PageState
from game.classroom.school_class import SchoolClass
from game.classroom.views.missed import missed, shared_codes
from game.classroom.views.needs import groups
from game.classroom.views.one_pupil import erasing, one_pupil, slips
from game.classroom.views.outside import Outside
from game.classroom.views.pupils_table import pupils_table
from game.classroom.views.sorting_out import sorting_out
from game.learning import days
from game.learning.record import LONGEST_NAME
from game.locales.text import Text, _
from game.view.bar import menu
from game.view.icons import icon
from game.view.markup import Child, Node, h
from game.view.widgets import brand, button, language_menu


def page(state: PageState, outside: Outside) -> Node:
    language, row = outside.language, state.term.row(state.opened)
    teachers = h("a.button", _("For teachers"), href=f"?page=teacher&lang={language.code}")
    actions = h("div.actions", teachers, language_menu(outside.languages, language), menu())
    detail = (
        one_pupil(state, row, outside)
        if row
        else slips(state, outside)
        if state.shows_slips
        else ()
    )
    return h(
        "div.classroom",
        h("header.bar", brand(), actions),
        h(
            "main",
            h("p.warning", state.storage_trouble, role="alert") if state.storage_trouble else None,
            _undo(state),
            # The box stays, hidden, so that it keeps whatever was typed in it.
            h(
                "div.whole-class",
                *_whole_class(state, outside, is_shown=not detail),
                hidden=bool(detail),
            ),
            h("div.detail", *detail, key=state.opened) if detail else None,
            tabindex=-1,
        ),
    )


def _whole_class(state: PageState, outside: Outside, *, is_shown: bool) -> tuple[Child, ...]:
    numbers = {row.key: number for number, row in enumerate(state.term.rows, 1)}

    def called(row: Row) -> Text | str:
        return _("Pupil {number}", number=numbers[row.key]) if state.hides_names else row.name

    rows = state.rows() if is_shown else []
    return (
        _heading(state, outside),
        _unreadable(state),
        _intake(state),
        h("div.card.removed", *(_removed(state, row) for row in state.term.removed))
        if state.term.removed and not state.hides_names
        else None,
        sorting_out(state),
        _lessons(state) if rows else None,
        _absent(state),
        *shared_codes(state.term.rows, rows, called),
        missed(state.classes, rows, called, outside),
        groups(rows, state.term.rows_after(state.lesson), called, outside) if rows else None,
        pupils_table(state, rows, called, outside.titles_in(state.classes)) if rows else None,
        _reminder(state),
        _housekeeping(state),
    )


def _title(kept: SchoolClass, number: int) -> Text | str:
    return kept.decided(facts.TITLE) or _("Class {number}", number=number + 1)


def _heading(state: PageState, outside: Outside) -> Node:
    classes, chosen = state.classes[:2]
    options = (
        h("option", _title(kept, number), value=str(number), selected=number == chosen)
        for number, kept in enumerate(classes)
    )
    has_slips = state.term.rows and not state.hides_names
    return h(
        "div.heading",
        h("h2", _title(state.kept, chosen)),
        h("p.printed", days.written(outside.today)),
        h("select", *options, aria_label=_("Class"), data_action="choose") if classes[1:] else None,
        button(_("New class"), "choose", len(classes), picture=icon("new"), id="new-class"),
        button(_("Hide the names"), "hide", picture=icon("eye"), aria_pressed=state.hides_names),
        button(_("Slips"), "slips", data_testid="slips") if has_slips else None,
        button(_("Print"), "print", picture=icon("print")),
        button(_("Download CSV"), "csv", picture=icon("download")),
    )


def _intake(state: PageState) -> Node:
    """With the names hidden it keeps its text, but shows none of it."""
    files = h("input", id="files", type="file", multiple=True, accept=".csv,.xlsx,.txt,.tsv,text/*")
    replies = (
        *(h("p", text) for text in state.messages),
        *(h("p.warning", text) for text in state.problems),
    )
    words = _("Paste pupils' codes here, drop files, or scan their QR codes with a phone's camera.")
    return h(
        "section.card.intake",
        h("label", words, for_="codes"),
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
            *(() if state.hides_names else replies),
            role="status",
            data_testid="codes-message",
        ),
        hidden=state.hides_names,
    )


def _unreadable(state: PageState) -> Node | None:
    if not (count := len(state.kept.unreadable) + len(state.classes.unreadable)):
        return None
    words = _(
        "Rows or classes that cannot be shown: {number}. They are kept. If a newer version of "
        "Gridfleet saved them, reload this page with the network on.",
        number=count,
    )
    return h("p.warning", words, data_testid="unreadable")


def _lessons(state: PageState) -> Node:
    def title(lesson: range | None) -> Text:
        return _("Lesson of {date}", date=days.written(lesson.start)) if lesson else _("Whole term")

    options = (
        h(
            "option",
            title(each),
            value=str(each.start) if each else "",
            selected=each == state.lesson,
        )
        for each in (None, *reversed(state.term.lessons))
    )
    chooser = h("select", *options, id="lesson", aria_label=_("Lesson"), data_action="lesson")
    return h("div.row.lessons", chooser, h("h3.printed", title(state.lesson)))


def _absent(state: PageState) -> Node | None:
    term = state.term
    lesson = state.lesson or (term.lessons[-1] if term.lessons else range(0))
    if not (absent := term.missing_from(lesson)):
        return None
    names = len(absent) if state.hides_names else tuple(absent)
    words = _("Not handed in: {names}", names=names)
    if term.lessons[1:]:
        words = _("Not handed in for {date}: {names}", date=days.written(lesson.start), names=names)
    return h("p.card", words, data_testid="absent")


def _undo(state: PageState) -> Node | None:
    if not state.undoable or state.hides_names:
        return None
    return h(
        "p.card.undo", h("span", state.undoable[-1].words), button(_("Undo"), "undo", id="undo")
    )


def _reminder(state: PageState) -> Node | None:
    if not state.kept.hand_ins or state.kept.saved == state.kept.size:
        return None
    words = _(
        "A browser can erase what it stores. "
        "Download the CSV to keep this class, or to move it to another device."
    )
    return h("p.card.reminder", words, data_testid="save-reminder")


def _removed(state: PageState, row: Row) -> Node:
    restore = button(_("Bring back"), "restore", row.key)
    if state.term.row(row.key):  # they are still in the class, and erasing would take all of them
        words = _("{name}: {line}", name=row.name, line=_("The code was removed."))
        return h("div.row", h("span", words), restore)
    return h(
        "div.row",
        h("span", _("{name} was removed.", name=row.name)),
        restore,
        button(_("Erase for good…"), "ask-erase", row.key, look="danger"),
        erasing(state, row),
    )


def _housekeeping(state: PageState) -> Node | None:
    if state.hides_names:
        return None
    title, typed = (state.kept.decided(what) for what in (facts.TITLE, facts.CLASS_LIST))
    name = h(
        "input",
        id="class-name",
        type="text",
        value=title,
        maxlength=LONGEST_NAME,
        data_action="class-name",
    )
    listed = h("textarea", typed, id="class-list", rows=6, value=typed, data_action="class-list")
    confirming = (
        h("p.warning", _("Erase this class and all its results for good?")),
        button(_("Cancel"), "keep", id="keep"),
        button(_("Erase"), "erase", look="danger"),
    )
    asking = (button(_("Erase this class"), "ask-erase", look="danger"),)
    return h(
        "details.card.housekeeping",
        h("summary", _("Class name, class list and erasing")),
        h("label", h("span", _("Class name")), name),
        h(
            "label",
            h("span", _("Class list: one name a line, to see who has not handed in")),
            listed,
        ),
        h("div.row", *(confirming if state.erasing == "" else asking)),
    )
