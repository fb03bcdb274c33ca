"""Building a stored game again by playing it through the rules, which refuses what cannot be.

No opponent is consulted, so a better opponent cannot break a save.
"""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from game.engine.geometry import Point
from game.engine.match import Match, Side
from game.engine.pieces import Layout, Piece, Shape
from game.engine.placement import is_legal
from game.learning.record import Question
from game.settings import Settings, read_settings
from game.state.session import BATTLE, MOST_SKETCHES, Session

Pair = tuple[int, int]
Pose = tuple[Pair, int]  # a piece's pivot and quarter turns
Battle = tuple[Sequence[Pose], Sequence[Pair]]  # the enemy's layout, and both sides' moves


@lru_cache(maxsize=32)
def settings_from(query: str, seed: str) -> Settings:
    """Any language will do: the page falls back on another if it lacks that one."""
    values = dict(parse_qsl(query))
    lang = values.pop("lang", "")
    settings, refusals = read_settings(urlencode(values), [])
    _require(not refusals and values.keys() <= set(Settings._fields), "unknown settings")
    return settings._replace(seed=seed, lang=lang)


def replayed(
    settings: Settings,
    own: Sequence[Pose],
    sketches: Sequence[Pose],
    battle: Battle | None,
    question: Question | None,
    starter: Side = Side.FIRST,
) -> Session:
    """Raises ValueError if the parts contradict the rules or each other."""
    fleet = settings.rules.fleet
    layout = _pieces(fleet, own, settings)
    _require(len(layout) >= len(settings.game.opening_layout(settings.rules)), "pieces are missing")
    match = _match(settings, layout, *battle, starter) if battle else None
    session = Session(settings, layout, match, drawn(sketches, settings), question, starter=starter)
    _require(_is_what_comes_next(question, session), "the question does not fit the turn")
    return session


def drawn(sketches: Sequence[Pose], settings: Settings) -> Layout:
    return _pieces(settings.rules.fleet[:1] * MOST_SKETCHES, sketches, settings)


def whole_fleet(poses: Sequence[Pose], settings: Settings) -> Layout:
    layout = _pieces(settings.rules.fleet, poses, settings)
    _require(is_legal(settings.rules, layout), "an illegal layout")
    return layout


def _pieces(shapes: Sequence[Shape], poses: Sequence[Pose], settings: Settings) -> Layout:
    pieces = tuple(
        Piece(shape, Point(*pivot), turn)
        for shape, (pivot, turn) in zip(shapes[: len(poses)], poses, strict=True)
    )
    _require(all(piece.lies_on(settings.grid) for piece in pieces), "a piece is off the grid")
    return pieces


def _match(
    settings: Settings, own: Layout, enemy: Sequence[Pose], moves: Sequence[Pair], starter: Side
) -> Match:
    _require(is_legal(settings.rules, own), "an illegal layout")
    match = Match.begin(settings.rules, own, whole_fleet(enemy, settings), starter)
    for move in moves:
        match = match.fire(Point(*move))
    return match


def _is_what_comes_next(question: Question | None, session: Session) -> bool:
    match = session.match
    if match is None or session.phase != BATTLE:
        return question is None
    is_computer, shooter = session.settings.is_computer, match.turn
    if not session.settings.is_practice:
        return question is None and not is_computer(shooter)
    if question is None:
        return False
    is_open = question.target is not None and match.known_to(shooter).is_open(question.target)
    if not question.is_call:
        return not is_computer(shooter) and (is_open or question.target is None)
    return not is_computer(shooter.other) and is_open


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
