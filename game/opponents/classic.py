"""Search at random, then work outward from each hit until the ship sinks."""

from collections.abc import Set

from game.engine.geometry import FOUR_STEPS, Point
from game.engine.knowledge import Knowledge
from game.engine.pieces import Shape
from game.locales.text import _
from game.opponents import scatter
from game.opponents.thought import Thought

HEAT_OF_LATER_POINTS = 0.4


def think(knowledge: Knowledge) -> Thought:
    ship = _target(knowledge)
    if ship is None:
        return scatter.think(knowledge)
    hits = {shot.point for shot in knowledge.hits if shot.shape == ship}
    listed = _could_cover(ship, hits, knowledge)
    beside_hits = {hit.plus(step) for hit in hits for step in FOUR_STEPS}
    choices = sorted(listed & beside_hits)
    heat = dict.fromkeys(listed, HEAT_OF_LATER_POINTS) | dict.fromkeys(choices, 1.0)
    if len(hits) == 1:
        reason = _("It has hit a ship, so it tries a point next to the hit where the ship fits.")
    else:
        reason = _("It knows which way the ship lies, so it follows that line.")
    return Thought(reason, choices, heat)


def _target(knowledge: Knowledge) -> Shape | None:
    """Of the ships hit but not sunk, the first in the alphabet."""
    hit = {shot.shape for shot in knowledge.hits if shot.shape}
    sunk = {shot.shape for shot in knowledge.hits if shot.destroyed}
    return min(hit - sunk, key=lambda ship: ship.name, default=None)


def _could_cover(ship: Shape, hits: Set[Point], knowledge: Knowledge) -> set[Point]:
    """The untried points of every position that explains all the hits on this ship."""
    listed: set[Point] = set()
    anchor = min(hits)
    for turn in range(ship.turns):
        offsets = [offset.turned(turn) for offset in ship.offsets]
        for pivot in map(anchor.minus, offsets):
            points = set(map(pivot.plus, offsets))
            if hits <= points and all(map(knowledge.is_open, points - hits)):
                listed |= points - hits
    return listed
