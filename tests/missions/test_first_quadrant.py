"""`quadrants=1`."""

import re
from random import Random

import pytest

from game import challenges, missions
from game.learning.standings import standings
from game.pupils.handing_in import code_of
from game.view.markup import html
from game.voyage import actions
from game.voyage.situation import situation
from tests.classroom.results import rows, state_after
from tests.classroom.test_term import shown as class_page
from tests.missions.playing import answering_rightly, finished, prepared, shown, solution
from tests.pupils.test_carrying_on import press
from tests.support.playing import Memory, fresh, opened, returned
from tests.support.screen import by_testid

YOUNG = ["scale", "convoy", "net", "sonar"]


def has_a_negative(state, languages):
    words = re.sub(r"<[^>]*>", " ", html(shown(state), languages["en"]))
    return bool(re.search(r"[−-]\d|negative", words))


@pytest.mark.parametrize("name", YOUNG)
def test_no_question_example_or_answer_has_a_negative_number(name, languages):
    for seed in range(8):
        state = actions.begin(fresh(f"mission={name}&quadrants=1"), Random(seed))
        while now := situation(state):
            now.mission.check(now.run)
            right = solution(state)[0]
            assert min([right] if isinstance(right, int) else right) >= 0
            assert now.exercise.is_telling()
            assert not has_a_negative(state, languages)
            state = answering_rightly(state)
        assert not has_a_negative(state, languages)
    assert missions.named(name, state.session.run.rules) is not missions.named(name)


@pytest.mark.parametrize("name", YOUNG)
def test_no_challenge_has_one_or_needs_one(name, languages):
    for seed in range(20):
        puzzle = challenges.after(name).made(Random(seed), 1 + seed % 4, is_first_quadrant=True)
        assert not re.search(r"-\d", f"{puzzle.given()} {puzzle.solution()}")
    state = prepared(opened(Memory(), f"mission={name}&part=challenge&quadrants=1")).state
    assert not has_a_negative(state, languages)


def sailed(storage, query):
    controller = prepared(returned(storage, query) if storage else opened(storage, query))
    controller.do(finished)
    return press(controller, "pupil=Ana")


@pytest.mark.parametrize(
    ("name", "topic"),
    list(zip(YOUNG, ["scales", "translations", "shapes", "distances"], strict=True)),
)
def test_the_report_code_and_class_page_say_so_until_the_whole_mission_is_sailed(
    name, topic, languages
):
    storage = Memory()
    for query, is_limited in ((f"mission={name}&quadrants=1", True), (f"mission={name}", False)):
        controller = sailed(storage, query)
        standing = standings(controller.state.session.record)[topic]
        assert (standing.level, standing.is_first_quadrant) == ("secure", is_limited)
        teacher = state_after(languages, f"Ana {code_of(controller.state)}")
        assert rows(teacher)["Ana"].latest[topic].is_first_quadrant == is_limited
        for page in (shown(press(controller, "show=report").state), class_page(teacher, languages)):
            assert ("first quadrant only" in html(page, languages["en"])) == is_limited


def test_a_run_of_the_other_kind_waits(languages):
    storage = Memory()
    whole = prepared(opened(storage, "mission=convoy"))
    whole.do(answering_rightly)
    young = prepared(returned(storage, "mission=convoy&quadrants=1"))
    assert young.state.session.run.score.asked == 0
    assert (
        prepared(returned(storage, "mission=convoy")).state.session.run == whole.state.session.run
    )


@pytest.mark.parametrize("name", ["quadrants", "mirage", "flagship"])
def test_a_mission_that_cannot_says_so(name):
    for quadrants, warnings in (("1", 1), ("4", 0)):
        state = prepared(opened(Memory(), f"mission={name}&quadrants={quadrants}")).state
        assert bool(by_testid(shown(state), "needs-negatives")) == warnings
