"""The last battle's rules. The enemy never misses, but a ship whose crew cracks the call dodges.

The enemy makes one call before each of the pupil's first twelve shots. Its fleet covers as many
points, so every call is made. A cracked call also clears some of the fog from its waters, and a hit
costs a torpedo.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from itertools import count
from random import Random
from typing import NamedTuple

from game.engine.geometry import Grid, Point
from game.engine.knowledge import Knowledge, shoot
from game.engine.match import Match
from game.engine.pieces import Layout, Piece, Shape
from game.engine.placement import placements, seeded_layout
from game.engine.rules import Rules
from game.games.battleship import CARRIER, CRUISER, WARSHIP
from game.learning.skills.exercise import Prop
from game.learning.skills.firing import unfit_shot
from game.locales.text import Text, _

GRID = Grid(-3, 3)
RULES = Rules(GRID, (CARRIER, WARSHIP, CRUISER), names_hits=True)
CALLS = 12
SHOT, DODGE, HIT = range(3)


class Terms(NamedTuple):
    """With these defaults, whoever cracks every call and never fires at clear water wins."""

    luck: int
    torpedoes: int = 21
    clears: int = 3  # points of empty water, for each cracked call


class Event(NamedTuple):
    what: int  # SHOT, DODGE or HIT
    point: Point


class CodedBattle(NamedTuple):
    terms: Terms
    own: Layout
    enemy: Layout
    known: Knowledge
    damage: tuple[tuple[int, int], ...] = ()  # the ship, and the point along it
    clear: frozenset[Point] = frozenset()  # of the enemy's waters
    calls: tuple[Event, ...] = ()

    @property
    def torpedoes(self) -> int:
        return self.terms.torpedoes - len(self.known.shots) - len(self.damage)

    @property
    def is_over(self) -> bool:
        is_spent = self.torpedoes <= 0 and len(self.calls) == CALLS
        return self.known.has_won or is_spent or len(self.damage) == CALLS

    @property
    def is_under_fire(self) -> bool:
        """Calls go on after the last torpedo, so that every run has them all."""
        is_due = len(self.calls) <= len(self.known.shots) or self.torpedoes <= 0
        return is_due and len(self.calls) < CALLS

    def targets(self) -> list[Point]:
        """Where the enemy may aim."""
        return [at for ship in self.own for at in ship.points if at not in self._wounds()]

    def objection(self, shot: Point) -> Text | None:
        if shot in self.clear:
            return _("The fog has lifted there, and it is only water.")
        return unfit_shot(shot, GRID, self.known.fired)

    def match(self) -> Match:
        """As it is drawn: hits sail with their ships, and only the last splash is left."""
        splash = [point for what, point in self.calls[-1:] if what == DODGE]
        fired = reduce(
            lambda so_far, at: shoot(so_far, self.own, at),
            self._wounds() + splash,
            Knowledge(RULES),
        )
        return Match(self.own, self.enemy, self.known, fired)

    def fog(self) -> Sequence[Prop]:
        hidden = (at for at in GRID.points if at not in self.clear and at not in self.known.fired)
        return () if self.is_over else [Prop("mist", point) for point in hidden]

    def after(self, event: Event) -> "CodedBattle":
        """Raises ValueError if it cannot happen now."""
        what, point = event
        if self.is_over or self.is_under_fire == (what == SHOT):
            raise ValueError("it is out of turn")
        if what == SHOT:
            return self._replace(known=shoot(self.known, self.enemy, point))
        if point not in self.targets():
            raise ValueError("the call is at no ship")
        place = next(place for place, ship in enumerate(self.own) if point in ship.points)
        called = self._replace(calls=(*self.calls, event))
        if what == HIT:
            return called._replace(
                damage=(*self.damage, (place, self.own[place].points.index(point)))
            )
        return called._dodging(place, point)

    def _dodging(self, place: int, shell: Point) -> "CodedBattle":
        dice, ship = Random(f"{self.terms.luck} {len(self.calls)}"), self.own[place]
        taken = {shell, *(at for other in self.own if other is not ship for at in other.points)}
        berths = [each for each in _berths(ship.shape) if taken.isdisjoint(each.points)]
        berths.sort(
            key=lambda each: (each.turn != ship.turn, sum(map(abs, each.pivot.minus(ship.pivot))))
        )
        known = {*self.clear, *self.known.fired, *(at for each in self.enemy for at in each.points)}
        water = [point for point in GRID.points if point not in known]
        return self._replace(
            own=(*self.own[:place], dice.choice(berths[:4]), *self.own[place + 1 :]),
            clear=self.clear.union(dice.sample(water, min(self.terms.clears, len(water)))),
        )

    def _wounds(self) -> list[Point]:
        return [self.own[ship].points[along] for ship, along in self.damage]


@cache
def _berths(shape: Shape) -> list[Piece]:
    """Never along an axis, where a ship is in no quadrant and few codes can be told apart."""
    return [each for each in placements(shape, GRID) if not all(0 in at for at in each.points)]


@lru_cache(maxsize=64)
def replayed(terms: Terms, events: tuple[Event, ...]) -> CodedBattle:
    if events:
        return replayed(terms, events[:-1]).after(events[-1])
    fleets = (seeded_layout(RULES, f"{terms.luck} {number}") for number in count())
    own = next(each for each in fleets if all(ship in _berths(ship.shape) for ship in each))
    enemy = seeded_layout(RULES, f"{terms.luck} enemy")
    return CodedBattle(terms, own, enemy, Knowledge(RULES))


def call_in_words(event: Event) -> Text:
    if event.what == DODGE:
        return _("Your ship dodges, and some fog lifts!")
    return _("Too late: you are hit, and lose a torpedo.")


def ending(battle: CodedBattle) -> Text:
    return (
        _("The whole fleet is sunk. The sea is yours!")
        if battle.known.has_won
        else _("The flagship got away this time.")
    )
