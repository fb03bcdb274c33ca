"""The reward for a run of right first tries: a ping that tells if anything lies near a point."""

from game.locales.text import _
from game.state.phases import during
from game.state.seat import Ping, Seat
from game.state.session import BATTLE
from game.state.state import Focus, Sound, State

RUN_FOR_A_PING = 5
MOST_CHARGES = 3
PINGS_KEPT = 12
EARNED = _("{count} in a row! You have earned a sonar ping.", count=RUN_FOR_A_PING)


def after_first_try(seat: Seat, *, is_right: bool) -> Seat:
    run = seat.run + 1 if is_right else 0
    if run < RUN_FOR_A_PING:
        return seat._replace(run=run)
    return seat._replace(run=0, charges=min(seat.charges + 1, MOST_CHARGES))


@during(BATTLE)
def ping(state: State) -> State:
    """Listen around the marked point. It costs no turn, and nothing said here names the point."""
    session, centre, side = state.session, state.session.marked_target, state.session.acting
    seat = session.seat(side)
    if not seat.charges or session.match is None or not state.is_naming:
        return state
    if centre is None:
        return state.refusing(_("First mark the point where the sonar should listen."))
    fired = session.match.known_to(side).fired
    hidden = (point for piece in session.match.layout(side.other) for point in piece.points)
    heard = Ping(
        centre, any(point not in fired and Ping(centre).reaches(point) for point in hidden)
    )
    if heard not in seat.pings:  # so that a double click costs one
        seat = seat._replace(pings=(*seat.pings, heard)[-PINGS_KEPT:], charges=seat.charges - 1)
        state = state._replace(session=session.with_seat(side, seat))
    if heard.has_echo:
        report = _("Echo! Something is hiding inside the square. Fire, or mark another point.")
    else:
        report = _("Silence. Nothing is hiding inside the square. Mark another point.")
    return state._replace(praise=()).telling(report).sounding(Sound.PING).focusing(Focus.INPUT)
