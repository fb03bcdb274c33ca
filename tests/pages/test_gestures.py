"""Nothing happens that was not meant."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.pages.pupil import PHONE, TABLET, centre

AVIOANE = "game=avioane&seed=6B&level=very-easy"
LIES_OVER = """([x, y]) => {
  const box = document.getElementById("enemy-grid").getBoundingClientRect();
  return box.left + 50 < x && x < box.right - 20 && box.top + 50 < y && y < box.bottom - 20;
}"""


def tap(pupil, pixel, finger=0):
    pupil.fingers("touchStart", (finger, pixel))
    pupil.fingers("touchEnd", (finger, pixel))


@pytest.mark.parametrize("device", [{}, TABLET], ids=["mouse", "finger"])
def test_a_double_press_on_a_dialog_does_not_reach_the_radar_under_it(new_pupil, device):
    pupil = new_pupil(**device).open(AVIOANE).start()
    pupil.press(pupil["new-game"])
    ways_out = map(centre, pupil.page.locator("dialog [data-action=close]").all())
    pixel = next(pixel for pixel in ways_out if pupil.page.evaluate(LIES_OVER, pixel))
    if device:
        tap(pupil, pixel)
        expect(pupil.page.locator("dialog")).to_be_hidden()
        tap(pupil, pixel)
    else:
        pupil.page.mouse.dblclick(*pixel)
    pupil.fire((0, 0))
    assert pupil.shots("enemy") == ["A10"]


def test_on_a_phone_only_a_tap_fires_and_a_hand_may_rest_on_the_screen(new_pupil):
    pupil = new_pupil(**PHONE).open(AVIOANE).start()
    pupil.swipe(pupil.pixel("enemy", (1, 5)), pupil.pixel("enemy", (8, 5)))
    first, second = pupil.pixel("enemy", (2, 2)), pupil.pixel("enemy", (7, 7))
    pupil.fingers("touchStart", (0, first), (1, second))
    pupil.fingers("touchEnd")
    assert pupil.shots("enemy") == []

    hand = (0, (2, first[1]))
    pupil.fingers("touchStart", hand)
    for pixel in (first, centre(pupil.action("key", "B"))):
        pupil.fingers("touchStart", hand, (1, pixel))
        pupil.fingers("touchEnd", (1, pixel))
    pupil.fingers("touchEnd")
    expect(pupil["shot-input"]).to_have_value("B")
    assert pupil.shots("enemy") == ["C8"]

    pupil.swipe(pupil.pixel("enemy", (5, 1)), pupil.pixel("enemy", (5, 8)))
    pupil.page.wait_for_function("scrollY > 0")
    assert pupil.shots("enemy") == ["C8"]


def test_a_mark_slides_and_its_grid_stays_put_throughout_the_question(new_pupil):
    pupil = new_pupil(**PHONE).open("mode=practice&lang=el&seed=6B").start()
    places = {str(pupil["enemy-grid"].bounding_box())}
    pupil.swipe(pupil.pixel("enemy", (0, 0)), pupil.pixel("enemy", (3, -2)))
    for typed in ["(-2,3)", "(", "(-2,3)"]:
        pupil.type(typed)
        places.add(str(pupil["enemy-grid"].bounding_box()))
    pupil.fire((3, -2))
    assert (len(places), pupil.shots("enemy")) == (1, ["3,-2"])
    place, called = pupil["own-grid"].bounding_box(), pupil.called_point()
    for _ in range(2):
        pupil.find((called.x, 0 if called.y else 1))
        assert pupil["own-grid"].bounding_box() == place


def test_a_drag_that_outlasts_start_changes_nothing(pupil):
    pupil.open()["start"].focus()
    pupil.drag((-4, 4), (-4, 5), release=False)
    pupil.page.keyboard.press("Enter")
    fleet = pupil.page.locator(".own .unseen").text_content()
    pupil.page.mouse.move(*pupil.pixel("own", (-4, 2)), steps=3)
    pupil.page.mouse.up()
    assert (pupil.reload().phase, pupil["notices"].count()) == ("battle", 0)
    assert pupil.page.locator(".own .unseen").text_content() == fleet


def test_a_long_press_opens_no_menu_on_a_grid_and_r_turns_on_a_greek_keyboard(new_pupil):
    pupil = new_pupil(**PHONE).open()
    device = pupil.page.context.new_cdp_session(pupil.page)
    pupil.page.evaluate("addEventListener('contextmenu', (event) => (window.asked = event))")
    x, y = pupil.pixel("own", (4, -4))
    device.send(
        "Input.synthesizeTapGesture",
        {"x": x, "y": y, "duration": 1200, "gestureSourceType": "touch"},
    )
    assert pupil.page.wait_for_function("window.asked").evaluate("event => event.defaultPrevented")
    pupil.page.focus("#handle-3")
    device.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ρ", "code": "KeyR"})
    assert pupil.pieces()[3] == "-4,-2 -4,-1"


def test_after_a_reload_the_keyboard_is_where_the_game_needs_it(pupil):
    pupil.open("seed=6B").start().reload().page.keyboard.type("(1,2)\n")
    assert pupil.shots("enemy") == ["1,2"]
    pupil.action("mode", "practice").click()
    assert pupil.start().reload().focus == "enemy-grid"
    pupil.name((1, 2))
    assert pupil.reload().focus == "own-grid"


@pytest.mark.parametrize("mode", ["play", "practice"])
@pytest.mark.parametrize("game", ["battleship&grid=-3..3", "avioane"])
def test_a_monkey_breaks_nothing_and_fires_only_by_a_tap_or_a_key(new_pupil, game, mode):
    chance, pupil = Random(game + mode), new_pupil(**TABLET, reduced_motion="reduce")
    page = pupil.open(f"game={game}&mode={mode}&seed=6B").page
    buttons = page.locator(
        "button:visible:enabled:not(.player, [data-action=game], [data-action=mode], "
        "[data-action=print], [data-action=csv], [data-action=fire], [data-action=start-clean])"
    )

    def point():
        return chance.choice(pupil.settings.grid.points)

    def spot():
        return pupil.pixel(chance.choice(["own", "enemy", "enemy"]), point())

    def swipe():
        x, y = start = spot()
        pupil.swipe(start, (x + chance.choice([-90, 90]), y))

    def two_fingers():
        pupil.fingers("touchStart", (0, spot()), (1, spot()))
        pupil.fingers("touchEnd")

    def double_click():
        page.mouse.dblclick(*centre(buttons.nth(chance.randrange(buttons.count()))))

    def stray_key():
        page.keyboard.press(chance.choice(["ArrowUp", "ArrowLeft", "Escape", "Escape", "Home"]))

    def tap_grid():
        tap(pupil, spot())

    def answer():
        page.keyboard.press("Escape")
        if pupil.phase == "setup":
            pupil.start()
        elif pupil["called-point"].count():
            pupil.find()
        elif pupil.phase == "battle":
            pupil.name(point()) if mode == "practice" else pupil.fire(point())

    def picture():
        return pupil.phase, pupil.pieces(), pupil.shots("own"), pupil.shots("enemy")

    most_shots = {swipe: 0, two_fingers: 0, double_click: 0, stray_key: 0, tap_grid: 1, answer: 1}
    fired = 0
    for step in range(1, 61):
        act, before = chance.choice([*most_shots, answer]), len(pupil.shots("enemy"))
        for box in pupil["shot-input"].all():  # a finished point would fire on a tap outside
            box.evaluate("box => box.value = ''")
        act()
        gained = len(pupil.shots("enemy")) - before
        assert gained <= most_shots[act], (step, act.__name__)
        fired += gained > 0
        if step % 30 == 0:
            before = picture()
            assert (pupil.reload()["notices"].count(), picture()) == (0, before)
    assert fired
