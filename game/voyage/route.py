"""The map: nine stops on a sea route. None is locked, as a teacher may send anyone anywhere."""

from game.app.state import State
from game.learning.logbook import MISSIONS, best_at, stars
from game.learning.record import Record
from game.learning.verdict import next_mission
from game.locales.text import _
from game.view import progress
from game.view.markup import Node, h
from game.view.stars import star_row
from game.voyage.art import drawing

_EMBLEMS = ("ship", "raft", "flag", "lurker", "dive", "mirage", "buoy", "submarine", "target")
_ISLAND = "M-40 16q6 -16 22 -15q8 -9 22 -5q14 -4 22 6q12 1 14 14q-40 9 -80 0z"
_ROUTE = "M17 0H90C102 0 102 33 90 33H10C-2 33 -2 66 10 66H83"


def route_map(state: State) -> Node:
    record = state.session.record
    earned = sum(stars(best_at(record.logbook, mission)) for mission in MISSIONS)
    total = _("Stars: {earned} of {all}", earned=earned, all=3 * len(MISSIONS))
    way = h(
        "svg.way",
        h("path", d=_ROUTE),
        viewBox="0 0 100 66",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    stops = (_stop(record, mission, number) for number, mission in enumerate(MISSIONS))
    return h(
        "main.map",
        h(
            "div.heading",
            h(
                "h2",
                _("Nine short missions, from your first shot to the flagship"),
                id="outcome",
                tabindex=-1,
            ),
            h("p", total),
        ),
        progress.grade(state),
        h("div.route", way, h("ol", *stops)),
        id="table",
        tabindex=-1,
        data_testid="map",
    )


def _stop(record: Record, mission: str, number: int) -> Node:
    title, subject = MISSIONS[mission]
    is_next = mission == next_mission(record)
    picture = h(
        "svg.island",
        h("path.land", d=_ISLAND),
        h("g", drawing(_EMBLEMS[number]), transform="translate(0 -4)"),
        viewBox="-44 -36 88 60",
        aria_hidden=True,
    )
    stop = h(
        "button.stop.suggested" if is_next else "button.stop",
        picture,
        h("span.title", _("{number}. {title}", number=number + 1, title=title)),
        h("span.subject", subject),
        star_row(stars(best_at(record.logbook, mission))),
        h("span.next", _("Next stop")) if is_next else None,
        type="button",
        data_action="mission",
        data_value=mission,
    )
    return h("li", stop)
