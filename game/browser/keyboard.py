"""Keys on a yellow dot, on a grid and in the shot box, and the on-screen keypad."""

from random import Random

from js import Element, Event, document

from game.app import aiming, arranging
from game.app.controller import Controller
from game.app.state import Focus, State
from game.browser.host import attribute
from game.engine.geometry import DOWN, LEFT, RIGHT, UP
from game.learning.refusal import LONGEST_ENTRY

ARROWS = {"ArrowUp": UP, "ArrowDown": DOWN, "ArrowLeft": LEFT, "ArrowRight": RIGHT}
_CHOOSING = ("Enter", " ")
_IME_KEY_CODE = 229  # Safari ends a composition before the Enter that ended it arrives


def press(event: Event, controller: Controller, chance: Random) -> None:
    if is_for_others(event):
        return
    target, key = event.target, event.key
    if key == "Enter" and event.repeat:
        is_used = True  # a held key must not answer whatever the focus moves to next
    elif key in ARROWS and _is_still_choosing(target, controller.state):
        is_used = True
        controller.do(aiming.step_back_onto_grid, ARROWS[key])
    elif target.id == Focus.INPUT:
        is_used = key == "Enter"
        if is_used:
            controller.do(aiming.enter, target.value, chance)
    elif place := attribute(target, "data-place"):
        is_used = _on_handle("r" if event.code == "KeyR" else key, int(place), controller)
    else:
        is_on_grid = attribute(target, "data-board") == controller.state.board_in_play
        is_used = is_on_grid and _on_grid(key, controller, chance)
        if not is_used:
            send_to_box(event)
    if is_used:
        event.preventDefault()


def is_for_others(event: Event) -> bool:
    """Part of composing a character, or one of the browser's shortcuts."""
    is_composing = event.isComposing or event.keyCode == _IME_KEY_CODE
    return is_composing or event.altKey or event.ctrlKey or event.metaKey


def send_to_box(event: Event) -> None:
    """Typing finds the shot box wherever the focus is: the key then types itself there."""
    is_character = len(event.key) == 1 and event.key != " "
    if is_character and (box := document.getElementById(Focus.INPUT)):
        box.focus()


def type_into(box: Element, key: str) -> None:
    """A key of the keypad. The empty one deletes."""
    start, end = box.selectionStart, box.selectionEnd
    if not key and start == end:
        start = max(start - 1, 0)
    if not key or len(box.value) < LONGEST_ENTRY:
        box.setRangeText(key, start, end, "end")
    box.focus()


def _is_still_choosing(target: Element, state: State) -> bool:
    """Until the pupil confirms or types, the arrow keys go on moving the point."""
    is_in_empty_box = target.id == Focus.INPUT and not target.value
    return aiming.is_marking(state) and (is_in_empty_box or target.id == Focus.CONFIRM)


def _on_handle(key: str, place: int, controller: Controller) -> bool:
    if key in ARROWS:
        controller.do(arranging.shift, place, ARROWS[key])
    elif key in (*_CHOOSING, *"rRρΡ"):
        controller.do(arranging.turn, place)
    else:
        return False
    return True


def _on_grid(key: str, controller: Controller, chance: Random) -> bool:
    if key in ARROWS:
        controller.do(aiming.step, ARROWS[key])
    elif key in _CHOOSING:
        controller.do(aiming.choose_cursor, chance)
    elif key == "Home":
        controller.do(aiming.go_home)
    else:
        return False
    return True
