"""The class page's state, and the actions on it."""

from collections.abc import Callable
from typing import NamedTuple

from game.classroom import corrections
from game.classroom.borrowing import SharedIdentity
from game.classroom.class_store import Classes
from game.classroom.history import Entry, Row
from game.classroom.namesakes import Namesakes
from game.classroom.school_class import SchoolClass
from game.classroom.term import Term, term_of
from game.learning.record import name_key, tidy_name
from game.locales.text import Text, _

_STEPS_UNDONE = 20


class Undoable(NamedTuple):
    words: Text
    before: SchoolClass


class PageState(NamedTuple):
    classes: Classes = Classes()
    term: Term = Term()  # of the chosen class
    messages: tuple[Text, ...] = ()
    problems: tuple[Text, ...] = ()
    refused: tuple[str, ...] = ()  # lines that are to go back into the box, to be corrected
    lesson_day: int | None = None  # None for the whole term
    order: str = "name"
    is_reversed: bool = False
    hides_names: bool = False
    opened: str = ""  # a row's key, whose history is shown
    shows_slips: bool = False
    renaming: str = ""  # a row's key
    erasing: str | None = None  # a row's key or, for the class, nothing: until that is confirmed
    undoable: tuple[Undoable, ...] = ()
    storage_trouble: Text | None = None

    @property
    def kept(self) -> SchoolClass:
        return self.classes.current

    @property
    def lesson(self) -> range | None:
        return next((days for days in self.term.lessons if self.lesson_day in days), None)

    def rows(self) -> list[Row]:
        """Of the chosen lesson. Hidden names go by their numbers: the alphabet would tell them."""
        rows = self.term.rows_in(self.lesson) if self.lesson else list(self.term.rows)
        return rows if self.hides_names else sorted(rows, key=lambda row: name_key(row.name))

    def with_classes(self, classes: Classes) -> "PageState":
        is_same = classes.current is self.kept
        return self._replace(
            classes=classes, term=self.term if is_same else term_of(classes.current)
        )

    def with_class(self, kept: SchoolClass) -> "PageState":
        return self if kept == self.kept else self.with_classes(self.classes.with_current(kept))

    def corrected(self, kept: SchoolClass, words: Text) -> "PageState":
        """The account of the last paste goes, as it may no longer be true."""
        if kept == self.kept:
            return self
        undoable = (*self.undoable, Undoable(words, self.kept))[-_STEPS_UNDONE:]
        return self.with_class(kept)._replace(undoable=undoable, messages=())

    def quiet(self) -> "PageState":
        return self._replace(messages=(), problems=(), refused=())


def undo(state: PageState) -> PageState:
    if not state.undoable:
        return state
    return state.with_class(state.kept.deciding_as(state.undoable[-1].before))._replace(
        undoable=state.undoable[:-1]
    )


def sort_by(state: PageState, order: str) -> PageState:
    return state._replace(order=order, is_reversed=order == state.order and not state.is_reversed)


def rename(state: PageState, typed: str) -> PageState:
    row, name, state = state.term.row(state.renaming), tidy_name(typed), state._replace(renaming="")
    if not (row and name):
        return state
    words = _("{old} is now called {name}.", old=row.name, name=name)
    return state.corrected(corrections.rename(state.kept, row, name), words)


def remove(state: PageState, key: str) -> PageState:
    if not (row := state.term.row(key)):
        return state
    words = _("{name} was removed.", name=row.name)
    return state.corrected(corrections.remove(state.kept, row.entries), words)._replace(opened="")


def restore(state: PageState, key: str) -> PageState:
    for row in (row for row in state.term.removed if row.key == key):
        kept = corrections.remove(state.kept, row.entries, is_removed=False)
        return state.corrected(kept, _("{name} is back.", name=row.name))
    return state


def join(state: PageState, other_key: str) -> PageState:
    row, other = state.term.row(state.opened), state.term.row(other_key)
    if not (row and other) or row is other:
        return state
    words = _("{first} and {second} are one row now.", first=row.name, second=other.name)
    return state.corrected(corrections.join(state.kept, other, row), words)


def part(state: PageState, hand_in_id: str) -> PageState:
    row = state.term.row(state.opened)
    for entry in (each for each in (row.entries if row else ()) if each.hand_in.id == hand_in_id):
        assert row
        words = _("The row of {name} was parted.", name=row.name)
        return state.corrected(corrections.part(state.kept, row, entry), words)._replace(opened="")
    return state


