"""Format 2: the section that holds one game, without its pupil's record."""

from functools import lru_cache

from game.app.session import Ping, Session
from game.app.settings import Settings
from game.engine.geometry import Grid, Point
from game.engine.pieces import Piece
from game.learning.record import Question
from game.storage.formats.envelope import reading
from game.storage.formats.v2_values import SKILLS, ValueReader, ValueWriter
from game.storage.replay import Pose, replayed, settings_from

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
        self.count(session.run)
        self.count(session.charges)
        self.each(session.pings, self._ping)

    def _ping(self, ping: Ping) -> None:
        self._on_grid(ping.centre)
        self.flag(ping.has_echo)

    def _settings(self, settings: Settings) -> None:
        # Defaults are spelled out, as they may change. The seed is apart, as escaping triples it.
        values = settings._replace(seed="").values()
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
        session = replayed(
            settings,
            own=self.each(self._pose),
            sketches=self.each(self._pose),
            battle=self.optional(lambda: (self.each(self._pose), self.each(self._on_grid))),
            question=self.optional(self._question),
        )
        return session._replace(
            games_finished=self.count(),
            last_answer=self.optional(self.answer),
            tip=self.optional(self._on_grid),
            run=self.count(),
            charges=self.count(),
            pings=self.each(lambda: Ping(self._on_grid(), self.flag())),
        )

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
