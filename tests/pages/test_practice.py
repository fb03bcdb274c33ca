from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

HABITS = {
    "swaps": (lambda x, y: (y, x), {"swapped"}, "Practise the order"),
    "signs": (
        lambda x, y: (abs(x), abs(y)),
        {"sign-x", "sign-y", "sign-both"},
        "Practise the signs",
    ),
}


def mistakes_in_report(pupil):
    rows = pupil["mistakes"].locator("tr")
    return dict(
        rows.evaluate_all("rows => rows.map(r => [r.dataset.row, +r.lastChild.textContent])")
    )


@pytest.mark.parametrize(("habit", "kinds", "advice"), HABITS.values(), ids=HABITS)
def test_a_game_by_a_pupil_with_a_habit(pupil, habit, kinds, advice):
    pupil.open("grid=-3..3&seed=6B&questions=10")
    pupil.action("mode", "practice").click()
    pupil.start()
    wrong = 0

    def answer(target, give):
        nonlocal wrong
        if habit(*target) != target:
            give(habit(*target))
            wrong += 1
            assert pupil["feedback"].get_attribute("data-mistake") in {*kinds, "ambiguous"}
            expect(pupil.page.locator("main .grid .spot")).to_have_count(
                1
            )  # a hint, not the answer
        give(target)
        expect(pupil["feedback"]).to_have_attribute("data-mistake", "none")

    for target in pupil.winning_shots():
        answer(target, lambda point, target=target: pupil.name(target, point))
        if pupil.phase == "battle":
            answer(pupil.called_point(), pupil.find)
    assert pupil.phase == "over"
    expect(pupil["lesson"]).to_contain_text(advice)

    pupil.reload()["report"].click()
    counts = mistakes_in_report(pupil)
    assert counts.pop("wrong-answers") == sum(counts.values()) == wrong > 5
    assert set(counts) <= kinds
    expect(pupil["recommendation"]).to_contain_text("points that could show it. For example: (")
    expect(pupil["lesson"]).to_have_count(0)
    expect(pupil["recommendation"]).to_contain_text(advice)


def test_a_reload_changes_no_open_question_and_a_slip_of_the_finger_is_no_mistake(pupil):
    pupil.open("mode=practice&game=avioane").start().touch("enemy", (3, -2))
    pupil.reload().fire((3, -2))
    called = pupil.called_point()
    assert pupil.reload().called_point() == called
    pupil.touch("own", (called.x, 0 if called.y else 1))
    assert pupil.shots("own") == []
    pupil.find()
    assert pupil.shots("own") == [f"{called.x},{called.y}"]
    pupil["report"].click()
    assert mistakes_in_report(pupil) == {}
    expect(pupil["recommendation"]).to_contain_text("too early")


def test_nothing_on_the_page_names_a_marked_point(pupil):
    pupil.open("mode=practice").start()
    readings = set()
    for target in [(3, -2), (-4, 1)]:
        pupil.touch("enemy", target)
        page = pupil.page.locator("main")
        readings.add(
            (page.aria_snapshot(), page.text_content(), pupil.page.title(), pupil.page.url)
        )
    assert len(readings) == 1
    assert not any(map(str.isdigit, pupil["announcements"].text_content()))


def test_the_report_prints_on_one_page_downloads_and_clears_for_the_next_pupil(pupil):
    pupil.open("mode=practice").start().touch("enemy", (-3, 2))
    for answer in [(2, -3), (3, 2), (-3, -2), (3, -2), (-4, 2), (5, 5)]:
        pupil.fire(answer)
    for lang, title in {"en": "Report", "ro": "Raport", "el": "Αναφορά"}.items():
        pupil.page.keyboard.press("Escape")
        pupil.speak(lang)
        pupil["report"].click()
        [sheet] = PdfReader(BytesIO(pupil.page.pdf(format="Letter"))).pages
        assert sheet.extract_text().startswith(title)
    long_name = "Maria-Alexandra Constantinescu-Papadopol"
    pupil.page.fill("#pupil", long_name)
    [sheet] = PdfReader(BytesIO(pupil.page.pdf(format="A4"))).pages
    assert long_name in " ".join(sheet.extract_text().split())
    pupil.page.fill("#pupil", "")
    pupil.page.locator("#pupil").press_sequentially("=<b>6 Β</b>")
    with pupil.page.expect_download() as download:
        pupil.action("csv").click()
    assert download.value.suggested_filename.startswith("gridfleet-report-b-6-Β-b-20")
    text = download.value.path().read_text("utf-8-sig")
    assert text.startswith("Όνομα;'=<b>6 Β</b>")
    assert "P(-3, 2);P(2, -3)" in text

    pupil.action("start-clean").click()
    pupil.reload()["report"].click()
    assert mistakes_in_report(pupil) == {}
    expect(pupil.page.locator("#pupil")).to_have_value("")


@pytest.mark.parametrize("game", ["battleship&level=easy", "avioane&level=very-easy"])
def test_a_round_cannot_be_dodged_and_ends_on_time_for_whoever_follows_the_tips(pupil, game):
    pupil.open(f"game={game}&mode=practice&questions=10&seed=6B").start()
    for target in [point for point in pupil.empty_points() if 0 <= point.y < point.x][:7]:
        pupil.name(target)
        pupil.find()
    expect(pupil["round-result"]).to_have_count(0)
    expect(pupil["lacking"]).to_contain_text("two different numbers: a point with a negative x")
    pupil["report"].click()
    expect(pupil["recommendation"]).to_have_attribute("data-habit", "too-early")

    pupil.action("start-clean").click()
    expect(pupil.start().take_turns(4)["round-result"]).to_have_count(0)
    expect(pupil.take_turns(1)["round-result"]).to_contain_text("10 of 10")
    pupil.touch("enemy", (5, 5))
    pupil["ping"].click()
    expect(pupil["enemy-grid"].locator(".ping")).to_have_count(1)
    pupil["report"].click()
    expect(pupil["recommendation"]).to_have_attribute("data-habit", "none")
