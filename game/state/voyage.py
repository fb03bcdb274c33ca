"""What only the voyage has on the screen. A reload may forget all of it."""

from typing import NamedTuple

from game.learning.runs import MissionRun


class VoyageState(NamedTuple):
    just_answered: MissionRun | None = None  # as it stood before a right answer, to show it land
    example_showings: int | None = None  # 0 while the example is closed, None before any
