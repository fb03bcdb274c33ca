"""The first lesson: axis, origin and order from nothing, with every ship in plain sight."""

from game.engine.geometry import Grid, Point
from game.learning.notation import pair
from game.learning.runs import MissionRun
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.locales.text import Text, _
from game.missions import words
from game.missions.drill import Drill, call_for_help, ship_in_sight, within
from game.missions.mission import Example, Stage
from game.missions.words import word
from game.view.chart import Chart

_NEAR, _ANY = range(1, 5), range(1, 7)


class FirstShots(Drill):
    opening = _("A torpedo starts at the origin. It goes across first, then up.")
    learnt = _(
        "The first number goes across, along the x-axis. The second goes up. "
        "Both start at the origin, 0."
    )
    example = Example(
        NamePoint(Point(3, 2)),
        _("3 across, 2 up: {point}", point=pair(Point(3, 2))),
        (
            # Translators: On the chart, where there is room for ten letters.
            word(_("origin"), (1.3, 0.9), (0, 0)),
            word(_("x-axis"), (5, 0.8), (4.5, 0)),
            word(_("y-axis"), (1.4, 5.4), (0, 4.5)),
        ),
    )
    terms = words.ORIGIN, words.AXES, words.COORDINATES
    sea = Chart(Grid(0, 6))
    is_guided = True
    stages = (
        Stage("steer-across", NamePoint, within(range(2, 5), (1,)), ship_in_sight),
        Stage("steer-up", NamePoint, within((1, 2), range(3, 6)), ship_in_sight),
        Stage("name-1", NamePoint, within(_ANY, _NEAR), ship_in_sight),
        Stage("find-1", FindPoint, within(_NEAR, _NEAR), call_for_help),
        Stage("name-2", NamePoint, within(_NEAR, range(4, 7)), ship_in_sight),
        Stage("find-2", FindPoint, within(_ANY, _ANY), call_for_help),
        Stage("name-3", NamePoint, within(range(4, 7), _ANY), ship_in_sight),
        Stage("find-3", FindPoint, within(_ANY, _ANY), call_for_help),
        Stage("name-4", NamePoint, within(range(4, 7), range(4, 7)), ship_in_sight),
    )

    def question(self, run: MissionRun) -> Text:
        if self.is_steered(run):
            return _("Press Across and Up to reach the ship. Then press Fire!")
        return super().question(run)
