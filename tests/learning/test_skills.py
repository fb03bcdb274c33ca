"""What every skill's exercises must do."""

from itertools import pairwise

import pytest

from game.engine.geometry import Grid
from game.learning.logbook import MISSIONS
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.voyage import sailing
from tests.voyage.test_missions import questions

EXERCISES = {
    "naming": [NamePoint(point) for point in Grid(-4, 4).points],
    "finding": [FindPoint(point) for point in Grid(-4, 4).points],
}
for name in MISSIONS:  # and whatever the voyage poses
    for seed in range(5):
        for state in questions(name, seed):
            posed = sailing.situation(state).exercise
            if posed.skill not in ("name", "find", "fire") and (name, posed.skill) != (
                "sonar",
                "search",
            ):
                EXERCISES.setdefault(posed.skill, []).append(posed)

pytestmark = pytest.mark.parametrize("exercises", EXERCISES.values(), ids=EXERCISES)


def test_each_habits_answer_is_wrong_and_is_named(exercises):
    for exercise in exercises:
        for given in exercise.answers_by_habit().values():
            assert given != exercise.answer()
            assert exercise.explain(given).kind not in ("none", "other")


def test_the_working_is_one_unbroken_route(exercises):
    for exercise in exercises:
        assert all(step.end == after.start for step, after in pairwise(exercise.working()))


def test_everything_can_be_said_in_every_language(exercises, languages):
    for exercise in exercises[::7]:
        wrong = [*exercise.answers_by_habit().values(), exercise.answer()._replace(x=77)]
        texts = [exercise.question(), *(step.words for step in exercise.working())]
        texts += [text for given in wrong for text in exercise.explain(given)[1:]]
        assert all(
            "{" not in language.say(text) for text in texts for language in languages.values()
        )
