import pytest

from game.pupil_page import commands
from game.pupil_page.naming import rename_pupil
from game.pupils import notices
from game.state.pupil_list import EMBLEMS, EVERYONE, LISTED
from gridfleet.bench.crowd import crowd
from tests.support.playing import Memory, asked, opened, returned, take_turns

LINK = "mode=practice"


def practised(storage, name, turns=1, **visit):
    controller = opened(storage, LINK, **visit)
    controller.choose(None)
    controller.do(rename_pupil, name)
    return take_turns(controller, turns)


def press(controller, *presses):
    for action, _equals, value in (each.partition("=") for each in presses):
        commands.run(controller, action, value, None)


def test_a_first_visit_asks_nothing_and_merely_looking_leaves_nothing():
    storage = Memory()
    controller = opened(storage)
    press(controller, "game=avioane", "show=help", "close", "start-clean")
    assert (controller.state.pupil_list, storage) == (None, {})


def test_a_later_visit_lists_the_last_pupil_first_and_holds_nobodys_work():
    storage = Memory()
    for name in ("Ana", "Bob", "Cleo"):
        practised(storage, name)
    state = opened(storage, LINK).state
    assert state.pupil_list.last.name == "Cleo"
    assert {card.name for card in state.pupil_list.others} == {"Ana", "Bob"}
    assert (state.session.has_progress, state.player) == (False, None)


@pytest.mark.parametrize("action", ["close", "start", "game=avioane", "show=report", "pupil=Eve"])
def test_nothing_but_an_answer_ends_the_question(action):
    storage, tab = Memory(), Memory()
    practised(storage, "Ana")
    before = dict(storage)
    controller = opened(storage, LINK, tab=tab)
    press(controller, action)
    assert controller.state.pupil_list
    assert opened(storage, LINK, tab=tab, is_reload=True).state.pupil_list
    assert storage == before


def test_the_next_pupil_starts_clean_on_every_link_and_the_last_can_come_back():
    storage, tab = Memory(), Memory()
    practised(storage, "Ana", tab=tab).start_clean()
    assert not opened(storage, "seed=b", tab=tab).state.session.has_progress
    assert opened(storage, LINK).state.pupil_list.last is None
    assert asked(returned(storage, LINK, "Ana")) == 2


def test_unnamed_pupils_get_different_emblems_while_there_are_any():
    storage = Memory()
    emblems = {practised(storage, "").state.player.emblem for _ in range(EMBLEMS)}
    assert len(emblems) == EMBLEMS


def test_only_an_unnamed_pupil_who_was_just_playing_is_offered_a_name():
    storage = Memory()
    controller = practised(storage, "")
    assert not opened(storage).state.pupil_list.can_name
    press(controller, "who", "pupil= Ana  Maria")
    press(controller, f"choose={controller.state.pupil_list.last.id}")
    assert (controller.state.session.record.pupil, asked(controller)) == ("Ana Maria", 2)
    press(controller, "who", "pupil=Bob")
    assert controller.state.pupil_list.last.name == "Ana Maria"


def test_erasing_waits_to_be_confirmed_and_takes_only_that_pupil():
    storage = Memory()
    ana, bob = practised(storage, "Ana"), practised(storage, "Bob", 2)
    press(bob, "who", "show=erase", f"ask-erase={ana.state.player.id}", "close", "erase")
    assert asked(returned(storage, LINK, "Ana")) == 2
    press(bob, f"ask-erase={ana.state.player.id}", "erase")
    assert [card.name for card in opened(storage).state.pupil_list.summaries] == ["Bob"]
    assert ana.catch_up()
    assert (ana.state.notices, asked(ana)) == ((notices.ERASED,), 0)


def test_erasing_everyone_leaves_nothing_of_any_pupil():
    storage = Memory({"gridfleet:theme": "dark", "gridfleet:save:": "damaged"})
    controller = practised(storage, "Ana")
    press(controller, "who", f"ask-erase={EVERYONE}", "erase")
    assert (controller.state.pupil_list, asked(controller)) == (None, 0)
    assert storage == {"gridfleet:theme": "dark"}


def test_pupils_can_take_turns_even_with_storage_blocked():
    storage = Memory()
    storage.is_blocked = True
    controller = practised(storage, "Ana")
    controller.ask_who()
    press(controller, "afresh")
    take_turns(controller, 2).ask_who()
    controller.choose(controller.state.pupil_list.others[0].id)
    assert (asked(controller), controller.state.notices) == (2, (notices.CANNOT_SAVE,))


def test_a_crowded_device_lists_those_who_played_lately_and_the_rest_on_request():
    storage = Memory(crowd(100))
    controller = returned(storage)
    controller.ask_who()
    assert (len(controller.state.pupil_list.others), controller.state.pupil_list.has_more) == (
        LISTED,
        True,
    )
    press(controller, "everyone", "choose=63", "pupil=Zoe", "rename")
    pupil_list = opened(storage).state.pupil_list
    assert (pupil_list.last.name, len(pupil_list.others)) == ("Zoe", LISTED)
