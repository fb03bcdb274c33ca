"""Results to hand in."""

from game.classroom.desk import Desk, take
from game.learning.mistakes import Finding
from game.learning.result_code import HOURS, Result, encode

NOW = 499_500  # an hour in December 2026
SWAPPER = Result(
    task="four-quadrants",
    mark=3,
    tag=5,
    hour=NOW % HOURS,
    answers=20,
    percent=45,
    naming=40,
    finding_points=None,
    finding=Finding.SWAPPED,
    mission="first-shots",
    stars=(3, 2, 1, 0, 0, 0, 0, 0, 0),
)
CODE = encode(SWAPPER)


def code(**changes):
    return encode(SWAPPER._replace(**changes))


def desk_after(languages, *pastes, desk=None):
    desk = desk or Desk()
    for text in pastes:
        desk = take(desk.quiet(), text, languages, NOW)
    return desk


def rows(desk):
    return {member.name: member.result for member in desk.roster.members}
