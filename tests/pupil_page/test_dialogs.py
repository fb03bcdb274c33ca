from game.battle import arranging, new_game
from game.engine.geometry import Point
from game.pupil_page import dialogs
from game.state.state import Dialog
from game.storage import saves
from tests.support.playing import fresh, naming, start, started, won


def test_a_level_button_asks_first_when_a_game_is_under_way():
    before = started("game=avioane")
    asking = new_game.choose_level(before, "hard")
    assert dialogs.close(asking).session is before.session
    agreed = new_game.begin_draft(asking)
    assert (agreed.settings.level, agreed.session.phase) == ("hard", "setup")


def test_a_level_button_in_set_up_keeps_the_planes():
    state = new_game.choose_level(arranging.tap(fresh("game=avioane"), Point(4, 4)), "easy")
    assert (state.settings.level, len(state.session.layout), state.dialog) == ("easy", 1, None)


def test_a_new_game_on_a_smaller_grid_keeps_the_totals_and_can_be_saved():
    state = dialogs.show(naming(started("mode=practice"), (5, 1), (1, 5)), Dialog.NEW_GAME)
    session = new_game.begin_draft(new_game.revise_draft(state, "grid", "-3..3")).session
    assert session.record.wrong_answers == state.session.record.wrong_answers
    assert saves.unpack(saves.pack(session)) == session


def test_a_seed_gives_a_new_fleet_only_once_the_last_has_been_revealed():
    def fleet(state):
        return state.session.match.computer_layout

    def again(state):
        return start(new_game.begin_draft(dialogs.show(state, Dialog.NEW_GAME)))

    first = fleet(started("seed=a"))
    assert fleet(again(started("seed=a"))) == first
    assert fleet(again(won("seed=a"))) == fleet(again(again(won("seed=a")))) != first
