"""A class over a term: what its rows say, and what the teacher can put right."""

import json
import re
from itertools import permutations
from statistics import mean
from urllib.parse import urlsplit

import pytest

from game.classroom import page_state as actions
from game.classroom.class_file import class_csv
from game.classroom.class_store import KEY, RELEASED_KEY, ClassStore
from game.classroom.errors import UnreadableError
from game.classroom.page_state import PageState
from game.classroom.reading import text_of
from game.classroom.views.outside import Outside
from game.classroom.views.whole_page import page
from game.learning.progress_code import sealed
from game.view.markup import html
from gridfleet.simulation.term import a_term
from tests.classroom.results import CODE, NOW, SWAPPER, TODAY, code, codes, line, rows, state_after
from tests.classroom.test_reading import resaved, with_list
from tests.missions.playing import finished, prepared
from tests.support.languages import CODES
from tests.support.playing import Memory, opened
from tests.support.screen import by_testid, nodes

BACKWARDS, SECURE = {"translations": "backwards"}, {"translations": "none"}


def shown(state, languages, lang="en"):
    return page(state, Outside("https://example.org/", TODAY, languages, languages[lang]))


def file_of(state, language):
    return class_csv(state.kept, state.term, language, decimal_comma=False)


def stored(state):
    storage = Memory()
    ClassStore(storage).keep(state.classes)
    return storage


def test_stars_are_the_best_from_any_device_and_a_habit_outlasts_too_little_evidence(languages):
    lines = [
        line("Ana", 1, ago=21, stars={"first-shots": 3, "axes": 3}, found={"axes": "none"}),
        line("Ana", 2, ago=14, stars={"axes": 1, "quadrants": 3, "convoy": 1}, found=BACKWARDS),
        line("ANA", 3, ago=7, stars={"scale": 3, "mirage": 2}, found={"scales": "none"}),
        line("Ana", 4),
    ]
    for order in permutations(lines):
        state = state_after(languages, *order, *order[:2])
        (row,) = state.term.rows
        assert (row.name, row.total_stars, row.headline) == ("Ana", 15, "backwards")
        assert [TODAY - entry.day for entry in row.entries] == [21, 14, 7, 0]
        assert (set(row.latest), state.term.questions) == ({"axes", "translations", "scales"}, ())


@pytest.mark.parametrize(
    ("identity", "fast_by"), [(1, 8), (1, 60), (1, 3650), (1, -8), (2, 8), (2, 20)]
)
def test_a_wrong_clock_neither_drops_newer_work_nor_dates_it_after_its_arrival(
    languages, fast_by, identity
):
    state = state_after(languages, line("Ana", ago=7, found=BACKWARDS), ago=7)
    state = state_after(
        languages, line("Ana", identity, work=40, ago=-fast_by, found=SECURE), state=state
    )
    row = rows(state)["Ana"]
    assert (row.headline, TODAY - 7 <= row.entries[-1].day <= TODAY) == ("none", True)


def test_a_fast_clock_does_not_outrank_next_weeks_work(languages):
    for early, late in [
        (line("Ana", ago=-1, found=BACKWARDS), line("Ana", 2, found=SECURE)),
        (f"Ana {code(hour=SWAPPER.hour + 24)}", f"Ana {code(tag=1, finding='none')}"),
    ]:
        state = state_after(languages, late, state=state_after(languages, early, ago=7))
        assert rows(state)["Ana"].headline == "none"


def test_version_1_from_five_devices_is_one_row_and_at_most_one_question(languages):
    hours = [0, 0, 72, 144, 216]
    lines = (f"Ana {code(tag=tag, hour=SWAPPER.hour - ago)}" for tag, ago in enumerate(hours))
    state = state_after(languages, *lines, f"Ana {code(tag=9, stars=(0,) * 8 + (1,))}")
    assert (len(state.term.questions), rows(state)["Ana"].total_stars, len(rows(state))) == (
        1,
        7,
        1,
    )


@pytest.mark.parametrize("days_apart", [0, 2])
def test_namesakes_homework_is_asked_about_once_and_the_answer_is_kept(languages, days_apart):
    asked = state_after(
        languages, line("Maria", 1, ago=days_apart, found=SECURE), line("Maria", 2, found=BACKWARDS)
    )
    (question,) = asked.term.questions
    later = line("Maria", 2, work=60, found=SECURE), line("Maria", 3)
    one = state_after(languages, *later, state=actions.answer(asked, f"one {question.id}"))
    assert (list(rows(one)), one.term.questions, one.term.unplaced) == (["Maria"], (), ())
    two = state_after(languages, *later, state=actions.answer(asked, f"two {question.id}"))
    assert {name: len(its) for name, its in codes(two).items()} == {"Maria": 1, "Maria (2)": 2}
    assert (two.term.questions, len(two.term.unplaced)) == ((), 1)


