"""A shared computer, across real tabs and visits."""

import json
from pathlib import Path
from time import time

import pytest
from playwright.sync_api import expect

from tests.pages.pupil import Pupil

MONDAY, HOMEWORK = "mode=practice&seed=mon", "mode=practice&seed=home&grid=0..6"
HOLD_BACK_THE_FIRST_LOAD = """if (performance.getEntriesByType("navigation")[0].type !== "reload") {
  WebAssembly.compile = () => new Promise(() => {});
}"""
IS_BACK_AT_SET_UP = "/mon/.test(location) && document.documentElement.dataset.phase === 'setup'"
OPEN_A_FRAME = """(src) => {
  const size = { style: "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 9" };
  document.body.append(Object.assign(document.createElement("iframe"), { src, ...size }));
}"""
WATCH_STORAGE_AND_SOUND = """navigator.storage.persist = async () => (window.wasAsked = true);
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};"""


def practised(pupil, name, turns=1):
    pupil.start().take_turns(turns).read_report(name)
    return pupil


def choose(pupil, name):
    pupil.page.get_by_role("button", name=name).click()
    return pupil


def test_the_plain_link_offers_its_game_whatever_was_changed(pupil):
    pupil.open()["new-game"].click()
    pupil.page.check("[value='level=expert']")
    pupil["begin"].click()
    pupil.start().fire((1, 2))
    assert pupil.reload().shots("enemy") == ["1,2"]
    pupil.action("mode", "practice").click()
    pupil.start().take_turns(1)
    later = pupil.come_back()
    later["continue"].click()
    assert later.read_report() == ("", 2)
    later.action("mode", "play").click()
    expect(later["level"]).to_have_text("Level: Expert")
    assert later.shots("enemy") == ["1,2"]


def test_two_links_make_one_growing_report(pupil):
    later = practised(pupil.open(MONDAY), "Ana", 2).come_back(HOMEWORK)
    later["continue"].click()
    assert (later.phase, later.settings.grid.high) == ("setup", 6)
    assert later.start().take_turns(1).read_report() == ("Ana", 6)
    assert len(later.open(MONDAY).shots("enemy")) == 2, "another link in the same tab asks nothing"
    expect(later["round"]).to_contain_text("4 of 20")


def test_after_next_pupil_every_link_starts_clean(pupil):
    second = practised(pupil.open(MONDAY), "Ana").new_tab(HOMEWORK)
    second["continue"].click()
    second.start().take_turns(1)["report"].click()
    second.action("start-clean").click()
    assert (second.open(MONDAY).phase, second.read_report()) == ("setup", ("", 0))
    third = second.come_back(MONDAY)
    expect(third["continue"]).to_have_count(0)
    assert choose(third, "Ana").read_report() == ("Ana", 4)


def test_only_an_answer_ends_who_is_playing_and_someone_new_erases_nothing(pupil):
    later = practised(pupil.open(MONDAY), "Ana", 2).come_back(MONDAY)
    for leave in (*[lambda: later.page.keyboard.press("Escape")] * 3, later.reload):
        leave()
        expect(later["continue"]).to_contain_text("Ana")
        expect(later.page.locator("[data-shot], .chart, [data-action=close]")).to_have_count(0)
    later["afresh"].click()
    assert practised(later, "<b>Bob</b>").read_report() == ("<b>Bob</b>", 2)
    expect(later["player"]).to_have_text("<b>Bob</b>")
    later["player"].click()
    assert (choose(later, "Ana").read_report(), len(later.shots("enemy"))) == (("Ana", 4), 2)


def test_a_reload_while_the_game_is_loading_chooses_nobody(pupil):
    practised(pupil.open(MONDAY), "Ana")
    page = pupil.page.context.new_page()
    page.add_init_script(HOLD_BACK_THE_FIRST_LOAD)
    page.goto(f"{pupil.site_url}?{MONDAY}", wait_until="domcontentloaded")
    page.reload()
    expect(page.get_by_test_id("continue")).to_be_visible(timeout=30_000)


def test_a_chosen_language_is_the_pupils_and_not_the_next_childs(pupil):
    pupil.open().speak("el")
    later = pupil.come_back()
    later["continue"].click()
    expect(later["start"]).to_have_text("ΕΝΑΡΞΗ")
    later["player"].click()
    later["afresh"].click()
    expect(later.reload()["start"]).to_have_text("START")


def test_the_page_says_which_fleet_of_the_class_code_this_is(pupil):
    pupil.open("seed=6B&grid=-3..3&level=easy").start()
    expect(pupil["fleet"]).to_have_text("6B, fleet 1")
    for point in pupil.winning_shots():
        pupil.fire(point)
    pupil["new-game"].click()
    pupil["begin"].click()
    expect(pupil["fleet"]).to_have_text("6B, fleet 2")
    expect(pupil.page.locator(".advice")).to_contain_text("now you face fleet 2")
    pupil["player"].click()
    pupil["afresh"].click()
    expect(pupil["fleet"]).to_have_text("6B, fleet 1")


