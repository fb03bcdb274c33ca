import pytest

from game.pupil_page import commands
from game.pupil_page.naming import rename_pupil
from game.pupils import notices
from game.state.pupil_list import GAMES_KEPT, MOST_PUPILS
from game.storage import saves
from game.storage.formats import v3_game
from game.storage.formats.envelope import sealed
from tests.support.playing import (
    Memory,
    asked,
    opened,
    returned,
    start,
    started,
    take_turns,
    typing,
)

OLD_KEY = "gridfleet:save:"


def key_of(controller):
    return f"gridfleet:pupil:{controller.state.player.id}"


@pytest.mark.parametrize(
    ("text", "notice"),
    [("gridfleet.1.oops", notices.DAMAGED), ("gridfleet.99.later", notices.NEWER)],
)
def test_an_unreadable_old_save_is_set_aside_and_said_once(text, notice):
    storage = Memory({OLD_KEY: text})
    controller = opened(storage)
    controller.do(start)
    assert controller.state.notices == (notice,)
    assert text in storage.values()
    assert returned(storage).state.notices == ()


def test_a_damaged_pupil_is_set_aside_and_not_written_over_if_that_fails():
    storage = Memory()
    key = key_of(take_turns(opened(storage, "mode=practice"), 1))
    storage[key] = damaged = storage[key][:-1]
    storage.is_full = True
    controller = returned(storage)
    controller.do(start)
    assert storage[key] == damaged
    storage.is_full = False
    controller.do(typing, "(1,1)")
    assert damaged in storage.values()
    assert len(returned(storage).state.session.match.moves) == 2


def test_one_contradictory_game_is_set_aside_and_the_record_stays():
    storage = Memory()
    controller = take_turns(opened(storage, "mode=practice"), 2)
    key, session = key_of(controller), controller.state.session
    pupil = saves.read(storage[key])
    out_of_turn = session._replace(match=session.match.fire(session.match.player.untried[-1]))
    game = pupil.games[0]._replace(section=v3_game.write(out_of_turn))
    storage[key] = text = saves.write(pupil._replace(games=(game,)))
    later = returned(storage, "mode=practice")
    assert (later.state.session.phase, asked(later)) == ("setup", 4)
    assert later.state.notices == (notices.DAMAGED,)
    assert text in storage.values()
    assert returned(storage, "mode=practice").state.notices == ()


@pytest.mark.parametrize("is_open_already", [False, True])
def test_a_newer_versions_pupil_is_never_written_over(is_open_already):
    storage = Memory()
    controller = take_turns(opened(storage, "mode=practice"), 1)
    key = key_of(controller)
    storage[key] = newer = sealed(saves.VERSION + 1, ["more"])
    controller = controller if is_open_already else returned(storage, "mode=practice")
    controller.catch_up()
    take_turns(controller, 1)
    assert (storage[key], controller.state.notices) == (newer, (notices.NEWER_PUPIL,))


def test_a_full_device_says_so_and_takes_the_waiting_pupil_once_one_is_erased():
    text = saves.pack(started().session)
    storage = Memory({f"gridfleet:pupil:{number:x}": text for number in range(MOST_PUPILS)})
    controller = opened(storage, "mode=practice")
    controller.choose(None)
    controller.do(rename_pupil, "Ana")
    take_turns(controller, 1)
    assert (controller.state.notices, len(storage)) == ((notices.NO_ROOM_FOR_A_PUPIL,), MOST_PUPILS)
    for action, value in [("make-room", ""), ("ask-erase", "7"), ("erase", "")]:
        commands.run(controller, action, value, None)
    controller.choose(controller.state.pupil_list.last.id)
    assert asked(returned(storage, "mode=practice", "Ana")) == 2


def test_one_game_too_many_is_said_and_costs_the_oldest_that_is_not_under_way():
    storage, tab = Memory(), Memory()
    for number in range(GAMES_KEPT + 1):
        controller = opened(storage, f"mode=practice&seed={number}", tab=tab)
        controller.do(rename_pupil, "Ana") if number == 5 else take_turns(controller, 1)
        assert controller.state.notices == ((notices.GAME_MADE_ROOM,) * (number == GAMES_KEPT))
    games = saves.read(storage[key_of(controller)]).games
    assert [int(game.settings.seed) for game in games] == [*range(5), *range(6, GAMES_KEPT + 1)]
    assert asked(controller) == 2 * GAMES_KEPT


def test_a_move_and_a_reload_touch_no_other_pupil():
    class Watched(Memory):
        def get(self, key):
            read.add(key)
            return super().get(key)

    read, tab = set(), Memory()
    storage = Watched({"gridfleet:pupil:1": saves.pack(started().session)})
    controller = opened(storage, "mode=practice", tab=tab)
    controller.choose(None)
    take_turns(controller, 1)
    read.clear()
    take_turns(opened(storage, "mode=practice", tab=tab, is_reload=True), 1)
    assert key_of(controller) in read
    assert "gridfleet:pupil:1" not in read
