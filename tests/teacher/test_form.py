import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.geometry import Grid
from game.games import GAMES
from game.teacher.form import PRESETS, Form, frame_snippet
from tests.support.playing import settings_of

BLANK = Form.of(settings_of(""))


def test_a_grid_is_taken_once_both_ends_make_sense():
    halfway = BLANK.typing("low", "2")
    assert (list(halfway.problems()), halfway.settings) == (["grid"], BLANK.settings)
    assert halfway.typing("high", " 12").address("site/", "") == "site/?grid=2..12"


@pytest.mark.parametrize(("field", "text"), [("questions", "5"), ("seed", "x" * 65), ("low", "a")])
def test_a_bad_entry_is_kept_for_editing_and_explained(field, text):
    form = BLANK.typing(field, text)
    assert (form.typed[field], len(form.problems())) == (text, 1)


def test_changing_the_game_drops_what_no_longer_fits():
    assert BLANK.choosing("game", "avioane").settings == settings_of("game=avioane")


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_short_practice_and_keeps_the_class_code(name):
    settings = BLANK.typing("seed", "6B").preset(name).settings
    assert (settings.is_practice, len(settings.rules.fleet), settings.seed) == (True, 3, "6B")
    assert settings_of(settings.query()) == settings


def test_markup_in_a_seed_stays_text_in_the_snippet():
    snippet = frame_snippet(BLANK.typing("seed", '"><script>').address("site/", ""))
    assert snippet.count("<") == 2


def test_a_first_quadrant_lesson_survives_a_look_at_the_other_game(languages):
    lesson = BLANK.preset("first-quadrant")
    planes = lesson.choosing("game", "avioane")
    assert planes.settings.grid == Grid(0, 9)
    assert "exactly 10 points" in languages["en"].say(*planes.departures())
    back = planes.choosing("game", "battleship")
    assert (back.settings, back.departures()) == (lesson.settings, [])


def test_practice_takes_the_nearest_grid_with_a_zero_and_says_why(languages):
    chosen = BLANK.typing("low", "1").typing("high", "10")
    practice = chosen.choosing("mode", "practice")
    assert practice.settings.grid == Grid(0, 10)
    assert "contain 0" in languages["en"].say(*practice.departures())
    assert practice.choosing("mode", "play").settings == chosen.settings


def test_a_level_that_the_other_game_lacks_is_said_and_comes_back():
    ships = (
        BLANK.choosing("game", "avioane").choosing("level", "hard").choosing("game", "battleship")
    )
    assert (ships.settings.level, len(ships.departures())) == ("classic", 1)
    assert ships.choosing("game", "avioane").settings.level == "hard"


@given(st.integers(-99, 93), st.integers(7, 21), st.sampled_from(list(GAMES)), st.booleans())
def test_any_grid_has_a_nearest_that_a_link_accepts_with_no_new_sign(low, side, game, practises):
    wanted = Grid(low, min(low + side - 1, 99))
    settings = settings_of(f"game={game}&mode={'practice' if practises else 'play'}")
    settings = settings.on_grid_like(wanted)
    assert settings_of(settings.query()) == settings
    assert settings.grid.low >= 0 or wanted.low < 0


def test_the_voyage_or_one_mission_can_be_handed_out_and_left_again():
    mission = BLANK.preset("first-quadrant").choosing("mode", "voyage").choosing("mission", "net")
    assert settings_of(mission.address("", "")).mission == "net"
    assert mission.choosing("mission", "").settings.is_voyage
    assert mission.choosing("mode", "practice").settings == PRESETS["first-quadrant"]


def test_the_summary_is_one_sentence(languages):
    assert languages["en"].say(BLANK.typing("seed", "6B").preset("first-quadrant").summary()) == (
        "Pupils practise naming and finding points in rounds of 10 questions "
        "(Battleship, grid: 0 to 6, level: Classic), all facing the same fleet."
    )
