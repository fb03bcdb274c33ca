import os
import shutil
import sys
from argparse import Namespace

import pytest

from gridfleet import chromium, environment
from gridfleet.cli import parse
from gridfleet.commands import test
from gridfleet.errors import CommandError
from gridfleet.npm import require_node
from gridfleet.paths import ROOT
from gridfleet.tools import run_tool


def test_test_hands_its_other_arguments_to_pytest():
    others = ["-k", "offline and not slow", "tests/hosts", "-x"]
    assert parse(["test", *others]).pytest_arguments == others


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["serve", "--port", "70000"], "'70000' is not a whole number from 0 to 65535"),
        (["serve", "--prot", "80"], "--prot"),
        (["build"], "--out"),
        (["build", "--out", "x", "--format", "pdf"], "pdf"),
    ],
)
def test_bad_arguments_are_named(capsys, argv, cause):
    with pytest.raises(SystemExit):
        parse(argv)
    assert cause in capsys.readouterr().err


def test_the_command_line_starts_with_no_packages_installed():
    assert "serve" in run_tool(sys.executable, "-S", "-m", "gridfleet", "--help", cwd=ROOT)


def test_a_failing_tool_is_quoted():
    with pytest.raises(CommandError, match="failed:\nno room left"):
        run_tool(sys.executable, "-c", "raise SystemExit('no room left')")


def test_missing_node_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match=r"Node\.js 20 or newer.*not on PATH"):
        require_node()


def test_a_browser_that_cannot_be_installed_is_explained(monkeypatch):
    def fail():
        raise CommandError("no network")

    monkeypatch.setattr(chromium, "_find", lambda: None)
    monkeypatch.setattr(chromium, "_installers", lambda: [fail])
    with pytest.raises(CommandError, match=r"(?s)Install Chromium.*no network"):
        chromium.ensure_chromium.__wrapped__()


@pytest.mark.skipif(os.name != "posix", reason="apt-get is imitated by a shell script")
def test_root_gets_a_missing_browser_from_apt(monkeypatch, tmp_path):
    (tmp_path / "env").symlink_to(shutil.which("env"))
    apt_get = tmp_path / "apt-get"
    apt_get.write_text(f'#!/bin/sh\n[ "$1" = update ] || /bin/cp "$0" "{tmp_path}/$3"\n')
    apt_get.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GRIDFLEET_CHROMIUM", raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(chromium, "_PROGRAMS", ["chromium"])
    monkeypatch.setattr(chromium, "_playwrights_own", lambda: None)
    assert chromium.ensure_chromium.__wrapped__() == str(tmp_path / "chromium")


def test_an_installed_copy_says_which_package_it_lacks(monkeypatch):
    monkeypatch.setattr(environment, "IS_CHECKOUT", False)
    with pytest.raises(CommandError, match=r"pip install segno==0\.0$"):
        environment.other_python_for(["segno==0.0"])


@pytest.mark.parametrize(
    ("arguments", "steps", "needs_a_browser"),
    [([], 5, True), (["--fast"], 1, False), (["tests/engine"], 1, True), (["-x"], 5, True)],
)
def test_only_the_whole_suite_is_linted(monkeypatch, arguments, steps, needs_a_browser):
    calls, browsers = [], []
    monkeypatch.setattr(test.subprocess, "call", lambda command, cwd: calls.append(command) or 0)
    monkeypatch.setattr(test, "ensure_chromium", lambda: browsers.append("chromium"))
    assert test.run(Namespace(pytest_arguments=arguments)) == 0
    assert (len(calls), bool(browsers)) == (steps, needs_a_browser)
    assert set(arguments) < set(calls[-1])
