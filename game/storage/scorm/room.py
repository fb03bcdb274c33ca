"""Fitting a pupil into the 4,096 characters that a SCORM 1.2 LMS keeps.

The grade, the stars, the pennants and the open question never give way. The rest does, only as far
as it must.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.learning.record import Record, fingerprint
from game.learning.runs import MissionRecord
from game.settings import Settings
from game.storage import saves
from game.storage.formats import v3_game
from game.storage.formats.v3_record import only_the_stars
from game.storage.pupil import KeptGame, Pupil

ROOM = 4096


def written_to_fit(pupil: Pupil, link: Settings) -> str:
    text = saves.write(pupil)
    for give_way in _order_of_giving_way(pupil.record, link):
        if len(text) <= ROOM:
            break
        pupil = give_way(pupil)
        text = saves.write(pupil)
    return text


def _order_of_giving_way(record: Record, link: Settings) -> Iterator[Callable[[Pupil], Pupil]]:
    yield _without_what_was_set_aside
    yield _with_only_the_latest_puzzle
    yield partial(_with, misses=())
    # The latest mission has the open question. Of the others, the oldest go first.
    earlier = [(name, kept.run) for name, kept in record.missions.items() if kept.run][:-1]
    for name, _run in sorted(earlier, key=lambda mission: not mission[1].is_done):
        yield partial(_without_run, name)
    yield partial(_with_only_the_task_of, link)
    yield partial(_with, unknown=only_the_stars(record.unknown))
    yield _without_guests_answers
    yield partial(_with, evidence=(), history=(), wrong_answers={})
    yield partial(_with, first_tries={}, topics={})


def _with(pupil: Pupil, **fields: Any) -> Pupil:
    return pupil._replace(record=pupil.record._replace(**fields))


def _without_what_was_set_aside(pupil: Pupil) -> Pupil:
    missions = pupil.record.missions.items()
    missions_left = {
        name: kept._replace(set_aside=None, others=(), seeds=_seeds(kept))
        for name, kept in missions
    }
    return _with(pupil._replace(unreadable_games=()), missions=missions_left)


def _with_only_the_latest_puzzle(pupil: Pupil) -> Pupil:
    challenges = pupil.record.challenges
    left = {name: kept._replace(plays=()) for name, kept in challenges.items()}
    for name, kept in list(challenges.items())[-1:]:
        left[name] = kept._replace(plays=kept.plays[-1:])
    return _with(pupil, challenges=left)


def _seeds(kept: MissionRecord) -> tuple[int, ...]:
    return kept.seeds + tuple(run.seed for run in kept.others)


def _without_run(name: str, pupil: Pupil) -> Pupil:
    missions = pupil.record.missions
    return _with(pupil, missions={**missions, name: missions[name]._replace(run=None, unknown="")})


def _with_only_the_task_of(link: Settings, pupil: Pupil) -> Pupil:
    record, seed = pupil.record, fingerprint(link.seed)
    return _with(
        pupil,
        other_tasks={task: its for task, its in record.other_tasks.items() if task == link.task},
        fleets={mark: seen for mark, seen in record.fleets.items() if mark == seed},
    )


def _without_guests_answers(pupil: Pupil) -> Pupil:
    def without(game: KeptGame) -> KeptGame:
        session = game.session()
        first, second = (seat._replace(record=Record(seat.record.pupil)) for seat in session.seats)
        return game._replace(section=v3_game.write(session._replace(seats=(first, second))))

    games = (without(game) if game.settings.has_two_players else game for game in pupil.games)
    return pupil._replace(games=tuple(games))
