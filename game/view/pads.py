"""On-screen keys: the keypad for typing by touch, and arrows for fine moves."""

from functools import cache

from game.app import aiming
from game.app.session import BATTLE, SETUP
from game.app.state import State
from game.engine.geometry import COLUMN_LETTERS
from game.learning.record import Skill
from game.locales.text import _
from game.view.chart import Chart
from game.view.icons import TURNS, icon
from game.view.markup import Node, h
from game.view.widgets import button, group


def pads(state: State) -> Node:
    is_typing = state.session.phase == BATTLE and state.skill is not Skill.FIND
    return h(
        "div.pads",
        _arrows(state),
        keypad(COLUMN_LETTERS if state.grid.lettered else "(−,)") if is_typing else None,
        dir="ltr",
    )


def _arrows(state: State) -> Node | None:
    """Buttons that move things one step, where points are too close for a finger to be sure."""
    phase = state.session.phase
    has_something_to_move = phase == SETUP or state.skill is not None
    if not (has_something_to_move and Chart(state.grid).is_dense):
        return None
    buttons = (
        button(
            label,
            "step",
            f"{step.x},{step.y}",
            picture=icon("arrow", TURNS[step]),
            look="symbol",
            aria_disabled=phase == SETUP and state.picked is None,
        )
        for step, label in aiming.STEPS.items()
    )
    return group(_("Move one step"), *buttons, look="arrows")


@cache
def keypad(symbols: str) -> Node:
    keys = [button(key, "key", key, tabindex=-1, translate="no") for key in f"{symbols}1234567890"]
    delete = button(_("Delete"), "key", "", picture=icon("backspace"), look="symbol", tabindex=-1)
    keys.insert(len(symbols), delete)
    look = {0: "keypad.digits", 4: "keypad", 7: "keypad.halves"}.get(len(symbols), "keypad.long")
    return group(_("Keypad"), *keys, look=look)
