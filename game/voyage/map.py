"""The map: each voyage's stops. None is locked, as a teacher may send anyone anywhere."""

from collections.abc import Mapping

from game.curriculum import MissionInfo, Topic, Voyage
from game.learning.carried import stars_at
from game.learning.record import Record
from game.learning.standings import Level, Standing, standings
from game.learning.verdict import next_mission
from game.locales.text import _
from game.state.state import State
from game.view.grade import grade
from game.view.have_code import have_code
from game.view.markup import Node, h
from game.view.stars import star_row
from game.view.topics import badge
from game.voyage.art import drawing

_ISLAND = "M-40 16q6 -16 22 -15q8 -9 22 -5q14 -4 22 6q12 1 14 14q-40 9 -80 0z"


_STOPS_IN_A_ROW = 3


def voyage_map(state: State) -> Node:
    first, *later = (_voyage(state.session.record, voyage) for voyage in Voyage)
    parts = (part for voyage in later for part in voyage)
    return h(
        "main.map",
        first[0],
        grade(state),
        first[1],
        *parts,
        id="table",
        tabindex=-1,
        data_testid="map",
    )


def _voyage(record: Record, voyage: Voyage) -> tuple[Node, Node]:
    missions = voyage.missions
    earned = sum(stars_at(record, mission) for mission in missions)
    total = _("Stars: {earned} of {all}", earned=earned, all=3 * len(missions))
    title = h("h2", voyage.heading, id="outcome" if voyage is Voyage.FIRST else None, tabindex=-1)
    rows = -(-len(missions) // _STOPS_IN_A_ROW)
    table, suggested = standings(record), next_mission(record)
    stops = (
        _stop(record, mission, number, table, is_next=mission == suggested)
        for number, mission in enumerate(missions)
    )
    route = h("div.route", _way(rows), h("ol", *stops), style=f"--rows:{rows}")
    return h(
        "div.heading",
        title,
        have_code() if voyage is Voyage.FIRST else None,
        h("p", total, data_testid="stars" if voyage is Voyage.FIRST else None, data_stars=earned),
    ), route


def _way(rows: int) -> Node:
    """It winds to and fro, 33 units down for each row."""
    turns = (
        "H90c12 0 12 33 0 33" if row % 2 == 0 else "H10c-12 0 -12 33 0 33"
        for row in range(rows - 1)
    )
    way = h("path", d=f"M17 0{''.join(turns)}H{83 if rows % 2 else 17}")
    box = f"0 0 100 {33 * rows}"
    return h("svg.way", way, viewBox=box, preserveAspectRatio="none", aria_hidden=True)


def _stop(
    record: Record,
    mission: MissionInfo,
    number: int,
    table: Mapping[Topic, Standing],
    *,
    is_next: bool,
) -> Node:
    row, place = divmod(number, _STOPS_IN_A_ROW)
    column = _STOPS_IN_A_ROW - place if row % 2 else place + 1
    level = table[mission.topic].level if mission.topic else Level.NOT_STARTED
    picture = h(
        "svg.island",
        h("path.land", d=_ISLAND),
        h("g", drawing(mission.emblem), transform="translate(0 -4)"),
        viewBox="-44 -36 88 60",
        aria_hidden=True,
    )
    stop = h(
        "button.stop.suggested" if is_next else "button.stop",
        picture,
        h("span.title", _("{number}. {title}", number=number + 1, title=mission.label)),
        h("span.subject", mission.subject),
        star_row(stars_at(record, mission)),
        badge(level) if level in (Level.SECURE, Level.NEEDS_WORK) else None,
        h("span.next", _("Next stop")) if is_next else None,
        type="button",
        data_action="mission",
        data_value=mission,
    )
    return h("li", stop, style=f"grid-area:{row + 1}/{column}")