@pytest.mark.parametrize(("listed", "questions"), [(["Maria"], 0), (["Maria", "Maria"], 1)])
def test_the_class_list_says_whether_there_are_namesakes(languages, listed, questions):
    ago = 30 * questions
    state = state_after(
        languages, line("Maria", 1, ago=ago), line("Maria", 2), state=with_list(listed)
    )
    assert len(state.term.questions) == questions


def test_one_identity_under_two_names_is_a_question_and_never_a_merge(languages):
    stars = {"axes": 3}
    state = state_after(languages, line("Ana", stars=stars), line("Bob", work=40, stars=stars))
    (question,) = state.term.questions
    assert list(rows(state)) == ["Ana", "Bob"]
    for answer, names in [("one", ["Ana"]), ("two", ["Ana", "Bob"])]:
        after = actions.answer(state, f"{answer} {question.id}")
        assert (list(rows(after)), after.term.questions) == (names, ())


def test_a_lesson_has_its_own_groups_and_lists_who_has_not_handed_in(languages):
    lines = (
        line("Ana", ago=7, found=BACKWARDS),
        line("Dan", 2, ago=7),
        line("Ana", work=40, found=SECURE),
    )
    state = state_after(languages, *lines, state=with_list(["Ana", "Dan", "Eva"]))
    last_week = state._replace(lesson_day=TODAY - 7)
    assert [each.rows()[0].headline for each in (last_week, state)] == ["backwards", "none"]
    absent = [
        html(by_testid(shown(each, languages), "absent"), languages["en"])
        for each in (last_week, state)
    ]
    assert [text.partition(": ")[2] for text in absent] == ["Eva</p>", "Dan; Eva</p>"]


def test_a_groups_link_suits_every_member_speaks_their_language_and_starts_afresh(languages):
    lines = (
        line("Ana", found=BACKWARDS),
        line("Dan", 2, found=SECURE),
        line("Eva", 3, found={"axes": "none"}),
    )
    tree = shown(state_after(languages, *lines), languages, "el")
    links = [
        urlsplit(n.attributes["href"]).query
        for n in nodes(tree)
        if n.attributes.get("data-testid") == "follow-up"
    ]
    assert [link.partition("&seed")[0] for link in links] == [
        f"mission={name}&lang=el" for name in ("convoy", "mirage", "quadrants")
    ]
    storage, tab = Memory(), Memory()
    prepared(opened(storage, "mission=convoy", tab=tab)).do(finished)
    assert prepared(opened(storage, links[0], tab=tab)).state.session.phase == "battle"


CORRECTIONS = {
    "join": lambda state: actions.join(state._replace(opened="dan"), "ana"),
    "part": lambda state: actions.part(
        state._replace(opened="ana"), rows(state)["Ana"].entries[0].hand_in.id
    ),
    "rename": lambda state: actions.rename(state._replace(renaming="ana"), " Ioana  K "),
    "remove": lambda state: actions.remove(actions.remove(state, "ana"), "ana"),
}


def a_class(languages):
    lines = line("Ana", ago=7, stars={"axes": 1}), line("Ana", 2, stars={"net": 2}), line("Dan", 3)
    return actions.typed_in(
        state_after(languages, *lines, state=with_list(["Ana", "Dan"])), "title", "=6B"
    )


@pytest.mark.parametrize(
    ("name", "after"),
    [
        ("join", {"Dan": 3}),
        ("part", {"Ana": 1, "Ana (2)": 2, "Dan": 0}),
        ("rename", {"Ioana K": 3, "Dan": 0}),
        ("remove", {"Dan": 0}),
    ],
)
def test_a_correction_outlasts_repeats_moves_with_the_file_and_can_be_undone(
    languages, name, after
):
    state = a_class(languages)
    corrected = CORRECTIONS[name](state)
    again = state_after(
        languages, *(f"{each.name} {each.code}" for each in state.kept.hand_ins), state=corrected
    )
    file = text_of(file_of(corrected, languages["en"]))
    for each in (
        corrected,
        again,
        state_after(languages, file),
        state_after(languages, file, state=state),
    ):
        assert {name: row.total_stars for name, row in rows(each).items()} == after
    undone = actions.undo(actions.undo(corrected))
    assert codes(undone) == codes(state) == codes(state_after(languages, file, state=undone))


