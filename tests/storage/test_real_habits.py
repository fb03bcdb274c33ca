"""Grades against the habits of Moodle and Open eClass."""

import re
from time import time

import pytest

from game.pupils import notices
from game.state.state import Board
from game.storage.scorm import outbox
from game.view.grade import grade
from game.view.markup import html
from tests.missions.playing import answering_rightly, answering_wrongly, prepared
from tests.storage.course import Browser, grade_in
from tests.storage.fake_lms import DATA, SCORE, STATUS
from tests.support.playing import asked, finding, naming, pointing, start, take_turns, won


def responses(held):
    return {name: value for name, value in held.items() if name.endswith("student_response")}


def test_an_activity_that_is_only_looked_at_is_still_to_do(course):
    course.launch()
    assert course.grade == ("incomplete", None)
    course.leave()
    assert course.grade == ("incomplete", None)
    assert course.product == "eclass" or course.held["cmi.core.exit"] == "suspend"


@pytest.mark.parametrize("line", ["down", "lying"])
def test_a_grade_whose_commit_was_lost_arrives_by_the_time_that_the_pupil_leaves(course, line):
    pupil = take_turns(course.launch(), 4, wrong=2)
    course.wait()
    course.set_line(line)
    take_turns(pupil, 1)
    course.wait(10_000)
    course.set_line("up")
    take_turns(pupil, 1)
    course.wait()
    if line == "down":
        assert (course.grade, pupil.state.notices) == (("completed", 80), ())
    course.leave()
    assert (course.grade, course.record.round.asked) == (("completed", 80), 2)


def test_a_launch_repairs_a_grade_that_the_record_shows_to_be_missing(course):
    take_turns(course.launch(), 5, wrong=1)
    course.wait()
    course.js(f"server.held['{STATUS}'] = 'incomplete'; delete server.held['{SCORE}']")
    assert course.launch().state.lms_status.best == 90
    assert course.grade == ("completed", 90)


def test_moves_share_a_commit_that_follows_within_two_seconds_or_at_a_rounds_end(course):
    pupil = course.launch()
    course.js("server.calls = []; server.commits = 0")
    take_turns(pupil, 2)
    assert course.js("server.calls") == []
    course.wait(2000)
    assert course.commits == 1
    pupil.do(pointing, Board.ENEMY, (4, 5))
    course.wait(10_000)
    assert course.commits == 1
    course.lms.hide()
    take_turns(pupil, 3)
    course.wait(0)
    assert (course.commits, course.grade) == (3, ("completed", 100))
    course.wait(10_000)
    assert course.commits == 3


def test_a_tab_killed_before_its_commit_gives_no_second_try(course):
    pupil = course.launch()
    pupil.do(start)
    pupil.do(naming, (1, 2), (2, 1))
    again = course.launch()
    again.do(naming, (1, 2))
    assert again.state.session.record.round == (0, 1)


@pytest.mark.parametrize("change", ["student", "attempt", "device"])
def test_an_unsent_copy_belongs_to_its_student_and_attempt_and_undoes_nothing(course, change):
    take_turns(course.launch(), 2)
    launch = {"cmi.core.student_id": "8"} if change == "student" else {}
    if change == "attempt":
        course.js("server.held = {}")
    elif change == "device":
        first, course.browser = course.browser, Browser()
        take_turns(course.launch(), 1)
        course.leave()
        course.browser = first
    assert asked(course.launch(**launch)) == (2 if change == "device" else 0)


@pytest.mark.parametrize(
    ("mode", "notice"), [("browse", notices.NO_CREDIT), ("review", notices.REVIEW)]
)
def test_without_credit_the_pupil_plays_and_nothing_is_written(moodle, mode, notice):
    pupil = moodle.launch(**{"cmi.core.lesson_mode": mode, "cmi.core.credit": "no-credit"})
    take_turns(pupil, 5)
    moodle.wait()
    moodle.lms.hide()
    moodle.leave()
    assert (pupil.state.notices, pupil.state.lms_status.counts) == ((notice,), False)
    assert (asked(pupil), moodle.held, moodle.browser.keys()) == (10, {}, [])


def test_finishing_a_game_in_play_mode_earns_full_marks(course):
    course.query = ""
    course.launch().do(lambda state: state._replace(session=won().session))
    course.wait(0)
    assert course.grade == ("completed", 100)


def test_when_the_login_expires_the_pupil_is_told_what_to_do_and_loses_nothing(moodle, languages):
    pupil = take_turns(moodle.launch(), 1)
    moodle.set_line("expired")
    take_turns(pupil, 4)
    moodle.wait(0)
    assert pupil.state.notices == ()
    moodle.wait()
    moodle.set_line("up")
    pupil.retry()
    assert "log in again" in languages["en"].say(*pupil.state.notices)
    moodle.browser.local.clear()  # as every login does
    assert (moodle.launch().state.notices, moodle.grade) == ((), ("completed", 100))


@pytest.mark.parametrize("line", ["expired", "offline"])
def test_answers_given_during_a_failure_reach_the_report_at_the_next_launch(moodle, line):
    pupil = take_turns(moodle.launch(), 2)
    moodle.wait()
    moodle.set_line(line)
    take_turns(pupil, 3)
    moodle.wait()
    moodle.leave()
    moodle.set_line("up")
    for _launch in range(2):
        moodle.launch()
        moodle.leave()
    assert len(responses(moodle.held)) == 10


def test_trying_again_takes_the_notice_down_and_sends_what_was_missed(moodle):
    pupil = moodle.launch()
    moodle.set_line("down")
    take_turns(pupil, 5)
    moodle.wait(10_000)
    assert pupil.state.notices == (notices.NOT_REACHED,)
    moodle.set_line("up")
    pupil.retry()
    assert (pupil.state.notices, moodle.grade) == ((), ("completed", 100))


