"""Who has played on a device, as "Who is playing?" lists them."""

import re
from collections import Counter
from collections.abc import Iterable
from random import SystemRandom
from typing import NamedTuple

from game.engine.match import Side
from game.locales.text import Text

MOST_PUPILS = 200
GAMES_KEPT = 12  # for each pupil
LISTED = 32  # at first: a class. Reading and drawing a full device would slow every start
EMBLEMS = 12
EVERYONE = "everyone"
_ID = re.compile("[0-9a-f]{1,16}")


class PupilSummary(NamedTuple):
    id: str  # hexadecimal; it also settles the emblem
    name: str = ""
    played: int = 0  # minutes since 1970; 0 before any play in this format, -1 if unreadable
    lang: str = ""

    @property
    def emblem(self) -> int:
        return int(self.id, 16) % EMBLEMS


class PupilList(NamedTuple):
    last: PupilSummary | None
    others: tuple[PupilSummary, ...] = ()
    is_full: bool = False
    can_name: bool = False  # whether `last` was playing a moment ago, and has no name
    has_more: bool = False
    to_erase: str = ""  # an id or EVERYONE, while erasing waits to be confirmed
    to_join: tuple[str, ...] = ()  # the ids picked so far

    @property
    def summaries(self) -> tuple[PupilSummary, ...]:
        return (self.last, *self.others) if self.last else self.others


class Naming(NamedTuple):
    """A name that is being typed, or that waits for an answer to "Is that you?"."""

    typed: str
    before: str = ""  # the record's name when the typing began
    namesakes: tuple[PupilSummary, ...] = ()
    is_asking: bool = False
    at: float = 0  # the time of the last key; 0 once the box has been left
    side: Side | None = None  # whose name it is, in a game for two
    is_overdue: bool = False  # the pupil has tried to go on without answering


class CodeEntry(NamedTuple):
    """What is typed under "I have a code"."""

    typed: str = ""
    name: str = ""  # whose it is; once it is taken, the record's name before that
    problem: Text | None = None
    is_taken: bool = False
    replaced: str | None = None  # the pupil who was playing until then; empty for nobody


def is_an_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def new_id(unlike: Iterable[PupilSummary] = (), emblem: int | None = None) -> str:
    """An id with the given emblem, or else the one that the fewest pupils have."""
    chance = SystemRandom()
    if emblem is None:
        taken = Counter(summary.emblem for summary in unlike)
        emblem = min(range(EMBLEMS), key=taken.__getitem__)
    return f"{chance.getrandbits(44) * EMBLEMS + emblem:x}"
