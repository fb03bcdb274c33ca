"""The page that asks who is playing. It takes the game's place, so that no work shows behind."""

from time import localtime, strftime, time

from game.app.roll import EVERYONE, MOST_PUPILS, Card, Roll
from game.app.state import Dialog
from game.locales.text import Text, _
from game.view.emblems import called, emblem
from game.view.icons import icon
from game.view.markup import Attribute, Child, Node, h
from game.view.widgets import button, name_box

_DAY = 24 * 60 * 60


def roll_call(roll: Roll, step: Dialog | None) -> Node:
    match step:
        case Dialog.ERASE:
            title, parts = _("Erase a pupil"), _erasing(roll)
        case Dialog.FORGET:
            title, parts = _("Erase for ever?"), _confirming(roll)
        case _:
            title, parts = _("Who is playing?"), _choosing(roll)
    heading = h("h2", title, id="who", tabindex=-1)
    return h("main.roll", heading, *parts, key=step, aria_labelledby="who", data_testid="who")


def _choosing(roll: Roll) -> tuple[Child, ...]:
    last = roll.last and _pupil(roll.last, "choose", _("Continue"), data_testid="continue")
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
        _naming(roll.last) if roll.last and roll.can_name else None,
        h("p.warning", full) if roll.is_full else None,
        _list(roll, roll.others, "choose"),
        h("div.buttons", button(_("Erase…"), "show", Dialog.ERASE, look="quiet")),
    )


def _naming(card: Card) -> Node:
    label = _("Are you {emblem}? Add your name if you like:", emblem=called(card._replace(name="")))
    return h("label.naming", h("span", label), name_box(card.name))


def _erasing(roll: Roll) -> tuple[Child, ...]:
    return (
        h("p", _("Pick whose name, report and games to erase from this device.")),
        _list(roll, roll.cards, "doom"),
        h(
            "div.buttons",
            button(_("Erase everyone"), "doom", EVERYONE, look="danger"),
            button(_("Back"), "close"),
        ),
    )


def _confirming(roll: Roll) -> tuple[Child, ...]:
    card = next((card for card in roll.cards if card.id == roll.doomed), None)
    if card:
        text = _("{name}: the report and all the games will be gone for good.", name=called(card))
    else:
        text = _("Every pupil's name, report and games on this device will be gone for good.")
    erase = button(_("Erase"), "erase", look="danger", data_testid="erase")
    return h("p", text), h("div.buttons", button(_("Cancel"), "close", look="primary"), erase)


def _list(roll: Roll, cards: tuple[Card, ...], action: str) -> Node | None:
    if not cards:
        return None
    by_name = sorted(cards, key=lambda card: (not card.name, card.name.casefold(), -card.played))
    more = button(_("Show everyone"), "everyone") if roll.has_more else None
    return h("div.pupils", *(_pupil(card, action) for card in by_name), more)


def _pupil(card: Card, action: str, verb: Text | None = None, **attributes: Attribute) -> Node:
    return h(
        "button.pupil.primary" if verb else "button.pupil",
        emblem(card.emblem),
        h("span.name", called(card), translate="no" if card.name else None),
        h("span.when", _when(card.played)),
        h("span.verb", verb) if verb else None,
        key=card.id,
        type="button",
        data_action=action,
        data_value=card.id,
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
