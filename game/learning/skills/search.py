"""Reasoning from distances: each miss says how many steps away the submarine is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.curriculum import Finding, Mistake, QuestionKind, Skill
from game.engine.geometry import Grid, Point
from game.learning.answer_kinds import TYPED_PAIR
from game.learning.notation import pair
from game.learning.observations import Miss, Observation
from game.learning.runs import MOST_HELP
from game.learning.skills import placing
from game.learning.skills.exercise import Counting, Exercise, Explanation, Prop, Spot, Step
from game.learning.skills.firing import unfit_shot
from game.learning.skills.translation import move_in_words
from game.locales.text import Text, _, counted

_MISSES_BEFORE_RESCUE = 6


class Span(NamedTuple):
    """The ends of both axes."""

    low: int
    high: int


def distance(one: Point, other: Point) -> int:
    """Along the grid lines."""
    return abs(one.x - other.x) + abs(one.y - other.y)


@cache
def par(grid: Grid) -> int:
    """The shots that a solver needs at worst, wherever the submarine is: it is no clue."""
    return _solver_needs(grid.points)


def _solver_needs(possible: Sequence[Point]) -> int:
    """It fires only where the submarine can be, at the point with the most different replies."""
    if len(possible) == 1:
        return 1
    ends = min(possible), max(possible)  # from the middle, far more points look alike
    shot = max(ends, key=lambda point: len({distance(point, other) for other in possible}))
    replies = defaultdict(list)
    for point in possible:
        replies[distance(shot, point)].append(point)
    return 1 + max(_solver_needs(rest) for reply, rest in replies.items() if reply)


class Search(Exercise[Point]):
    """Any shot that the echoes have not ruled out is a right one."""

    skill = Skill.SEARCH
    answer_kind = TYPED_PAIR
    explodes = True
    counting = Counting.DISTANCES
    reminder = _("Steps go along the lines: 2 across and 1 up make 3.")

    def __init__(self, ends: Span, submarine: Point, *misses: Point) -> None:
        self.grid, self.submarine, self.misses = Grid(*ends), submarine, misses

    def question(self) -> Text:
        if not self.misses:
            return _("A submarine is hiding. Fire anywhere, and listen for the echo.")
        last = self.misses[-1]
        return counted(
            "It is {count} step from {point}. Fire at a point that fits every echo.",
            "It is {count} steps from {point}. Fire at a point that fits every echo.",
            self.reply(last),
            point=pair(last),
        )

    def kind(self) -> QuestionKind:
        return QuestionKind.SEVERAL_DISTANCES if self.misses[1:] else QuestionKind.ONE_DISTANCE

    def miss(self, given: Point) -> Miss:
        steps = min(distance(given, point) for point in self.possible())
        return (Miss.NONE, Miss.ONE_STEP)[steps] if steps <= 1 else Miss.FAR

    def observed(self, given: Point) -> Observation:
        """Its one habit has no one answer: it is any shot that the echoes rule out."""
        habit = frozenset({Finding.RULED_OUT})
        shows = frozenset() if self.accepts(given) else habit
        return super().observed(given)._replace(could_show=habit, shows=shows)

    def answer(self) -> Point:
        return self.submarine

    def accepts(self, given: Point) -> bool:
        return self.ruled_out_by(given) is None

    def objection(self, given: Point) -> Text | None:
        return unfit_shot(given, self.grid, self.misses)

    def reply(self, shot: Point) -> int:
        return distance(shot, self.submarine)

    def ruled_out_by(self, shot: Point) -> Point | None:
        return next(
            (miss for miss in self.misses if distance(miss, shot) != self.reply(miss)), None
        )

    def possible(self) -> list[Point]:
        return [point for point in self.grid.points if self.ruled_out_by(point) is None]

    def given(self) -> Mapping[str, object]:
        return {"low": self.grid.low, "high": self.grid.high}

    def props(self) -> Sequence[Prop]:
        return [echo._replace(look="miss") for echo in self.lasting_props()]

    def lasting_props(self) -> Sequence[Prop]:
        return [Prop("echo", miss, numbers=(self.reply(miss),)) for miss in self.misses]

    def help_props(self, help_: int) -> Sequence[Prop]:
        """All the diamonds at first, then one, then none; and always one that a shot ignored."""
        misses = self.misses
        drawn = misses if help_ == MOST_HELP else misses[: max(help_ - 1, 0)]
        earlier = Search(Span(self.grid.low, self.grid.high), self.submarine, *misses[:-1])
        ignored = earlier.ruled_out_by(misses[-1]) if misses else None
        diamonds = (
            Prop("diamond", miss, numbers=(self.reply(miss), misses.index(miss)))
            for miss in dict.fromkeys([*drawn, *filter(None, [ignored])])
        )
        left = self.possible() if len(misses) >= _MISSES_BEFORE_RESCUE else ()
        return *diamonds, *(Prop("possible", point) for point in left)

    def success(self) -> Sequence[Prop]:
        return (Prop("submarine", self.submarine),)

    def working(self) -> Sequence[Step]:
        """For the example, whose submarine is no secret."""
        steps = placing.steps_to(self.submarine, self.misses[-1]) if self.misses else ()
        return tuple(steps)

    def route(self, given: Point) -> Sequence[Spot]:
        return (given,)

    def explain(self, given: Point) -> Explanation:
        """Of a shot that earlier replies had ruled out."""
        miss = self.ruled_out_by(given) or given
        mistake = _(
            "Its distance from {miss} is {its}, but the echo said {reply}.",
            miss=pair(miss),
            its=distance(miss, given),
            reply=self.reply(miss),
        )
        restatement = _("It could not be at {point}.", point=pair(given))
        return Explanation(Mistake.RULED_OUT, restatement, mistake, _("Look along the diamonds."))


class FixPosition(Search):
    """With two distances that leave only one point."""

    def question(self) -> Text:
        first, second = self.misses
        return _(
            "Along the lines, its distance is {near} from {first} and {far} from {second}. "
            "Which point of the grid is it?",
            first=pair(first),
            near=self.reply(first),
            second=pair(second),
            far=self.reply(second),
        )

    def given(self) -> Mapping[str, object]:
        return {"from": self.misses, "distances": list(map(self.reply, self.misses))}

    def objection(self, given: Point) -> Text | None:
        return unfit_shot(given, self.grid, ())

    def working(self) -> Sequence[Step]:
        first, second = self.misses
        one, other = (
            _(
                "From {start}, go {move}. Steps: {steps}.",
                start=pair(start),
                move=move_in_words(self.submarine.minus(start)),
                steps=self.reply(start),
            )
            for start in (first, second)
        )
        corner = Point(self.submarine.x, first.y)
        reason = _("Only one point of the grid is on both diamonds.")
        return (
            Step(reason, first, first),
            Step(one, first, corner),
            Step(other, corner, self.submarine),
        )

    def props(self) -> Sequence[Prop]:
        return self.lasting_props()

    def is_telling(self) -> bool:
        return self.submarine not in self.misses and len(self.possible()) == 1
