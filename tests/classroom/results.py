"""Results to hand in."""

from game.classroom.intake import take
from game.classroom.page_state import PageState
from game.curriculum import Finding, MissionInfo, Topic
from game.learning import progress_code
from game.learning.progress_code import Progress, name_check
from game.learning.result_code import HOURS, PupilResult, encode

HOUR = 499_500  # in December 2026
NOW, TODAY = 60 * HOUR, HOUR // 24
SWAPPER = PupilResult(
    task="four-quadrants",
    mark=3,
    tag=5,
    hour=HOUR % HOURS,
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
    """Of version 1."""
    return encode(SWAPPER._replace(**changes))


def line(name, identity=1, *, work=20, ago=0, stars=(), found=()):
    """Of version 2, with stars by mission and findings by topic."""
    progress = Progress(
        identity,
        name_check(name),
        work,
        TODAY - ago,
        tuple((MissionInfo(each).number, count) for each, count in dict(stars).items()),
        tuple((Topic(each).number, Finding(its).number) for each, its in dict(found).items()),
        is_early=not found,
    )
    return f"{name} {progress_code.encode(progress)}"


def state_after(languages, *pastes, state=None, ago=0):
    state = state or PageState()
    for text in pastes:
        state = take(state.quiet(), text, languages, NOW - ago * 24 * 60)
    return state


def rows(state):
    return {row.name: row for row in state.term.rows}


def codes(state):
    return {row.name: [entry.hand_in.code for entry in row.entries] for row in state.term.rows}
