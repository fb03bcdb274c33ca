"""Format 3: the section that holds one game, without its pupil's record."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.geometry import Grid, Point
from game.engine.match import Side
from game.engine.pieces import Layout
from game.learning.record import Answer, Question, Record
from game.learning.score import Score
from game.settings import Settings
from game.state.seat import Ping, Seat
from game.state.session import Session
from game.storage.formats.envelope import reading
from game.storage.formats.fields import (
    Document,
    by_value,
    optional,
    packed,
    plain,
    row,
    unpacked,
)
from game.storage.formats.v3_record import (
    ANSWER,
    COUNT,
    FLAG,
    POINT,
    PRACTISED_SKILL,
    RECORD,
    SCORE,
    TEXT,
)
from game.storage.replay import drawn, replayed, settings_from, whole_fleet

_LETTERS = "abcdefghijklmnopqrstu"  # one for each column or row of the largest grid
# Their defaults may change. Any other setting is left out while it has its first value.
_ALWAYS_STATED = ("game", "grid", "level", "planes", "mode", "questions")


class _Pose(NamedTuple):
    pivot: Point
    turn: int


class _Seat(NamedTuple):
    """A Seat, field for field, with poses for its sketches."""

    pupil: str = ""
    guest: Record = Record()  # nothing of a known pupil's is copied, so erasing leaves no trace
    is_assumed: bool = False
    is_team: bool = False
    score: Score = Score()
    wins: int = 0
    sketches: tuple[_Pose, ...] = ()
    run: int = 0
    charges: int = 0
    pings: tuple[Ping, ...] = ()
    unknown: str = ""


class _Game(NamedTuple):
    settings: str
    seats: tuple[_Seat, _Seat]
    seed: str = ""
    starter: Side = Side.FIRST
    layout: tuple[_Pose, ...] = ()
    sketches: tuple[_Pose, ...] = ()
    battle: tuple[tuple[_Pose, ...], str] | None = None  # the second fleet, and all the moves
    question: Question | None = None
    games_finished: int = 0
    last_answer: Answer | None = None
    tip: Point | None = None
    hidden: tuple[_Pose, ...] | None = None
    is_curtained: bool = False
    unknown: str = ""


_LAYOUT = plain(tuple[_Pose, ...], lambda poses: all(pose.turn in range(4) for pose in poses))
_SEAT = Document(
    _Seat,
    is_whole=True,
    pupil=("pupil", TEXT),
    guest=("guest", RECORD.codec),
    is_assumed=("assumed", FLAG),
    is_team=("team", FLAG),
    score=("score", SCORE),
    wins=("wins", COUNT),
    sketches=("sketches", _LAYOUT),
    run=("run", COUNT),
    charges=("charges", COUNT),
    pings=("pings", plain(tuple[Ping, ...])),
)
_GAME = Document(
    _Game,
    is_whole=True,
    settings=("settings", TEXT),
    seats=("seats", row(_SEAT.codec, _SEAT.codec)),
    seed=("seed", TEXT),
    starter=("starter", by_value(Side)),
    layout=("layout", _LAYOUT),
    sketches=("sketches", _LAYOUT),
    battle=("battle", row(_LAYOUT, TEXT)),
    question=("question", row(PRACTISED_SKILL, optional(POINT), COUNT, FLAG, make=Question)),
    games_finished=("finished", COUNT),
    last_answer=("answer", ANSWER),
    tip=("tip", POINT),
    hidden=("hidden", _LAYOUT),
    is_curtained=("curtain", FLAG),
)


def write(session: Session) -> str:
    settings, match = session.settings, session.match
    first, second = map(_stored_seat, session.seats)
    game = _Game(
        settings=_query(settings),
        seats=(first, second),
        seed=settings.seed,
        starter=session.starter,
        layout=_poses(session.layout),
        sketches=_poses(session.sketches),
        battle=match and (_poses(match.computer_layout), spelt(match.moves, settings.grid)),
        question=session.question,
        games_finished=session.games_finished,
        last_answer=session.last_answer,
        tip=session.tip,
        hidden=None if session.hidden is None else _poses(session.hidden),
        is_curtained=session.is_curtained,
        unknown=session.unknown,
    )
    return packed(_GAME.write(game))


def read(section: str) -> Session:
    """Raises DamagedSaveError if the game contradicts the rules."""
    with reading():
        game: _Game = _GAME.read(unpacked(section))
        settings = settings_from(game.settings, game.seed)
        battle = game.battle and (game.battle[0], _moves(game.battle[1], settings.grid))
        session = replayed(
            settings, game.layout, game.sketches, battle, game.question, game.starter
        )
        first, second = (_seat(seat, settings) for seat in game.seats)
        return session._replace(
            seats=(first, second),
            games_finished=game.games_finished,
            last_answer=game.last_answer,
            tip=game.tip,
            hidden=None if game.hidden is None else whole_fleet(game.hidden, settings),
            is_curtained=game.is_curtained,
            unknown=game.unknown,
        )


def settings_in(section: str) -> Settings:
    """Without the cost of replaying the game. Raises DamagedSaveError."""
    with reading():
        stored = unpacked(section)
        return settings_from(TEXT.read(stored["settings"]), TEXT.read(stored.get("seed", "")))


def spelt(moves: list[Point], grid: Grid) -> str:
    """Two letters a move, which deflate to half the size of a list of numbers."""
    return "".join(map(_spellings(grid).__getitem__, moves))


@lru_cache(maxsize=1)
def _spellings(grid: Grid) -> dict[Point, str]:
    """Every move of the game is written again after each one."""
    return {p: _LETTERS[p.x - grid.low] + _LETTERS[p.y - grid.low] for p in grid.points}


def _moves(letters: str, grid: Grid) -> list[Point]:
    numbers = [grid.low + _LETTERS.index(letter) for letter in letters]
    return [Point(*move) for move in zip(numbers[::2], numbers[1::2], strict=True)]


@lru_cache(maxsize=1)
def _query(settings: Settings) -> str:
    """The seed is apart, as it may hold any character."""
    usual = Settings().values()
    return "&".join(
        f"{key}={value}"
        for key, value in settings._replace(seed="").values().items()
        if value and (key in _ALWAYS_STATED or value != usual[key])
    )


@lru_cache(maxsize=4)
def _poses(layout: Layout) -> tuple[_Pose, ...]:
    return tuple(_Pose(piece.pivot, piece.turn) for piece in layout)


def _stored_seat(seat: Seat) -> _Seat:
    guest = Record() if seat.pupil else seat.record
    return _Seat._make(seat)._replace(guest=guest, sketches=_poses(seat.sketches))


def _seat(stored: _Seat, settings: Settings) -> Seat:
    return Seat._make(stored)._replace(sketches=drawn(stored.sketches, settings))
