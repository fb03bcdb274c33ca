"""The battle in words and lists: statuses, fleets, history and score."""

from functools import lru_cache
from itertools import zip_longest

from game.battle.arranging import whereabouts
from game.battle.sides import Name
from game.battle.sketching import SKETCH
from game.battle.turns import result_of
from game.battle.view.boards import pieces_on, title
from game.engine.geometry import Grid
from game.engine.knowledge import Knowledge
from game.engine.pieces import Layout, Shape
from game.engine.rules import Result, Shot
from game.games.game import Game
from game.learning.notation import written
from game.locales.text import _
from game.settings import Settings
from game.state.state import Board, State
from game.view.blocks import in_blocks
from game.view.marks import small_mark
from game.view.markup import Node, h
from game.view.scene import GROWING_LIST

_BLOCK = 8  # rows of the history
_ONE_PLAYER = _("You"), _("Computer")


def status(state: State, board: Board, shooter: Knowledge) -> Node:
    testid = f"{board}-status"
    if not shooter.shots:
        return h("p.status", data_testid=testid)
    shot = shooter.shots[-1]
    return h(
        "p.status" if shot.result is Result.MISS else "p.status.struck",
        h("b", written(shot.point, state.grid)),
        " ",
        result_of(shot, board, state.settings),
        key=shot.point,
        data_testid=testid,
    )


def fleet(state: State, board: Board, shooter: Knowledge) -> Node | None:
    """Each piece's damage, where the replies tell it."""
    if not shooter.rules.names_hits:
        return None
    can_pick = board is Board.OWN and state.session.match is None
    entries = _fleet_entries(
        state.settings.game,
        shooter.rules.fleet,
        shooter.hits,
        picked=state.battle.picked if can_pick else None,
        can_pick=can_pick,
    )
    return h("div.fleet", h("p.fleet-title", title(state, board)), entries)


@lru_cache(maxsize=4)
def _fleet_entries(
    game: Game,
    shapes: tuple[Shape, ...],
    hits: tuple[Shot, ...],
    *,
    picked: int | None,
    can_pick: bool,
) -> Node:
    entries = (
        _fleet_entry(
            game,
            place,
            shape,
            hits=sum([shot.shape == shape for shot in hits]),
            is_picked=picked == place if can_pick else None,
        )
        for place, shape in enumerate(shapes)
    )
    return h("ul", *entries)


@lru_cache(maxsize=32)
def _fleet_entry(
    game: Game, place: int, shape: Shape, *, hits: int, is_picked: bool | None
) -> Node:
    length, name = len(shape.offsets), h("span.name", game.wording.piece(shape, place))
    pips = (h("i.struck" if index < hits else "i") for index in range(length))
    damage = _("Hits: {hits} of {length}", hits=hits, length=length)
    meter = h("span.pips", *pips, role="img", aria_label=damage)
    if is_picked is None:  # it cannot be
        return h("li.sunk" if hits == length else "li", h("div", name, meter))
    pick = h("button", name, meter, data_action="pick", data_value=place, aria_pressed=is_picked)
    return h("li", pick)


def history(
    game: Game, player: Knowledge, computer: Knowledge, names: tuple[Name, Name] = _ONE_PLAYER
) -> Node:
    turns = tuple(enumerate(zip_longest(player.shots, computer.shots), start=1))
    blocks = in_blocks("tbody", _BLOCK, turns, _turn, player.rules.grid, game)
    table = h("table", _heading(names), *blocks)
    return h("section.history", table, id=GROWING_LIST, tabindex=0, aria_label=_("Shot history"))


@lru_cache(maxsize=1)
def _heading(names: tuple[Name, Name]) -> Node:
    return h("thead", h("tr", *(h("th", text, scope="col") for text in ("#", *names))))


def _turn(turn: tuple[int, tuple[Shot, Shot | None]], grid: Grid, game: Game) -> Node:
    def cell(shot: Shot) -> Node:
        return h("td", small_mark(*game.marks[shot.result]), written(shot.point, grid))

    number, (first, second) = turn
    return h("tr", h("td", number), cell(first), cell(second) if second else h("td"))


def for_screen_readers(state: State, board: Board, shooter: Knowledge) -> Node:
    """What a board shows, in words. The history lists the misses."""
    settings, pieces = state.settings, pieces_on(state, board)
    sketches = () if settings.is_practice else state.session.sketches_of(board.side.other)
    misses = len(shooter.shots) - len(shooter.hits)
    return h(
        "ul.unseen",
        *_described(settings, board, pieces, sketches, shooter.hits),
        h("li", _("Misses, listed in the shot history: {number}", number=misses)),
    )


@lru_cache(maxsize=4)
def _described(
    settings: Settings, board: Board, pieces: Layout, sketches: Layout, hits: tuple[Shot, ...]
) -> tuple[Node, ...]:
    grid, name = settings.grid, settings.game.wording.piece
    lines = [
        whereabouts(name(piece.shape, place), piece, grid) for place, piece in enumerate(pieces)
    ]
    lines += [whereabouts(SKETCH, piece, grid) for piece in sketches]
    lines += [
        _(
            "{point}: {result}",
            point=written(shot.point, grid),
            result=result_of(shot, board, settings),
        )
        for shot in hits
    ]
    return tuple(h("li", line) for line in lines)


def footer(state: State, player: Knowledge, computer: Knowledge) -> Node:
    settings = state.settings
    if settings.has_two_players:  # their banner has the score
        return h("div.foot")
    level = _("Level: {level}", level=settings.opponent.title)
    score = settings.game.wording.score(computer.pieces_left, player.pieces_left)
    number = state.session.games_finished + 1
    fleet = _("{code}, fleet {number}", code=settings.seed, number=number)
    return h(
        "div.foot",
        h("p", level, data_testid="level"),
        h("p.seed", fleet, data_testid="fleet") if settings.seed else None,
        h("p", score, data_testid="score"),
    )
