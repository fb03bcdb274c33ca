"""What a wrong answer in naming or finding says about the mistake behind it."""

from game import curriculum
from game.curriculum import Finding
from game.engine.geometry import Point
from game.learning.habits import answers_by_habit, is_miscount

Explanations = frozenset[curriculum.Mistake]


def explanations(target: Point, given: Point) -> Explanations:
    """Every kind of mistake that would turn the target into a different, given answer."""
    # Either drift will do: between them, the habits of counting cover both.
    habits = [habit for habit, answer in answers_by_habit(target, 1).items() if answer == given]
    findings = {habit.finding for habit in habits}
    if Finding.ZERO not in findings and is_miscount(target, given):
        findings.add(Finding.OFF_BY_ONE)
    return frozenset(
        _wrong_signs(target, given) if finding is Finding.SIGNS else curriculum.Mistake(finding)
        for finding in findings
    )


def diagnose(target: Point, given: Point) -> curriculum.Mistake:
    return curriculum.Mistake.NONE if given == target else kind_of(explanations(target, given))


def kind_of(kinds: Explanations) -> curriculum.Mistake:
    return (
        curriculum.Mistake.AMBIGUOUS
        if len(kinds) > 1
        else next(iter(kinds), curriculum.Mistake.OTHER)
    )


def _wrong_signs(target: Point, given: Point) -> curriculum.Mistake:
    if given.x == target.x:
        return curriculum.Mistake.SIGN_Y
    return curriculum.Mistake.SIGN_X if given.y == target.y else curriculum.Mistake.SIGN_BOTH
