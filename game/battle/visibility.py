"""What whoever is at the screen may see. Views are given nothing else, so none can leak."""

from game.engine.match import Side
from game.state.state import State


def seen(state: State) -> State:
    """One player sees their own fleet. Two share the screen, so in battle neither does."""
    session, is_shared = state.session, state.settings.has_two_players
    if session.match is None:
        layout = () if session.is_curtained else session.layout
        hidden = None if session.hidden is None else ()
        return state._replace(session=session._replace(layout=layout, hidden=hidden))
    match = session.match.seen_by(None if is_shared else Side.FIRST)
    session = session._replace(match=match, layout=match.layout(Side.FIRST))
    if is_shared and state.is_finding:
        # The shooter's sonar and worked example may both be drawn on the very point to be found.
        shooter = session.seat(match.turn)._replace(pings=())
        return state._replace(session=session.with_seat(match.turn, shooter)).in_battle(lesson=None)
    return state._replace(session=session)
