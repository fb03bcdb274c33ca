"""An LMS's player page: around scorm-again, or around one of the doubles."""

import json

from tests.storage.course import DOUBLES

_PLAYER = """<!doctype html><link rel="icon" href="data:,">
<script src="scorm12.js"></script>
<script>
const runtime = new Scorm12API({ logLevel: 5 });
runtime.loadFromJSON(STORED);
window.calls = [];
window.failing = "";
window.API = {};
for (const name of ["Initialize", "Finish", "GetValue", "SetValue", "Commit", "GetLastError"]) {
  API["LMS" + name] = (...values) => {
    if (name === failing) return false;
    const result = runtime["LMS" + name](...values);
    calls.push([name, ...values, result]);
    return result;
  };
}
</script>
<iframe src="index.html?game=avioane&level=easy&lang=ro" width="900" height="500"></iframe>"""

_PLAYER_OF_A_DOUBLE = """<!doctype html><link rel="icon" href="data:,">
<script src="doubles.js"></script>
<script>
window.server = newServer(HELD);
window.API = launchIn(PRODUCT, server, LAUNCH);
</script>
<iframe src="index.html" width="714" height="666"></iframe>"""


class Course:
    def __init__(self, server, node_modules, settings):
        self.server, self.settings = server, settings
        server.pages["scorm12.js"] = (node_modules / "scorm-again/dist/scorm12.js").read_text()

    def open_double(self, pupil, product, held=None, launch=None):
        self.server.pages["doubles.js"] = DOUBLES.read_text()
        page = _PLAYER_OF_A_DOUBLE
        for name, value in {"PRODUCT": product, "LAUNCH": launch or {}, "HELD": held or {}}.items():
            page = page.replace(name, json.dumps(value), 1)
        self.server.pages["double.html"] = page
        pupil.page.goto(self.server.url + "double.html")

    def launch_in(self, pupil, product, held=None, launch=None):
        self.open_double(pupil, product, held, launch)
        return pupil.enter_frame(self.settings)

    def launch(self, pupil, kept=None):
        """Opens the activity with what the LMS has kept for this pupil."""
        kept = kept or {}
        core = {
            "student_id": "1",
            "lesson_status": kept.get("cmi.core.lesson_status", "not attempted"),
            "score": {"raw": kept.get("cmi.core.score.raw", "")},
        }
        stored = {"cmi": {"core": core, "suspend_data": kept.get("cmi.suspend_data", "")}}
        self.server.pages["player.html"] = _PLAYER.replace("STORED", json.dumps(stored))
        pupil.page.goto(self.server.url + "player.html")
        return pupil.enter_frame(self.settings)


def committed(pupil):
    """What an LMS would hold if the tab died now. Checks what scorm-again lets pass."""
    calls, pending, kept = pupil.page.evaluate("calls"), {}, {}
    assert [name for name, *_ in calls].count("Initialize") == 1
    assert "Finish" not in [name for name, *_ in calls[:-1]]
    for name, *values, result in calls:
        assert name.startswith("Get") or result == "true", (name, values)
        if name == "SetValue":
            pending[values[0]] = values[1]
        elif name == "Commit":
            kept |= pending
    for element, value in kept.items():
        assert isinstance(value, str)
        assert len(value) <= 4096
        if element.endswith(".id"):
            assert value.isascii()
            assert " " not in value
        if element.endswith(".result"):
            assert value in ("correct", "wrong")
    return kept


def leave(pupil):
    """Closes the activity, and returns what a double's server then holds."""
    pupil.page.evaluate("document.querySelector('iframe').remove(); API.close?.()")
    return pupil.page.evaluate("window.server?.held")
