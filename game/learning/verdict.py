"""What a pupil's record shows, with the evidence for it."""

from functools import lru_cache
from typing import NamedTuple

from game.curriculum import Finding, Topic, Voyage
from game.engine.geometry import Grid
from game.learning import belief, coverage
from game.learning.coverage import Needs
from game.learning.feedback import exercise
from game.learning.habits import HABITS, is_miscount
from game.learning.record import Answer, Record
from game.learning.runs import best_at, stars

ENOUGH_ANSWERS = 10
_LIKELY_ENOUGH = 0.5
_ONCE_EVIDENT = 3  # times that a habit must have shown for its going to be news


class Verdict(NamedTuple):
    finding: Finding
    shown: tuple[Answer, ...] = ()  # the first tries that show it
    chances: int = 0  # how many could have
    unasked: Needs = frozenset()  # what keeps a pupil with no habit from being called secure
    outgrown: Finding | None = None  # a habit that their earlier answers showed
    times: int = 0  # that a mission's habit showed; `shown` is for naming and finding
    mission: str = ""  # that treats it


def verdict(record: Record) -> Verdict:
    """A habit in naming or finding comes before any in a mission, as everything rests on those."""
    found = _verdict(record.evidence, record.asked_on)
    if found.finding.topic:
        return found._replace(mission=found.finding.topic.mission)
    for mission, (run, *_rest) in reversed(list(record.missions.items())):
        if run and (habit := run.habit()):
            return Verdict(habit[0], chances=run.score.asked, times=habit[1], mission=mission)
    return found


def next_mission(record: Record) -> str:
    """The one that treats their habit, or else the first with the fewest stars."""
    found, ahead = verdict(record), Voyage.FIRST.missions
    if found.finding is Finding.NONE and record.asked_on and not record.missions:
        # Practice has shown that they can do without the first two or three.
        topic = Topic.SCALES if record.asked_on.low < 0 else Topic.FOUR_QUADRANTS
        ahead = ahead[ahead.index(topic.mission) :]
    return found.mission or min(ahead, key=lambda name: stars(best_at(record.missions, name)))


@lru_cache(maxsize=8)
def _verdict(evidence: tuple[Answer, ...], grid: Grid | None) -> Verdict:
    finding, chance = max(belief.findings(evidence).items(), key=lambda entry: entry[1])
    if len(evidence) < ENOUGH_ANSWERS or chance < _LIKELY_ENOUGH:
        return Verdict(Finding.TOO_EARLY)
    if finding is not Finding.NONE:
        return _evidenced(finding, evidence)
    needs = coverage.possible(grid.points if grid else (), ())
    if unasked := needs.difference(*(answer.covers for answer in evidence)):
        return Verdict(Finding.TOO_EARLY, unasked=unasked)
    past = (
        _evidenced(habit, evidence) for habit in dict.fromkeys(habit.finding for habit in HABITS)
    )
    was = max(past, key=lambda habit: len(habit.shown))
    is_news = len(was.shown) >= max(_ONCE_EVIDENT, was.chances / 5)
    return Verdict(Finding.NONE, outgrown=was.finding if is_news else None)


def _evidenced(finding: Finding, evidence: tuple[Answer, ...]) -> Verdict:
    chances = belief.habits(evidence)
    likeliest = max(
        (habit for habit in chances if habit.finding is finding),
        key=chances.__getitem__,
        default=None,
    )
    shown, could = [], 0
    for answer in evidence:
        by_habit = exercise(answer.skill, answer.target).answers_by_habit()
        if finding is Finding.OTHER:
            shows = not answer.is_right
        else:
            shows = any(
                h.finding is finding and given == answer.given for h, given in by_habit.items()
            )
            shows |= finding is Finding.OFF_BY_ONE and is_miscount(answer.target, answer.given)
        shown += [answer] * shows
        could += shows or likeliest is None or likeliest in by_habit
    return Verdict(finding, tuple(shown), could)
