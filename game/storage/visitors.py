"""Known pupils who take a side in somebody else's game. Their answers go to their own records."""

from contextlib import suppress
from time import time

from game.engine.match import Side
from game.learning.record import Record, name_key
from game.state.seat import Seat
from game.state.session import Session
from game.storage.device import Device, PupilGoneError
from game.storage.pupil import Pupil


class Visitors:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._seated: list[str] = []

    def named(self, name: str, *, but: str) -> dict[str, Record]:
        summaries = map(self._device.summary, self._device.ids()) if name else ()
        ids = (
            summary.id
            for summary in summaries
            if summary.id != but and name_key(summary.name) == name_key(name)
        )
        return {who: record for who in ids if (record := self._take_record(who))}

    def seated(self, session: Session | None) -> Session | None:
        """The game with its visitors' records. One who has been erased leaves a guest's seat."""
        if session is None:
            self._seated = []
            return None
        for side, seat in zip(Side, session.seats, strict=True):
            if seat.is_visitor:
                record = self._take_record(seat.pupil)
                seat = session.seat(side)._replace(record=record or Record())
                session = session.with_seat(side, seat if record else seat._replace(pupil=""))
        self._seated = [seat.pupil for seat in _visiting(session)]
        return session

    def keep(self, session: Session) -> None:
        """Notes their answers, which the device stores along with the game that they belong to."""
        self._seated = [seat.pupil for seat in _visiting(session)]
        for seat in _visiting(session):
            copy, task = self._device.copies[seat.pupil], session.settings.task
            if seat.record.under(task) != copy.pupil.record.under(task):
                copy.pupil = copy.pupil._replace(record=seat.record, played=int(time() // 60))

    def have_news(self) -> bool:
        copies = self._device.copies
        return any(not self._is_there(who) or copies[who].has_news for who in self._seated)

    def _take_record(self, pupil_id: str) -> Record | None:
        if not self._is_there(pupil_id):
            return None
        copy = self._device.copies[pupil_id]
        copy.has_news = False
        return copy.pupil.record

    def _is_there(self, pupil_id: str) -> bool:
        with suppress(OSError, PupilGoneError):
            self._device.refresh(pupil_id)
        return self._device.copies[pupil_id].pupil != Pupil()


def _visiting(session: Session) -> list[Seat]:
    return [seat for seat in session.seats if seat.is_visitor]