def test_a_join_can_be_parted_and_a_removal_brought_back_on_another_day(languages):
    state = a_class(languages)
    joined = CORRECTIONS["join"](state)
    for entry in rows(state)["Ana"].entries:
        joined = actions.part(joined._replace(opened=rows(joined)["Dan"].key), entry.hand_in.id)
    assert codes(joined)["Dan"] == codes(state)["Dan"]
    assert codes(actions.restore(CORRECTIONS["remove"](state), "ana")) == codes(state)


def test_erasing_a_pupil_is_asked_about_and_leaves_no_text_of_theirs(languages):
    chat = f"9:15 Ana and Dan wrote: {code(tag=1)}"
    state = CORRECTIONS["rename"](state_after(languages, chat, state=a_class(languages)))
    assert actions.erase(state) == state
    state = actions.erase(state._replace(erasing="ana"))
    text = stored(state)[KEY].lower()
    assert (re.findall(r"ana\b", text), list(rows(state)), state.undoable) == ([], ["Dan"], ())
    assert len(state.kept.hand_ins) == 2


@pytest.mark.parametrize("lang", CODES)
def test_the_classs_file_moves_it_whole_however_it_is_saved_and_twice_changes_nothing(
    languages, lang
):
    names = ["=1+1", "Νίκος", "Pop, Ștefan", "'t Hart"]
    state = state_after(languages, *map(line, names, range(9, 20)), CODE, state=a_class(languages))
    content = file_of(state, languages[lang])
    assert "\n'=1+1" in text_of(content)
    for text in resaved(content):
        moved = state_after(languages, text)
        assert moved.kept == state.kept._replace(saved=state.kept.size)
        assert state_after(languages, text, state=moved).classes == moved.classes
    other = state_after(
        languages, text_of(content) + f"Eva {CODE}", state=state_after(languages, line("Bo"))
    )
    assert (len(other.classes.all), "Eva" in rows(other), "Bo" in rows(other)) == (2, True, False)
    with pytest.raises(UnreadableError, match="cut off"):
        state_after(languages, text_of(content)[:-30])


@pytest.mark.slow
def test_a_classs_own_file_imports_even_past_a_megabyte(languages):
    state = PageState()
    for lesson in range(4):
        lines = (
            line(f"P{n}", n, work=4 * (40 * lesson + k), stars={"axes": k % 4})
            for n in range(400)
            for k in range(40)
        )
        state = state_after(languages, "\n".join(lines), state=state)
    content = file_of(state, languages["en"])
    assert len(content) > 1_000_000
    assert codes(state_after(languages, text_of(content))) == codes(state)


def test_the_teacher_is_reminded_to_save_until_they_have(languages):
    state = a_class(languages)
    saved = state_after(languages, text_of(file_of(state, languages["en"])))
    later = state_after(languages, line("Eva", 5), state=saved)
    reminders = [
        by_testid(shown(each, languages), "save-reminder") for each in (state, saved, later)
    ]
    assert list(map(bool, reminders)) == [True, False, True]


def test_several_classes_and_the_language_are_kept(languages):
    state = state_after(languages, f"Dan {CODE}", state=actions.choose_class(a_class(languages), 1))
    state = state.with_classes(state.classes._replace(lang="el"))
    assert ClassStore(stored(state)).news(NOW) == state.classes


def test_what_a_later_release_stored_is_written_back_and_costs_nothing_else(languages):
    storage = stored(a_class(languages))
    later = json.loads(storage[KEY])
    later["classes"][0]["codes"].append([sealed([5] * 22), "Eva", NOW])
    later["classes"][0]["plans"], later["theme"] = [1], "sea"
    later["classes"].append("what?")
    storage[KEY] = json.dumps(later)
    store = ClassStore(storage)
    state = PageState().with_classes(store.news(NOW))
    store.keep(state.classes)
    assert (list(rows(state)), json.loads(storage[KEY])) == (["Ana", "Dan"], later)


def test_a_released_store_is_kept_until_it_has_been_moved_and_bad_rows_take_no_others():
    pupils = [["Ana B", "Ana", CODE, None], ["Eva"]]
    old = json.dumps(
        {"version": 1, "chosen": 0, "classes": [{"name": "6B", "list": "", "pupils": pupils}]}
    )
    storage = Memory({RELEASED_KEY: old})
    for storage.is_full in (True, False, False):
        state = PageState().with_classes(ClassStore(storage).news(NOW))
        assert (codes(state), state.kept.unreadable) == ({"Ana B": [CODE]}, ('["Eva"]',))
        assert list(storage) == [RELEASED_KEY if storage.is_full else KEY]


