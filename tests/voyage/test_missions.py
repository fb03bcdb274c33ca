"""What every mission must do, over many seeds."""

import json
import re
from random import Random

import pytest

from game.app.grading import grade
from game.engine.geometry import Grid, Point
from game.learning import report
from game.learning.logbook import MISSIONS, MOST_HELP, stars
from game.learning.skills.exercise import Form
from game.learning.skills.search import par
from game.learning.verdict import next_mission, verdict
from game.storage import saves
from game.storage.pupil import Pupil
from game.view.markup import html
from game.view.page import Surroundings, page
from game.voyage import sailing, view
from tests.app.playing import fresh, settings_of
from tests.voyage.navigator import solved, steps, still_possible

SEEDS = range(25)
ASKING = [name for name in MISSIONS if name != "sonar"]
LISTED = {
    "quadrants": {"sign-x", "sign-y", "sign-both"},
    "scale": {"counted-squares"},
    "convoy": {"backwards", "moves-swapped", "forgot-start", "off-by-one"},
    "mirage": {"wrong-mirror", "not-reflected", "swapped", "sign-both"},
    "net": {"ignored-sign", "farthest-point", "off-by-one"},
}


def begun(name, seed=0, record=None):
    state = fresh(f"mission={name}")
    state = state._replace(session=state.session.with_record(record or state.session.record))
    return sailing.begin(state, Random(seed))


def solution(state):
    now = sailing.situation(state)
    exercise = now.exercise
    if exercise.skill == "fire":
        return now.mission.match(now.trip).player.untried[0], {}
    given = json.loads(json.dumps(exercise.given()))
    if now.has_pencil:
        replies = {miss: exercise.reply(miss) for miss in exercise.misses}
        return still_possible(given["low"], given["high"], replies)[0], {}
    drawn = [prop.at for prop in exercise.props() if prop.look == "target"]
    squares = [
        round(value / unit)
        for spot in drawn
        for value, unit in zip(spot, exercise.unit, strict=True)
    ]
    return solved(exercise.skill, given, (squares, exercise.unit))


def ways_of_typing(answer):
    if isinstance(answer, int):
        return [str(answer), f" {answer} steps", f"{answer}.0"]
    x, y = (f"{number:g}" for number in answer)
    ways = [f"({x},{y})", f"( {x} ; {y} )".replace("-", "−"), f"{x} | {y}", f"[{x}, {y}]"]
    if "." in x + y:
        halves = [f"{int(2 * number)}/2" for number in answer]
        ways += [
            f"({x}; {y})".replace(".", ","),
            f"({x} | {y})".replace(".", ","),
            "({}, {})".format(*halves),
        ]
        ways += [re.sub(r"(?<!\d)0\.5|\.5", "½", f"({x}, {y})")]
    return ways


def answering(state, answer, way=0):
    state = state._replace(praise=(), message=None)
    now = sailing.situation(state)
    if not now.is_picked:
        return sailing.enter(state, ways_of_typing(answer)[way])
    square = Point(
        *(round(value / unit) for value, unit in zip(answer, now.exercise.unit, strict=True))
    )
    return sailing.confirm(sailing.aim(state, square))


def questions(name, seed):
    state = begun(name, seed)
    while sailing.situation(state):
        yield state
        state = answering(state, solution(state)[0])


def sailed(name, seed=0, record=None, errs=lambda _state: False):
    state = begun(name, seed, record)
    while sailing.situation(state):
        right, wrong = solution(state)
        state = answering(state, next(iter(wrong.values())) if wrong and errs(state) else right)
        if state.message and state.message.is_refusal:  # a pick that lies off the chart
            state = answering(state, right)
    return state


