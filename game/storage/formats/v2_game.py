"""Format 2: the section that holds one game, without its pupil's record.

A game of two players, as its settings say, also has who began and, at its end, both seats.
"""

from functools import lru_cache

from game.app.seat import HOST, Ping, Seat
from game.app.session import Session
from game.app.settings import Settings
from game.engine.geometry import Grid, Point
from game.engine.match import Side
from game.engine.pieces import Piece
from game.learning.record import Question
from game.storage.formats import v2_record
from game.storage.formats.envelope import reading
from game.storage.formats.v2_values import SKILLS, ValueReader, ValueWriter
from game.storage.replay import Pose, drawn, replayed, settings_from, whole_fleet

_TURNS = 4


def write(session: Session) -> str:
    return _Writer(session).packed()


def read(section: str) -> Session:
    with reading():
        return _Reader(section).session()


def settings_in(section: str) -> Settings:
    """Without the cost of replaying the game."""
    with reading():
        return _Reader(section).settings()


@lru_cache(maxsize=1)
def _indices(grid: Grid) -> dict[Point, int]:
    """Every move of the game is written again after each one."""
    return {point: index for index, point in enumerate(grid.points)}


class _Writer(ValueWriter):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._grid = session.settings.grid
        self._settings(session.settings)
        if session.settings.has_two_players:
            self.choice(session.starter, tuple(Side))
        self.each(session.layout, self._piece)
        self.each(session.sketches, self._piece)
        self.flag(session.match is not None)
        if session.match:
            self.each(session.match.computer_layout, self._piece)
            self.indices(
                list(map(_indices(self._grid).__getitem__, session.match.moves)),
                len(self._grid.points),
            )
        self.optional(session.question, self._question)
        self.count(session.games_finished)
        self.optional(session.last_answer, self.answer)
        self.optional(session.tip, self._on_grid)
        self._sonar(session.seats[Side.FIRST])
        if session.settings.has_two_players:
            self._sonar(session.seats[Side.SECOND])
            self.each(session.seats[Side.SECOND].sketches, self._piece)
            self.optional(session.hidden, lambda fleet: self.each(fleet, self._piece))
            self.flag(session.is_curtained)
            for seat in session.seats:
                self._person(seat)

    def _sonar(self, seat: Seat) -> None:
        self.count(seat.run)
        self.count(seat.charges)
        self.each(seat.pings, self._ping)

    def _person(self, seat: Seat) -> None:
        """Nothing of a known pupil's is copied here, so erasing them leaves no trace."""
        self.text(seat.pupil)
        self.flag(seat.is_assumed)
        self.flag(seat.is_team)
        self.score(seat.score)
        self.count(seat.wins)
        if not seat.pupil:
            self.text(seat.record.pupil)
            self.text(v2_record.write(seat.record._replace(misses=())))  # a guest has no report

    def _ping(self, ping: Ping) -> None:
        self._on_grid(ping.centre)
        self.flag(ping.has_echo)

    def _settings(self, settings: Settings) -> None:
        # Defaults are spelled out, as they may change. The seed is apart, as escaping triples it.
        values = settings._replace(seed="").values()
        if settings.players == 1:  # which is what saying nothing means, here, for ever
            del values["players"]
        self.text("&".join(f"{key}={value}" for key, value in values.items() if value))
        self.text(settings.seed)

    def _on_grid(self, point: Point) -> None:
        self.index(self._grid.index(point), len(self._grid.points))

    def _piece(self, piece: Piece) -> None:
        self._on_grid(piece.pivot)
        self.index(piece.turn, _TURNS)

    def _question(self, question: Question) -> None:
        self.member(question.skill, SKILLS)
        self.optional(question.target, self._on_grid)
        self.count(question.misses)
        self.flag(question.is_scored)


class _Reader(ValueReader):
    _grid: Grid

    def settings(self) -> Settings:
        return settings_from(self.text(), self.text())

    def session(self) -> Session:
        settings = self.settings()
        self._grid = settings.grid
        starter = self.choice(tuple(Side)) if settings.has_two_players else Side.FIRST
        session = replayed(
            settings,
            starter=starter,
            own=self.each(self._pose),
            sketches=self.each(self._pose),
            battle=self.optional(lambda: (self.each(self._pose), self.each(self._on_grid))),
            question=self.optional(self._question),
        )
        session = session._replace(
            games_finished=self.count(),
            last_answer=self.optional(self.answer),
            tip=self.optional(self._on_grid),
            seats=(self._sonar(Seat(HOST)), Seat()),
        )
        return self._for_two(session) if settings.has_two_players else session

    def _for_two(self, session: Session) -> Session:
        settings, second = session.settings, self._sonar(Seat())
        second = second._replace(sketches=drawn(self.each(self._pose), settings))
        return session._replace(
            hidden=self.optional(lambda: whole_fleet(self.each(self._pose), settings)),
            is_curtained=self.flag(),
            seats=(self._person(session.seats[Side.FIRST]), self._person(second)),
        )

    def _sonar(self, seat: Seat) -> Seat:
        return seat._replace(
            run=self.count(),
            charges=self.count(),
            pings=self.each(lambda: Ping(self._on_grid(), self.flag())),
        )

    def _person(self, seat: Seat) -> Seat:
        seat = seat._replace(
            pupil=self.text(),
            is_assumed=self.flag(),
            is_team=self.flag(),
            score=self.score(),
            wins=self.count(),
        )
        if seat.pupil:
            return seat
        name = self.text()
        return seat._replace(record=v2_record.read(self.text())._replace(pupil=name))

    def _on_grid(self) -> Point:
        return self.choice(self._grid.points)

    def _pose(self) -> Pose:
        return self._on_grid(), self.index(_TURNS)

    def _question(self) -> Question:
        return Question(
            skill=self.member(SKILLS),
            target=self.optional(self._on_grid),
            misses=self.count(),
            is_scored=self.flag(),
        )
