"""Choosing questions for one pupil. It is given points and a record, and never a fleet."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log2
from random import Random

from game.curriculum import Finding, Skill
from game.engine.geometry import Point
from game.learning import belief
from game.learning.coverage import Needs
from game.learning.feedback import exercise
from game.learning.habits import Habit
from game.learning.record import Answer, Record

_SUSPECTED, _KNOWN = 0.03, 0.9
_SHOWS = 0.7  # how often a habit is expected to show where it can
_AS_GOOD = 0.85  # choosing among all that come this near to the best keeps a game varied

_Look = tuple[int, int, bool, bool]


def choose(
    skill: Skill,
    offered: Sequence[Point],
    record: Record,
    chance: Random,
    must_meet: Needs = frozenset(),
) -> Point | None:
    """The point that best tells the likely habits apart or, once one is known, exercises it."""
    alike: defaultdict[_Look, list[Point]] = defaultdict(list)
    for point in offered:
        x, y = point
        # Points that look alike to every habit are weighed once: there are hundreds of them.
        alike[
            -2 if x < -1 else 2 if x > 1 else x,
            -2 if y < -1 else 2 if y > 1 else y,
            x == y,
            x == -y,
        ].append(point)
    groups = list(alike.values())
    if must_meet:
        met = [len(Answer(skill, group[0], group[0]).covers & must_meet) for group in groups]
        groups = [group for group, count in zip(groups, met, strict=True) if count == max(met) > 0]
    if not groups:
        return None
    habits, findings = belief.habits(record.evidence, skill), belief.findings(record.evidence)
    known = next(
        (
            finding
            for finding, sure in findings.items()
            if sure >= _KNOWN and finding is not Finding.NONE
        ),
        None,
    )
    worth = [_worth(_wrong_answers(skill, group[0]), habits, known) for group in groups]
    enough = _AS_GOOD * max(worth)
    return chance.choice(
        [
            point
            for group, its in zip(groups, worth, strict=True)
            if its >= enough
            for point in group
        ]
    )


def is_in_doubt(record: Record) -> bool:
    """Whether a habit is suspected that a few well-chosen questions would settle."""
    findings = belief.findings(record.evidence).items()
    return any(finding.is_habit and _SUSPECTED < sure < _KNOWN for finding, sure in findings)


@lru_cache(maxsize=256)
def _wrong_answers(skill: Skill, target: Point) -> tuple[tuple[Habit, ...], ...]:
    """The habits that show on a question, grouped by the answer that they give."""
    habits = defaultdict(list)
    for habit, answer in exercise(skill, target).answers_by_habit().items():
        habits[answer].append(habit)
    return tuple(map(tuple, habits.values()))


def _worth(
    wrong_answers: tuple[tuple[Habit, ...], ...], habits: dict[Habit, float], known: Finding | None
) -> float:
    if known:  # if it has no rule, every question is as good as another
        return sum(habits[h] for alike in wrong_answers for h in alike if h.finding is known)
    chances = [sum([habits[habit] for habit in alike]) for alike in wrong_answers]
    could_show = sum(chances)
    # The information in the answer: how uncertain it is, less what is only the pupil's own whim.
    uncertainty = _bits(1 - _SHOWS * could_show) + sum([_bits(_SHOWS * one) for one in chances])
    return uncertainty - could_show * (_bits(_SHOWS) + _bits(1 - _SHOWS))


def _bits(chance: float) -> float:
    return -chance * log2(chance) if chance > 0 else 0
