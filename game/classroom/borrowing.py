"""Two rows whose codes have one identity: a pupil has typed in a friend's code."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.classroom import school_class as facts
from game.classroom.history import Entry, Row, row_of
from game.classroom.school_class import SchoolClass


class SharedIdentity(NamedTuple):
    """One pupil's code has been handed in, or carried on from, under another name."""

    first: Row
    second: Row

    @property
    def copied_codes(self) -> set[str]:
        """That both have handed in, letter for letter. A set's are marked in its results."""
        first, second = (
            {each.hand_in.code for each in row.entries if not each.progress.is_of_a_set}
            for row in self
        )
        return first & second

    @property
    def id(self) -> str:
        return "|".join(sorted((self.first.key, self.second.key)))


class _Borrowing(NamedTuple):
    """One row has carried on from a code of another."""

    lender: Row
    borrower: Row
    lent: Entry


def borrowings_among(rows: Iterable[Row]) -> Iterator[_Borrowing]:
    holders: defaultdict[int, dict[str, tuple[Row, list[Entry]]]] = defaultdict(dict)
    for row in rows:
        for entry in row.entries:
            if entry.progress.identity >= 0 and not entry.progress.is_of_a_set:
                holders[entry.progress.identity].setdefault(row.key, (row, []))[1].append(entry)
    for sharing in holders.values():
        earliest_first = sorted(sharing.values(), key=lambda its: its[1][0].progress.work)
        for (lender, earlier), (borrower, later) in combinations(earliest_first, 2):
            if lent := [each for each in earlier if _goes_on_from(later[0], each)]:
                yield _Borrowing(lender, borrower, lent[-1])


def shared_identities(
    kept: SchoolClass, borrowings: Iterable[_Borrowing]
) -> Iterable[SharedIdentity]:
    questions = (SharedIdentity(each.lender, each.borrower) for each in borrowings)
    return {
        each.id: each
        for each in questions
        if each.copied_codes or not kept.decided(facts.DIFFERENT, each.id)
    }.values()


def without_borrowed_stars(
    kept: SchoolClass, rows: Iterable[Row], borrowings: Iterable[_Borrowing]
) -> tuple[Row, ...]:
    """Once they are known to be two pupils. Stars stay in any topic that the borrower worked on."""
    by_key = {row.key: row for row in rows}
    for lender, borrower, lent in borrowings:
        if kept.decided(facts.DIFFERENT, SharedIdentity(lender, borrower).id):
            row = by_key[borrower.key]
            own = {topic.mission.number for topic in row.latest}
            borrowed = {stars for stars in lent.progress.stars if stars[0] not in own}
            entries = [
                _without(each, borrowed) if each.identity == lent.identity else each
                for each in row.entries
            ]
            by_key[row.key] = row_of(row.key, row.name, entries)
    return tuple(by_key.values())


def sharing_a_sets_code(rows: Iterable[Row]) -> dict[str, list[Row]]:
    """By code. Equal marks make different codes, as those hold an identity and a name check."""
    holders: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        for code in dict.fromkeys(
            each.hand_in.code for each in row.entries if each.progress.is_of_a_set
        ):
            holders[code].append(row)
    return {code: its for code, its in holders.items() if len(its) > 1}


def with_copies_marked(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Where a shared code's own check says whose it is, it is a copy in the other rows."""
    copies: defaultdict[str, set[str]] = defaultdict(set)
    for code, holders in sharing_a_sets_code(rows).items():
        others = [row for row in holders if not has_made(row, code)]
        for row in others if len(others) < len(holders) else ():
            copies[row.key].add(code)

    def marked(row: Row) -> Row:
        codes = copies[row.key]
        entries = (each._replace(is_copy=each.hand_in.code in codes) for each in row.entries)
        return row._replace(entries=tuple(entries))

    return tuple(marked(row) if row.key in copies else row for row in rows)


def has_made(row: Row, code: str) -> bool:
    """Going by the check on its maker's name that a code holds."""
    own = (each for each in row.entries if each.hand_in.code == code)
    return any(each.progress.is_named(each.hand_in.name or row.name) for each in own)


def _without(entry: Entry, borrowed: set[tuple[int, int]]) -> Entry:
    stars = tuple(each for each in entry.progress.stars if each not in borrowed)
    return entry._replace(progress=entry.progress._replace(stars=stars))


def _goes_on_from(entry: Entry, earlier: Entry) -> bool:
    """Two identities may be alike by chance, but then neither has the other's work in it."""
    stars = dict(entry.progress.stars)
    return earlier.progress.work <= entry.progress.work and all(
        stars.get(mission, 0) >= count for mission, count in earlier.progress.stars
    )
