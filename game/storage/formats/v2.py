"""Format 2, frozen: a heading, a record, the missions, and then a section for each game.

It reads into plain values and knows nothing of today's types, so that they are free to grow.
"""

import re
from collections.abc import Sequence
from typing import Any

from game.storage.formats.bits import Reader

SKILLS = (
    *("name", "find", "quadrant", "scale", "translate", "steer", "reflect", "vertex", "length"),
    *("search", "fire"),
)
MISTAKES = (
    *("swapped", "sign-x", "sign-y", "sign-both", "off-by-one", "zero", "ambiguous", "other"),
    *("counted-squares", "backwards", "moves-swapped", "forgot-start", "wrong-mirror"),
    *("not-reflected", "ignored-sign", "farthest-point", "ruled-out"),
)
FINDINGS = ("swapped", "signs", "off-by-one", "zero")
REGIONS = ("I", "II", "III", "IV", "axes")
NEEDS = (*REGIONS, "negative x", "negative y", "zero")

_STAGES = {
    "first-shots": "steer-across steer-up name-1 find-1 name-2 find-2 name-3 find-3 name-4",
    "axes": "name-x-axis name-y-axis find-y-axis find-x-axis origin near-axis find-either "
    "name-either-1 name-either-2",
    "quadrants": "name-II quadrant-IV find-IV name-III quadrant-II find-II name-IV quadrant-III "
    "find-III name-axis",
    "scale": "read-2 plot-2 read-5 read-10 read-half plot-half read-2-10 read-5-half",
    "convoy": "move-1 move-2 move-3 move-4 move-5 steer-1 steer-2 steer-3",
    "mirage": "y-axis x-axis y-axis-signed x-axis-signed on-mirror ship other-end both both-signed",
    "net": "corner-1 side-1 corner-2 side-2 corner-3 side-3 slant-1 corner-4 side-4 slant-2",
    "sonar": "hunt-1 hunt-2 hunt-3 hunt-4",
    "flagship": "shot find translate reflect vertex scale distances name",
}
STAGES = {mission: tuple(ids.split()) for mission, ids in _STAGES.items()}
"""Format 2 numbered each mission's stages. These are the ids that they had next."""

_TURNS = 4
_LETTERED_RADAR = range(10)

Fields = dict[str, Any]
Pair = tuple[int, int]


def heading(section: str) -> Fields:
    bits = Reader(section)
    return {
        "name": bits.text(),
        "played": bits.count(),
        "lang": bits.text(),
        "declined": bits.text(),
        "upgraded": bits.each(bits.mark),
        "launch": bits.mark(),
        "stamp": bits.count(),
        "reported": bits.count(),
        "links": bits.each(lambda: bits.each(bits.mark)),
    }


def record(section: str) -> Fields:
    return _Section(section).record()


def missions(section: str) -> tuple[Fields, ...]:
    bits = _Section(section)
    return bits.each(bits.mission)


def game(section: str) -> Fields:
    return _Section(section).game()


def named(names: Sequence[str], index: int) -> str:
    """One that no release wrote gets a name that nothing has."""
    return names[index] if index in range(len(names)) else f"#{index}"


class _Section(Reader):
    def record(self) -> Fields:
        return {
            "tries": self.each(lambda: ((self._of(SKILLS), self._of(REGIONS)), self._score())),
            "wrong": self.each(lambda: (self._some_of(MISTAKES), self.count())),
            "misses": self.each(self._answer),
            "task": self.optional(self._task),
            "tasks": self.each(lambda: (self._task(), self._rounds())),
            "fleets": self.each(lambda: (self.mark(), self.count())),
            "evidence": self.each(self._answer),
            "grid": self.optional(self._grid),
            "history": self.each(self._score),
            "taught": self._some_of(FINDINGS),
            **dict(zip(("round", "last", "best", "owes", "covered"), self._rounds(), strict=True)),
        }

    def mission(self) -> Fields:
        """`trail` held wrecks, or each hunt's shots and par, or a battle's moves."""
        return {
            "mission": self._of(tuple(STAGES)),
            "seed": self.mark(),
            "luck": self.mark(),
            "stage": self.count(),
            "posed": self.each(self._pair),
            "tries": self.each(self._pair),
            "repeat": self.flag(),
            "help": self.count(),
            "score": self._score(),
            "slips": self._some_of(MISTAKES),
            "trail": self.each(self._pair),
            "pencil": self.each(self._pair),
            "done": self.flag(),
            "best": self._score(),
        }

    def game(self) -> Fields:
        query, seed = self.text(), self.text()
        ends = re.search(r"&grid=(-?\d\d?)\.\.(-?\d\d?)&", query)
        self._span = range(int(ends[1]), int(ends[2]) + 1) if ends else _LETTERED_RADAR
        is_for_two = query.endswith("&players=2")
        game: Fields = {
            "settings": query,
            "seed": seed,
            "starter": self.index(2) if is_for_two else 0,
            "layout": self._layout(),
            "sketches": self._layout(),
            "battle": self.optional(lambda: (self._layout(), self.each(self._point))),
            "question": self.optional(self._question),
            "finished": self.count(),
            "answer": self.optional(self._answer),
            "tip": self.optional(self._point),
        }
        first = self._sonar()
        if not is_for_two:
            return game | {"seats": (first | {"pupil": "host"}, {})}
        second = self._sonar() | {"sketches": self._layout()}
        game |= {"hidden": self.optional(self._layout), "curtain": self.flag()}
        return game | {"seats": (first | self._person(), second | self._person())}

    def _of(self, names: Sequence[str]) -> str:
        return named(names, self.count())

    def _some_of(self, names: Sequence[str]) -> tuple[str, ...]:
        return self.each(lambda: self._of(names))

    def _pair(self) -> Pair:
        return self.number(), self.number()

    def _score(self) -> Pair:
        right = self.count()
        return right, right + self.count()

    def _answer(self) -> tuple[str, Pair, Pair]:
        skill, target = self._of(SKILLS), self._pair()
        return skill, target, self.optional(self._pair) or target

    def _grid(self) -> tuple[int, int, bool]:
        low = self.number()
        return low, low + self.count(), self.flag()

    def _task(self) -> tuple[object, ...]:
        return self._grid(), self.count(), self.mark()

    def _rounds(self) -> tuple[object, ...]:
        return self._score(), self._score(), self._score(), self.flag(), self._some_of(NEEDS)

    def _point(self) -> Pair:
        row, column = divmod(self.index(len(self._span) ** 2), len(self._span))
        return self._span[column], self._span[row]

    def _layout(self) -> tuple[tuple[Pair, int], ...]:
        return self.each(lambda: (self._point(), self.index(_TURNS)))

    def _question(self) -> tuple[object, ...]:
        return self._of(SKILLS), self.optional(self._point), self.count(), self.flag()

    def _sonar(self) -> Fields:
        return {
            "run": self.count(),
            "charges": self.count(),
            "pings": self.each(lambda: (self._point(), self.flag())),
        }

    def _person(self) -> Fields:
        person: Fields = {
            "pupil": self.text(),
            "assumed": self.flag(),
            "team": self.flag(),
            "score": self._score(),
            "wins": self.count(),
        }
        if not person["pupil"]:
            person["guest"] = {"name": self.text()} | record(self.text())
        return person
