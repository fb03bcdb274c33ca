"""One file a challenge, and what they share. This code is fetched with the missions'."""

from functools import cache
from importlib import import_module
from typing import Any

from game.challenges.puzzle import Puzzle
from game.curriculum import MissionInfo


@cache
def after(mission: str) -> type[Puzzle[Any, Any]]:
    module, _dot, name = MissionInfo(mission).challenge.rpartition(".")
    kind: type[Puzzle[Any, Any]] = getattr(import_module(module), name)
    return kind
