"""What each button, choice and field on the page does, by the name in its `data-action`."""

from collections.abc import Callable
from random import Random

from game.app import (
    aiming,
    arranging,
    dialogs,
    launching,
    practice,
    reviewing,
    seating,
    sketching,
    sonar,
)
from game.app.controller import Controller
from game.app.state import Dialog, Sound, State, Tool
from game.engine.geometry import Point
from game.engine.match import Side

Command = Callable[[State, str], State]
"""An action that takes the control's value."""


def run(controller: Controller, name: str, value: str, chance: Random) -> None:
    if controller.state.roll:
        _answer_roll(controller, name, value)
    elif name in ("game", "mode"):
        controller.switch(name, value)
    elif name == "start-clean":
        controller.start_clean()
    elif name == "mission":
        controller.sail_to(value)
    elif name.startswith("side:"):
        controller.name_side(Side(int(name[-1])), value)
    elif name == "retry":
        controller.retry()
    elif name == "who":
        controller.ask_who()
    elif name == "make-room":
        controller.ask_who()
        controller.do(dialogs.show, Dialog.ERASE)
    elif command := _commands(chance).get(name):
        controller.do(command, value)


def _answer_roll(controller: Controller, name: str, value: str) -> None:
    """While nobody is playing, nothing else may be done."""
    match name:
        case "choose":
            controller.choose(value)
        case "afresh":
            controller.do(dialogs.decline_offer)
        case "pupil":
            controller.name_last(value)
        case "everyone":
            controller.list_everyone()
        case "show":
            controller.do(dialogs.show, Dialog(value))
        case "doom":
            controller.do(dialogs.doom, value)
        case "erase":
            controller.erase()
        case "close":
            controller.do(dialogs.close)


def _commands(chance: Random) -> dict[str, Command]:
    return {
        "randomize": lambda state, _: arranging.randomize(state, chance),
        "reset": lambda state, _: arranging.reset(state),
        "start": lambda state, _: launching.start(state, chance),
        "ready": lambda state, _: launching.lift_curtain(state),
        "teams": lambda state, _: launching.hide_both(state, chance),
        "rematch": lambda state, _: dialogs.rematch(state),
        "clear-tally": lambda state, _: seating.clear_tally(state),
        "pick": lambda state, place: arranging.pick(state, int(place)),
        "orient": lambda state, turn: arranging.orient(state, int(turn)),
        "step": lambda state, step: aiming.nudge(state, Point(*map(int, step.split(",")))),
        "fire": lambda state, typed: aiming.enter(state, typed, chance),
        "confirm": lambda state, _: practice.confirm(state),
        "sound": lambda state, _: state._replace(has_sound=not state.has_sound).sounding(
            Sound.RIGHT
        ),
        "ping": lambda state, _: sonar.ping(state),
        "end-lesson": lambda state, _: state._replace(lesson=None),
        "tool": lambda state, tool: sketching.take_up(state, Tool(tool)),
        "thinking": lambda state, _: reviewing.toggle_thinking(state),
        "replay": lambda state, _: reviewing.begin_replay(state),
        "turn": lambda state, turn: reviewing.go_to_turn(state, int(turn)),
        "end-replay": lambda state, _: reviewing.end_replay(state),
        "show": lambda state, dialog: dialogs.show(state, Dialog(dialog)),
        "close": lambda state, _: dialogs.close(state),
        "level": dialogs.choose_level,
        "draft": lambda state, setting: dialogs.revise_draft(state, *setting.split("=", 1)),
        "begin": lambda state, _: dialogs.begin_draft(state),
        "pupil": practice.rename_pupil,
        "language": _speak,
        "dismiss": lambda state, _: state._replace(notices=()),
    }


def _speak(state: State, lang: str) -> State:
    settings = state.settings._replace(lang=lang)
    # Old announcements would be read out again in the new language.
    return state._replace(session=state.session._replace(settings=settings), announcements=())
