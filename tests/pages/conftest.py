import pytest

from tests.pages.pupil import LAPTOP, Pupil


@pytest.fixture
def new_pupil(browser, site_url):
    """Makes pupils, each at a computer of their own. None may meet an error or leave the site."""
    pupils = []

    def make(url=site_url, **device):
        context = browser.new_context(service_workers="block", **LAPTOP | device)
        pupils.append(Pupil(context.new_page(), url, uses_finger=device.get("has_touch", False)))
        return pupils[-1]

    yield make
    for pupil in pupils:
        pupil.page.context.close()
    assert [error for pupil in pupils for error in pupil.errors] == []
    assert [url for pupil in pupils for url in pupil.foreign_requests] == []


@pytest.fixture
def pupil(new_pupil):
    return new_pupil()
