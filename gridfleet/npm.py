"""The npm packages of the lock file: what the site runs on, and two tools for the tests."""

import re
import shutil
from pathlib import Path

from gridfleet.cache import cached
from gridfleet.errors import CommandError
from gridfleet.paths import RESOURCES
from gridfleet.tools import announce, run_tool

_OLDEST_NODE = 20
_MANIFESTS = (RESOURCES / "package.json", RESOURCES / "package-lock.json")


def node_modules(*, for_tests: bool = False) -> Path:
    selection = "--include=dev" if for_tests else "--omit=dev"

    def install(folder: Path) -> None:
        require_node()
        announce(
            "Fetching the tests' npm packages" if for_tests else "Fetching PyScript and Pyodide"
        )
        for manifest in _MANIFESTS:
            shutil.copyfile(manifest, folder / manifest.name)
        run_tool("npm", "ci", selection, "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    inputs = [selection.encode(), *(manifest.read_bytes() for manifest in _MANIFESTS)]
    return cached("npm", inputs, install) / "node_modules"


def require_node() -> None:
    needed = f"building needs Node.js {_OLDEST_NODE} or newer, with npm (https://nodejs.org)"
    if not shutil.which("node"):
        raise CommandError(f"{needed}, and node is not on PATH")
    version = run_tool("node", "--version").strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < _OLDEST_NODE:
        raise CommandError(f"{needed}, and this is {version}")
