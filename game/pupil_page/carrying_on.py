"""“I have a code”: a pupil takes their stars, next step and identity to another device."""

from game.curriculum import MissionInfo
from game.learning import carried
from game.learning.codes_in_text import codes_in, in_a_link, lines_of
from game.learning.record import name_key, tidy_name
from game.learning.verdict import next_mission
from game.locales.text import Text, _
from game.pupil_page import naming
from game.pupil_page.controller import Controller
from game.pupils.handing_in import identity_of
from game.state.pupil_list import CodeEntry
from game.state.state import Dialog, State

_LONGEST_ENTRY = 1000
_UNDER_ANOTHER_NAME = _(
    "This code was made under another name. If it really is yours, press again."
)


def open_box(state: State, typed: str = "") -> State:
    return enter(state._replace(dialog=Dialog.CODE, code_entry=CodeEntry()), typed)


def enter(state: State, typed: str) -> State:
    """A whole line also says whose it is, unless the pupil has said so themselves."""
    entry = state.code_entry or CodeEntry()
    name = _read(typed)[0] if entry.name == _read(entry.typed)[0] else entry.name
    return state._replace(code_entry=CodeEntry(typed, name))


def enter_name(state: State, name: str) -> State:
    return state._replace(
        code_entry=(state.code_entry or CodeEntry())._replace(name=name, problem=None)
    )


def use(controller: Controller) -> None:
    entry = controller.state.code_entry
    if entry is None or controller.state.dialog is not Dialog.CODE:
        return
    _name, code, problem = _read(entry.typed)
    name, present = tidy_name(entry.name), controller.state.session.record.pupil
    if code and present and not name:
        name = present if carried.progress_in(code).is_named(present) else ""
        problem = (
            None if name else _("This is the report of {name}. Say whose code it is.", name=present)
        )
    progress = carried.progress_in(code) if code else None
    is_anothers = progress and name and progress.identity >= 0 and not progress.is_named(name)
    if is_anothers and entry.problem != _UNDER_ANOTHER_NAME:
        problem = _UNDER_ANOTHER_NAME
    if problem:
        controller.do(lambda state: state._replace(code_entry=entry._replace(problem=problem)))
        return
    replaced, player = None, controller.state.player
    if controller.state.pupil_list or (present and name_key(name) != name_key(present)):
        replaced = player.id if player else ""
        controller.seat(_owner(controller, name, code))
    controller.do(_taking, code, name if controller.sign_in else "", replaced)
    if controller.sign_in:  # an LMS sets the voyage
        _turn_to_the_next_stop(controller)


def _turn_to_the_next_stop(controller: Controller) -> None:
    """A code changes it, and an open map has to be the one that shows it."""
    state, settings = controller.state, controller.state.settings
    voyage = MissionInfo(next_mission(state.session.record)).voyage.number
    is_on_a_map = settings.is_voyage and not (settings.mission or settings.lesson or settings.set)
    if is_on_a_map and voyage != settings.voyage:
        controller.open_map(voyage)
        controller.do(lambda now: now._replace(code_entry=state.code_entry))


def undo(controller: Controller) -> None:
    """Whoever the code had taken the place of is playing again."""
    entry = controller.state.code_entry
    controller.do(_taking_back)
    if entry and entry.replaced is not None and not controller.state.pupil_list:
        controller.give_way_to(entry.replaced)
    if controller.sign_in and controller.state.settings.voyage != controller.link.voyage:
        _turn_to_the_next_stop(controller)
    controller.do(State.noting, _("The code has been taken back."))


def _taking_back(state: State) -> State:
    record, entry = state.session.record, state.code_entry
    state = state._replace(
        session=state.session._replace(record=record._replace(carried=record.carried[:-1]))
    )
    if entry and entry.is_taken:
        state = naming.rename_pupil(state, entry.name)
    return state._replace(code_entry=None, dialog=None)


def _owner(controller: Controller, name: str, code: str) -> str | None:
    """The pupil of this device who has both that name and that identity."""
    namesakes = controller.sign_in.namesakes(name) if controller.sign_in else {}
    wanted = carried.progress_in(code).identity
    owners = (
        who for who, its in namesakes.items() if wanted in (carried.identity(its), identity_of(who))
    )
    return next(owners, None)


def _taking(state: State, code: str, name: str, replaced: str | None) -> State:
    before = state.session.record
    record = carried.with_code(before, code)._replace(pupil=before.pupil or name)
    taken = CodeEntry(code, before.pupil, is_taken=True, replaced=replaced)
    return state._replace(
        session=state.session._replace(record=record), dialog=None, code_entry=taken
    )


def _read(typed: str) -> tuple[str, str, Text | None]:
    """The name before the code, the code, and what is wrong with it."""
    line = " ".join(lines_of(typed[:_LONGEST_ENTRY]))
    line = in_a_link(line) or line
    match codes_in(line):
        case [found] if found.code and carried.progress_in(found.code).is_of_a_set:
            return "", "", _("That code is only for your teacher. Use the one from your Report.")
        case [found] if found.code:
            return tidy_name(line[: found.start].strip(" :")), found.code, None
        case [_]:
            return "", "", _("That code has a mistake in it. Check each letter and digit.")
        case []:
            return "", "", _("Type the whole code: four groups of letters and digits.")
    return "", "", _("That is more than one code. Use your latest.")
