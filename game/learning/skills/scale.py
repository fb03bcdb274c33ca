"""Reading a scale: one square is not worth 1. Steps and answers are counted in halves."""

from collections.abc import Mapping, Sequence

from game.engine.geometry import Point
from game.learning.habits import Habit
from game.learning.mistakes import Mistake
from game.learning.notation import pair_of
from game.learning.record import Skill
from game.learning.skills import placing
from game.learning.skills.exercise import Exercise, Explanation, Form, Prop, Spot, Step
from game.locales.text import Text, _, formula

_WORDS = _("You counted squares, but a square is not worth 1 here.")
_HINT = _("Use the numbers that you can see to work out what one square is worth.")
_COUNTS = Habit.of("counts squares", Mistake.COUNTED_SQUARES, _WORDS, _HINT)
_COUNTS_ACROSS = _COUNTS._replace(name="counts squares across")
_COUNTS_UP = _COUNTS._replace(name="counts squares up")


class ReadScale(Exercise):
    skill = Skill.SCALE
    form = Form.HALVES
    reminder = _("Work out what one square is worth on each axis. Then count in those steps.")

    def __init__(self, squares: Point, steps: Point) -> None:
        self.squares, self.steps = squares, steps
        self.unit = steps.x / 2, steps.y / 2

    def question(self) -> Text:
        return _("A ship in the fog! Read the scale, and type its point.")

    def answer(self) -> Point:
        return Point(self.squares.x * self.steps.x, self.squares.y * self.steps.y)

    def props(self) -> Sequence[Prop]:
        return (Prop("target", self.landing(self.answer())),)

    def working(self) -> Sequence[Step]:
        start, corner, end = self.route(self.answer())
        across, up = (
            formula("a product", "{count} × {step} = {total}", count=count, step=step, total=total)
            for count, step, total in zip(self.squares, self.unit, end, strict=True)
        )
        return (
            Step(
                _("Across, a square is {step}: {sum}.", step=self.unit[0], sum=across),
                start,
                corner,
            ),
            Step(_("Upwards, a square is {step}: {sum}.", step=self.unit[1], sum=up), corner, end),
        )

    def route(self, given: Point) -> Sequence[Spot]:
        return (0, 0), (given.x / 2, 0), (given.x / 2, given.y / 2)

    def written(self, given: Point) -> Text:
        return pair_of(given.x / 2, given.y / 2)

    def _by_habit(self) -> Mapping[Habit, Point]:
        (x, y), (across, up) = self.answer(), self.squares
        return {
            _COUNTS: Point(2 * across, 2 * up),
            _COUNTS_ACROSS: Point(2 * across, y),
            _COUNTS_UP: Point(x, 2 * up),
            placing.SWAPS: Point(y, x),
        }

    def _unforeseen(self, given: Point, restatement: Text) -> Explanation:
        (across, x_rest), (up, y_rest) = map(divmod, given, self.steps)
        if x_rest or y_rest or Point(across, up) == self.squares[::-1]:
            return super()._unforeseen(given, restatement)
        found = placing.explained(self.squares, Point(across, up), restatement)
        is_miscount = found.kind is Mistake.OFF_BY_ONE
        return found._replace(mistake=_("That is one square out.")) if is_miscount else found


class PlotOnScale(ReadScale):
    form = Form.PICK

    def question(self) -> Text:
        return _("Find {point}.", point=self.written(self.answer()))

    def given(self) -> Mapping[str, object]:
        return {"point": [half / 2 for half in self.answer()]}

    def picked(self, point: Point) -> Point:
        return Point(point.x * self.steps.x, point.y * self.steps.y)

    def props(self) -> Sequence[Prop]:
        return ()

    def success(self) -> Sequence[Prop]:
        return (Prop("raft", self.landing(self.answer())),)

    def _by_habit(self) -> Mapping[Habit, Point]:
        x, y = self.answer()
        counted_out = Point(x * self.steps.x // 2, y * self.steps.y // 2)
        return {_COUNTS: counted_out, placing.SWAPS: Point(y, x)}
