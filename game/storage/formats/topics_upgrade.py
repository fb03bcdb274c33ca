"""Formats 1 and 2 kept no topics. This fills them in from what those did keep."""

from game.curriculum import Finding, MissionInfo, Mistake, Topic
from game.learning.observations import Miss, Observation, TopicRecord
from game.learning.record import PLACING, Record
from game.learning.runs import MissionRecord
from game.learning.score import Score


def with_topics(record: Record) -> Record:
    for (skill, region), score in record.first_tries.items():
        if skill in PLACING:
            total = Score.total([record.in_topic(region.topic).first, score])
            record = record.with_topic(region.topic, TopicRecord(first=total))
    for name, kept in record.missions.items():
        topic = MissionInfo(name).topic
        if topic and topic not in record.topics and (filled := _from_runs(topic, kept)).total:
            record = record.with_topic(topic, filled)
    return record


def _from_runs(topic: Topic, kept: MissionRecord) -> TopicRecord:
    """Nothing says which question was missed, so only a faultless run shows every kind."""
    habits = frozenset(each for each in Finding if each.topic is topic and each.is_habit)
    run, filled = kept.run, TopicRecord()
    if kept.best.asked and not (run and run.is_done and run.score == kept.best):
        filled = TopicRecord(first=kept.best)
        if kept.best.right == kept.best.asked:
            filled = filled.observing(
                *[Observation(topic.kinds, Miss.NONE, habits)] * _few(kept.best)
            )
    if run is None or not run.score.asked:
        return filled
    kinds = topic.kinds if run.is_done and not run.slips else frozenset()
    series = [Observation(kinds, Miss.NONE, habits)] * _few(run.score)
    for number, slip in enumerate(run.slips, 1):  # evenly, as their order is not known either
        place = number * (len(series) + len(run.slips) - number + 1) // (len(run.slips) + 1)
        series.insert(place, _wrong(slip, habits))
    scored = (
        filled._replace(latest=run.score) if filled.first.asked else TopicRecord(first=run.score)
    )
    return scored._replace(sitting=run.luck).observing(*series)


def _few(score: Score) -> int:
    return min(score.right, 100)


def _wrong(slip: Mistake, habits: frozenset[Finding]) -> Observation:
    shows = frozenset({slip.finding} if slip.finding.is_habit else ())
    miss = Miss.ONE_STEP if slip is Mistake.OFF_BY_ONE else Miss.FAR
    return Observation(frozenset(), miss, habits | shows, shows)
