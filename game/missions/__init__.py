"""One file a mission, and what they share. This code is fetched when the voyage is first opened."""

from functools import cache
from importlib import import_module
from typing import Any

from game.curriculum import MissionInfo
from game.missions.mission import Mission, UnfitRunError


@cache
def named(name: str, rules: str | None = None) -> Mission[Any]:
    """Under its usual rules, or those of a run. Raises UnfitRunError if it has no such rules."""
    module, _dot, kind = MissionInfo(name).code.rpartition(".")
    usual: type[Mission[Any]] = getattr(import_module(module), kind)
    for each in (usual, *usual.other_rules):
        if rules in (None, each.rules):
            return each(MissionInfo(name).scene)
    raise UnfitRunError(f"{name} has no rules called {rules}")
