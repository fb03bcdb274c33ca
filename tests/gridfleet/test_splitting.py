import sys

import pytest

from game.downloads import BUNDLES, Bundle
from gridfleet.errors import CommandError
from gridfleet.paths import ROOT
from gridfleet.site.bundles import sources
from gridfleet.site.runtime import Runtime
from gridfleet.site.splitting import split
from gridfleet.tools import run_tool

SOURCES = {
    "app/__init__.py": b"",
    "app/main.py": b"import json\nfrom app import shared\ndef later(): import app.late",
    "app/shared.py": b"",
    "app/late.py": b"",
    "app/sea/__init__.py": b"from . import chart",
    "app/sea/chart.py": b"from app.shared import NAME",
    "app/sea/second.py": b"",
    "app/sheet.py": b"",
    "app/unused.py": b"",
}


@pytest.fixture(scope="module")
def modules(node_modules):
    return sources(Runtime.fetch())


@pytest.fixture(scope="module")
def shares(modules):
    return split(BUNDLES, modules)


def test_a_module_is_in_the_first_bundle_that_reaches_it_and_later_ones_need_that():
    bundles = [
        Bundle("main", ["app.main"]),
        Bundle("sea", ["app.sea"]),
        Bundle("second", ["app.sea.second"]),
        Bundle("sheet", pages={"sheet": "app.sheet"}, needs=["second"]),
    ]
    assert split(bundles, SOURCES) == {
        "main": (["app/__init__.py", "app/late.py", "app/main.py", "app/shared.py"], []),
        "sea": (["app/sea/__init__.py", "app/sea/chart.py"], ["main"]),
        "second": (["app/sea/second.py"], ["main", "sea"]),
        "sheet": (["app/sheet.py"], ["main", "sea", "second"]),
    }


@pytest.mark.parametrize("bundle", [Bundle("b", ["app.typo"]), Bundle("b", needs=["typo"])])
def test_a_wrong_name_in_a_declaration_stops_the_build(bundle):
    with pytest.raises(CommandError, match=r"the bundle b names .*typo"):
        split([bundle], SOURCES)


def test_every_module_of_the_game_is_in_a_bundle(modules, shares):
    held = {path for share in shares.values() for path in share.paths}
    left_out = {path for path in modules if path.startswith("game/")} - held
    assert left_out == set(), "import it, name it in game/downloads.py, or delete it"


def test_the_first_download_has_no_mission_and_pupils_have_nothing_of_the_teachers(shares):
    missions = ("game/voyage/", "game/missions/", "game/challenges/", "game/learning/skills/scale")
    teachers = ("game/teacher/", "game/classroom/", "game/packaging/", "openpyxl/")
    assert [path for path in shares["game"].paths if path.startswith(missions)] == []
    packaged = {each.name for each in BUNDLES if not (each.is_for_teachers or each.needs_a_site)}
    for name in packaged:
        assert set(shares[name].needs) <= packaged
        assert [path for path in shares[name].paths if path.startswith(teachers)] == []


def test_a_start_does_not_run_what_few_visits_need():
    program = (
        "import sys; from unittest.mock import MagicMock;"
        "sys.modules.update(dict.fromkeys(['js', 'pyodide.ffi', 'sitecustomize'], MagicMock()));"
        "import game.main; print(*sys.modules)"
    )
    imported = run_tool(sys.executable, "-c", program, cwd=ROOT).split()
    seldom = ("formats.v1", "formats.v2", "lms_store", "learning.spreadsheet")
    assert "game.storage.formats.v3" in imported
    assert [name for name in imported if name.endswith(seldom)] == []
