"""What the teacher is asked: whose a code is, which column has the names, one pupil or two."""

from collections.abc import Iterator

from game.classroom import school_class as facts
from game.classroom.borrowing import SharedIdentity, has_made
from game.classroom.history import Entry, row_of
from game.classroom.names import class_list, key_of
from game.classroom.namesakes import Namesakes
from game.classroom.page_state import PageState
from game.classroom.set_wording import listed, score_of
from game.classroom.sets import result_in
from game.learning import days
from game.learning.record import LONGEST_NAME
from game.locales.text import Text, _
from game.view.markup import Node, h
from game.view.widgets import button

_SHOWN = 40  # of each kind; the rest follow as these are answered


def sorting_out(state: PageState) -> Node | None:
    term = state.term
    if state.hides_names or not (term.unplaced or term.questions):
        return None
    return h(
        "section.sorting-out",
        _which_column(term.unplaced),
        *(_unplaced(state, entry) for entry in term.unplaced[:_SHOWN]),
        *map(_question, term.questions[:_SHOWN]),
        aria_label=_("Questions for you"),
    )


def summary(entry: Entry) -> Text:
    """Enough to tell two hand-ins of one day apart."""
    alone = row_of("", "", [entry])
    results = [
        _("{name}: {line}", name=topic.label, line=its.label) for topic, its in alone.latest.items()
    ]
    when = _("{date}, stars: {stars}", date=days.written(entry.day), stars=alone.total_stars)
    if entry.progress.is_of_a_set:
        when = _("{name}: {line}", name=days.written(entry.day), line=score_of(result_in(entry)))
    return listed((when, *results[-2:], entry.hand_in.code.partition("-")[0] + "…"))


def _which_column(unplaced: tuple[Entry, ...]) -> Node | None:
    first = next((entry.hand_in for entry in unplaced if any(entry.hand_in.cells)), None)
    if first is None:
        return None
    titles = (*first.header, *[""] * len(first.cells))
    choices = (
        button(f"{titles[at]}: {cell}" if titles[at] else cell, "column", at, data_testid="column")
        for at, cell in enumerate(first.cells)
        if cell
    )
    return h(
        "div.card",
        h("p", h("strong", _("Which column has the pupils' names?"))),
        h("div.row", *choices),
    )


def _unplaced(state: PageState, entry: Entry) -> Node:
    hand_in = entry.hand_in
    who = (
        _("Which {name} is this?", name=hand_in.name) if hand_in.name else _("Whose code is this?")
    )
    names = sorted(
        {*(row.name for row in state.term.rows), *state.term.never_handed_in}, key=key_of
    )
    options = (h("option", name, value=name) for name in names)
    chooser = h(
        "select",
        h("option", _("Choose a pupil…"), value="", selected=True),
        *options,
        aria_label=who,
        data_action=f"place:{hand_in.id}",
    )
    box = h(
        "input",
        id=f"name-of-{hand_in.code}",
        type="text",
        maxlength=LONGEST_NAME,
        placeholder=_("Name"),
        aria_label=_("Name"),
        data_for=hand_in.id,
    )
    return h(
        "div.card",
        h("p", h("strong", who), " ", h("code", hand_in.code), " ", summary(entry)),
        h("q", hand_in.context, translate="no") if hand_in.context else None,
        h(
            "div.row",
            *_likely(state, entry),
            chooser if names else None,
            box,
            button(_("Add"), f"place-typed:{hand_in.id}", hand_in.code),
            button(_("Remove"), "discard", hand_in.id, look="quiet"),
        ),
        key=hand_in.id,
        data_testid="unplaced",
    )


def _likely(state: PageState, entry: Entry) -> list[Node]:
    """Each one press away."""
    hand_in, listed = entry.hand_in, class_list(state.kept.decided(facts.CLASS_LIST))
    key, action = key_of(hand_in.name), f"place:{hand_in.id}"
    if not hand_in.name:
        return [button(hand_in.guess, action, hand_in.guess, look="primary")] * bool(hand_in.guess)
    rows = [
        row
        for row in state.term.rows
        if any(key_of(each.hand_in.name) == key for each in row.entries)
    ]
    labels: dict[str, Text | str] = {
        listed.names[at]: listed.names[at] for at in listed.places_of(key)
    }
    labels |= {
        row.name: _("{first} ({second})", first=row.name, second=summary(row.entries[-1]))
        for row in rows
    }
    another = button(_("Another {name}", name=hand_in.name), "place-apart", hand_in.id)
    return [
        *(button(label, action, name, look="primary") for name, label in labels.items()),
        *[another] * bool(rows),
    ]


def _question(question: Namesakes | SharedIdentity) -> Node:
    one = button(_("One pupil"), "answer", f"one {question.id}")
    answers = [one, button(_("Two pupils"), "answer", f"two {question.id}")]
    if isinstance(question, Namesakes):
        words = _(
            "{name} has handed in from two devices ({first}; {second}). Is that one pupil?",
            name=question.row.name,
            first=summary(question.first),
            second=summary(question.second),
        )
    elif question.copied_codes:
        names = question.first.name, question.second.name
        words = _(
            "{first} {second}",
            first=_("The same code came under several names: {names}.", names=names),
            second=_("Whose code is this?"),
        )
        answers = [*_owners(question), one]
    else:
        words = _(
            "{first} and {second} have carried on from the same code, so one may have the other's "
            "stars. Is that one pupil?",
            first=question.first.name,
            second=question.second.name,
        )
    return h(
        "div.card",
        h("p", words),
        h("div.row", *answers),
        key=question.id,
        data_testid="class-question",
    )


def _owners(question: SharedIdentity) -> Iterator[Node]:
    """The name under which the code was made stands out."""
    for place, row in enumerate(question):
        is_likely = all(has_made(row, code) for code in question.copied_codes)
        look = "primary" if is_likely else "plain"
        yield button(row.name, "settle-copy", f"{place} {question.id}", look=look)
