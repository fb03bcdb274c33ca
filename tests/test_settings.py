import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.geometry import RADAR, Grid
from game.settings import read_settings
from tests.support.playing import settings_of

LANGUAGES = ["en", "el", "ro"]


@pytest.mark.parametrize(
    ("query", "grid", "level", "is_strict"),
    [
        ("", Grid(-5, 5), "classic", False),
        ("?utm_source=x&mode=practice", Grid(-5, 5), "classic", True),
        ("mode=practice&notation=lenient", Grid(-5, 5), "classic", False),
        ("game=avioane", RADAR, "medium", False),
        ("game=Avioane&amp;mode=practice", Grid(-4, 5), "medium", True),
        ("grid=−10…10&level=EASY", Grid(-10, 10), "easy", False),
        ("grid=-99..-93", Grid(-99, -93), "classic", False),
    ],
)
def test_defaults_follow_the_game_and_mode(query, grid, level, is_strict):
    settings = settings_of(query)
    assert (settings.grid, settings.level, settings.is_strict) == (grid, level, is_strict)


@pytest.mark.parametrize(
    ("context", "bad"),
    [
        *(("", bad) for bad in ["game=chess", "level=hard", "planes=4", "mode=exam", "lang=xx"]),
        *(
            ("", f"grid={grid}")
            for grid in ["5..-5", "0..5", "0..21", "94..100", "a..b", "9" * 9999]
        ),
        *(("", f"questions={count}") for count in ["9", "101", "²", "1e2", "9" * 9999]),
        ("", "seed=" + "x" * 65),
        ("mode=practice", "grid=1..10"),
        ("game=avioane", "grid=-5..5"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_value_falls_back_with_a_short_notice_that_names_it(context, bad, languages):
    settings, [notice] = read_settings(f"{context}&{bad}", LANGUAGES)
    assert settings == settings_of(context)
    assert bad[:20] in languages["en"].say(notice)
    assert len(languages["en"].say(notice)) < 120


def test_a_link_overrides_the_builds_defaults_without_complaint():
    defaults = "game=avioane&level=hard&seed=a"
    assert read_settings("", LANGUAGES, defaults) == (settings_of(defaults), [])
    assert read_settings("game=battleship&seed=", LANGUAGES, defaults) == (settings_of(""), [])


queries = st.fixed_dictionaries(
    {},
    optional={
        "game": st.sampled_from(["battleship", "avioane"]),
        "grid": st.sampled_from(["0..9", "-3..3", "-4..5", "5..15"]),
        "level": st.sampled_from(["easy", "hard", "expert"]),
        "planes": st.just("3"),
        "mode": st.sampled_from(["play", "practice"]),
        "notation": st.sampled_from(["strict", "lenient"]),
        "questions": st.just("35"),
        "lang": st.sampled_from(LANGUAGES),
        "seed": st.sampled_from(["6B", "%3Cb%3E%26amp%3B+%CE%B1"]),
    },
).map(lambda values: "&".join(map("=".join, values.items())))


@given(queries, queries)
def test_settings_survive_their_own_link_on_any_site(query, defaults):
    settings = read_settings(query, LANGUAGES)[0]
    assert read_settings(settings.query(defaults), LANGUAGES, defaults) == (settings, [])


@pytest.mark.parametrize(
    ("mangled", "sent"),
    [
        ("?mode=practice&amp%3Bgrid=0..10", "mode=practice&grid=0..10"),
        ("?mode=practice&amp;amp;grid=0..10.", "mode=practice&grid=0..10"),
        ("?mode%3Dpractice%26grid%3D0..10", "mode=practice&grid=0..10"),
        ("?Mode=Practice", "mode=practice"),
        ("?mission=convoy.", "mission=convoy"),
        ("?mission=convoy)", "mission=convoy"),
        ("?mission=convoy%22%3E", "mission=convoy"),
        ("?mission=convoy?authuser=0", "mission=convoy"),
        ("?authuser=0?mission=convoy&lang=el).", "mission=convoy&lang=el"),
    ],
)
def test_a_mangled_link_means_what_was_sent(mangled, sent):
    assert read_settings(mangled, ["el"]) == (read_settings(sent, ["el"])[0], [])


@pytest.mark.parametrize("seed", ["6B.", "(6b)", "Who?x=1", "amp;"])
def test_a_seed_keeps_its_own_punctuation_and_case(seed):
    assert read_settings(f"?SEED={seed}", [])[0].seed == seed
