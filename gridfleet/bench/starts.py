"""Timing cold starts, and counting what they download."""

import gzip
from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from game.packaging.release import LICENCES
from gridfleet.errors import CommandError
from gridfleet.server import SiteServer

MEGABITS_A_SECOND, LATENCY_MS = 5, 30

# The page keeps the time, so that none of Playwright's delays are counted.
_STOPWATCH = """
window.startedAt = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.documentElement.dataset.phase !== "loading") resolve(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  setTimeout(resolve, 120_000);
});
"""


class Start(NamedTuple):
    milliseconds: float
    files: list[bytes]

    def transfer(self, *, compressed: bool) -> int:
        """Bytes downloaded from a server that gzips what it can, or from one that does not."""
        if not compressed:
            return sum(map(len, self.files))
        return sum(min(len(file), len(gzip.compress(file, 6))) for file in self.files)


def cold_start(browser: Browser, server: SiteServer) -> Start:
    """From navigation to the `setup` phase, with nothing cached."""
    server.requests.clear()
    with browser.new_context() as context:
        page = context.new_page()
        milliseconds = _time_start(page, server.url)
        if "service-worker.js" in server.files:  # keeping the offline copy is part of the transfer
            page.wait_for_selector("html[data-offline]", state="attached")
    return Start(milliseconds, [server.files[path] for path in server.requests.elements()])


def start_on_a_slow_line(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        line = context.new_cdp_session(page)
        line.send("Network.enable")
        speed = MEGABITS_A_SECOND * 1e6 / 8
        conditions = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        line.send("Network.emulateNetworkConditions", {"offline": False, **conditions})
        return _time_start(page, url)


def returning_start(browser: Browser, url: str) -> float:
    """In a new tab, once a first visit has made its offline copy and been closed."""
    with browser.new_context() as context:
        first = context.new_page()
        first.goto(url)
        first.wait_for_selector("html[data-offline]", state="attached")
        first.close()
        return _time_start(context.new_page(), url)


def start_with(browser: Browser, server: SiteServer, storage: Mapping[str, str]) -> float:
    """The same, in a browser whose storage holds this."""
    with browser.new_context() as context:
        filler = context.new_page()
        filler.goto(server.url + LICENCES)
        filler.evaluate("texts => { Object.assign(localStorage, texts); }", dict(storage))
        filler.close()
        return _time_start(context.new_page(), server.url)


def _time_start(page: Page, url: str) -> float:
    page.add_init_script(_STOPWATCH)
    page.goto(url, wait_until="commit")
    milliseconds: float = page.evaluate("window.startedAt")
    if page.get_attribute("html", "data-phase") != "setup":
        raise CommandError(f"a page did not start:\n{page.inner_text('body')}")
    return milliseconds