def test_new_interactions_follow_the_stored_ones_even_after_a_gap(moodle):
    pupil = moodle.launch()
    for line in ("up", "lying", "up"):
        moodle.set_line(line)
        take_turns(pupil, 1)
        moodle.wait()
    moodle.leave()
    stored = responses(moodle.held)
    take_turns(moodle.launch(), 1)
    moodle.wait()
    assert responses(moodle.held).items() > stored.items()
    assert [int(name.split(".")[2]) for name in responses(moodle.held)] == [0, 1, 4, 5, 6, 7]


def test_each_lms_gets_its_own_word_for_a_wrong_answer(course):
    take_turns(course.launch(), 1, wrong=1)
    course.wait()
    calls = course.js("server.calls")
    taken = [call[2] for call in calls if call[1].endswith(".result") and call[-1] == "true"]
    assert taken == ["incorrect" if course.product == "eclass" else "wrong", "correct"]


def test_refused_interactions_cost_neither_the_grade_nor_an_alarm(course):
    course.js("server.refusesInteractions = true")
    pupil = take_turns(course.launch(), 5)
    course.wait(10_000)
    assert (course.grade, pupil.state.notices) == (("completed", 100), ())


def test_a_worse_round_lowers_nothing_at_any_moment(course):
    take_turns(course.launch(), 5, wrong=1)
    course.leave()
    course.js("server.history = []")
    take_turns(course.launch(), 5, wrong=4)
    course.leave()
    assert set(map(grade_in, course.js("server.history"))) == {("completed", 90)}


def test_newer_data_survives_a_whole_launch(course):
    course.js(f"server.held = {{'{DATA}': 'gridfleet.99.later', '{STATUS}': 'incomplete'}}")
    pupil = take_turns(course.launch(), 5)
    course.leave()
    assert (course.held[DATA], course.grade) == ("gridfleet.99.later", ("incomplete", None))
    assert pupil.state.notices == (notices.NEEDS_NEWER_PACKAGE,)


def values_written(course, element):
    return [call[2] for call in course.js("server.calls") if call[1] == element]


def test_a_pupil_who_scores_nothing_is_never_said_to_have_passed(course):
    pupil = course.launch()
    pupil.do(start)
    while not pupil.state.session.record.last_round.asked:
        target = pupil.state.session.tip or next(
            p for p in pupil.state.session.match.player.untried if p.x != p.y
        )
        pupil.do(naming, target, (9, 9))
        pupil.do(naming, target)
        pupil.do(
            finding,
            next(p for p in pupil.state.grid.points if p != pupil.state.session.question.target),
        )
        pupil.do(finding)
    course.wait()
    course.lms.hide()
    course.leave()
    assert (values_written(course, STATUS), course.grade) == (
        ["incomplete", "completed"],
        ("completed", 0),
    )


@pytest.mark.parametrize("turns", [1, 5])
def test_leaving_makes_one_commit_with_the_true_grade(moodle, turns):
    take_turns(moodle.launch(), turns)
    assert moodle.leave(is_reversed=True) == 1
    assert moodle.grade == (("completed", 100) if turns == 5 else ("incomplete", None))


@pytest.mark.parametrize("line", ["offline", "lying"])
def test_with_the_network_down_at_a_rounds_end_there_is_a_warning_until_it_is_back(moodle, line):
    pupil = take_turns(moodle.launch(), 4)
    moodle.wait()
    moodle.set_line(line)
    moodle.js("server.calls = []")
    take_turns(pupil, 1)
    moodle.wait(0)
    assert pupil.state.notices == (notices.NOT_REACHED,)
    moodle.wait(60_000)
    assert line == "lying" or moodle.js("server.calls") == []
    moodle.set_line("up")
    moodle.wait(10_000)
    assert (pupil.state.notices, moodle.grade) == ((), ("completed", 100))


def test_a_pupil_who_enters_a_completed_attempt_is_told_how_to_try_again(moodle, languages):
    moodle.js("server.reviews = true")
    pupil = take_turns(moodle.launch(), 5, wrong=4)
    assert "play again before you leave" in html(grade(pupil.state), languages["en"])
    moodle.leave()
    assert "Start a new attempt" in languages["en"].say(*moodle.launch().state.notices)


def test_the_unsent_copy_stays_until_a_launch_reads_it_back_or_it_expires(moodle, monkeypatch):
    take_turns(moodle.launch(), 1)
    moodle.leave()
    assert len(moodle.browser.keys()) == 1
    take_turns(moodle.launch(), 1)
    unsent = moodle.browser.keys()
    moodle.js("server.held = {}")  # a new attempt
    take_turns(moodle.launch(), 1)
    assert (len(unsent), set(unsent) < set(moodle.browser.keys())) == (1, True)
    monkeypatch.setattr(outbox, "time", lambda: time() + 31 * 24 * 3600)
    moodle.launch()
    assert moodle.browser.keys() == []


def test_each_question_is_one_interaction_that_says_what_was_asked_and_went_wrong(moodle):
    moodle.query = "mission=quadrants&seed=a"
    pupil = prepared(moodle.launch())
    for answer in (answering_wrongly, answering_rightly, answering_wrongly, answering_wrongly):
        pupil.do(answer)
    moodle.leave()
    named, picked = responses(moodle.held).values()
    assert re.fullmatch(r"\(\d,-\d\): x and y swapped. Naming points: \(−\d, \d\)", named)
    assert re.fullmatch(r"III: Sign of x. A signal from \(\d, −\d\)! Tap its quadrant.*", picked)
    assert moodle.held["cmi.interactions.0.id"] == "name_1_swapped"
