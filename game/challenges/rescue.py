"""Ships radio their points, and a boat can go only to a crossing of the grid. Choose the scales."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby, product
from random import Random
from typing import NamedTuple

from game.challenges.covering import fewest, is_greed_enough, mask_of
from game.challenges.puzzle import Chosen, Options, Puzzle, asking, with_mix_up
from game.curriculum import Mistake
from game.engine.geometry import Grid, Point
from game.learning.notation import pair_of
from game.learning.skills.exercise import Prop
from game.learning.skills.scale import Halves
from game.locales.text import Text, _
from game.state.voyage import Reply
from game.view.chart import Chart

# By level: the steps on offer, in halves; the scales that the ships are drawn from; the ships.
_LEVELS = (
    ((2, 4, 10, 20), 2, 4),
    ((2, 4, 10, 20), 3, 7),
    ((1, 2, 4, 10, 20), 3, 8),
    ((1, 2, 4, 6, 8, 10), 4, 9),
)
_LAYOUTS_TRIED = 6  # in each of `made`'s attempts, as these are cheap and seldom tricky


class Calls(NamedTuple):
    ships: tuple[Halves, ...]
    steps: tuple[int, ...]  # in halves
    low: int
    high: int


class Boat(NamedTuple):
    scale: Halves
    square: Point

    @property
    def spot(self) -> Halves:
        return Halves(self.scale.x * self.square.x, self.scale.y * self.square.y)


def _written(spot: Halves) -> Text:
    return pair_of(spot.x / 2, spot.y / 2)


def _size(halves: int) -> str:
    return "½" if halves == 1 else str(halves // 2)


class Rescue(Puzzle[Calls, Boat]):
    title = _("Rescue in the fog")
    rule = _(
        "A boat can go only to a point where two grid lines cross. Choose what one square is worth "
        "on each axis, then tap a ship's point. Trying scales is free: one counts only when "
        "a boat uses it."
    )
    par_rule = _("Par is the fewest scales that save them all. A scale counts once you use it.")
    layout_type, move_type = Calls, Boat
    is_tapped = True

    @classmethod
    def drawn(cls, dice: Random, level: int, *, is_first_quadrant: bool) -> Calls:
        steps, scales, count = _LEVELS[level - 1]
        low = 0 if is_first_quadrant or level < 3 else -6
        squares = [square for square in range(low, 7) if square]
        # A number that several steps can reach leaves the pupil a choice.
        choices = {
            step: [
                step * square
                for square in squares
                for other in steps
                if step * square % other == 0 and step * square // other in squares
            ]
            for step in steps
        }
        tried = 0
        while True:
            used, ships = dice.sample(list(product(steps, steps)), scales), set[Halves]()
            while len(ships) < count:
                ships.add(
                    Halves(*(dice.choice(choices[step]) for step in used[len(ships) % scales]))
                )
            puzzle = cls(Calls(tuple(dice.sample(sorted(ships), count)), steps, low, 6))
            if len(fewest(puzzle._scales, puzzle._waiting)) > 1:
                tried += 1
                if level == 1 or tried == _LAYOUTS_TRIED or not puzzle.is_obvious():
                    return puzzle.layout

    def is_obvious(self) -> bool:
        return is_greed_enough(self._scales, self._waiting)

    def _reached(self, axis: int, step: int) -> int:
        low, high = self.layout.low * step, self.layout.high * step
        return mask_of(
            self.layout.ships, lambda ship: ship[axis] % step == 0 and low <= ship[axis] <= high
        )

    @cached_property
    def _scales(self) -> dict[int, Halves]:
        """By the ships that each reaches."""
        across, up = (
            {step: self._reached(axis, step) for step in self.layout.steps} for axis in (0, 1)
        )
        return {across[x] & up[y]: Halves(x, y) for x in across for y in up}

    @property
    def _waiting(self) -> int:
        saved = {boat.spot for boat in self.moves}
        return mask_of(self.layout.ships, lambda ship: ship not in saved)

    def _boats(self, scale: Halves, ships: int) -> list[Boat]:
        ships &= self._reached(0, scale.x) & self._reached(1, scale.y)
        return [
            Boat(scale, Point(x // scale.x, y // scale.y))
            for place, (x, y) in enumerate(self.layout.ships)
            if ships >> place & 1
        ]

    def _scale(self, chosen: Chosen) -> Halves:
        return Halves(*(self.layout.steps[place] for place in chosen or self.last_chosen()))

    def options(self) -> Sequence[Options]:
        titles = list(map(_size, self.layout.steps))
        return Options(_("One square across is"), titles), Options(_("One square up is"), titles)

    def last_chosen(self) -> Chosen:
        return tuple(map(self.layout.steps.index, self.moves[-1].scale if self.moves else (2, 2)))

    def move(self, point: Point, chosen: Chosen) -> Boat:
        return Boat(self._scale(chosen), point)

    def stopped(self, move: Boat) -> Reply | None:
        waiting = [boat.square for boat in self._boats(move.scale, self._waiting)]
        if move.square in waiting:
            return None
        words = _("No ship is at {point}.", point=_written(move.spot))
        reply = Reply(words, (Prop("splash", (move.spot.x / 2, move.spot.y / 2)),), Mistake.OTHER)
        counted = Halves(2 * move.square.x, 2 * move.square.y)
        if counted != move.spot and counted in set(self.layout.ships) - {
            boat.spot for boat in self.moves
        }:
            return asking(
                reply,
                Mistake.COUNTED_SQUARES,
                _("You counted squares, but a square is not worth 1 here."),
            )
        if not waiting:
            return asking(
                reply, Mistake.OTHER, _("This scale reaches no waiting ship. Try another.")
            )
        return with_mix_up(reply, move.square, waiting.__contains__)

    @property
    def is_won(self) -> bool:
        return not self._waiting

    @property
    def count(self) -> int:
        return len(list(groupby(boat.scale for boat in self.moves)))

    def solution(self) -> Sequence[Boat]:
        # The scale that is in use costs nothing more.
        puzzle = self
        for boat in self._boats(self.moves[-1].scale, self._waiting) if self.moves else ():
            puzzle = puzzle.after(boat)
        for scale in fewest(self._scales, puzzle._waiting):
            for boat in self._boats(scale, puzzle._waiting):
                puzzle = puzzle.after(boat)
        return puzzle.moves[len(self.moves) :]

    def hint(self) -> Reply:
        boat = self.solution()[0]
        return Reply(
            _(
                "Make a square {across} across and {up} up, and find {point}.",
                across=_size(boat.scale.x),
                up=_size(boat.scale.y),
                point=_written(boat.spot),
            )
        )

    def goal(self) -> Text:
        return _(
            "Change the scale to bring ships onto the crossings, and tap them. Use few scales!"
        )

    def tally(self) -> Text:
        return _("Scales: {count}", count=self.count)

    def reply(self) -> Reply:
        spot, (across, up) = self.moves[-1].spot, map(_size, self.moves[-1].scale)
        words = _(
            "Rescued at {point}, with squares of {across} by {up}!",
            point=_written(spot),
            across=across,
            up=up,
        )
        return Reply(words, (Prop("ripple", (spot.x / 2, spot.y / 2)),))

    def chart(self, chosen: Chosen) -> Chart:
        scale = self._scale(chosen)
        return Chart(Grid(self.layout.low, self.layout.high), (scale.x / 2, scale.y / 2))

    def props(self, chosen: Chosen = ()) -> Sequence[Prop]:
        """Every ship keeps its place in the list, so that it slides when the scale changes."""
        saved = {boat.spot for boat in self.moves}
        reached = {boat.spot for boat in self._boats(self._scale(chosen), self._waiting)}
        return [
            Prop(
                "saved" if ship in saved else "in-reach" if ship in reached else "out-of-reach",
                (ship.x / 2, ship.y / 2),
            )
            for ship in self.layout.ships
        ]

    def listed(self) -> Sequence[tuple[Text, bool]]:
        saved = {boat.spot for boat in self.moves}
        return [(_written(ship), ship in saved) for ship in self.layout.ships]

    def given(self) -> Mapping[str, object]:
        ships, steps, low, high = self.layout
        return {
            "ships": [(x / 2, y / 2) for x, y in ships],
            "steps": [step / 2 for step in steps],
            "low": low,
            "high": high,
        }
