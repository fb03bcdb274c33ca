"""The code of a mission that the product lacks. tests/missions/declaring.py declares it."""

from typing import NamedTuple

from game.curriculum import Mistake, QuestionKind, Skill
from game.engine.geometry import Point
from game.learning.answer_kinds import Entered, Typed
from game.learning.habits import Habit
from game.learning.refusal import Cause, RefusalError
from game.learning.skills.exercise import Exercise, Prop, Step
from game.locales.text import _
from game.missions.drill import Drill, within
from game.missions.mission import Example, Stage


class Heading(NamedTuple):
    letter: str
    steps: int


class TypedHeading(Typed[Heading]):
    response_type = Heading
    keys = "EW"

    def read(self, typed, *, strict):
        if typed[:1] not in self.keys or not typed[1:].isdecimal():
            raise RefusalError(Cause.NOTATION, _("Type E or W, and a number."))
        return Entered(Heading(typed[0], int(typed[1:])))

    def written(self, response):
        return _("{letter}{steps}", **response._asdict())

    def in_ascii(self, response):
        return f"{response.letter}{response.steps}"


class GiveHeading(Exercise[Heading]):
    skill = Skill.HEADING
    answer_kind = TypedHeading()
    reminder = _("East is to the right.")

    def __init__(self, ship: Point):
        self.ship = ship

    def question(self):
        return _("Which way is the ship, and how far?")

    def kind(self):
        return QuestionKind.HEADING

    def given(self):
        return {"ship": self.ship}

    def answer(self):
        return Heading("E" if self.ship.x > 0 else "W", abs(self.ship.x))

    def working(self):
        return [Step(_("Count along the x-axis."), (0, 0), self.ship)]

    def props(self):
        return [Prop("target", self.ship)]

    def route(self, given):
        return (0, 0), (given.steps if given.letter == "E" else -given.steps, 0)

    def _by_habit(self):
        opposite = Habit.of("turns about", Mistake.ABOUT_TURN, _("That is the opposite way."))
        return {opposite: self.answer()._replace(letter="W" if self.ship.x > 0 else "E")}


class Compass(Drill):
    opening = learnt = _("East is right, and west is left.")
    example = Example(GiveHeading(Point(5, 0)), _("Five steps east."))
    stages = tuple(
        Stage(f"ship-{number}", GiveHeading, within((-4, -3, -2, 2, 3, 4), (0,)))
        for number in range(4)
    )
