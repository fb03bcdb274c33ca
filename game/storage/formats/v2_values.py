"""Format 2: the values that its sections share.

The lists give each name its number. Add to their ends, and never reorder them.
"""

from game.engine.geometry import Grid, Point
from game.learning.diagnosis import Mistake
from game.learning.record import Answer, Region, Score, Skill
from game.storage.bits import Reader, Writer

SKILLS = (Skill.NAME, Skill.FIND)
REGIONS = (Region.FIRST, Region.SECOND, Region.THIRD, Region.FOURTH, Region.AXES)
KINDS = (Mistake.SWAPPED, Mistake.SIGN_X, Mistake.SIGN_Y, Mistake.SIGN_BOTH, Mistake.OFF_BY_ONE)


class ValueWriter(Writer):
    def point(self, point: Point) -> None:
        self.number(point.x)
        self.number(point.y)

    def answer(self, answer: Answer) -> None:
        self.member(answer.skill, SKILLS)
        self.point(answer.target)
        self.point(answer.given)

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
        return Answer(self.member(SKILLS), self.point(), self.point())

    def grid(self) -> Grid:
        low = self.number()
        return Grid(low, low + self.count(), self.flag())

    def score(self) -> Score:
        right = self.count()
        return Score(right, right + self.count())
