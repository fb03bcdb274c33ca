"""Format 2: the values that its sections share.

The lists give each name its number. Add to their ends, and never reorder them.
"""

from collections.abc import Collection, Sequence

from game.engine.geometry import Grid, Point
from game.learning.coverage import Need
from game.learning.mistakes import Finding, Mistake
from game.learning.record import Answer, Region, Score, Skill
from game.storage.bits import Reader, T, Writer

SKILLS = tuple(
    map(
        Skill,
        [
            "name",
            "find",
            "quadrant",
            "scale",
            "translate",
            "steer",
            "reflect",
            "vertex",
            "length",
            "search",
            "fire",
        ],
    )
)
REGIONS = (Region.FIRST, Region.SECOND, Region.THIRD, Region.FOURTH, Region.AXES)
KINDS = tuple(
    map(
        Mistake,
        [
            "swapped",
            "sign-x",
            "sign-y",
            "sign-both",
            "off-by-one",
            "zero",
            "ambiguous",
            "other",
            "counted-squares",
            "backwards",
            "moves-swapped",
            "forgot-start",
            "wrong-mirror",
            "not-reflected",
            "ignored-sign",
            "farthest-point",
            "ruled-out",
        ],
    )
)
FINDINGS = tuple(map(Finding, ["swapped", "signs", "off-by-one", "zero"]))
NEEDS = tuple(map(Need, ["I", "II", "III", "IV", "axes", "negative x", "negative y", "zero"]))


class ValueWriter(Writer):
    def point(self, point: Point) -> None:
        self.number(point.x)
        self.number(point.y)

    def answer(self, answer: Answer) -> None:
        self.member(answer.skill, SKILLS)
        self.point(answer.target)
        self.optional(None if answer.is_right else answer.given, self.point)

    def members(self, values: Collection[T], members: Sequence[T]) -> None:
        self.each(sorted(map(members.index, values)), self.count)

    def grid(self, grid: Grid) -> None:
        self.number(grid.low)
        self.count(grid.high - grid.low)
        self.flag(grid.lettered)

    def score(self, score: Score) -> None:
        self.count(score.right)
        self.count(score.asked - score.right)


class ValueReader(Reader):
    def point(self) -> Point:
        return Point(self.number(), self.number())

    def answer(self) -> Answer:
        skill, target = self.member(SKILLS), self.point()
        return Answer(skill, target, self.optional(self.point) or target)

    def members(self, members: Sequence[T]) -> frozenset[T]:
        return frozenset(self.each(lambda: self.member(members)))

    def grid(self) -> Grid:
        low = self.number()
        return Grid(low, low + self.count(), self.flag())

    def score(self) -> Score:
        right = self.count()
        return Score(right, right + self.count())
