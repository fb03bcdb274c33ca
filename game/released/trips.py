"""The released voyage, in which a run was a `Trip` and every answer a `Point`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from game import missions
from game.curriculum import Finding, Mistake
from game.engine.geometry import Point
from game.engine.match import Match
from game.learning.judging import Attempt, Outcome, judge
from game.learning.record import Record
from game.learning.runs import MOST_HELP, MissionRecord, MissionRun
from game.learning.score import Score
from game.learning.skills.exercise import Exercise, Explanation, Prop, Spot
from game.learning.skills.length import MeasureLength
from game.learning.skills.quadrant import Quadrant
from game.learning.skills.scale import Halves
from game.learning.skills.search import Search
from game.locales.text import Text
from game.missions import mission as today
from game.missions.drill import Drill
from game.missions.flagship import Battle
from game.missions.sonar import Hunts
from game.released.hook import Field
from game.state.state import State
from game.view.chart import Chart
from game.view.markup import Node, h
from game.view.surroundings import Surroundings
from game.voyage import actions, charts, labels
from game.voyage import last_card as cards
from game.voyage import situation as situations
from game.voyage.art import prop_on


class Trip(NamedTuple):
    seed: int
    luck: int
    stage: int = 0
    posed: tuple[Point, ...] = ()
    tries: tuple[Point, ...] = ()
    is_repeat: bool = False
    help: int = MOST_HELP
    score: Score = Score()
    slips: tuple[Mistake, ...] = ()
    trail: tuple[Point, ...] = ()
    pencil: tuple[Point, ...] = ()
    is_done: bool = False

    def habit(self) -> tuple[Finding, int] | None:
        counts = Counter(slip.finding for slip in self.slips if slip.finding.is_habit)
        return next((found for found in counts.most_common(1) if found[1] > 1), None)


class Entry(NamedTuple):
    trip: Trip
    best: Score = Score()


Logbook = Mapping[str, Entry]
_ALIKE = ("is_repeat", "help", "score", "slips", "is_done")


def logged(logbook: Logbook, mission: str, trip: Trip) -> Logbook:
    others = dict(logbook)
    best = others.pop(mission, Entry(trip)).best
    return others | {mission: Entry(trip, best.or_better(trip.score) if trip.is_done else best)}


def _as_trip(mission: today.Mission[Any], run: MissionRun | None) -> Trip:
    if run is None:
        return Trip(0, 0)
    ids, (trail, *rest), posed = [stage.id for stage in mission.stages], run.progress, run.posed
    if isinstance(mission.no_progress, Battle) and rest[0] and not posed:
        posed = (Point(ids.index(rest[0]), 0),)
    pencil = rest[0] if isinstance(mission.no_progress, Hunts) else ()
    parts = {"posed": posed, "tries": run.tries, "trail": trail, "pencil": pencil}
    fields: dict[str, Any] = {name: tuple(map(_as_point, part)) for name, part in parts.items()}
    fields |= {name: getattr(run, name) for name in _ALIKE}
    return Trip(run.seed, run.luck, ids.index(run.stage) if run.stage in ids else 0, **fields)


def _as_run(mission: today.Mission[Any], trip: Trip) -> MissionRun:
    stage, posed = mission.stages[trip.stage], trip.posed
    progress = type(mission.no_progress)(trip.trail)
    if isinstance(progress, Hunts):
        progress = progress._replace(pencil=trip.pencil)
    elif isinstance(progress, Battle) and posed and not trip.stage:
        progress, posed = progress._replace(comes_again=mission.stages[posed[0].x].id), ()
    tries = tuple(_as_response(stage.make, given) for given in trip.tries)
    alike = {name: getattr(trip, name) for name in _ALIKE}
    return MissionRun(trip.seed, trip.luck, stage.id, progress, posed, tries, **alike)


def _as_point(response: Any) -> Point:
    return Point(response, 0) if isinstance(response, int) else Point(*response)


def _as_response(exercise: Any, given: Point) -> Any:
    kind = exercise.answer_kind.response_type
    return given.x if kind is int else kind(*given)


def _logbook_of(record: Record) -> Logbook:
    kept = record.missions.items()
    return {
        name: Entry(_as_trip(missions.named(name, its.run and its.run.rules), its.run), its.best)
        for name, its in kept
    }


def _with_logbook(record: Record, logbook: Logbook) -> Record:
    kept = {
        name: MissionRecord(_as_run(missions.named(name, ""), trip), best)
        for name, (trip, best) in logbook.items()
    }
    return record._replace(missions=kept)


def _last_shot(state: State) -> tuple[Trip, Point] | None:
    run, outcome = state.voyage.just_answered, state.effects.outcome
    if run is None:
        return None
    mission = missions.named(state.settings.mission, run.rules)
    given = outcome.given if outcome else mission.exercise(run).answer()
    return _as_trip(mission, run), _as_point(given)


LOGBOOK, LAST_SHOT = Field(_logbook_of, _with_logbook), Field(_last_shot)
TRIP = Field(
    lambda session: (
        session.run
        and _as_trip(missions.named(session.settings.mission, session.run.rules), session.run)
    )
)


class Form(Enum):
    PAIR = auto()
    HALVES = auto()
    NUMBER = auto()
    PICK = auto()
    QUADRANT = auto()


def _form_of(exercise: Exercise[Any]) -> Form:
    kind = exercise.answer_kind
    if kind.is_picked:
        return Form.QUADRANT if kind.response_type is Quadrant else Form.PICK
    return {Halves: Form.HALVES, int: Form.NUMBER}.get(kind.response_type, Form.PAIR)


FORM = Field(_form_of)


class MeasureSide(MeasureLength):
    """A length was the x of a point."""

    def answer(self) -> Any:
        return _as_point(super().answer())

    def route(self, given: Any) -> Sequence[Spot]:
        return MeasureLength(self.start, self.end, self.across).route(given.x)

    def written(self, given: Any) -> Any:
        return given.x

    def _by_habit(self) -> Any:
        lengths = MeasureLength(self.start, self.end, self.across)._by_habit()
        return {habit: _as_point(length) for habit, length in lengths.items()}


class Stage(NamedTuple):
    make: Any
    pose: today.Poser
    words: Callable[[Any], Text] | None = None
    chart: Chart | None = None
    is_special: bool = False


class Mission:
    opening: Text
    learnt: Text
    example: today.Example
    stages: tuple[Stage, ...]
    sea, is_guided = Drill.sea, Drill.is_guided
    _today: today.Mission[Any]

    def __init_subclass__(cls) -> None:
        """One that another program writes is a drill of its stages."""
        if "_today" not in vars(cls):
            stages = tuple(today.Stage(str(at), *stage) for at, stage in enumerate(cls.stages))
            parts = {"stages": stages, "example": cls.example, "sea": cls.sea}
            cls._today = type(cls.__name__, (Drill,), parts)()

    def begin(self, seed: int, luck: int) -> Trip:
        return self._trip(self._today.begin(seed, luck))

    def exercise(self, trip: Trip) -> Exercise[Any]:
        exercise = self._today.exercise(self._run(trip))
        return MeasureSide(*trip.posed) if isinstance(exercise, MeasureLength) else exercise

    def question(self, trip: Trip) -> Text:
        return self._today.question(self._run(trip))

    def chart(self, trip: Trip) -> Chart:
        return self._today.chart(self._run(trip))

    def match(self, trip: Trip) -> Match | None:
        return self._today.match(self._run(trip))

    def scorecard(self, trip: Trip) -> Text | None:
        return self._today.scorecard(self._run(trip))

    def objection(self, trip: Trip, given: Point) -> Text | None:
        return self.exercise(trip).objection(given)

    def fault(self, trip: Trip, given: Point) -> Explanation | None:
        return self._outcome(trip, given).fault

    def is_first_try(self, trip: Trip, given: Point) -> bool:
        return self._outcome(trip, given).attempt.is_first_try

    def praise(self, trip: Trip, given: Point) -> Text:
        return self._today.praise(self._run(trip), self._outcome(trip, given).given)

    def is_worked(self, trip: Trip) -> bool:
        return self._today.is_worked(self._run(trip))

    def answered(self, trip: Trip, given: Point) -> Trip:
        return self._trip(self._today.after(self._run(trip), self._outcome(trip, given)))

    def scored(self, trip: Trip, fault: Explanation | None) -> Trip:
        outcome = Outcome(self.exercise(trip), Attempt(), Point(0, 0), fault)
        return self._trip(today.scored(self._run(trip), outcome))

    def onward(self, trip: Trip) -> Trip:
        return self._trip(self._today.onward(self._run(trip)))

    def posing(self, trip: Trip, index: int, *, is_repeat: bool = False) -> Trip:
        return self._trip(self._today.posing(self._run(trip), index, is_repeat=is_repeat))

    def _run(self, trip: Trip) -> MissionRun:
        return self._today.resumed(_as_run(self._today, trip))

    def _trip(self, run: MissionRun) -> Trip:
        return _as_trip(self._today, run)

    def _outcome(self, trip: Trip, given: Point) -> Outcome[Any]:
        run = self._run(trip)
        exercise = self._today.exercise(run)
        response = _as_response(exercise, given)
        attempt = self._today.attempt(run, response) or Attempt(is_first_try=False)
        return judge(exercise, attempt, response)


@cache
def named(name: str) -> Mission:
    mission = missions.named(name, "")
    parts = {each: getattr(mission, each) for each in ("opening", "learnt", "example", "sea")}
    stages = tuple(Stage(*stage[1:6]) for stage in mission.stages)
    parts |= {"_today": mission, "stages": stages, "is_guided": mission.is_guided}
    released: Mission = type(type(mission).__name__, (Mission,), parts)()
    return released


FirstShots, Axes, Quadrants = (type(named(name)) for name in ("first-shots", "axes", "quadrants"))
Scale, Convoy, Mirage = (type(named(name)) for name in ("scale", "convoy", "mirage"))
Net, Sonar, Flagship = (type(named(name)) for name in ("net", "sonar", "flagship"))


class Situation(NamedTuple):
    mission: Mission
    trip: Trip
    exercise: Exercise[Any]

    @property
    def is_picked(self) -> bool:
        return self._today().is_picked

    @property
    def is_steered(self) -> bool:
        return self._today().is_steered

    @property
    def has_pencil(self) -> bool:
        return isinstance(self._today().run.progress, Hunts)

    def open_fault(self) -> Explanation | None:
        return self._today().open_fault()

    def _today(self) -> situations.Situation:
        mission, run = self.mission._today, self.mission._run(self.trip)
        return situations.Situation(mission, run, mission.exercise(run))


def situation(state: State) -> Situation | None:
    if (now := situations.situation(state)) is None:
        return None
    mission, trip = named(state.settings.mission), _as_trip(now.mission, now.run)
    return Situation(mission, trip, mission.exercise(trip))


def correction(now: Situation, fault: Explanation) -> tuple[Text, ...]:
    return actions.correction(now._today(), fault)


def seas(state: State, mission: Mission, trip: Trip) -> tuple[Node, ...]:
    return charts.seas(state, mission._today, mission._run(trip))


def example(mission: Mission) -> Node:
    return charts.example(mission._today)


def last_card(
    state: State, mission: Mission, around: Surroundings, feedback: Node | None, *, has_map: bool
) -> Node:
    run = mission._run(_logbook_of(state.session.record)[state.settings.mission].trip)
    return cards.last_card(state, mission._today, run, around, feedback, has_map=has_map)


def echoes(chart: Chart, search: Search, *, is_live: bool = True) -> Node:
    return _drawn(chart, search.props() if is_live else search.lasting_props())


def diamonds(chart: Chart, search: Search, misses: tuple[Point, ...]) -> Node:
    props = search.help_props(MOST_HELP)
    return _drawn(chart, [prop for prop in props if prop.look == "diamond" and prop.at in misses])


def helping(chart: Chart, search: Search, trip: Trip) -> Node:
    marks = (Prop("pencil", mark) for mark in trip.pencil)
    return _drawn(chart, [*search.help_props(trip.help), *marks])


def _drawn(chart: Chart, props: Sequence[Prop]) -> Node:
    return h("g", *(prop_on(chart, prop) for prop in props))


def label(chart: Chart, spot: Spot, words: Text | float, *, came_from: Spot) -> Node:
    return labels.label(chart, spot, words, [came_from])