def answer(state: PageState, value: str) -> PageState:
    """To a question: "one" or "two", and its id."""
    count, _space, wanted = value.partition(" ")
    decide = corrections.answer_one_pupil if count == "one" else corrections.answer_two_pupils
    for question in (each for each in state.term.questions if each.id == wanted):
        rows = [question.row] if isinstance(question, Namesakes) else question
        words = _("One pupil") if count == "one" else _("Two pupils")
        said = _("{names}: {answer}.", names=tuple(row.name for row in rows), answer=words)
        return state.corrected(decide(state.kept, question), said)
    return state


def settle_copy(state: PageState, value: str) -> PageState:
    """The place (0 or 1) of the row whose code it is, and the question's id."""
    owner, _space, wanted = value.partition(" ")
    for question in state.term.questions:
        if isinstance(question, SharedIdentity) and question.id == wanted:
            other, codes = question[1 - int(owner)], question.copied_codes
            copies = tuple(each for each in other.entries if each.hand_in.code in codes)
            said = _("{name}: {line}", name=other.name, line=_("The code was removed."))
            return state.corrected(corrections.remove(state.kept, copies), said)
    return state


def place(state: PageState, hand_in_id: str, key: str) -> PageState:
    row = state.term.row(key)
    return (
        _placing(
            state, hand_in_id, row.name, lambda entry: corrections.place(state.kept, entry, key)
        )
        if row
        else state
    )


def place_under_name(state: PageState, hand_in_id: str, typed: str) -> PageState:
    name = tidy_name(typed)
    rows = [row for row in state.term.rows if name_key(row.name) == name_key(name)]
    if rows:
        return place(state, hand_in_id, rows[0].key)
    return (
        _placing(
            state,
            hand_in_id,
            name,
            lambda entry: corrections.place_under_name(state.kept, entry, name),
        )
        if name
        else state
    )


def place_apart(state: PageState, hand_in_id: str) -> PageState:
    """As yet another pupil with the name that it came under."""
    name = next(
        (each.hand_in.name for each in state.term.unplaced if each.hand_in.id == hand_in_id), ""
    )
    return _placing(
        state, hand_in_id, name, lambda entry: corrections.place_under_name(state.kept, entry, name)
    )


def discard(state: PageState, hand_in_id: str) -> PageState:
    entries = tuple(each for each in state.term.unplaced if each.hand_in.id == hand_in_id)
    return state.corrected(corrections.remove(state.kept, entries), _("The code was removed."))


def choose_column(state: PageState, column: int) -> PageState:
    waiting = [entry for entry in state.term.unplaced if entry.hand_in.cells]
    kept = corrections.choose_column(state.kept, waiting, column) if waiting else state.kept
    return state.corrected(kept, _("The column of names will be remembered."))


def typed_in(state: PageState, what: str, text: str) -> PageState:
    """The class's title or its list."""
    return state.with_class(state.kept.deciding(what, {"": text}))


def choose_class(state: PageState, index: int) -> PageState:
    """One past the last is a new class."""
    classes = state.classes.all + (SchoolClass(),) * (index == len(state.classes.all))
    chosen = state.classes._replace(all=classes, chosen=min(index, len(classes) - 1))
    return _afresh(state, chosen)


def erase(state: PageState) -> PageState:
    """What has been asked about: a pupil or the class. Nothing of either is left to undo."""
    if state.erasing is None:
        return state
    classes, term = state.classes, state.term
    if not state.erasing:
        left = classes.all[: classes.chosen] + classes.all[classes.chosen + 1 :]
        return _afresh(state, classes._replace(all=left or (SchoolClass(),), chosen=0))
    everyone, kept = (*term.rows, *term.removed), state.kept
    others = tuple(row for row in everyone if row.key != state.erasing)
    for row in (row for row in everyone if row.key == state.erasing):
        kept = corrections.erase(kept, row, others)
    return _afresh(state, classes.with_current(kept))


def _afresh(state: PageState, classes: Classes) -> PageState:
    return PageState(classes, term_of(classes.current), hides_names=state.hides_names)


def _placing(
    state: PageState, hand_in_id: str, name: str, decide: Callable[[Entry], SchoolClass]
) -> PageState:
    for entry in (each for each in state.term.unplaced if each.hand_in.id == hand_in_id):
        return state.corrected(decide(entry), _("The code went to {name}.", name=name))
    return state
