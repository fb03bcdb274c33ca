"""Finding an LMS's SCORM 1.2 API, and calling it."""

from contextlib import suppress
from functools import partial
from typing import Any

from js import window
from pyodide.ffi import JsException

from game.storage.lms import Api

_DEEPEST_NESTING = 20


def find_api() -> Api | None:
    """Look in the frames around this one, then in those around the window that opened them."""
    for start in (lambda: window, lambda: window.top.opener):
        with suppress(JsException, AttributeError):  # another site's frame throws at a glance
            frame = start()
            for _level in range(_DEEPEST_NESTING):
                if api := getattr(frame, "API", None):
                    return partial(_call, api)
                frame = frame.parent
    return None


def _call(api: Any, function: str, *arguments: str) -> str:
    try:
        result = getattr(api, function)(*arguments)
    except (JsException, AttributeError) as error:
        raise OSError(f"{function} threw") from error
    # Some LMSs answer with numbers or booleans where the standard asks for strings.
    return str(result) if isinstance(result, str | int | float) else ""
