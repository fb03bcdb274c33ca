"""Whose record each side's answers reach, when two play at one device."""

from random import Random

import pytest

from game.battle import new_game, sides, starting
from game.curriculum import Skill
from game.engine.match import Side
from game.learning import report
from game.pupil_page import dialogs
from game.pupil_page.commands import rename_pupil
from tests.support.playing import (
    Memory,
    asked,
    finding,
    naming,
    opened,
    returned,
    start,
    take_turns,
)

TOGETHER = "players=2&mode=practice"


def enrol(storage, name):
    controller = opened(storage, "mode=practice")
    controller.choose(None)
    controller.do(rename_pupil, name)
    take_turns(controller, 1)


@pytest.fixture
def storage():
    storage = Memory()
    for name in ("Νίκος", "Ana"):
        enrol(storage, name)
    return storage


def seated(storage, *names):
    controller = returned(storage, TOGETHER, "Ana")
    for side, name in zip(Side, names, strict=True):
        if name is not None:
            controller.name_side(side, name)
    return controller


def one_turn(controller):
    """The first side names rightly, and the second finds it at the second try."""
    controller.do(start)
    controller.do(naming, (2, -3))
    controller.do(finding, (-3, 2))
    controller.do(finding)


def scores(storage, name):
    record = returned(storage, "mode=practice", name).state.session.record
    return tuple(tuple(report.accuracy(record, skill)) for skill in (Skill.NAME, Skill.FIND))


BEFORE, NAMED, FOUND = ((1, 1), (1, 1)), ((2, 2), (1, 1)), ((1, 1), (1, 2))


@pytest.mark.parametrize(
    ("names", "anas", "nikoss"),
    [
        ((None, "νικος"), NAMED, FOUND),
        (("Νίκος", " ANA "), FOUND, NAMED),
        ((None, None), NAMED, BEFORE),
        (("", "Νίκος"), BEFORE, FOUND),
        (("Reds", "Blues"), BEFORE, BEFORE),
        ((None, "Ana"), NAMED, BEFORE),
    ],
)
def test_each_sides_answers_reach_the_right_record_or_none(storage, names, anas, nikoss):
    one_turn(seated(storage, *names))
    assert (scores(storage, "Ana"), scores(storage, "Νίκος")) == (anas, nikoss)


def test_two_teams_add_nothing_to_whoever_last_used_the_computer(storage):
    controller = seated(storage, None, None)
    controller.do(starting.hide_both, Random(1))
    one_turn(controller)
    assert controller.state.session.seats[0].score == (1, 1)
    assert scores(storage, "Ana") == BEFORE


def test_a_name_that_two_pupils_have_is_a_guests_and_says_why(storage):
    enrol(storage, "Νικος")
    state = seated(storage, None, "Νίκος").state
    assert state.session.seats[1].pupil == ""
    assert "Several pupils" in state.message.text.template


@pytest.mark.parametrize("second", ["Νίκος", "Blues"])
def test_the_game_comes_back_whole_and_goes_on_into_a_new_one(storage, second):
    controller = seated(storage, None, second)
    one_turn(controller)
    later = returned(storage, TOGETHER, "Ana")
    before, after = controller.state.session, later.state.session
    assert after.without_records() == before.without_records()
    assert after.seat(Side.SECOND).record.first_tries == before.seat(Side.SECOND).record.first_tries
    later.do(lambda state: new_game.begin_draft(state._replace(draft=state.settings)))
    assert sides.name_of(later.state.session, Side.SECOND) == second


def test_a_visitors_answers_in_another_tab_are_not_written_over(storage):
    controller = seated(storage, None, "Νίκος")
    elsewhere = take_turns(returned(storage, "mode=practice", "Νίκος"), 2)
    one_turn(controller)
    assert controller.state.notices == ()
    assert asked(returned(storage, "mode=practice", "Νίκος")) == asked(elsewhere) + 1


def test_a_visitor_who_is_erased_stays_erased_and_leaves_no_name(storage):
    controller = seated(storage, None, "Νίκος")
    other = opened(storage, "mode=practice")
    other.do(dialogs.select_for_erasure, controller.state.session.seats[1].pupil)
    other.erase()
    controller.catch_up()
    one_turn(controller)
    assert [card.name for card in opened(storage).state.pupil_list.summaries] == ["Ana"]
    assert controller.state.session.seat(Side.SECOND).record.pupil == ""


def test_a_visitors_answers_wait_for_room(storage):
    controller = seated(storage, None, "Νίκος")
    storage.is_full = True
    one_turn(controller)
    storage.is_full = False
    controller.do(naming, (1, 2))
    assert scores(storage, "Νίκος") == ((2, 2), (1, 2))
