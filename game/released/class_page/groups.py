"""Who needs what: pupils with one need, how to teach them, and where to send them."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from game.curriculum import Finding, MissionInfo
from game.locales.text import Text, _, counted
from game.released.class_page.roster import Member
from game.teacher.qr import qr_code
from game.view.markup import Node, h

_LAST = (Finding.NONE, Finding.TOO_EARLY)


def groups(members: Sequence[Member], called: Callable[[Member], Text | str], site: str) -> Node:
    alike: defaultdict[tuple[Finding, str], list[Member]] = defaultdict(list)
    for member in members:
        finding, mission = member.result.finding, member.result.mission
        alike[finding, "" if finding in _LAST else mission].append(member)
    order = sorted(
        alike, key=lambda need: (need[0] in _LAST, need[0] is Finding.TOO_EARLY, -len(alike[need]))
    )
    return h("div.groups", *(_group(need[0], alike[need], called, site) for need in order))


def _group(
    finding: Finding, members: list[Member], called: Callable[[Member], Text | str], site: str
) -> Node:
    if finding is Finding.TOO_EARLY:
        has_signs = any(member.result.task == "four-quadrants" for member in members)
        query, label = "mode=practice" + ("" if has_signs else "&grid=0..6"), _("Practice")
    else:  # the earliest that any of them needs
        mission = min(
            (MissionInfo(member.result.mission) for member in members), key=list(MissionInfo).index
        )
        query, label = f"mission={mission}", mission.label
    name = _("Secure") if finding is Finding.NONE else finding.label
    title = counted("{need}: {count} pupil", "{need}: {count} pupils", len(members), need=name)
    address = f"{site}?{query}"
    return h(
        "section.card.group",
        h("h3", title),
        h("ul.names", *(h("li", called(member)) for member in members), translate="no"),
        h("p", finding.how_to_teach),
        h(
            "a",
            _("Next: {mission}", mission=label),
            href=address,
            target="_blank",
            data_testid="follow-up",
        ),
        qr_code(address),
        key=(finding, query),
        data_testid="group",
        data_habit=finding,
    )
