"""Whose record each side's answers reach, when two play at one device."""

from random import Random

import pytest

from game.battle import new_game, sides, starting
from game.curriculum import Skill
from game.engine.match import Side
from game.learning import report
from game.pupil_page import commands, dialogs
from game.pupil_page.naming import rename_pupil
from tests.missions.playing import shown
from tests.support.playing import (
    Memory,
    asked,
    finding,
    firing,
    naming,
    opened,
    returned,
    take_turns,
)
from tests.support.screen import by_testid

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


def press(controller, action, value=""):
    commands.run(controller, action, value, Random(0))


def begin(controller, answer=lambda naming: naming.namesakes[0].id):
    """Both sides' set-up. Returns the names that raised "Is that you?"."""
    asked_about = []
    while controller.state.session.match is None:
        for action in ("ready", "randomize", "start"):
            press(controller, action)
        while naming := controller.state.naming:
            asked_about.append(naming.typed)
            press(controller, "side-is", answer(naming))
    return asked_about


def one_turn(controller):
    """The first side names rightly, and the second finds it at the second try."""
    begin(controller)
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


def names_on(storage):
    return sorted(summary.name for summary in opened(storage).state.pupil_list.summaries)


def test_two_children_on_a_new_tablet_become_two_pupils_with_a_report_and_a_code_each():
    storage = Memory()
    controller = opened(storage, TOGETHER)
    for side, name in zip(Side, ("Ana", "Dan"), strict=True):
        controller.name_side(side, name)
    assert begin(controller) == []
    one_turn(controller)
    assert names_on(storage) == ["Ana", "Dan"]
    assert (scores(storage, "Ana"), scores(storage, "Dan")) == (((1, 1), (0, 0)), ((0, 0), (0, 1)))
    press(controller, "show", "report")
    for side, (name, percent) in zip(Side, [("Ana", 100), ("Dan", 0)], strict=True):
        press(controller, "report-of", side.value)
        assert by_testid(shown(controller.state), "result-code").children[0] == f"{name} "
        assert report.accuracy(controller.state.as_reported().session.record).percent == percent


def test_a_name_that_the_device_has_is_asked_about_once(storage):
    controller = seated(storage, None, "νικος")
    assert begin(controller) == ["νικος"]
    controller.do(lambda state: new_game.begin_draft(state._replace(draft=state.settings)))
    for side, name in zip(Side, ("Νίκος", "Ana"), strict=True):
        controller.name_side(side, name)
    assert begin(controller) == []
    one_turn(controller)
    assert (scores(storage, "Νίκος"), scores(storage, "Ana")) == (NAMED, FOUND)


def test_a_namesake_who_says_no_gets_a_record_of_their_own(storage):
    controller = seated(storage, None, "Νίκος")
    begin(controller, answer=lambda _naming: "")
    assert names_on(storage) == ["Ana", "Νίκος", "Νίκος"]
    later = seated(storage, None, None)
    later.do(lambda state: new_game.begin_draft(state._replace(draft=state.settings)))
    assert begin(later) == []


def test_a_side_whose_name_the_report_is_given_afterwards_is_that_pupil():
    storage = Memory()
    controller = opened(storage, TOGETHER)
    controller.name_side(Side.SECOND, "Ana")
    press(controller, "pupil", "Ana")
    press(controller, "close")
    one_turn(controller)
    assert (names_on(storage), scores(storage, "Ana")) == (["Ana"], ((0, 0), (0, 1)))


def test_only_teams_and_unnamed_sides_are_guests_and_the_battle_says_so(storage):
    controller = seated(storage, None, None)
    begin(controller)
    guests = [by_testid(shown(controller.state), f"guest-{side}") for side in (1, 2)]
    assert list(map(bool, guests)) == [False, True]
    teams = opened(Memory(), TOGETHER)
    teams.name_side(Side.FIRST, "Reds")
    press(teams, "teams")
    assert [seat.pupil for seat in teams.state.session.seats] == ["", ""]


def test_the_names_go_from_play_to_practice():
    controller = opened(Memory(), "players=2")
    for side, name in zip(Side, ("Ana", "Dan"), strict=True):
        controller.name_side(side, name)
    press(controller, "mode", "practice")
    assert [sides.name_of(controller.state.session, side) for side in Side] == ["Ana", "Dan"]


def test_two_teams_rematch_shows_no_fleet():
    controller = opened(Memory(), "players=2&grid=-3..3")
    press(controller, "teams")
    while not (match := controller.state.session.match).is_over:
        controller.do(firing, match.known_to(match.turn).untried[0])
    press(controller, "rematch")
    again = controller.state.session.match
    assert (again.moves, again.starter, by_testid(shown(controller.state), "start")) == (
        [],
        1,
        None,
    )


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
    begin(controller)
    elsewhere = take_turns(returned(storage, "mode=practice", "Νίκος"), 2)
    one_turn(controller)
    assert controller.state.notices == ()
    assert asked(returned(storage, "mode=practice", "Νίκος")) == asked(elsewhere) + 1


def test_a_visitor_who_is_erased_stays_erased_and_leaves_no_name(storage):
    controller = seated(storage, None, "Νίκος")
    begin(controller)
    other = opened(storage, "mode=practice")
    other.do(dialogs.select_for_erasure, controller.state.session.seats[1].pupil)
    other.erase()
    controller.catch_up()
    one_turn(controller)
    assert [card.name for card in opened(storage).state.pupil_list.summaries] == ["Ana"]
    assert controller.state.session.seat(Side.SECOND).record.pupil == ""


def test_a_visitors_answers_wait_for_room(storage):
    controller = seated(storage, None, "Νίκος")
    begin(controller)
    storage.is_full = True
    one_turn(controller)
    storage.is_full = False
    controller.do(naming, (1, 2))
    assert scores(storage, "Νίκος") == ((2, 2), (1, 2))
