"""Finding result codes of either version in whatever is typed or pasted."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from game.learning import progress_code, result_code
from game.learning.progress_code import Progress
from game.learning.result_code import ALPHABET, MistypedCodeError, NewerCodeError, PupilResult
from game.locales.text import Text, _

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_DASHES = "‐‑‒–—―−﹘﹣－⁃"
# The Greek capitals that look like Latin ones, and then the Cyrillic.
_TWINS, _LATIN = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВСЕНІКМОРТУХ", "ABEZHIKMNOPTYXABCEHIKMOPTYX"
_FOLDED = str.maketrans(
    _CAPITALS.lower() + _TWINS + _TWINS.lower() + "٠١٢٣٤٥٦٧٨٩" + _DASHES + "\xa0",
    _CAPITALS + _LATIN * 2 + "0123456789" + "-" * len(_DASHES) + " ",
)
_DIRECTION_MARKS = [0x61C, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *_DIRECTION_MARKS, 0x2060, 0xFEFF])
_GAP = "[- ]{0,3}"
# Not compiled here, as every start imports this module and few use it.
_SHAPED = [
    r"(?<!\w)(?=(" + _GAP.join(rf"\w{{{size}}}" for size in sizes) + r")(?!\w))"
    for sizes in ((6, 6, 6, 6), result_code.GROUPS)
]
_NEARLY = r"(?<![\w-])(\w{3,12}(?:-\w{2,12}){1,4}|\w{18,27})(?![\w-])"
_WRAPPED = rf"(?<=[^\W_]{{5}})(?:[-{_DASHES}] *\n[> \t]*|\n[> \t]*[-{_DASHES}])(?=[^\W_]{{5,6}}\b)"
_LINK = r"(?i)\S*[?&;](?:page=class|mode=voyage)\S*#(\S+)"
_LENGTHS = range(result_code.LENGTH - 3, progress_code.LENGTH + 4)

_MISTYPED = _("the code has a mistake in it. Check it against the pupil's screen.")
_NEWER = _("the code is from a newer version of Gridfleet. Reload this page to update it.")


class Found(NamedTuple):
    start: int
    end: int
    code: str = ""  # as the game writes it
    problem: Text | None = None


def decode(code: str) -> Progress | PupilResult:
    """Raises MistypedCodeError or NewerCodeError."""
    is_version_2 = len(code.replace("-", "")) == progress_code.LENGTH
    return progress_code.decode(code) if is_version_2 else result_code.decode(code)


def lines_of(text: str) -> list[str]:
    """With any code that mail has wrapped made whole again."""
    return re.sub(_WRAPPED, "-", "\n".join(text.translate(_INVISIBLE).splitlines())).split("\n")


def in_a_link(line: str) -> str | None:
    """The pupil's own line, which the game's links carry after their #."""
    found = re.search(_LINK, line) if "#" in line else None
    return found and unquote(found[1])


def codes_in(line: str) -> list[Found]:
    """What merely resembles a code counts only where no whole one does."""
    folded = line.translate(_FOLDED)
    spans = (found.span(1) for each in (*_SHAPED, _NEARLY) for found in re.finditer(each, folded))
    read = [
        _read(*span, folded) for span in dict.fromkeys(spans) if _resembles(folded[slice(*span)])
    ]
    codes: list[Found] = []
    for found in sorted(read, key=lambda each: each.problem == _MISTYPED):
        if all(found.end <= other.start or other.end <= found.start for other in codes):
            codes.append(found)
    return sorted(codes, key=lambda each: each.start)


def _read(start: int, end: int, folded: str) -> Found:
    symbols = re.sub("[- ]", "", folded[start:end])
    with suppress(MistypedCodeError):
        try:
            read = decode(symbols)
        except NewerCodeError:
            if len(symbols) == progress_code.LENGTH:  # a short one has only lost some symbols
                return Found(start, end, problem=_NEWER)
        else:
            digits = [ALPHABET.index(symbol) for symbol in symbols]
            if isinstance(read, Progress):
                return Found(start, end, progress_code.sealed(digits[:-2]))
            return Found(start, end, result_code.sealed(digits[:-3]))
    return Found(start, end, problem=_MISTYPED)


def _resembles(text: str) -> bool:
    symbols = re.sub("[- ]", "", text)
    foreign = sum(symbol not in ALPHABET for symbol in symbols)
    # Four ordinary words can have a code's shape, but seldom its dashes or its digits.
    is_marked = "-" in text or any(map(str.isdigit, symbols)) or not foreign
    return len(symbols) in _LENGTHS and foreign <= 3 and is_marked
