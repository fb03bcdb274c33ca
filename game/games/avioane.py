"""Avioane, the Romanian pencil game of planes, after George Stefanescu's applet."""

from game.engine.geometry import RADAR, Grid, Point
from game.engine.pieces import Shape
from game.engine.rules import Result, Rules, Shot
from game.games.game import Game, Level, Mark, Wording
from game.locales.text import Text, _, in_context

_HEAD = Point(0, 1)
_WINGS = tuple(Point(x, 0) for x in range(-2, 3))
_WAIST = Point(0, -1)
_TAIL = tuple(Point(x, -2) for x in range(-1, 2))

PLANE = Shape("Plane", (_HEAD, *_WINGS, _WAIST, *_TAIL), turns=4, head=_HEAD)
"""Unturned, it points up."""


def _player_shot(shot: Shot) -> Text:
    match shot.result, shot.destroyed:
        case Result.MISS, _:
            return in_context("traditional call", "Miss.")
        case Result.HIT, False:
            return in_context("traditional call", "Hit!")
        case Result.HIT, True:
            return _("Hit! You riddled a plane and it is down.")
        case Result.HEAD, True:
            return _("Head! You shot down a plane.")
        case _:
            return _("Head! That plane was already down.")


def _computer_shot(shot: Shot) -> Text:
    match shot.result, shot.destroyed:
        case Result.HIT, True:
            return _("Hit! Your plane is riddled and down.")
        case Result.HEAD, True:
            return _("Head! Your plane is shot down.")
        case _:
            return _player_shot(shot)


def _anyones_shot(shot: Shot) -> Text:
    match shot.result, shot.destroyed:
        case Result.HIT, True:
            return _("Hit! A plane is riddled and down.")
        case Result.HEAD, True:
            return _("Head! A plane is shot down.")
        case _:
            return _player_shot(shot)


AVIOANE = Game(
    name="avioane",
    wording=Wording(
        title=in_context("game", "Avioane"),
        rules=(
            _(
                "You and the computer each hide two or three planes on a radar. A plane points "
                "up, down, left or right. Planes may touch, but not overlap."
            ),
            _(
                "Take turns to fire one shot. A yellow circle is a miss, a pink diamond is a hit "
                "on a plane's body, and a red star is a hit on its head."
            ),
            _(
                "A plane goes down when its head is hit, or when it is riddled: hit in all nine "
                "other places. It stays hidden and still answers your shots. "
                "Bring down all the enemy planes first to win."
            ),
            _(
                "Use the pencil to sketch your guesses on the enemy radar. "
                "Sketches change nothing in the game."
            ),
        ),
        own_board=_("Your radar"),
        enemy_board=_("Enemy radar"),
        arranging=_(
            "Drag a yellow dot to move a plane, and tap the dot to turn it. "
            "Or pick a plane, then tap where it should go."
        ),
        overlap=_("Planes must not overlap. Move the red ones apart."),
        won=_("You win! All the enemy planes are down."),
        lost=_("The computer wins. All your planes are down."),
        piece=lambda _shape, place: _("Plane {number}", number=place + 1),
        player_shot=_player_shot,
        computer_shot=_computer_shot,
        anyones_shot=_anyones_shot,
        board_of=lambda name: _("Radar: {name}", name=name),
        score=lambda own, enemy: _(
            "Planes flying: you {own}, computer {enemy}", own=own, enemy=enemy
        ),
        goal=_("Find the hidden planes and hit their heads, before yours are down."),
        on_paper=_(
            "Draw your planes in secret on your radar. Take turns to call a place. Answer “miss”, "
            "“hit” or “head”. A plane goes down when its head is hit, or all its other places. "
            "Bring down all the planes first to win."
        ),
    ),
    levels={
        "very-easy": Level(
            _("Very easy"), _("Fires at random, but never twice at the same place."), "scatter"
        ),
        "easy": Level(
            _("Easy"),
            _("Fires at random, but skips the corners, where no head can be."),
            "skip_corners",
        ),
        "medium": Level(
            _("Medium"),
            _("After a hit, it tries at random the 32 places around it where the head could be."),
            "head_hunter",
        ),
        "hard": Level(
            _("Hard"),
            _(
                "After a hit, it walks along the plane: down, up, left, right, and back when it "
                "is stuck. A plane that points right survives this longest."
            ),
            "walker",
        ),
        "expert": Level(
            _("Expert"),
            _(
                "Keeps track of every way in which your planes could still lie, and picks the "
                "shot that will tell it most about where the heads are."
            ),
            "plane_expert",
        ),
    },
    default_level="medium",
    presets=(RADAR, Grid(-4, 5), Grid(0, 9)),
    sides=range(10, 11),
    rules=lambda grid, planes: Rules(grid, (PLANE,) * planes, names_hits=False),
    opening_layout=lambda _rules: (),
    marks={
        Result.MISS: Mark("circle", in_context("shot at planes", "Miss")),
        Result.HIT: Mark("diamond", in_context("shot at planes", "Hit")),
        Result.HEAD: Mark("star", in_context("shot at planes", "Head")),
    },
    plane_counts=(2, 3),
    has_toolbar=True,
)
