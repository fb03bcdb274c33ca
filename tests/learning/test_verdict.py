from itertools import islice
from random import Random

import pytest

from game.curriculum import MissionInfo, Skill
from game.engine.geometry import Grid, Point
from game.learning import report
from game.learning.record import Answer, Record
from game.learning.verdict import verdict
from gridfleet.cli import main
from gridfleet.commands.pupils import advice
from gridfleet.simulation.lesson import first_tries
from gridfleet.simulation.pupils import DESCRIBED, UNDESCRIBED
from tests.support.playing import settings_of

PRACTICE = settings_of("mode=practice")
VARIED = [(3, -2), (-4, 1), (0, 4), (2, 5), (-1, -3), (5, 0), (4, -1), (-2, 3), (1, 4), (-5, -2)]


def named(answers, grid):
    record = Record()
    for target, given in answers:
        record = record.with_evidence(Answer(Skill.NAME, Point(*target), Point(*given)), grid)
    return record


def test_secure_is_said_only_of_what_was_asked(languages):
    timid = [((x, y), (x, y)) for x in (1, 2, 3, 4) for y in (0, 5, 6)]
    record = named(timid, Grid(-6, 6))
    assert verdict(record).finding == "too-early"
    assert "a negative x; a point with a negative y" in languages["en"].say(
        report.recommendation(record)
    )
    assert verdict(named(timid, Grid(0, 6))).finding == "none"


def test_the_evidence_counts_only_points_that_could_show_the_habit(languages):
    answers = [(p, (abs(p[0]), abs(p[1])) if turn != 1 else p) for turn, p in enumerate(VARIED)]
    assert languages["en"].say(report.evidence(verdict(named(answers, Grid(-5, 5))))) == (
        "Had a wrong sign in 5 of the 6 points that could show it."
    )


def test_a_pupil_who_has_improved_is_told_so(languages):
    answers = [(p, p[::-1]) for p in VARIED] + [(p, p) for p in VARIED]
    assert verdict(named(answers[:12], Grid(-5, 5))).finding == "swapped"
    found = verdict(named(answers, Grid(-5, 5)))
    assert found.finding == "none"
    assert languages["en"].say(report.headline(found)) == "Has improved. Earlier: Swaps x and y."


@pytest.mark.parametrize(
    "name", [*DESCRIBED, *(name for name in UNDESCRIBED if name.count("%") == 2)]
)
def test_most_simulated_pupils_get_the_right_advice(name):
    """A small sample, with room for its luck. `gridfleet pupils` measures it properly."""
    kind = (DESCRIBED | UNDESCRIBED)[name]
    found = advice(kind, PRACTICE, 25, name)
    assert found[10][kind.expected] >= 20
    assert found[20][kind.expected] >= 22


def test_a_known_habit_is_exercised():
    lesson = first_tries(
        DESCRIBED["writes 1 for 0"],
        settings_of("mode=practice&level=easy&questions=100"),
        Random(1),
    )
    record = list(islice(lesson, 24))[-1].session.record
    calls = [answer.target for answer in record.evidence[12:] if answer.skill is Skill.FIND]
    assert all(0 in point for point in calls)


@pytest.mark.slow
def test_the_command_prints_a_confusion_table_for_each_moment_and_group(capsys):
    assert main(["pupils", "--pupils=1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert sum("too-early" in line for line in lines) == 4 + len(MissionInfo)
    assert sum(line.startswith("no habit  ") for line in lines) == 2 + len(MissionInfo)
