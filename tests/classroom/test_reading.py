"""Names and codes are found as people send them, and a name is never guessed."""

import csv
import json
from io import BytesIO, StringIO
from urllib.parse import quote

import pytest
from openpyxl import Workbook

from game.classroom import intake
from game.classroom import page_state as actions
from game.classroom.errors import UnreadableError
from game.classroom.page_state import PageState
from game.classroom.reading import text_of
from game.classroom.workbook import sheets_in
from game.learning.progress_code import sealed
from game.learning.spreadsheet import report_csv
from gridfleet.paths import ROOT
from tests.classroom.results import CODE, code, codes, line, rows, state_after
from tests.learning.pupils import record_of
from tests.support.languages import CODES

# What the first release's reports said of pupils with each habit, in each language.
RELEASED = json.loads((ROOT / "tests/fixtures/reports-format-1.json").read_text("utf-8"))
NAMES = ["Ioana Radu", "Theo Lam", "Zoë Núñez"]
OLD = [code(tag=tag) for tag in range(3)]
NEW = [line(name, identity).split()[-1] for identity, name in enumerate(NAMES)]
ANAS = line("Ana Maria").split()[-1]
TABLES = {
    "a class column": ("Timestamp,Name,Class,Code", "7/1/2027 9:15:00,{name},6B,{code}"),
    "the code first": ("Time,Username,Your code,Your name", '"9:15 am",u@s.example,{code},{name}'),
    "an empty name column": ("ID,Email,Name,Your name,Result code", "1,anonymous,,{name},{code}"),
    "the whole line": ("Timestamp,Name,Result code", "7/1/2027,{name},{name} {code}"),
    "only the whole line": ("Timestamp,Class,Answer", "7/1/2027,6B,{name} {code}"),
    "first and last names": ("First name,Last name,Code", "{first},{last},{code}"),
    "in Greek": ("Χρόνος,Τμήμα,Ονοματεπώνυμο,Κωδικός", "9:15,Ε2,{name},{code}"),
    "in Romanian": ("Nume,Prenume,Clasa,Cod", "{last},{first},6B,{code}"),
    "in Spanish": ("Nombre de usuario,Apellidos,Nombre,Código", "u1,{last},{first},{code}"),
    "in French": ("Nom,Prénom,Classe,Code", "{last},{first},6B,{code}"),
    "in German": ("Nachname,Vorname,Klasse,Ergebniscode", "{last},{first},6B,{code}"),
    "in Portuguese": ("Turma,Sobrenome,Nome,Código", "6B,{last},{first},{code}"),
    "in Ukrainian": ("Прізвище,Ім’я,Клас,Код", "{last},{first},6Б,{code}"),
    "in Arabic": ("الصف,اسم العائلة,الاسم الأول,الرمز", "6B,{last},{first},{code}"),
}
CHATS = [
    "7/1/2027, 09:15 - {name}: my code is {code}",
    "09:15:07 From {name} to Everyone: {code}",
    "{name}\n9:15 AM\n{code}\n",
]


def filled(row, codes_):
    people = zip(NAMES, map(str.split, NAMES), codes_, strict=True)
    return "\n".join(row.format(name=n, first=f, last=s, code=c) for n, (f, s), c in people)


def right(codes_):
    return {name: [each] for name, each in zip(NAMES, codes_, strict=True)}


def with_list(names):
    return actions.typed_in(PageState(), "list", "\n".join(names))


