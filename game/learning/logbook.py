"""The voyage as a pupil's record holds it: each mission's best score, and its latest run."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.engine.geometry import Point
from game.learning.mistakes import Finding, Mistake
from game.learning.score import Score
from game.locales.text import Text, _, in_context

MOST_HELP = 3
_PERCENT_FOR_STARS = (0, 60, 90)
_TIMES_FOR_A_HABIT = 2


class Listing(NamedTuple):
    title: Text
    subject: Text


MISSIONS = {
    "first-shots": Listing(in_context("mission", "First shots"), _("Across, then up")),
    "axes": Listing(in_context("mission", "Along the shore"), _("Points with a zero")),
    "quadrants": Listing(in_context("mission", "The open sea"), _("Four quadrants")),
    "scale": Listing(in_context("mission", "Fog"), _("Reading a scale")),
    "convoy": Listing(in_context("mission", "Convoy"), _("Translations")),
    "mirage": Listing(in_context("mission", "Mirage"), _("Reflections")),
    "net": Listing(in_context("mission", "The net"), _("Shapes and lengths")),
    "sonar": Listing(in_context("mission", "Sonar"), _("Reasoning from distances")),
    "flagship": Listing(in_context("mission", "The flagship"), _("Everything together")),
}
"""In the order of the route. Saves number the missions by it, so add only at the end."""

TREATED_BY = {
    Finding.SWAPPED: "first-shots",
    Finding.OFF_BY_ONE: "first-shots",
    Finding.OTHER: "first-shots",
    Finding.ZERO: "axes",
    Finding.SIGNS: "quadrants",
    Finding.COUNTED_SQUARES: "scale",
    Finding.BACKWARDS: "convoy",
    Finding.MOVES_SWAPPED: "convoy",
    Finding.FORGOT_START: "convoy",
    Finding.WRONG_MIRROR: "mirage",
    Finding.NOT_REFLECTED: "mirage",
    Finding.IGNORED_SIGN: "net",
    Finding.FARTHEST_POINT: "net",
    Finding.RULED_OUT: "sonar",
}


class Trip(NamedTuple):
    """One run of a mission. The open question is written out, so nothing can pose it afresh."""

    seed: int  # the fingerprint of the link's
    luck: int  # from which its questions are drawn
    stage: int = 0
    posed: tuple[Point, ...] = ()  # what the stage makes its exercise from
    tries: tuple[Point, ...] = ()  # wrong answers to it so far
    is_repeat: bool = False  # it is the similar question that follows a worked answer
    help: int = MOST_HELP
    score: Score = Score()
    slips: tuple[Mistake, ...] = ()  # of first tries, where the tutor does not weigh them
    trail: tuple[Point, ...] = ()  # what has happened on the chart
    pencil: tuple[Point, ...] = ()
    is_done: bool = False

    def habit(self) -> tuple[Finding, int] | None:
        """A mistake that has kept coming back, and how often."""
        counts = Counter(slip.finding for slip in self.slips if slip.finding.is_habit)
        finding, count = next(iter(counts.most_common(1)), (Finding.NONE, 0))
        return (finding, count) if count >= _TIMES_FOR_A_HABIT else None


class Entry(NamedTuple):
    trip: Trip
    best: Score = Score()  # of the runs that were finished


Logbook = Mapping[str, Entry]
"""By mission, with the latest to be played last."""


def stars(score: Score) -> int:
    return sum(score.percent >= needed for needed in _PERCENT_FOR_STARS) if score.asked else 0


def best_at(logbook: Logbook, mission: str) -> Score:
    return logbook[mission].best if mission in logbook else Score()


def logged(logbook: Logbook, mission: str, trip: Trip) -> Logbook:
    best = best_at(logbook, mission)
    others = {name: entry for name, entry in logbook.items() if name != mission}
    return others | {mission: Entry(trip, best.or_better(trip.score) if trip.is_done else best)}
