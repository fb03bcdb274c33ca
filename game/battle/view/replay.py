"""What the replay says: each shot beside the expert's, and the two games compared."""

from game.battle import reviewing
from game.battle.sides import addressed, name_of
from game.engine.geometry import Grid
from game.engine.knowledge import Knowledge
from game.engine.match import Match, Side
from game.engine.rules import Result, Shot
from game.learning.notation import written
from game.locales.text import Text, _, counted
from game.state.battle import Replay
from game.state.state import State
from game.view import layers
from game.view.chart import Chart
from game.view.markup import Child, Node

_LONGEST_LABEL = 9  # letters of a name, beside its point


def comparison(state: State) -> tuple[Text, ...]:
    """A line for each person who has a shot still to come."""
    compared = ((side, reviewing.shots_compared(state, side)) for side in Side)
    lines = tuple(
        addressed(state.session, side, _comparison(shots, state.grid))
        for side, shots in compared
        if shots
    )
    return lines or (_("That was the whole game."),)


def _comparison(shots: tuple[Shot, Shot], grid: Grid) -> Text:
    yours, experts = (written(shot.point, grid) for shot in shots)
    if yours == experts:
        return _("You fired at {yours}, just where the expert would.", yours=yours)
    match [shot.result is not Result.MISS for shot in shots]:
        case [False, True]:
            text = _(
                "You missed at {yours}; with the same clues, the expert would hit at {experts}."
            )
        case [True, False]:
            text = _("You hit at {yours}, while the expert would have missed at {experts}!")
        case [True, True]:
            text = _("You hit at {yours}, and the expert would have hit at {experts}.")
        case _:
            text = _("You missed at {yours}, and the expert would have missed too, at {experts}.")
    return text._replace(values=(("yours", yours), ("experts", experts)))


def both_shots(state: State, side: Side) -> Node | None:
    if shots := reviewing.shots_compared(state, side):
        yours, experts = (shot.point for shot in shots)
        name = name_of(state.session, side)
        who = name[:_LONGEST_LABEL] if isinstance(name, str) else name
        return layers.two_choices(Chart(state.grid), (yours, who), (experts, _("Expert")))
    return None


def verdict(replay: Replay, match: Match) -> tuple[Child, ...]:
    """Like with like: shots needed if the player finished, or else what as many shots achieve."""
    if not replay.expert.has_won:
        return (_("The expert is trying the same fleet…"),)
    fired = len(match.player.shots)
    if match.player.has_won:
        return (
            counted("You fired {count} shot.", "You fired {count} shots.", fired),
            " ",
            counted(
                "The expert needs {count} shot for the same fleet.",
                "The expert needs {count} shots for the same fleet.",
                len(replay.expert.shots),
            ),
        )
    return (
        counted(
            "In {count} shot you destroyed {yours} of {all}, and the expert {experts} of {all}.",
            "In {count} shots you destroyed {yours} of {all}, and the expert {experts} of {all}.",
            fired,
            yours=_destroyed(match.player),
            experts=_destroyed(replay.expert.first(fired)),
            all=len(match.player.rules.fleet),
        ),
    )


def _destroyed(shooter: Knowledge) -> int:
    return len(shooter.rules.fleet) - shooter.pieces_left
