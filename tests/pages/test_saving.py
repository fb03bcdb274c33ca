import pytest
from playwright.sync_api import expect

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def both_sides(pupil):
    return pupil.shots("enemy"), pupil.shots("own")


def test_a_reload_or_back_resumes_and_a_later_visit_asks(pupil):
    pupil.open().start().fire((1, 2))
    shots = both_sides(pupil)
    assert both_sides(pupil.reload()) == shots
    pupil.page.goto(pupil.site_url + "?game=avioane")
    pupil.wait().page.go_back()
    assert both_sides(pupil.wait()) == shots
    pupil.page.go_forward()
    expect(pupil.wait()["level"]).to_have_text("Level: Medium")

    later = pupil.come_back("lang=el")
    assert both_sides(later) == ([], [])
    later["continue"].click()
    assert both_sides(later) == shots


@pytest.mark.parametrize(
    ("text", "words"),
    [("gridfleet.1.cut", "could not be opened"), ("gridfleet.7.x", "newer version")],
)
def test_an_unreadable_save_is_explained_and_set_aside(pupil, text, words):
    pupil.page.add_init_script(f"localStorage.setItem('gridfleet:save:', '{text}')")
    expect(pupil.open()["notices"]).to_contain_text(words)
    pupil.start().fire((1, 2))
    assert text in pupil.page.evaluate("Object.values(localStorage)")


def test_play_goes_on_where_storage_throws(pupil):
    pupil.page.add_init_script(BLOCK_STORAGE)
    pupil.open().start().fire((1, 2))
    expect(pupil["notices"]).to_contain_text("cannot be saved")
    assert pupil.shots("enemy") == ["1,2"]


def test_full_storage_is_said_and_the_game_is_saved_once_there_is_room(pupil):
    pupil.open().page.evaluate(FILL_STORAGE)
    pupil.start().fire((1, 2))
    expect(pupil["notices"]).to_contain_text("cannot be saved")
    pupil.page.evaluate("localStorage.clear()")
    pupil.fire((2, 1))
    expect(pupil["notices"]).to_have_count(0)
    assert pupil.reload().shots("enemy") == ["1,2", "2,1"]


def test_two_tabs_on_one_game_stay_in_step(pupil):
    pupil.open().start().fire((1, 2))
    other = pupil.new_tab()
    other["continue"].click()
    other.fire((2, 1))
    expect(pupil["notices"]).to_contain_text("another tab")
    pupil.fire((3, 3))
    expect(other["enemy-grid"].locator("[data-shot]")).to_have_count(3)
    assert both_sides(other) == both_sides(pupil)
