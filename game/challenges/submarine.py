"""A submarine hides in the open sea. Each miss says left or right, and up or down."""

from collections.abc import Sequence
from random import Random

from game.challenges.hunt import Hideout, Hunt
from game.challenges.puzzle import with_mix_up
from game.curriculum import Mistake
from game.engine.geometry import Grid, Point
from game.learning.notation import pair
from game.learning.skills.exercise import Prop
from game.locales.text import Text, _
from game.state.voyage import Reply

# By level. Off the centre, the best first shot has to be worked out too.
_SEAS = (Grid(-3, 3), Grid(-7, 3), Grid(-9, 5), Grid(-10, 10))
_WAYS = {
    Point(-1, 1): _("It is left of {point}, and higher."),
    Point(0, 1): _("It is straight above {point}."),
    Point(1, 1): _("It is right of {point}, and higher."),
    Point(-1, 0): _("It is left of {point}, on the same level."),
    Point(1, 0): _("It is right of {point}, on the same level."),
    Point(-1, -1): _("It is left of {point}, and lower."),
    Point(0, -1): _("It is straight below {point}."),
    Point(1, -1): _("It is right of {point}, and lower."),
}


class Submarine(Hunt):
    title = _("Corner the submarine")
    rule = _(
        "After each miss, an arrow says whether the submarine is left or right of your shot, and "
        "higher or lower. A slanting arrow stands for that whole corner of the sea. "
        "From level 2 it then moves one step each of those ways, unless the edge stops it."
    )
    method = _("Fire at the middle of all the places where it could be.")

    @classmethod
    def drawn(cls, dice: Random, level: int, *, is_first_quadrant: bool) -> Hideout:
        sea = _SEAS[level - 1]
        return Hideout(
            sea.low, sea.high, dice.choice(sea.points), shows_clues=level <= 2, flees=level > 1
        )

    def goal(self) -> Text:
        if self.layout.flees:
            return _(
                "Corner the submarine! After each miss, it slips one step the way of the arrow."
            )
        return _("A submarine is hiding. Fire, and the radar shows which way it is.")

    def clue(self, shot: Point, target: Point) -> Point:
        return target.minus(shot).signs()

    def step_away(self, shot: Point, target: Point) -> Point:
        return self.grid.nearest(target.plus(self.clue(shot, target)))

    def best_shot(self, possible: Sequence[Point]) -> Point:
        first, last = possible[0], possible[-1]
        return Point((first.x + last.x) // 2, (first.y + last.y) // 2)

    def clue_in_words(self, shot: Point, clue: Point) -> Text:
        return _WAYS[clue]._replace(values=(("point", pair(shot)),))

    def wasted(self, shot: Point) -> Reply:
        earlier, way = self.clues[-2]
        for got, was, meant in zip(shot, earlier, way, strict=True):
            if max(got, was) < 0 and (got - was) * meant < 0:
                small, large = sorted((got, was))
                words = _("Careful: {small} is less than {large}.", small=small, large=large)
                return Reply(words, mistake=Mistake.RULED_OUT)
        return with_mix_up(super().wasted(shot), shot, self.possible(self.count - 1).__contains__)

    def clue_props(self) -> Sequence[Prop]:
        left = self.possible()
        return (
            *[Prop("searchlight", left[0], left[-1])] * self.layout.shows_clues,
            *(Prop("pointer", at, numbers=clue) for at, clue in self.clues),
        )
