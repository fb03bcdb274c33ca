"""Whatever befalls the line and the tab, the LMS ends with the right grade, and no false one."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from game.battle import new_game
from game.learning import report
from game.pupil_page import dialogs
from game.state.state import Dialog
from tests.storage.course import PRODUCTS, Course, grade_in
from tests.support.playing import Memory, asked, take_turns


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
            self.earned.add(best.percent if best.asked else None)
            self.course.wait(pause)

    @rule(line=st.sampled_from(["up", "down", "lying", "expired"]))
    def line_changes(self, line):
        self.course.set_line(line)

    @rule()
    def hide(self):
        self.course.lms.hide()

    @rule(is_killed=st.booleans(), is_another_device=st.booleans())
    def reload_or_launch_again(self, is_killed, is_another_device):
        course, answers = self.course, asked(self.course.pupil)
        if not is_killed:
            course.leave()
        if is_another_device:
            course.browser = Memory()
        has_reached_lms = "cmi.suspend_data" in course.held
        course.set_line("up")
        course.launch()
        assert is_another_device or not has_reached_lms or asked(course.pupil) == answers

    @invariant()
    def the_lms_never_holds_a_grade_that_was_not_earned_or_a_lower_one(self):
        for status, score in map(grade_in, self.course.js("server.history.splice(0)")):
            score = None if score is None else round(score, 5)
            assert score in self.earned
            assert status not in ("completed", "passed") or self.earned != {None}
            assert (-1 if score is None else score) >= self.best_held
            self.best_held = -1 if score is None else score

    def teardown(self):
        course = self.course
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
