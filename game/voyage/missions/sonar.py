"""One hidden submarine at a time. Each miss tells its distance along the grid lines."""

from random import Random

from game.engine.geometry import Grid, Point
from game.learning.logbook import MOST_HELP, Trip
from game.learning.skills.exercise import Explanation
from game.learning.skills.search import Search, par
from game.locales.text import Text, _, counted
from game.view.chart import Chart
from game.voyage.mission import (
    Example,
    Mission,
    Stage,
    unfit_shot,
)


def _hunt(reach: int) -> Stage:
    grid = Grid(-reach, reach)
    return Stage(
        Search,
        lambda dice, _before: (Point(-reach, reach), dice.choice(grid.points)),
        chart=Chart(grid),
    )


class Sonar(Mission):
    """A hunt's misses are its `tries`. Every shot that could have been right counts as right."""

    opening = _("Each miss tells you how many steps away the submarine is. Can you match par?")
    learnt = _(
        "The points at one distance make a diamond. The submarine is where the diamonds cross."
    )
    example = Example(
        Search(Point(-5, 5), Point(1, 2), Point(-2, 1), Point(3, -1)),
        _("4 steps from one miss, and 5 from the other: it is where the diamonds meet."),
    )
    stages = (_hunt(5), _hunt(5), _hunt(5), _hunt(6))

    def exercise(self, trip: Trip) -> Search:
        return Search(*trip.posed[:2], *trip.tries)

    def scorecard(self, trip: Trip) -> Text:
        shots, pars = map(sum, zip(*trip.trail, strict=True))
        return _("Shots: {shots}. Par: {par}.", shots=shots, par=pars)

    def objection(self, trip: Trip, given: Point) -> Text | None:
        return unfit_shot(given, self.exercise(trip).grid, trip.tries)

    def fault(self, trip: Trip, given: Point) -> Explanation | None:
        search = self.exercise(trip)
        return search.explain(given) if search.ruled_out_by(given) else None

    def is_first_try(self, trip: Trip, given: Point) -> bool:
        return (
            bool(trip.tries) or given == self.exercise(trip).submarine
        )  # the first needs no thought

    def is_worked(self, trip: Trip) -> bool:
        return False

    def praise(self, trip: Trip, given: Point) -> Text:
        search, shots = self.exercise(trip), len(trip.tries) + 1
        if given != search.submarine:
            return _("Missed, but it could have been there.") if trip.tries else _("Ping!")
        if shots < par(search.grid):
            return counted(
                "Sunk in {count} shot. Under par!", "Sunk in {count} shots. Under par!", shots
            )
        if shots == par(search.grid):
            return counted("Sunk in {count} shot. Par!", "Sunk in {count} shots. Par!", shots)
        return counted(
            "Sunk in {count} shot. To reach par, try starting in a corner.",
            "Sunk in {count} shots. To reach par, try starting in a corner.",
            shots,
        )

    def answered(self, trip: Trip, given: Point) -> Trip:
        search, fault, help_ = self.exercise(trip), self.fault(trip, given), trip.help
        trip = self.scored(trip, fault) if self.is_first_try(trip, given) else trip
        if given != search.submarine:
            return trip._replace(
                tries=(*trip.tries, given), help=min(help_ + bool(fault), MOST_HELP)
            )
        card = Point(len(trip.tries) + 1, par(search.grid))  # the trail is the scorecard
        return self.onward(trip._replace(trail=(*trip.trail, card), help=max(help_ - 1, 0)))

    def posing(self, trip: Trip, index: int, *, is_repeat: bool = False) -> Trip:
        """Anywhere at all: a point that was passed over would be a clue."""
        posed = self.stages[index].pose(Random(f"{trip.luck} {index}"), ())
        return trip._replace(stage=index, posed=posed, tries=(), pencil=())
