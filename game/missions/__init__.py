"""One file a mission, and what they share. This code is fetched when the voyage is first opened."""

from functools import cache
from importlib import import_module
from typing import Any

from game.curriculum import MissionInfo
from game.missions.mission import Mission


@cache
def named(name: str) -> Mission[Any]:
    module, _dot, kind = MissionInfo(name).code.rpartition(".")
    mission: Mission[Any] = getattr(import_module(module), kind)()
    return mission
