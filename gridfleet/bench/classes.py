"""Timing the class page: adding a lesson's codes, and opening a whole term's."""

import json
from random import Random

from playwright.sync_api import Browser

from game.classroom.class_store import KEY, written
from game.classroom.school_class import HandIn, SchoolClass
from game.curriculum import Finding, MissionInfo
from game.learning import days
from game.learning.progress_code import Progress, encode, name_check
from gridfleet.bench.shots import time_to_paint

HAND_INS = 40  # of each pupil in a term
# From when the page's code first reads the class, to the frame after its last row is there.
_TIME_OPENING = """([key, text, last]) => {
  localStorage.setItem(key, text);
  const read = Storage.prototype.getItem;
  let began;
  Storage.prototype.getItem = function (name) {
    if (name === key) began ??= performance.now();
    return read.call(this, name);
  };
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(last)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.took = performance.now() - began)));
  });
  watcher.observe(document, { childList: true, subtree: true });
}"""


def class_lines(pupils: int) -> str:
    return "\n".join(f"{each.name} {each.code}" for each in _hand_ins(pupils, 1))


def time_to_add(browser: Browser, url: str, pupils: int) -> float:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}?page=class")
        page.get_by_test_id("codes").fill(class_lines(pupils))
        page.get_by_test_id("add-codes").focus()
        return time_to_paint(page.main_frame, _last_row(pupils))


def time_to_open(browser: Browser, url: str, pupils: int) -> float:
    kept = SchoolClass("bench", tuple(_hand_ins(pupils, HAND_INS)))
    arguments = json.dumps([KEY, json.dumps({"classes": [written(kept)]}), _last_row(pupils)])
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(f"({_TIME_OPENING})({arguments})")
        page.goto(f"{url}?page=class")
        return float(page.wait_for_function("window.took", timeout=120_000).json_value())


def _last_row(pupils: int) -> str:
    return f"[data-testid=pupil-row]:nth-child({pupils})"


def _hand_ins(pupils: int, lessons: int) -> list[HandIn]:
    dice, hand_ins = Random(0), []
    taught = [(mission, mission.topic) for mission in MissionInfo if mission.topic]
    for lesson in range(lessons):
        day = days.today() - 2 * (lessons - 1 - lesson)
        for number in range(pupils):
            name, (_mission, topic) = f"Pupil {number}", taught[dice.randrange(3 + lesson // 8)]
            habits = [each for each in Finding if each.topic is topic and each.is_habit]
            finding = dice.choice([Finding.NONE, Finding.NONE, dice.choice(habits)])
            stars = tuple(
                (each.number, dice.randint(1, 3)) for each, _ in taught[: topic.number + 1]
            )
            found = ((topic.number, finding.number),)
            code = encode(Progress(number, name_check(name), 20 * lesson + 20, day, stars, found))
            hand_ins.append(HandIn(code, name, (24 * day + 12) * 60))
    return hand_ins
