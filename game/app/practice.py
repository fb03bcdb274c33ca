"""Actions of practice mode: naming a marked target, and finding a called point."""

from random import Random

from game.app import asking, battle, sonar, turns
from game.app.state import Focus, Lesson, Sound, State
from game.engine.geometry import Point
from game.learning import feedback, report
from game.learning.notation import pair
from game.learning.pairs import read_pair
from game.learning.record import Answer, Record, Skill, tidy_name
from game.learning.refusal import RefusalError
from game.learning.verdict import verdict
from game.locales.text import Text, _

ALREADY_FIRED = _("You have already fired there. Mark another point.")


def mark(state: State, point: Point) -> State:
    """Choose a target to name, or a point to confirm. Nothing said here names it."""
    session = state.session
    if session.question is None or session.match is None:
        return state
    state = state.aiming_at(point)
    if state.skill is Skill.FIND:
        return state.announcing(_("Point picked. Now confirm it.")).focusing(Focus.CONFIRM)
    if point in session.match.known_to(session.acting).fired:
        return state.refusing(ALREADY_FIRED)
    marked = session._replace(question=session.question._replace(target=point))
    state = state._replace(session=marked).focusing(Focus.INPUT)
    return state.announcing(_("Target marked. Now type its coordinates."))


def name_target(state: State, typed: str, chance: Random) -> State:
    match, target = state.session.match, state.cursor
    if state.skill is not Skill.NAME or match is None:
        return state
    if target is None:
        return state.refusing(_("First mark a target on the enemy grid."))
    if target in match.known_to(match.turn).fired:
        return state.refusing(ALREADY_FIRED)
    try:
        reading = read_pair(typed, strict=state.settings.is_strict, ordered=True)
    except RefusalError as refusal:
        return state.refusing(refusal.message)
    answer = Answer(Skill.NAME, target, reading.point)
    state = _answered(state, answer).clearing_input()
    return battle.reminding(
        battle.fire(state, target, chance) if answer.is_right else state, reading
    )


def confirm(state: State) -> State:
    question = state.session.question
    if question is None or question.skill is not Skill.FIND or question.target is None:
        return state
    if state.cursor is None:
        return state.refusing(_("First pick the called point on your grid."))
    answer = Answer(Skill.FIND, question.target, state.cursor)
    state = _answered(state, answer)._replace(cursor=None, message=None)
    if answer.is_right:
        return turns.land(state, answer.target, Random())  # a person fires next: no dice are used
    return state.focusing(state.home)


def rename_pupil(state: State, name: str) -> State:
    record = state.session.record._replace(pupil=tidy_name(name))
    return state._replace(session=state.session._replace(record=record))


def open_miss(state: State) -> Answer | None:
    """The latest wrong answer, until its question is answered rightly."""
    question = state.session.question
    return state.session.last_answer if question and question.misses else None


def has_moved_on(state: State, miss: Answer) -> bool:
    """Whether the target has left the point that a miss was about, making its numbers wrong."""
    return miss.skill is Skill.NAME and state.cursor != miss.target


def needs_worked_answer(state: State) -> bool:
    return state.session.question is not None and state.session.question.misses > 1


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


def _answered(state: State, answer: Answer) -> State:
    session, question = state.session, state.session.question
    assert question
    side = session.acting
    seat = before = session.seat(side)
    record, length, needs = seat.record, state.settings.questions, asking.needs(session, side)
    if answer.skill is Skill.FIND:
        record = record._replace(owes_a_call=False)
    is_first_try = answer.can_be_scored and not (question.is_scored or record.owes_a_call)
    is_in_round = is_first_try and record.has_place_for(answer, length, needs)
    if is_first_try:
        record = record.with_first_try(answer, length, needs)
        seat = sonar.after_first_try(seat, is_right=answer.is_right)
        if state.settings.has_two_players:
            seat = seat._replace(score=seat.score.after(answer))
    # Said at the round's last first try and, if that was wrong, again once it is put right.
    has_ended = (
        (is_in_round or question.is_scored) and record.last_round.asked and not record.round.asked
    )
    news = [round_result(record)] if has_ended else []
    if seat.charges > before.charges:
        news.append(sonar.EARNED)
    if is_first_try and not is_in_round:
        news.append(_("The round's last places are kept for what it still needs."))
    seat = seat._replace(record=record if answer.is_right else record.with_miss(answer))
    session = session.with_seat(side, seat)._replace(
        question=question._replace(
            target=answer.target,
            misses=question.misses + (not answer.is_right),
            is_scored=question.is_scored or is_first_try,
        ),
        last_answer=answer,
    )
    state = state._replace(
        session=session, praise=(), effects=state.effects._replace(answer=answer)
    )
    if not answer.is_right:
        return state.announcing(*correction(state, answer), *news).sounding(Sound.WRONG)
    praise = (*_praise(answer, record), *news)
    return _teaching(state._replace(praise=praise).announcing(*praise).sounding(Sound.RIGHT))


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
    return state._replace(session=session, lesson=lesson).announcing(*lesson_lines(lesson))


def lesson_lines(lesson: Lesson) -> tuple[Text, Text, Text]:
    example = lesson.example
    earlier = _(
        "For {target} you gave {given}.", target=pair(example.target), given=pair(example.given)
    )
    return report.ADVICE[lesson.finding], earlier, feedback.worked_answer(example.target)


def _praise(answer: Answer, record: Record) -> tuple[Text, ...]:
    praise = _("Right! That is {point}.", point=pair(answer.target))
    if not answer.can_be_scored:
        return praise, _("Its x and y are equal, so it does not count towards your round.")
    if record.owes_a_call:
        return praise, _("You left a call unanswered, so your round goes on from the next call.")
    return (praise,)