@pytest.mark.parametrize("name", ASKING)
def test_every_question_is_on_its_grid_and_takes_its_answer_and_names_each_mistake(name):
    met = set()
    for state in (state for seed in SEEDS for state in questions(name, seed)):
        now, (right, wrong) = sailing.situation(state), solution(state)
        if now.exercise.skill == "fire":
            continue
        chart = now.mission.chart(now.trip)
        spots = [now.exercise.landing(now.exercise.answer()), *(p.at for p in now.exercise.props())]
        assert all(Point(x / chart.unit[0], y / chart.unit[1]) in chart.grid for x, y in spots)
        for way in range(1 if now.is_picked else len(ways_of_typing(right))):
            assert answering(state, right, way).praise, (right, way)
        for kind, given in wrong.items():
            after = answering(state, given)
            if not after.message:
                assert sailing.situation(after).open_fault().kind == kind, (now.trip, kind)
                met.add(kind)
    assert met >= LISTED.get(name, {"swapped"})


@pytest.mark.parametrize("name", ASKING)
def test_no_wrong_answer_is_accepted(name):
    for state in questions(name, 1):
        exercise, (right, _wrong) = sailing.situation(state).exercise, solution(state)
        if exercise.form is Form.NUMBER:
            others = range(-12, 13)
        elif exercise.form is Form.QUADRANT:
            others = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        else:
            others = [(x * exercise.unit[0], y * exercise.unit[1]) for x, y in Grid(-6, 6).points]
        accepted = {given for given in others if answering(state, given).praise}
        assert accepted <= {right} or exercise.skill == "fire"


@pytest.mark.parametrize("name", ASKING)
def test_a_mistake_gets_a_hint_then_the_working_then_a_similar_question(name):
    state = next(
        state for state in questions(name, 2) if sailing.situation(state).exercise.skill != "fire"
    )
    first, (right, _wrong) = sailing.situation(state), solution(state)
    wrong = (right[0], 0 if right[1] else 1)
    hinted = sailing.situation(state := answering(state, wrong))
    assert (hinted.trip.help, hinted.mission.is_worked(hinted.trip)) == (MOST_HELP, False)
    assert sailing.go_on(state) == state
    worked = sailing.situation(state := answering(state, wrong))
    assert first.exercise.working()[0].words in sailing.correction(worked, worked.open_fault())
    state = sailing.go_on(state)
    state = answering(state, solution(state)[0]) if name == "flagship" else state
    again = sailing.situation(state)
    assert (again.trip.stage, again.trip.score) == (first.trip.stage, (0, 1))
    assert again.trip.posed != first.trip.posed


@pytest.mark.parametrize("name", MISSIONS)
def test_whoever_is_always_wrong_still_gets_to_the_end_and_every_screen_can_be_shown(
    name, languages
):
    state, dice = begun(name), Random(name)
    for turn in range(400):
        language = list(languages.values())[turn % 3]
        around = Surroundings(languages)
        markup = html(
            page(state, around, language, view.table(state, around, has_map=True)), language
        )
        assert not re.search(r"\{\w+\}", markup)
        assert saves.read(saves.write(Pupil(state.session.record))).record == state.session.record
        if not (now := sailing.situation(state)):
            break
        square = dice.choice(now.mission.chart(now.trip).grid.points)
        if now.has_pencil and len(now.trip.tries) > 6:  # by when the page shows where it can be
            square = Point(*solution(state)[0])
        is_number = now.exercise.form is Form.NUMBER
        state = answering(
            state, square.x if is_number else now.mission.chart(now.trip).value_of(square)
        )
    assert stars(state.session.trip.score) == 1
    assert state.session.phase == "over"


@pytest.mark.parametrize("name", MISSIONS)
def test_an_unreadable_entry_is_no_mistake_and_a_seed_gives_one_opening(name):
    state = begun(name)
    for typed in ["", "(1,5,2)", "<b>", "(1"]:
        after = sailing.enter(state, typed)
        assert (after.message.is_refusal, after.session) == (True, state.session)
    opening = {
        sailing.begin(fresh(f"mission={name}&seed=6B"), Random(n)).session.trip for n in range(3)
    }
    assert len(opening) == 1
    assert len({begun(name, seed).session.trip.luck for seed in range(3)}) == 3


