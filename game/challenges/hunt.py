"""What the hunts share: one target hides, and each miss gives a clue."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from game.challenges.puzzle import Chosen, Puzzle
from game.curriculum import Mistake
from game.engine.geometry import Grid, Point
from game.learning.notation import pair
from game.learning.skills.exercise import Prop
from game.learning.skills.firing import unfit_shot
from game.locales.text import Text, _
from game.state.voyage import Reply
from game.view.chart import Chart


class Hideout(NamedTuple):
    low: int
    high: int
    target: Point
    shows_clues: bool = True  # what they rule out is drawn
    headlands: tuple[int, ...] = ()  # how far the land reaches from each corner


class Hunt(Puzzle[Hideout, Point]):
    layout_type = Hideout
    hides_something = True
    wins_for_a_pennant = 3  # as luck often matches par
    quarry = "submarine"  # its drawing

    # What each hunt decides.

    def places(self) -> Sequence[Point]:
        """Where the target may hide."""
        return self.grid.points

    def clue(self, shot: Point, target: Point) -> Hashable:
        raise NotImplementedError

    def best_shot(self, possible: Sequence[Point]) -> Point:
        """By the strategy that sets par."""
        raise NotImplementedError

    def clue_in_words(self, shot: Point) -> Text:
        raise NotImplementedError

    def clue_props(self) -> Sequence[Prop]:
        raise NotImplementedError

    def wasted(self, shot: Point, earlier: Point) -> Reply:
        """About a shot that the clue of an earlier one had ruled out."""
        words = _("The clue at {earlier} had ruled that out.", earlier=pair(earlier))
        return Reply(words, mistake=Mistake.RULED_OUT)

    # What follows.

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.layout.low, self.layout.high)

    @property
    def misses(self) -> Sequence[Point]:
        return self.moves[:-1] if self.is_won else self.moves

    def ruled_out_by(self, point: Point, shots: Sequence[Point]) -> Point | None:
        target = self.layout.target
        return next((at for at in shots if self.clue(at, point) != self.clue(at, target)), None)

    def possible(self, shots: Sequence[Point]) -> list[Point]:
        return [point for point in self.places() if self.ruled_out_by(point, shots) is None]

    def move(self, point: Point, chosen: Chosen) -> Point:
        return point

    def stopped(self, move: Point) -> Reply | None:
        why = unfit_shot(move, self.grid, self.moves)
        return Reply(why, mistake=Mistake.OTHER) if why else None

    @property
    def is_won(self) -> bool:
        return self.layout.target in self.moves

    @property
    def is_well_won(self) -> bool:
        wasted = (self.ruled_out_by(shot, self.moves[:at]) for at, shot in enumerate(self.moves))
        return super().is_well_won and not any(wasted)

    @cached_property
    def par(self) -> int:
        """At worst, wherever the target is: so par is no clue."""
        return self._needs(self.places())

    def _needs(self, possible: Sequence[Point]) -> int:
        shot, alike = self.best_shot(possible), defaultdict(list)
        for point in possible:
            if point != shot:
                alike[self.clue(shot, point)].append(point)
        return 1 + max(map(self._needs, alike.values()), default=0)

    def solution(self) -> Sequence[Point]:
        shots = list(self.moves)
        while self.layout.target not in shots:
            shots.append(self.best_shot(self.possible(shots)))
        return shots[len(self.moves) :]

    def hint(self) -> Reply:
        possible = self.possible(self.moves)
        dots = (Prop("possible", point) for point in possible if self.moves)
        ring = Prop("ring", self.best_shot(possible))
        return Reply(_("The ring is a good place for your next shot."), (*dots, ring))

    def reply(self) -> Reply:
        *before, shot = self.moves
        if self.is_won:
            return Reply(_("Found at {point}!", point=pair(shot)), (Prop("burst", shot),))
        clue, ripple = self.clue_in_words(shot), (Prop("ripple", shot),)
        if (earlier := self.ruled_out_by(shot, before)) is None:
            return Reply(clue, ripple)
        words, _props, mistake = self.wasted(shot, earlier)
        return Reply(_("{first} {second}", first=words, second=clue), ripple, mistake)

    def chart(self, chosen: Chosen) -> Chart:
        return Chart(self.grid)

    def props(self, chosen: Chosen = ()) -> Sequence[Prop]:
        if self.layout.target not in self.places():
            raise ValueError("the target is where it cannot hide")
        return *self.clue_props(), *[Prop(self.quarry, self.layout.target)] * self.is_won

    def in_words(self) -> Sequence[Text]:
        return [
            _("{point}: {result}", point=pair(shot), result=self.clue_in_words(shot))
            for shot in self.misses
        ]

    def given(self) -> Mapping[str, object]:
        return {"low": self.layout.low, "high": self.layout.high}
