"""The line that a pupil hands in: their name, and their result as a code."""

from game.curriculum import Finding, MissionInfo, Topic
from game.learning import carried, days, progress_code
from game.learning.progress_code import Progress
from game.learning.record import Record, fingerprint
from game.learning.standings import standings
from game.learning.verdict import settled, verdict
from game.state.state import State

_JUST_WORKED_DAYS = 4


def name_of(state: State) -> str:
    return state.session.record.pupil or (state.lms_status.student if state.lms_status else "")


def code_of(state: State) -> str:
    who = state.player.id if state.player else name_of(state)
    return progress_code.encode(
        progress_of(state.session.record, name_of(state), who, days.today())
    )


def progress_of(record: Record, name: str, who: str, day: int) -> Progress:
    """Older standings are left out, as the pupil may have done better on another device since."""
    table, brought = standings(record, with_carried=False), carried.identity(record)
    worked = sorted(Topic, key=lambda topic: record.in_topic(topic).day)
    since = record.in_topic(worked[-1]).day - _JUST_WORKED_DAYS
    recent = {topic: table[topic] for topic in worked if record.in_topic(topic).day >= since}
    # A code says "first quadrant only" of all its topics or none, so the latest decides which go.
    either = [
        topic
        for topic in recent
        if topic.can_do_without_negatives and topic.number in settled(recent)
    ]
    is_first_quadrant = bool(either) and table[either[-1]].is_first_quadrant
    for topic in either:
        if table[topic].is_first_quadrant != is_first_quadrant:
            del recent[topic]
    earned = [
        (MissionInfo(each).number, carried.stars_at(record, each))
        for each in (*MissionInfo, *record.missions)
    ]
    return Progress(
        identity=identity_of(who) if brought is None else brought,
        name_check=progress_code.name_check(name),
        work=carried.work(record),
        day=day,
        stars=tuple(each for each in earned if each[1]),
        findings=tuple(settled(recent).items()),
        is_early=verdict(record._replace(carried=())).finding is Finding.TOO_EARLY,
        is_first_quadrant=is_first_quadrant,
    )


def identity_of(who: str) -> int:
    return fingerprint(who) % progress_code.IDENTITIES