def resaved(content):
    """The file as spreadsheets and people save it again."""
    text = text_of(content)
    separator = max(";,", key=text.splitlines()[0].count)
    table = list(csv.reader(StringIO(text), delimiter=separator))
    width = max(map(len, table))
    padded = [row + [""] * (width - len(row)) for row in table]
    spaced = [row for each in table for row in (each, [])]
    shouted = [[cell.upper() for cell in table[0][:1]] + table[0][1:], *table[1:]]
    titled = [["Class 6B, December"], [], *table]
    for cells in (padded, spaced, shouted, titled, [["", *row] for row in table]):
        for delimiter, end, encoding in [
            (",", "\n", "utf-8"),
            (";", "\r\n", "utf-8-sig"),
            ("\t", "\r\n", "utf-16"),
            (";", "\r", "utf-8"),
        ]:
            file = StringIO()
            csv.writer(file, delimiter=delimiter, lineterminator=end).writerows(cells)
            yield text_of(file.getvalue().encode(encoding))


@pytest.mark.parametrize("version", [OLD, NEW], ids=["1", "2"])
@pytest.mark.parametrize(("header", "row"), TABLES.values(), ids=TABLES)
def test_a_forms_export_gives_its_pupils_however_it_is_saved(languages, header, row, version):
    for text in resaved(f"{header}\n{filled(row, version)}\nTotal,3".encode()):
        state = state_after(languages, text)
        assert (codes(state), state.term.unplaced, state.term.never_handed_in) == (
            right(version),
            (),
            (),
        )


@pytest.mark.parametrize("row", CHATS)
def test_a_chat_needs_the_class_list_or_the_codes_own_check_or_else_asks(languages, row):
    assert codes(state_after(languages, filled(row, OLD), state=with_list(NAMES))) == right(OLD)
    assert codes(state_after(languages, filled(row, NEW))) == right(NEW)
    state = state_after(languages, filled(row, OLD))
    assert (codes(state), [each.hand_in.guess for each in state.term.unplaced]) == ({}, NAMES)
    for entry in state.term.unplaced:
        assert entry.hand_in.guess in entry.hand_in.context
        state = actions.place_under_name(state, entry.hand_in.id, entry.hand_in.guess)
    assert codes(state_after(languages, filled(row, OLD), state=state)) == right(OLD)


def test_the_teacher_picks_an_unclear_column_once(languages):
    header, row = "When,Set,Who,What", "9:15,6B,{name},{code}"
    state = state_after(languages, f"{header}\n{filled(row, OLD)}")
    assert (codes(state), len(state.term.unplaced)) == ({}, 3)
    state = actions.choose_column(state, 2)
    assert codes(state) == right(OLD)
    later = state_after(languages, f"{header}\n9:20,6B,Sam,{CODE}", state=state)
    assert (len(rows(later)), later.term.unplaced) == (4, ())
    for text, start in [(filled(row, OLD), with_list(NAMES)), (filled(row, NEW), None)]:
        assert list(codes(state_after(languages, text, state=start))) == NAMES


@pytest.mark.parametrize(
    "name",
    [
        "Luis de la Cruz",
        "Md. Karim",
        "Pop, Ștefan",
        "Eva Pop - 6B",
        "Ana - Maria Pop",
        "Αλ. Δήμου",
        "A.M.",
        "6 Β",
        "<b>x</b>",
        "=1+1",
        "O'Neil",
        "ana pop",
    ],
)
def test_the_games_own_line_and_link_are_taken_exactly(languages, name):
    for own in (line(name), f"{name} {CODE}"):
        for text in (own, f"https://school.example/game/?page=class#{quote(own, safe='')}"):
            assert list(rows(state_after(languages, text))) == [name]


