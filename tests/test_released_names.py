"""Released Python names, each tried in a Python of its own: the other tests run without them."""

import sys
from textwrap import dedent

from gridfleet.paths import ROOT
from gridfleet.tools import run_tool


def run(program):
    return run_tool(sys.executable, "-c", dedent(program), cwd=ROOT).split()


def test_every_entry_of_the_table_leads_somewhere():
    assert run("""
        import sys
        from importlib import import_module
        from operator import attrgetter
        from unittest.mock import MagicMock

        sys.modules.update(dict.fromkeys(["js", "pyodide.ffi", "sitecustomize"], MagicMock()))
        from game.released.names import NOW_IN, RELEASED

        for module, entries in RELEASED.items():
            found = import_module(module)
            for name in entries.keys() - {NOW_IN}:
                attrgetter(name)(found)
        print("game.app.door" in sys.modules)
    """) == ["True"]


def test_a_program_that_plays_a_game_by_the_old_names_still_runs():
    assert run("""
        from random import Random
        from game.app import arranging, battle, saves
        from game.app.session import Session
        from game.app.settings import read_settings
        from game.app.state import State, Tool
        from game.storage.formats import v2
        from game.storage.formats.envelope import sealed
        from game.storage.pupil import Pupil

        state = State(Session.new(read_settings("seed=a", [])[0]), picked=1)
        print(state.picked, state._replace(tool=Tool.PENCIL).tool.value, state.roll)
        state = battle.start(arranging.randomize(state, Random(1)), Random(2))
        session = battle.fire_typed(state, "(1,2)", Random(3)).session
        print(len(session.match.moves), saves.unpack(saves.pack(session)) == session)
        print(saves.unpack(sealed(2, v2.write(Pupil.of(session)))) == session)
    """) == ["1", "pencil", "None", "2", "True", "True"]


def test_a_program_that_plays_a_mission_by_the_old_names_still_runs():
    assert run("""
        from game.learning.logbook import logged, stars
        from game.learning.record import Record
        from game.voyage.missions import named

        net = named("net")
        trip = net.begin(seed=0, luck=1)
        while not trip.is_done:
            answer = net.exercise(trip).answer()
            trip = net.answered(trip=trip, given=answer if trip.tries else answer._replace(x=9))
        record = Record(logbook=logged({}, "net", trip))
        print(trip.stage, *trip.score, stars(record.logbook["net"].best))
    """) == ["10", "0", "11", "1"]


def test_a_program_that_keeps_a_class_by_the_old_names_still_runs():
    assert run("""
        from game.app.handing_in import result_of
        from game.app.settings import Settings
        from game.classroom.desk import Desk, take
        from game.learning.record import Record
        from game.learning.result_code import encode

        code = encode(result_of(Record(), Settings(), "Ana", 5))
        print(take(desk=Desk(), text=f"Ana {code}", languages={}, now=5).roster.members[0].name)
    """) == ["Ana"]
