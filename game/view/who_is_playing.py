"""The page that asks who is playing. It takes the game's place, so that no work shows behind."""

from time import localtime, strftime, time

from game.locales.text import Text, _
from game.state.pupil_list import EVERYONE, MOST_PUPILS, PupilList, PupilSummary
from game.state.state import Dialog
from game.view.emblems import display_name, emblem
from game.view.icons import icon
from game.view.markup import Attribute, Child, Node, h
from game.view.widgets import button, name_box

_DAY = 24 * 60 * 60


def who_is_playing(pupil_list: PupilList, step: Dialog | None) -> Node:
    match step:
        case Dialog.ERASE:
            title, parts = _("Erase a pupil"), _erasing(pupil_list)
        case Dialog.FORGET:
            title, parts = _("Erase for ever?"), _confirming(pupil_list)
        case _:
            title, parts = _("Who is playing?"), _choosing(pupil_list)
    heading = h("h2", title, id="who", tabindex=-1)
    return h(
        "main.who-is-playing", heading, *parts, key=step, aria_labelledby="who", data_testid="who"
    )


def _choosing(pupil_list: PupilList) -> tuple[Child, ...]:
    last = pupil_list.last and _pupil(
        pupil_list.last, "choose", _("Continue"), data_testid="continue"
    )
    new = h(
        "button.pupil.new",
        icon("new"),
        h("span.name", _("Someone new")),
        type="button",
        data_action="afresh",
        data_testid="afresh",
    )
    full = _("This device holds {limit} pupils, and has no room for more.", limit=MOST_PUPILS)
    return (
        h("div.first", last, new),
        _naming(pupil_list.last) if pupil_list.last and pupil_list.can_name else None,
        h("p.warning", full) if pupil_list.is_full else None,
        _list(pupil_list, pupil_list.others, "choose"),
        h("div.buttons", button(_("Erase…"), "show", Dialog.ERASE, look="quiet")),
    )


def _naming(summary: PupilSummary) -> Node:
    label = _(
        "Are you {emblem}? Add your name if you like:",
        emblem=display_name(summary._replace(name="")),
    )
    return h("label.naming", h("span", label), name_box(summary.name))


def _erasing(pupil_list: PupilList) -> tuple[Child, ...]:
    return (
        h("p", _("Pick whose name, report and games to erase from this device.")),
        _list(pupil_list, pupil_list.summaries, "ask-erase"),
        h(
            "div.buttons",
            button(_("Erase everyone"), "ask-erase", EVERYONE, look="danger"),
            button(_("Back"), "close"),
        ),
    )


def _confirming(pupil_list: PupilList) -> tuple[Child, ...]:
    summary = next(
        (summary for summary in pupil_list.summaries if summary.id == pupil_list.to_erase), None
    )
    if summary:
        text = _(
            "{name}: the report and all the games will be gone for good.",
            name=display_name(summary),
        )
    else:
        text = _("Every pupil's name, report and games on this device will be gone for good.")
    erase = button(_("Erase"), "erase", look="danger", data_testid="erase")
    return h("p", text), h("div.buttons", button(_("Cancel"), "close", look="primary"), erase)


def _list(pupil_list: PupilList, summaries: tuple[PupilSummary, ...], action: str) -> Node | None:
    if not summaries:
        return None
    by_name = sorted(
        summaries, key=lambda summary: (not summary.name, summary.name.casefold(), -summary.played)
    )
    more = button(_("Show everyone"), "everyone") if pupil_list.has_more else None
    return h("div.pupils", *(_pupil(summary, action) for summary in by_name), more)


def _pupil(
    summary: PupilSummary, action: str, verb: Text | None = None, **attributes: Attribute
) -> Node:
    return h(
        "button.pupil.primary" if verb else "button.pupil",
        emblem(summary.emblem),
        h("span.name", display_name(summary), translate="no" if summary.name else None),
        h("span.when", _when(summary.played)),
        h("span.verb", verb) if verb else None,
        key=summary.id,
        type="button",
        data_action=action,
        data_value=summary.id,
        **attributes,
    )


def _when(played: int) -> Text | str:
    if played <= 0:
        return ""
    moment = localtime(60 * played)
    day, clock = moment[:3], strftime("%H:%M", moment)
    if day == localtime()[:3]:
        return _("Today, {time}", time=clock)
    if day == localtime(time() - _DAY)[:3]:
        return _("Yesterday, {time}", time=clock)
    return _("{day}/{month}/{year}", day=day[2], month=day[1], year=day[0])
