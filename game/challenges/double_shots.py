"""Each shot also lands at its reflection. Pair the pirates off, and spare the friends."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.challenges.covering import fewest, is_greed_enough, mask_of
from game.challenges.puzzle import Chosen, Options, Puzzle, asking, with_mix_up
from game.curriculum import Mistake
from game.engine.geometry import RIGHT, UP, Grid, Point
from game.learning.notation import pair
from game.learning.skills.exercise import Prop
from game.learning.skills.firing import unfit_shot
from game.learning.skills.reflection import BOTH_AXES, X_AXIS, Y_AXIS, Mirror, mirrored
from game.locales.text import Text, _, in_context
from game.state.voyage import Reply
from game.view.chart import Chart

_MIRRORS = {Y_AXIS: _("y-axis"), X_AXIS: _("x-axis"), BOTH_AXES: in_context("axes", "both")}
_LEVELS = ((4, 1, 2, 5), (6, 2, 2, 5), (6, 3, 3, 5), (8, 4, 3, 6))  # ships, friends, mirrors, reach

Ship = tuple[Point, ...]


class Fleet(NamedTuple):
    ships: tuple[Ship, ...]
    friends: tuple[Point, ...]
    mirrors: tuple[Mirror, ...]
    reach: int


class Shot(NamedTuple):
    point: Point
    mirror: Mirror

    @property
    def lands(self) -> tuple[Point, Point]:
        return self.point, mirrored(self.point, self.mirror)


def _chain(dice: Random, count: int, mirrors: Sequence[Mirror], reach: int) -> list[Ship]:
    """Each ship can be paired with the one before, so a wrong pairing leaves others alone."""
    ships: list[Ship] = []
    taken: set[Point] = set()
    for _attempt in range(10 * count):
        if ships:
            link = mirrored(dice.choice(ships[-1]), dice.choice(mirrors))
        else:
            link = Point(dice.randint(1, reach), dice.randint(1, reach)).turned(dice.randrange(4))
        way, length = dice.choice((RIGHT, UP)), dice.choice((2, 2, 3))
        first = dice.choice((0, 1 - length))
        ship = tuple(
            Point(link.x + way.x * step, link.y + way.y * step)
            for step in range(first, first + length)
        )
        if taken.isdisjoint(ship) and all(
            0 < abs(each) <= reach for point in ship for each in point
        ):
            ships.append(ship)
            taken.update(ship)
            if len(ships) == count:
                break
    return ships


class DoubleShots(Puzzle[Fleet, Shot]):
    title = _("Two with one shot")
    rule = _(
        "Choose a mirror, then type a point. Your shot lands there and at its reflection. One hit "
        "anywhere sinks a red ship. A shot that would hit a sailing boat is not fired."
    )
    par_rule = _("Par is the fewest shots that sink every red ship. Choose each pair with care.")
    layout_type, move_type = Fleet, Shot

    @classmethod
    def drawn(cls, dice: Random, level: int, *, is_first_quadrant: bool) -> Fleet:
        count, friends, offered, reach = _LEVELS[level - 1]
        mirrors = tuple(_MIRRORS)[:offered]
        while True:
            ships = _chain(dice, count, mirrors, reach)
            taken = {point for ship in ships for point in ship}
            images = sorted({mirrored(at, mirror) for at in taken for mirror in mirrors} - taken)
            if len(ships) == count and len(images) >= friends:
                return Fleet(
                    tuple(sorted(ships)), tuple(dice.sample(images, friends)), mirrors, reach
                )

    def is_obvious(self) -> bool:
        return is_greed_enough(self._shots, self._afloat)

    def _sinks(self, shot: Shot) -> int:
        lands = set(shot.lands)
        return mask_of(self.layout.ships, lambda ship: not lands.isdisjoint(ship))

    @cached_property
    def _shots(self) -> dict[int, Shot]:
        """By the ships that each sinks."""
        ships, friends, mirrors, _reach = self.layout
        shots = (Shot(point, mirror) for ship in ships for point in ship for mirror in mirrors)
        return {self._sinks(shot): shot for shot in shots if shot.lands[1] not in friends}

    def _afloat_after(self, shots: Sequence[Shot]) -> int:
        struck = {point for shot in shots for point in shot.lands}
        return mask_of(self.layout.ships, struck.isdisjoint)

    @property
    def _afloat(self) -> int:
        return self._afloat_after(self.moves)

    def options(self) -> Sequence[Options]:
        return (Options(_("Mirror"), [_MIRRORS[mirror] for mirror in self.layout.mirrors]),)

    def last_chosen(self) -> Chosen:
        return (self.layout.mirrors.index(self.moves[-1].mirror) if self.moves else 0,)

    def move(self, point: Point, chosen: Chosen) -> Shot:
        return Shot(point, self.layout.mirrors[chosen[0]])

    def stopped(self, move: Shot) -> Reply | None:
        if why := unfit_shot(move.point, self.chart(()).grid, ()):
            return Reply(why, mistake=Mistake.OTHER)
        if not (friends := [point for point in move.lands if point in self.layout.friends]):
            return None
        words = _("Hold fire! That would hit the friend at {point}.", point=pair(friends[0]))
        warning = Prop("torn", *move.lands), Prop("splash", friends[0])
        return self._with_habit(Reply(words, warning, Mistake.OTHER), move, self._afloat)

    def _with_habit(self, reply: Reply, shot: Shot, afloat: int) -> Reply:
        def sinks_two(other: Shot) -> bool:
            return (self._sinks(other) & afloat).bit_count() == 2

        if sinks_two(shot):
            return reply
        if any(sinks_two(shot._replace(mirror=mirror)) for mirror in self.layout.mirrors):
            return asking(reply, Mistake.WRONG_MIRROR, _("Was that the right mirror?"))
        if any(shot.point in ship for ship in self.layout.ships):
            return reply
        return with_mix_up(reply, shot.point, lambda point: sinks_two(shot._replace(point=point)))

    @property
    def is_won(self) -> bool:
        return not self._afloat

    def solution(self) -> Sequence[Shot]:
        return fewest(self._shots, self._afloat)

    def hint(self) -> Reply:
        shot = max(self.solution(), key=lambda each: (self._sinks(each) & self._afloat).bit_count())
        return Reply(_("Fire at the ring. Which mirror does it need?"), (Prop("ring", shot.point),))

    def goal(self) -> Text:
        return _("Each shot also lands at its reflection. Sink the red ships, two at a time.")

    def reply(self) -> Reply:
        shot, before = self.moves[-1], self._afloat_after(self.moves[:-1])
        sunk = (before & ~self._afloat).bit_count()
        words = (
            _("{point} and {image}: only water."),
            _("{point} and {image}: one sunk."),
            _("{point} and {image}: two at once!"),
        )[sunk]._replace(values=(("point", pair(shot.lands[0])), ("image", pair(shot.lands[1]))))
        struck = {
            at for place, ship in enumerate(self.layout.ships) if before >> place & 1 for at in ship
        }
        ends = (Prop("burst" if point in struck else "splash", point) for point in shot.lands)
        return self._with_habit(
            Reply(words, (Prop("guide-line", *shot.lands), *ends)), shot, before
        )

    def chart(self, chosen: Chosen) -> Chart:
        return Chart(Grid(-self.layout.reach, self.layout.reach))

    def props(self, chosen: Chosen = ()) -> Sequence[Prop]:
        mirror, afloat = self.layout.mirrors[(chosen or self.last_chosen())[0]], self._afloat
        return (
            *[Prop("mirror", UP)] * (mirror.x < 0),
            *[Prop("mirror", RIGHT)] * (mirror.y < 0),
            *(
                Prop("pirate" if afloat >> place & 1 else "sunken", ship[0], ship[-1])
                for place, ship in enumerate(self.layout.ships)
            ),
            *(Prop("own-ship", friend) for friend in self.layout.friends),
        )

    def in_words(self) -> Sequence[Text]:
        ships = (
            _("A red ship: {points}.", points=tuple(map(pair, ship)))
            for place, ship in enumerate(self.layout.ships)
            if self._afloat >> place & 1
        )
        return *ships, _("Friends: {points}.", points=tuple(map(pair, self.layout.friends)))

    def given(self) -> Mapping[str, object]:
        ships, friends, mirrors, reach = self.layout
        names = ("y-axis", "x-axis", "both")[: len(mirrors)]
        return {"ships": ships, "friends": friends, "mirrors": names, "low": -reach, "high": reach}
