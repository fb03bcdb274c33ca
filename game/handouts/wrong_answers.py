"""The wrong answers to expect, what each one means, and four options made from them."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from game.curriculum import Mistake
from game.engine.geometry import FOUR_STEPS, Point
from game.learning.figure_answers import PLOTTED_SHAPE
from game.learning.moves import Enlargement
from game.learning.observations import Miss
from game.learning.skills.exercise import Exercise
from game.learning.skills.scale import Halves
from game.locales.text import Text, _
from game.questions.asked import Asked

OPTIONS = 4
_ONE_STEP_OUT = _("That is out by one step.")
_IN_A_SENTENCE = {  # the names of these are too short to stand alone
    Mistake.SIGN_X: _("The sign of x is wrong."),
    Mistake.SIGN_Y: _("The sign of y is wrong."),
    Mistake.SIGN_BOTH: _("Both signs are wrong."),
    Mistake.ZERO: _("The answer lies on an axis, so it needs a 0."),
}


class Option(NamedTuple):
    given: Any
    mistake: Mistake  # NONE for the right answer
    meaning: Text | None = None


def likely(asked: Asked) -> list[Option]:
    """One for each kind of mistake, the likeliest first."""
    by_kind: dict[object, Option] = {}
    for option in _by_habit(asked):
        by_kind.setdefault(asked.exercise.causes(option.given), option)
    return list(by_kind.values())


def options(asked: Asked, dice: Random, right_place: int) -> list[Option]:
    exercise = asked.exercise
    near = [
        _diagnosed(exercise, each)
        for each in _near_misses(exercise, dice)
        if _could_be_given(asked, each)
    ]
    wrong: dict[object, Option] = {}
    for option in (*likely(asked), *_by_habit(asked), *near):
        wrong.setdefault(exercise.answer_kind.normal(option.given), option)
    chosen = list(wrong.values())[: OPTIONS - 1]
    dice.shuffle(chosen)
    chosen.insert(right_place, Option(exercise.answer(), Mistake.NONE))
    return chosen


def worth_finding(asked: Asked, dice: Random) -> Option:
    """A wrong answer of which a pupil can say what went wrong."""
    exercise = asked.exercise
    beside = (each for each in _beside(exercise, exercise.answer()) if _could_be_given(asked, each))
    return dice.choice(likely(asked)[:2] or [_diagnosed(exercise, each) for each in beside])


def is_drawn(exercise: Exercise[Any]) -> bool:
    """Whether the answer goes on the grid, and not into words."""
    kind = exercise.answer_kind
    return kind.is_picked and not getattr(kind, "choices", ())


def _by_habit(asked: Asked) -> list[Option]:
    exercise = asked.exercise
    answers = exercise.answers_by_habit().values()
    return [_diagnosed(exercise, each) for each in answers if _could_be_given(asked, each)]


def _could_be_given(asked: Asked, given: Any) -> bool:
    exercise, chart = asked.exercise, asked.chart
    if exercise.accepts(given):
        return False
    if is_drawn(exercise):
        is_shape = exercise.answer_kind is PLOTTED_SHAPE
        return all(map(chart.holds, given if is_shape else [exercise.landing(given)]))
    # A class that has not met negative numbers does not answer with one.
    wrong, right = map(exercise.answer_kind.in_ascii, (given, exercise.answer()))
    return chart.grid.low < 0 or "-" in right or "-" not in wrong


def _diagnosed(exercise: Exercise[Any], given: Any) -> Option:
    kind = exercise.explain(given).kind
    causes = exercise.causes(given) - {Mistake.RULED_OUT}  # which is about shots
    names = tuple(each.label for each in Mistake if each in causes)
    if len(names) > 1:
        return Option(given, kind, _("One of these: {list}.", list=names))
    if names:
        return Option(given, kind, _IN_A_SENTENCE.get(kind) or _("{list}.", list=names))
    is_near = exercise.miss(given) is Miss.ONE_STEP and not isinstance(given, Enlargement)
    return Option(given, kind, _ONE_STEP_OUT if is_near else _("No usual mistake leads here."))


def _near_misses(exercise: Exercise[Any], dice: Random) -> Iterator[Any]:
    """Each is a step from the answer or from an earlier one, so the answer is not in the middle."""
    found = [exercise.answer()]
    for _each in range(6 * OPTIONS):
        if beside := _beside(exercise, dice.choice(found[-OPTIONS:])):
            found.append(dice.choice(beside))
            yield found[-1]
    for once in _beside(exercise, found[0]):  # in a corner, those may all be off the grid
        yield from (once, *_beside(exercise, once))


def _beside(exercise: Exercise[Any], given: Any) -> list[Any]:
    if exercise.answer_kind is PLOTTED_SHAPE:  # a bent shape would be ruled out at a glance
        return [tuple(vertex.plus(step) for vertex in given) for step in FOUR_STEPS]
    if isinstance(given, Point):
        return [given.plus(step) for step in FOUR_STEPS]
    if isinstance(given, Halves):
        across, up = (round(2 * unit) for unit in exercise.unit)
        return [Halves(given.x + x * across, given.y + y * up) for x, y in FOUR_STEPS]
    return list(exercise.answer_kind.near(given))
