"""Battleship on the Cartesian plane, after BHNmath's GeoGebra applet."""

from typing import NamedTuple

from game.engine.geometry import Grid, Point
from game.engine.pieces import Layout, Piece, Shape
from game.engine.rules import Result, Rules, Shot
from game.games.game import Game, Level, Mark, Wording
from game.locales.text import Text, _, in_context


def _ship(name: str, length: int) -> Shape:
    return Shape(name, tuple(Point(x, 0) for x in range(length)), turns=2)


CARRIER = _ship("Aircraft Carrier", 5)
WARSHIP = _ship("Battleship", 4)
CRUISER = _ship("Cruiser", 3)
DESTROYER = _ship("Destroyer", 2)
SUBMARINE = _ship("Submarine", 3)

FULL_FLEET = (CARRIER, WARSHIP, CRUISER, DESTROYER, SUBMARINE)
SHORT_FLEET = (WARSHIP, CRUISER, DESTROYER)
SMALLEST_SIDE_FOR_FULL_FLEET = 9


def _rules(grid: Grid, _planes: int) -> Rules:
    fleet = FULL_FLEET if grid.side >= SMALLEST_SIDE_FOR_FULL_FLEET else SHORT_FLEET
    return Rules(grid, fleet, names_hits=True)


def _opening_layout(rules: Rules) -> Layout:
    """The ships in rows down the left side, spread out so that each is easy to grab."""
    grid = rules.grid
    margin = int(grid.side >= 2 * len(rules.fleet) + 1)
    return tuple(
        Piece(shape, Point(grid.low + 1, grid.high - margin - 2 * row))
        for row, shape in enumerate(rules.fleet)
    )


class _Names(NamedTuple):
    """A ship's name in each role that it has in a sentence, as many languages inflect it."""

    label: Text
    enemys: Text
    yours: Text


_NAMES = {
    CARRIER: _Names(
        in_context("ship", "Aircraft Carrier"),
        in_context("object of hit or sank", "the Aircraft Carrier"),
        in_context("object of hit or sank", "your Aircraft Carrier"),
    ),
    WARSHIP: _Names(
        in_context("ship", "Battleship"),
        in_context("object of hit or sank", "the Battleship"),
        in_context("object of hit or sank", "your Battleship"),
    ),
    CRUISER: _Names(
        in_context("ship", "Cruiser"),
        in_context("object of hit or sank", "the Cruiser"),
        in_context("object of hit or sank", "your Cruiser"),
    ),
    DESTROYER: _Names(
        in_context("ship", "Destroyer"),
        in_context("object of hit or sank", "the Destroyer"),
        in_context("object of hit or sank", "your Destroyer"),
    ),
    SUBMARINE: _Names(
        in_context("ship", "Submarine"),
        in_context("object of hit or sank", "the Submarine"),
        in_context("object of hit or sank", "your Submarine"),
    ),
}


def _player_shot(shot: Shot) -> Text:
    if shot.shape is None:
        return _("You missed.")
    ship = _NAMES[shot.shape].enemys
    if shot.destroyed:
        return _("Sunk! You sank {ship}.", ship=ship)
    return _("You hit {ship}!", ship=ship)


def _computer_shot(shot: Shot) -> Text:
    if shot.shape is None:
        return _("The computer missed.")
    ship = _NAMES[shot.shape].yours
    if shot.destroyed:
        return _("Sunk! The computer sank {ship}.", ship=ship)
    return _("The computer hit {ship}!", ship=ship)


def _anyones_shot(shot: Shot) -> Text:
    if shot.shape is None:
        return in_context("at anyone's ship", "Miss.")
    ship = _NAMES[shot.shape].label
    return _("Sunk: {ship}!", ship=ship) if shot.destroyed else _("Hit: {ship}!", ship=ship)


BATTLESHIP = Game(
    name="battleship",
    wording=Wording(
        title=in_context("game", "Battleship"),
        rules=(
            _(
                "You and the computer each hide a fleet on the points of a grid. "
                "Ships may touch, but not overlap."
            ),
            _(
                "Take turns to fire one shot. A white point is a miss, a red point is a hit, "
                "and the yellow cross marks the latest shot."
            ),
            _(
                "Each hit names the ship. A ship sinks when all its points are hit. "
                "Sink the whole enemy fleet first to win."
            ),
        ),
        own_board=_("Your fleet"),
        enemy_board=_("Enemy waters"),
        arranging=_(
            "Drag a yellow dot to move a ship, and tap the dot to turn it. "
            "Or pick a ship, then tap a point."
        ),
        overlap=_("Ships must not overlap. Move the red ones apart."),
        won=_("You win! The enemy fleet is sunk."),
        lost=_("The computer wins. Your fleet is sunk."),
        piece=lambda shape, _place: _NAMES[shape].label,
        player_shot=_player_shot,
        computer_shot=_computer_shot,
        anyones_shot=_anyones_shot,
        board_of=lambda name: _("Fleet: {name}", name=name),
        score=lambda own, enemy: _(
            "Ships afloat: you {own}, computer {enemy}", own=own, enemy=enemy
        ),
        goal=_("Name points to find and sink the hidden fleet, before yours is sunk."),
        on_paper=_(
            "Draw your ships in secret on the points of your grid. Take turns to call a point. "
            "Answer “miss”, “hit” or “sunk”, and name the ship. Mark your own shots on the enemy's "
            "grid. Sink the whole fleet first to win."
        ),
    ),
    levels={
        "easy": Level(
            _("Easy"), _("Fires at random, but never twice at the same place."), "scatter"
        ),
        "classic": Level(
            _("Classic"),
            _(
                "Fires at random until it hits a ship. Then it lists every point that the ship "
                "could cover and works outward from the hit until the ship sinks. "
                "If it has hit several ships, it takes them one at a time."
            ),
            "classic",
        ),
        "expert": Level(
            _("Expert"),
            _(
                "Counts all the ways in which your ships could still lie, and fires where a ship "
                "is likeliest. It notices habits, such as hiding ships along the edge."
            ),
            "ship_expert",
        ),
    },
    default_level="classic",
    presets=(Grid(-5, 5), Grid(0, 10), Grid(-10, 10), Grid(-3, 3)),
    sides=range(7, 22),
    rules=_rules,
    opening_layout=_opening_layout,
    marks={
        Result.MISS: Mark("splash", in_context("shot at ships", "Miss")),
        Result.HIT: Mark("blast", in_context("shot at ships", "Hit")),
    },
)
