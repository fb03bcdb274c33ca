import pytest

from game.engine.geometry import RADAR
from game.learning.cells import read_cell
from game.learning.refusal import Cause, RefusalError


@pytest.mark.parametrize("typed", ["B4", "b 4", "4B", "Β4", "β4", "(B, 4)", "b-04", "Ｂ４", "В4"])
def test_a_cell_is_read_however_it_is_typed(typed):
    assert RADAR.name(read_cell(typed, RADAR)) == "B4"


def test_every_cell_reads_back_from_its_name():
    assert tuple(read_cell(RADAR.name(cell), RADAR) for cell in RADAR.points) == RADAR.points


@pytest.mark.parametrize(
    ("typed", "cause", "words"),
    [
        ("", Cause.NOTHING_TYPED, "Tap a cell"),
        ("K4", Cause.X_OFF_GRID, "no column K"),
        ("Γ4", Cause.X_OFF_GRID, "no column Γ"),
        ("B11", Cause.Y_OFF_GRID, "no row 11"),
        ("B0", Cause.Y_OFF_GRID, "no row 0"),
        ("B", Cause.NOT_A_CELL, "row's number"),
        ("(2,4)", Cause.NOT_A_CELL, "letter is missing"),
        ("AB4", Cause.NOT_A_CELL, "one letter and one number"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause, words, languages):
    with pytest.raises(RefusalError) as refusal:
        read_cell(typed, RADAR)
    assert refusal.value.cause is cause
    assert words in languages["en"].say(refusal.value.message)
