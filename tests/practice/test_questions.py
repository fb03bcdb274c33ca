from itertools import islice
from random import Random

import pytest

from game.engine.geometry import Point
from game.engine.placement import random_layout
from game.learning import coverage
from game.learning.verdict import verdict
from game.practice import questions, sonar
from game.state.state import Board
from game.storage import saves
from gridfleet.simulation.lesson import first_tries
from gridfleet.simulation.pupils import DESCRIBED
from tests.support.playing import finding, naming, pointing, settings_of, started

FOLLOWER = DESCRIBED["swaps x and y"]._replace(follows_tips=1)
TASKS = ["", "level=expert", "grid=-3..3", "grid=0..6", "grid=-1..5", "grid=-6..0", "game=avioane"]


def turn(state, target=None):
    target = (
        target or state.cursor or next(p for p in state.session.match.player.untried if p.x != p.y)
    )
    return finding(naming(state, target))


@pytest.mark.parametrize("questions", [10, 11, 20])
@pytest.mark.parametrize("task", TASKS)
def test_a_pupil_who_follows_the_tips_ends_a_covered_round_on_time(task, questions):
    settings = settings_of(f"mode=practice&{task}&questions={questions}")
    for seed in range(4):
        *_, last = islice(first_tries(FOLLOWER, settings, Random(seed)), questions)
        record = last.session.record
        assert (record.last_round.asked, record.round.asked) == (questions, 0)
        met = frozenset().union(*(answer.covers for answer in record.evidence))
        assert met == coverage.possible(settings.grid.points, settings.grid.points)


def test_a_pupil_who_avoids_minus_signs_never_ends_a_round_nor_is_secure():
    state = started("mode=practice&questions=10&level=easy")
    for target in [(x, y) for x in range(6) for y in range(6) if x != y][:20]:
        state = turn(state, target)
        assert verdict(state.session.record).finding == "too-early"
    assert (state.session.record.round.asked, state.session.record.best_round.asked) == (9, 0)
    assert questions.pressing(state.session) == {"negative x", "negative y"}
    assert naming(state, state.session.tip).session.record.last_round == (10, 10)


@pytest.mark.parametrize("task", ["level=expert", "level=classic", "game=avioane&level=hard"])
def test_a_call_leaves_the_opponents_choices_only_for_a_region_that_the_round_lacks(task):
    state = started(f"mode=practice&{task}&questions=10")
    for _ in range(8):
        state = naming(state, state.cursor or state.session.match.player.untried[1])
        session, call = state.session, state.session.question.target
        if call not in state.settings.opponent.strategy(session.match.computer).choices:
            assert coverage.met_by_finding(call) <= questions.lacking(session)
        state = finding(state)


@pytest.mark.parametrize("task", ["level=expert", "game=avioane&level=medium"])
def test_fleets_that_have_given_the_same_replies_draw_the_same_calls_and_tips(task):
    state, compared = started(f"mode=practice&{task}&seed=a"), 0
    for seed in range(12):
        match = state.session.match
        mine, enemys = (random_layout(state.settings.rules, Random(2 * seed + n)) for n in (0, 1))
        other = match._replace(player_layout=mine, computer_layout=enemys)
        twin = state._replace(session=state.session._replace(match=other, layout=mine))
        target = state.cursor or next(p for p in match.player.untried if p.x != p.y)
        for step in (lambda each, target=target: naming(each, target), finding):
            state, twin = step(state), step(twin)
            if state.session.match[2:] != twin.session.match[2:]:
                break
            assert state.session.question == twin.session.question
            compared += 1
        state = finding(state) if state.is_finding else state
        if state.session.match.is_over:
            break
    assert compared >= 5


def test_a_run_of_five_earns_a_ping_that_tells_the_truth_once_and_costs_no_turn():
    state = naming(turn(turn(started("mode=practice&seed=a"))), (5, 4))
    assert (state.session.seats[0].charges, sonar.EARNED in state.praise) == (1, True)
    state = finding(state)
    match = state.session.match
    hidden = {
        point for piece in match.computer_layout for point in piece.points
    } - match.player.fired
    for point in match.player.untried:
        pinged = sonar.ping(sonar.ping(pointing(state, Board.ENEMY, point))).session
        is_near = any(abs(point.x - x) < 2 and abs(point.y - y) < 2 for x, y in hidden)
        assert (pinged.seats[0].pings, pinged.seats[0].charges, pinged.match) == (
            ((point, is_near),),
            0,
            match,
        )
    assert saves.unpack(saves.pack(pinged)) == pinged


def test_a_wrong_first_try_ends_the_run():
    assert naming(turn(turn(started("mode=practice"))), (5, 4), (4, 5)).session.seats[0].run == 0


def test_a_habit_is_worked_through_once_on_the_pupils_own_answer_between_questions():
    lessons = []
    for state in islice(
        first_tries(FOLLOWER, settings_of("mode=practice&level=easy"), Random(0)), 24
    ):
        lessons += [state.battle.lesson] * (state.battle.lesson not in (None, *lessons))
    ((finding, example, _side),) = lessons
    assert (finding, example.given) == ("swapped", Point(*example.target[::-1]))
    assert example in state.session.record.misses
