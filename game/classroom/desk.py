"""The class page's state, and the actions on it."""

from typing import NamedTuple

from game.classroom import sheets
from game.classroom.cabinet import Classes
from game.classroom.lines import Line
from game.classroom.roster import MOST_MEMBERS, Member, Roster
from game.learning.record import name_key, tidy_name
from game.locales.language import Languages
from game.locales.text import Text, _

_PROBLEMS_LISTED = 20


class Desk(NamedTuple):
    classes: Classes = Classes()
    messages: tuple[Text, ...] = ()
    problems: tuple[Text, ...] = ()
    refused: tuple[str, ...] = ()  # lines that are to go back into the box, to be corrected
    order: str = "name"
    is_reversed: bool = False
    hides_names: bool = False
    renaming: str | None = None
    removed: Member | None = None
    is_erasing: bool = False
    storage_trouble: Text | None = None

    @property
    def roster(self) -> Roster:
        return self.classes.roster

    def by_name(self) -> list[Member]:
        """Hidden names go by their numbers: the alphabet would give them away."""
        members = list(self.roster.members)
        return (
            members if self.hides_names else sorted(members, key=lambda each: name_key(each.name))
        )

    def with_roster(self, roster: Roster) -> "Desk":
        return self._replace(classes=self.classes.with_roster(roster))

    def quiet(self) -> "Desk":
        return self._replace(messages=(), problems=(), refused=())


def take(desk: Desk, text: str, languages: Languages, now: int, file: str = "") -> Desk:
    """Adds every good line of a paste or a file. Raises UnreadableError if it takes none at all."""
    lines, absent = sheets.intake(text, desk.roster, languages)
    good = [(line.name, line.result) for line in lines if line.result]
    if not lines and not absent:
        raise sheets.UnreadableError(
            _("No result code was found. A line is a name and then a code.")
        )
    roster = desk.roster.with_results(good, now).expecting(absent)
    if len(roster.members) > MOST_MEMBERS:
        raise sheets.UnreadableError(sheets.TOO_MANY)
    before = {member.name: member.result for member in desk.roster.members}
    added = len(roster.members) - len(before)
    updated = sum(before.get(m.name, m.result) != m.result for m in roster.members)
    bad = [line for line in lines if line.problem]
    summary = _("New pupils: {added}. Updated: {updated}.", added=added, updated=updated)
    return desk.with_roster(roster)._replace(
        messages=(*desk.messages, _of(file, summary)),
        problems=desk.problems
        + tuple(_of(file, _problem(line)) for line in bad[:_PROBLEMS_LISTED]),
        refused=tuple(dict.fromkeys([*desk.refused, *(line.text for line in bad)])),
        removed=None if added else desk.removed,  # they may be back
    )


def refuse(desk: Desk, why: Text, file: str = "") -> Desk:
    return desk._replace(problems=(*desk.problems, _of(file, why)))


def sort_by(desk: Desk, order: str) -> Desk:
    return desk._replace(order=order, is_reversed=order == desk.order and not desk.is_reversed)


def rename(desk: Desk, typed: str) -> Desk:
    name = tidy_name(typed)
    roster = desk.roster.renamed(desk.renaming, name) if desk.renaming and name else desk.roster
    return desk.with_roster(roster)._replace(renaming=None)


def remove(desk: Desk, name: str) -> Desk:
    member = next((member for member in desk.roster.members if member.name == name), desk.removed)
    return desk.with_roster(desk.roster.without(name))._replace(removed=member)


def undo(desk: Desk) -> Desk:
    roster = desk.roster.including(desk.removed) if desk.removed else desk.roster
    return desk.with_roster(roster)._replace(removed=None)


def choose(desk: Desk, index: int) -> Desk:
    """One past the last is a new class."""
    rosters = desk.classes.rosters
    rosters += (Roster(),) * (index == len(rosters))
    return Desk(Classes(rosters, min(index, len(rosters) - 1)), hides_names=desk.hides_names)


def erase(desk: Desk) -> Desk:
    if not desk.is_erasing:
        return desk
    rosters, chosen = desk.classes
    return Desk(
        Classes(rosters[:chosen] + rosters[chosen + 1 :] or (Roster(),)),
        hides_names=desk.hides_names,
    )


def _problem(line: Line) -> Text:
    assert line.problem
    if not line.name:
        return _("Line {number}: {problem}", number=line.number, problem=line.problem)
    return _(
        "Line {number}, {name}: {problem}", number=line.number, name=line.name, problem=line.problem
    )


def _of(file: str, text: Text) -> Text:
    return _("{file}: {message}", file=file, message=text) if file else text
