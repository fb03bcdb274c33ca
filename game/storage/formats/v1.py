"""Format 1, frozen: one game with a record inside it.

It reads into plain values and knows nothing of today's types, so that they are free to grow.
"""

import re
from typing import NamedTuple

from game.storage.formats.bits import Reader

_SKILLS = ("name", "find")
_REGIONS = ("I", "II", "III", "IV", "axes")
_KINDS = ("swapped", "sign-x", "sign-y", "sign-both", "off-by-one")
_TURNS = {"battleship": 2, "avioane": 4}
_LETTERED_RADAR = range(10)
_ANY_NUMBER = range(-9999, 10000)

Pair = tuple[int, int]
Pose = tuple[Pair, int]  # a piece's pivot and quarter turns
Score = tuple[int, int]  # right, asked


class Question(NamedTuple):
    skill: str
    target: Pair | None
    misses: int
    is_scored: bool


class Save(NamedTuple):
    query: str
    seed: str
    layout: tuple[Pose, ...]
    sketches: tuple[Pose, ...]
    battle: tuple[tuple[Pose, ...], tuple[Pair, ...]] | None  # the enemy's layout, and all moves
    question: Question | None
    pupil: str
    first_tries: tuple[tuple[str, str, Score], ...]  # by skill and region
    wrong_answers: tuple[tuple[tuple[str, ...], int], ...]  # by the kinds that explain them
    misses: tuple[tuple[str, Pair, Pair], ...]  # skill, target, given
    round: Score
    last_round: Score
    best_round: Score
    owes_a_call: bool
    games_finished: int


def read(sections: list[str]) -> Save:
    (fields,) = sections
    return _Fields(fields).save()


class _Fields(Reader):
    def save(self) -> Save:
        query = self.text()
        game = re.match(r"game=(battleship|avioane)&(?:grid=(-?\d\d?)\.\.(-?\d\d?)&)?", query)
        if not game:
            raise ValueError("unknown settings")
        self._turns = _TURNS[game[1]]
        self._span = range(int(game[2]), int(game[3]) + 1) if game[2] else _LETTERED_RADAR
        return Save(
            query=query,
            seed=self.text(),
            layout=self.each(self._pose),
            sketches=self.each(self._pose),
            battle=self.optional(lambda: (self.each(self._pose), self.each(self._point))),
            question=self.optional(self._question),
            pupil=self.text(),
            first_tries=self.each(self._first_tries),
            wrong_answers=self.each(self._wrong_answers),
            misses=self.each(self._miss),
            round=self._score(),
            last_round=self._score(),
            best_round=self._score(),
            owes_a_call=self.flag(),
            games_finished=self.count(),
        )

    def _point(self) -> Pair:
        row, column = divmod(self.index(len(self._span) ** 2), len(self._span))
        return self._span[column], self._span[row]

    def _pose(self) -> Pose:
        return self._point(), self.index(self._turns)

    def _question(self) -> Question:
        return Question(self.choice(_SKILLS), self.optional(self._point), self.count(), self.flag())

    def _first_tries(self) -> tuple[str, str, Score]:
        return self.choice(_SKILLS), self.choice(_REGIONS), self._score()

    def _wrong_answers(self) -> tuple[tuple[str, ...], int]:
        return tuple(kind for kind in _KINDS if self.flag()), self.count()

    def _miss(self) -> tuple[str, Pair, Pair]:
        skill, target = self.choice(_SKILLS), self._point()
        return skill, target, (self.choice(_ANY_NUMBER), self.choice(_ANY_NUMBER))

    def _score(self) -> Score:
        right = self.count()
        return right, right + self.count()
