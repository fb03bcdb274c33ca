"""Format 2: the section that holds the voyage."""

from game.learning.logbook import MISSIONS, Entry, Logbook, Trip
from game.storage.formats.v2_values import KINDS, ValueReader, ValueWriter

_MISSIONS = tuple(MISSIONS)


def write(logbook: Logbook) -> str:
    writer = _Writer()
    writer.each(logbook.items(), writer.entry)
    return writer.packed()


def read(section: str) -> Logbook:
    reader = _Reader(section)
    return dict(reader.each(reader.entry))


class _Writer(ValueWriter):
    def entry(self, item: tuple[str, Entry]) -> None:
        mission, (trip, best) = item
        self.member(mission, _MISSIONS)
        self.mark(trip.seed)
        self.mark(trip.luck)
        self.count(trip.stage)
        self.each(trip.posed, self.point)
        self.each(trip.tries, self.point)
        self.flag(trip.is_repeat)
        self.count(trip.help)
        self.score(trip.score)
        self.each(trip.slips, lambda kind: self.member(kind, KINDS))
        self.each(trip.trail, self.point)
        self.each(trip.pencil, self.point)
        self.flag(trip.is_done)
        self.score(best)


class _Reader(ValueReader):
    def entry(self) -> tuple[str, Entry]:
        mission = self.member(_MISSIONS)
        trip = Trip(
            seed=self.mark(),
            luck=self.mark(),
            stage=self.count(),
            posed=self.each(self.point),
            tries=self.each(self.point),
            is_repeat=self.flag(),
            help=self.count(),
            score=self.score(),
            slips=self.each(lambda: self.member(KINDS)),
            trail=self.each(self.point),
            pencil=self.each(self.point),
            is_done=self.flag(),
        )
        return mission, Entry(trip, self.score())
