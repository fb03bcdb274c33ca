"""The headline over a pupil's standings, and the mission to sail next."""

from typing import NamedTuple

from game.curriculum import Finding, MissionInfo, Topic
from game.learning import belief, coverage
from game.learning.coverage import Need, Needs
from game.learning.record import Answer, Record
from game.learning.runs import best_at, stars
from game.learning.standings import ENOUGH_ANSWERS as ENOUGH_ANSWERS
from game.learning.standings import Level, standings

_LIKELY_ENOUGH = 0.5


class Verdict(NamedTuple):
    finding: Finding
    shown: tuple[Answer, ...] = ()  # the first tries at naming and finding that show it
    chances: int = 0  # how many first tries could have
    unasked: Needs = frozenset()  # what practice has yet to ask before it can say anything
    outgrown: Finding | None = None  # a habit that their earlier answers showed
    times: int = 0  # that it showed
    mission: str = ""  # that treats it
    topic: Topic | None = None  # the most basic that needs work
    secure: tuple[Topic, ...] = ()


def verdict(record: Record) -> Verdict:
    table = standings(record)
    secure = tuple(topic for topic, its in table.items() if its.level is Level.SECURE)
    for topic, its in table.items():
        if its.level is Level.NEEDS_WORK:
            return Verdict(
                its.finding,
                its.examples,
                its.chances,
                times=its.times,
                mission=topic.mission,
                topic=topic,
                secure=secure,
            )
    outgrown = next((its.outgrown for its in table.values() if its.outgrown), None)
    found = Verdict(Finding.NONE, outgrown=outgrown, secure=secure)
    if any(topic.mission in record.missions for topic in secure) or _has_had_a_review(record):
        return found
    # Practice asks three topics at once, and a pupil could keep to the one that they can do.
    evidence, grid = record.evidence, record.asked_on
    if len(evidence) < ENOUGH_ANSWERS or belief.findings(evidence)[Finding.NONE] < _LIKELY_ENOUGH:
        return Verdict(Finding.TOO_EARLY, secure=secure)
    needs = coverage.possible(grid.points if grid else (), ())
    unasked = frozenset(need for need in needs if not _is_met(need, evidence))
    return Verdict(Finding.TOO_EARLY, unasked=unasked, secure=secure) if unasked else found


def _has_had_a_review(record: Record) -> bool:
    """A mission of several topics settles none of them, but would have shown a habit."""
    return any(best_at(record.missions, each).asked for each in MissionInfo if not each.topic)


def _is_met(need: Need, evidence: tuple[Answer, ...]) -> bool:
    """By a right answer, or by a single slip that no habit explains."""
    tries = [belief.observed(answer) for answer in evidence if need in answer.covers]
    return any(seen.is_right for seen in tries) or (len(tries) == 1 and not tries[0].shows)


def next_mission(record: Record) -> str:
    """The one that treats what needs work. Failing that, the next, or one with stars to earn."""
    found, route = verdict(record), list(MissionInfo)

    def earned(mission: MissionInfo) -> int:
        return stars(best_at(record.missions, mission))

    def is_behind_them(mission: MissionInfo) -> bool:
        return mission.topic in found.secure if mission.topic else earned(mission) > 0

    reached = max((at for at, each in enumerate(route) if each.topic in found.secure), default=0)
    begun = list(record.missions)[-1:]
    ahead = [*map(MissionInfo, begun), *route[reached:], *route[:reached]]
    open_ = [mission for mission in ahead if not is_behind_them(mission)]
    return found.mission or (open_[0] if open_ else min(route, key=earned))
