"""Marking a target, and what an answer does to the round, the sonar and the feedback."""

from game.engine.geometry import Point
from game.learning import feedback, report
from game.learning.judging import Attempt, Sitting, judge, recorded
from game.learning.notation import pair
from game.learning.record import Answer, Record, fingerprint
from game.learning.verdict import verdict
from game.locales.text import Text, _
from game.practice import questions, sonar
from game.state.battle import Lesson
from game.state.state import Focus, Sound, State

ALREADY_FIRED = _("You have already fired there. Mark another point.")


def mark(state: State, point: Point) -> State:
    """Choose a target to name, or a point to confirm. Nothing said here names it."""
    session = state.session
    if session.question is None or session.match is None:
        return state
    state = state.aiming_at(point)
    if state.is_finding:
        return state.announcing(_("Point picked. Now confirm it.")).focusing(Focus.CONFIRM)
    if point in session.match.known_to(session.acting).fired:
        return state.refusing(ALREADY_FIRED)
    marked = session._replace(question=session.question._replace(target=point))
    state = state._replace(session=marked).focusing(Focus.INPUT)
    return state.announcing(_("Target marked. Now type its coordinates."))


def open_miss(state: State) -> Answer | None:
    """The latest wrong answer, until its question is answered rightly."""
    question = state.session.question
    return state.session.last_answer if question and question.misses else None


def has_moved_on(state: State, miss: Answer) -> bool:
    """Whether the target has left the point that a miss was about, making its numbers wrong."""
    return state.is_naming and state.cursor != miss.target


def needs_worked_answer(state: State) -> bool:
    question = state.session.question
    return question is not None and Attempt(question.misses).is_worked


def correction(state: State, miss: Answer) -> tuple[Text, Text, Text]:
    if has_moved_on(state, miss):
        return _("About your last target:"), feedback.mistake_in(miss), feedback.hint(miss)
    is_worked = needs_worked_answer(state)
    advice = feedback.worked_answer(miss.target) if is_worked else feedback.hint(miss)
    return feedback.restatement(miss), feedback.mistake_in(miss), advice


def round_result(record: Record) -> Text:
    return _(
        "Round complete: {right} of {asked} right first time ({percent}%).",
        right=record.last_round.right,
        asked=record.last_round.asked,
        percent=record.last_round.percent,
    )


def answer(state: State, target: Point, given: Point) -> tuple[State, bool]:
    """The state after an answer to the open question, and whether that was right."""
    session, question = state.session, state.session.question
    assert question
    side = session.acting
    seat = before = session.seat(side)
    record, length, needs = seat.record, state.settings.questions, questions.needs(session, side)
    answered = Answer(question.skill, target, given)
    if question.is_call:
        record = record._replace(owes_a_call=False)
    is_first_try = answered.can_be_scored and not (question.is_scored or record.owes_a_call)
    is_in_round = is_first_try and record.has_place_for(answered, length, needs)
    exercise = feedback.exercise(question.skill, target)
    outcome = judge(exercise, Attempt(question.misses, is_first_try), given)
    this_round = Sitting(fingerprint(str((record.task, record.history))))
    record = recorded(record, outcome, state.grid, this_round)
    if is_first_try:
        record = record.with_round_answer(answered, length, needs)
        seat = sonar.after_first_try(seat, is_right=outcome.is_right)
        if state.settings.has_two_players:
            seat = seat._replace(score=seat.score.after(outcome))
    # Said at the round's last first try and, if that was wrong, again once it is put right.
    has_ended = (
        (is_in_round or question.is_scored) and record.last_round.asked and not record.round.asked
    )
    news = [round_result(record)] if has_ended else []
    if seat.charges > before.charges:
        news.append(sonar.EARNED)
    if is_first_try and not is_in_round:
        news.append(_("The round is waiting for other kinds of point."))
    session = session.with_seat(side, seat._replace(record=record))._replace(
        question=question._replace(
            target=target,
            misses=question.misses + (not outcome.is_right),
            is_scored=question.is_scored or is_first_try,
        ),
        last_answer=answered,
    )
    state = state._replace(session=session, praise=()).reporting(outcome)
    if not outcome.is_right:
        return state.announcing(*correction(state, answered), *news).sounding(Sound.WRONG), False
    praise = (*_praise(answered, record), *news)
    return _teaching(state._replace(praise=praise).announcing(*praise).sounding(Sound.RIGHT)), True


def _teaching(state: State) -> State:
    """Once for each habit, and only between questions, as it works an answer out."""
    side = state.session.acting
    seat = state.session.seat(side)
    record = seat.record
    finding, shown = verdict(record)[:2]
    if not (finding.is_habit and shown) or finding in record.taught:
        return state
    taught = record._replace(taught=record.taught | {finding})
    session = state.session.with_seat(side, seat._replace(record=taught))
    lesson = Lesson(finding, shown[-1], side)
    return (
        state._replace(session=session).in_battle(lesson=lesson).announcing(*lesson_lines(lesson))
    )


def lesson_lines(lesson: Lesson) -> tuple[Text, Text, Text]:
    example = lesson.example
    earlier = _(
        "For {target} you gave {given}.", target=pair(example.target), given=pair(example.given)
    )
    advice = lesson.finding.advice or report.PRACTISE_ROUTE
    return advice, earlier, feedback.worked_answer(example.target)


def _praise(answer: Answer, record: Record) -> tuple[Text, ...]:
    praise = _("Right! That is {point}.", point=pair(answer.target))
    if not answer.can_be_scored:
        return praise, _("Its x and y are equal, so it does not count towards your round.")
    if record.owes_a_call:
        return praise, _("You left a call unanswered, so your round goes on from the next call.")
    return (praise,)
