"""Two people's seats: their names, whose record each adds to, and the tally between games."""

from collections.abc import Mapping

from game.engine.match import Side
from game.learning import merging
from game.learning.record import Record, name_key, tidy_name
from game.locales.text import Text, _
from game.state.battle import Tally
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
    """`namesakes` are pupils, by id, whom this name is known to mean. START settles any other."""
    session, given = state.session, tidy_name(typed)
    is_host = given and name_key(given) == name_key(session.record.pupil)
    known = {HOST: session.record} if is_host else namesakes
    pupil, record = "", Record(pupil=given)
    if len(known) == 1 and session.seats[side.other].pupil not in known:
        ((pupil, record),) = known.items()
    tally = state.battle.tally or Tally(
        _name_keys(session), tuple(seat.wins for seat in session.seats), session.starter
    )
    session = _under_their_names(session.with_seat(side, Seat(pupil, record)), tally)
    return state._replace(session=session, message=None).in_battle(tally=tally)


def _name_keys(session: Session) -> tuple[str, ...]:
    return tuple(name_key(session.seat(side).record.pupil) for side in Side)


def _under_their_names(session: Session, tally: Tally) -> Session:
    """Wins, and the right to begin, go with a name that changes boxes. A newcomer has no wins."""
    names = _name_keys(session)
    is_swapped = any(tally.wins) and any(
        names[side] == tally.names[side.other] != tally.names[side] and names[side] for side in Side
    )
    was = [side.other if is_swapped else side for side in Side]
    first, second = (
        seat._replace(wins=tally.wins[old] if tally.names[old] in ("", new) else 0)
        for seat, old, new in zip(session.seats, was, names, strict=True)
    )
    return session._replace(seats=(first, second), starter=was[tally.starter])


def awaits_a_record(session: Session, side: Side) -> bool:
    seat = session.seats[side]
    return bool(seat.record.pupil) and not (seat.pupil or seat.is_team)


def give_record(state: State, side: Side, pupil: str, record: Record) -> State:
    """Whatever the side answered as a guest goes with it."""
    seat = state.session.seat(side)
    record = merging.joined(record, seat.record)._replace(pupil=record.pupil)
    seat = seat._replace(pupil=pupil, record=record.under(state.settings.task))
    return state._replace(session=state.session.with_seat(side, seat))


def with_the_players_of(state: State, other: Session) -> State:
    """For a game that has not begun, when the same two people come to it from another."""
    session = state.session
    if not (session.settings.has_two_players and other.settings.has_two_players):
        return state
    for side in Side if session.match is None and session.hidden is None else ():
        was = other.seat(side)
        seat = Seat(was.pupil, was.record.under(session.settings.task), was.is_assumed, was.is_team)
        session = session.with_seat(side, seat._replace(wins=session.seats[side].wins))
    return state._replace(session=session)


@during(SETUP)
def clear_tally(state: State) -> State:
    first, second = (seat._replace(wins=0) for seat in state.session.seats)
    session = state.session._replace(seats=(first, second))
    return state._replace(session=session).in_battle(tally=None)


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
