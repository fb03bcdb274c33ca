"""What to tell a pupil about a wrong answer in practice. The words are each skill's own."""

from collections.abc import Callable

from game.curriculum import Skill
from game.engine.geometry import Point
from game.learning.notation import pair
from game.learning.record import Answer
from game.learning.skills.exercise import Exercise, Explanation
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.locales.text import Text, _

_EXERCISES: dict[Skill, Callable[[Point], Exercise[Point]]] = {
    Skill.NAME: NamePoint,
    Skill.FIND: FindPoint,
}


def exercise(skill: Skill, target: Point) -> Exercise[Point]:
    return _EXERCISES[skill](target)


def explanation(answer: Answer) -> Explanation:
    return exercise(answer.skill, answer.target).explain(answer.given)


def restatement(answer: Answer) -> Text:
    return explanation(answer).restatement


def mistake_in(answer: Answer) -> Text:
    return explanation(answer).mistake


def hint(answer: Answer) -> Text:
    return explanation(answer).hint


def worked_answer(target: Point) -> Text:
    across, upward = (step.words for step in FindPoint(target).working())
    return _(
        "Start at the origin. {across} {upward} That is {point}.",
        across=across,
        upward=upward,
        point=pair(target),
    )
