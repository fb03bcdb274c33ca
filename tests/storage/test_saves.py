from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.curriculum import Skill
from game.engine.geometry import Point
from game.learning.record import (
    Question,
)
from game.storage import saves
from game.storage.formats.envelope import DamagedSaveError, NewerSaveError
from tests.pupil_page.monkey import QUERIES, Monkey
from tests.support.playing import naming, started, won


@settings(max_examples=30)
@given(st.sampled_from(QUERIES), st.integers(0, 10**6), st.integers(0, 80), st.text(max_size=40))
def test_any_session_survives_the_round_trip(query, seed, actions, text):
    monkey = Monkey(query, Random(seed))
    for _ in range(actions):
        monkey.act()
    monkey.say_who_is_playing()
    session = monkey.controller.state.session
    session = session._replace(
        settings=session.settings._replace(seed=text), record=session.record._replace(pupil=text)
    )
    assert saves.unpack(saves.pack(session)) == session


def test_any_cut_or_changed_character_is_noticed():
    text = saves.pack(won().session)
    for at in range(len("gridfleet.3."), len(text)):
        for damaged in (text[:at], f"{text[:at]}{'B' if text[at] == 'A' else 'A'}{text[at + 1 :]}"):
            with pytest.raises(DamagedSaveError):
                saves.unpack(damaged)


@pytest.mark.parametrize("text", ["", "{}", "null", "gridfleet.1.é.0", "gridfleet.1.\ud800.0"])
def test_foreign_text_is_damaged(text):
    with pytest.raises(DamagedSaveError):
        saves.unpack(text)


def test_a_save_that_breaks_the_rules_is_damaged():
    session = won().session
    player = session.match.player
    repeated = session.match._replace(player=player.first(1).after(player.shots[0]))
    with pytest.raises(DamagedSaveError, match="already fired"):
        saves.unpack(saves.pack(session._replace(match=repeated)))


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerSaveError):
        saves.unpack(f"gridfleet.{saves.VERSION + 1}.anything at all")


def contradictions():
    named = started("mode=practice").session
    called = naming(started("mode=practice"), (1, 2)).session
    playing, over = started().session, won().session
    yield called._replace(question=Question(Skill.NAME))
    yield called._replace(question=Question(Skill.FIND))
    yield called._replace(question=None)
    yield named._replace(question=Question(Skill.FIND, Point(1, 2)))
    yield named._replace(match=None)
    yield named._replace(
        match=called.match.fire(Point(0, 0)), question=Question(Skill.NAME, Point(1, 2))
    )
    yield playing._replace(match=playing.match.fire(Point(0, 0)))
    yield playing._replace(question=Question(Skill.NAME))
    yield playing._replace(match=None, layout=playing.layout[:2])
    yield playing._replace(match=None, layout=(playing.layout[0].moved_to(Point(5, 5)),) * 5)
    yield over._replace(layout=over.layout[:1] * 5)


@pytest.mark.parametrize("session", list(contradictions()))
def test_a_save_that_contradicts_itself_is_damaged_though_its_checksum_is_good(session):
    with pytest.raises(DamagedSaveError):
        saves.unpack(saves.pack(session))
