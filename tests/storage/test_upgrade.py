"""A computer that a class used under format 1."""

import json
from itertools import count
from pathlib import Path

import pytest

from game.storage import old_saves
from tests.storage.test_released import facts
from tests.support.playing import Memory, asked, opened, returned, take_turns

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/format-1-classroom.json").read_bytes())
(DEVICE,) = FIXTURE["devices"]
ANA, ANA_AT_HOME, NIKOS, NAMELESS, ANOTHER = DEVICE["games"]
OF_THE_GAME = ("phase", "own", "enemy", "moves", "question", "rounds")


def totals(storage):
    return [asked(returned(storage, game["link"])) for game in DEVICE["games"]]


@pytest.mark.parametrize("game", DEVICE["games"], ids=lambda game: game["link"])
def test_each_link_offers_its_own_save_whole(game):
    storage = Memory(DEVICE["storage"])
    found = facts(returned(storage, game["link"]).state.session)
    assert [found[key] for key in OF_THE_GAME] == [game["facts"][key] for key in OF_THE_GAME]
    assert not any(key.startswith(old_saves.PREFIX) for key in storage)


def test_saves_with_one_name_become_one_pupil_and_nameless_ones_stay_apart():
    storage = Memory(DEVICE["storage"])
    assert totals(storage) == [16, 16, 6, 2, 8]
    assert len(returned(storage, ANA["link"]).state.session.record.misses) == 4
    elsewhere = opened(storage, "seed=new").state.pupil_list
    assert [card.name.casefold() for card in elsewhere.summaries] == ["ana maria", "νίκοσ"]


def test_a_nameless_save_is_offered_once_even_in_a_tab_where_somebody_is_playing():
    storage, tab = Memory(DEVICE["storage"]), Memory()
    nikos = returned(storage, NIKOS["link"], tab=tab).state.player
    controller = opened(storage, NAMELESS["link"], tab=tab)
    assert controller.state.pupil_list.last.name == ""
    controller.choose(nikos.id)
    reloaded = opened(storage, NAMELESS["link"], tab=tab, is_reload=True)
    assert asked(take_turns(reloaded, 1)) == 8
    pupil_list = opened(storage, NAMELESS["link"]).state.pupil_list
    assert (pupil_list.last.id, [card.name for card in pupil_list.others].count("")) == (
        nikos.id,
        1,
    )


def test_an_upgrade_cut_off_at_any_step_counts_nothing_twice_and_loses_nothing():
    class PowerCut(BaseException):
        pass

    class Failing(Memory):
        def set(self, key, text):
            self.step()
            super().set(key, text)

        def remove(self, key):
            self.step()
            super().remove(key)

        def step(self):
            if next(self.steps) == 0:
                raise PowerCut

    for steps in count():
        storage = Failing(DEVICE["storage"])
        storage.steps = count(steps, -1)
        try:
            opened(storage)
        except PowerCut:
            assert totals(Memory(storage)) == [16, 16, 6, 2, 8]
        else:
            break
    assert steps > len(DEVICE["storage"])


def test_an_old_key_stays_until_its_upgrade_has_been_read_back():
    class Forgetful(Memory):
        def set(self, key, text):
            pass

    storage = Forgetful(DEVICE["storage"])
    opened(storage)
    assert storage == DEVICE["storage"]


def test_with_storage_full_old_saves_still_open_and_two_tabs_upgrade_them_once():
    storage = Memory(DEVICE["storage"])
    storage.is_full = True
    tabs = [take_turns(returned(storage, game["link"]), 1) for game in (ANA, ANA_AT_HOME)]
    assert (list(map(asked, tabs)), storage) == ([18, 18], DEVICE["storage"])
    storage.is_full = False
    for tab in tabs:
        take_turns(tab, 1)
    assert totals(storage) == [24, 24, 6, 2, 8]


def test_a_key_that_an_old_tab_writes_again_is_not_added_a_second_time():
    storage = Memory(DEVICE["storage"])
    opened(storage)
    (first, _text), (_key, later) = list(DEVICE["storage"].items())[:2]
    storage[first] = later
    assert asked(returned(storage, ANA["link"])) == 16
