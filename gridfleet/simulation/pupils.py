"""Kinds of simulated pupil. Their rules are written here, apart from the tutor's model of them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.curriculum import Finding, Skill
from game.engine.geometry import DOWN, LEFT, RIGHT, UP, Grid, Point

Rule = Callable[[int, int, Skill], tuple[int, int]]


def _counting_the_origin(x: int, y: int, skill: Skill) -> tuple[int, int]:
    def counted(number: int) -> int:
        size = abs(number) + (1 if skill is Skill.NAME else -1)
        return size if number > 0 else -size if number < 0 else 0

    return counted(x), counted(y)


RULES: dict[str, tuple[Finding, Rule]] = {
    "swaps x and y": (Finding.SWAPPED, lambda x, y, _: (y, x)),
    "swaps only on an axis": (Finding.SWAPPED, lambda x, y, _: (y, x) if x * y == 0 else (x, y)),
    "puts the negative first": (Finding.SWAPPED, lambda x, y, _: (y, x) if y < 0 <= x else (x, y)),
    "drops minus signs": (Finding.SIGNS, lambda x, y, _: (abs(x), abs(y))),
    "counts y downwards": (Finding.SIGNS, lambda x, y, _: (x, -y)),
    "counts the origin as 1": (Finding.OFF_BY_ONE, _counting_the_origin),
    "writes 1 for 0": (Finding.ZERO, lambda x, y, _: (x or 1, y or 1)),
    "repeats a number for 0": (Finding.ZERO, lambda x, y, _: (x or y, y or x)),
}


class Simulated(NamedTuple):
    expected: Finding
    habits: tuple[tuple[str, float], ...] = ()  # each with how often it is applied
    slips: float = 0.05
    slip_size: int = 1
    guesses: float = 0
    follows_tips: float = 0.85
    improves_after: int | None = None  # answers
    skills: tuple[Skill, ...] = (Skill.NAME, Skill.FIND)  # in which the habits show
    dodges: bool = False  # keeps to quadrant I whenever the round lets them

    def first_try(self, skill: Skill, target: Point, asked: int, grid: Grid, dice: Random) -> Point:
        answer = target
        has_improved = self.improves_after is not None and asked >= self.improves_after
        for name, rate in () if has_improved or skill not in self.skills else self.habits:
            if answer == target and dice.random() < rate:
                answer = Point(*RULES[name][1](*target, skill))
        if dice.random() < self.slips:
            step, size = dice.choice([UP, DOWN, LEFT, RIGHT]), dice.randint(1, self.slip_size)
            answer = answer.plus(Point(step.x * size, step.y * size))
        if dice.random() < self.guesses:
            answer = dice.choice(grid.points)
        return answer if skill is Skill.NAME else grid.nearest(answer)


def _with(name: str, rate: float = 0.7) -> Simulated:
    return Simulated(RULES[name][0], ((name, rate),))


DESCRIBED = {name: _with(name) for name in RULES} | {"no habit": Simulated(Finding.NONE)}
"""Pupils whom the model describes."""

UNDESCRIBED = {
    "swaps, 30% of the time": _with("swaps x and y", 0.3),
    "swaps on an axis, 40% of the time": _with("swaps only on an axis", 0.4),
    "drops minus signs, always": _with("drops minus signs", 1),
    "no habit, 15% slips": Simulated(Finding.NONE, slips=0.15),
    "no habit, 10% slips of up to 3": Simulated(Finding.NONE, slips=0.1, slip_size=3),
    "swaps, 15% slips of up to 3": _with("swaps x and y")._replace(slips=0.15, slip_size=3),
    "guesses half the time": Simulated(Finding.OTHER, guesses=0.5),
    "always guesses": Simulated(Finding.OTHER, guesses=1),
    "swaps 70%, drops minus signs 30%": Simulated(
        Finding.SWAPPED, (("swaps x and y", 0.7), ("drops minus signs", 0.3))
    ),
    "drops minus signs 80%, swaps 25%": Simulated(
        Finding.SIGNS, (("drops minus signs", 0.8), ("swaps x and y", 0.25))
    ),
    "swaps, until the 10th answer": _with("swaps x and y")._replace(
        expected=Finding.NONE, improves_after=10
    ),
}

DODGERS = {
    f"{name} when typing, and dodges": _with(name, 1)._replace(skills=(Skill.NAME,), dodges=True)
    for name in ("drops minus signs", "writes 1 for 0", "swaps only on an axis")
}
