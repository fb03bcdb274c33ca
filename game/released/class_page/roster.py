"""A class: one row for each pupil, holding the latest result that they have handed in."""

import re
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from game.learning.record import name_key
from game.learning.result_code import PupilResult

MOST_MEMBERS = 500
_ONE_LESSON_HOURS = 2


class Member(NamedTuple):
    name: str  # as the teacher has it; no two in a class are alike
    handed_as: str
    result: PupilResult
    displaced: PupilResult | None = None  # from another device, and so perhaps from a namesake


class Roster(NamedTuple):
    name: str = ""
    members: tuple[Member, ...] = ()
    expected: str = ""  # the class list, as it was typed: one name a line
    unreadable: tuple[str, ...] = ()  # stored rows, as JSON, such as a later release's
    unknown: str = ""  # and the stored keys that this release does not know

    def known_names(self) -> set[str]:
        return {name.casefold() for name in (*self._listed(), *(m.name for m in self.members))}

    def absent(self) -> list[str]:
        present = {name_key(name) for member in self.members for name in member[:2]}
        return [name for name in self._listed() if name_key(name) not in present]

    def expecting(self, names: Iterable[str]) -> "Roster":
        listed = {name_key(name) for name in self._listed()}
        new = [name for name in names if name_key(name) not in listed]
        return self._replace(expected="\n".join([*self._listed(), *new])) if new else self

    def with_results(self, results: Iterable[tuple[str, PupilResult]], now: int) -> "Roster":
        members = list(self.members)
        places: dict[str, list[int]] = {}

        def index(place: int) -> None:
            for name in {name_key(members[place].name), name_key(members[place].handed_as)}:
                places.setdefault(name, []).append(place)

        for place in range(len(members)):
            index(place)
        for name, result in results:
            namesakes = places.get(name_key(name), [])
            found = _whose(result, [members[place].result for place in namesakes], now)
            if found is None:
                unique = (
                    _unlike(name, {name_key(member.name) for member in members})
                    if namesakes
                    else name
                )
                # A class's own file has numbered its namesakes, who still hand in one name.
                members.append(Member(unique, re.sub(r" \(\d+\)$", "", name), result))
                index(len(members) - 1)
            else:
                members[namesakes[found]] = _updated(members[namesakes[found]], result, now)
        return self._replace(members=tuple(members))

    def renamed(self, old: str, new: str) -> "Roster":
        name = _unlike(
            new, {name_key(member.name) for member in self.members if member.name != old}
        )
        return self._replace(
            members=tuple(m._replace(name=name) if m.name == old else m for m in self.members)
        )

    def without(self, name: str) -> "Roster":
        return self._replace(members=tuple(m for m in self.members if m.name != name))

    def including(self, member: Member) -> "Roster":
        name = _unlike(member.name, {name_key(other.name) for other in self.members})
        return self._replace(members=(*self.members, member._replace(name=name)))

    def split(self, name: str) -> "Roster":
        """The two results that met in this row were two pupils' after all."""
        member = next((member for member in self.members if member.name == name), None)
        if member is None or member.displaced is None:
            return self
        rest = self.without(name).including(member._replace(displaced=None))
        return rest.including(Member(name, member.handed_as, member.displaced))

    def _listed(self) -> list[str]:
        return [" ".join(line.split()) for line in self.expected.splitlines() if line.strip()]


def _whose(result: PupilResult, namesakes: list[PupilResult], now: int) -> int | None:
    """From another device, one name is two pupils in one lesson, but one pupil on another day."""
    for index, other in enumerate(namesakes):
        if other.tag == result.tag:
            return index
    if len(namesakes) != 1:
        return None
    apart = abs(namesakes[0].hours_ago(now) - result.hours_ago(now))
    return 0 if apart >= _ONE_LESSON_HOURS else None


def _updated(member: Member, result: PupilResult, now: int) -> Member:
    earlier, later = sorted(
        (member.result, result),
        key=lambda each: (-each.hours_ago(now), each.answers, sum(each.stars)),
    )
    return member._replace(
        result=later, displaced=earlier if earlier.tag != later.tag else member.displaced
    )


def _unlike(name: str, taken: set[str]) -> str:
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in numbered if name_key(each) not in taken)
