"""From set-up to battle: against the computer, past the curtain, or at random for two teams."""

from random import Random

from game.battle import arranging, sides, turns
from game.engine.match import Match
from game.engine.pieces import Layout
from game.engine.placement import random_layout, seeded_layout
from game.locales.text import _
from game.state.phases import during
from game.state.session import SETUP
from game.state.state import Focus, State


@during(SETUP)
def start(state: State, chance: Random) -> State:
    state = arranging.cancel(state)
    if obstacle := arranging.obstacle(state):
        return state.announcing(obstacle)
    session, settings = state.session, state.settings
    if not settings.has_two_players:
        rules, seed = settings.rules, session.seed
        enemy = seeded_layout(rules, seed) if seed else random_layout(rules, chance)
        return _begin(state, session.layout, enemy, chance)
    if session.hidden is not None:
        return _begin(state, session.hidden, session.layout, chance)
    opening = settings.game.opening_layout(settings.rules)
    handed_over = session._replace(layout=opening, hidden=session.layout, is_curtained=True)
    return state.showing(handed_over).focusing(Focus.CURTAIN)


def lift_curtain(state: State) -> State:
    if not state.session.is_curtained:
        return state
    return state.showing(state.session._replace(is_curtained=False))


@during(SETUP)
def hide_both(state: State, chance: Random) -> State:
    """For a projector: two fleets that nobody has seen."""
    if not state.settings.has_two_players or state.session.hidden is not None:
        return state
    first, second = (random_layout(state.settings.rules, chance) for _fleet in range(2))
    return _begin(state._replace(session=sides.as_teams(state.session)), first, second, chance)


def _begin(state: State, first: Layout, second: Layout, chance: Random) -> State:
    match = Match.begin(state.settings.rules, first, second, state.session.starter)
    session = state.session._replace(layout=first, hidden=None, match=match)
    return turns.begin(state.showing(session).announcing(_("The battle begins.")), chance)
