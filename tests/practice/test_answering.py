import pytest

from game.battle import aiming, new_game
from game.engine.geometry import RIGHT
from game.learning import feedback, report
from game.practice import answering
from game.pupil_page import dialogs
from game.state.state import Board, Dialog
from game.storage import saves
from tests.support.playing import finding, firing, naming, pointing, start, started, typing

PRACTICE = "mode=practice&questions=10&seed=a"


def next_game(state):
    return start(new_game.begin_draft(dialogs.show(state, Dialog.NEW_GAME)))


def test_a_shot_waits_for_its_name_and_the_reply_for_its_finding():
    wrong = naming(started(PRACTICE), (3, -2), (-2, 3))
    assert wrong.session.match.moves == []
    named = typing(wrong, "(3,-2)")
    called = named.session.question.target
    misplaced = finding(named, (called.x, 0 if called.y else 1))
    assert misplaced.session.match.moves == [(3, -2)]
    found = finding(misplaced)
    assert found.session.match.moves == [(3, -2), called]
    assert found.session.record.round == (0, 2)


def test_the_first_miss_gets_a_hint_and_the_second_the_worked_answer():
    once = naming(started(PRACTICE), (3, -2), (3, 2))
    twice = typing(once, "(3,2)")
    miss = answering.open_miss(twice)
    assert answering.correction(once, miss)[-1] == feedback.hint(miss)
    assert answering.correction(twice, miss)[-1] == feedback.worked_answer(miss.target)
    assert report.mistakes(twice.session.record) == {"sign-y": 2}


@pytest.mark.parametrize("typed", ["", "(3", "3,-2", "(3.5,1)", "(x=3, y=-2)"])
def test_an_unreadable_entry_is_no_mistake(typed):
    state = typing(pointing(started(PRACTICE), Board.ENEMY, (3, -2)), typed)
    assert state.message.is_refusal
    assert state.session.record.is_blank


def test_even_lenient_practice_wants_an_ordered_pair():
    marked = pointing(started(f"{PRACTICE}&notation=lenient"), Board.ENEMY, (3, 4))
    assert typing(marked, "y=4, x=3").session.match.moves == []
    assert typing(marked, "3 4").session.match.moves == [(3, 4)]


@pytest.mark.parametrize(("target", "answer"), [((5, 2), (6, 2)), ((1, 3), (1, 2))])
def test_an_answer_off_the_grid_or_already_fired_at_is_diagnosed(target, answer):
    state = finding(naming(started(PRACTICE), (1, 2)))
    assert report.mistakes(naming(state, target, answer).session.record) == {"off-by-one": 1}


def test_moving_the_target_does_not_erase_a_wrong_answer():
    state = naming(naming(started(PRACTICE), (3, -2), (-2, 3)), (1, 2))
    assert state.session.match.moves == [(1, 2)]
    assert state.session.record.round == (0, 1)


def test_a_target_with_equal_coordinates_is_not_scored_nor_a_shield():
    assert naming(started(PRACTICE), (2, 2)).session.record.round == (0, 0)
    state = naming(naming(started(PRACTICE), (2, 2), (2, -2)), (1, 3), (3, 1))
    assert state.session.record.round == (0, 1)


def test_a_point_already_fired_at_cannot_be_the_target():
    state = naming(finding(naming(started(PRACTICE), (1, 2))), (1, 2))
    assert state.message.text == answering.ALREADY_FIRED
    assert state.session.record.round == (2, 2)


def test_a_reload_keeps_the_open_question_and_its_feedback():
    state = naming(started(PRACTICE), (3, -2), (-2, 3))
    reloaded = state.showing(saves.unpack(saves.pack(state.session)))
    assert answering.open_miss(reloaded) == answering.open_miss(state)
    assert firing(reloaded, reloaded.cursor).session.record.round == (0, 1)


def test_a_round_runs_on_into_the_next_game_and_the_game_goes_on_after_it():
    state = started(PRACTICE)
    for target in [(-1, -2), (2, 0), (3, 0)]:
        state = finding(naming(state, target))
    state = next_game(state)
    for x in (1, 2):
        state = finding(naming(state, (x, 0)))
    assert state.session.record.last_round == (10, 10)
    assert naming(state, (3, 0)).session.record.round == (1, 1)


def test_a_round_cannot_be_filled_by_dodging_every_call():
    state = started(PRACTICE)
    for _ in range(10):
        state = next_game(naming(state, (1, 0)))
    assert state.session.record.round == (1, 1)
    assert naming(finding(naming(state, (1, 0))), (2, 0)).session.record.round == (3, 3)


def test_no_earlier_points_numbers_are_left_beside_a_new_target(languages):
    twice_wrong = typing(naming(started(PRACTICE), (3, -2), (-2, 3)), "(-2,3)")
    moved = pointing(twice_wrong, Board.ENEMY, (-4, 1))
    said = languages["en"].say(answering.correction(moved, answering.open_miss(moved)))
    assert "swapped" in said
    assert "3" not in said
    praised = finding(naming(moved, (-4, 1)))
    assert praised.praise
    assert not pointing(praised, Board.ENEMY, (1, 2)).praise


def test_a_mark_moved_by_the_arrow_buttons_is_saved():
    state = aiming.nudge(pointing(started(PRACTICE), Board.ENEMY, (3, 4)), RIGHT)
    assert state.session.question.target == (4, 4)
