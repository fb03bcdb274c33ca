import pytest

from game.battle import new_game as new_games
from game.pupil_page import commands, dialogs
from game.pupil_page.controller import OTHER_TAB
from game.pupils import notices
from game.state.state import Dialog
from tests.support.playing import Memory, asked, opened, returned, start, take_turns, typing, won


def played(storage, query="", **visit):
    controller = opened(storage, query, **visit)
    controller.do(start)
    controller.do(typing, "(1,2)")
    return controller


def new_game(controller, *changes):
    controller.do(dialogs.show, Dialog.NEW_GAME)
    for change in changes:
        controller.do(new_games.revise_draft, *change.split("="))
    controller.do(new_games.begin_draft)


def test_a_reload_resumes_at_once():
    storage, tab = Memory(), Memory()
    session = played(storage, tab=tab).state.session
    assert opened(storage, tab=tab, is_reload=True).state.session == session


def test_a_link_is_the_same_link_whatever_its_language_and_notation():
    storage = Memory()
    match = played(storage).state.session.match
    later = returned(storage, "lang=ro&notation=strict").state
    assert (later.session.match, later.settings.lang, later.settings.is_strict) == (
        match,
        "ro",
        True,
    )


def test_a_link_resumes_its_game_whatever_was_changed_and_leaves_other_links_alone():
    storage, tab = Memory(), Memory()
    experts = played(storage, "level=expert", tab=tab).state.session
    plain = opened(storage, tab=tab)
    new_game(plain, "level=expert")
    plain.do(start)
    assert returned(storage).state.session == plain.state.session
    assert returned(storage, "level=expert").state.session == experts
    reloaded = opened(storage, "level=expert", tab=tab, is_reload=True, link=plain.link)
    assert reloaded.state.session == plain.state.session


def test_a_copy_of_the_rewritten_address_leads_to_the_same_game():
    storage = Memory()
    first = opened(storage)
    new_game(first, "grid=-3..3")
    first.do(start)
    second = returned(storage, "grid=-3..3")
    second.do(typing, "(1,1)")
    assert len(returned(storage).state.session.match.moves) == 2


def test_an_easy_link_cannot_finish_a_hard_ones_round():
    storage, tab = Memory(), Memory()
    take_turns(opened(storage, "mode=practice&questions=10", tab=tab), 3)
    easy = take_turns(opened(storage, "mode=practice&questions=10&grid=0..6", tab=tab), 2)
    assert (asked(easy), easy.state.session.record.rounds[:2]) == (10, ((4, 4), (0, 0)))
    hard = opened(storage, "mode=practice&questions=10", tab=tab)
    assert hard.state.session.record.round == (6, 6)


def test_fleets_are_counted_for_each_pupil_and_seed():
    storage, tab = Memory(), Memory()
    first = opened(storage, "seed=6B", tab=tab)
    first.do(lambda state: state._replace(session=won("seed=6B").session))
    assert opened(storage, "seed=6B&level=easy", tab=tab).state.session.seed == "6B#1"
    assert opened(storage, "seed=7A", tab=tab).state.session.seed == "7A"
    first.start_clean()
    assert first.state.session.seed == "6B"


@pytest.mark.parametrize(
    ("chosen_on", "later", "lang"),
    [("", "", "el"), ("", "seed=a", "el"), ("lang=ro", "lang=ro", "el"), ("", "lang=ro", "ro")],
)
def test_a_chosen_language_holds_unless_a_link_newly_asks_for_one(chosen_on, later, lang):
    storage = Memory()
    controller = opened(storage, chosen_on)
    commands.run(controller, "language", "el", None)
    assert returned(storage, later).state.settings.lang == lang
    controller.start_clean()
    assert controller.state.settings.lang == controller.link.lang


@pytest.mark.parametrize("is_full", [False, True])
def test_moving_between_games_loses_neither(is_full):
    storage = Memory()
    storage.is_full = is_full
    controller = played(storage, "grid=-3..3&level=easy")
    ships = controller.state.session
    controller.switch("game", "avioane")
    controller.do(start)
    planes = controller.state.session
    controller.switch("game", "battleship")
    assert controller.state.session == ships
    controller.switch("game", "avioane")
    assert controller.state.session == planes


def test_a_tab_that_is_behind_catches_up_instead_of_overwriting():
    storage = Memory()
    first = played(storage)
    second = returned(storage)
    first.do(typing, "(3,3)")
    second.do(typing, "(4,4)")
    assert second.state.session == first.state.session
    assert second.state.notices == (OTHER_TAB,)


def test_a_tab_on_another_game_goes_on_undisturbed_and_adds_to_the_same_record():
    storage = Memory()
    first = take_turns(opened(storage, "mode=practice"), 1)
    second = take_turns(returned(storage, "mode=practice&seed=b"), 2)
    take_turns(first, 1)
    assert (asked(first), first.state.notices, asked(second)) == (8, (), 6)


def test_full_storage_is_said_until_saving_works_again():
    storage = Memory()
    storage.is_full = True
    controller = played(storage)
    assert controller.state.notices == (notices.CANNOT_SAVE,)
    storage.is_full = False
    controller.do(typing, "(3,3)")
    assert controller.state.notices == ()
    assert len(returned(storage).state.session.match.moves) == 4


def test_an_action_that_fails_changes_nothing():
    controller = played(Memory())
    before = controller.state
    with pytest.raises(ZeroDivisionError):
        controller.do(lambda state: 1 / 0)
    assert controller.state is before


def test_an_action_that_changes_nothing_saves_nothing():
    storage = Memory()
    opened(storage).do(lambda state: state._replace(session=state.session._replace()))
    assert storage == {}


def test_a_first_quadrant_lesson_stays_there_in_the_other_game():
    controller = opened(Memory(), "grid=0..6&mode=practice")
    controller.switch("game", "avioane")
    assert controller.state.grid.low == 0
