"""Results to hand in."""

from game.classroom.state import ClassPageState, take
from game.curriculum import Finding
from game.learning.result_code import HOURS, PupilResult, encode

NOW = 499_500  # an hour in December 2026
SWAPPER = PupilResult(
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


def state_after(languages, *pastes, state=None):
    state = state or ClassPageState()
    for text in pastes:
        state = take(state.quiet(), text, languages, NOW)
    return state


def rows(state):
    return {member.name: member.result for member in state.roster.members}
