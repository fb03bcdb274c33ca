"""The report's table of topics, and the badge that shows a standing."""

from game.curriculum import Topic, Voyage
from game.learning import carried, report
from game.learning.record import Record, Score
from game.learning.standings import Level, Standing, limited, standings
from game.locales.text import Text, _
from game.view.markup import Node, h

_FEW = 3
SYMBOLS = {Level.NOT_STARTED: "", Level.TOO_EARLY: "…", Level.NEEDS_WORK: "!", Level.SECURE: "✓"}


def badge(level: Level, *, is_first_quadrant: bool = False) -> Node:
    """With a symbol too, so that it reads in black and white."""
    symbol = h("b", SYMBOLS[level], aria_hidden=True) if SYMBOLS[level] else None
    return h(
        f"span.badge-of.{level}",
        symbol,
        h("span", limited(level.label, is_first_quadrant=is_first_quadrant)),
    )


def topics_table(record: Record) -> Node:
    """Those that are begun come first, so that no result is out of sight below empty rows."""
    titles = _("Topic"), _("Standing"), _("First result"), _("Latest result")
    table = standings(record)
    begun = {topic.mission.voyage for topic, its in table.items() if _is_begun(its)}
    rows = (
        _row(
            record, topic, standing, is_remote=topic.mission.voyage not in (begun or {Voyage.FIRST})
        )
        for topic, standing in sorted(table.items(), key=lambda its: not _is_begun(its[1]))
    )
    return h(
        "table.topics",
        h("thead", h("tr", *(h("th", title, scope="col") for title in titles))),
        h("tbody", *rows),
        aria_label=_("Topics"),
    )


def _is_begun(standing: Standing) -> bool:
    return standing.level is not Level.NOT_STARTED


def _row(record: Record, topic: Topic, standing: Standing, *, is_remote: bool) -> Node:
    """A remote topic is in a voyage that the pupil has not begun. It takes little room."""
    detail = report.detail(standing)
    if standing.level is Level.SECURE and record.in_topic(topic).first.asked < _FEW:
        detail = detail or _("Shown in harder questions too.")
    kept = record.in_topic(topic)
    # The first result of a topic that came with a code is on another device.
    is_brought = topic.number in carried.findings(record)
    results = (Score(), kept.results[1]) if is_brought else (kept.first, kept.latest)
    return h(
        "tr.remote" if is_remote else "tr",
        h(
            "th",
            h("strong", topic.label),
            None if is_remote else h("small", topic.can_do),
            scope="row",
        ),
        h(
            "td",
            badge(standing.level, is_first_quadrant=standing.is_first_quadrant),
            detail and h("small", detail),
        ),
        *(h("td", _result(score)) for score in results),
        data_topic=topic,
        data_standing=standing.level.value,
    )


def _result(score: Score) -> Text | str:
    return _("{right} of {asked}", right=score.right, asked=score.asked) if score.asked else ""