@pytest.mark.parametrize(
    "text",
    [
        f"Ana Maria {ANAS.lower()}",
        f"Ana Maria {ANAS.translate(str.maketrans('AEHKMNPTXY', 'ΑΕΗΚΜΝΡΤΧΥ'))}",
        *(f"Ana Maria {ANAS.replace('-', gap)}" for gap in ("–", " — ", " ", "")),
        f"Ana\xa0Maria\xa0{ANAS}\u200e",
        f"Ana Maria: {ANAS}.",
        f"Ana Maria - {ANAS}",
        f"Ana Maria ({ANAS})",
        f"Ana Maria, {ANAS}",
        f"Ana Maria\t{ANAS}\t7",
        f"{ANAS};Ana Maria",
        f'"Ana Maria","{ANAS}"',
        f"„Ana Maria {ANAS}”",
        f"12. Ana Maria {ANAS}",
        f"Dear teacher,\r\n\r\n> > Ana Maria {ANAS}\r\nThank you, see you on 2027-01-11",
        f"Hi Miss, Ana Maria {ANAS} thanks!",
        f"Hello! here is my code Ana Maria {ANAS}",
        f"[25/12/2026, 10:41:07] Mum: Ana Maria {ANAS}",
        f"25.12.2026, 10:41 - Ana Maria: {ANAS}",
    ],
)
def test_a_line_is_found_as_people_send_it(languages, text):
    assert codes(state_after(languages, text)) == {"Ana Maria": [ANAS]}


@pytest.mark.parametrize("version", [OLD, NEW], ids=["1", "2"])
def test_codes_that_are_wrapped_or_share_a_line_are_all_taken_and_named(languages, version):
    first, second, third = version
    wrapped = f"{second.replace('-', '-' + chr(10), 1)}", "-\r\n> ".join(third.rsplit("-", 1))
    for text in (
        filled("{name} {code}", [first, *wrapped]),
        filled("{name} {code}", version).replace("\n", ", "),
    ):
        state = state_after(languages, text)
        assert codes(state) == right(version)
        assert (
            languages["en"].say(state.messages)
            == "New pupils: 3 (Ioana Radu; Theo Lam; Zoë Núñez)."
        )


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *(
            (bad, "has a mistake")
            for good in (CODE, ANAS)
            for bad in (good[:-1], good + "X", f"{good[:3]}O{good[4:]}")
        ),
        (ANAS[:-3], "has a mistake"),
        (sealed([4, *range(21)]), "newer version"),
    ],
)
def test_a_bad_code_gives_its_cause_and_goes_back_into_the_box(languages, written, cause):
    state = state_after(languages, f"Good morning,\n\nAna {written}\nDan {CODE}")
    assert (list(rows(state)), state.refused) == (["Dan"], (f"Ana {written}",))
    assert languages["en"].say(state.problems).startswith("Line 1, Ana: the code")
    assert cause in languages["en"].say(state.problems)


def test_refused_lines_are_counted_as_they_now_stand_in_the_box_or_in_their_file(languages):
    text, say = f"Dan {CODE}\nAna {ANAS[:-3]}\nIon {CODE}\nEva {ANAS[:-3]}", languages["en"].say
    pasted = state_after(languages, text)
    assert [say(each).partition(":")[0] for each in pasted.problems] == [
        "Line 1, Ana",
        "Line 2, Eva",
    ]
    read = intake.take(PageState(), text, languages, 0, "chat.txt")
    assert [say(each).split(": ")[1] for each in read.problems] == ["Line 2, Ana", "Line 4, Eva"]


def test_a_bare_code_finds_a_pupil_who_is_known_by_it_and_otherwise_waits(languages):
    later = line("Ana", work=40).split()[-1]
    assert len(state_after(languages, later).term.unplaced) == 1
    for pastes in [(line("Ana"), later), (later, f"Ana {later}", line("Ana"))]:
        state = state_after(languages, *pastes)
        assert (len(rows(state)["Ana"].entries), state.term.unplaced) == (2, ())


@pytest.mark.parametrize(
    "listed",
    ["Radu Ioana", "RADU, Ioana", "7. Ioana Radu", "7\tRadu\tIoana\t6B", "Ioana Radu, i@s.example"],
)
def test_the_class_list_is_matched_however_it_is_written(languages, listed):
    start = with_list(["Name", listed, "", "Theo Lam"])
    for text in (f"ioana radu {CODE}", f"Ioana {CODE}", f"9:15 Ioana Radu: {CODE}"):
        state = state_after(languages, text, state=start)
        assert (len(rows(state)), state.term.never_handed_in) == (1, ("Theo Lam",))


