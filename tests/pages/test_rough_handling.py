from urllib.parse import quote

from playwright.sync_api import expect


def test_hurried_input_fires_once(pupil):
    pupil.open().start()
    pupil.page.keyboard.type("(1,2)\n\n")
    pupil.page.keyboard.type("(2,2)\n")
    pupil.touch("own", (0, 0))
    assert (
        pupil.page.evaluate("getComputedStyle(document.querySelector('.cross')).animationName")
        != "none"
    )
    pupil["shot-input"].fill("(3,2)")
    pupil.action("fire").dblclick()
    assert (pupil.shots("enemy"), len(pupil.shots("own"))) == (["1,2", "2,2", "3,2"], 3)


def test_a_double_enter_or_click_in_practice_answers_once(pupil):
    pupil.open("mode=practice").start().touch("enemy", (1, 3))
    pupil.page.keyboard.type("(3,1)\n\n(1,3)\n\n")
    pupil.touch("own", pupil.called_point())
    pupil["confirm"].dblclick()
    pupil["report"].click()
    expect(pupil.page.locator("[data-row=round] td")).to_have_text("1 of 2 (50%)")
    expect(pupil.page.locator("[data-row=wrong-answers] td")).to_have_text("1")


def test_enter_that_ends_an_ime_composition_does_not_fire(pupil):
    device = pupil.page.context.new_cdp_session(pupil.open().start().page)
    device.send(
        "Input.imeSetComposition", {"text": "（１，２）", "selectionStart": 5, "selectionEnd": 5}
    )
    device.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    assert pupil.shots("enemy") == []
    device.send("Input.insertText", {"text": "（１，２）"})
    pupil.page.keyboard.press("Enter")
    assert pupil.shots("enemy") == ["1,2"]


def test_a_pasted_megabyte_is_refused_and_not_cut_to_a_point(pupil):
    pupil.open().start().page.keyboard.insert_text("(1,2)" + " " * 1_000_000 + "3")
    pupil.page.keyboard.press("Enter")
    expect(pupil["input-message"]).to_contain_text("too long")
    assert pupil.shots("enemy") == []


def test_absurd_settings_and_markup_get_notices_and_stay_text(pupil):
    markup = quote("<img src=x onerror=alert(1)>")
    pupil.open(f"grid=-9999..9999&level={markup}&seed={markup}&questions=1e99&planes=%ff&lang=%00")
    expect(pupil["notices"].locator("p")).to_have_count(5)
    expect(pupil["notices"]).to_contain_text("level=<img src=x")
    pupil["new-game"].click()
    pupil["begin"].click()
    pupil.start().fire((1, 2))
    expect(pupil.page.locator("#app img")).to_have_count(0)


def test_an_unexpected_exception_is_apologised_for_and_loses_nothing(pupil):
    pupil.open().start().fire((1, 2))
    pupil.page.evaluate("""() => {
      const insert = Element.prototype.insertAdjacentHTML;
      Element.prototype.insertAdjacentHTML = () => {
        Element.prototype.insertAdjacentHTML = insert;
        throw new Error("a fault");
      };
    }""")
    pupil.fire((2, 2))
    expect(pupil["notices"]).to_contain_text("Your game is safe")
    assert "a fault" in pupil.errors.pop()
    pupil["new-game"].click()
    pupil.page.keyboard.press("Escape")
    expect(pupil.page.locator("dialog")).to_be_empty()
    pupil.fire((3, 2))
    assert pupil.reload().shots("enemy") == ["1,2", "2,2", "3,2"]


def test_a_double_click_does_not_press_what_takes_the_buttons_place(pupil):
    pupil.open()["start"].dblclick()
    expect(pupil.action("thinking")).to_have_attribute("aria-pressed", "false")
    assert pupil.focus == "shot-input"


def test_after_a_stray_enter_the_arrows_still_move_and_typing_finds_the_box(pupil):
    pupil.open("mode=practice&seed=6B").start()
    for key in ["Enter", "ArrowRight", "ArrowRight", "ArrowUp"]:
        pupil.page.keyboard.press(key)
    pupil.page.keyboard.type("(2,1)\n\n")
    pupil.page.keyboard.press("ArrowUp")
    assert (pupil.shots("enemy"), pupil.focus) == (["2,1"], "own-grid")
