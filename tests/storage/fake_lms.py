"""An LMS with no habits of its own, any one of whose calls can be made to fail."""

from game.pupil_page.controller import Controller
from game.pupils.visit import Visit
from game.storage.lms_store import LmsPupilStore
from tests.support.playing import Memory, settings_of

PRACTICE = "mode=practice&questions=10&seed=a"
STATUS, SCORE, DATA = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"


class FakeApi:
    """Keeps only what has been committed, and fails whatever mentions `failing`."""

    def __init__(self, committed=None):
        self.committed = {STATUS: "not attempted", **(committed or {})}
        self.pending, self.failing, self.error, self.error_code = {}, None, "0", "101"

    def __call__(self, function, *arguments):
        if function == "LMSGetLastError":
            return self.error
        fails = self.failing is not None and self.failing in f"{function} {arguments[0]}"
        self.error = self.error_code if fails else "0"
        if function == "LMSGetValue":
            return "" if fails else (self.committed | self.pending).get(arguments[0], "")
        if function == "LMSSetValue" and not fails:
            self.pending[arguments[0]] = arguments[1]
        if function in ("LMSCommit", "LMSFinish") and not fails:
            self.committed |= self.pending
        return "false" if fails else "true"


def launched(api, query=PRACTICE):
    return Controller(settings_of(query), LmsPupilStore(api), Visit(Memory(), is_continuing=True))
