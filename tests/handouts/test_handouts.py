"""Worksheets and starters, read from their pages and checked by the tests' own solver."""

import json
import re
from collections import Counter
from random import Random

import pytest

from game.curriculum import MissionInfo, Negatives
from game.handouts import sheet_view
from game.handouts.puzzles import PaperPuzzle
from game.handouts.request import read_request
from game.handouts.sheet import sheets
from game.handouts.starter import starter
from game.handouts.starter_view import slide
from game.learning.observations import Miss
from game.locales.language import UNTRANSLATED
from game.questions.asked import generated
from game.questions.link import QuestionSet, write_set
from game.view.markup import html
from tests.missions.figures import Corners, Described, Equation
from tests.missions.solver import solved, still_possible
from tests.support.screen import nodes

IN_FIRST_QUADRANT = [
    f"mission={each}&quadrants=1" for each in MissionInfo if each.negatives is Negatives.OPTIONAL
]
EVERY_FORM = [f"mission={each}" for each in MissionInfo] + IN_FIRST_QUADRANT
SEEDS = range(1, 13)


def request(query, seed=1):
    return read_request(f"{query}&seed={seed}", ["en"])


def every(page, testid):
    return [node for node in nodes(page) if node.attributes.get("data-testid") == testid]


def words(node):
    return re.sub("<[^>]+>", "", html(node, UNTRANSLATED))


def numbers_in(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text.replace("−", "-"))]


def points_in(text):
    numbers = numbers_in(text)
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def solution(node, asked):
    """From the page's numbers and, as a pupil would read them, the grid's ends and scale."""
    skill, given = node.attributes["data-skill"], json.loads(node.attributes["data-given"])
    grid, unit = asked.chart.grid, asked.chart.unit
    if skill == "search":
        clues = dict(zip(map(tuple, given["from"]), given["distances"], strict=True))
        (point,) = still_possible(grid.low, grid.high, clues)
        return point, {}
    if skill == "name" or (skill == "scale" and "marked" in words(node)):
        squares = tuple(each / step for each, step in zip(given["point"], unit, strict=True))
        return solved(skill, None, (squares, unit))
    return solved(skill, given, (None, unit))


def is_same(expected, written, skill):
    """Whether an answer in ASCII is one of the solver's."""
    if isinstance(expected, Corners):
        return set(points_in(written)) == set(expected.points)
    if isinstance(expected, Equation):
        return is_same_line(expected, written)
    if isinstance(expected, Described):
        return is_same_move(expected, *written.split(maxsplit=1))
    if skill == "quadrant":
        return {"I": (1, 1), "II": (-1, 1), "III": (-1, -1), "IV": (1, -1)}[written] == expected
    return numbers_in(written) == (list(expected) if isinstance(expected, tuple) else [expected])


def is_same_line(expected, written):
    if not re.fullmatch(r"x=-?\d+|y=(-?\d*x(/\d)?)?([-+]?\d+)?", written):
        return False  # its intercept is a fraction, as none of the solver's is
    line = Equation.stated(written)
    return (line.m, line.c) == (expected.m, expected.c)


def is_same_move(expected, way, rest):
    ways = {"translation": "by", "reflection": "mirror", "rotation": "centre"}
    if ways.get(way, "factor") != expected.way:
        return False
    if way == "reflection":
        return is_same_line(expected.value, rest)
    if way == "enlargement":
        return float(rest) == expected.value
    x, y, *degrees = numbers_in(rest)
    return (x, y) == expected.value and sum(degrees) % 360 == expected.degrees


def assert_key_is_right(asked_for, sheet):
    pages = sheet_view.pages(asked_for, sheet)
    questions = [node for page in pages for node in every(page, "sheet-question")]
    answers = every(sheet_view.key(asked_for, sheet), "sheet-answer")
    for question, answer, asked in zip(questions, answers, sheet.questions, strict=True):
        right, skill = solution(question, asked)[0], question.attributes["data-skill"]
        assert is_same(right, answer.attributes["data-answer"], skill), words(question)
        if isinstance(right, tuple | int) and skill != "quadrant":
            assert is_same(right, words(answer), skill)


def right_places(shown):
    for place, (asked, _options) in enumerate(shown.slides):
        hidden, revealed = slide(shown.at(place)), slide(shown.at(place).toggled())
        assert not any("data-mistake" in each.attributes for each in every(hidden, "option"))
        [question], options = every(revealed, "question"), every(revealed, "option")
        (right, wrong), skill = solution(question, asked), question.attributes["data-skill"]
        answers = [each.attributes["data-answer"] for each in options]
        kinds = [each.attributes["data-mistake"] for each in options]
        assert len(set(answers)) == 4, words(question)
        assert [is_same(right, each, skill) for each in answers] == [k == "none" for k in kinds]
        for kind, its in wrong.items():
            named = {k for k, each in zip(kinds, answers, strict=True) if is_same(its, each, skill)}
            assert named <= {kind, "ambiguous"} or its == right, (words(question), kind)
        [found] = [at for at, kind in enumerate(kinds) if kind == "none"]
        yield found


