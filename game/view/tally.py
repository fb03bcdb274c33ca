"""The battle in words and lists: statuses, fleets, history and score."""

from functools import lru_cache
from itertools import zip_longest

from game.app.arranging import whereabouts
from game.app.battle import result_of
from game.app.sketching import SKETCH
from game.app.state import Board, State
from game.engine.geometry import Grid
from game.engine.knowledge import Knowledge
from game.engine.pieces import Shape
from game.engine.rules import Result, Shot
from game.games.game import Game
from game.learning.notation import written
from game.locales.text import Text, _
from game.view.boards import title, visible_enemy
from game.view.marks import small_mark
from game.view.markup import Node, h

_BLOCK = 16  # rows of the history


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
    entries = (
        _fleet_entry(state, place, shape, shooter, can_pick=can_pick)
        for place, shape in enumerate(shooter.rules.fleet)
    )
    return h("div.fleet", h("p.fleet-title", title(state, board)), h("ul", *entries))


def _fleet_entry(
    state: State, place: int, shape: Shape, shooter: Knowledge, *, can_pick: bool
) -> Node:
    hits, length = sum(shot.shape == shape for shot in shooter.hits), len(shape.offsets)
    name = h("span.name", state.settings.game.wording.piece(shape, place))
    pips = (h("i.struck" if index < hits else "i") for index in range(length))
    damage = _("Hits: {hits} of {length}", hits=hits, length=length)
    meter = h("span.pips", *pips, role="img", aria_label=damage)
    if not can_pick:
        return h("li.sunk" if hits == length else "li", h("div", name, meter))
    is_picked = state.picked == place
    pick = h("button", name, meter, data_action="pick", data_value=place, aria_pressed=is_picked)
    return h("li", pick)


def history(game: Game, player: Knowledge, computer: Knowledge) -> Node:
    grid = player.rules.grid
    turns = enumerate(zip_longest(player.shots, computer.shots), 1)
    heading = h("tr", *(h("th", text, scope="col") for text in ("#", _("You"), _("Computer"))))
    rows = [_turn(number, *shots, grid, game) for number, shots in turns]
    # The browser skips whole blocks that are scrolled out of sight.
    blocks = (h("tbody", *rows[at : at + _BLOCK]) for at in range(0, len(rows), _BLOCK))
    table = h("table", h("thead", heading), *blocks)
    return h("section.history", table, tabindex=0, aria_label=_("Shot history"))


@lru_cache(maxsize=512)
def _turn(number: int, players: Shot, computers: Shot | None, grid: Grid, game: Game) -> Node:
    def cell(shot: Shot) -> Node:
        return h("td", small_mark(*game.marks[shot.result]), h("span", written(shot.point, grid)))

    return h("tr", h("td", number), cell(players), cell(computers) if computers else h("td"))


def description(state: State, board: Board, shooter: Knowledge) -> Node:
    """What a board shows, for a screen reader to review. The history lists the misses."""
    session, grid, name = state.session, state.grid, state.settings.game.wording.piece
    pieces = session.layout if board is Board.OWN else visible_enemy(state, shooter)
    lines: list[Text] = [
        whereabouts(name(piece.shape, place), piece, grid) for place, piece in enumerate(pieces)
    ]
    if board is Board.ENEMY and not state.settings.is_practice:
        lines += [whereabouts(SKETCH, piece, grid) for piece in session.sketches]
    lines += [
        _(
            "{point}: {result}",
            point=written(shot.point, grid),
            result=result_of(shot, board, state.settings),
        )
        for shot in shooter.hits
    ]
    misses = len(shooter.shots) - len(shooter.hits)
    lines.append(_("Misses, listed in the shot history: {number}", number=misses))
    return h("ul.unseen", *(h("li", line) for line in lines))


def footer(state: State, player: Knowledge, computer: Knowledge) -> Node:
    settings = state.settings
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
