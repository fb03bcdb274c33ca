"""A mission arranges skills in a scene: stages that pose questions, and the way through them."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from game.engine.geometry import Grid, Point
from game.engine.match import Match
from game.learning.logbook import MOST_HELP, Trip
from game.learning.notation import pair
from game.learning.pairs import require_on_grid
from game.learning.record import PLACING, Score, Skill
from game.learning.refusal import RefusalError
from game.learning.skills.exercise import Exercise, Explanation
from game.locales.text import Text, _
from game.view.chart import Chart

TRIES_BEFORE_WORKING = 2
_ATTEMPTS = 80
_LEAVE_WRECKS = (Skill.NAME, Skill.TRANSLATE, Skill.REFLECT)

Posed = tuple[Point, ...]
Poser = Callable[[Random, Posed], Posed]
"""Draws what an exercise is made from. It may go on from what the stage before had posed."""


class Stage(NamedTuple):
    make: Callable[..., Exercise]
    pose: Poser
    words: Callable[[Exercise], Text] | None = None  # in place of the exercise's own question
    chart: Chart | None = None  # in place of the mission's
    is_special: bool = False  # a case, such as the origin, on which some mistakes cannot show


class Example(NamedTuple):
    exercise: Exercise
    words: Text


class Mission:
    opening: Text
    learnt: Text
    example: Example
    stages: tuple[Stage, ...]
    sea = Chart(Grid(-5, 5))
    is_guided = False  # digits fall into a ready-made pair, and buttons steer the first shots

    def begin(self, seed: int, luck: int) -> Trip:
        return self.posing(Trip(seed, luck), 0)

    def exercise(self, trip: Trip) -> Exercise:
        return self.stages[trip.stage].make(*trip.posed)

    def question(self, trip: Trip) -> Text:
        exercise, words = self.exercise(trip), self.stages[trip.stage].words
        return words(exercise) if words else exercise.question()

    def chart(self, trip: Trip) -> Chart:
        return (self.stages[trip.stage].chart or self.sea)._replace(unit=self.exercise(trip).unit)

    def match(self, trip: Trip) -> Match | None:
        """The battle, in a mission that has a real one."""
        return None

    def scorecard(self, trip: Trip) -> Text | None:
        """For the last card, in a mission that counts something besides right answers."""
        return None

    def objection(self, trip: Trip, given: Point) -> Text | None:
        """Why a readable answer cannot be taken at all. That is no mistake."""
        return None

    def fault(self, trip: Trip, given: Point) -> Explanation | None:
        exercise = self.exercise(trip)
        return None if given == exercise.answer() else exercise.explain(given)

    def is_first_try(self, trip: Trip, given: Point) -> bool:
        return not trip.tries

    def praise(self, trip: Trip, given: Point) -> Text:
        return _("Right: {answer}!", answer=self.exercise(trip).written(given))

    def is_worked(self, trip: Trip) -> bool:
        return len(trip.tries) >= TRIES_BEFORE_WORKING

    def answered(self, trip: Trip, given: Point) -> Trip:
        fault = self.fault(trip, given)
        trip = self.scored(trip, fault) if self.is_first_try(trip, given) else trip
        if fault is None or self.is_worked(trip):  # nobody is kept at a question that was worked
            return self.onward(trip)
        return trip._replace(tries=(*trip.tries, given))

    def scored(self, trip: Trip, fault: Explanation | None) -> Trip:
        """Help fades with each success, and is back at once after a mistake."""
        right, asked = trip.score
        if fault is None:
            return trip._replace(score=Score(right + 1, asked + 1), help=max(trip.help - 1, 0))
        slips = () if self.exercise(trip).skill in PLACING else (fault.kind,)
        return trip._replace(
            score=Score(right, asked + 1), help=MOST_HELP, slips=trip.slips + slips
        )

    def onward(self, trip: Trip) -> Trip:
        """To a similar question after a worked answer, and otherwise to the next stage."""
        exercise = self.exercise(trip)
        if exercise.skill in _LEAVE_WRECKS:
            trip = trip._replace(trail=(*trip.trail, exercise.answer()))
        if self.is_worked(trip) and not trip.is_repeat:
            return self.posing(trip, trip.stage, is_repeat=True)
        if trip.stage + 1 == len(self.stages):
            return trip._replace(tries=(), is_done=True)
        return self.posing(trip, trip.stage + 1)

    def posing(self, trip: Trip, index: int, *, is_repeat: bool = False) -> Trip:
        stage, dice = self.stages[index], Random(f"{trip.luck} {index} {is_repeat}")
        taken = {*trip.trail, self.example.exercise.answer()}
        for _attempt in range(_ATTEMPTS):
            posed = stage.pose(dice, () if is_repeat else trip.posed)
            exercise = stage.make(*posed)
            is_new = exercise.answer() not in taken and not (is_repeat and posed == trip.posed)
            if is_new and (stage.is_special or exercise.is_telling()):
                break
        return trip._replace(stage=index, posed=posed, tries=(), is_repeat=is_repeat, pencil=())


def within(xs: range | tuple[int, ...], ys: range | tuple[int, ...]) -> Poser:
    return lambda dice, _before: (Point(dice.choice(xs), dice.choice(ys)),)


def ship_in_sight(_exercise: Exercise) -> Text:
    return _("Where is the ship? Type its point, and fire.")


def call_for_help(exercise: Exercise) -> Text:
    point = exercise.written(exercise.answer())
    return _("Help! Someone is adrift at {point}. Tap that point.", point=point)


def unfit_shot(shot: Point, grid: Grid, fired: Collection[Point]) -> Text | None:
    """Why a shot of the pupil's own choosing cannot be fired."""
    try:
        require_on_grid(shot, grid)
    except RefusalError as refusal:
        return refusal.message
    return _("You have already fired at {point}.", point=pair(shot)) if shot in fired else None
