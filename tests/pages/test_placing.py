import pytest
from playwright.sync_api import expect

from tests.pages.pupil import PHONE

MOVED = "0,-5 1,-5 2,-5 3,-5 4,-5"


def touch_event(device, kind, *pixels):
    points = [{"x": x, "y": y} for x, y in pixels]
    device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("ending", ["touchEnd", "touchCancel"])
def test_a_finger_drags_without_scrolling_and_a_cancelled_drag_restores(new_pupil, ending):
    pupil = new_pupil(**PHONE).open()
    home, device = pupil.pieces(), pupil.page.context.new_cdp_session(pupil.page)
    assert pupil.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    touch_event(device, "touchStart", pupil.pixel("own", (-4, -4)))
    for y in range(-3, 4):
        touch_event(device, "touchMove", pupil.pixel("own", (2, y)))
    expect(pupil["handle"].last).to_have_attribute("data-points", "2,3 3,3 4,3")
    touch_event(device, ending)
    landed = "2,3 3,3 4,3" if ending == "touchEnd" else home[-1]
    expect(pupil["handle"].last).to_have_attribute("data-points", landed)
    assert pupil.page.evaluate("scrollY") == 0


def test_a_pen_drags(pupil):
    device = pupil.page.context.new_cdp_session(pupil.open().page)
    strokes = {"mousePressed": (-4, 4), "mouseMoved": (0, -5), "mouseReleased": (0, -5)}
    for kind, point in strokes.items():
        x, y = pupil.pixel("own", point)
        stroke = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen"}
        device.send("Input.dispatchMouseEvent", stroke | {"buttons": int(kind != "mouseReleased")})
    expect(pupil["handle"].first).to_have_attribute("data-points", MOVED)


def test_escape_cancels_a_drag_and_resizing_does_not(pupil):
    home = pupil.open().pieces()
    pupil.drag((-4, 4), (0, 3), release=False)
    pupil.page.keyboard.press("Escape")
    pupil.page.mouse.up()
    assert pupil.pieces() == home
    pupil.drag((-4, 4), (0, 3), release=False)
    pupil.page.set_viewport_size({"width": 900, "height": 500})
    pupil.page.mouse.move(*pupil.pixel("own", (0, -5)))
    pupil.page.mouse.up()
    assert pupil.pieces()[0] == MOVED


def test_an_overlap_is_shown_and_cannot_be_started_from(pupil):
    home = pupil.open().pieces()
    pupil.drag((-4, 4), (-3, 2))
    expect(pupil.page.locator(".piece.illegal")).to_have_count(2)
    expect(pupil["start"]).to_be_disabled()
    pupil["start"].click(force=True)
    assert pupil.phase == "setup"
    pupil["reset"].click()
    assert pupil.pieces() == home
    pupil["randomize"].click()
    assert pupil.pieces() != home
    expect(pupil["start"]).to_be_enabled()
