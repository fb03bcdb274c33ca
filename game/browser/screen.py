"""Shows the game's state on the stage."""

from collections.abc import Callable

from js import Element, window

from game.app.session import SETUP
from game.app.settings import Settings
from game.app.state import Dialog, Effects, Focus, State
from game.browser import host, sound
from game.browser.deck import Deck
from game.browser.stage import Stage
from game.locales.language import Language
from game.view.markup import Node
from game.view.page import Surroundings, page
from game.view.scene import Scene
from game.view.titles import page_title


class Screen:
    def __init__(
        self, root: Element, around: Surroundings, first: State, link: Settings | None = None
    ) -> None:
        self.stage, self._around = Stage(root), around
        self._usual_language = host.browsers_language(around.languages)
        self._link = link or first.settings
        self._has_left_link = False
        self._shown: State | None = None
        self.voyage: Deck | None = None

    def language(self, state: State) -> Language:
        return self._around.languages.get(state.settings.lang, self._usual_language)

    def show(self, state: State) -> None:
        shown, self._shown = self._shown, state
        if not (shown is state or (shown == state and state.effects == Effects())):
            self.stage.show(self._scene(state))
            if state.has_sound and state.effects.sound:
                sound.play(state.effects.sound)

    def wants_qr_code(self, state: State) -> bool:
        has_code = state.dialog is Dialog.REPORT or (
            state.session.trip and state.session.trip.is_done
        )
        return bool(has_code and self._around.site and not self._around.qr_code)

    def draw_qr_codes_with(self, draw: Callable[[str], Node]) -> None:
        self._around, self._shown = self._around._replace(qr_code=draw), None

    def _scene(self, state: State) -> Scene:
        language, defaults = self.language(state), window.gridfleet.defaults
        # The address says what is being played, but a link is left as it came until that differs.
        self._has_left_link |= state.settings != self._link and not self._around.is_locked
        is_sailing = state.settings.is_voyage and not state.roll
        table = self.voyage.table(state, self._around) if self.voyage and is_sailing else None
        return Scene(
            page(state, self._around, language, table),
            language,
            title=f"{language.say(page_title(state.settings))} · Gridfleet",
            phase=SETUP if state.roll else state.session.phase,
            turn=_turn(state),
            screen=(
                _turn(state),
                state.session.acting,
                state.session.is_curtained,
                state.dialog,
                state.player,
                state.settings,
                state.skill,
                state.replay is None,
                _question_of(state),
            ),
            address=state.settings.query(defaults) if self._has_left_link else None,
            link=self._link.query(defaults),
            dialog=None if state.roll else state.dialog,
            focus=state.effects.focus,
            resting_focus=".in-play [tabindex='0'], #shot-input, #curtain, .table #outcome, #who",
            writes=_writing(state.effects),
        )


def _turn(state: State) -> int | None:
    match = state.session.match
    is_shared = state.settings.has_two_players
    return match.turn.number if is_shared and match and not match.is_over else None


def _question_of(state: State) -> object:
    trip = state.session.trip
    return trip and (trip.stage, trip.is_repeat)


def _writing(effects: Effects) -> tuple[str, str] | None:
    text = "" if effects.writes is None and effects.clears_input else effects.writes
    return None if text is None else (Focus.INPUT, text)
