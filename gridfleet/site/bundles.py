"""The bundles of bytecode: `library` and `game`, and the others that are fetched when needed.

Compiling is most of stock PyScript's start-up, so it is done here instead. Bytecode belongs to
one version of Python, so the compiler is Pyodide itself, run under Node.
"""

from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from game.locales.language import Language
from gridfleet.cache import cached
from gridfleet.catalogues import LOCALES, compiled
from gridfleet.npm import require_node
from gridfleet.paths import GAME, STATIC
from gridfleet.site.compiler import BUNDLES, zipped
from gridfleet.site.runtime import Runtime
from gridfleet.tools import announce, run_tool

LIBRARIES = ("segno", "openpyxl", "et_xmlfile")
_COMPILER = Path(__file__).with_name("compiler.py")
_LAUNCHER = Path(__file__).with_name("compiler.mjs")


def bundles(runtime: Runtime, game: Path = GAME, locales: Path = LOCALES) -> dict[str, bytes]:
    library = _compiled_library(runtime)
    sources = zipped(
        {path: text for path, text in _modules(game) if not path.startswith("game/released/")}
        | dict(file for name in LIBRARIES for file in _modules(Path(str(resources.files(name)))))
        | {"segno/writers.py": b""}  # the game draws the codes, and this imports a web client
        | dict(_modules(runtime.pyscript / "src/stdlib/pyscript"))
        | {"sitecustomize.py": (STATIC / "startup/sitecustomize.py").read_bytes()}
        | dict(_catalogues(locales))
    )

    def fill(folder: Path) -> None:
        announce("Compiling the game")
        (folder / "sources.zip").write_bytes(sources)
        _in_pyodide("bundle_game", runtime, library, folder)

    folder = cached("bundles", [bytes(library), sources], fill)
    return {name: (folder / name).read_bytes() for name in BUNDLES}


def _compiled_library(runtime: Runtime) -> Path:
    """All of the standard library. Later runs of the compiler start quickly from it."""

    def fill(folder: Path) -> None:
        announce("Compiling Python's standard library")
        _in_pyodide("compile_library", runtime, runtime.pyodide / "python_stdlib.zip", folder)

    inputs = [bytes(runtime.packages), _COMPILER.read_bytes(), _LAUNCHER.read_bytes()]
    return cached("library", inputs, fill) / "library.zip"


def _in_pyodide(function: str, runtime: Runtime, library: Path, folder: Path) -> None:
    require_node()
    run_tool("node", _LAUNCHER, runtime.pyodide, library, folder, function)


def _catalogues(locales: Path) -> Iterator[tuple[str, bytes]]:
    for code, catalogue in compiled(locales).items():
        yield f"game/locales/{code}.mo", catalogue
        yield f"game/locales/{code}.name", Language(code, catalogue).name.encode()


def _modules(package: Path) -> Iterator[tuple[str, bytes]]:
    for path in package.rglob("*.py"):
        yield path.relative_to(package.parent).as_posix(), path.read_bytes()
