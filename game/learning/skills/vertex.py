"""Completing a rectangle or a parallelogram from three of its corners, taken in order."""

from collections.abc import Mapping, Sequence

from game.curriculum import Mistake, QuestionKind, Skill
from game.engine.geometry import Point
from game.learning.habits import Habit
from game.learning.notation import pair
from game.learning.skills import placing
from game.learning.skills.exercise import Counting, Explanation, Prop, Spot, Step
from game.learning.skills.translation import move_in_words
from game.locales.text import Text, _


class CompleteShape(placing.Placing):
    skill = Skill.VERTEX
    verb = _("Drop")
    cheer = _("{answer} closes the net!")
    counting = Counting.NOTHING
    reminder = _("Opposite sides run the same way, and are equally long.")

    def __init__(self, first: Point, second: Point, third: Point) -> None:
        self.corners = first, second, third

    def question(self) -> Text:
        """Three corners make three parallelograms, so the words say which."""
        corners = tuple(map(pair, self.corners))
        if self.kind() is QuestionKind.RECTANGLE:
            return _("A rectangle has vertices at {corners}. Where is the fourth?", corners=corners)
        return _(
            "A parallelogram has vertices at {corners}. Where is the fourth, opposite {middle}?",
            corners=corners,
            middle=corners[1],
        )

    def kind(self) -> QuestionKind:
        first, second, third = self.corners
        (a, b), (c, d) = first.minus(second), third.minus(second)
        return QuestionKind.PARALLELOGRAM if a * c + b * d else QuestionKind.RECTANGLE

    def answer(self) -> Point:
        first, second, third = self.corners
        return first.plus(third.minus(second))

    def given(self) -> Mapping[str, object]:
        return {"corners": self.corners}

    def props(self) -> Sequence[Prop]:
        first, second, third = self.corners
        middle = (first.x + third.x) / 2, (first.y + third.y) / 2
        ropes = Prop("rope", first, second), Prop("rope", second, third)
        return *ropes, Prop("lurker", middle), *(Prop("buoy", corner) for corner in self.corners)

    def success(self) -> Sequence[Prop]:
        corners = (*self.corners, self.answer())
        return net(corners), *self.props(), Prop("buoy", self.answer())

    def working(self) -> Sequence[Step]:
        first, second, third = self.corners
        words = _(
            "From {second} to {third} is {move}. Do the same from {first}.",
            first=pair(first),
            second=pair(second),
            third=pair(third),
            move=move_in_words(third.minus(second)),
        )
        return (Step(words, first, self.answer()),)

    def route(self, given: Point) -> Sequence[Spot]:
        return self.corners[0], given, self.corners[2]

    def landing(self, given: Point) -> Spot:
        return given

    def _by_habit(self) -> Mapping[Habit, Point]:
        x, y = self.answer()
        like_a_swap = {placing.BOTH_SIGNS: Point(y, x)} if x == -y else {}
        return {placing.SWAPS: Point(y, x)} | like_a_swap

    def _unforeseen(self, given: Point, restatement: Text) -> Explanation:
        first, second, third = self.corners
        side = third.minus(first)
        if given not in (second.plus(side), second.minus(side)):
            return super()._unforeseen(given, restatement)
        words = _(
            "That makes a parallelogram, but it is not opposite {middle}.", middle=pair(second)
        )
        return Explanation(Mistake.OTHER, restatement, words, self.reminder)


def net(corners: Sequence[Point]) -> Prop:
    return Prop("net", corners[0], numbers=tuple(number for at in corners for number in at))
