"""The shot box, and the keypad that types into it by touch."""

from functools import cache, lru_cache

from game.learning.notation import ANY_PAIR
from game.learning.refusal import LONGEST_ENTRY
from game.locales.text import Text, _, in_context
from game.state.state import Focus, State
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.widgets import button, group

# By the number of symbols, which decides how their row is shared out.
_LOOKS = {
    0: "keypad.digits",
    1: "keypad.signed",
    3: "keypad.factor",
    4: "keypad.brackets",
    7: "keypad.halves",
    9: "keypad.equation",
}
_LOCAL_KEYS = {
    # Translators: The one character between the numbers of "ordered pair".
    ",": in_context("key of the keypad", ","),
    # Translators: The keypad's three keys must differ, and include your decimal mark and both
    # pairs' separators. So if the first key is not a comma, make this one a comma.
    ".": in_context("key of the keypad", "."),
    # Translators: If the first key is a semicolon, make this one a full stop.
    ";": in_context("key of the keypad", ";"),
}


def shot_box(state: State, *, is_touch: bool, placeholder: Text | str | None = None) -> Node:
    is_refused = bool(state.message and state.message.is_refusal)
    return _box(placeholder, is_touch=is_touch, is_off=state.is_finding, is_refused=is_refused)


@lru_cache(maxsize=4)
def _box(placeholder: Text | str | None, *, is_touch: bool, is_off: bool, is_refused: bool) -> Node:
    return h(
        "input",
        id=Focus.INPUT,
        data_testid="shot-input",
        type="text",
        placeholder=placeholder or ANY_PAIR,
        dir="ltr",
        translate="no",
        # One more than the limit, so that a long paste is refused rather than cut to a point.
        maxlength=LONGEST_ENTRY + 1,
        inputmode="none" if is_touch else None,  # the keypad stands in for the system's keyboard
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
        disabled=is_off,
        aria_invalid=is_refused,
        aria_describedby="input-message",
    )


@cache
def keypad(symbols: str) -> Node:
    signs = (_LOCAL_KEYS.get(symbol, symbol) for symbol in f"{symbols}1234567890")
    keys = [button(sign, "key", sign, tabindex=-1, translate="no") for sign in signs]
    delete = button(_("Delete"), "key", "", picture=icon("backspace"), look="symbol", tabindex=-1)
    keys.insert(len(symbols), delete)
    look = _LOOKS.get(len(symbols), "keypad.long")
    return group(_("Keypad"), *keys, look=look)
