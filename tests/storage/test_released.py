"""What a release has stored or linked to must open in every later one.

Add a file to tests/fixtures for each new format. Never edit or remove an old one.
"""

import json
from pathlib import Path

import pytest

from game.app import saves
from game.engine.match import Side
from tests.app.playing import Memory, opened, settings_of, started
from tests.storage.fake_lms import FakeApi, launched

FILES = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*.json"))


def released(kind):
    return [
        pytest.param(case, id=f"{path.stem}-{case['link'][:40]}")
        for path in FILES
        for case in json.loads(path.read_text("utf-8"))[kind]
    ]


def sides(session):
    if not session.settings.has_two_players:
        return {}
    seats = [session.seat(side) for side in Side]
    return {
        "acting": session.acting.number,
        "hidden": session.hidden and [list(piece.pivot) for piece in session.hidden],
        "sides": [
            [
                seat.record.pupil,
                *seat.score,
                seat.wins,
                len(seat.record.evidence),
                len(seat.sketches),
            ]
            for seat in seats
        ],
    }


def facts(session):
    """All that a session holds, in words that do not depend on how it is stored."""
    name, match, record = session.settings.grid.name, session.match, session.record

    def pieces(layout):
        return [" ".join(map(name, piece.points)) for piece in layout]

    question = session.question
    return sides(session) | {
        "phase": session.phase,
        "own": pieces(session.layout),
        "enemy": match and pieces(match.computer_layout),
        "moves": match and " ".join(map(name, match.moves)),
        "sketches": pieces(session.sketches),
        "question": question
        and [question.skill, question.target and name(question.target), *question[2:]],
        "pupil": record.pupil,
        "owes a call": record.owes_a_call,
        "games finished": session.games_finished,
        "first tries": {" ".join(key): "{}/{}".format(*n) for key, n in record.first_tries.items()},
        "wrong": {" ".join(sorted(kinds)): n for kinds, n in record.wrong_answers.items()},
        "misses": [f"{skill} {name(meant)} {name(given)}" for skill, meant, given in record.misses],
        "rounds": [
            "{}/{}".format(*n) for n in (record.round, record.last_round, record.best_round)
        ],
    }


def test_the_present_format_has_fixtures():
    assert f"format-{saves.VERSION}" in [path.stem for path in FILES]


@pytest.mark.parametrize("case", released("saves"))
def test_a_saved_game_opens_whole(case):
    state = opened(Memory(case["storage"]), case["link"], is_reload=True).state
    assert facts(state.session) == case["facts"]


@pytest.mark.parametrize("case", released("lms"))
def test_lms_data_opens_whole(case):
    assert facts(launched(FakeApi(case["data"]), case["link"]).state.session) == case["facts"]


@pytest.mark.parametrize("case", released("links"))
def test_a_link_means_the_same_and_its_seed_the_same_fleet(case):
    assert settings_of(case["link"]).values().items() >= case["settings"].items()
    assert facts(started(case["link"]).session)["enemy"] == case["enemy"]
