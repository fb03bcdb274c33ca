import pytest

from game.battle import new_game
from game.pupil_page import dialogs
from game.pupil_page.controller import Controller
from game.pupils.notices import NOT_REACHED
from game.pupils.visit import Visit
from game.state.state import Dialog
from game.storage import saves
from game.storage.lms_store import LmsPupilStore
from tests.storage.fake_lms import DATA, PRACTICE, SCORE, STATUS, FakeApi, launched
from tests.support.playing import (
    Memory,
    asked,
    finding,
    naming,
    settings_of,
    start,
    started,
    take_turns,
    won,
)


def play_round(controller, wrong):
    take_turns(controller, 5, wrong=wrong)


def test_a_round_is_graded_as_soon_as_it_is_complete():
    api = FakeApi()
    play_round(launched(api), wrong=2)
    assert (api.committed[SCORE], api.committed[STATUS]) == ("80", "completed")
    results = [value for key, value in api.committed.items() if key.endswith(".result")]
    assert (results.count("correct"), results.count("wrong")) == (8, 2)


@pytest.mark.parametrize(("earlier", "kept"), [("90", "90"), ("80.5", "80.5"), ("70.0", "80")])
def test_an_earlier_grade_is_never_lowered(earlier, kept):
    api = FakeApi({SCORE: earlier, STATUS: "passed"})
    play_round(launched(api), wrong=2)
    assert (api.committed[SCORE], api.committed[STATUS]) == (kept, "passed")


def test_nothing_is_written_while_the_earlier_grade_is_unknown():
    api = FakeApi({SCORE: "90"})
    api.failing = f"LMSGetValue {SCORE}"
    play_round(launched(api), wrong=2)
    assert api.pending == {}


def test_play_mode_reports_completion_and_keeps_it_through_a_new_game():
    api = FakeApi()
    controller = launched(api, "")
    controller.do(start)
    assert api.committed[STATUS] == "incomplete"
    controller.do(lambda state: state._replace(session=won().session))
    controller.do(lambda state: new_game.begin_draft(dialogs.show(state, Dialog.NEW_GAME)))
    assert api.committed[STATUS] == "completed"
    assert float(api.committed[SCORE]) == 100


@pytest.mark.parametrize("data", ["", "null", "gridfleet.1.x", saves.pack(started().session)])
def test_empty_damaged_or_another_activitys_data_starts_fresh(data):
    state = launched(FakeApi({DATA: data})).state
    assert (state.session.phase, state.notices) == ("setup", ())


@pytest.mark.parametrize("failing", ["LMSCommit", "suspend_data"])
def test_a_failing_call_is_shown_and_retried_with_the_next_move(failing):
    api = FakeApi()
    controller = launched(api)
    controller.do(start)
    api.failing = failing
    controller.do(naming, (1, 2))
    assert controller.state.notices == (NOT_REACHED,)
    api.failing = None
    controller.do(finding)
    assert controller.state.notices == ()
    assert api.committed["cmi.interactions.0.student_response"].startswith("(1,2): Right.")
    assert launched(FakeApi(api.committed)).state.session == controller.state.session


@pytest.mark.parametrize("turns_while_down", [0, 1])
def test_an_lms_that_was_down_at_launch_loses_neither_its_game_nor_new_answers(turns_while_down):
    api = FakeApi()
    match = take_turns(launched(api), 2).state.session.match
    api.failing = "LMSInitialize"
    controller = take_turns(launched(api), turns_while_down)
    assert controller.state.notices == (NOT_REACHED,)
    api.failing = None
    controller.do(naming, (4, 5))
    assert (controller.state.session.match, asked(controller)) == (match, 4 + 2 * turns_while_down)


def test_what_failed_to_reach_the_lms_is_tried_once_more_on_leaving():
    api = FakeApi()
    lms = LmsPupilStore(api)
    controller = Controller(settings_of(PRACTICE), lms, Visit(Memory(), is_continuing=True))
    api.failing = "LMSCommit"
    play_round(controller, wrong=0)
    api.failing = None
    lms.finish()
    assert api.committed[SCORE] == "100"
