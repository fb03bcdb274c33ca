"""The licence notices of everything that the site hands to a browser."""

import json
from collections.abc import Iterator
from importlib import metadata

from gridfleet.paths import RESOURCES, STATIC
from gridfleet.site.bundles import LIBRARIES
from gridfleet.site.runtime import Runtime

_INTRODUCTION = """\
Gridfleet runs on the software below, each part under its own licence.

Pyodide's source is at https://github.com/pyodide/pyodide and PyScript's at
https://github.com/pyscript/pyscript. Neither is altered here, except that their Python modules
and CPython's are compiled to bytecode and those that the game does not use are left out. The
notices of the libraries within CPython are at https://docs.python.org/3/license.html.
"""
_NOT_SHIPPED = {"pyodide", "ws", "@types/emscripten"}  # Pyodide's notice is in static/licences


def licences(runtime: Runtime) -> str:
    notices = [
        ("Gridfleet", (RESOURCES / "LICENSE").read_text("utf-8")),
        *((path.stem, path.read_text("utf-8")) for path in sorted(STATIC.glob("licences/*.txt"))),
        *((name, _python_notice(name)) for name in LIBRARIES),
        *_npm_notices(runtime),
    ]
    rule = "=" * 79
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in notices)
    return "\n".join([_INTRODUCTION, *sections])


def _python_notice(name: str) -> str:
    files = metadata.distribution(name).files or ()
    return "\n".join(file.read_text() for file in files if file.name.startswith("LICEN"))


def _npm_notices(runtime: Runtime) -> Iterator[tuple[str, str]]:
    """PyScript's own notice and those of the packages that are bundled in it."""
    manifests = [
        *runtime.packages.glob("*/package.json"),
        *runtime.packages.glob("@*/*/package.json"),
    ]
    for manifest in sorted(manifests):
        package = json.loads(manifest.read_bytes())
        if package["name"] in _NOT_SHIPPED:
            continue
        file = next(manifest.parent.glob("LICENSE*"), None)
        declared = f"Licence: {package['license']}. Author: {package.get('author', 'not stated')}."
        yield (
            f"{package['name']} {package['version']}",
            file.read_text("utf-8") if file else declared,
        )
