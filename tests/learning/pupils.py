"""Records made by pupils with one habit each."""

from game.curriculum import Skill
from game.engine.geometry import Grid, Point
from game.learning.record import Answer, Record

TARGETS = Grid(-5, 5).points[::3]


def record_of(habit, targets=TARGETS, round_length=20):
    record = Record()
    for target in targets:
        answer = Answer(Skill.FIND, target, Point(*habit(*target)))
        record = record.with_evidence(answer, None).with_round_answer(
            answer, round_length, frozenset()
        )
        record = record if answer.is_right else record.with_miss(answer)
    return record
