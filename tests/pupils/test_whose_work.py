"""Back, a long pause and a typed name never put one child's work under another's name."""

from random import Random

import pytest

from game.pupil_page import commands
from game.storage import saves
from game.view.markup import html
from tests.missions.playing import finished, prepared, shown
from tests.support.playing import CLOCK, Memory, asked, opened, returned, take_turns
from tests.support.screen import by_testid

LINK = "mode=practice"


def press(controller, action, value=""):
    commands.run(controller, action, value, Random(0))


def type_name(controller, name):
    for length in range(1, len(name) + 1):
        press(controller, "pupil", name[:length])


def practised(storage, name, turns=1, link=LINK, **visit):
    controller = opened(storage, link, **visit)
    controller.choose(None)
    take_turns(controller, turns)
    press(controller, "show", "report")
    type_name(controller, name)
    return controller


def on_the_device(storage):
    records = (saves.read(text).record for key, text in storage.items() if ":pupil:" in key)
    return sorted(
        (record.pupil, sum(n for _, n in record.first_tries.values())) for record in records
    )


def choices(controller, languages):
    card = by_testid(shown(controller.state), "is-that-you")
    buttons = [button for button in card.children[-1].children if button] if card else []
    return {
        languages["en"].say(button.attributes["data-action"]): button.attributes.get(
            "data-value", ""
        )
        for button in reversed(buttons)
    }


def later(minutes):
    CLOCK.ahead += 60 * minutes


def test_a_page_that_back_brings_out_of_memory_follows_the_tabs_new_pupil():
    storage, tab = Memory(), Memory()
    first_page = practised(storage, "Ana", tab=tab)
    press(opened(storage, f"{LINK}&seed=b", tab=tab), "start-clean")
    first_page.come_back()
    take_turns(first_page, 2)
    assert on_the_device(storage) == [("", 4), ("Ana", 2)]


@pytest.mark.parametrize("way", ["a new link", "a reload", "the open page", "a press"])
@pytest.mark.parametrize(("minutes", "asks"), [(30, False), (16 * 60, True)])
def test_after_a_long_pause_the_tab_asks_again(way, minutes, asks):
    storage, tab = Memory(), Memory()
    controller = practised(storage, "Ana", tab=tab)
    later(minutes)
    if way == "the open page":
        controller.come_back()
    elif way == "a press":
        press(controller, "close")
    else:
        controller = opened(storage, f"{LINK}&seed=b", tab=tab, is_reload=way == "a reload")
    pupil_list = controller.state.pupil_list
    assert bool(pupil_list) == asks
    if asks:
        assert (pupil_list.last.name, pupil_list.can_name) == ("Ana", False)
        controller.choose(pupil_list.last.id)
    assert asked(take_turns(controller, 1)) == 4


@pytest.mark.parametrize("meanwhile", ["leaves the box", "waits", "types over it"])
def test_another_name_in_an_open_report_renames_nobody(languages, meanwhile):
    storage = Memory()
    controller = practised(storage, "Ana")
    if meanwhile != "types over it":
        press(controller, "named") if meanwhile == "leaves the box" else later(2)
        for name in ("An", "A", ""):
            press(controller, "pupil", name)
    type_name(controller, "Bob")
    assert on_the_device(storage) == [("Ana", 2)]
    assert by_testid(shown(controller.state), "result-code") is None
    press(controller, "become", choices(controller, languages)["become"])
    take_turns(controller, 2)
    assert on_the_device(storage) == [("Ana", 2), ("Bob", 4)]


@pytest.mark.parametrize(("action", "value"), [("close", ""), ("mission", "axes")])
def test_nobody_goes_on_until_a_name_that_was_typed_over_another_is_settled(action, value):
    controller = practised(Memory(), "Ben")
    press(controller, "named")
    press(controller, "pupil", "Eli")
    press(controller, action, value)
    state = controller.state
    assert (state.dialog, state.settings.mission, state.effects.focus) == (
        "report",
        "",
        "is-that-you",
    )


def test_a_pupil_can_correct_their_own_name_or_think_better_of_it():
    storage = Memory()
    controller = practised(storage, "Anna")
    for name in ("Ann", "An", "Ana"):
        press(controller, "pupil", name)
    assert on_the_device(storage) == [("Ana", 2)]
    for name, answer in [("Ana M", "rename"), ("Zoe", "keep-name")]:
        press(controller, "named")
        press(controller, "pupil", name)
        press(controller, answer)
    assert on_the_device(storage) == [("Ana M", 2)]


@pytest.mark.parametrize(
    ("answer", "pupils"),
    [
        ("join", [("Ana", 8)]),
        ("become", [("", 2), ("Ana", 6)]),
        ("rename", [("Ana", 4), ("ana", 4)]),
        ("keep-name", [("", 4), ("Ana", 4)]),
    ],
)
def test_a_name_that_the_device_has_asks_is_that_you(languages, answer, pupils):
    storage = Memory()
    practised(storage, "Ana", 2)
    controller = practised(storage, "ana")
    assert "ana has played here before" in html(shown(controller.state), languages["en"])
    press(controller, answer, choices(controller, languages).get(answer, ""))
    take_turns(controller, 1)
    assert on_the_device(storage) == pupils


def test_a_name_that_only_begins_like_anothers_asks_nothing(languages):
    storage = Memory()
    practised(storage, "Ana")
    assert choices(practised(storage, "Ana Maria"), languages) == {}
    assert on_the_device(storage) == [("Ana", 2), ("Ana Maria", 2)]


def test_two_records_are_joined_with_the_stars_and_the_best_round_of_either():
    storage = Memory()
    practised(storage, "Ana", 6, f"{LINK}&questions=10")
    sailor = opened(storage, "mission=convoy")
    sailor.choose(None)
    prepared(sailor).do(finished)
    page = opened(storage, LINK)
    ids = [each.id for each in sorted(page.state.pupil_list.summaries, key=lambda s: not s.name)]
    for action, value in [
        ("show", "join"),
        ("ask-join", ids[0]),
        ("join", ""),
        ("ask-join", ids[1]),
    ]:
        press(page, action, value)
    storage.is_full = True
    press(page, "join")
    assert (len(page.state.notices), len(on_the_device(storage))) == (1, 2)
    storage.is_full = False
    for action, value in [("ask-join", " ".join(ids)), ("join", ""), ("join", "")]:
        press(page, action, value)
    record = returned(storage, f"{LINK}&questions=10", "Ana").state.session.record
    assert on_the_device(storage) == [("Ana", 20)]
    assert (record.missions["convoy"].best, record.best_round) == ((8, 8), (10, 10))


def test_after_next_pupil_nobody_who_never_played_is_offered_and_emblems_differ():
    storage = Memory()
    controller = practised(storage, "Ana")
    emblems = {controller.state.player.emblem}
    for name in ("Bob", "Cem"):
        press(controller, "start-clean")
        emblems.add(controller.state.player.emblem)
        for page in (opened(storage, LINK), controller):
            page.ask_who()
            assert page.state.pupil_list.last is None
            assert all(summary.name for summary in page.state.pupil_list.summaries)
        press(controller, "pupil", name)
        controller.choose(controller.state.pupil_list.last.id)
    assert len(emblems) == 3
