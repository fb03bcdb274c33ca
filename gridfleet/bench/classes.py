"""Timing the class page, from pressing Add to the frame that shows the last pupil."""

from random import Random

from playwright.sync_api import Browser

from game.curriculum import Finding
from game.learning.result_code import MISSIONS, TAGS, PupilResult, encode
from gridfleet.bench.shots import time_to_paint

_NEEDS = {
    Finding.SWAPPED: "first-shots",
    Finding.OFF_BY_ONE: "first-shots",
    Finding.ZERO: "axes",
    Finding.SIGNS: "quadrants",
    Finding.NONE: "scale",
    Finding.TOO_EARLY: "first-shots",
}


def class_lines(pupils: int) -> str:
    chance = Random(0)

    def code() -> str:
        finding, mission = chance.choice(list(_NEEDS.items()))
        answers, share = chance.randint(5, 60), chance.randrange(0, 101, 5)
        stars = tuple(chance.randint(0, 3) for _ in MISSIONS)
        tag = chance.randrange(TAGS)
        return encode(
            PupilResult("voyage", 0, tag, 1, answers, share, share, share, finding, mission, stars)
        )

    return "\n".join(f"Pupil {number} {code()}" for number in range(pupils))


def time_to_add(browser: Browser, url: str, pupils: int) -> float:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}?page=class")
        page.get_by_test_id("codes").fill(class_lines(pupils))
        page.get_by_test_id("add-codes").focus()
        return time_to_paint(page.main_frame, f"[data-testid=pupil-row]:nth-child({pupils})")
