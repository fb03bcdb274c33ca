"""The bar at the top of a pupil's page, and the menu that every page has."""

from functools import cache, lru_cache

from game.app.roll import Card
from game.app.settings import PLAY, PRACTICE, VOYAGE, Settings
from game.app.state import Dialog, State
from game.games import GAMES
from game.learning import report
from game.locales.language import Language
from game.locales.text import Text, _, in_context
from game.view.emblems import called, emblem
from game.view.icons import icon
from game.view.markup import Child, Node, h
from game.view.surroundings import Surroundings
from game.view.widgets import brand, button, group, language_menu, switch

GAME_TITLES = {name: game.wording.title for name, game in GAMES.items()}
MODE_TITLES = {PLAY: in_context("mode", "Play"), PRACTICE: _("Practice"), VOYAGE: _("Voyage")}

_HELP = button(_("Help"), "show", Dialog.HELP, picture=icon("help"))


def bar(state: State, around: Surroundings, language: Language) -> Node:
    settings, record = state.settings, state.session.record
    has_report = settings.mode != PLAY or report.accuracy(record).asked > 0
    # In a frame or on a projector, full screen is worth a place of its own.
    wants_room = around.is_framed or settings.has_two_players
    actions = h(
        "div.actions",
        _opener(state.dialog, Dialog.REPORT, _("Report"), "report") if has_report else None,
        None
        if settings.is_voyage
        else _opener(state.dialog, Dialog.NEW_GAME, _("New game"), "new"),
        full_screen(around, look="symbol") if wants_room else None,
        language_menu(around.languages, language),
        menu(
            _HELP,
            button(_("Sound"), "sound", picture=icon("sound"), aria_pressed=state.has_sound),
            _for_teachers(settings) if around.has_teachers_page else None,
            None if wants_room else full_screen(around),
        ),
    )
    player = state.player and _player(state.player._replace(name=record.pupil))
    if state.standing and state.standing.student:
        name = h("span.name", state.standing.student, translate="no")
        player = h("p.player", name, data_testid="player")
    return h(
        "header.bar", brand(), player, None if around.is_locked else _switches(settings), actions
    )


def menu(*entries: Child) -> Node:
    opener = h("summary.button.symbol", icon("menu"), h("span.label", _("Menu")), title=_("Menu"))
    theme = button(_("Light or dark"), "theme", picture=icon("theme"))
    return h("details.menu", opener, h("div", *entries, theme), data_testid="menu")


def full_screen(around: Surroundings, look: str = "plain") -> Node | None:
    if not around.can_fill_screen:
        return None
    return button(_("Full screen"), "full-screen", picture=icon("full-screen"), look=look)


@cache
def _opener(shown: Dialog | None, dialog: Dialog, label: Text, picture: str) -> Node:
    # The open report takes its button's test id.
    testid = None if shown is dialog is Dialog.REPORT else dialog.value
    return button(label, "show", dialog, picture=icon(picture), look="compact", data_testid=testid)


@lru_cache(maxsize=2)
def _switches(settings: Settings) -> Node:
    games = (
        button(
            title,
            "game",
            name,
            picture=icon(name),
            look="compact",
            aria_pressed=name == settings.game.name,
        )
        for name, title in GAME_TITLES.items()
    )
    modes = switch(_("Mode"), "mode", MODE_TITLES, settings.mode)
    game = None if settings.is_voyage else group(_("Game"), *games, look="segments.game")
    return h("div.switches", modes, game)


@lru_cache(maxsize=2)
def _for_teachers(settings: Settings) -> Node:
    address = f"?page=teacher&{settings.query()}".rstrip("&")
    return h("a.button", icon("teacher"), h("span.label", _("For teachers")), href=address)


@lru_cache(maxsize=2)
def _player(card: Card) -> Node:
    return h(
        "button.player",
        emblem(card.emblem),
        h("span.name", called(card), translate="no" if card.name else None),
        type="button",
        title=_("Change pupil"),
        data_action="who",
        data_testid="player",
    )
