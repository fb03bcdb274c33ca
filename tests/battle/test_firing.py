from random import Random

import pytest

from game.battle import starting
from game.engine.geometry import Point
from tests.support.playing import firing, fresh, started, typing, won


def test_a_shot_is_answered_at_once_even_after_a_hit():
    state = started()
    match = firing(state, state.session.match.computer_layout[0].pivot).session.match
    assert (len(match.player.hits), len(match.computer.shots)) == (1, 1)


def test_the_computer_does_not_answer_the_winning_shot():
    state = won()
    assert len(state.session.match.computer.shots) == 16
    assert typing(state, "(0,0)").session is state.session


def test_each_refusal_has_its_own_message_keeps_the_text_and_costs_no_turn():
    state = typing(started(), "(1,1)")
    state = state._replace(effects=fresh().effects)
    refused = [typing(state, text) for text in ("(1", "(6,1)", "(1,6)", "(1,1)")]
    assert all(after.session is state.session for after in refused)
    assert all(after.message.is_refusal and not after.effects.clears_input for after in refused)
    assert len({after.message.text for after in refused}) == len(refused)


def test_a_slip_fires_and_shows_the_proper_form(languages):
    state = typing(started(), "y=-2 x=3")
    assert state.session.match.moves[0] == (3, -2)
    assert "(3, −2)" in languages["en"].say(state.message.text)


@pytest.mark.parametrize(("query", "are_alike"), [("seed=6B", True), ("", False)])
def test_a_seed_gives_everyone_the_same_enemy(query, are_alike):
    one, other = (starting.start(fresh(query), Random(luck)).session.match for luck in (1, 2))
    assert (one.computer_layout == other.computer_layout) == are_alike


def test_a_turn_is_announced_in_order(languages):
    state = firing(started("game=avioane&seed=a"), Point(0, 9))
    mine, its = (languages["ro"].say(text) for _number, text in state.announcements[-2:])
    assert mine == "Tragi în A1. Aer."
    assert its.startswith("Calculatorul trage în")
