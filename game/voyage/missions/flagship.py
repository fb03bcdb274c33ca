"""A short, real battle against the classic opponent, whose calls come in code."""

from functools import lru_cache, reduce
from random import Random

from game.engine.geometry import Grid, Point
from game.engine.match import Match
from game.engine.placement import seeded_layout
from game.engine.rules import Rules
from game.games.battleship import BATTLESHIP, CRUISER, WARSHIP
from game.learning.logbook import Trip
from game.learning.notation import pair
from game.learning.record import Skill
from game.learning.skills.exercise import Exercise, Explanation
from game.learning.skills.finding import FindPoint
from game.learning.skills.naming import NamePoint
from game.learning.skills.reflection import BOTH_AXES, X_AXIS, Y_AXIS, Reflect, mirrored
from game.learning.skills.scale import PlotOnScale
from game.learning.skills.search import FixPosition
from game.learning.skills.translation import Translate, move_in_words
from game.learning.skills.vertex import CompleteShape
from game.locales.text import Text, _
from game.opponents import classic
from game.opponents.thought import choose
from game.view.chart import Chart
from game.voyage.mission import (
    Example,
    Mission,
    Posed,
    Stage,
    unfit_shot,
)

_GRID = Grid(-3, 3)
_RULES = Rules(_GRID, (WARSHIP, CRUISER), names_hits=True)
_SHOOTING, _PLAIN_CALL = 0, 1
_ATTEMPTS = 20


class _FreeShot(Exercise):
    skill = Skill.FIRE
    reminder = _("After a hit, try the points next to it.")

    def question(self) -> Text:
        return _("Your shot! Type a point in the enemy's waters.")


# Each of these puts the enemy's call, which is all that it is given, into code.


def _as_it_is(_dice: Random, call: Posed) -> Posed:
    return call


def _as_a_move(dice: Random, call: Posed) -> Posed:
    start = dice.choice([point for point in _GRID.points if point != call[0]])
    return start, call[0].minus(start)


def _in_a_mirror(dice: Random, call: Posed) -> Posed:
    mirror = dice.choice([X_AXIS, Y_AXIS, Y_AXIS, X_AXIS, BOTH_AXES])
    return mirrored(call[0], mirror), mirror


def _as_a_corner(dice: Random, call: Posed) -> Posed:
    x, y = (dice.choice([other for other in _GRID.span if abs(other - own) > 1]) for own in call[0])
    return Point(x, call[0].y), Point(x, y), Point(call[0].x, y)


def _on_a_scale(dice: Random, call: Posed) -> Posed:
    step = 2 * dice.choice((2, 5, 10))
    return call[0], Point(step, step)


def _by_distances(_dice: Random, call: Posed) -> Posed:
    return Point(_GRID.low, _GRID.high), call[0], _GRID.points[0], Point(_GRID.high, _GRID.low)


def _coded(exercise: Exercise) -> Text:
    return _("The enemy's call: {riddle}", riddle=exercise.question())


def _marked(_exercise: Exercise) -> Text:
    return _("The enemy is aiming at the marked point. Type it, to warn the crew.")


def _moved(exercise: Exercise) -> Text:
    assert isinstance(exercise, Translate)
    return _(
        "The enemy aims {move} from {start}. Type that point.",
        move=move_in_words(exercise.by),
        start=pair(exercise.start),
    )


def _reflected(exercise: Exercise) -> Text:
    assert isinstance(exercise, Reflect)
    return _(
        "The enemy aims at the reflection of {point}. {mirror}",
        point=pair(exercise.point),
        mirror=exercise.mirror_in_words(),
    )


