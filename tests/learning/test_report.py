import pytest

from game.curriculum import Finding, Skill
from game.engine.geometry import Point
from game.learning import report
from game.learning.record import Region
from game.learning.verdict import verdict
from tests.learning.pupils import TARGETS, record_of


def away_from_zero(number):
    return number + (number > 0) - (number < 0)


@pytest.mark.parametrize(
    ("habit", "kinds", "advice"),
    [
        (lambda x, y: (y, x), {"swapped"}, Finding.SWAPPED.advice),
        (lambda x, y: (abs(x), abs(y)), {"sign-x", "sign-y", "sign-both"}, Finding.SIGNS.advice),
        (lambda x, y: (-x, -y), {"sign-x", "sign-y", "sign-both"}, Finding.SIGNS.advice),
        (lambda *p: map(away_from_zero, p), {"off-by-one"}, Finding.OFF_BY_ONE.advice),
        (
            lambda x, y: (x + 9, y) if x > 0 < y else (x, y),
            {"other"},
            report.PRACTISE_REGION[Region.FIRST],
        ),
        (lambda x, y: (x + 17, y), {"other"}, report.PRACTISE_ROUTE),
        (lambda x, y: (x or 1, y or 1), {"zero"}, Finding.ZERO.advice),
    ],
)
def test_a_habit_is_counted_whole_and_nothing_else_is_claimed(habit, kinds, advice):
    record = record_of(habit)
    counts = report.mistakes(record)
    assert set(counts) == kinds
    assert counts.total() == sum(tuple(habit(*target)) != target for target in TARGETS)
    assert report.recommendation(record) == advice


def test_an_ambiguous_answer_stays_so_without_other_evidence():
    assert report.mistakes(record_of(lambda x, y: (y, x), [Point(2, -2)])) == {"ambiguous": 1}


def test_a_few_answers_are_too_little_evidence():
    assert report.recommendation(record_of(lambda x, y: (y, x), TARGETS[:9])) == report.TOO_LITTLE


def test_accuracy_by_skill_and_region():
    record = record_of(lambda x, y: (abs(x), y), [Point(1, 1), Point(-1, 1), Point(-2, 1)])
    assert report.accuracy(record) == (1, 3)
    assert report.accuracy(record, Skill.FIND, Region.SECOND) == (0, 2)
    assert report.accuracy(record, Skill.NAME) == (0, 0)


def test_retries_at_one_question_are_no_habit():
    record = record_of(lambda x, y: (y, x) if (x, y) == TARGETS[1] else (x, y))
    assert verdict(record.with_miss(record.misses[0])).finding == "none"


def test_mistakes_in_missions_are_not_laid_at_the_first_quadrants_door():
    record = record_of(lambda x, y: (x + 3, y - 2))
    for _ in range(20):
        record = record.with_total(Skill.REFLECT, is_right=False)
    for _ in range(60):
        record = record.with_total(Skill.NAME, Region.THIRD, is_right=True)
    for _ in range(25):
        record = record.with_total(Skill.TRANSLATE, is_right=False)
    assert report.recommendation(record) == report.PRACTISE_ROUTE
