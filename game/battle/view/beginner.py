"""What a first visit by the plain link offers to somebody who has never met coordinates."""

from game.curriculum import Voyage
from game.locales.text import _
from game.settings import Settings
from game.state.state import State
from game.view.icons import icon
from game.view.markup import Node, h
from game.view.widgets import button


def offer_to_a_beginner(state: State) -> Node | None:
    if state.session.has_progress or state.settings._replace(lang="") != Settings():
        return None
    first = button(
        _("Start with the first mission"), "mission", Voyage.FIRST.missions[0], picture=icon("map")
    )
    words = _("New to coordinates?")
    return h("section.beginner", h("p", words), first, aria_label=words, data_testid="beginner")
