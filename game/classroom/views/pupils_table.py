"""Pupils against topics, in a table that can be sorted."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from game.classroom.history import Row, TopicResult, topics_for
from game.classroom.page_state import PageState
from game.classroom.set_wording import TitleOf, details_of, listed, name_of, score_of
from game.classroom.sets import results_of
from game.curriculum import Topic
from game.learning import days
from game.learning.record import LONGEST_NAME
from game.learning.set_code import SetResult
from game.learning.standings import Level
from game.locales.text import Text, _
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.topics import SYMBOLS, badge
from game.view.widgets import button

_FIRST_QUADRANT = "¹"
_SETS_SHOWN = 3  # the latest; choosing a lesson shows earlier ones
_ORDERS: dict[str, Callable[[Row], Any]] = {
    "stars": lambda row: row.total_stars,
    "date": lambda row: row.entries[-1].day,
}


def pupils_table(
    state: PageState, rows: list[Row], called: Callable[[Row], Text | str], title_of: TitleOf
) -> Node:
    sets = {f"set-{each.mark}": each for each in results_of(rows)[:_SETS_SHOWN]}
    scores = {column: each.by_key() for column, each in sets.items()}
    rows = sorted(rows, key=_order(state.order, scores))[:: -1 if state.is_reversed else 1]
    topics = [] if all(row.has_only_sets for row in rows) else topics_for(*rows)
    titles: dict[str, Text] = {
        "name": _("Name"),
        "stars": _("Stars"),  # before the topics, which may run out of sight
        **{column: name_of(its, title_of) for column, its in sets.items()},
        **{topic: topic.label for topic in topics},
        "date": _("Last hand-in"),
    }
    head = h("tr", *(_title(state, *title) for title in titles.items()), h("td.tools"))
    body = (
        _row(state, row, called(row), [its.get(row.key) for its in scores.values()], topics)
        for row in rows
    )
    is_any_limited = any(its.is_first_quadrant for row in rows for its in row.latest.values())
    legend = (
        badge(Level.SECURE),
        badge(Level.NEEDS_WORK),
        h("span", _("★ The most stars that they have earned in its mission.")),
        h("span", _("With neither ✓ nor !, no code has had a result for the topic.")),
        h("span", _FIRST_QUADRANT, " ", _("First quadrant only")) if is_any_limited else None,
    )
    return h(
        "div.pupils-table",
        h("p.legend", *legend) if topics else None,
        h(
            "div.scroller",
            h("table", h("thead", head), h("tbody", *body)),
            tabindex=0,
            role="region",
            aria_label=_("Every pupil"),
        ),
    )


def _order(column: str, scores: Mapping[str, Mapping[str, SetResult]]) -> Callable[[Row], Any]:
    if results := scores.get(column):
        return lambda row: (row.key not in results, row.key in results and results[row.key].right)
    if column not in list(Topic):
        return _ORDERS.get(column, lambda _row: 0)
    topic = Topic(column)
    return lambda row: (topic not in row.latest, topic in row.latest and row.latest[topic].level)


def _title(state: PageState, column: str, title: Text) -> Node:
    way = "descending" if state.is_reversed else "ascending"
    # Chromium does not repeat a button in a heading that it prints on every page.
    printed = h("span.printed", title, aria_hidden=True)
    return h(
        "th",
        button(title, "sort", column),
        printed,
        scope="col",
        aria_sort=way if column == state.order else None,
    )


def _row(
    state: PageState,
    row: Row,
    name: Text | str,
    results: list[SetResult | None],
    topics: list[Topic],
) -> Node:
    is_locked = state.hides_names
    title = name if is_locked else button(name, "open", row.key, look="link")
    cells = (
        _cell(topic, its and its._replace(day=0), row.stars.get(topic.mission.number, 0))
        for topic in topics
        for its in [row.latest.get(topic)]
    )
    return h(
        "tr",
        h(
            "th",
            _renaming(row) if row.key == state.renaming else title,
            scope="row",
            translate="no",
        ),
        h("td", row.total_stars),
        *map(_set_cell, results),
        *cells,
        h("td", days.written(row.entries[-1].day)),
        h("td.tools", *(() if is_locked else _tools(row))),
        data_testid="pupil-row",
        data_habit=row.headline,
        data_name=None if is_locked else row.name,
        data_stars=row.total_stars,
    )


def _set_cell(result: SetResult | None) -> Node:
    if result is None:
        return h("td")
    details = details_of(result)
    return h(
        "td.of-a-set",
        h("b", score_of(result)),
        h("small", listed(details)) if details else None,
        data_testid="set-score",
    )


@cache
def _cell(topic: Topic, result: TopicResult | None, stars: int) -> Node:
    words, mark = None, None
    if result:
        words = result.label
        if result.finding and result.level is Level.NEEDS_WORK:
            words = _("{name}: {line}", name=words, line=result.finding.label)
        symbol = SYMBOLS[result.level] + _FIRST_QUADRANT * result.is_first_quadrant
        mark = h("b", symbol, role="img", aria_label=words)
    return h(
        "td",
        mark,
        h("small", "★" * stars, role="img", aria_label=_("Stars: {number} of 3", number=stars))
        if stars
        else None,
        title=words,
        data_topic=topic,
        data_standing=result and result.level.value,
    )


def _tools(row: Row) -> tuple[Node, Node]:
    return (
        button(_("Correct the name"), "rename", row.key, picture=icon("pencil"), look="symbol"),
        button(_("Remove"), "remove", row.key, picture=icon("close"), look="symbol"),
    )


def _renaming(row: Row) -> Node:
    box = h(
        "input",
        id="new-name",
        type="text",
        value=row.name,
        maxlength=LONGEST_NAME,
        aria_label=_("Name"),
    )
    return h("span.renaming", box, button(_("Save"), "save-name", look="primary"))
