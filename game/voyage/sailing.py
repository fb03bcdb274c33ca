"""Actions of a mission: beginning it, aiming, answering and going on."""

import re
from random import Random
from typing import NamedTuple

from game.app.aiming import STEPS
from game.app.state import Focus, Sound, State
from game.engine.geometry import ORIGIN, Point
from game.learning.logbook import Trip, logged
from game.learning.mistakes import Mistake
from game.learning.pairs import read_number, read_pair
from game.learning.record import PLACING, Answer, Record, Skill, fingerprint
from game.learning.refusal import RefusalError
from game.learning.skills.exercise import Exercise, Explanation, Form
from game.locales.text import Text, _
from game.voyage import missions
from game.voyage.mission import Mission

_STEERING_FROM_HELP = 2


class Situation(NamedTuple):
    mission: Mission
    trip: Trip
    exercise: Exercise

    @property
    def is_picked(self) -> bool:
        return self.exercise.form in (Form.PICK, Form.QUADRANT)

    @property
    def is_steered(self) -> bool:
        """Whether buttons walk the torpedo, and write its steps into the box."""
        is_wanted = self.mission.is_guided and self.trip.help >= _STEERING_FROM_HELP
        return is_wanted and self.exercise.skill is Skill.NAME

    @property
    def has_pencil(self) -> bool:
        return self.exercise.skill is Skill.SEARCH and self.mission.match(self.trip) is None

    def open_fault(self) -> Explanation | None:
        """What was wrong with the last answer, for as long as its question is open."""
        if not self.trip.tries:
            return None
        return self.mission.fault(
            self.trip._replace(tries=self.trip.tries[:-1]), self.trip.tries[-1]
        )


def situation(state: State) -> Situation | None:
    """While a question is open."""
    trip = state.session.trip
    if trip is None or trip.is_done or state.roll:
        return None
    mission = missions.named(state.settings.mission)
    return Situation(mission, trip, mission.exercise(trip))


def needs_beginning(state: State) -> bool:
    if not state.settings.mission or state.roll:
        return False
    try:
        situation(state)
    except (TypeError, IndexError, ValueError):  # a stored run that does not fit its mission
        return True
    return state.session.trip is None


def begin(state: State, chance: Random) -> State:
    """A seed gives a class one first run. Playing again is new for everyone."""
    name, seed = state.settings.mission, state.settings.seed
    is_for_the_class = seed and state.session.trip is None
    luck = fingerprint(f"{seed} {name}") if is_for_the_class else chance.getrandbits(32)
    trip = missions.named(name).begin(fingerprint(seed), luck)
    state = _logging(state, trip)
    return at_the_helm(state.showing(state.session))


def begin_again(state: State, chance: Random) -> State:
    trip = state.session.trip
    return begin(state, chance) if trip and trip.is_done else state


def at_the_helm(state: State) -> State:
    """With the keyboard where the question needs it."""
    now = situation(state)
    if now is None:
        return state.focusing(Focus.OUTCOME)
    is_own = now.mission.match(now.trip) is not None
    board = Focus.OWN_GRID if is_own else Focus.ENEMY_GRID
    return state.focusing(board if now.is_picked else Focus.INPUT)


def is_showing_example(state: State) -> bool:
    """It plays by itself before the first answer, and after that when it is asked for."""
    trip = state.session.trip
    if state.showings is not None or trip is None:
        return bool(state.showings)
    return not (trip.score.asked or trip.tries or trip.trail)


def show_example(state: State) -> State:
    return state._replace(showings=(state.showings or 1) + 1)


def close_example(state: State) -> State:
    return at_the_helm(state._replace(showings=0)) if is_showing_example(state) else state


def aim(state: State, point: Point) -> State:
    """Pick a point of the chart or, in a hunt, pencil it in or out."""
    now = situation(state)
    if now is None or point not in now.mission.chart(now.trip).grid:
        return state
    state = state._replace(showings=0, last_shot=None)
    if now.is_picked:
        return state.aiming_at(point)
    if not now.has_pencil:
        return state.telling(_("Type the answer in the box.")).focusing(Focus.INPUT)
    pencil = now.trip.pencil
    marks = tuple(mark for mark in pencil if mark != point) if point in pencil else (*pencil, point)
    said = _("Pencil mark rubbed out.") if point in pencil else _("Pencil mark made.")
    return _logging(state, now.trip._replace(pencil=marks)).announcing(said)


def step(state: State, direction: Point) -> State:
    """Walk from the origin. A screen reader hears where the ship lies, but no number."""
    now = situation(state)
    if now is None:
        return state
    chart = now.mission.chart(now.trip)
    point = (state.cursor or ORIGIN).plus(direction)
    if point not in chart.grid:
        return state.announcing(_("That is the edge of the grid."))
    state = state.aiming_at(point)._replace(showings=0, last_shot=None).announcing(STEPS[direction])
    for prop in now.exercise.props():
        if prop.look == "target":
            state = state.announcing(_bearing(chart.value_of(point), prop.at))
    if now.is_steered:
        return state._replace(effects=state.effects._replace(writes=f"({point.x}, {point.y})"))
    return state


