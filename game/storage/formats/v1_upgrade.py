"""From format 1 to today's types."""

from itertools import cycle

from game.curriculum import Mistake, Skill
from game.engine.geometry import Point
from game.learning.record import EVIDENCE_KEPT, Answer, Question, Record, Region, Score
from game.state.session import Session
from game.storage.formats import v1
from game.storage.formats.topics_upgrade import with_topics
from game.storage.pupil import Pupil
from game.storage.replay import replayed, settings_from


def from_v1(save: v1.Save) -> Pupil:
    """A pupil with that one game, on the link that its settings make."""
    settings = settings_from(save.query, save.seed)
    record = Record(
        pupil=save.pupil,
        first_tries={
            (Skill(skill), Region(region)): Score(*score)
            for skill, region, score in save.first_tries
        },
        wrong_answers={
            frozenset(map(Mistake, kinds)): count for kinds, count in save.wrong_answers
        },
        misses=tuple(
            Answer(Skill(skill), Point(*target), Point(*given))
            for skill, target, given in save.misses
        ),
        round=Score(*save.round),
        last_round=Score(*save.last_round),
        best_round=Score(*save.best_round),
        owes_a_call=save.owes_a_call,
        task=settings.task,
    )
    question = save.question and _question(save.question)
    session = replayed(settings, save.layout, save.sketches, save.battle, question)._replace(
        record=record,
        games_finished=save.games_finished,
        # With one game to a record, the record's last wrong answer was the open question's.
        last_answer=record.misses[-1] if question and question.misses and record.misses else None,
    )
    session = session._replace(record=with_topics(_with_recent_answers(session)))
    return Pupil.of(session.counted())._replace(reported=_fewest_answers(session))


def _with_recent_answers(session: Session) -> Record:
    """Format 1 kept no list of first tries, but each shot of its game of practice was one."""
    record, match = session.record, session.match
    moves = match.moves if match and session.settings.is_practice else []
    first_misses = {(miss.skill, miss.target): miss for miss in reversed(record.misses)}
    asked = zip(cycle((Skill.NAME, Skill.FIND)), moves)
    tries = [first_misses.get(each, Answer(*each, each[1])) for each in asked]
    total = Score.total(record.first_tries.values()).asked
    evidence = [answer for answer in tries if answer.can_be_scored][-min(total, EVIDENCE_KEPT) :]
    in_round = evidence[-record.round.asked :] if record.round.asked else []
    rounds = dict.fromkeys(score for score in (record.best_round, record.last_round) if score.asked)
    return record._replace(
        evidence=tuple(evidence) if total else (),
        asked_on=session.settings.grid if total and evidence else None,
        covered=frozenset().union(*(answer.covers for answer in in_round)),
        history=tuple(rounds),
    )


def _fewest_answers(session: Session) -> int:
    """Format 1 did not count them, but each shot of practice followed a right one."""
    record, match = session.record, session.match
    shots = len(match.moves) if match and session.settings.is_practice else 0
    right = Score.total(record.first_tries.values()).right
    return max(shots, right) + sum(record.wrong_answers.values())


def _question(old: v1.Question) -> Question:
    return Question(Skill(old.skill), old.target and Point(*old.target), old.misses, old.is_scored)