def test_three_tabs_hold_two_pupils_without_mixing_or_losing_answers(pupil):
    ana = practised(pupil.open(MONDAY), "Ana")
    bob, ana_too = ana.new_tab(MONDAY), ana.new_tab(HOMEWORK)
    bob["afresh"].click()
    ana_too["continue"].click()
    practised(bob, "Bob")
    ana_too.start()
    for tab in (ana_too, bob, ana, ana_too):
        tab.take_turns(1)
    assert [tab.reload().read_report() for tab in (ana, bob)] == [("Ana", 8), ("Bob", 4)]


def test_erasing_is_confirmed_and_reaches_the_pupils_open_tab(pupil):
    other = practised(pupil.open(MONDAY), "Ana").new_tab()
    other.action("show", "erase").click()
    choose(other, "Ana").action("close").click()
    expect(pupil["player"]).to_have_text("Ana")
    choose(other, "Ana")["erase"].click()
    expect(pupil["notices"]).to_contain_text("was erased")
    assert (pupil.shots("enemy"), other.page.evaluate("localStorage.length")) == ([], 0)


def test_a_classrooms_saves_in_format_1_open_as_pupils(pupil):
    fixture = Path(__file__).parents[1] / "fixtures/format-1-classroom.json"
    (device,) = json.loads(fixture.read_bytes())["devices"]
    pupil.open().page.evaluate("saves => Object.assign(localStorage, saves)", device["storage"])
    for game, answers in zip(device["games"], [16, 16, 6, 2, 8], strict=True):
        pupil = pupil.come_back(game["link"])
        pupil["continue"].click()
        assert pupil.shots("enemy") == game["facts"]["moves"].split()[::2]
        assert pupil.read_report()[1] == answers


def test_back_after_next_pupil_shows_nothing_of_the_last_one(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        pupil = practised(Pupil(context.new_page(), site_url).open(MONDAY), "Ana")
        pupil.open(HOMEWORK)["report"].click()
        pupil.action("start-clean").click()
        pupil.page.evaluate("history.back()")
        pupil.page.wait_for_function(IS_BACK_AT_SET_UP)
        assert "Ana" not in pupil.page.evaluate("document.body.innerText")


def test_a_page_that_comes_out_of_memory_follows_what_its_tab_did_meanwhile(pupil):
    """Chromium drops a kept page at will. A frame shares the tab's storage, and is a sure thing."""
    practised(pupil.open(MONDAY), "Ana").page.evaluate(OPEN_A_FRAME, f"?{HOMEWORK}")
    later = Pupil(pupil.page, pupil.site_url).enter_frame(None)
    later["report"].click()
    later.action("start-clean").click()
    pupil.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(pupil["player"]).not_to_contain_text("Ana")
    assert pupil.phase == "setup"


def test_a_tab_that_was_left_overnight_asks_who_is_playing(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        pupil = practised(Pupil(context.new_page(), site_url).open(MONDAY), "Ana")
        context.clock.set_system_time(time() + 16 * 3600)
        pupil["report"].click()
        expect(pupil["continue"]).to_contain_text("Ana")
        expect(pupil.open(HOMEWORK)["continue"]).to_contain_text("Ana")


def test_a_name_in_an_open_report_asks_and_two_reports_can_become_one(pupil):
    practised(pupil.open(MONDAY), "Ana")["report"].click()
    pupil.page.fill("#pupil", "Bob")
    expect(pupil["is-that-you"]).to_contain_text("This is the report of Ana")
    choose(pupil, "someone new")
    assert pupil.start().take_turns(2).read_report() == ("Bob", 4)
    pupil["player"].click()
    pupil["afresh"].click()
    pupil.start().take_turns(1)["report"].click()
    pupil.page.locator("#pupil").press_sequentially("ana")
    choose(pupil, "Yes, that is me").page.keyboard.press("Escape")
    assert pupil.reload().read_report() == ("Ana", 4)


@pytest.mark.parametrize("commits_each", [False, True])
def test_a_keyboard_that_composes_its_text_makes_the_same_pair(pupil, commits_each):
    pupil.open("mission=first-shots")["my-turn"].click()
    tools = pupil.page.context.new_cdp_session(pupil.page)
    for word in ["3", "2"] if commits_each else ["32"]:
        for length in range(1, len(word) + 1):
            caret = {"selectionStart": length, "selectionEnd": length}
            tools.send("Input.imeSetComposition", {"text": word[:length], **caret})
        tools.send("Input.insertText", {"text": word})
    expect(pupil["shot-input"]).to_have_value("(3, 2)")


def test_storage_is_asked_to_be_kept_and_suspended_sound_is_resumed(pupil):
    pupil.page.add_init_script(WATCH_STORAGE_AND_SOUND)
    pupil.open("Mission=convoy).").from_menu("Sound")
    pupil.page.evaluate("async () => { await audio.suspend(); }")
    pupil.type("(9,9)")
    pupil.page.wait_for_function("window.wasAsked && audio.state === 'running'")
