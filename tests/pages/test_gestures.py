"""Nothing happens that was not meant."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.pages.pupil import PHONE, TABLET, TOUCH, centre

AVIOANE = "game=avioane&seed=6B&level=very-easy"
LIES_OVER = """([x, y]) => {
  const box = document.getElementById("enemy-grid").getBoundingClientRect();
  return box.left + 35 < x && x < box.right - 20 && box.top + 35 < y && y < box.bottom - 20;
}"""


def tap(pupil, pixel, finger=0):
    pupil.fingers("touchStart", (finger, pixel))
    pupil.fingers("touchEnd", (finger, pixel))


@pytest.mark.parametrize("device", [{}, TOUCH], ids=["mouse", "finger"])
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
    pupil.open().drag((-4, 4), (-4, 5), release=False)
    pupil["start"].press("Enter")
    fleet = pupil.page.locator(".own .unseen").text_content()
    pupil.page.mouse.move(*pupil.pixel("own", (-4, 2)), steps=3)
    pupil.page.mouse.up()
    assert (pupil.reload().phase, pupil["notices"].count()) == ("battle", 0)
    assert pupil.page.locator(".own .unseen").text_content() == fleet


def test_a_long_press_opens_no_menu_on_a_grid_and_r_turns_on_a_greek_keyboard(new_pupil):
    pupil = new_pupil(**PHONE).open()
    device = pupil.page.context.new_cdp_session(pupil.page)
    pupil.page.evaluate("addEventListener('contextmenu', (event) => (window.asked = event))")
    # Headless Chromium makes nothing of a long press. Elsewhere it sends this same event.
    pupil.page.mouse.click(*pupil.pixel("own", (4, -4)), button="right")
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


class Monkey:
    BUTTONS = (
        "button:visible:enabled:not(.player, [data-action=game], [data-action=mode], .to-mission, "
        "[data-action=print], [data-action=csv], [data-action=fire], [data-action=start-clean])"
    )

    def __init__(self, pupil, chance):
        self.pupil, self.page, self.chance = pupil, pupil.page, chance
        harmless = self.swipe, self.two_fingers, self.double_click, self.stray_key
        self.most_shots = dict.fromkeys(harmless, 0) | {self.tap_grid: 1, self.answer: 1}

    def point(self):
        return self.chance.choice(self.pupil.settings.grid.points)

    def spot(self):
        return self.pupil.pixel(self.chance.choice(["own", "enemy", "enemy"]), self.point())

    def swipe(self):
        x, y = start = self.spot()
        self.pupil.swipe(start, (x, y + self.chance.choice([-60, 60])))

    def two_fingers(self):
        self.pupil.fingers("touchStart", (0, self.spot()), (1, self.spot()))
        self.pupil.fingers("touchEnd")

    def double_click(self):
        within = self.page.locator("dialog[open]").or_(self.page.locator(".page")).last
        buttons = within.locator(self.BUTTONS)
        self.page.mouse.dblclick(*centre(buttons.nth(self.chance.randrange(buttons.count()))))

    def stray_key(self):
        self.page.keyboard.press(self.chance.choice(["ArrowUp", "ArrowLeft", "Escape", "Home"]))

    def tap_grid(self):
        tap(self.pupil, self.spot())

    def answer(self):
        pupil = self.pupil
        self.page.keyboard.press("Escape")
        for tool in self.page.locator("[data-action=tool][aria-pressed=true]").all():
            tool.click()
        if pupil.phase == "setup":
            for upward in self.page.locator("[data-action=orient][data-value='0']").all():
                upward.click()
            pupil["reset"].click()
            pupil.start()
        elif pupil["called-point"].count():
            pupil.find()
        elif pupil.phase == "battle":
            (pupil.name if pupil.settings.is_practice else pupil.fire)(self.point())


@pytest.mark.parametrize("mode", ["play", "practice"])
@pytest.mark.parametrize("game", ["battleship&grid=-3..3", "avioane"])
def test_a_monkey_breaks_nothing_and_fires_only_by_a_tap_or_a_key(new_pupil, game, mode):
    pupil = new_pupil(**TABLET, reduced_motion="reduce").open(f"game={game}&mode={mode}&seed=6B")
    monkey, fired = Monkey(pupil, Random(game + mode)), 0

    def picture():
        return pupil.phase, pupil.pieces(), pupil.shots("own"), pupil.shots("enemy")

    for step in range(1, 51):
        act = monkey.chance.choice([*monkey.most_shots, monkey.answer])
        # A finished point left in the box would rightly fire on a tap outside it.
        pupil["shot-input"].evaluate_all("boxes => boxes.forEach((box) => (box.value = ''))")
        before = len(pupil.shots("enemy"))
        act()
        gained = len(pupil.shots("enemy")) - before
        assert gained <= monkey.most_shots[act], (step, act.__name__)
        fired += gained > 0
        if step % 25 == 0:
            before = picture()
            assert (pupil.reload()["notices"].count(), picture()) == (0, before)
    assert fired
