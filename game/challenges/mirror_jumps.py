"""The ship jumps to its image in each mirror, and has to get round the islands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.challenges.journey import Journey, is_clear_of_numbers
from game.challenges.puzzle import Chosen, asking
from game.curriculum import Mistake
from game.engine.geometry import FOUR_STEPS, Grid, Point
from game.learning.figure_answers import TypedLine
from game.learning.lines import FALLING, RISING, Line, equation
from game.learning.moves import Reflection, image
from game.learning.notation import pair
from game.learning.skills.exercise import Motion, Prop
from game.learning.skills.search import distance
from game.learning.skills.straight_lines import beam
from game.locales.text import Text, _
from game.state.voyage import Reply
from game.view.chart import Chart

_GRID = Grid(-5, 5)
_OPEN_WATER = [point for point in _GRID.points if 0 not in point]  # clear of the axes' numbers
_LEVELS = ((3, 2), (5, 3), (6, 3), (8, 4))  # islands, and par
_FROM_LEVEL_WITH_DIAGONALS = 3


class Archipelago(NamedTuple):
    start: Point
    harbour: Point
    rocks: tuple[Point, ...]


def _island(dice: Random) -> list[Point]:
    (x, y), (width, height) = dice.choice(_GRID.points), dice.choice(((1, 3), (3, 1), (2, 2)))
    return [Point(x + across, y + up) for across in range(width) for up in range(height)]


def _way(start: Point, end: Point) -> list[Point]:
    """Every point that a jump passes or ends on."""
    (across, up), steps = end.minus(start).signs(), max(map(abs, end.minus(start)))
    return [Point(start.x + across * step, start.y + up * step) for step in range(1, steps + 1)]


class MirrorJumps(Journey[Archipelago, Line, Point]):
    title = _("Round the islands")
    rule = _(
        "Type a mirror: x or y equal to a whole number, y = x or y = −x. Your ship sails straight "
        "to its image. It may not touch a rock or leave the chart."
    )
    par_rule = _("Par is the fewest mirrors that can reach the flag. Try a diagonal one too.")
    layout_type, move_type = Archipelago, Line
    answer_kind = TypedLine()
    verb = _("Reflect")

    @classmethod
    def drawn(cls, dice: Random, level: int, *, is_first_quadrant: bool) -> Archipelago:
        islands, par = _LEVELS[level - 1]
        while True:
            start = dice.choice([at for at in _OPEN_WATER if max(map(abs, at)) > 2])
            land = {at for _number in range(islands) for at in _island(dice)}
            sea = Archipelago(start, start, tuple(at for at in _OPEN_WATER if at in land - {start}))
            # Only a diagonal mirror can move a ship by an odd number of steps.
            ends = [
                end
                for end in cls(sea)._reached_in(par)
                if is_clear_of_numbers(end) and distance(start, end) > 5
                if (end.x - start.x) % 2 == (level >= _FROM_LEVEL_WITH_DIAGONALS)
            ]
            if ends:
                return sea._replace(harbour=dice.choice(ends))

    @cached_property
    def _water(self) -> frozenset[tuple[int, int]]:
        return frozenset(_GRID.points).difference(self.layout.rocks)

    def _start(self) -> Point:
        return self.layout.start

    def _after(self, position: Point, move: Line) -> Point:
        return image(position, Reflection(move))

    def _ways_from(self, position: Point) -> Iterator[tuple[Line, Point]]:
        water, (x, y) = self._water, position
        for across, up in FOUR_STEPS:
            for half in range(1, _GRID.side):
                end = Point(x + 2 * half * across, y + 2 * half * up)
                if end not in water or (end.x - across, end.y - up) not in water:
                    break
                yield Line.upright(x + half * across) if across else Line.level(y + half * up), end
        for mirror, end in ((RISING, Point(y, x)), (FALLING, Point(-y, -x))):
            if end != position and water.issuperset(_way(position, end)):
                yield mirror, end

    def _gap(self, position: Point) -> int:
        return distance(position, self.layout.harbour)

    def stopped(self, move: Line) -> Reply | None:
        if move not in (RISING, FALLING) and move[:2] not in ((1, 0), (0, 1)):
            words = _(
                "{line} is no mirror here. Use x or y equal to a whole number, y = x or y = −x.",
                line=equation(move),
            )
            return Reply(words, (beam(move, "held-beam"),), Mistake.OTHER)
        here, mirror = self._positions[-1], beam(move, "mirror-line")
        end = self._after(here, move)
        if end == here:
            words, drawn = _("It lies on the mirror, so it stays where it is."), [mirror]
        elif end not in _GRID:
            words = _("Its image would be {point}, off the chart.", point=pair(end))
            drawn = [mirror, Prop("bad-course", here, end)]
        elif rocks := [at for at in _way(here, end) if at not in self._water]:
            words = _("Rock at {point}! Try another way.", point=pair(rocks[0]))
            drawn = [mirror, Prop("bad-course", here, end), Prop("burst", rocks[0])]
        else:
            return None
        return self._with_habit(Reply(words, tuple(drawn), Mistake.OTHER), here, move)

    def _with_habit(self, reply: Reply, here: Point, mirror: Line) -> Reply:
        """Where the pupil seems to have been making for the flag."""
        harbour = self.layout.harbour
        if self._after(here, mirror) == harbour:
            return reply
        if (mirror.crosswise, harbour) in self._ways_from(here):
            return asking(
                reply, Mistake.LINES_SWAPPED, _("Did you mean the mirror that runs the other way?")
            )
        if mirror.holds(harbour) and mirror.nearest(here) == harbour:
            return asking(reply, Mistake.ON_MIRROR, _("The mirror belongs halfway to the flag."))
        return reply

    def _hint_for(self, move: Line) -> Reply:
        ring = Prop("ring", self._after(self._positions[-1], move))
        return Reply(_("Which mirror takes your ship to the ring?"), (ring,))

    def goal(self) -> Text:
        return _("Reach the flag. Type a mirror, and your ship sails to its image. Mind the rocks!")

    def entry(self) -> tuple[Text, Text]:
        return self.verb, _("mirror's equation")

    def reply(self) -> Reply:
        *_earlier, start, end = self._positions
        mirror = self.moves[-1]
        words = _("{move}: you are at {point}.", move=Reflection(mirror).words(), point=pair(end))
        return self._with_habit(Reply(words, (beam(mirror, "mirror-line"),)), start, mirror)

    def chart(self, chosen: Chosen) -> Chart:
        return Chart(_GRID)

    def props(self, chosen: Chosen = ()) -> Sequence[Prop]:
        stops = self._positions
        start = stops[-2:][0]
        return (
            *(Prop("old-course", *leg) for leg in pairwise(stops)),
            *(Prop("rock", rock) for rock in self.layout.rocks),
            Prop("flag", self.layout.harbour),
            Prop("own-ship", start, motions=(Motion(shift=stops[-1].minus(start)),)),
        )

    def in_words(self) -> Sequence[Text]:
        start, end = pair(self._positions[-1]), pair(self.layout.harbour)
        return (
            _("Your ship is at {start}, and the flag at {end}.", start=start, end=end),
            _("Rocks: {points}.", points=tuple(map(pair, self.layout.rocks))),
        )

    def given(self) -> Mapping[str, object]:
        start, harbour, rocks = self.layout
        return {"from": start, "to": harbour, "rocks": rocks, "low": _GRID.low, "high": _GRID.high}
