"""Where a pupil stands in each topic. The report, map, files and result codes all read this."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from game.curriculum import Finding, QuestionKind, Topic
from game.learning import belief, carried
from game.learning.habits import Habit
from game.learning.observations import Observation
from game.learning.patterns import Pattern, Patterns, patterns
from game.learning.record import Answer, Record
from game.learning.runs import MissionRecord, best_at
from game.locales.text import Text, _, in_context

ENOUGH_ANSWERS = 10  # unless the topic's mission has been finished
_ENOUGH_IN_A_TOPIC = 3
_RECENT = 8  # chances in one topic, by which a habit is laid at its door


class Level(StrEnum):
    NOT_STARTED = "not-started"
    TOO_EARLY = "too-early"
    NEEDS_WORK = "needs-work"
    SECURE = "secure"

    @property
    def label(self) -> Text:
        return {
            Level.NOT_STARTED: _("Not started"),
            Level.TOO_EARLY: _("Too early to say"),
            Level.NEEDS_WORK: _("Needs work"),
            Level.SECURE: in_context("of one pupil in one topic", "Secure"),
        }[self]


def limited(words: Text, *, is_first_quadrant: bool) -> Text:
    return _("{words} (first quadrant only)", words=words) if is_first_quadrant else words


class Standing(NamedTuple):
    level: Level
    finding: Finding = Finding.TOO_EARLY
    times: int = 0  # that the finding has shown
    chances: int = 0
    examples: tuple[Answer, ...] = ()  # of it, in naming and finding
    outgrown: Finding | None = None
    lacking: frozenset[QuestionKind] = frozenset()  # kinds with no right first try
    doubt: Observation | None = None  # a wrong answer that another such question would explain
    is_first_quadrant: bool = False  # its mission has been played only without negative numbers
    is_carried: bool = False  # from a code, as this device has too little to go on


class _Series(NamedTuple):
    """First tries that one model weighs together."""

    observations: tuple[Observation, ...]
    topics: tuple[Topic, ...]  # of each
    patterns: Patterns
    answers: tuple[Answer, ...] = ()

    def topic_at(self, place: int, pattern: Pattern) -> Topic:
        """A dropped minus sign is no fault in "points on the axes", although it may show there."""
        habit, topic = pattern.profile.habit, self.topics[place]
        home = (habit.topic or habit.finding.topic) if isinstance(habit, Habit) else None
        return max(topic, home or topic, key=list(Topic).index)

    def shown_in(self, topic: Topic, pattern: Pattern) -> list[int]:
        chances = [place for place in pattern.chances if self.topic_at(place, pattern) is topic]
        return [place for place in chances[-_RECENT:] if place in pattern.shown]

    def troubles(self, topic: Topic, pattern: Pattern) -> bool:
        """Where it has lately shown twice, or most; and once will do where the habit belongs."""
        times = Counter({each: len(self.shown_in(each, pattern)) for each in Topic})
        if not times[topic]:
            return False
        is_at_home = pattern.finding.is_habit and topic is pattern.finding.topic
        return times[topic] > 1 or is_at_home or topic is times.most_common(1)[0][0]


def standings(record: Record, *, with_carried: bool = True) -> Mapping[Topic, Standing]:
    """From the most basic topic to the least."""
    seen = tuple(map(belief.observed, record.evidence))
    topics = tuple(answer.topic for answer in record.evidence)
    placing = _Series(seen, topics, patterns(belief.PLACING_MODEL, seen), record.evidence)
    table = {topic: _standing(record, topic, [*_series(record, topic, placing)]) for topic in Topic}
    brought = carried.findings(record) if with_carried else {}
    known: dict[int | None, Finding] = {each.number: each for each in Finding}
    for topic, own in table.items():
        finding = known.get(brought.get(topic.number))
        if finding and own.level in (Level.NOT_STARTED, Level.TOO_EARLY):
            table[topic] = own._replace(
                level=Level.SECURE if finding is Finding.NONE else Level.NEEDS_WORK,
                finding=finding,
                is_first_quadrant=carried.first_quadrant_only(record, topic),
                is_carried=True,
            )
    return table


def _series(record: Record, topic: Topic, placing: _Series) -> Iterator[_Series]:
    if topic in placing.topics:
        yield placing
    if own := record.in_topic(topic).observations:
        yield _Series(own, (topic,) * len(own), patterns(belief.model_for(own), own))


def _standing(record: Record, topic: Topic, series: list[_Series]) -> Standing:
    is_finished = best_at(record.missions, topic.mission).asked > 0
    if not series:  # an earlier release or a full LMS may have kept only the totals
        has_begun = is_finished or record.in_topic(topic).first.asked
        return Standing(Level.TOO_EARLY if has_begun else Level.NOT_STARTED)
    tries = [seen for each in series for seen in each.observations]
    lacking = topic.kinds.difference(*(seen.kinds for seen in tries if seen.is_right))
    is_limited = record.missions.get(topic.mission, MissionRecord()).is_first_quadrant
    lacking = frozenset(kind for kind in lacking if not (is_limited and kind.needs_negatives))
    standing = Standing(
        Level.TOO_EARLY, lacking=lacking, doubt=_doubt(topic, series), is_first_quadrant=is_limited
    )
    is_early = not record.missions and len(tries) < ENOUGH_ANSWERS  # in a first practice
    is_clear = True
    for each in series:
        found, suspected = each.patterns[:2]
        for pattern in sorted(found, key=lambda one: -len(one.shown)):
            if each.troubles(topic, pattern) and not is_early:
                return _needing_work(standing, topic, each, pattern)
            is_clear &= is_finished or not each.shown_in(topic, pattern)
        is_clear &= not (suspected and each.shown_in(topic, suspected))
    own = [seen for seen in tries if seen.kinds & topic.kinds]
    is_enough = len(own) >= _ENOUGH_IN_A_TOPIC and (is_finished or len(tries) >= ENOUGH_ANSWERS)
    if not is_clear:
        return standing
    standing = standing._replace(outgrown=_outgrown(topic, series))
    if lacking or not is_enough:
        return standing
    return standing._replace(level=Level.SECURE, finding=Finding.NONE)


def _needing_work(standing: Standing, topic: Topic, series: _Series, pattern: Pattern) -> Standing:
    here = series.shown_in(topic, pattern)
    return standing._replace(
        level=Level.NEEDS_WORK,
        finding=pattern.finding,
        times=len(pattern.shown),
        chances=len(pattern.chances),
        examples=tuple(series.answers[place] for place in here if series.answers),
    )


def _doubt(topic: Topic, series: list[_Series]) -> Observation | None:
    wrong = [
        seen
        for each in series
        if not each.patterns.is_settled
        for seen, its_topic in zip(each.observations, each.topics, strict=True)
        if its_topic is topic and not seen.is_right
    ]
    return max(reversed(wrong), key=lambda seen: bool(seen.shows), default=None)


def _outgrown(topic: Topic, series: list[_Series]) -> Finding | None:
    for each in series:
        if (past := each.patterns.outgrown) and topic in [
            each.topic_at(place, past) for place in past.shown
        ]:
            return past.finding
    return None
