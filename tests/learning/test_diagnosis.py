from itertools import product

import pytest

from game.engine.geometry import Grid, Point
from game.learning.diagnosis import diagnose


def a_step(number, *, outwards):
    """The numbers that are one further from zero, or one nearer."""
    size = abs(number) + (1 if outwards else -1)
    return {near for near in (number - 1, number + 1) if abs(near) == size}


def answers_of_erring_pupils(x, y):
    """What a pupil with each habit might say: the diagnosis, worked forwards."""
    no_zero = set()
    if x == 0:
        no_zero |= {(1, y or 1), (y, y)}
    if y == 0:
        no_zero |= {(x or 1, 1), (x, x)}
    miscounts = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
    for outwards in (True, False):
        miscounts |= set(product(a_step(x, outwards=outwards), a_step(y, outwards=outwards)))
    return {
        "swapped": {(y, x)},
        "sign-x": {(-x, y)},
        "sign-y": {(x, -y)},
        "sign-both": {(-x, -y)} if x and y else set(),
        "zero": no_zero,
        "off-by-one": miscounts - no_zero,
    }


def test_every_pair_of_target_and_answer():
    for target, given in product(Grid(-5, 5).points, repeat=2):
        habits = [
            habit for habit, said in answers_of_erring_pupils(*target).items() if given in said
        ]
        expected = {0: "other", 1: "".join(habits)}.get(len(habits), "ambiguous")
        assert diagnose(target, given) == ("none" if given == target else expected)
        assert len(habits) < 2 or given == target or (target.x == -target.y and "swapped" in habits)


@pytest.mark.parametrize(
    ("target", "given", "mistake"),
    [
        ((3, 0), (0, 3), "swapped"),
        ((2, 3), (3, 2), "swapped"),
        ((3, 0), (-3, 0), "sign-x"),
        ((3, -2), (-3, 2), "sign-both"),
        ((2, -3), (3, -4), "off-by-one"),
        ((2, -3), (1, -2), "off-by-one"),
        ((3, 0), (3, 1), "zero"),
        ((4, 0), (4, 4), "zero"),
        ((2, -2), (-2, 2), "ambiguous"),
        ((2, 3), (1, 4), "other"),
        ((1, 2), (40, 2), "other"),
    ],
)
def test_examples(target, given, mistake):
    assert diagnose(Point(*target), Point(*given)) == mistake
