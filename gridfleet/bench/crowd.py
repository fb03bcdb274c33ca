"""A browser's storage as it is after many pupils have each filled a record."""

from random import Random

from game.battle import arranging, firing, starting
from game.curriculum import Skill
from game.learning.record import Answer, Record
from game.settings import Settings
from game.state.pupil_list import GAMES_KEPT, LISTED
from game.state.session import Session
from game.state.state import State
from game.storage import saves
from game.storage.pupil import Pupil

_ANSWERS = 500
_TURNS = 30


def crowd(pupils: int) -> dict[str, str]:
    pupil = _full_pupil()
    texts = {
        f"gridfleet:pupil:{number:x}": saves.write(
            pupil._replace(record=pupil.record._replace(pupil=f"Pupil {number}"), played=number + 1)
        )
        for number in range(pupils)
    }
    return texts | {
        "gridfleet:recent": " ".join(f"{number:x}" for number in range(min(pupils, LISTED)))
    }


def _full_pupil() -> Pupil:
    chance, points = Random(0), Settings().grid.points
    record = Record(task=Settings().task)
    for _ in range(_ANSWERS):
        answer = Answer(chance.choice([Skill.NAME, Skill.FIND]), *chance.sample(points, 2))
        record = record.with_evidence(answer, Settings().grid).with_miss(answer)
        record = record.with_round_answer(answer, Settings().questions, frozenset())
    pupil = Pupil()
    for number in range(GAMES_KEPT):
        link = Settings(seed=str(number) if number else "")
        state = starting.start(arranging.randomize(State(Session.new(link)), chance), chance)
        for point in chance.sample(points, _TURNS):
            state = firing.fire(state, point, chance)
        pupil = pupil.keeping(link, state.session.with_record(record))
    return pupil
