"""A shot of the pupil's own choosing, in a battle. It cannot be wrong."""

from collections.abc import Callable, Collection, Sequence

from game.curriculum import Skill
from game.engine.geometry import Grid, Point
from game.engine.knowledge import Knowledge
from game.learning.answer_kinds import TYPED_PAIR
from game.learning.notation import pair
from game.learning.pairs import require_on_grid
from game.learning.refusal import RefusalError
from game.learning.skills.exercise import Exercise, Spot
from game.locales.text import Text, _


class FreeShot(Exercise[Point]):
    skill = Skill.FIRE
    answer_kind = TYPED_PAIR
    reminder = _("After a hit, try the points next to it.")

    def __init__(
        self, shooter: Knowledge, objects: Callable[[Point], Text | None] | None = None
    ) -> None:
        self._shooter, self._objects = shooter, objects

    def question(self) -> Text:
        return _("Your shot! Type a point in the enemy's waters.")

    def accepts(self, given: Point) -> bool:
        return True

    def objection(self, given: Point) -> Text | None:
        if self._objects:
            return self._objects(given)
        return unfit_shot(given, self._shooter.rules.grid, self._shooter.fired)

    def route(self, given: Point) -> Sequence[Spot]:
        return (given,)


def unfit_shot(shot: Point, grid: Grid, fired: Collection[Point]) -> Text | None:
    """Why a shot of the pupil's own choosing cannot be fired."""
    try:
        require_on_grid(shot, grid)
    except RefusalError as refusal:
        return refusal.message
    return _("You have already fired at {point}.", point=pair(shot)) if shot in fired else None
