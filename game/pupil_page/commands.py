"""What each control does, by the name in its `data-action`. The activity has the rest."""

from random import Random

from game.activity import Command
from game.engine.match import Side
from game.learning.record import tidy_name
from game.pupil_page import dialogs
from game.pupil_page.activities import activity_of
from game.pupil_page.controller import Controller
from game.state.state import Dialog, Sound, State


def run(controller: Controller, name: str, value: str, chance: Random) -> None:
    if controller.state.pupil_list:
        _answer_who_is_playing(controller, name, value)
    elif name in ("game", "mode"):
        controller.switch(name, value)
    elif name == "start-clean":
        controller.start_clean()
    elif name == "mission":
        controller.open_mission(value)
    elif name.startswith("side:"):
        controller.name_side(Side(int(name[-1])), value)
    elif name == "retry":
        controller.retry()
    elif name == "who":
        controller.ask_who()
    elif name == "make-room":
        controller.ask_who()
        controller.do(dialogs.show, Dialog.ERASE)
    elif command := _COMMANDS.get(name) or activity_of(controller.state).commands.get(name):
        controller.do(command, value, chance)


def prepare(controller: Controller, chance: Random) -> None:
    """Before each painting."""
    if activity_of(controller.state).needs_preparing(controller.state):
        run(controller, "prepare", "", chance)


def _answer_who_is_playing(controller: Controller, name: str, value: str) -> None:
    """While nobody is playing, nothing else may be done."""
    match name:
        case "choose":
            controller.choose(value)
        case "afresh":
            controller.choose(None)
        case "pupil":
            controller.name_last(value)
        case "everyone":
            controller.list_everyone()
        case "show":
            controller.do(dialogs.show, Dialog(value))
        case "ask-erase":
            controller.do(dialogs.select_for_erasure, value)
        case "erase":
            controller.erase()
        case "close":
            controller.do(dialogs.close)


def _speak(state: State, lang: str, _chance: Random) -> State:
    settings = state.settings._replace(lang=lang)
    # Old announcements would be read out again in the new language.
    return state._replace(session=state.session._replace(settings=settings), announcements=())


def rename_pupil(state: State, name: str) -> State:
    record = state.session.record._replace(pupil=tidy_name(name))
    return state._replace(session=state.session._replace(record=record))


_COMMANDS: dict[str, Command] = {
    "sound": lambda state, *_: state._replace(has_sound=not state.has_sound).sounding(Sound.RIGHT),
    "show": lambda state, dialog, _: dialogs.show(state, Dialog(dialog)),
    "close": lambda state, *_: dialogs.close(state),
    "pupil": lambda state, name, _: rename_pupil(state, name),
    "language": _speak,
    "dismiss": lambda state, *_: state._replace(notices=()),
}
