import socket
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from gridfleet.cli import main
from gridfleet.paths import ROOT
from gridfleet.server import serving
from tests.support.serving import running_serve
from tests.support.startup import fire_first_shot


def test_serve_prints_a_loopback_address_where_the_game_plays(browser):
    with (
        running_serve(sys.executable, "-m", "gridfleet", cwd=ROOT) as address,
        browser.new_page() as page,
    ):
        assert address.startswith("http://127.0.0.1:")
        page.goto(address)
        fire_first_shot(page)


@pytest.mark.slow
def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert f"cannot serve on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_only_the_sites_own_files_are_served():
    fetch = build_opener(ProxyHandler({})).open
    with serving({"index.html": b"Ahoy"}) as server:
        assert fetch(server.url + "?lang=el").read() == b"Ahoy"
        with pytest.raises(HTTPError, match="404"):
            fetch(server.url + "pyproject.toml")
