from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app import saves
from game.app.roll import GAMES_KEPT, MOST_PUPILS
from game.app.session import MOST_SKETCHES
from game.app.settings import LONGEST_SEED
from game.engine.geometry import Point
from game.learning.diagnosis import Mistake
from game.learning.record import (
    EVIDENCE_KEPT,
    LONGEST_NAME,
    MISSES_KEPT,
    ROUNDS_KEPT,
    Answer,
    Question,
    Record,
    Region,
    Score,
    Skill,
)
from game.storage import saves as texts
from game.storage.pupil import Pupil
from tests.app.monkey import QUERIES, Monkey
from tests.app.playing import naming, started, won


@settings(max_examples=30)
@given(st.sampled_from(QUERIES), st.integers(0, 10**6), st.integers(0, 80), st.text(max_size=40))
def test_any_session_survives_the_round_trip(query, seed, actions, text):
    monkey = Monkey(query, Random(seed))
    for _ in range(actions):
        monkey.act()
    monkey.answer_roll()
    session = monkey.controller.state.session
    session = session._replace(
        settings=session.settings._replace(seed=text), record=session.record._replace(pupil=text)
    )
    assert saves.unpack(saves.pack(session)) == session


def longest_session():
    session = started("grid=-10..10&mode=practice&notation=lenient&questions=100&lang=el").session
    match, points = session.match, session.settings.grid.points
    orders = [
        sorted(points, key=lambda point, layout=layout: point == layout[0].pivot)
        for layout in (match.computer_layout, match.player_layout)
    ]
    for point in [point for turn in zip(*orders, strict=True) for point in turn][:-2]:
        match = match.fire(point)
    many, kinds = Score(10**6, 2 * 10**6), list(Mistake)[1:6]
    record = Record(
        "😀" * LONGEST_NAME,
        dict.fromkeys(product((Skill.NAME, Skill.FIND), Region), many),
        {frozenset(some): 10**6 for size in range(3) for some in combinations(kinds, size)},
        (Answer(Skill.NAME, points[0], Point(-9999, 9999)),) * MISSES_KEPT,
        *[Score(50, 100)] * 3,
        evidence=(Answer(Skill.NAME, points[0], Point(-9999, 9999)),) * EVIDENCE_KEPT,
        history=(Score(50, 100),) * ROUNDS_KEPT,
    )
    return session._replace(
        settings=session.settings._replace(seed="😀" * LONGEST_SEED),
        match=match,
        sketches=session.layout[:1] * MOST_SKETCHES,
        last_answer=record.misses[0],
        question=Question(Skill.NAME, match.player.untried[0], 10**6, True),
        record=record,
        games_finished=10**6,
    )


def test_the_longest_game_with_everything_at_its_cap_fits_an_lms():
    session = longest_session()
    text = saves.pack(session)
    assert len(session.match.moves) == 880
    assert len(text) <= 4096
    assert saves.unpack(text) == session


def test_any_cut_or_changed_character_is_noticed():
    text = saves.pack(won().session)
    for at in range(len("gridfleet.2."), len(text)):
        for damaged in (text[:at], f"{text[:at]}{'B' if text[at] == 'A' else 'A'}{text[at + 1 :]}"):
            with pytest.raises(saves.DamagedSaveError):
                saves.unpack(damaged)


@pytest.mark.parametrize("text", ["", "{}", "null", "gridfleet.1.é.0", "gridfleet.1.\ud800.0"])
def test_foreign_text_is_damaged(text):
    with pytest.raises(saves.DamagedSaveError):
        saves.unpack(text)


def test_a_save_that_breaks_the_rules_is_damaged():
    session = won().session
    player = session.match.player
    repeated = session.match._replace(player=player.first(1).after(player.shots[0]))
    with pytest.raises(saves.DamagedSaveError, match="already fired"):
        saves.unpack(saves.pack(session._replace(match=repeated)))


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(saves.NewerSaveError):
        saves.unpack(f"gridfleet.{saves.VERSION + 1}.anything at all")


def test_a_full_device_of_the_fullest_pupils_fits_a_browsers_five_million_characters():
    pupil = Pupil.of(longest_session())
    text = texts.write(pupil._replace(games=pupil.games * GAMES_KEPT))
    assert MOST_PUPILS * (len(text) + 100) < 5 * 2**20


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
    with pytest.raises(saves.DamagedSaveError):
        saves.unpack(saves.pack(session))
