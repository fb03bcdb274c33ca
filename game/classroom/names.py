"""When two names are one, and which line of the class list a name means."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from game.learning.record import name_key, tidy_name

_NUMBERING = re.compile(r"^\W*\d+[.)\s,;]\s*(?=\D)")
_HEADERS = re.compile(
    r"(?i)(?:no|nr)?\W*(?:(?:first |last |sur)?names?|(?:pre)?nume|όνομα|επώνυμο|ονοματεπώνυμο)\b"
)


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """Capitals, accents, punctuation and the order of its words make no other pupil."""
    return " ".join(sorted(re.findall(r"\w+", name_key(name)))) or name.strip()


class ClassList:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._by_key: defaultdict[str, list[int]] = defaultdict(list)
        self._by_word: defaultdict[str, set[int]] = defaultdict(set)
        for place, name in enumerate(self.names):
            self._by_key[key_of(name)].append(place)
            for word in key_of(name).split():
                self._by_word[word].add(place)

    def places_of(self, name: str) -> list[int]:
        """The lines with just that name or, failing those, with all of its words."""
        words = key_of(name).split()
        lettered = " ".join(word for word in words if word.isalpha())  # as in "Ana Pop - 6B"
        if exact := self._by_key.get(key_of(name)) or self._by_key.get(lettered):
            return exact
        return sorted(set.intersection(*(self._by_word.get(word, set()) for word in words or [""])))

    def places_within(self, text: str) -> list[int]:
        """The lines whose whole name is somewhere in a text, and is no part of a longer one."""
        words = set(key_of(text).split())
        places = {place for word in words for place in self._by_word.get(word, ())}
        found = {at: its for at in places if (its := set(key_of(self.names[at]).split())) <= words}
        return sorted(
            at for at, its in found.items() if not any(its < other for other in found.values())
        )


@lru_cache(maxsize=2)
def class_list(typed: str) -> ClassList:
    lines = (line for line in typed.splitlines() if not _HEADERS.match(line))
    return ClassList(filter(None, map(_name_in, lines)))


def _name_in(line: str) -> str:
    """Without numbering, or a further column such as a class, a date or an address."""
    first, *others = [cell.strip(' "*•') for cell in re.split(r"[\t;,|]", _NUMBERING.sub("", line))]
    return tidy_name(" ".join([first, *(cell for cell in others if not re.search(r"[\d@]", cell))]))
