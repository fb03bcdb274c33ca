"""How likely each habit is, and none, by Bayes' rule over a pupil's first tries.

A pupil with a habit applies it only some of the time, everybody slips, and anybody may change
between two answers. That last is why recent answers count for more: enough right ones make "has
learnt better" a likelier story than "has been lucky". One model serves every skill.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from game.curriculum import Finding, QuestionKind, Skill, Topic
from game.engine.geometry import Grid
from game.learning.feedback import exercise
from game.learning.habits import HABITS, Habit, is_miscount
from game.learning.observations import Cause, Miss, Observation
from game.learning.record import PLACING, Answer

_RATES = {0.4: 0.3, 0.8: 0.7}  # how often a habit shows where it can, and the share of its pupils
_LEARNS = 0.005  # the chance of having left a habit behind, each time that it could show
_CHANGES = 0.002  # and at every answer, of having become any kind of pupil afresh
_ANOTHER_HABIT = 0.003  # the chance of giving one particular answer that some habit explains
_WRONG_PLACES = 100  # over which a wild answer is spread
_SHARE_OF_SLIPS = {Miss.ONE_STEP: 0.22, Miss.MISCOUNTED: 0.03, Miss.FAR: 0}
_PRIOR_IN_A_MISSION = 0.06  # of each habit

Scope = frozenset[QuestionKind]
_EVERYWHERE: Scope = frozenset()


class Profile(NamedTuple):
    """One kind of pupil that the model describes."""

    finding: Finding
    prior: float
    habit: Cause | None = None
    rate: float = 0
    slips: float = 0.05  # by one step
    wild: float = 0.015
    scope: Scope = _EVERYWHERE  # outside which they are like a pupil with no habit

    def is_tested_by(self, seen: Observation) -> bool:
        is_in_scope = not self.scope or not self.scope.isdisjoint(seen.kinds)
        return is_in_scope and (self.habit is None or self.habit in seen.could_show)

    def likelihood(self, seen: Observation) -> float:
        if seen.is_right:
            otherwise = 1 - self.slips - self.wild
        else:
            otherwise = self.slips * _SHARE_OF_SLIPS[seen.miss] + self.wild / _WRONG_PLACES
            otherwise += _ANOTHER_HABIT * bool(seen.shows)
        return self.rate * (self.habit in seen.shows) + (1 - self.rate) * otherwise


class Model:
    def __init__(self, habits: Iterable[Profile], scopes: Iterable[Scope]) -> None:
        """`scopes` are the parts in which a pupil may be lost while they can do the rest."""
        others = [
            *(
                habit._replace(prior=habit.prior * share, rate=rate)
                for habit in habits
                for rate, share in _RATES.items()
            ),
            Profile(Finding.OFF_BY_ONE, 0.01, slips=0.45),
            Profile(Finding.OTHER, 0.03, wild=0.5),
            *(Profile(Finding.OTHER, 0.003, wild=0.8, scope=scope) for scope in scopes),
        ]
        self.profiles = (Profile(Finding.NONE, 1 - sum(each.prior for each in others)), *others)

    def beliefs(self, observations: tuple[Observation, ...]) -> Mapping[Profile, float]:
        """The chance of each profile, for the pupil as they are now."""
        return _beliefs(self, observations)


@lru_cache(maxsize=32)
def _beliefs(model: Model, observations: tuple[Observation, ...]) -> dict[Profile, float]:
    chances = [profile.prior for profile in model.profiles]
    afresh = [_CHANGES * prior for prior in chances]
    for seen in observations:
        tested, fits = _fits(model, seen)
        # Only a right answer where the habit could show is a sign that it has gone.
        chances[0] += _LEARNS * sum([chances[index] for index in tested])
        total = sum(chances)
        chances = [
            (chance / total + new) * fit
            for chance, new, fit in zip(chances, afresh, fits, strict=True)
        ]
    total = sum(chances)
    return {each: chance / total for each, chance in zip(model.profiles, chances, strict=True)}


@lru_cache(maxsize=256)
def _fits(model: Model, seen: Observation) -> tuple[list[int], list[float]]:
    """The profiles that an answer tests, and how likely each profile is to give it."""
    usual, *others = model.profiles
    fits = [usual.likelihood(seen)] * len(model.profiles)
    tested = [index for index, each in enumerate(others, 1) if each.is_tested_by(seen)]
    for index in tested:
        fits[index] = model.profiles[index].likelihood(seen)
    return tested, fits


def by_finding(beliefs: Mapping[Profile, float]) -> dict[Finding, float]:
    chances: defaultdict[Finding, float] = defaultdict(float)
    for profile, chance in beliefs.items():
        chances[profile.finding] += chance
    return chances


def model_for(observations: Iterable[Observation]) -> Model:
    """For one topic's observations, which say what habits there are to look for."""
    causes = {cause for seen in observations for cause in seen.could_show}
    kinds = {kind for seen in observations for kind in seen.kinds}
    return _model(tuple(each for each in Finding if each in causes), tuple(sorted(kinds)))


@lru_cache(maxsize=32)
def _model(habits: tuple[Finding, ...], kinds: tuple[QuestionKind, ...]) -> Model:
    profiles = (Profile(habit, _PRIOR_IN_A_MISSION, habit) for habit in habits)
    return Model(profiles, (frozenset({kind}) for kind in kinds))


# Naming and finding. Their answers are kept whole, for the tutor, and span three topics.


@cache
def _scope_of(skill: Skill) -> Scope:
    return frozenset().union(*(Answer(skill, at, at).kinds for at in Grid(-1, 1).points))


_NAMING, _FINDING = map(_scope_of, PLACING)
PLACING_MODEL = Model(
    (
        Profile(habit.finding, habit.prior * share, habit, scope=scope)
        for habit in HABITS
        for scope, share in ((_EVERYWHERE, 0.8), (_NAMING, 0.14), (_FINDING, 0.06))
    ),
    (_NAMING, _FINDING, Topic.AXES.kinds, Topic.FOUR_QUADRANTS.kinds),
)


@lru_cache(maxsize=256)
def observed(answer: Answer) -> Observation:
    asked = exercise(answer.skill, answer.target)
    by_habit = asked.answers_by_habit()
    shows = frozenset(habit for habit, its in by_habit.items() if its == answer.given)
    miss = asked.miss(answer.given)
    if miss is Miss.FAR and is_miscount(answer.target, answer.given):
        miss = Miss.MISCOUNTED
    return Observation(answer.kinds, miss, frozenset(by_habit), shows)


def _placing(evidence: tuple[Answer, ...]) -> Mapping[Profile, float]:
    return PLACING_MODEL.beliefs(tuple(map(observed, evidence)))


def findings(evidence: tuple[Answer, ...]) -> dict[Finding, float]:
    return by_finding(_placing(evidence))


def habits(evidence: tuple[Answer, ...], skill: Skill | None = None) -> dict[Habit, float]:
    """The chance that the pupil has each habit: in one skill, or in either."""
    chances: defaultdict[Habit, float] = defaultdict(float)
    for profile, chance in _placing(evidence).items():
        applies = skill is None or profile.scope in (_EVERYWHERE, _scope_of(skill))
        if applies and isinstance(profile.habit, Habit):
            chances[profile.habit] += chance
    return chances
