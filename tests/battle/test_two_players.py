from random import Random

import pytest

from game.battle import aiming, arranging, new_game, sides, sketching, starting
from game.curriculum import Skill
from game.engine.geometry import Point
from game.engine.match import Side
from game.learning import coverage
from game.pupil_page import dialogs
from game.state.battle import Tool
from game.state.state import Board, Dialog, Focus
from tests.support.playing import finding, firing, fresh, naming, pointing, start, started, typing

FIRST, SECOND = Side


def curtained(query="players=2"):
    return starting.start(arranging.randomize(fresh(query), Random(1)), Random())


def played_out(state, winner):
    while not (match := state.session.match).is_over:
        afloat = {point for piece in match.layout(match.turn.other) for point in piece.points}
        untried = match.known_to(match.turn).untried
        state = firing(state, next(p for p in untried if (p in afloat) == (match.turn is winner)))
    return state


def test_behind_the_curtain_nothing_can_be_placed_or_started():
    state = curtained()
    for action in (arranging.randomize, starting.start, starting.hide_both):
        assert action(state, Random(5)) == state
    assert (state.announcements, state.effects.focus) == ((), Focus.CURTAIN)


def test_each_side_fights_with_the_fleet_that_it_placed_whatever_the_seed():
    first = curtained("players=2&seed=6B").session.hidden
    second = arranging.randomize(starting.lift_curtain(curtained("players=2&seed=6B")), Random(8))
    state = starting.start(second, Random())
    assert state.session.match[:2] == (first, second.session.layout)
    assert played_out(state, SECOND).session.record.fleets == {}


def test_turns_alternate_after_a_hit_too():
    state = started("players=2")
    state = firing(state, state.session.match.layout(SECOND)[0].points[0])
    assert (state.session.match.turn, state.board_in_play) == (SECOND, Board.OWN)


def test_a_second_press_fires_nothing_for_the_other_side():
    once = pointing(started("players=2&game=avioane"), Board.ENEMY, (3, 3))
    assert (once.cursor, once.effects.focus) == (None, Focus.INPUT)
    assert pointing(once, Board.ENEMY, (3, 3)).session == once.session
    assert typing(once, "").session == once.session


def test_a_rematch_swaps_who_begins_and_keeps_the_names_and_the_tally():
    state = sides.name(fresh("players=2"), SECOND, " Red  team ", {})
    for winner, starter in ((FIRST, FIRST), (FIRST, SECOND), (SECOND, FIRST)):
        state = start(state)
        assert state.session.match.turn is starter
        state = new_game.rematch(new_game.rematch(played_out(state, winner)))
    assert [sides.wins(state.session, side) for side in Side] == [2, 1]
    assert sides.name_of(state.session, SECOND) == "Red team"
    assert sides.wins(sides.clear_tally(state).session, FIRST) == 0


@pytest.mark.parametrize(
    ("names", "wins", "starter"),
    [
        (("Nikos", "maria"), [0, 1], FIRST),
        (("Maria", "Eli"), [1, 0], SECOND),
        (("Eli", "Nikos"), [0, 0], SECOND),
    ],
)
def test_wins_and_the_first_shot_follow_the_names(names, wins, starter):
    def named(state, *names):
        for side, name in zip(Side, names, strict=True):
            for length in range(len(name) + 1):
                state = sides.name(state, side, name[:length], {})
        return state

    state = played_out(start(named(fresh("players=2"), "Maria", "Nikos")), FIRST)
    session = named(new_game.rematch(state), *names).session
    assert ([seat.wins for seat in session.seats], session.starter) == (wins, starter)


def test_a_game_that_is_given_up_is_nobodys_win():
    state = new_game.begin_draft(dialogs.show(started("players=2"), Dialog.NEW_GAME))
    assert (state.session.starter, [seat.wins for seat in state.session.seats]) == (FIRST, [0, 0])


def test_in_practice_the_shot_lands_once_the_defender_has_found_it():
    called = naming(started("players=2&mode=practice"), (2, -3))
    assert (called.session.question.skill, called.session.acting, called.cursor) == (
        Skill.FIND,
        SECOND,
        None,
    )
    missed = finding(called, (-3, 2))
    assert missed.session.match.moves == []
    state = finding(missed)
    assert (state.session.match.moves, state.session.question.skill) == ([(2, -3)], Skill.NAME)
    assert [seat.score for seat in state.session.seats] == [(1, 1), (0, 1)]
    assert state.session.record.is_blank


def test_a_friend_who_calls_only_easy_points_completes_no_round():
    state = started("players=2&mode=practice&questions=10&grid=-10..10")
    easy = [Point(x, y) for x in range(1, 6) for y in range(6, 9)]
    for point in easy:
        for _side in Side:
            state = finding(naming(state, point))
    assert [state.session.seat(side).record.last_round.asked for side in Side] == [0, 0]


def test_following_the_spy_completes_both_rounds():
    state = started("players=2&mode=practice&questions=10&grid=-10..10")
    for _turn in range(24):
        match = state.session.match
        afloat = {point for piece in match.layout(match.turn.other) for point in piece.points}
        easy = (p for p in match.known_to(match.turn).untried if 0 < p.x < p.y and p not in afloat)
        state = finding(naming(state, state.session.tip or next(easy)))
    for side in Side:
        record = state.session.seat(side).record
        assert record.history
        assert frozenset().union(*(a.covers for a in record.evidence)) == set(coverage.Need)


def test_a_sketch_belongs_to_the_side_that_drew_it():
    def using(state, tool, point):
        state = sketching.take_up(state, tool)
        return aiming.choose(state, state.board_in_play, Point(*point), Random())

    state = firing(using(started("players=2&game=avioane"), Tool.PENCIL, (4, 6)), Point(0, 0))
    assert state.battle.tool is Tool.FIRE
    state = using(using(state, Tool.ERASER, (4, 6)), Tool.PENCIL, (6, 4))
    heads = [[piece.head for piece in state.session.seat(side).sketches] for side in Side]
    assert heads == [[(4, 6)], [(6, 4)]]


@pytest.mark.parametrize("query", ["players=2", "players=2&game=avioane&planes=3"])
def test_one_press_hides_two_whole_fleets(query):
    match = starting.hide_both(fresh(query), Random(1)).session.match
    assert len(match.layout(FIRST)) == len(match.layout(SECOND)) == len(match.player.rules.fleet)
    assert match.layout(FIRST) != match.layout(SECOND)
