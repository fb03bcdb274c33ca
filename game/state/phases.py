"""A game's action does nothing outside its phase, whatever the browser sends and however late."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, cast

from game.state.state import State

P = ParamSpec("P")
Action = Callable[Concatenate[State, P], State]


def during(phase: str) -> Callable[[Action[P]], Action[P]]:
    def guard(action: Action[P]) -> Action[P]:
        @wraps(action)
        def guarded(state: State, *args: P.args, **kwargs: P.kwargs) -> State:
            is_out_of_sight = state.settings.is_voyage or state.session.is_curtained
            is_allowed = state.session.phase == phase and not is_out_of_sight
            return action(state, *args, **kwargs) if is_allowed else state

        return cast(Action[P], guarded)

    return guard
