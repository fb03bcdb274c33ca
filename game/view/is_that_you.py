"""The question that a typed name raises when it, or the open report, is already somebody's."""

from game.learning.record import tidy_name
from game.locales.text import Text, _
from game.state.pupil_list import Naming, PupilSummary
from game.state.state import State
from game.view.emblems import emblem
from game.view.markup import Node, h
from game.view.who_is_playing import when
from game.view.widgets import button, name_box


def name_field(state: State, label: Text) -> Node:
    """The box for the pupil's name, with any question that it has raised."""
    naming = state.naming
    if state.lms_status and state.lms_status.student and not (naming or state.session.record.pupil):
        return h("p.side-name", state.lms_status.student, translate="no")
    box = name_box(naming.typed if naming else state.session.record.pupil)
    return h(
        "div.name-field",
        h("label", h("span", label), box),
        _about_the_report(state, naming) if naming and naming.is_asking else None,
    )


def about_a_side(naming: Naming) -> Node:
    answers = (_as(each, _("Yes, that is me"), "side-is", naming) for each in naming.namesakes)
    another = button(_("No, I am another {name}", name=naming.typed), "side-is", "")
    return _card(naming, _has_played(naming.typed), *answers, another)


def _about_the_report(state: State, naming: Naming) -> Node:
    name, before, namesakes = tidy_name(naming.typed), naming.before, naming.namesakes
    cancel = button(_("Cancel"), "keep-name", look="quiet")
    if before:
        question = _("This is the report of {name}. Is that you?", name=before)
        mine = _("Yes: call me {name}", name=name) if name else _("Yes: remove my name")
        joins = (_as(each, _("Yes: join both my reports"), "join", naming) for each in namesakes)
        others = [
            _as(each, _("No, I am {name}", name=each.name), "become", naming) for each in namesakes
        ]
        new = button(_("No, I am someone new"), "become", "") if state.player else None
        return _card(naming, question, button(mine, "rename"), *joins, *others, new, cancel)
    answers = [_as(each, _("Yes, that is me"), "join", naming) for each in namesakes]
    if state.session.record.first_tries:
        answers += [
            _as(each, _("Yes, but this work is not mine"), "become", naming) for each in namesakes
        ]
    another = button(_("No, I am another {name}", name=name), "rename")
    return _card(naming, _has_played(name), *answers, another, cancel)


def _has_played(name: str) -> Text:
    return _("{name} has played here before. Is that you?", name=name)


def _as(pupil: PupilSummary, label: Text, action: str, naming: Naming) -> Node:
    """Namesakes are told apart by their emblems, and by when they last played."""
    if naming.namesakes[1:]:
        label = _("{first} ({second})", first=label, second=when(pupil.played))
    return button(label, action, pupil.id, picture=emblem(pupil.emblem))


def _card(naming: Naming, question: Text, *answers: Node | None) -> Node:
    return h(
        "div.card.is-that-you",
        h("p.warning", _("Answer this first."), role="alert") if naming.is_overdue else None,
        h("p", question, role="status"),
        h("div", *answers),
        id="is-that-you",
        tabindex=-1,
        data_testid="is-that-you",
    )
