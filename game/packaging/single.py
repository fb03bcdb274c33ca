"""The whole game as one HTML file."""

from base64 import b64encode
from collections.abc import Mapping
from html import escape

from game.packaging.release import LICENCES, PAGE, assets_of, repackaged


def single_file(site: Mapping[str, bytes], settings_query: str, title: str = "Gridfleet") -> bytes:
    page = repackaged(site[PAGE].decode(), "single", settings_query)
    page = page.replace("<title>Gridfleet<", f"<title>{escape(title)}<", 1)
    licences = f'<pre id="licences" hidden>{escape(site[LICENCES].decode(), quote=False)}</pre>\n'
    assets = "".join(_embedded(name, site[asset.path]) for name, asset in assets_of(page).items())
    # They go last, so that the loading screen is painted before the browser reads megabytes.
    before, end_of_body, after = page.rpartition("</body>")
    return (before + licences + assets + end_of_body + after).encode()


def _embedded(name: str, file: bytes) -> str:
    return f'<script type="text/plain" id="asset-{name}">{b64encode(file).decode()}</script>\n'
