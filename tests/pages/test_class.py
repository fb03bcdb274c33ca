from datetime import date
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from gridfleet.bench.classes import class_lines
from tests.classroom.results import CODE, code
from tests.pages.pupil import LAPTOP, PHONE
from tests.pages.sailor import Sailor
from tests.pages.test_access import violations
from tests.support.languages import HARDEST_TO_LAY_OUT, RIGHT_TO_LEFT

TARGETS = [(1, 3), (-2, 4), (0, 2), (-3, -1), (4, -2), (3, 0), (-4, 1), (0, -3), (-1, 0), (2, 4)]
# Each pupil's way of answering, their turns, and the group and link that they should be given.
CLASS = {
    "Ana": (lambda x, y: (y, x), 7, "swapped", "first-shots"),
    "Νίκος": (lambda x, y: (abs(x), abs(y)), 7, "signs", "quadrants"),
    "Ștefan": (lambda x, y: (x + (x > 0) - (x < 0), y), 7, "off-by-one", "first-shots"),
    "<b>Dan</b>": (lambda x, y: (x, y) if x and y else (x or 1, y or 1), 10, "zero", "axes"),
    "=Eleni": (lambda x, y: (x, y), 10, "none", "scale"),
    "Maria": (lambda x, y: (x, y), 1, "too-early", "first-shots"),
}
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
STANDINGS = """(within) => Object.fromEntries([...within.querySelectorAll("[data-standing]")]
  .map(({ dataset }) => [dataset.topic, dataset.standing]))"""


def scanned(picture):
    [found] = zxingcpp.read_barcodes(Image.open(BytesIO(picture.screenshot())))
    return found.text


def paste(teacher, text):
    teacher["codes"].fill(text)
    teacher.press(teacher["add-codes"])


def groups(teacher):
    return teacher["group"].evaluate_all(
        """groups => Object.fromEntries(groups.map((group) =>
          [group.dataset.habit, [...group.querySelectorAll("li")].map((li) => li.textContent)]))"""
    )


def download(person):
    with person.page.expect_download() as arrived:
        person.action("csv").click()
    return {
        "name": "results.csv",
        "mimeType": "text/csv",
        "buffer": arrived.value.path().read_bytes(),
    }


def practise(pupil, habit, turns):
    pupil.start()
    for target in TARGETS[:turns]:
        pupil.name(target, habit(*target))
        if pupil.target():
            pupil.fire(target)
        called = pupil.called_point()
        guess = tuple(max(-5, min(5, value)) for value in habit(*called))
        pupil.find(guess)
        if guess != called:
            pupil.find()
    pupil["report"].click()
    expect(pupil["result-code"]).to_have_count(0)


def test_six_pupils_hand_in_by_paste_file_and_camera(new_pupil):
    teacher, mail = new_pupil().open("page=teacher"), ["Dear teacher,", ""]
    teacher.page.get_by_role("link", name="Open the class page").click()
    pupil = new_pupil(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])
    pupil.open("mode=practice&seed=6B")
    for number, (name, (habit, turns, *_)) in enumerate(CLASS.items()):
        practise(pupil, habit, turns)
        pupil.page.fill("#pupil", name)
        if number % 3 == 0:
            pupil.action("copy").click()
            expect(pupil.action("copy")).to_have_text("Copied.")
            mail.append("> " + pupil.page.evaluate("navigator.clipboard.readText()"))
        elif number % 3 == 1:
            teacher.page.set_input_files("#files", download(pupil))
            expect(teacher["codes-message"]).to_contain_text("results.csv: New pupils: 1")
        else:
            camera = teacher.new_tab(scanned(pupil["qr"]).partition("?")[2], is_apart=False)
            expect(camera["codes-message"]).to_contain_text("New pupils: 1")
            assert not urlsplit(camera.page.url).fragment
            camera.page.close()
        pupil.action("start-clean").click()
    assert not [url for url in pupil.requests if "teacher" in url]
    paste(teacher, "\n".join(mail))
    expected = {group: [name] for name, (_, _, group, _) in CLASS.items()}
    assert groups(teacher) == expected == groups(teacher.reload())

    follower = new_pupil()
    for _habit, _turns, habit, mission in CLASS.values():
        group = teacher["group"].and_(teacher.page.locator(f"[data-habit={habit}]"))
        link = group.get_by_test_id("follow-up").get_attribute("href")
        assert scanned(group.get_by_test_id("qr")) == link
        follower.page.goto(link)
        assert follower.wait().settings.mission == mission
        expect(follower["question"]).to_be_attached()

    laptop = new_pupil().open("page=class")
    laptop.page.set_input_files("#files", download(teacher))
    expect(laptop["pupil-row"]).to_have_count(6)
    assert groups(laptop) == expected
    assert "Ștefan" not in teacher.open("mode=practice").page.content()