class Flagship(Mission):
    """The trail holds both sides' moves, and each stage but the first is one of the codes."""

    opening = _("Sink the flagship and its escort. Their shots come in code, so crack each one.")
    learnt = _("You can name, find, move, reflect and measure on the whole plane.")
    example = Example(
        Translate(Point(-2, -1), Point(3, 2)),
        _(
            "From {start}, 3 right and 2 up: {point}",
            start=pair(Point(-2, -1)),
            point=pair(Point(1, 1)),
        ),
    )
    sea = Chart(_GRID)
    stages = (
        Stage(_FreeShot, lambda _dice, _call: ()),
        Stage(FindPoint, _as_it_is, _coded),
        Stage(Translate, _as_a_move, _moved),
        Stage(Reflect, _in_a_mirror, _reflected),
        Stage(CompleteShape, _as_a_corner, _coded),
        Stage(PlotOnScale, _on_a_scale, _coded, Chart(_GRID, labelled=(1,))),
        Stage(FixPosition, _by_distances, _coded),
        Stage(NamePoint, _as_it_is, _marked),
    )

    def begin(self, seed: int, luck: int) -> Trip:
        return Trip(seed, luck)

    def match(self, trip: Trip) -> Match:
        return _match(trip.luck, trip.trail)

    def objection(self, trip: Trip, given: Point) -> Text | None:
        is_shooting = trip.stage == _SHOOTING
        return unfit_shot(given, _GRID, self.match(trip).player.fired) if is_shooting else None

    def fault(self, trip: Trip, given: Point) -> Explanation | None:
        return None if trip.stage == _SHOOTING else super().fault(trip, given)

    def is_first_try(self, trip: Trip, given: Point) -> bool:
        return trip.stage != _SHOOTING and not trip.tries

    def praise(self, trip: Trip, given: Point) -> Text:
        wording, match = BATTLESHIP.wording, self.match(trip)
        if trip.stage == _SHOOTING:
            return wording.player_shot(match.fire(given).player.shots[-1])
        result = wording.computer_shot(match.fire(self._call(trip)).computer.shots[-1])
        return _("{first} {second}", first=super().praise(trip, given), second=result)

    def answered(self, trip: Trip, given: Point) -> Trip:
        if trip.stage != _SHOOTING:
            return super().answered(trip, given)
        trip = trip._replace(trail=(*trip.trail, given))
        return trip._replace(is_done=True) if self.match(trip).is_over else self._calling(trip)

    def onward(self, trip: Trip) -> Trip:
        """A code that had to be worked out comes again: the pupil's shot poses its stage."""
        comes_again = self.is_worked(trip) and not trip.is_repeat
        trip = trip._replace(
            trail=(*trip.trail, self._call(trip)),
            stage=_SHOOTING,
            posed=(Point(trip.stage, 0),) if comes_again else (),
            tries=(),
        )
        return trip._replace(is_done=self.match(trip).is_over)

    def _call(self, trip: Trip) -> Point:
        exercise = self.exercise(trip)
        x, y = exercise.landing(exercise.answer())
        return Point(round(x / exercise.unit[0]), round(y / exercise.unit[1]))

    def exercise(self, trip: Trip) -> Exercise:
        return _FreeShot() if trip.stage == _SHOOTING else super().exercise(trip)

    def _calling(self, trip: Trip) -> Trip:
        """The codes take turns. One that cannot tell mistakes apart on this point waits."""
        enemy = self.match(trip).computer
        dice = Random(f"{trip.luck} {len(enemy.shots)}")
        call = choose(classic.think, enemy, dice)
        codes = len(self.stages) - 1
        first = trip.posed[0].x - 1 if trip.posed else len(enemy.shots)
        for index in (1 + (first + later) % codes for later in range(codes)):
            stage = self.stages[index]
            for _attempt in range(_ATTEMPTS):
                posed = stage.pose(dice, (call,))
                if stage.make(*posed).is_telling():
                    return trip._replace(stage=index, posed=posed, is_repeat=bool(trip.posed))
        return trip._replace(stage=_PLAIN_CALL, posed=(call,), is_repeat=False)


@lru_cache(maxsize=4)
def _match(luck: int, moves: Posed) -> Match:
    own, enemys = (seeded_layout(_RULES, f"{luck} {side}") for side in ("own", "enemy"))
    return reduce(Match.fire, moves, Match.begin(_RULES, own, enemys))
