import pytest

from game.curriculum import Skill
from game.engine.geometry import Point
from game.learning.feedback import hint, mistake_in, worked_answer
from game.learning.record import Answer


@pytest.mark.parametrize(
    ("target", "given", "words"),
    [
        ((3, -2), (-2, 3), "x and y are swapped."),
        ((3, 0), (0, 3), "That is on the wrong axis: x and y are swapped."),
        ((3, -2), (3, 2), "The sign of y is wrong."),
        ((3, -2), (4, -2), "x is off by one."),
        ((3, -2), (3, 5), "x is right, but y is not."),
        ((2, -2), (-2, 2), "Did you swap x and y, or are both signs wrong?"),
        ((3, -2), (5, 5), "Neither x nor y is right yet."),
        ((3, 0), (3, 1), "The answer lies on an axis, so it needs a 0."),
    ],
)
def test_the_mistake_is_named_only_as_far_as_it_is_certain(target, given, words, languages):
    assert (
        languages["en"].say(mistake_in(Answer(Skill.NAME, Point(*target), Point(*given)))) == words
    )


def test_a_hint_does_not_depend_on_the_numbers():
    near, far = (Answer(Skill.NAME, Point(x, 1), Point(-x, 1)) for x in (2, 5))
    assert hint(near) == hint(far)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "Go 20 steps left. Go 1 step up. That is (−20, 1)."),
        ("el", "Κάνε 20 βήματα αριστερά. Κάνε 1 βήμα πάνω."),
        ("ro", "Fă 20 de pași la stânga. Fă 1 pas în sus."),
    ],
)
def test_the_worked_answer_goes_along_x_then_y_with_the_right_plurals(lang, words, languages):
    assert words in languages[lang].say(worked_answer(Point(-20, 1)))
