"""Result code 1, which is read for ever. It has 21 symbols: a version, 17 of content and 3 checks.

The symbols are the numbers modulo 23, and the checks make a Reed-Solomon code of them: any one, two
or three wrong symbols are noticed, and so every swap of neighbours.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from game.curriculum import Finding

ALPHABET = "234679ACDEFHJKMNPRTVWXY"
GROUPS = (5, 5, 5, 6)
LENGTH = sum(GROUPS)

# Version 1. Nothing in these lists may ever change.
_VERSION = 1
_CONTENT, _CHECKS = 17, 3
MISSIONS = (
    "first-shots",
    "axes",
    "quadrants",
    "scale",
    "convoy",
    "mirage",
    "net",
    "sonar",
    "flagship",
)
TASKS = ("play", "first-quadrant", "four-quadrants", "voyage", *MISSIONS)
FINDINGS = tuple(
    map(
        Finding,
        [
            "too-early",
            "none",
            "swapped",
            "signs",
            "off-by-one",
            "zero",
            "other",
            "counted-squares",
            "backwards",
            "moves-swapped",
            "forgot-start",
            "wrong-mirror",
            "not-reflected",
            "ignored-sign",
            "farthest-point",
            "ruled-out",
        ],
    )
)
MARKS, TAGS, HOURS, MOST_ANSWERS = 21, 16, 2**14, 999
_SHARES = (None, *range(0, 101, 5))


class PupilResult(NamedTuple):
    task: str  # one of TASKS
    mark: int  # of the link, to tell one practice from another
    tag: int  # of the pupil, to tell two with one name apart
    hour: int  # since 1970, modulo HOURS; 0 if it is not known
    answers: int
    percent: int  # right first time
    naming: int | None  # per cent, to the nearest 5
    finding_points: int | None
    finding: Finding
    mission: str  # to sail next
    stars: tuple[int, ...]

    def hours_ago(self, now: int) -> int:
        """A pupil's clock may be up to a week ahead of the teacher's."""
        week = 7 * 24
        return (now - self.hour + week) % HOURS - week if self.hour else HOURS


_FIELDS: tuple[Sequence[Any], ...] = (
    TASKS,
    range(MARKS),
    range(TAGS),
    range(HOURS),
    range(MOST_ANSWERS + 1),
    range(101),
    _SHARES,
    _SHARES,
    FINDINGS,
    MISSIONS,
    *[range(4)] * len(MISSIONS),
)


class MistypedCodeError(ValueError):
    pass


class NewerCodeError(ValueError):
    pass


def encode(result: PupilResult) -> str:
    number = 0
    for value, options in zip((*result[:-1], *result.stars), _FIELDS, strict=True):
        number = number * len(options) + options.index(value)
    base = len(ALPHABET)
    return sealed([_VERSION, *(number // base**place % base for place in range(_CONTENT))])


def decode(symbols: str) -> PupilResult:
    """From Latin capitals and digits, with or without hyphens."""
    digits = [ALPHABET.find(symbol) for symbol in symbols.replace("-", "")]
    if len(digits) != LENGTH or -1 in digits or _checks(digits[:-_CHECKS]) != digits[-_CHECKS:]:
        raise MistypedCodeError(symbols)
    if digits[0] != _VERSION:
        raise NewerCodeError(symbols) if digits[0] else MistypedCodeError(symbols)
    number = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits[1:-_CHECKS]))
    values: list[Any] = []
    for options in reversed(_FIELDS):
        number, index = divmod(number, len(options))
        values.insert(0, options[index])
    if number:
        raise MistypedCodeError(symbols)
    fields = len(PupilResult._fields) - 1
    return PupilResult._make([*values[:fields], tuple(values[fields:])])


def sealed(digits: list[int]) -> str:
    symbols = "".join(ALPHABET[digit] for digit in digits + _checks(digits))
    ends = list(accumulate(GROUPS))
    return "-".join(symbols[end - size : end] for end, size in zip(ends, GROUPS, strict=True))


def _checks(digits: list[int]) -> list[int]:
    """The remainder on dividing by (x - 5)(x - 2)(x - 10), whose roots are powers of 5, negated."""
    generator, remainder = (6, 11, 15), [0] * _CHECKS
    for digit in digits:
        carry = digit + remainder[0]
        remainder = [
            (later - carry * factor) % len(ALPHABET)
            for later, factor in zip([*remainder[1:], 0], generator, strict=True)
        ]
    return [-check % len(ALPHABET) for check in remainder]