def in_ready_made_pair(typed: str) -> str:
    """Digits drop into their places. Brackets and a comma that are typed too come once."""
    found = re.fullmatch(r"\(? ?(\d)[,; ]*(\d)?[) ]*", typed)
    if not found:
        return typed
    return f"({found[1]}, {found[2]})" if found[2] else f"({found[1]}, "


def enter(state: State, typed: str) -> State:
    now = situation(state)
    if now is None or now.is_picked:
        return state
    form, is_strict = now.exercise.form, state.settings.is_strict
    try:
        if form is Form.NUMBER:
            return _answering(state, now, Point(read_number(typed), 0))
        reading = read_pair(typed, strict=is_strict, ordered=True, in_halves=form is Form.HALVES)
    except RefusalError as refusal:
        return state._replace(showings=0, praise=()).refusing(refusal.message)
    after = _answering(state, now, reading.point)
    if reading.slip and after.praise:
        proper = now.exercise.written(reading.point)
        return after.telling(_("The proper way to write it is {point}.", point=proper))
    return after


def confirm(state: State) -> State:
    now, point = situation(state), state.cursor
    if now is None or not now.is_picked:
        return state
    if now.exercise.form is Form.QUADRANT and (point is None or 0 in point):
        return state.refusing(_("First pick one of the four quadrants."))
    if point is None:
        return state.refusing(_("First pick a point on the grid."))
    return _answering(state, now, now.exercise.picked(point))


def go_on(state: State) -> State:
    """From a worked answer."""
    now = situation(state)
    if now is None or not now.mission.is_worked(now.trip):
        return state
    return _asking(_logging(_cleared(state), now.mission.onward(now.trip)))


def correction(now: Situation, fault: Explanation) -> tuple[Text, ...]:
    if not now.mission.is_worked(now.trip):
        return fault.restatement, fault.mistake, fault.hint
    answer = now.exercise.written(now.exercise.answer())
    steps = (step.words for step in now.exercise.working())
    return fault.restatement, fault.mistake, *steps, _("That makes {answer}.", answer=answer)


def _answering(state: State, now: Situation, given: Point) -> State:
    mission, trip, exercise = now
    if objection := mission.objection(trip, given):
        return state._replace(showings=0, praise=()).refusing(objection)
    fault, after = mission.fault(trip, given), mission.answered(trip, given)
    state = _logging(_cleared(state), after, _recorded(state.session.record, now, given, fault))
    if exercise.skill is not Skill.FIRE:
        answer = Answer(exercise.skill, exercise.answer() if fault else given, given)
        state = state._replace(effects=state.effects._replace(answer=answer))
    if fault is None:
        praise = mission.praise(trip, given)
        state = state._replace(praise=(praise,), last_shot=(trip, given)).announcing(praise)
        sound = Sound.FANFARE if after.is_done else Sound.PING if after.tries else Sound.HIT
        return _asking(state.sounding(sound))
    state = state.sounding(Sound.MISS)
    if not after.tries:
        return _asking(state.telling(_("Let us try another one.")))
    later = Situation(mission, after, mission.exercise(after))
    return at_the_helm(state.announcing(*correction(later, fault)))


def _recorded(record: Record, now: Situation, given: Point, fault: Explanation | None) -> Record:
    mission, trip, exercise = now
    is_first_try = mission.is_first_try(trip, given)
    if exercise.skill in PLACING:
        answer = Answer(exercise.skill, exercise.answer(), given)
        record = record.with_evidence(answer, mission.chart(trip).grid) if is_first_try else record
        return record.with_miss(answer) if fault else record
    if is_first_try:
        record = record.with_total(exercise.skill, is_right=fault is None)
    return record.with_mistake(frozenset({fault.kind} - {Mistake.OTHER})) if fault else record


def _cleared(state: State) -> State:
    return state._replace(cursor=None, praise=(), last_shot=None, showings=0).clearing_input()


def _asking(state: State) -> State:
    now = situation(state)
    return at_the_helm(state.announcing(now.mission.question(now.trip)) if now else state)


def _logging(state: State, trip: Trip, record: Record | None = None) -> State:
    record = record or state.session.record
    record = record._replace(logbook=logged(record.logbook, state.settings.mission, trip))
    return state._replace(session=state.session._replace(record=record))


def _bearing(here: tuple[float, float], ship: tuple[float, float]) -> Text:
    if here[0] != ship[0]:
        return (
            _("The ship is to the right.") if ship[0] > here[0] else _("The ship is to the left.")
        )
    if here[1] != ship[1]:
        return _("The ship is above.") if ship[1] > here[1] else _("The ship is below.")
    return _("The ship is here.")
