"""What a reader does not know, or cannot accept, costs nothing else and is written back."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.curriculum import MissionInfo
from game.learning.spreadsheet import report_csv
from game.locales.language import best_match
from game.pupil_page import commands
from game.pupils import notices
from game.storage import saves
from game.storage.formats.envelope import sealed
from game.storage.formats.fields import packed, unpacked
from game.view.markup import html
from game.voyage.actions import RUN_SET_ASIDE
from gridfleet import catalogues
from tests.missions.playing import answering_rightly, answering_wrongly, finished, prepared, shown
from tests.storage.test_released import FOLDER
from tests.support.playing import Memory, asked, opened, returned, take_turns


def key_in(storage):
    return next(key for key in storage if key.startswith("gridfleet:pupil:"))


def documents(storage):
    return [unpacked(section) for section in storage[key_in(storage)].split(".")[2:-1]]


def store(storage, sections):
    storage[key_in(storage)] = sealed(saves.VERSION, map(packed, sections))


def use_everything(controller, language):
    """The open page, the report and its file."""
    state = prepared(controller).state
    html(shown(state), language)
    commands.run(controller, "show", "report", Random(0))
    assert 'data-testid="recommendation"' in html(shown(controller.state), language)
    assert report_csv(controller.state.session.record, language)
    commands.run(controller, "close", "", Random(0))


def test_keys_and_items_of_a_later_release_are_written_back_at_every_level():
    storage, tab = Memory(), Memory()
    take_turns(opened(storage, "mode=practice", tab=tab), 1)
    prepared(opened(storage, "mission=convoy", tab=tab)).do(answering_wrongly)
    heading, record, game = documents(storage)
    (_number, mission), later = record["missions"][0], {"later": [1, {"deep": None}]}
    for document in (heading, record, mission, mission["run"], game, game["seats"][0]):
        document.update(later)
    mission["run"]["slips"].append(99)
    record["evidence"].append([99, "y=x"])
    store(storage, [heading, record, game])

    assert asked(take_turns(returned(storage, "mode=practice"), 1)) == 5
    prepared(returned(storage, "mission=convoy")).do(answering_rightly)
    heading, record, game = documents(storage)
    _number, mission = record["missions"][0]
    for document in (heading, record, mission, mission["run"], game, game["seats"][0]):
        assert document.items() >= later.items()
    assert (99 in mission["run"]["slips"], [99, "y=x"] in record["evidence"]) == (True, True)


@pytest.mark.parametrize("settings_", ["game=chess", "game=battleship&fog=on", 7])
def test_a_game_that_cannot_be_read_is_kept_and_takes_nothing_with_it(settings_):
    storage, tab = Memory(), Memory()
    take_turns(opened(storage, "mode=practice", tab=tab), 1)
    other = take_turns(opened(storage, "mode=practice&seed=b", tab=tab), 1).state.session
    heading, record, first, second = documents(storage)
    first["settings"] = settings_
    store(storage, [heading, record, first, second])
    assert returned(storage, "mode=practice&seed=b").state.session == other
    controller = returned(storage, "mode=practice")
    assert controller.state.notices == (notices.DAMAGED,)
    assert asked(take_turns(controller, 1)) == 6
    assert first in documents(storage)
    assert returned(storage, "mode=practice").state.notices == ()


@pytest.mark.parametrize("case", json.loads((FOLDER / "contradictory.json").read_text()))
def test_a_part_that_contradicts_the_rest_is_set_aside(case, languages):
    storage = Memory({case["key"]: case["text"]})
    controller = opened(storage, case["link"])
    controller.choose(case["key"].rpartition(":")[2])
    before = asked(controller)
    use_everything(controller, languages["en"])
    record = controller.state.session.record
    is_a_run = any(kept.set_aside for kept in record.missions.values())
    assert is_a_run or record.unknown
    assert controller.state.notices == (RUN_SET_ASIDE,) * is_a_run
    assert asked(controller) == before > 0
    assert finished(controller.state).session.phase != "battle" or not record.missions


def places(value, path=()):
    if path:
        yield path
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield from places(value[key], (*path, key))


ODD_VALUES = st.integers(-9, 9) | st.sampled_from(
    [None, True, "", "shot", 10**9, -(10**9), 1.5, [], [0, 0], [[0, 0]], {}]
)


@settings(max_examples=300)
@given(st.sampled_from(list(MissionInfo)), st.integers(0, 5), st.integers(0, 10**6), ODD_VALUES)
def test_no_one_changed_value_of_a_record_stops_a_pupil(languages, name, answers, choice, value):
    storage, link = Memory(), f"mission={name}"
    controller = prepared(opened(storage, link))
    for turn in range(answers):
        controller.do(answering_rightly if turn % 2 else answering_wrongly)
    heading, record = documents(storage)
    *parents, last = Random(choice).choice(list(places(record)))
    holder = record
    for key in parents:
        holder = holder[key]
    holder[last] = value
    store(storage, [heading, record])

    controller = returned(storage, link)
    use_everything(controller, languages["en"])
    for action, typed in [("fire", "(1,2)"), ("aim", "1,2"), ("confirm", ""), ("go-on", "")] * 2:
        commands.run(controller, action, typed, Random(0))
        html(shown(prepared(controller).state), languages["en"])
    assert notices.DAMAGED not in controller.state.notices


def test_a_language_with_a_region_can_be_chosen_and_comes_back(tmp_path):
    (tmp_path / "pt_BR.po").touch()
    offered = catalogues.languages(tmp_path)
    assert {best_match([tag], offered) for tag in ("pt_BR", "PT-br", "pt", "pt-PT")} == {"pt-BR"}
    storage = Memory()
    controller = take_turns(opened(storage, "mode=practice"), 1)
    commands.run(controller, "language", "pt-BR", Random(0))
    later = returned(storage, "mode=practice").state
    assert (later.session, later.notices) == (controller.state.session, ())
    assert later.settings.changed(grid="0..6").lang == "pt-BR"
