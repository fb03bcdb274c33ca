"""How many first tries were right."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class _Judged(Protocol):
    @property
    def is_right(self) -> bool: ...


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @classmethod
    def total(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))

    @property
    def percent(self) -> int:
        """Rounded half up, as pupils are taught."""
        return (200 * self.right + self.asked) // (2 * self.asked) if self.asked else 0

    def after(self, answer: _Judged) -> "Score":
        return Score(self.right + answer.is_right, self.asked + 1)

    def or_better(self, other: "Score") -> "Score":
        return other if other.asked and (not self.asked or other.percent >= self.percent) else self
