"""What an LMS is told that a pupil has earned."""

from typing import NamedTuple

from game.app.settings import Settings
from game.learning.logbook import MISSIONS, best_at
from game.learning.record import Record, Score


class Grade(NamedTuple):
    score: int | None = None
    is_complete: bool = False


class Standing(NamedTuple):
    """How a pupil stands with the LMS, for the page to show."""

    student: str
    best: int | None
    counts: bool = True


def grade(record: Record, settings: Settings) -> Grade:
    if settings.is_voyage:
        names = [settings.mission] if settings.mission else list(MISSIONS)
        bests = [best_at(record.logbook, name) for name in names]
        mean = Score(sum(best.percent for best in bests), 100 * len(bests)).percent
        finished = [best.asked > 0 for best in bests]
        return Grade(mean, is_complete=all(finished)) if any(finished) else Grade()
    if settings.is_practice:
        best = record.under(settings.task).best_round
        return Grade(best.percent, is_complete=True) if best.asked else Grade()
    return Grade(100, is_complete=True) if record.fleets_seen(settings.seed) else Grade()
