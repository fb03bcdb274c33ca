"""Timing feedback in a package, beside an LMS whose commits block the page and beside none."""

from collections.abc import Generator, Mapping
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import Browser

from game.packaging import package
from gridfleet.bench.shots import time_to_paint

COMMIT_MS = 300

_FRAME = (
    '<link rel="icon" href="data:,"><iframe src="index.html" width="1000" height="640"></iframe>'
)
_SLOW_LMS = f"""<script>
window.commits = 0;
const yes = () => "true";
window.API = {{
  LMSInitialize: yes, LMSFinish: yes, LMSSetValue: yes,
  LMSGetValue: (name) => (name.endsWith("student_id") ? "1" : ""),
  LMSGetLastError: () => "0",
  LMSCommit() {{
    for (const end = performance.now() + {COMMIT_MS}; performance.now() < end; );
    commits += 1;
    return "true";
  }},
}};
</script>"""


def course(site: Mapping[str, bytes]) -> dict[str, bytes]:
    with ZipFile(BytesIO(package("scorm", site, "mode=practice")[1])) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return files | {"slow.html": (_SLOW_LMS + _FRAME).encode(), "none.html": _FRAME.encode()}


def feedback_times(browser: Browser, url: str) -> Generator[float, None, None]:
    """Milliseconds for wrong answer after wrong answer, each given once the last is committed."""
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(url)
        frame = page.frames[1]
        frame.get_by_test_id("start").click()
        frame.get_by_test_id("enemy-grid").click()
        while True:
            for typed, test in (("(0,1)", "not"), ("(5,4)", "is")):
                commits = page.evaluate("window.commits")
                frame.get_by_test_id("shot-input").fill(typed)
                yield time_to_paint(frame, f".feedback:{test}([data-mistake=other])")
                if commits is not None:
                    page.wait_for_function("before => commits > before", arg=commits)
