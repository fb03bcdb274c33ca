"""Finding: a pair is called, and the pupil picks its point."""

from collections.abc import Mapping, Sequence

from game.curriculum import Skill
from game.engine.geometry import Point
from game.learning import habits
from game.learning.answer_kinds import PICKED_POINT
from game.learning.notation import pair
from game.learning.skills import placing
from game.learning.skills.exercise import Explanation, Prop
from game.locales.text import Text, _


class FindPoint(placing.OnePoint):
    skill = Skill.FIND
    answer_kind = PICKED_POINT
    cheer = _("Found at {answer}!")

    def question(self) -> Text:
        return _("Find {point}.", point=pair(self.target))

    def answers_by_habit(self) -> Mapping[habits.Habit, Point]:
        """Counting the origin as 1 stops short of the point."""
        return habits.answers_by_habit(self.target, drift=-1)

    def explain(self, given: Point) -> Explanation:
        restatement = _(
            "You picked {given}, not {target}.", given=pair(given), target=pair(self.target)
        )
        return placing.explained(self.target, given, restatement)

    def given(self) -> Mapping[str, object]:
        return {"point": self.target}

    def success(self) -> Sequence[Prop]:
        return (Prop("raft", self.target),)
