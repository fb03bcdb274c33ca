"""Fleets that have given the same replies give the same page, because views never get them."""

from random import Random

import pytest

from game.battle import arranging, reviewing, starting
from game.battle.visibility import seen
from game.engine.match import Side
from game.engine.placement import random_layout
from game.practice import sonar
from game.pupil_page.view import page
from game.released.battle import description
from game.state.state import Board
from game.view.markup import html
from game.view.surroundings import Surroundings
from tests.support.playing import finding, firing, fresh, naming, pointing, started, won

GAMES = ["game=battleship", "game=avioane", "game=avioane&mode=practice", "mode=practice"]


@pytest.fixture
def drawn(languages):
    english = languages["en"]
    return lambda state: html(page(state, Surroundings(languages), english), english)


def begun(query, first, second):
    state = starting.start(arranging.randomize(fresh(query), Random(first)), Random(second))
    if state.session.is_curtained:
        state = arranging.randomize(starting.lift_curtain(state), Random(second))
    return starting.start(state, Random())


def afloat(states, side):
    layouts = (state.session.match.layout(side) for state in states)
    return {point for layout in layouts for piece in layout for point in piece.points}


@pytest.mark.parametrize("query", GAMES)
def test_behind_the_curtain_and_after_it(query, drawn):
    one, other = (
        starting.start(arranging.randomize(fresh(f"{query}&players=2"), Random(luck)), Random())
        for luck in (1, 2)
    )
    assert one.session.hidden != other.session.hidden
    for step in (lambda state: state, starting.lift_curtain):
        assert (seen(step(one)), drawn(step(one))) == (seen(step(other)), drawn(step(other)))


@pytest.mark.parametrize("query", GAMES)
def test_in_a_battle_of_two(query, drawn):
    states = [begun(f"{query}&players=2", 1, 2), begun(f"{query}&players=2", 3, 4)]
    for _shot in range(8):
        match = states[0].session.match
        taken = afloat(states, match.turn.other)
        point = next(p for p in match.known_to(match.turn).untried if p not in taken)
        if states[0].settings.is_practice:
            states = [naming(state, point) for state in states]
            assert drawn(states[0]) == drawn(states[1])
            states = [finding(state) for state in states]
        else:
            states = [firing(state, point) for state in states]
        assert states[0].session.match[:2] != states[1].session.match[:2]
        assert (seen(states[0]), drawn(states[0])) == (seen(states[1]), drawn(states[1]))


def with_another_enemy(state):
    match = state.session.match
    match = match._replace(computer_layout=random_layout(state.settings.rules, Random(99)))
    return state._replace(session=state.session._replace(match=match))


@pytest.mark.parametrize("query", ["level=expert", "game=avioane&level=expert"])
def test_against_the_computer_until_the_end(query, drawn):
    state = reviewing.toggle_thinking(started(query))
    for point in state.grid.points[40:46]:
        state = firing(state, point)
        assert drawn(with_another_enemy(state)) == drawn(state)
    over = won(query)
    assert drawn(with_another_enemy(over)) != drawn(over)


def test_nothing_is_drawn_on_a_called_point_not_even_the_shooters_sonar(drawn):
    def enemy_grid(point):
        state = started("players=2&mode=practice")
        charged = state.session.seat(Side.FIRST)._replace(charges=1)
        state = state._replace(session=state.session.with_seat(Side.FIRST, charged))
        state = sonar.ping(pointing(state, state.board_in_play, point))
        assert 'class="ping' in drawn(state)
        return drawn(naming(state, point)).partition('id="enemy-grid"')[2].partition("</svg>")[0]

    assert enemy_grid((2, -3)) == enemy_grid((-4, 1)) != ""


def test_the_released_description_hides_the_enemy_even_if_given_the_whole_state():
    one = started()
    other, known = with_another_enemy(one), one.session.match.player
    assert description(one, Board.ENEMY, known) == description(other, Board.ENEMY, known)
