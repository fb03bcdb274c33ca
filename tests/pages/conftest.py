from functools import partial

import pytest

from gridfleet.server import serving
from gridfleet.site.runtime import Runtime
from tests.pages.computers import Computers
from tests.pages.pupil import LAPTOP, Pupil


@pytest.fixture(scope="session")
def computers(browser):
    with serving({"index.html": b"", "python.wasm": Runtime.fetch().assets()["python"]}) as holder:
        yield Computers(browser, holder.url)


@pytest.fixture
def new_pupil(computers, site_url):
    """Makes pupils, each at a computer of their own. None may meet an error or leave the site."""
    pupils = {}

    def make(url=site_url, *, is_first_visit=False, **device):
        computer, hand_back = computers.take(device, is_new=is_first_visit)
        open_tab = partial(computer.open_tab, LAPTOP | device)
        pupil = Pupil(
            open_tab(), url, uses_finger=device.get("has_touch", False), open_tab=open_tab
        )
        pupils[pupil] = hand_back
        return pupil

    yield make
    for pupil, hand_back in pupils.items():
        hand_back(pupil.requests)
    assert [error for pupil in pupils for error in pupil.errors] == []
    assert [url for pupil in pupils for url in pupil.foreign_requests] == []


@pytest.fixture
def pupil(new_pupil):
    return new_pupil()
