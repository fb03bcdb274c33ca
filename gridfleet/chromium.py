"""Finding, installing and launching the browser that tests and benchmarks drive."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from gridfleet.errors import CommandError
from gridfleet.tools import announce, run_tool

_SETTING = "GRIDFLEET_CHROMIUM"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_NO_BACKGROUND_TRAFFIC = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)
# Every new window would build two hidden pages for its address bar, which on two cores costs as
# much as a start of the game. This flag replaces Playwright's own, whose features follow ours.
_FEATURES_OFF = (
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
)


@contextmanager
def launched(*more_flags: str) -> Iterator[Browser]:
    """A headless Chromium that keeps pages for Back, as real browsers do."""
    program = ensure_chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=program,
            args=flags(*more_flags),
            ignore_default_args=["--disable-back-forward-cache"],
        ) as browser,
    ):
        yield browser


def flags(*more: str) -> list[str]:
    return [*_NO_BACKGROUND_TRAFFIC, f"--disable-features={','.join(_FEATURES_OFF)}", *more]


@cache
def ensure_chromium() -> str:
    """The path of a Chromium, which is installed first if there is none."""
    if program := _find():
        return program
    failures = []
    for install in _installers():
        try:
            install()
        except CommandError as error:
            failures.append(str(error))
        if program := _find():
            return program
    advice = (
        "Chromium is needed and could not be installed. Install Chromium or Chrome (on Debian: "
        f"sudo apt-get install chromium), then put it on PATH or name it in {_SETTING}."
    )
    raise CommandError("\n".join([advice, *failures]))


def _find() -> str | None:
    if chosen := os.environ.get(_SETTING):
        if program := shutil.which(chosen):
            return program
        raise CommandError(f"{_SETTING} names {chosen}, which is not a program")
    return next(filter(None, map(shutil.which, _PROGRAMS)), None) or _playwrights_own()


def _playwrights_own() -> str | None:
    with sync_playwright() as playwright:
        program = playwright.chromium.executable_path
    return program if Path(program).exists() else None


def _installers() -> Iterator[Callable[[], None]]:
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield _install_with_apt
    yield _install_with_playwright


def _install_with_apt() -> None:
    announce("Installing Chromium with apt-get")
    run_tool("apt-get", "update")
    run_tool("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", "chromium")


def _install_with_playwright() -> None:
    announce("Downloading Playwright's Chromium")
    run_tool(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
