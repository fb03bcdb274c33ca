"""Whatever befalls the line and the tab, the LMS ends with the right grade, and no false one."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from game.battle import new_game
from game.learning import report
from game.pupil_page import dialogs
from game.pupils import notices
from game.state.state import Dialog
from tests.storage.course import PRODUCTS, Browser, Course, grade_in
from tests.storage.fake_lms import SCORE, STATUS
from tests.support.playing import asked, take_turns


class UnreliableLine(RuleBasedStateMachine):
    def __init__(self, course):
        super().__init__()
        self.course, self.earned, self.best_held = course, {None}, -1
        course.launch()

    @rule(turns=st.integers(1, 5), wrong=st.integers(0, 3), pause=st.sampled_from([0, 2000]))
    def answer(self, turns, wrong, pause):
        pupil = self.course.pupil
        for turn in range(turns):
            if pupil.state.session.match and len(pupil.state.session.match.moves) > 24:
                pupil.do(lambda state: new_game.begin_draft(dialogs.show(state, Dialog.NEW_GAME)))
            best = take_turns(pupil, 1, wrong=turn < wrong).state.session.record.best_round
            if pupil.state.lms_status.counts:
                self.earned.add(best.percent if best.asked else None)
            self.course.wait(pause)

    @rule(line=st.sampled_from(["up", "down", "lying", "offline", "expired"]))
    def line_changes(self, line):
        self.course.set_line(line)

    @rule(is_reviewed=st.booleans())
    def the_teacher_sets_whether_a_completed_attempt_is_only_reviewed(self, is_reviewed):
        self.course.js(f"server.reviews = {int(is_reviewed)}")

    @rule()
    def hide(self):
        self.course.lms.hide()

    @rule(
        leaving=st.sampled_from(["killed", "in order", "reversed"]),
        storage=st.sampled_from(["kept", "cleared by a login", "of another device"]),
    )
    def reload_or_launch_again(self, leaving, storage):
        course, answers = self.course, asked(self.course.pupil)
        counted = course.pupil.state.lms_status.counts
        if leaving != "killed":
            assert course.leave(is_reversed=leaving == "reversed") <= 1
        self.every_value_ever_written_was_earned()
        if storage == "of another device":
            course.browser = Browser()
        elif storage == "cleared by a login":
            course.browser.local.clear()
        has_reached_lms = "cmi.suspend_data" in course.held
        course.is_known_offline = False
        course.set_line("up")
        course.launch()
        if course.pupil.state.lms_status.counts:
            is_safe = counted and has_reached_lms and storage != "of another device"
            assert not is_safe or asked(course.pupil) == answers
        else:
            assert course.pupil.state.notices == (notices.REVIEW,)

    @invariant()
    def every_value_ever_written_was_earned(self):
        best = max(self.earned - {None}, default=None)
        for name, *arguments in self.course.js("server.calls.splice(0)"):
            assert name in ("LMSInitialize", "close") or self.course.pupil.state.lms_status.counts
            if arguments[0] == STATUS:
                assert arguments[1] in ("incomplete", "completed")[: 1 + (best is not None)]
            elif arguments[0] == SCORE:
                assert round(float(arguments[1]), 5) in self.earned
                assert float(arguments[1]) <= best

    @invariant()
    def the_score_in_the_gradebook_never_falls(self):
        for _status, score in map(grade_in, self.course.js("server.history.splice(0)")):
            score = -1 if score is None else round(score, 5)
            assert score >= self.best_held
            self.best_held = score

    def teardown(self):
        course = self.course
        course.is_known_offline = False
        course.js("server.reviews = false")
        course.set_line("up")
        course.launch()
        best = course.record.best_round
        assert report.accuracy(course.record).asked == asked(course.pupil)
        assert course.grade == (("completed", best.percent) if best.asked else ("incomplete", None))


@pytest.mark.parametrize("product", PRODUCTS)
def test_one_healthy_launch_puts_everything_right(evaluate, product):
    run_state_machine_as_test(
        lambda: UnreliableLine(Course(evaluate, product)),
        settings=settings(max_examples=25, stateful_step_count=15),
    )
