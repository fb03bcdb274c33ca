"""Who needs what: pupils with one need, how to teach them, and where to send them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from game.classroom.history import Row
from game.classroom.term import Term
from game.classroom.views.outside import Outside
from game.curriculum import Finding, MissionInfo, Topic
from game.locales.text import Text, _, counted
from game.view.markup import Node, h


class _Need(NamedTuple):
    topic: Topic | None  # that needs work
    finding: Finding | None
    mission: MissionInfo  # which suits them all


def groups(
    rows: Sequence[Row], term: Term, called: Callable[[Row], Text | str], outside: Outside
) -> Node:
    whole = {row.key: row for row in term.rows}
    alike: defaultdict[_Need, list[Row]] = defaultdict(list)
    for row in rows:
        if topic := row.weakest:
            alike[_Need(topic, row.latest[topic].finding, topic.mission)].append(row)
        else:
            alike[_Need(None, row.headline, whole[row.key].next_mission)].append(row)
    order = sorted(
        alike,
        key=lambda need: (not need.topic, need.finding is Finding.TOO_EARLY, -len(alike[need])),
    )
    return h(
        "div.groups", *(_group(need, list(map(called, alike[need])), outside) for need in order)
    )


def _group(need: _Need, names: list[Text | str], outside: Outside) -> Node:
    topic, finding, mission = need
    name = (
        _("Secure so far")
        if finding is Finding.NONE
        else finding.label
        if finding
        else _("Needs work")
    )
    name = _("{name}: {line}", name=topic.label, line=name) if topic else name
    # A seed that is new to them starts a fresh run, where they would find last week's card.
    link = {"mission": mission, "lang": outside.language.code, "seed": f"d{outside.today}"}
    address = f"{outside.site}?{urlencode(link)}"
    onward = _("Next: {topic}, in “{mission}”.", topic=mission.subject, mission=mission.label)
    return h(
        "section.card.group",
        h("h3", counted("{need}: {count} pupil", "{need}: {count} pupils", len(names), need=name)),
        h("ul.names", *(h("li", each) for each in names), translate="no"),
        h("p", finding.how_to_teach if finding else _("Their own reports say what goes wrong.")),
        h("a", onward, href=address, target="_blank", data_testid="follow-up"),
        outside.qr_code and outside.qr_code(address),
        key=need,
        data_testid="group",
        data_habit=finding or Finding.OTHER,
    )
