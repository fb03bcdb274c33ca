"""A short, real battle against the classic opponent, whose calls come in code."""

from functools import lru_cache, reduce
from random import Random
from typing import Any, NamedTuple

from game.engine import turns
from game.engine.geometry import Grid, Point
from game.engine.match import Match
from game.engine.placement import seeded_layout
from game.engine.rules import Rules
from game.games.battleship import BATTLESHIP, CRUISER, WARSHIP
from game.learning.judging import Attempt, Outcome
from game.learning.notation import pair
from game.learning.runs import MissionRun
from game.learning.skills.exercise import Exercise
from game.learning.skills.finding import FindPoint
from game.learning.skills.firing import FreeShot
from game.learning.skills.naming import NamePoint
from game.learning.skills.reflection import BOTH_AXES, X_AXIS, Y_AXIS, Reflect, mirrored
from game.learning.skills.scale import Halves, PlotOnScale
from game.learning.skills.search import FixPosition, Span
from game.learning.skills.translation import Translate, move_in_words
from game.learning.skills.vertex import CompleteShape
from game.locales.text import Text, _
from game.missions.mission import Example, Mission, Posed, Stage
from game.opponents import classic
from game.opponents.thought import choose
from game.view.chart import Chart

_GRID = Grid(-3, 3)
_RULES = Rules(_GRID, (WARSHIP, CRUISER), names_hits=True)
_ATTEMPTS = 20


class Battle(NamedTuple):
    moves: tuple[Point, ...] = ()  # both sides', from which the match is played again
    comes_again: str = ""  # the stage of a code that had to be worked out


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
    return call[0], Halves(step, step)


def _by_distances(_dice: Random, call: Posed) -> Posed:
    return Span(_GRID.low, _GRID.high), call[0], _GRID.points[0], Point(_GRID.high, _GRID.low)


def _coded(exercise: Exercise[Any]) -> Text:
    return _("The enemy's call: {riddle}", riddle=exercise.question())


def _marked(_exercise: Exercise[Any]) -> Text:
    return _("The enemy is aiming at the marked point. Type it, to warn the crew.")


def _moved(exercise: Translate) -> Text:
    return _(
        "The enemy aims {move} from {start}. Type that point.",
        move=move_in_words(exercise.by),
        start=pair(exercise.start),
    )


def _reflected(exercise: Reflect) -> Text:
    return _(
        "The enemy aims at the reflection of {point}. {mirror}",
        point=pair(exercise.point),
        mirror=exercise.mirror_in_words(),
    )


_SHOT = Stage("shot", FreeShot, lambda _dice, _call: ())
_CODES = (
    Stage("find", FindPoint, _as_it_is, _coded),
    Stage("translate", Translate, _as_a_move, _moved),
    Stage("reflect", Reflect, _in_a_mirror, _reflected),
    Stage("vertex", CompleteShape, _as_a_corner, _coded),
    Stage("scale", PlotOnScale, _on_a_scale, _coded, Chart(_GRID, labelled=(1,))),
    Stage("distances", FixPosition, _by_distances, _coded),
    Stage("name", NamePoint, _as_it_is, _marked),
)


class Flagship(Mission[Battle]):
    """The stages are not a sequence: the pupil's shot alternates with one of the codes."""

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
    stages = (_SHOT, *_CODES)
    no_progress = Battle()

    def begin(self, seed: int, luck: int) -> MissionRun:
        return MissionRun(seed, luck, _SHOT.id, Battle())

    def check(self, run: MissionRun) -> None:
        match, is_shooting = self.match(run), run.stage == _SHOT.id
        if match.is_over != run.is_done or not (
            run.is_done or match.is_players_turn == is_shooting
        ):
            raise ValueError("the question does not fit the turn")
        if is_shooting and run.tries:
            raise ValueError("a shot cannot be wrong")
        if not is_shooting and self.has_stage(run):
            super().check(run)
            match.fire(self._call(run))

    def match(self, run: MissionRun) -> Match:
        return _match(run.luck, run.progress.moves)

    def exercise(self, run: MissionRun) -> Exercise[Any]:
        is_shooting = run.stage == _SHOT.id
        return FreeShot(self.match(run).player) if is_shooting else super().exercise(run)

    def attempt(self, run: MissionRun, given: Any) -> Attempt | None:
        return None if run.stage == _SHOT.id else super().attempt(run, given)

    def praise(self, run: MissionRun, given: Any) -> Text:
        wording, match = BATTLESHIP.wording, self.match(run)
        if run.stage == _SHOT.id:
            return wording.player_shot(match.fire(given).player.shots[-1])
        result = wording.computer_shot(match.fire(self._call(run)).computer.shots[-1])
        return _("{first} {second}", first=super().praise(run, given), second=result)

    def after(self, run: MissionRun, outcome: Outcome[Any]) -> MissionRun:
        if run.stage != _SHOT.id:
            return super().after(run, outcome)
        dice = Random(f"{run.luck} {len(self.match(run).computer.shots)}")
        match, call = turns.call(self.match(run), outcome.given, _players(dice))
        run = _coding(run, call, len(match.computer.shots), dice) if call else run
        return run._replace(progress=Battle(tuple(match.moves)), is_done=match.is_over)

    def onward(self, run: MissionRun) -> MissionRun:
        """The enemy's shot lands. A code that had to be worked out comes again next turn."""
        match = turns.land(self.match(run), self._call(run), _players(Random())).match
        comes_again = run.stage if self.is_worked(run) and not run.is_repeat else ""
        progress = Battle(tuple(match.moves), comes_again)
        return run._replace(
            stage=_SHOT.id, progress=progress, posed=(), tries=(), is_done=match.is_over
        )

    def _call(self, run: MissionRun) -> Point:
        exercise = self.exercise(run)
        x, y = exercise.landing(exercise.answer())
        return Point(round(x / exercise.unit[0]), round(y / exercise.unit[1]))


def _players(dice: Random) -> turns.Players:
    enemy = turns.Player(lambda match: choose(classic.think, match.computer, dice))
    return turns.Player(finds_calls=True), enemy


def _coding(run: MissionRun, call: Point, earlier_calls: int, dice: Random) -> MissionRun:
    """The codes take turns. One that cannot tell mistakes apart on this point waits."""
    ids, again = [code.id for code in _CODES], run.progress.comes_again
    first = ids.index(again) if again in ids else earlier_calls % len(_CODES)
    for code in _CODES[first:] + _CODES[:first]:
        for _attempt in range(_ATTEMPTS):
            posed = code.pose(dice, (call,))
            if code.make(*posed).is_telling():
                return run._replace(stage=code.id, posed=posed, is_repeat=bool(again))
    return run._replace(stage=_CODES[0].id, posed=(call,), is_repeat=False)


@lru_cache(maxsize=4)
def _match(luck: int, moves: tuple[Point, ...]) -> Match:
    own, enemys = (seeded_layout(_RULES, f"{luck} {side}") for side in ("own", "enemy"))
    return reduce(Match.fire, moves, Match.begin(_RULES, own, enemys))