def test_a_teacher_corrects_removes_hides_and_erases(pupil):
    teacher, slip = pupil.open("page=class"), f"Dan {CODE[:-1]}X"
    paste(teacher, f"Ana {CODE}\n{slip}")
    expect(teacher["codes-message"]).to_contain_text("Line 1, Dan: the code has a mistake")
    expect(teacher["codes"]).to_have_value(slip)
    teacher.page.evaluate(DROP, ["chat.txt", f"Dan {code(stars=(3,) * 9)}\nMaria {CODE}"])
    names = teacher["pupil-row"].locator("th")
    expect(names).to_have_text(["Ana", "Dan", "Maria"])
    teacher.page.evaluate(DROP, ["big.txt", "x" * 1_000_001])
    expect(teacher["codes-message"]).to_contain_text("big.txt: That is more than 1 MB")
    teacher.action("sort", "stars").click()
    expect(names).to_have_text(["Ana", "Maria", "Dan"])
    teacher.action("rename", "ana").click()
    teacher.page.fill("#new-name", "Ioana")
    teacher.page.keyboard.press("Enter")
    teacher.action("remove", "ana").dblclick()
    expect(names).to_have_text(["Maria", "Dan"])
    teacher.action("undo").click()
    expect(names).to_have_count(3)

    teacher.page.get_by_text("Class name, class list").click()
    teacher.page.locator("#class-list").press_sequentially("dan\nEleni")
    teacher.page.keyboard.press("Tab")
    expect(teacher["absent"]).to_have_text("Not handed in: Eleni")
    teacher.action("hide").click()
    shown = teacher.page.inner_text("body")
    assert not [name for name in ("Ioana", "Dan", "Maria", "Eleni") if name in shown]
    teacher.action("sort", "name").click()
    expect(names).to_have_text(["Pupil 1", "Pupil 2", "Pupil 3"])
    teacher.action("hide").click()

    teacher.page.click("#new-class")
    paste(teacher, f"Luca {CODE}")
    expect(names).to_have_text(["Luca"])
    teacher.reload().page.get_by_text("Class name, class list").click()
    teacher.action("ask-erase").dblclick()
    expect(names).to_have_text(["Luca"])
    teacher.action("erase").click()
    expect(names).to_have_text(["Dan", "Ioana", "Maria"])


