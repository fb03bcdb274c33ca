"""The headline over a pupil's standings, and the mission to sail next."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from game.curriculum import Finding, MissionInfo, Topic, Voyage
from game.learning import belief, carried, coverage
from game.learning.coverage import Need, Needs
from game.learning.habits import Habit
from game.learning.record import Answer, Record
from game.learning.runs import best_at
from game.learning.standings import ENOUGH_ANSWERS as ENOUGH_ANSWERS
from game.learning.standings import Level, Standing, standings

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
    is_shown = any(topic.mission in record.missions or table[topic].is_carried for topic in secure)
    if is_shown or _has_had_a_review(record):
        return found
    # Practice asks three topics at once, and a pupil could keep to the one that they can do.
    evidence, grid = record.evidence, record.asked_on
    if len(evidence) < ENOUGH_ANSWERS or belief.findings(evidence)[Finding.NONE] < _LIKELY_ENOUGH:
        return Verdict(Finding.TOO_EARLY, secure=secure)
    needs = coverage.possible(grid.points if grid else (), ())
    unasked = frozenset(need for need in needs if not _is_met(need, evidence, outgrown))
    return Verdict(Finding.TOO_EARLY, unasked=unasked, secure=secure) if unasked else found


def _has_had_a_review(record: Record) -> bool:
    """A mission of several topics settles none of them, but would have shown a habit."""
    return any(best_at(record.missions, each).asked for each in MissionInfo if not each.topic)


def _is_met(need: Need, evidence: tuple[Answer, ...], outgrown: Finding | None) -> bool:
    """By a right answer, a single slip that no habit explains, or a habit that has gone since."""
    tries = [belief.observed(answer) for answer in evidence if need in answer.covers]
    habits = (each for seen in tries for each in seen.shows if isinstance(each, Habit))
    if any(habit.finding is outgrown for habit in habits):
        return True
    return any(seen.is_right for seen in tries) or (len(tries) == 1 and not tries[0].shows)


def next_mission(
    record: Record, *, is_first_quadrant: bool | None = None, voyage: Voyage | None = None
) -> str:
    """By their standings here and, in topics that have none, by the codes that they brought."""
    findings = carried.findings(record) | settled(standings(record))
    earned = {mission.number: carried.stars_at(record, mission) for mission in MissionInfo}
    latest = list(record.missions)[-1:]
    if is_first_quadrant is None:
        is_first_quadrant = any(record.missions[each].is_first_quadrant for each in latest)
    return mission_after(
        findings,
        earned,
        *map(MissionInfo, latest),
        is_first_quadrant=is_first_quadrant,
        voyage=voyage,
    )


def settled(table: Mapping[Topic, Standing]) -> dict[int, int | None]:
    """The findings of the topics that are secure or need work, by number, as codes have them."""
    levels = Level.SECURE, Level.NEEDS_WORK
    return {topic.number: its.finding.number for topic, its in table.items() if its.level in levels}


def mission_after(
    findings: Mapping[int, int | None],
    earned: Mapping[int, int],
    *begun: MissionInfo,
    is_first_quadrant: bool = False,
    voyage: Voyage | None = None,
) -> MissionInfo:
    """The one that treats what needs work. Failing that, the next, or one with stars to earn."""
    missions = voyage.missions if voyage else list(MissionInfo)
    suited = [each for each in missions if not (is_first_quadrant and each.needs_negatives)]
    route = suited or missions
    for topic in Topic:
        is_weak = findings.get(topic.number, Finding.NONE.number) != Finding.NONE.number
        if is_weak and topic.mission in route:
            return topic.mission
    done = {
        each
        for each in route
        if earned.get(each.number) or (each.topic and each.topic.number in findings)
    }
    skipped, ahead = _around_the_furthest(route, done)
    in_order_of_choice = [
        *(each for each in begun if each in route),
        *(each for each in ahead if each.voyage is ahead[0].voyage),
        *skipped,
        *ahead,
        *(each for each in route if is_first_quadrant and each.can_drop_negatives),
    ]
    with_fewest_stars = min([*skipped, *ahead], key=lambda each: earned.get(each.number, 0))
    return next((each for each in in_order_of_choice if each not in done), with_fewest_stars)


def _around_the_furthest(
    route: Sequence[MissionInfo], done: Set[MissionInfo]
) -> tuple[Sequence[MissionInfo], Sequence[MissionInfo]]:
    """The missions before the furthest topic that is done, and those from there on."""
    furthest = max((route.index(each) for each in done if each.topic), default=0)
    # A pupil who began with a later voyage is not sent back to the start of the first.
    begun = {route[furthest].voyage, *(each.voyage for each in done)}
    return [each for each in route[:furthest] if each.voyage in begun], route[furthest:]
