"""Fixtures for the whole suite. Only a test that asks for the site or the browser pays for it."""

import os

import pytest
from hypothesis import HealthCheck, settings

from gridfleet import catalogues, chromium, npm
from gridfleet.cache import exclusively
from gridfleet.commands.build import write_site
from gridfleet.site import build_site
from tests.support.server import LOOPBACK_NAMES_FLAG, serve

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--fast", action="store_true", help="leave out the slow tests")


def pytest_collection_modifyitems(config, items):
    if config.getoption("fast"):
        slow = [item for item in items if is_slow(item)]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not is_slow(item)]


def is_slow(item):
    needs = {"browser", "site_dir", "node_modules"}.intersection(item.fixturenames)
    return bool(needs or item.get_closest_marker("slow"))


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site, shared by all workers: copy it before changing it."""
    run_folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run_folder = run_folder.parent
    folder = run_folder / "site"
    with exclusively(run_folder / "site.lock"):
        if not (folder / "index.html").exists():
            write_site(build_site(), folder)
    return folder


@pytest.fixture(scope="session")
def site_files(site_dir):
    files = (path for path in site_dir.rglob("*") if path.is_file())
    return {file.relative_to(site_dir).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="session")
def site_url(site_dir):
    with serve(site_dir) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    # Most pages are closed too soon to repay optimising Python's WebAssembly in the background.
    with chromium.launched(
        LOOPBACK_NAMES_FLAG, "--js-flags=--wasm-tiering-budget=100000000"
    ) as browser:
        yield browser


@pytest.fixture(scope="session")
def node_modules():
    return npm.node_modules(for_tests=True)


@pytest.fixture(scope="session")
def languages():
    return catalogues.languages()
