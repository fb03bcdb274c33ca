"""“I have a code”."""

from random import Random
from urllib.parse import quote

import pytest

from game.learning import days
from game.learning.progress_code import decode
from game.learning.standings import standings
from game.learning.verdict import next_mission
from game.pupil_page import commands
from game.pupils.handing_in import code_of
from tests.classroom.results import CODE
from tests.missions.playing import finished, prepared, shown
from tests.storage.fake_lms import SCORE, FakeApi, launched
from tests.support.playing import Memory, opened, returned, settings_of
from tests.support.screen import attribute

MAP = "mode=voyage"


def press(controller, *presses):
    for action, _equals, value in (each.partition("=") for each in presses):
        commands.run(controller, action, value, Random(0))
    return controller


def sail(controller, mission, errs=False):
    prepared(press(controller, f"mission={mission}")).do(
        finished, lambda state: errs and not state.session.run.tries
    )
    return press(controller, "mission=")


def stars(controller):
    return int(attribute(shown(controller.state), "stars", "data-stars"))


def using(controller, typed, *more):
    return press(controller, "have-code", f"code={typed}", *more, "use-code")


@pytest.fixture(scope="module")
def anas():
    first = sail(sail(opened(Memory(), MAP), "axes"), "convoy", errs=True)
    return code_of(press(first, "pupil=Ana").state)


@pytest.mark.parametrize(
    "way", ["{code}", "Ana {code}", "ana: {lower}", "https://x.example/?page=class#{quoted}"]
)
def test_a_code_gives_back_stars_next_step_and_identity(anas, way):
    storage = Memory()
    typed = way.format(code=anas, lower=anas.lower().replace("-", " "), quoted=quote(f"Ana {anas}"))
    using(opened(storage, MAP), typed)
    controller = returned(storage, MAP)
    record = controller.state.session.record
    assert (stars(controller), next_mission(record)) == (4, "convoy")
    assert record.pupil.title() == ("" if way == "{code}" else "Ana")
    before, after = decode(anas), decode(code_of(sail(controller, "mirage").state))
    assert (after.identity, after.work > before.work, stars(controller)) == (
        before.identity,
        True,
        7,
    )
    assert [topic for topic, _finding in after.findings] == [5]


def test_it_only_adds_and_can_be_undone(anas):
    controller = sail(opened(Memory(), MAP), "convoy")
    before = controller.state.session.record
    for _twice in range(2):
        assert stars(using(controller, f"Ana {anas}")) == 6
    assert stars(press(controller, "undo-code")) == 3
    assert controller.state.session.record._replace(pupil="") == before


def test_another_childs_code_never_goes_into_the_open_report(anas):
    storage = Memory()
    controller = press(sail(opened(storage, MAP), "net"), "pupil=Bob", "close")
    assert "Say whose" in using(controller, anas).state.code_entry.problem.template
    assert stars(press(controller, "code-name=Ana", "use-code")) == 4
    assert stars(returned(storage, MAP, "Bob")) == 3


def test_under_who_is_playing_it_finds_its_own_pupil_on_this_device(anas):
    storage = Memory()
    sail(using(opened(storage, MAP), f"Ana {anas}"), "net")
    controller = using(opened(storage, MAP), f"Ana {anas}")
    assert (stars(controller), len(opened(storage).state.pupil_list.summaries)) == (7, 1)


@pytest.mark.parametrize("typed", ["", "Ana", CODE[:-1] + "X", f"{CODE} {CODE}"])
def test_what_is_no_code_is_refused_and_changes_nothing(typed):
    storage = Memory()
    entry = using(opened(storage, MAP), typed).state.code_entry
    assert (entry.typed, bool(entry.problem), storage) == (typed, True, {})


def test_a_released_code_gives_its_stars():
    assert stars(using(opened(Memory(), MAP), f"Ana {CODE}")) == 6


def test_it_never_raises_a_grade(anas):
    api = FakeApi()
    controller = using(launched(api, MAP), f"Ana {anas}")
    assert (stars(controller), SCORE in api.committed, controller.state.lms_status.best) == (
        4,
        False,
        None,
    )


def test_a_code_leaves_out_standings_from_earlier_weeks(monkeypatch):
    controller = sail(opened(Memory(), MAP), "convoy", errs=True)
    next_week = days.today() + 7
    monkeypatch.setattr(days, "today", lambda: next_week)
    assert decode(code_of(sail(controller, "net").state)).findings == ((6, 0),)


def test_undoing_anothers_code_brings_back_the_pupil_who_was_playing(anas):
    storage = Memory()
    controller = press(sail(opened(storage, MAP), "net"), "pupil=Bob", "close")
    press(using(controller, f"Ana {anas}"), "undo-code")
    assert (controller.state.session.record.pupil, stars(controller)) == ("Bob", 3)
    assert len(opened(storage).state.pupil_list.summaries) == 1


def test_a_code_under_another_name_is_taken_only_at_the_second_press(anas):
    controller = using(opened(Memory(), MAP), anas, "code-name=Bob")
    assert "another name" in controller.state.code_entry.problem.template
    assert stars(press(controller, "use-code")) == 4


def test_the_report_shows_the_standings_that_a_code_brought_until_there_are_newer(anas):
    controller = using(opened(Memory(), MAP), f"Ana {anas}")
    table = standings(controller.state.session.record)
    assert (table["axes"].level, table["translations"].level) == ("secure", "needs-work")
    later = standings(sail(controller, "convoy").state.session.record)["translations"]
    assert (later.level, later.is_carried) == ("secure", False)


def test_a_code_turns_the_map_to_the_voyage_of_its_next_stop():
    code = code_of(sail(opened(Memory(), "voyage=2"), "midpoint").state)
    controller = using(opened(Memory(), MAP), code)
    assert controller.state.settings.voyage == 2
    assert controller.state.code_entry.is_taken  # so the welcome shows, and can be undone
    assert press(controller, "undo-code").state.session.record.carried == ()
    assert controller.state.settings.voyage == 1

    using(opened(storage := Memory(), MAP), code)
    assert press(returned(storage), "mode=voyage").state.settings.voyage == 2


def test_a_pupil_comes_back_to_the_voyage_or_the_game_that_they_last_played_at_the_plain_link():
    storage = Memory()
    sail(press(opened(storage), "start", "mode=voyage", "voyage=2"), "midpoint")
    assert returned(storage, "grid=0..10").state.settings.mode == "play"
    controller = returned(storage)
    assert controller.state.settings.query() == settings_of("voyage=2").query()

    press(controller, "mode=play", "fire=(1,2)")
    assert returned(storage).state.session.match.turns == 1
