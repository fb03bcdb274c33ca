"""Every pupil in a row that can be sorted, with their stars as a picture of the voyage."""

from collections.abc import Callable
from functools import cache, lru_cache
from time import localtime
from typing import Any

from game.curriculum import MissionInfo, Skill
from game.learning import result_code
from game.learning.record import LONGEST_NAME
from game.locales.text import Text, _
from game.released.class_page.roster import Member
from game.released.class_page.state import ClassPageState
from game.released.class_page.tasks import task_name
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.widgets import button

_COLUMNS: dict[str, tuple[Text, Callable[[Member], Any]]] = {
    "name": (_("Name"), lambda _member: 0),
    "habit": (_("Habit"), lambda member: member.result.finding),
    "task": (_("Task"), lambda member: member.result[:2]),
    "answers": (_("Answers"), lambda member: member.result.answers),
    "percent": (_("Right first time"), lambda member: member.result.percent),
    "naming": (Skill.NAME.label, lambda member: member.result.naming or 0),
    "finding": (Skill.FIND.label, lambda member: member.result.finding_points or 0),
}


def pupils_table(state: ClassPageState, called: Callable[[Member], Text | str], now: int) -> Node:
    members = sorted(state.by_name(), key=_order(state.order))[:: -1 if state.is_reversed else 1]
    titles = [_title(state, name, title) for name, (title, _key) in _COLUMNS.items()]
    titles += [
        _title(state, name, MissionInfo(name).label, "th.upright") for name in result_code.MISSIONS
    ]
    rows = (
        _row(
            member,
            called(member),
            now,
            is_renaming=member.name == state.renaming,
            is_locked=state.hides_names,
        )
        for member in members
    )
    return h(
        "div.scroller",
        h("table", h("thead", h("tr", *titles, h("td"))), h("tbody", *rows)),
        tabindex=0,
        role="region",
        aria_label=_("Every pupil"),
    )


def _order(column: str) -> Callable[[Member], Any]:
    if column in _COLUMNS:
        return _COLUMNS[column][1]
    return lambda member: member.result.stars[result_code.MISSIONS.index(column)]


def _title(state: ClassPageState, column: str, title: Text, selector: str = "th") -> Node:
    way = "descending" if state.is_reversed else "ascending"
    return h(
        selector,
        button(title, "sort", column),
        scope="col",
        aria_sort=way if column == state.order else None,
    )


@lru_cache(maxsize=1024)
def _row(member: Member, name: Text | str, now: int, *, is_renaming: bool, is_locked: bool) -> Node:
    result = member.result
    shares = (result.percent if result.answers else None, result.naming, result.finding_points)
    return h(
        "tr",
        h("th", _renaming(member) if is_renaming else name, scope="row", translate="no"),
        h("td", result.finding.label),
        h("td", task_name(result.task), " ", h("small", _which_and_when(member, now))),
        h("td", result.answers),
        *(h("td", "–" if share is None else _("{percent}%", percent=share)) for share in shares),
        *map(_stars, result.stars),
        h("td.tools", *(() if is_locked else _tools(member))),
        data_testid="pupil-row",
        data_habit=result.finding,
    )


def _which_and_when(member: Member, now: int) -> Text | str:
    if not member.result.hour:
        return ""
    year, month, day = localtime(3600 * (now - member.result.hours_ago(now)))[:3]
    date = _("{day}/{month}/{year}", day=day, month=month, year=year)
    return _("link {mark}, {date}", mark=chr(ord("A") + member.result.mark), date=date)


@cache
def _stars(earned: int) -> Node:
    words = _("Stars: {number} of 3", number=earned)
    return h(f"td.stars-{earned}", h("span", "★" * earned or "·", role="img", aria_label=words))


def _tools(member: Member) -> tuple[Node | None, ...]:
    name = member.name
    return (
        button(_("Correct the name"), "rename", name, picture=icon("pencil"), look="symbol"),
        button(_("Remove"), "remove", name, picture=icon("close"), look="symbol"),
        button(_("Two pupils?"), "split", name) if member.displaced else None,
    )


def _renaming(member: Member) -> Node:
    box = h(
        "input",
        id="new-name",
        type="text",
        value=member.name,
        maxlength=LONGEST_NAME,
        aria_label=_("Name"),
    )
    return h("span.renaming", box, button(_("Save"), "save-name", look="primary"))