@pytest.mark.parametrize(
    ("device", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")], ids=["laptop", "phone"]
)
@pytest.mark.parametrize("lang", HARDEST_TO_LAY_OUT)
def test_a_full_class_is_clean_under_axe_and_prints_on_two_pages(
    new_pupil, node_modules, device, scheme, lang
):
    teacher = new_pupil(color_scheme=scheme, **device)
    teacher.page.add_init_script(path=node_modules / "axe-core" / "axe.min.js")
    paste(teacher.open("page=class"), f"{class_lines(35)}\n{CODE}")
    teacher.page.get_by_text("Class name, class list").click()
    teacher.speak(lang)
    assert violations(teacher) == []
    for opener in (teacher["slips"], teacher.action("open")):
        opener.click()
        expect(teacher["slip"].last.get_by_test_id("qr")).to_be_visible()
        assert violations(teacher) == []
        teacher.page.click("#back")
    written = str(date.today().year)
    for printed_in in (lang, "en", "ro"):
        teacher.speak(printed_in)
        width = teacher.page.evaluate("document.documentElement.scrollWidth")
        assert width == device["viewport"]["width"]
        pages = PdfReader(BytesIO(teacher.page.pdf(format="Letter"))).pages
        texts = [page.extract_text() for page in pages]
        assert (len(pages) <= 2, "Pupil 9" in texts[-1]) == (True, True)
        # A PDF holds right-to-left letters in the shapes and the order in which they are drawn.
        heading = "" if printed_in in RIGHT_TO_LEFT else teacher.action("sort", "name").inner_text()
        assert all(heading in text and written in text for text in texts if "✓" in text)
    assert teacher.open("page=class").page.get_attribute("html", "lang") == "ro"


def test_a_workbook_fetches_its_library_only_then(pupil, tmp_path):
    teacher, book = pupil.open("page=class"), Workbook()
    for row in [["Time", "Name", "Class", "Code"], ["9:15", "Zoë Núñez", "6B", CODE]]:
        book.active.append(row)
    book.save(tmp_path / "form.xlsx")
    assert not [url for url in teacher.requests if "workbooks" in url]
    teacher.page.set_input_files("#files", tmp_path / "form.xlsx")
    expect(teacher["pupil-row"]).to_have_attribute("data-name", "Zoë Núñez")


def test_one_pupil_on_three_devices_has_one_row_slip_and_sheet_that_agree(new_pupil):
    teacher = new_pupil().open("page=class")

    def sail_and_hand_in(pupil, mission, errs_every=0):
        pupil.press(pupil.action("mission", mission))
        pupil.press(pupil.action("my-turn"))
        right, asked = Sailor(pupil, errs_every=errs_every).sail()
        if not pupil["result-code"].count():
            pupil.page.fill("#pupil", "Ana de la Cruz")
        paste(teacher, line := pupil["result-code"].inner_text())
        return line, 1 + (right >= 0.6 * asked) + (right >= 0.9 * asked)

    line, stars = sail_and_hand_in(new_pupil(reduced_motion="reduce").open("mode=voyage"), "axes")
    second = new_pupil(reduced_motion="reduce").open("mode=voyage")
    second["have-code"].click()
    second["code-input"].fill(line.lower())
    second["use-code"].click()
    expect(second["stars"]).to_have_attribute("data-stars", str(stars))
    stars += sail_and_hand_in(second, "convoy", errs_every=1)[1]

    teacher["slips"].click()
    phone = new_pupil(reduced_motion="reduce", **PHONE)
    phone.page.goto(scanned(teacher["slip"].get_by_test_id("qr")))
    teacher.page.click("#back")
    phone.press(phone.wait()["use-code"])
    expect(phone["stars"]).to_have_attribute("data-stars", str(stars))
    assert not urlsplit(phone.page.url).fragment
    stars += sail_and_hand_in(phone, "mirage")[1]

    expect(teacher["pupil-row"]).to_have_attribute("data-name", "Ana de la Cruz")
    expect(teacher["class-question"].or_(teacher["unplaced"])).to_have_count(0)
    expected = {"axes": "secure", "translations": "needs-work", "reflections": "secure"}
    for shown in ("pupil-row", "for-parents"):
        expect(teacher[shown]).to_have_attribute("data-stars", str(stars))
        assert teacher[shown].evaluate(STANDINGS) == expected
        if shown == "pupil-row":
            teacher.action("open").click()
    expect(teacher["slip"]).to_have_attribute("data-stars", str(stars))
    expect(teacher["history"].locator("li")).to_have_count(3)
    assert len(PdfReader(BytesIO(teacher.page.pdf(format="Letter"))).pages) == 1
