"""When one name from two devices may be two pupils, so that the teacher has to be asked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from game.classroom import school_class as facts
from game.classroom.history import Entry, Row, row_of
from game.classroom.names import class_list, key_of
from game.classroom.school_class import SchoolClass
from game.curriculum import Finding

_SAME_TASK_DAYS = 3
_WORK_OF_A_LESSON = 40  # first tries


class Namesakes(NamedTuple):
    """One name has come from two devices at about the same time."""

    row: Row
    first: Entry
    second: Entry

    @property
    def id(self) -> str:
        return self.first.source

    @property
    def pair(self) -> str:
        return "|".join(sorted((self.first.source, self.second.source)))


def namesakes_among(kept: SchoolClass, rows: Iterable[Row]) -> Iterator[Namesakes]:
    """One question at most for each row."""
    listed = Counter(map(key_of, class_list(kept.decided(facts.CLASS_LIST)).names))
    for row in rows:
        named = [entry for entry in row.entries if entry.hand_in.name]
        unasked = (
            Namesakes(row, first, second)
            for first, second in pairwise(named)
            if first.identity != second.identity
            and (key := key_of(first.hand_in.name)) == key_of(second.hand_in.name)
            and not kept.decided(facts.NAMESAKES, key)
            and _is_odd(row, first, second, listed[key])
        )
        lasting = (
            each
            for each in _side_by_side(row, named)
            if not kept.decided(facts.NAMESAKES, each.pair)
        )
        if question := next(unasked, None) or next(lasting, None):
            yield question


def _is_odd(row: Row, first: Entry, second: Entry, times_listed: int) -> bool:
    if times_listed > 1 or _disagree(first, second):
        return True
    has_moved = _has_moved(row, first, second) or _has_moved(row, second, first)
    return not times_listed and not has_moved and _are_at_once(first, second)


def _disagree(first: Entry, second: Entry) -> bool:
    """On one day, one is secure and the other has a habit."""
    found = [row_of("", "", [each]).headline for each in (first, second) if each.progress.findings]
    return (
        first.day == second.day and Finding.NONE in found and any(each.is_habit for each in found)
    )


def _are_at_once(first: Entry, second: Entry) -> bool:
    """On one day or, as with homework, on the same topics within a few."""
    topics = [{topic for topic, _finding in each.progress.findings} for each in (first, second)]
    apart = abs(first.day - second.day)
    return apart == 0 or (apart <= _SAME_TASK_DAYS and topics[0] == topics[1])


def _has_moved(row: Row, known: Entry, new: Entry) -> bool:
    """A pupil from earlier lessons seems to have sat down at a device that knew nothing of them."""
    began = next(each.day for each in row.entries if each.identity == known.identity)
    return began < known.day - _SAME_TASK_DAYS and new.progress.work <= _WORK_OF_A_LESSON


def _side_by_side(row: Row, entries: list[Entry]) -> Iterator[Namesakes]:
    """Two that hand in on the same days again and again, whatever was said of their name before."""
    by_day: defaultdict[int, dict[str, Entry]] = defaultdict(dict)
    for entry in entries:
        if entry.progress.identity >= 0:
            by_day[entry.day][entry.source] = entry
    seen: set[str] = set()
    for that_day in by_day.values():
        for first, second in combinations(that_day.values(), 2):
            question = Namesakes(row, first, second)
            if question.pair in seen and key_of(first.hand_in.name) == key_of(second.hand_in.name):
                yield question
            seen.add(question.pair)