@pytest.mark.parametrize("key", [KEY, RELEASED_KEY])
@pytest.mark.parametrize("text", ["{", "[]", '{"version": 2, "classes": {}}'])
def test_what_cannot_be_read_is_set_aside(key, text):
    storage = Memory({key: text})
    with pytest.raises(ValueError, match="unreadable"):
        ClassStore(storage).news(NOW)
    assert [(name == key, value) for name, value in storage.items()] == [(False, text)]


@pytest.mark.slow
def test_a_term_of_mishaps_ends_with_the_right_rows_after_few_questions():
    """A small sample. `gridfleet pupils --only term` measures it properly."""
    outcomes = [a_term(str(seed), carries_codes=True) for seed in range(12)]
    assert all(outcome.is_right for outcome in outcomes)
    assert mean(outcome.questions for outcome in outcomes) <= 5


def test_a_listed_name_that_is_secure_and_not_on_one_day_is_asked_about(languages):
    lines = (
        line("Ana", 1, found=SECURE),
        line("Ana", 2, found=BACKWARDS),
        line("Dan", 3, found=SECURE),
        line("Dan", 4, found=SECURE),
    )
    state = state_after(
        languages, *lines, state=actions.typed_in(PageState(), "list", "Ana Pop\nDan")
    )
    assert [question.row.name for question in state.term.questions] == ["Ana Pop"]


def test_stars_from_a_friends_code_go_once_they_are_known_to_be_two_pupils(languages):
    state = state_after(
        languages,
        line("Ana", 7, ago=7, stars={"axes": 3}, found={"axes": "none"}),
        line("Eva", 7, work=40, stars={"axes": 3, "convoy": 2}, found=SECURE),
    )
    state = actions.answer(state, f"two {state.term.questions[0].id}")
    assert {name: row.total_stars for name, row in rows(state).items()} == {"Ana": 3, "Eva": 2}


@pytest.mark.parametrize("names", [("Ana", "Eva"), ("Eva", "Ana")])
def test_a_copied_code_counts_only_for_the_pupil_whose_it_is_said_to_be(languages, names):
    _ana, anas = line("Ana", 7, stars={"convoy": 2}, found=BACKWARDS).split()
    evas_own = line("Eva", 9, ago=7, stars={"axes": 1}, found={"axes": "none"})
    asked = state_after(languages, *(f"{name} {anas}" for name in names), evas_own)
    card = by_testid(shown(asked, languages), "class-question")
    assert "The same code came under several names" in html(card, languages["en"])
    (likely,) = (each for each in nodes(card) if "primary" in each.attributes.get("class", ""))
    assert "Ana" in html(likely, languages["en"])

    settled = actions.settle_copy(asked, likely.attributes["data-value"])
    results = {name: (row.total_stars, row.headline) for name, row in rows(settled).items()}
    assert (results, settled.term.questions) == ({"Ana": (2, "backwards"), "Eva": (1, "none")}, ())
    assert asked.messages != settled.messages == ()
    assert "Eva was removed" not in html(shown(settled, languages), languages["en"])
    assert actions.undo(settled).term == asked.term


def test_a_past_lessons_group_is_sent_on_from_where_it_then_stood(languages):
    state = state_after(
        languages,
        line("Ana", ago=7, stars={"first-shots": 3}, found={"first-quadrant": "none"}),
        line("Ana", work=40, stars={"first-shots": 3, "axes": 3}, found={"axes": "none"}),
    )
    link = by_testid(shown(state._replace(lesson_day=TODAY - 7), languages), "follow-up")
    assert "mission=axes" in link.attributes["href"]


def test_a_change_of_device_within_a_lesson_is_no_question_until_both_go_on(languages):
    lines = [line("Ana", 1, ago=14), line("Ana", 1, work=40, ago=7), line("Ana", 2, ago=7)]
    state = state_after(languages, *lines)
    assert (len(state.term.rows), state.term.questions) == (1, ())
    state = state_after(languages, line("Ana", 1, work=60), line("Ana", 2, work=40), state=state)
    (question,) = state.term.questions
    assert actions.answer(state, f"one {question.id}").term.questions == ()
    assert len(actions.answer(state, f"two {question.id}").term.rows) == 2
