import json

import pytest

from game.classroom import state as actions
from game.classroom.sheets import UnreadableError
from game.classroom.store import KEY, ClassStore
from tests.classroom.results import CODE, SWAPPER, code, rows, state_after
from tests.support.playing import Memory

TOMORROW, YESTERDAY = SWAPPER.hour + 24, SWAPPER.hour - 24


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "later", [{"answers": 21}, {"hour": TOMORROW, "answers": 4}, {"hour": TOMORROW, "tag": 9}]
)
def test_a_later_code_updates_the_row_in_whichever_order_they_come(languages, later, order):
    lines = [f"Ștefan {CODE}", f"Ștefan {CODE}", f"STEFAN {code(**later)}"][::order]
    assert list(rows(state_after(languages, *lines)).values()) == [SWAPPER._replace(**later)]


def test_namesakes_in_one_lesson_are_kept_apart_and_follow_their_corrected_names(languages):
    state = state_after(languages, f"Maria {CODE}\nMaria {code(tag=9)}")
    assert list(rows(state)) == ["Maria", "Maria (2)"]
    state = actions.rename(state._replace(renaming="Maria (2)"), " Maria  K ")
    state = state_after(languages, f"Maria {code(tag=9, answers=40)}", state=state)
    assert {name: row.answers for name, row in rows(state).items()} == {"Maria": 20, "Maria K": 40}


def test_namesakes_can_be_kept_apart_by_editing_the_line(languages):
    state = state_after(languages, f"Maria P {CODE}\nMaria K {code(answers=3)}")
    assert list(rows(state)) == ["Maria P", "Maria K"]


def test_namesakes_that_met_in_one_row_can_be_split(languages):
    state = state_after(languages, f"Maria {code(tag=9, hour=YESTERDAY)}", f"Maria {CODE}")
    assert [member.result.tag for member in state.roster.split("Maria").members] == [5, 9]


def test_removing_twice_is_undone_once_and_erasing_needs_asking(languages):
    state = state_after(languages, f"Ana {CODE}\nDan {CODE}")
    without = actions.remove(actions.remove(state, "Ana"), "Ana")
    assert list(rows(without)) == ["Dan"]
    assert rows(actions.undo(actions.undo(without))) == rows(state)
    assert rows(actions.undo(state_after(languages, f"Ana {CODE}", state=without))) == rows(state)
    assert actions.erase(state) == state
    assert rows(actions.erase(state._replace(is_erasing=True))) == {}


def test_the_class_list_shows_who_has_not_handed_in(languages):
    roster = state_after(languages, f"ΝΙΚΟΣ {CODE}").roster._replace(expected="Νίκος\n\n Ana  B\n")
    assert roster.absent() == ["Ana B"]


def test_the_limits_refuse_the_whole_paste(languages):
    full = state_after(languages, "\n".join(f"P{number} {CODE}" for number in range(500)))
    crowd = "Name,Result code\n" + "\n".join(f"P{number}" for number in range(501))
    for text, limit in [(f"Ana {CODE}", "500"), (crowd, "500"), ("α" * 500_001, "1 MB")]:
        with pytest.raises(UnreadableError) as refusal:
            state_after(languages, text, state=full)
        assert limit in languages["en"].say(refusal.value.message)
    assert rows(state_after(languages, f"P7 {code(answers=30)}", state=full))["P7"].answers == 30


def test_classes_stored_by_version_1_open_whole():
    stored = {"name": "6B", "list": "Dan", "pupils": [["Ana B", "Ana", CODE, None]]}
    storage = Memory({KEY: json.dumps({"version": 1, "chosen": 0, "classes": [stored]})})
    assert ClassStore(storage).news().roster[:3] == (
        "6B",
        (("Ana B", "Ana", SWAPPER, None),),
        "Dan",
    )


def test_several_classes_are_kept(languages):
    first = state_after(languages, f"Ana {code(tag=9, hour=YESTERDAY)}", f"Ana {CODE}")
    state, storage = state_after(languages, f"Dan {CODE}", state=actions.choose(first, 1)), Memory()
    ClassStore(storage).keep(state.classes)
    assert ClassStore(storage).news()[:2] == ((first.roster, state.roster), 1)


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 2, "classes": {}}'])
def test_what_cannot_be_read_is_set_aside(text):
    storage = Memory()
    storage.set(KEY, text)
    with pytest.raises(ValueError, match="unreadable"):
        ClassStore(storage).news()
    assert [value for key, value in storage.items() if key != KEY] == [text]
