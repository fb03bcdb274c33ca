"""Naming: a point is marked, and the pupil writes its pair."""

from collections.abc import Mapping, Sequence

from game.curriculum import Skill
from game.engine.geometry import Point
from game.learning import habits
from game.learning.notation import pair
from game.learning.runs import MOST_HELP
from game.learning.skills import placing
from game.learning.skills.exercise import Explanation, Prop
from game.locales.text import Text, _


class NamePoint(placing.OnePoint):
    skill = Skill.NAME
    cheer = _("Direct hit at {answer}!")
    explodes = leaves_a_wreck = counts_from_origin = True

    def question(self) -> Text:
        return _("Type the marked point's coordinates, then fire.")

    def answers_by_habit(self) -> Mapping[habits.Habit, Point]:
        """Counting the origin as 1 makes the numbers too large."""
        return habits.answers_by_habit(self.target, drift=1)

    def explain(self, given: Point) -> Explanation:
        restatement = _("{given} is not the marked point.", given=pair(given))
        return placing.explained(self.target, given, restatement)

    def props(self) -> Sequence[Prop]:
        return (Prop("target", self.target),)

    def help_props(self, help_: int) -> Sequence[Prop]:
        """With the most help, the way to a ship that is in plain sight anyway."""
        return (Prop("guide", self.target),) if help_ == MOST_HELP else ()