@pytest.mark.parametrize("query", EVERY_FORM)
def test_the_key_agrees_with_the_solver_and_neighbours_have_other_numbers(query):
    alike = 0
    for seed in SEEDS:
        first, second = sheets(request(query, seed))
        for sheet in (first, second):
            assert_key_is_right(request(query, seed), sheet)
            assert len({sheet.example, *sheet.questions}) == 7
        pairs = list(zip(first.questions, second.questions, strict=True))
        assert all(one.make is other.make for one, other in pairs)
        alike = max(alike, sum(one == other for one, other in pairs))
    assert alike <= 1  # there is only one origin


@pytest.mark.parametrize("query", EVERY_FORM)
def test_one_option_is_right_the_others_are_named_and_its_place_is_even(query):
    places = [list(right_places(starter(request(query, seed)))) for seed in SEEDS]
    assert all(Counter(each) == dict.fromkeys(range(4), 2) for each in places)
    assert len({tuple(each) for each in places}) > len(SEEDS) / 2


@pytest.mark.parametrize("query", EVERY_FORM)
def test_the_challenge_has_a_solution_in_par_or_a_real_mistake(query):
    challenge = sheets(request(query))[0].challenge
    if isinstance(challenge, PaperPuzzle):
        puzzle = challenge.puzzle
        assert type(puzzle).restored(puzzle.layout, tuple(puzzle.solution())).is_well_won
        assert len(challenge.solution) == puzzle.par
    else:
        assert not challenge.asked.exercise.accepts(challenge.wrong.given)


@pytest.mark.parametrize("query", ["mission=first-shots", "mission=axes", *IN_FIRST_QUADRANT])
def test_the_youngest_see_no_negative_numbers(query):
    for seed in SEEDS:
        asked_for = request(query, seed)
        shown = starter(asked_for)
        pages = [slide(shown.at(place).toggled()) for place in range(len(shown.slides))]
        pages += sheet_view.pages(asked_for, sheets(asked_for)[0])
        assert not any(re.search(r"−\d", words(page)) for page in pages)


def test_the_key_says_what_a_wrong_answer_means():
    asked_for = request("mission=convoy")
    sheet = sheets(asked_for)[0]
    (x, y), (across, up) = sheet.questions[0].posed
    backwards = f"({x - across}, {y - up}): Translates the opposite way.".replace("-", "−")
    assert backwards in words(sheet_view.key(asked_for, sheet))


def test_a_seed_gives_the_same_sheet_again_and_a_link_without_one_gets_one():
    unseeded = read_request("mission=rotation", ["en"])
    again = read_request(unseeded.query("worksheet"), ["en"])
    questions = [
        sheets(each)[0].questions for each in (unseeded, again, request("mission=rotation"))
    ]
    assert questions[0] == questions[1] != questions[2]


@pytest.mark.parametrize("mission", list(MissionInfo))
def test_only_hunts_and_battles_say_that_they_cannot_be_asked(mission):
    notices = " ".join(map(UNTRANSLATED.say, request(f"mission={mission}").notices))
    assert ("cannot be asked here" in notices) == (mission in ("sonar", "flagship"))


@pytest.mark.parametrize("mission", list(MissionInfo))
def test_a_set_has_its_own_questions_and_its_title_stays_text(mission):
    questions = tuple(generated(mission, Random(5)))
    for some in (questions, questions[-1:]):
        asked_for = request("set=" + write_set(QuestionSet("<b>{x}</b> & Ω", some)))
        first, second = sheets(asked_for)
        assert first.questions == some
        assert Counter(second.questions) == Counter(some)
        assert_key_is_right(asked_for, second)
        assert len(list(right_places(starter(asked_for)))) == len(some)
        page = html(sheet_view.pages(asked_for, first)[0], UNTRANSLATED)
        assert "&lt;b&gt;{x}&lt;/b&gt; &amp; Ω" in page


def test_a_cut_set_says_so_and_asks_nothing():
    text = write_set(QuestionSet("", tuple(generated(MissionInfo("convoy"), Random(1)))))
    asked_for = request(f"set={text[:-4]}")
    assert "cut short" in UNTRANSLATED.say(asked_for.notices[0])
    assert (sheets(asked_for), starter(asked_for).slides) == ([], [])


def test_only_an_answer_that_is_one_step_out_is_called_so():
    for seed in SEEDS:
        for asked, options in starter(request("mission=harbour", seed)).slides:
            for given, _kind, meaning in options:
                if meaning and "one step" in meaning.template:
                    assert "scale factor" not in UNTRANSLATED.say(asked.exercise.written(given))
                    assert asked.exercise.miss(given) is Miss.ONE_STEP


def test_a_starters_letters_are_drawn_under_the_axes_numbers():
    revealed = slide(starter(request("mission=quadrants")).toggled())
    layers = re.findall(r'<g class="(letter|numbers)', html(revealed, UNTRANSLATED))
    assert layers == ["letter"] * 4 + ["numbers"]
