"""Every screen of the voyage, in the languages that are hardest to lay out."""

import pytest
from playwright.sync_api import expect

from game.curriculum import MissionInfo, Voyage
from tests.pages.challenger import Challenger
from tests.pages.pupil import LAPTOP, PHONE
from tests.pages.sailor import Sailor
from tests.pages.test_access import violations
from tests.pages.test_screens import SCREENS
from tests.support.languages import HARDEST_TO_LAY_OUT, LONGEST
from tests.support.server import serve

SIZES = [
    *(screen["viewport"] for screen in SCREENS.values()),
    *(
        {"width": width, "height": height}
        for width, height in ((390, 844), (768, 1024), (360, 560))
    ),
]
# Text that sticks out of its box or the window, and what is needed but out of sight.
_FAULTS = """([needed, bottom]) => {
  const faults = [], root = document.documentElement, main = document.querySelector("main");
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, owner = text.parentElement;
    if (!text.data.trim() || !owner.checkVisibility() || owner.closest(".unseen")) continue;
    if (owner.getBoundingClientRect().width <= 1) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const holder = owner.closest("svg.chart, button, .card, .prompt, .options, .heading, main");
    const { left, right, top, bottom } = holder.getBoundingClientRect(), slack = 3;
    const isOut = box.left < left - slack || box.right > Math.min(right, innerWidth) + slack;
    const isCut = holder !== main && (box.top < top - 2 * slack || box.bottom > bottom + 2 * slack);
    if (isOut || isCut) faults.push(`clipped: ${text.data}`);
  }
  for (const element of main.querySelectorAll(needed)) {
    const box = element.getBoundingClientRect();
    const isShown = element.checkVisibility() && !element.closest(".unseen");
    const isOut = box.top < 0 || box.bottom > (bottom ?? innerHeight) + 1 || box.right > innerWidth;
    if (isShown && isOut) faults.push(`out of sight: ${element.getAttribute("class")}`);
  }
  return faults;
}"""
NEEDED = ".asked, .controls, .keypad, [data-board], [data-testid=my-turn], .feedback"


class Inspector:
    def __init__(self, pupil, node_modules):
        self.pupil, self.found = pupil, []
        pupil.page.add_init_script(path=node_modules / "axe-core" / "axe.min.js")

    def look(self, screen, *, with_axe=True):
        """The longest language at every size, and any other on a phone and a laptop."""
        page, common = self.pupil.page, [PHONE["viewport"], LAPTOP["viewport"]]
        for lang in reversed(HARDEST_TO_LAY_OUT):
            self.pupil.speak(lang)
            for size in SIZES if lang == LONGEST else common:
                page.set_viewport_size(size)
                faults = page.evaluate(_FAULTS, [NEEDED, None])
                faults += violations(self.pupil) if with_axe and size in common else []
                self.found += [(screen, lang, *size.values(), fault) for fault in faults]
        page.set_viewport_size(LAPTOP["viewport"])

    def to_the_map(self):
        self.pupil.frame.locator('.heading [data-action=mission][data-value=""]').click()


@pytest.fixture
def inspector(new_pupil, node_modules):
    inspector = Inspector(new_pupil(reduced_motion="reduce", has_touch=True), node_modules)
    inspector.pupil.open(f"mode=voyage&lang={LONGEST}&seed=6B").uses_finger = False
    return inspector


def test_the_map_and_each_missions_example_hint_and_working(inspector):
    pupil = inspector.pupil
    inspector.look("map")
    for name in Voyage.FIRST.missions:
        pupil.action("mission", name).click()
        inspector.look(f"{name}: example", with_axe=name == "first-shots")
        for typed in ("(1,1)", "(1,-1)"):
            pupil.type(typed)
            inspector.look(f"{name}: {typed}", with_axe=typed == "(1,-1)")
        if name == "quadrants":
            pupil["next"].click()
            Sailor(pupil).sail(lambda: inspector.look("a picked point"))
            inspector.look("last card")
            pupil.page.fill("#pupil", "Maria-Magdalena")
            expect(pupil["result-code"]).to_be_visible()
            inspector.look("last card with its code", with_axe=False)
        inspector.to_the_map()
    assert inspector.found == []


def test_a_choice_of_quadrants(inspector):
    pupil, sailor = inspector.pupil, Sailor(inspector.pupil)
    pupil.action("mission", "quadrants").click()
    sailor.right = sailor.asked = 0
    sailor.answer(sailor.look())
    inspector.look("example")
    pupil["my-turn"].click()
    for _try in range(2):
        pupil.action("aim", "1,1").click()
        pupil["confirm"].click()
        inspector.look("quadrants")
    assert inspector.found == []


@pytest.mark.parametrize("name", Voyage.SECOND.missions)
def test_each_skill_of_the_second_voyage_with_its_hint_and_working(inspector, name):
    pupil, sailor, skills = inspector.pupil, Sailor(inspector.pupil), set()
    pupil.action("voyage", "2").click()
    pupil.action("mission", name).click()
    sailor.right = sailor.asked = 0
    while seen := sailor.look():
        if seen["is_watching"]:
            inspector.look("example", with_axe=False)
            pupil["my-turn"].click()
        if seen["skill"] not in skills:
            skills.add(seen["skill"])
            for screen in ("hint", "working"):
                sailor.err(seen)
                inspector.look(f"{seen['skill']}: {screen}", with_axe=screen == "hint")
            pupil["next"].click()
        else:
            sailor.answer(seen)
    assert inspector.found == []


@pytest.mark.parametrize("voyage", Voyage)
def test_each_challenge_and_its_result(inspector, voyage):
    pupil = inspector.pupil
    pupil.action("voyage", str(voyage.number)).click()
    for name in voyage.missions:
        pupil.action("challenge", name).click()
        inspector.look(name, with_axe=False)
        Challenger(pupil).win(name, lambda name=name: inspector.look(f"{name}: a move"))
        inspector.look(f"{name}: won", with_axe=name in ("first-shots", "convoy", "harbour"))
        inspector.to_the_map()
    inspector.look("map with pennants")
    assert inspector.found == []


@pytest.mark.parametrize("height", [768, 650])
def test_in_moodles_frame_the_question_chart_and_button_are_in_view(new_pupil, site_dir, height):
    with serve(site_dir) as server:
        server.pages["course.html"] = (
            '<link rel="icon" href="data:,"><body style="margin: 0">'
            '<div style="height: 260px"></div>'
            f'<iframe src="index.html?mode=voyage&lang={LONGEST}" width="714" height="666">'
            "</iframe>"
        )
        pupil = new_pupil(server.url, viewport={"width": 1366, "height": height})
        pupil.page.goto(server.url + "course.html")
        pupil.enter_frame(None)
        for name in MissionInfo:
            pupil.action("voyage", str(name.voyage.number)).evaluate("sea => sea.click()")
            pupil.action("mission", name).evaluate("stop => stop.click()")
            for then in (pupil["my-turn"].click, pupil.action("mission", "").click):
                assert pupil.frame.evaluate(_FAULTS, [NEEDED, height - 262]) == []
                expect(pupil.frame.locator("[data-board]")).to_be_in_viewport(ratio=0.99)
                then()
