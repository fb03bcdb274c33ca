"""One file a mission, named as in `game.learning.logbook.MISSIONS`."""

from functools import cache
from importlib import import_module

from game.voyage.mission import Mission


@cache
def named(name: str) -> Mission:
    """`first-shots` is the class `FirstShots` in first_shots.py, which is imported on first use."""
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    mission: Mission = getattr(module, name.title().replace("-", ""))()
    return mission
