"""The class page's state, and the actions on it."""

from typing import NamedTuple

from game.learning.record import name_key, tidy_name
from game.locales.language import Languages
from game.locales.text import Text, _
from game.released.class_page import sheets
from game.released.class_page.lines import Line
from game.released.class_page.roster import MOST_MEMBERS, Member, Roster
from game.released.class_page.store import Classes

_PROBLEMS_LISTED = 20


class ClassPageState(NamedTuple):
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

    def with_roster(self, roster: Roster) -> "ClassPageState":
        return self._replace(classes=self.classes.with_roster(roster))

    def quiet(self) -> "ClassPageState":
        return self._replace(messages=(), problems=(), refused=())


def take(
    state: ClassPageState, text: str, languages: Languages, now: int, file: str = ""
) -> ClassPageState:
    """Adds every good line of a paste or a file. Raises UnreadableError if it takes none at all."""
    lines, absent = sheets.intake(text, state.roster, languages)
    good = [(line.name, line.result) for line in lines if line.result]
    if not lines and not absent:
        raise sheets.UnreadableError(
            _("No result code was found. A line is a name and then a code.")
        )
    roster = state.roster.with_results(good, now).expecting(absent)
    if len(roster.members) > MOST_MEMBERS:
        raise sheets.UnreadableError(sheets.TOO_MANY)
    before = {member.name: member.result for member in state.roster.members}
    added = len(roster.members) - len(before)
    updated = sum(before.get(m.name, m.result) != m.result for m in roster.members)
    bad = [line for line in lines if line.problem]
    summary = _("New pupils: {added}. Updated: {updated}.", added=added, updated=updated)
    return state.with_roster(roster)._replace(
        messages=(*state.messages, _of(file, summary)),
        problems=state.problems
        + tuple(_of(file, _problem(line)) for line in bad[:_PROBLEMS_LISTED]),
        refused=tuple(dict.fromkeys([*state.refused, *(line.text for line in bad)])),
        removed=None if added else state.removed,  # they may be back
    )


def refuse(state: ClassPageState, why: Text, file: str = "") -> ClassPageState:
    return state._replace(problems=(*state.problems, _of(file, why)))


def sort_by(state: ClassPageState, order: str) -> ClassPageState:
    return state._replace(order=order, is_reversed=order == state.order and not state.is_reversed)


def rename(state: ClassPageState, typed: str) -> ClassPageState:
    name = tidy_name(typed)
    roster = state.roster.renamed(state.renaming, name) if state.renaming and name else state.roster
    return state.with_roster(roster)._replace(renaming=None)


def remove(state: ClassPageState, name: str) -> ClassPageState:
    member = next((member for member in state.roster.members if member.name == name), state.removed)
    return state.with_roster(state.roster.without(name))._replace(removed=member)


def undo(state: ClassPageState) -> ClassPageState:
    roster = state.roster.including(state.removed) if state.removed else state.roster
    return state.with_roster(roster)._replace(removed=None)


def choose(state: ClassPageState, index: int) -> ClassPageState:
    """One past the last is a new class."""
    rosters = state.classes.rosters
    rosters += (Roster(),) * (index == len(rosters))
    return ClassPageState(
        state.classes._replace(rosters=rosters, chosen=min(index, len(rosters) - 1)),
        hides_names=state.hides_names,
    )


def erase(state: ClassPageState) -> ClassPageState:
    if not state.is_erasing:
        return state
    rosters, chosen = state.classes[:2]
    return ClassPageState(
        state.classes._replace(
            rosters=rosters[:chosen] + rosters[chosen + 1 :] or (Roster(),), chosen=0
        ),
        hides_names=state.hides_names,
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
