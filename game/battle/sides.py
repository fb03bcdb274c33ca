"""Two people's seats: their names, whose record each adds to, and the tally between games."""

from collections.abc import Mapping

from game.engine.match import Side
from game.learning.record import Record, name_key, tidy_name
from game.locales.text import Text, _
from game.state.phases import during
from game.state.seat import HOST, Seat
from game.state.session import SETUP, Session
from game.state.state import State

Name = Text | str


def name_of(session: Session, side: Side) -> Name:
    if not session.settings.has_two_players:
        return _("Computer") if side else _("You")
    seat = session.seat(side)
    if seat.is_team:
        return seat.record.pupil or _("Team {number}", number=side.number)
    return seat.record.pupil or _("Player {number}", number=side.number)


def addressed(session: Session, side: Side, line: Text) -> Text:
    """A line for one side. With two people at the screen, it has to say which."""
    if not session.settings.has_two_players:
        return line
    return _("{name}: {line}", name=name_of(session, side), line=line)


def wins(session: Session, side: Side) -> int:
    return session.seats[side].wins + (session.match is not None and session.match.winner is side)


@during(SETUP)
def name(state: State, side: Side, typed: str, namesakes: Mapping[str, Record]) -> State:
    """`namesakes` holds the record of each other pupil on the device who has that name, by id."""
    session, given = state.session, tidy_name(typed)
    is_host = given and name_key(given) == name_key(session.record.pupil)
    known = {HOST: session.record} if is_host else namesakes
    pupil, record, trouble = "", Record(pupil=given), None
    if len(known) > 1:
        trouble = _("Several pupils here are called {name}, so this side is a guest.", name=given)
    elif session.seats[side.other].pupil in known:
        trouble = _("{name} is already on the other side, so this side is a guest.", name=given)
    elif known:
        ((pupil, record),) = known.items()
    seat = Seat(pupil, record, wins=session.seats[side].wins)
    state = state._replace(session=session.with_seat(side, seat), message=None)
    return state.telling(trouble) if trouble and state.settings.is_practice else state


@during(SETUP)
def clear_tally(state: State) -> State:
    first, second = (seat._replace(wins=0) for seat in state.session.seats)
    return state._replace(session=state.session._replace(seats=(first, second)))


def as_teams(session: Session) -> Session:
    """A room's answers must not reach the record of whoever last used the teacher's computer."""
    first, second = (
        (Seat(wins=seat.wins) if seat.is_assumed else seat)._replace(is_team=True)
        for seat in session.seats
    )
    return session._replace(seats=(first, second))


def carried_over(old: Session, new: Session) -> Session:
    """The same people, with what they have earned. After a finished game, the other begins."""
    if old.settings.has_two_players != new.settings.has_two_players:
        return new
    is_rematch = new.settings.has_two_players and old.match is not None and old.match.is_over
    for side in Side:
        was = old.seats[side]
        seat = Seat(was.pupil, old.seat(side).record.under(new.settings.task))._replace(
            is_assumed=was.is_assumed,
            is_team=was.is_team,
            wins=wins(old, side) if new.settings.has_two_players else 0,
            run=was.run,
            charges=was.charges,
        )
        new = new.with_seat(side, seat) if not new.settings.is_computer(side) else new
    return new._replace(starter=old.starter.other if is_rematch else old.starter)
