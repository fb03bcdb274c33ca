"""Finding names and result codes in whatever is pasted: mail, chat, a spreadsheet's column."""

import re
import string
from collections.abc import Collection, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from game.learning import result_code
from game.learning.record import tidy_name
from game.learning.result_code import (
    ALPHABET,
    LENGTH,
    MistypedCodeError,
    NewerCodeError,
    PupilResult,
)
from game.locales.text import Text, _

_DASHES = "‐‑‒–—―−﹘﹣－⁃"
_FOLDED = str.maketrans(
    string.ascii_lowercase + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "αβεζηικμνορτυχ" + _DASHES + "\xa0",
    string.ascii_uppercase + "ABEZHIKMNOPTYX" * 2 + "-" * len(_DASHES) + " ",
)
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])
_GAP = "[- ]{0,3}"
_SHAPED = re.compile(rf"(?<!\w)(?=(\w{{5}}{_GAP}\w{{5}}{_GAP}\w{{5}}{_GAP}\w{{6}})(?!\w))")
_NEARLY = re.compile(r"(?<![\w-])(\w{3,12}(?:-\w{2,12}){1,4})(?![\w-])")
# What ends the words before a name: a sender or a time, a cell, a number in a list, a sentence.
_BEFORE_A_NAME = re.compile(
    r"""[\t;|\]„“«]|:\s|,(?=\S)|(?:^|\s)["‘']|\s[-–—]\s"""
    r"|[!?]\s|(?<=\w{3})\.\s|^\d+[.)]\s"
)
_GREETING = re.compile(r"^(?:hi|hello|dear|bună|salut|γει[αά]|καλημέρα)\b[^,]*,\s", re.IGNORECASE)
_AROUND_A_NAME = " \t*•\"'“”„«»‘’:;,-–—("


class Line(NamedTuple):
    number: int
    text: str
    name: str
    result: PupilResult | None
    problem: Text | None = None


def lines_in(text: str, known_names: Collection[str] = ()) -> Iterator[Line]:
    for number, whole in enumerate(text.translate(_INVISIBLE).splitlines(), 1):
        line = unquote(whole.partition("#")[2]) if "page=class" in whole and "#" in whole else whole
        start = 0
        for begin, end, outcome in _codes(line.translate(_FOLDED)):
            name = _name(line[start:begin], known_names) or _name_after(line[end:])
            yield judged(number, whole, name, outcome)
            start = end


def judged(number: int, text: str, name: str, outcome: PupilResult | ValueError) -> Line:
    if isinstance(outcome, NewerCodeError):
        problem = _("the code is from a newer version of Gridfleet. Reload this page to update it.")
    elif isinstance(outcome, ValueError):
        problem = _("the code has a mistake in it. Check it against the pupil's screen.")
    elif not name:
        problem = _("the code has no name before it.")
    else:
        return Line(number, text, name, outcome)
    return Line(number, text, name, None, problem)


def read_code(typed: str) -> PupilResult | ValueError:
    try:
        return result_code.decode(typed.translate(_FOLDED).replace(" ", ""))
    except (MistypedCodeError, NewerCodeError) as error:
        return error


def _codes(line: str) -> list[tuple[int, int, PupilResult | ValueError]]:
    """Where each code lies. What merely resembles one counts only where no whole one does."""
    spans = [found.span(1) for pattern in (_SHAPED, _NEARLY) for found in pattern.finditer(line)]
    read = [
        (*span, read_code(line[slice(*span)])) for span in spans if _resembles(line[slice(*span)])
    ]
    codes: list[tuple[int, int, PupilResult | ValueError]] = []
    for begin, end, outcome in sorted(
        read, key=lambda code: isinstance(code[2], MistypedCodeError)
    ):
        if all(end <= other[0] or other[1] <= begin for other in codes):
            codes.append((begin, end, outcome))
    return sorted(codes, key=lambda code: code[0])


def _resembles(text: str) -> bool:
    symbols = text.replace("-", "").replace(" ", "")
    foreign = sum(symbol not in ALPHABET for symbol in symbols)
    # Four ordinary words can have a code's shape, but seldom its dashes or its digits.
    is_marked = "-" in text or any(map(str.isdigit, symbols)) or not foreign
    return abs(len(symbols) - LENGTH) <= 3 and foreign <= 3 and is_marked


def _name(before: str, known_names: Collection[str]) -> str:
    pieces = (piece.strip(_AROUND_A_NAME) for piece in _BEFORE_A_NAME.split(before.lstrip("> \t")))
    name = next((piece for piece in reversed(list(pieces)) if piece), "")
    words = _GREETING.sub("", name).split()
    if len(words) > 3:
        words = _ending_name(words, known_names)
    return tidy_name(" ".join(words))


def _ending_name(words: list[str], known_names: Collection[str]) -> list[str]:
    """Of "here is my code Ana Maria": a name that the class knows, or else the last capitals."""
    for start in range(max(len(words) - 6, 0), len(words)):
        if " ".join(words[start:]).casefold() in known_names:
            return words[start:]
    lower = [at for at, word in enumerate(words) if word[:1].islower() or word.endswith(",")]
    return (words[lower[-1] + 1 :] or words[-1:]) if lower else words


def _name_after(rest: str) -> str:
    """A spreadsheet may have its columns the two columns the other way round."""
    cell = re.fullmatch(r'"?[\t;,]"?([^\t;,"]+)["\t;,]*', rest)
    return tidy_name(cell[1]) if cell else ""
