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
        "higher or lower. A slanting arrow stands for that whole corner of the sea."
    )
    par_rule = _("Always fire at the middle of what is left, and par is enough.")

    @classmethod
    def drawn(cls, dice: Random, level: int, *, is_first_quadrant: bool) -> Hideout:
        sea = _SEAS[level - 1]
        return Hideout(sea.low, sea.high, dice.choice(sea.points), shows_clues=level <= 2)

    def goal(self) -> Text:
        return _("A submarine is hiding. Fire, and the radar shows which way it is.")

    def clue(self, shot: Point, target: Point) -> Point:
        return target.minus(shot).signs()

    def best_shot(self, possible: Sequence[Point]) -> Point:
        first, last = possible[0], possible[-1]
        return Point((first.x + last.x) // 2, (first.y + last.y) // 2)

    def clue_in_words(self, shot: Point) -> Text:
        way = _WAYS[self.clue(shot, self.layout.target)]
        return way._replace(values=(("point", pair(shot)),))

    def wasted(self, shot: Point, earlier: Point) -> Reply:
        before, way = self.moves[:-1], self.clue(earlier, self.layout.target)
        for got, was, meant in zip(shot, earlier, way, strict=True):
            if max(got, was) < 0 and (got - was) * meant < 0:
                small, large = sorted((got, was))
                words = _("Careful: {small} is less than {large}.", small=small, large=large)
                return Reply(words, mistake=Mistake.RULED_OUT)
        reply = super().wasted(shot, earlier)
        return with_mix_up(reply, shot, lambda point: not self.ruled_out_by(point, before))

    def clue_props(self) -> Sequence[Prop]:
        left = self.possible(self.misses)
        return (
            *[Prop("searchlight", left[0], left[-1])] * self.layout.shows_clues,
            *(Prop("pointer", at, numbers=self.clue(at, self.layout.target)) for at in self.misses),
        )
