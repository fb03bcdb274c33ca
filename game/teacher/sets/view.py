"""The editor's page: the questions and, beside them, the ways to hand them out."""

from game.curriculum import Negatives, Topic
from game.locales.language import Language, Languages
from game.locales.text import _
from game.questions.link import LIMITS, LONGEST_TITLE, MOST_QUESTIONS
from game.teacher import parts
from game.teacher.dialogs import projection
from game.teacher.form import address_of
from game.teacher.handouts import copyable, packages, try_and_project
from game.teacher.parts import NUMBERS, OWN_QUESTIONS, card, drop_down
from game.teacher.sets.draft import Draft
from game.teacher.sets.listing import listing
from game.teacher.sets.state import EditorState
from game.view.bar import menu
from game.view.icons import icon
from game.view.markup import Node, h, translated
from game.view.widgets import Label, brand, button, language_menu, radios
from game.voyage.frame import NEEDS_NEGATIVES

_AT_ONCE = 5
_MARKING = {
    "hints": _("With hints, and a second try"),
    "ticket": _("Exit ticket: one try each, marked at the end"),
}
_KEEPING = _(
    "The set is kept only in its link: bookmark this page to edit it again. "
    "Any change makes a new link, with results of its own."
)


def page(state: EditorState, languages: Languages, language: Language) -> Node:
    settings, pupils_language = state.settings, languages.get(state.lang, language)
    address = address_of(settings, state.site, state.site_defaults)
    lang = f"&lang={state.lang}" if state.lang else ""
    back = h("a.button", _("For teachers"), href=f"?page=teacher{lang}")
    ways = _ways_out(state, address, language, pupils_language) if settings.set else ()
    return h(
        "div.teacher.editor",
        h(
            "header.bar",
            brand(),
            h("div.actions", back, language_menu(languages, language), menu()),
        ),
        h(
            "main",
            parts.only_here(state.site),
            h("p.warning", state.refusal, role="alert", data_testid="set-refused")
            if state.refusal
            else None,
            h(
                "div.halves",
                h("div.column", _adding(state.draft), listing(state.draft)),
                h("div.column", _about(state, languages), *ways),
            ),
        ),
        h("p.toast", state.status, role="status", data_testid="status"),
        h("p.paper", _("To print a mission's questions, press Worksheet on this page.")),
        _dialog(state, address, language, pupils_language),
    )


def _adding(draft: Draft) -> Node:
    topics: dict[str, Label] = {topic: topic.label for topic in Topic}
    negatives, is_full = draft.topic.mission.negatives, draft.is_full
    numbers = drop_down(_("Numbers"), "quadrants", NUMBERS, "1" if draft.is_first_quadrant else "4")
    count = _(
        "Questions: {number} of {most} at most.", number=len(draft.questions), most=MOST_QUESTIONS
    )
    is_unsuited = draft.is_first_quadrant and draft.topic.mission.needs_negatives
    return card(
        OWN_QUESTIONS,
        drop_down(_("Topic"), "topic", topics, draft.topic),
        None if negatives is Negatives.NONE else numbers,
        h("p.changed", NEEDS_NEGATIVES) if is_unsuited else None,
        h(
            "div.row.adding",
            button(
                _("Add a question"),
                "add",
                1,
                picture=icon("new"),
                look="primary",
                id="add",
                aria_disabled=is_full,
            ),
            button(
                _("Add {number}", number=_AT_ONCE),
                "add",
                _AT_ONCE,
                id="add-several",
                aria_disabled=is_full,
            ),
            button(
                _("Undo"), "undo", picture=icon("undo"), id="undo", aria_disabled=not draft.earlier
            ),
            h("span", count, role="status", data_testid="count"),
        ),
    )


def _about(state: EditorState, languages: Languages) -> Node:
    title = h(
        "input",
        id="title",
        type="text",
        value=state.draft.title,
        maxlength=LONGEST_TITLE,
        placeholder=_("optional"),
        autocomplete="off",
        dir="auto",
        data_action="title",
    )
    # As a browser counts for `maxlength`, where an emoji is two.
    is_full = len(state.draft.title.encode("utf-16-le", "replace")) >= 2 * LONGEST_TITLE
    return card(
        _("Choose the settings"),
        h("label.title", h("span", _("Title")), title),
        h(
            "div.title",
            h("p.changed", LIMITS) if is_full else None,
            role="status",
            data_testid="title-limit",
        ),
        # Translators: How a set is marked: with hints, or as an exit ticket.
        radios(
            _("Marking"), "marking", _MARKING, "ticket" if state.draft.is_exit_ticket else "hints"
        ),
        drop_down(_("The pupils' language"), "lang", parts.pupils_languages(languages), state.lang),
    )


def _ways_out(
    state: EditorState, address: str, language: Language, pupils_language: Language
) -> tuple[Node, ...]:
    set_ = state.settings.set
    return (
        card(
            _("Hand out the link"),
            *copyable("link", _("Link"), address),
            *try_and_project(address, has_qr_code=not state.is_projecting),
            parts.class_page_link(language, set_),
            h("p.hint", _KEEPING),
        ),
        card(
            _("On paper and on the projector"),
            *parts.pages_without_devices({"set": set_, "lang": pupils_language.code}),
        ),
        packages(is_for_two=False),
    )


def _dialog(
    state: EditorState, address: str, language: Language, pupils_language: Language
) -> Node:
    if not state.is_projecting:
        return h("dialog", id="dialog")
    at_the_end = _("Answer each question. At the end you get one result code for your teacher.")
    class_page = parts.class_page_link(language, state.settings.set)
    shown = projection(address, at_the_end, class_page, can_be_typed=False)
    return h(
        "dialog", translated(shown, pupils_language), id="dialog", aria_labelledby="dialog-title"
    )