def test_a_first_name_that_two_on_the_list_have_waits_and_is_then_remembered(languages):
    state = state_after(languages, line("Maria"), state=with_list(["Maria Pop", "Maria Ion"]))
    state = actions.place_under_name(state, state.term.unplaced[0].hand_in.id, "Maria Ion")
    state = state_after(languages, line("Maria", work=50), state=state)
    assert ({name: len(its) for name, its in codes(state).items()}, state.term.never_handed_in) == (
        {"Maria Ion": 2},
        ("Maria Pop",),
    )


def test_a_workbook_is_read_like_its_csv(languages):
    book, content = Workbook(), BytesIO()
    for row in [["Results"], [], ["ID", "Name", "Code"], *zip(range(3), NAMES, OLD, strict=True)]:
        book.active.append(row)
    book.save(content)
    assert codes(state_after(languages, *sheets_in(content.getvalue()))) == right(OLD)
    with pytest.raises(UnreadableError, match="Excel"):
        sheets_in(content.getvalue()[:-99])


def test_thousands_of_empty_columns_count_for_nothing(languages):
    lines = ["Name,Code", *(f"P{number},{CODE}" for number in range(100))]
    assert (
        len(rows(state_after(languages, "\n".join(each + "," * 16_382 for each in lines)))) == 100
    )


@pytest.mark.parametrize("lang", ["en", "el", "ro"])
@pytest.mark.parametrize("habit", RELEASED)
def test_a_released_report_gives_its_habit_however_it_is_saved(languages, habit, lang):
    for text in resaved(RELEASED[habit][lang].encode()):
        [(name, row)] = rows(state_after(languages, text)).items()
        assert name == {"en": "Pupil 7", "el": "Μαθητής Α", "ro": "Elev Ș"}[lang]
        assert (row.headline, row.entries[0].progress.work) == (
            habit,
            2 if habit == "too-early" else 12,
        )


@pytest.mark.parametrize("lang", CODES)
def test_todays_report_gives_its_code(languages, lang):
    record = record_of(lambda x, y: (y, x))._replace(pupil="6 Β")
    for text in resaved(report_csv(record, languages[lang], code=ANAS)):
        assert codes(state_after(languages, text)) == {"6 Β": [ANAS]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"Νίκος;{CODE}".encode("cp1253"), "CSV UTF-8"),
        (b"Dear teacher,\nI forgot.", "No result code"),
        (
            b"ID: 550e8400-e29b-41d4-a716-446655440000, 0040-721-555-0123, mother-in-law",
            "No result",
        ),
        (b"", "No result code"),
        (RELEASED["none"]["en"].replace(",All,6,", ",All,six,").encode(), "has been changed"),
        (("α" * 500_001).encode(), "1 MB"),
        ("\n".join(f"P{number} {CODE}" for number in range(501)).encode(), "500 pupils"),
        ("\n".join(line("Ana", work=4 * n) for n in range(201)).encode(), "200 codes"),
    ],
    ids=range(8),
)
def test_what_cannot_be_taken_says_why(languages, content, cause):
    with pytest.raises(UnreadableError) as refusal:
        state_after(languages, text_of(content))
    assert cause in languages["en"].say(refusal.value.message)


@pytest.mark.parametrize("keyboard", ["ABCEHKMPTX АВСЕНКМРТХ", "0123456789 ٠١٢٣٤٥٦٧٨٩"])
def test_a_code_from_another_keyboard_is_read_among_direction_marks(languages, keyboard):
    typed = ANAS.translate(str.maketrans(*keyboard.split()))
    assert typed != ANAS
    line = f"\u061cليلى، \u2066{typed}\u2069"
    assert codes(state_after(languages, line)) == {"ليلى": [ANAS]}
