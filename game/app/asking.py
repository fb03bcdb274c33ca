"""Which points practice asks about: the computer's calls, and a spy's tips.

Both are chosen from what the shooter knows, so neither can tell anything of a fleet.
"""

from random import Random

from game.app.session import Session
from game.engine.geometry import Grid, Point
from game.engine.knowledge import Knowledge
from game.engine.rules import Result
from game.learning import coverage, tutor
from game.learning.coverage import OF_FINDING, OF_NAMING, Needs
from game.learning.record import Record, Skill
from game.opponents.thought import Thought


def needs(session: Session) -> Needs:
    """What a round needs, of all that this game still has points for."""
    match, points = session.match, session.settings.grid.points
    if match is None or match.is_over:
        return coverage.possible(points, points)
    return coverage.possible(match.player.untried, match.computer.untried)


def lacking(session: Session) -> Needs:
    return needs(session) - session.record.covered


def pressing(session: Session) -> Needs:
    """What the round lacks, once its places have nearly run out for anything else."""
    lacks = lacking(session)
    places = session.settings.questions - session.record.round.asked
    is_short = {
        part: _is_short(coverage.answers_needed(lacks & part), places)
        for part in (OF_NAMING, OF_FINDING)
    }
    return frozenset().union(*(lacks & part for part, short in is_short.items() if short))


def call(
    thought: Thought, shooter: Knowledge, record: Record, needed: Needs, chance: Random
) -> Point:
    """One of the opponent's own choices, unless none of them lies in a region that is needed."""
    regions = needed & OF_FINDING
    return (
        tutor.choose(Skill.FIND, thought.choices, record, chance, regions)
        or tutor.choose(Skill.FIND, shooter.untried, record, chance, regions)
        or thought.choices[0]
    )


def tip(session: Session, chance: Random) -> Point | None:
    """Every other turn, and whenever there is something to find out. A hunt is seldom disturbed."""
    assert session.match
    shooter, lacks = session.match.player, lacking(session) & OF_NAMING
    is_wanted = lacks or len(shooter.shots) % 2 or tutor.is_in_doubt(session.record)
    is_pressing = session.record.round.asked and pressing(session) & OF_NAMING
    if not (is_pressing or (is_wanted and _is_searching(shooter))):
        return None
    silent = [ping for ping in session.pings if not ping.has_echo]
    scorable = [point for point in shooter.untried if point.x != point.y]
    empty = {ping.centre.plus(step) for ping in silent for step in Grid(-1, 1).points}
    hopeful = [point for point in scorable if point not in empty]
    return tutor.choose(Skill.NAME, hopeful, session.record, chance, lacks) or tutor.choose(
        Skill.NAME, scorable, session.record, chance, lacks
    )


def _is_searching(shooter: Knowledge) -> bool:
    """The first shot is the pupil's own, and so is the one after a hit."""
    last = shooter.shots[-1] if shooter.shots else None
    return last is not None and (last.result is Result.MISS or last.destroyed)


def _is_short(answers: int, places: int) -> bool:
    """Each skill gets every other place, and may lose one to the end of a game."""
    return answers >= places // 2 - 1
