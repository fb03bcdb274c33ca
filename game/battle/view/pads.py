"""On-screen keys: the keypad for typing by touch, and arrows for fine moves."""

from game.engine.geometry import COLUMN_LETTERS
from game.learning.notation import STEPS
from game.locales.text import _
from game.state.session import BATTLE, SETUP
from game.state.state import State
from game.view.chart import Chart
from game.view.icons import TURNS, icon
from game.view.markup import Node, h
from game.view.shot_box import keypad
from game.view.widgets import button, group


def pads(state: State) -> Node:
    is_typing = state.session.phase == BATTLE and not state.is_finding
    return h(
        "div.pads",
        _arrows(state),
        keypad(COLUMN_LETTERS if state.grid.lettered else "(−,)") if is_typing else None,
        dir="ltr",
    )


def _arrows(state: State) -> Node | None:
    """Buttons that move things one step, where points are too close for a finger to be sure."""
    phase = state.session.phase
    has_something_to_move = phase == SETUP or state.session.question is not None
    if not (has_something_to_move and Chart(state.grid).is_dense):
        return None
    buttons = (
        button(
            label,
            "step",
            f"{step.x},{step.y}",
            picture=icon("arrow", TURNS[step]),
            look="symbol",
            aria_disabled=phase == SETUP and state.battle.picked is None,
        )
        for step, label in STEPS.items()
    )
    return group(_("Move one step"), *buttons, look="arrows")
