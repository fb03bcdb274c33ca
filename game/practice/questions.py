"""Which points practice asks about: the computer's calls, and a spy's tips.

Both are chosen from what the shooter knows, so neither can tell anything of a fleet.
"""

from functools import lru_cache
from random import Random

from game.curriculum import Skill
from game.engine.geometry import Grid, Point
from game.engine.knowledge import Knowledge
from game.engine.match import Side
from game.engine.rules import Result
from game.learning import coverage, tutor
from game.learning.coverage import OF_FINDING, OF_NAMING, Needs
from game.learning.record import Record
from game.opponents.thought import Thought
from game.state.session import Session


def needs(session: Session, side: Side = Side.FIRST) -> Needs:
    """What a side's round needs, of all that this game still has points for."""
    match, points = session.match, session.settings.grid.points
    if match is None or match.is_over:
        return coverage.possible(points, points)
    return _possible(match.known_to(side), match.known_to(side.other))


def lacking(session: Session, side: Side = Side.FIRST) -> Needs:
    return needs(session, side) - session.seat(side).record.covered


def pressing(session: Session, side: Side = Side.FIRST) -> Needs:
    """What the round lacks, once its places have nearly run out for anything else."""
    lacks = lacking(session, side)
    places = session.settings.questions - session.seat(side).record.round.asked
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
    side = session.match.turn
    shooter, seat = session.match.known_to(side), session.seat(side)
    record, lacks = seat.record, lacking(session, side) & OF_NAMING
    is_pressing = record.round.asked and pressing(session, side) & OF_NAMING
    if not is_pressing and (favour := _for_the_defender(session, side, chance)):
        return favour
    is_wanted = lacks or len(shooter.shots) % 2 or tutor.is_in_doubt(record)
    if not (is_pressing or (is_wanted and _is_searching(shooter))):
        return None
    silent = [ping for ping in seat.pings if not ping.has_echo]
    scorable = [point for point in shooter.untried if point.x != point.y]
    empty = {ping.centre.plus(step) for ping in silent for step in Grid(-1, 1).points}
    hopeful = [point for point in scorable if point not in empty]
    return tutor.choose(Skill.NAME, hopeful, record, chance, lacks) or tutor.choose(
        Skill.NAME, scorable, record, chance, lacks
    )


def _for_the_defender(session: Session, side: Side, chance: Random) -> Point | None:
    """A friend cannot be made to call what the other's round lacks, but can be tempted to."""
    if not (session.match and session.settings.has_two_players):
        return None
    shooter, record = session.match.known_to(side), session.seat(side.other).record
    regions = pressing(session, side.other) & OF_FINDING
    if not (regions and _is_searching(shooter)):
        return None
    scorable = [point for point in shooter.untried if point.x != point.y]
    return tutor.choose(Skill.FIND, scorable, record, chance, regions)


@lru_cache(maxsize=2)
def _possible(shooter: Knowledge, caller: Knowledge) -> Needs:
    """A turn asks several times, and each answer reads both grids."""
    return coverage.possible(shooter.untried, caller.untried)


def _is_searching(shooter: Knowledge) -> bool:
    """The first shot is the pupil's own, and so is the one after a hit."""
    last = shooter.shots[-1] if shooter.shots else None
    return last is not None and (last.result is Result.MISS or last.destroyed)


def _is_short(answers: int, places: int) -> bool:
    """Each skill gets every other place, and may lose one to the end of a game."""
    return answers >= places // 2 - 1
