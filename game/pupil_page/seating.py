"""At START in a game for two, each side that has a name becomes a pupil or is found to be one."""

from random import Random

from game.battle import arranging, sides, starting
from game.engine.match import Side
from game.learning.record import Record, name_key
from game.pupil_page.controller import Controller
from game.pupils.sign_in import SignIn
from game.state.pupil_list import Naming
from game.state.seat import HOST
from game.state.session import SETUP
from game.state.state import Dialog, State


def start(controller: Controller, chance: Random) -> None:
    state, sign_in = controller.state, controller.sign_in
    if sign_in and state.session.phase == SETUP and not arranging.obstacle(state):
        # Each is asked at their own START, so that nobody has to look at the other's fleet.
        for side in list(Side)[: state.session.acting + 1]:
            if sides.awaits_a_record(controller.state.session, side):
                _seat(controller, sign_in, side)
            if controller.state.dialog:
                return
    controller.do(starting.start, chance)


def answer(controller: Controller, pupil_id: str, chance: Random) -> None:
    """To "Is that you?": the pupil that they are, or nobody. START then goes on."""
    naming, sign_in = controller.state.naming, controller.sign_in
    if not (sign_in and naming and naming.side is not None):
        return
    controller.do(lambda state: state._replace(dialog=None, naming=None))
    if record := sign_in.namesakes(naming.typed).get(pupil_id):
        _settle(controller, sign_in, naming.side, pupil_id, record)
    else:
        _enrol(controller, sign_in, naming.side)
    start(controller, chance)


def _seat(controller: Controller, sign_in: SignIn, side: Side) -> None:
    session = controller.state.session
    name, taken = session.seat(side).record.pupil, session.seats[side.other].pupil
    if taken != HOST and name_key(name) == name_key(session.record.pupil):
        controller.do(sides.give_record, side, HOST, session.record)
        return
    namesakes = {who: its for who, its in sign_in.namesakes(name).items() if who != taken}
    if known := sign_in.recognised.intersection(namesakes):
        _settle(controller, sign_in, side, min(known), namesakes[min(known)])
    elif namesakes:
        naming = Naming(name, namesakes=sign_in.summaries(namesakes), is_asking=True, side=side)
        controller.do(lambda state: state._replace(dialog=Dialog.IS_THAT_YOU, naming=naming))
    else:
        _enrol(controller, sign_in, side)


def _enrol(controller: Controller, sign_in: SignIn, side: Side) -> None:
    record = Record(controller.state.session.seat(side).record.pupil)
    if _is_host_nobody(controller.state):  # so that the game is kept under one of its players
        controller.do(sides.give_record, side, HOST, record)
    else:
        _settle(controller, sign_in, side, sign_in.enrol(record), record)


def _settle(
    controller: Controller, sign_in: SignIn, side: Side, pupil_id: str, record: Record
) -> None:
    sign_in.recognised.add(pupil_id)
    controller.do(sides.give_record, side, pupil_id, record)


def _is_host_nobody(state: State) -> bool:
    record, seats = state.session.record, state.session.seats
    has_work = record.pupil or record.first_tries or record.missions
    return not has_work and all(seat.pupil != HOST for seat in seats)
