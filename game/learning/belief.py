"""How likely each habit is, and none, by Bayes' rule over a pupil's first tries.

A pupil with a habit applies it only some of the time, everybody slips, and anybody may change
between two answers. That last is why recent answers count for more: enough right ones make "has
learnt better" a likelier story than "has been lucky".
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.curriculum import Finding
from game.learning.feedback import exercise
from game.learning.habits import HABITS, Habit, is_miscount
from game.learning.record import Answer

_RATES = {0.4: 0.3, 0.8: 0.7}  # how often a habit shows where it can, and the share of its pupils
_LEARNS = 0.005  # the chance, at each answer, of having left a habit behind
_CHANGES = 0.002  # and of having become any kind of pupil afresh
_ANOTHER_HABIT = 0.003  # the chance of giving one particular answer that some habit explains
_WRONG_PLACES = 100  # over which a wild answer is spread


class Kind(NamedTuple):
    """One kind of pupil that the model describes."""

    finding: Finding
    prior: float
    habit: Habit | None = None
    rate: float = 0
    slips: float = 0.05  # by one step
    wild: float = 0.015


_WITH_A_HABIT = [
    Kind(habit.finding, habit.prior * share, habit, rate)
    for habit in HABITS
    for rate, share in _RATES.items()
]
_WITH_NO_RULE = [Kind(Finding.OFF_BY_ONE, 0.01, slips=0.45), Kind(Finding.OTHER, 0.03, wild=0.5)]
_OTHERS = (*_WITH_A_HABIT, *_WITH_NO_RULE)
KINDS = (Kind(Finding.NONE, 1 - sum(kind.prior for kind in _OTHERS)), *_OTHERS)


@lru_cache(maxsize=64)
def weights(evidence: tuple[Answer, ...]) -> tuple[float, ...]:
    """The chance of each of KINDS, for the pupil as they are now."""
    chances = [kind.prior for kind in KINDS]
    for answer in evidence:
        chances[0] += _LEARNS  # at the others' expense, once all add up to 1 again
        chances = [
            (chance + _CHANGES * kind.prior) * fit
            for chance, kind, fit in zip(chances, KINDS, _likelihoods(answer), strict=True)
        ]
        total = sum(chances)
        chances = [chance / total for chance in chances]
    return tuple(chances)


def findings(evidence: tuple[Answer, ...]) -> dict[Finding, float]:
    chances: defaultdict[Finding, float] = defaultdict(float)
    for kind, chance in zip(KINDS, weights(evidence), strict=True):
        chances[kind.finding] += chance
    return chances


def habits(evidence: tuple[Answer, ...]) -> dict[Habit, float]:
    chances: defaultdict[Habit, float] = defaultdict(float)
    for kind, chance in zip(KINDS, weights(evidence), strict=True):
        if kind.habit:
            chances[kind.habit] += chance
    return chances


@lru_cache(maxsize=256)
def _likelihoods(answer: Answer) -> tuple[float, ...]:
    target, given = answer.target, answer.given
    by_habit = exercise(answer.skill, target).answers_by_habit()
    is_step = abs(given.x - target.x) + abs(given.y - target.y) == 1
    slip_share = 0.22 if is_step else 0.03 * is_miscount(target, given)
    is_explained = given in by_habit.values()

    def likelihood(kind: Kind) -> float:
        if answer.is_right:
            otherwise = 1 - kind.slips - kind.wild
        else:
            otherwise = kind.slips * slip_share + kind.wild / _WRONG_PLACES
            otherwise += _ANOTHER_HABIT * is_explained
        if kind.habit not in by_habit or kind.habit is None:
            return otherwise
        return kind.rate * (by_habit[kind.habit] == given) + (1 - kind.rate) * otherwise

    return tuple(map(likelihood, KINDS))
