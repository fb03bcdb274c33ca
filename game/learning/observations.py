"""What is kept of a pupil's first tries in one topic. Standings are worked out from it."""

from collections import Counter
from collections.abc import Callable, Hashable
from enum import IntEnum
from typing import NamedTuple, TypeVar

from game.curriculum import Finding, QuestionKind
from game.learning.habits import Habit
from game.learning.score import Score

T = TypeVar("T")

OBSERVATIONS_KEPT = 24  # in each topic
_SMALLEST_RESULT = 4  # answers; fewer run on into the next sitting

Cause = Habit | Finding
"""Naming and finding tell apart the habits of one finding. Other skills need not."""


class Miss(IntEnum):
    """How far from right an answer was."""

    NONE = 0
    ONE_STEP = 1
    MISCOUNTED = 2  # by one step both ways
    FAR = 3


class Observation(NamedTuple):
    kinds: frozenset[QuestionKind]
    miss: Miss
    could_show: frozenset[Cause] = frozenset()
    shows: frozenset[Cause] = frozenset()

    @property
    def is_right(self) -> bool:
        return self.miss is Miss.NONE


class TopicRecord(NamedTuple):
    observations: tuple[Observation, ...] = ()  # oldest first; not of naming or finding
    total: int = 0  # observations, counting those that have had to go
    first: Score = Score()  # in the first sitting: one run of a mission, or one round
    latest: Score = Score()  # in the latest, if that is another
    sitting: int = 0  # a fingerprint of the last
    day: int = 0  # of the latest first try, since 1970
    unknown: str = ""  # what was stored with it and could not be read

    @property
    def results(self) -> tuple[Score, Score]:
        """The first and the latest, which are the same after one sitting."""
        return self.first, self.latest if self.latest.asked else self.first

    def observing(self, *new: Observation) -> "TopicRecord":
        kept = trimmed(self.observations + new, OBSERVATIONS_KEPT, lambda each: each.kinds)
        return self._replace(observations=kept, total=self.total + len(new))

    def scoring(self, sitting: int, *, is_right: bool) -> "TopicRecord":
        so_far = self.results[1]
        is_new = sitting != self.sitting and so_far.asked >= _SMALLEST_RESULT
        score = Score.total([Score() if is_new else so_far, Score(is_right, 1)])
        if is_new or self.latest.asked:
            return self._replace(latest=score, sitting=sitting)
        return self._replace(first=score, sitting=sitting)


def trimmed(items: tuple[T, ...], most: int, group: Callable[[T], Hashable]) -> tuple[T, ...]:
    """The oldest of the largest group go first, so that much of one thing erases no other."""
    kept = list(items)
    while len(kept) > most:
        groups = list(map(group, kept))
        del kept[groups.index(Counter(groups).most_common(1)[0][0])]
    return tuple(kept)
