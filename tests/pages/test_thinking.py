import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("query", "drawing"),
    [
        ("level=classic&grid=-3..3", ".heat path"),
        ("level=expert", ".heat path"),
        ("game=avioane&level=medium", ".heat path"),
        ("game=avioane&level=hard", ".heat .trail"),
    ],
)
def test_the_overlay_shows_the_opponents_mind_and_nothing_of_its_fleet(pupil, query, drawing):
    pupil.open(f"{query}&seed=6B").start()
    for point in pupil.empty_points():
        pupil.fire(point)
        if pupil["own-grid"].locator("[data-result=hit]").count():
            break
    enemy = pupil["enemy-grid"].inner_html()
    pupil.action("thinking").click()
    expect(pupil["own-grid"].locator(drawing).first).to_be_attached()
    expect(pupil["thought"]).to_contain_text("It ")
    assert pupil["enemy-grid"].inner_html() == enemy
    expect(pupil.page.locator("[data-action=replay]")).to_have_count(0)


def test_the_overlay_hides_while_a_question_is_open(pupil):
    pupil.open("mode=practice&level=expert").start().action("thinking").click()
    heat = pupil.page.locator(".heat")
    pupil.name((1, 2))
    expect(heat).to_have_count(0)
    pupil.find()
    expect(heat).to_have_count(1)
    pupil.touch("enemy", (2, 1))
    expect(heat).to_have_count(0)


@pytest.mark.parametrize("query", ["grid=-3..3", "game=avioane"])
def test_a_replay_steps_through_the_game_with_the_experts_advice(pupil, query):
    pupil.open(f"{query}&seed=6B").start()
    for point in pupil.empty_points()[:2] + pupil.winning_shots():
        pupil.fire(point)
    shots = pupil.shots("enemy")
    pupil.action("replay").click()
    assert pupil.shots("enemy") == []
    pupil.page.keyboard.press("ArrowRight")
    pupil.page.get_by_role("button", name="Next turn").click()
    assert (pupil.shots("enemy"), len(pupil.shots("own"))) == (shots[:2], 2)
    expect(pupil["enemy-grid"].locator(".heat path").first).to_be_attached()
    expect(pupil.page.locator(".prompt")).to_contain_text("expert would")
    expect(pupil["enemy-grid"].locator(".spot text")).to_have_text(["You", "Expert"])
    expect(pupil["key"]).to_be_visible()
    expect(pupil.page.locator("#verdict")).to_contain_text("The expert needs", timeout=30_000)
    pupil.action("end-replay").click()
    assert pupil.shots("enemy") == shots
