"""What a release has stored or linked to must open in every later one.

Add a file to tests/fixtures for each new format. Never edit or remove an old one.
"""

import json
from pathlib import Path

import pytest

from game import curriculum
from game.classroom.class_store import ClassStore
from game.classroom.term import term_of
from game.engine.match import Side
from game.learning.result_code import decode
from game.learning.runs import with_run
from game.learning.standings import standings
from game.missions import named
from game.pupil_page.naming import rename_pupil
from game.pupils.grading import grade
from game.storage import saves
from game.voyage.situation import resumed_run, situation
from tests.classroom.results import NOW, state_after
from tests.missions.playing import answering, finished, prepared, shown
from tests.storage.fake_lms import FakeApi, launched
from tests.support.playing import Memory, opened, settings_of, started
from tests.support.screen import mission_on

FOLDER = Path(__file__).parents[1] / "fixtures"
FILES = sorted([*FOLDER.glob("format-*.json"), *FOLDER.glob("classes-*.json")])


def released(kind):
    return [
        pytest.param(case, id=f"{path.stem}-{case.get('link', '')[:40]} {case.get('about', '')}")
        for path in FILES
        for case in json.loads(path.read_text("utf-8")).get(kind, ())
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


def run_facts(state):
    run, now = resumed_run(state), situation(state)
    has_answer = now and now.exercise.skill != "fire"
    points = {
        "answer": now.exercise.landing(now.exercise.answer()) if has_answer else None,
        "pencil": getattr(run.progress, "pencil", ()),
        "wrecks": getattr(run.progress, "points", ()),
        "hunts": getattr(run.progress, "finished", ()),
    }
    return json.loads(json.dumps(points)) | {
        "score": "{}/{}".format(*run.score),
        "help": run.help,
        "slips": list(run.slips),
        "is repeat": run.is_repeat,
    }


def voyage_facts(state):
    missions, of_the_record = state.session.record.missions, facts(state.session)
    return {
        "shown": mission_on(shown(state)),
        "run": state.session.run and run_facts(state),
        "best": {name: "{}/{}".format(*kept.best) for name, kept in missions.items()},
        **{key: of_the_record[key] for key in ("pupil", "first tries", "wrong", "misses")},
    }


def corrected(case):
    """For a point on the mirror, "wrong-mirror" was asserted although another mistake fits too."""
    shown = case["facts"]["shown"]
    if shown["mistake"] == "wrong-mirror" and 0 in shown["given"]["point"]:
        return case | {"facts": case["facts"] | {"shown": shown | {"mistake": "ambiguous"}}}
    return case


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


@pytest.mark.parametrize("case", released("runs"))
def test_a_run_opens_whole_and_can_be_saved_again_and_finished(case):
    storage = Memory(case["storage"])
    controller = prepared(opened(storage, case["link"], is_reload=True))
    case = corrected(case)
    assert (voyage_facts(controller.state), controller.state.notices) == (case["facts"], ())
    assert controller.state.session.record.unknown == ""
    controller.do(rename_pupil, "Renamed")
    later = opened(storage, case["link"], is_reload=True).state
    assert voyage_facts(later) == case["facts"] | {"pupil": "Renamed"}
    assert finished(later).session.phase == ("over" if later.settings.mission else "setup")


@pytest.mark.parametrize("case", released("runs in an lms"))
def test_a_voyage_in_an_lms_opens_whole_with_the_same_grade(case):
    state = prepared(launched(FakeApi(case["data"]), case["link"])).state
    assert (state.settings.mission, voyage_facts(state)) == (case["mission"], case["facts"])
    assert list(grade(state.session.record, settings_of(case["link"]))) == case["grade"]


@pytest.mark.parametrize("case", released("first questions"))
def test_a_seed_gives_the_same_first_question(case):
    state = prepared(opened(Memory(), case["link"])).state
    if state.settings.mission == "flagship":  # whose new runs have other rules
        run = state.session.run
        first = named("flagship", "").begin(run.seed, run.luck)
        record = state.session.record
        record = record._replace(missions=with_run(record.missions, "flagship", first))
        state = state._replace(session=state.session._replace(record=record))
    assert voyage_facts(state).items() >= case["facts"].items()
    if reply := case.get("after firing at the origin"):
        assert mission_on(shown(answering(state, (0, 0)))) == reply


def results_in(row):
    """The latest first."""
    results = (decode(entry.hand_in.code)._asdict() for entry in reversed(row.entries))
    return json.loads(json.dumps(list(results)))


@pytest.mark.parametrize("case", released("stores"))
def test_stored_classes_open_whole(case):
    storage = Memory(case["storage"])
    for _visit in range(2):
        classes = ClassStore(storage).news(NOW)
        assert classes.chosen == case["chosen"]
        for kept, was in zip(classes.all, case["classes"], strict=True):
            assert (kept.decided("title"), kept.decided("list")) == (was["name"], was["list"])
            assert {row.name: results_in(row) for row in term_of(kept).rows} == {
                name: list(filter(None, results)) for name, _handed_as, *results in was["rows"]
            }


@pytest.mark.parametrize("case", released("class files") + released("reports"))
def test_a_csv_file_opens_whole(case, languages):
    term = state_after(languages, case["text"]).term
    assert {row.name: results_in(row)[0] for row in term.rows} == case["rows"]
    assert list(term.never_handed_in) == case["absent"]


@pytest.mark.parametrize("case", released("declarations"))
def test_no_released_id_has_changed_its_number_or_its_voyage(case):
    for kind, numbers in case["numbers"].items():
        assert {id_: getattr(curriculum, kind)(id_).number for id_ in numbers} == numbers
    for voyage, missions in case["voyages"].items():
        assert curriculum.Voyage(voyage).missions == missions


@pytest.mark.parametrize("case", released("runs"))
def test_a_released_run_gives_its_topic_a_standing_that_its_score_bears_out(case):
    record = opened(Memory(case["storage"]), case["link"], is_reload=True).state.session.record
    for name, kept in record.missions.items():
        if (topic := curriculum.MissionInfo(name).topic) and kept.run.score.asked:
            level, (right, asked) = standings(record)[topic].level, kept.run.score
            assert level != "not-started"
            if len(record.missions) == 1 and right == asked:
                assert level == "secure" if kept.run.is_done else level != "needs-work"