@pytest.mark.parametrize(
    ("name", "skill", "keys"),
    [
        ("convoy", "translate", {"from", "by"}),
        ("mirage", "reflect", {"point", "mirror"}),
        ("net", "vertex", {"corners"}),
        ("sonar", "search", {"low", "high"}),
    ],
)
def test_the_first_question_is_the_published_one(name, skill, keys):
    exercise = sailing.situation(begun(name)).exercise
    assert (exercise.skill, set(exercise.given()), exercise.form) == (skill, keys, Form.PAIR)


def test_the_flagships_calls_use_every_skill():
    skills = {
        sailing.situation(state).exercise.skill
        for seed in range(3)
        for state in questions("flagship", seed)
    }
    assert skills == {"fire", "name", "find", "translate", "reflect", "vertex", "scale", "search"}


def test_sonars_replies_are_true_and_a_shot_that_they_rule_out_is_shown_as_such():
    for seed in SEEDS:
        state, dice = begun("sonar", seed), Random(seed)
        submarine, replies = state.session.trip.posed[1], {}
        for shot in dice.sample([p for p in Grid(-5, 5).points if p != submarine], 3):
            now = sailing.situation(state := answering(state, shot))
            assert (now.open_fault() is None) == (shot in still_possible(-5, 5, replies))
            replies[shot] = steps(shot, submarine)
            assert now.exercise.reply(shot) == replies[shot]


def test_par_is_what_finding_any_submarine_takes():
    def shots_for(submarine):
        replies = {}
        while (shot := still_possible(-5, 5, replies)[0]) != submarine:
            replies[shot] = steps(shot, submarine)
        return len(replies) + 1

    assert par(Grid(-5, 5)) == max(map(shots_for, Grid(-5, 5).points)) == 3


def test_the_page_is_the_same_for_submarines_that_have_given_the_same_replies(languages):
    state, pages = answering(begun("sonar"), (0, 0)), set()
    trip = state.session.trip
    for submarine in still_possible(-5, 5, {(0, 0): steps((0, 0), trip.posed[1])}):
        entry = state.session.record.logbook["sonar"]._replace(
            trip=trip._replace(posed=(trip.posed[0], Point(*submarine)))
        )
        session = state.session._replace(
            record=state.session.record._replace(logbook={"sonar": entry})
        )
        pages.add(
            html(
                view.table(state._replace(session=session), Surroundings({}), has_map=True),
                languages["en"],
            )
        )
    assert len(pages) == 1


def test_the_best_stars_are_kept_and_a_missions_habit_sends_the_pupil_back_to_it():
    record = sailed("convoy").session.record
    assert next_mission(record) == "first-shots"
    record = sailed(
        "convoy", 1, record, errs=lambda state: not state.session.trip.tries
    ).session.record
    assert (stars(record.logbook["convoy"].best), stars(record.logbook["convoy"].trip.score)) == (
        3,
        1,
    )
    assert (verdict(record).finding, next_mission(record)) == ("backwards", "convoy")
    assert report.mistakes(record) == {"backwards": 8}


def test_the_voyages_grade_is_the_mean_of_nine_and_all_of_it_fits_an_lms():
    record, voyage = None, settings_of("mode=voyage")
    for done, name in enumerate(MISSIONS, 1):
        record = sailed(name, record=record).session.record
        assert grade(record, voyage) == (round(100 * done / 9), done == 9)
        assert grade(record, settings_of(f"mission={name}")) == (100, True)
    for name in MISSIONS:
        record = sailed(name, 3, record, errs=lambda _state: True).session.record
    hunt = record.logbook["sonar"]
    every_point = Grid(-6, 6).points
    worst = hunt._replace(trip=hunt.trip._replace(tries=every_point, pencil=every_point))
    record = record._replace(pupil="😀" * 40, logbook=record.logbook | {"sonar": worst})
    assert len(saves.write(Pupil(record))) <= 4096


def test_digits_drop_into_a_ready_made_pair_however_it_is_typed():
    for keys in ["32", "3,2", "(3,2)", "(3, 2)", "3 2"]:
        box = ""
        for key in keys:
            box = sailing.in_ready_made_pair(box + key)
        assert box == "(3, 2)"
