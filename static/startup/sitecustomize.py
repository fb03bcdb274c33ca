"""The first Python to run in the page: it imports modules from the build's bundles.

A bundle is a marshalled dictionary from paths to contents, where a module's content is its
marshalled code. `zipimport` would read and unmarshal every module twice.
"""

import _frozen_importlib  # `importlib` is in the bundle that this has yet to read
import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # nor is `typing` here yet
if TYPE_CHECKING:
    from types import FunctionType

FILES: dict[str, bytes] = {}

# Pyodide, PyScript and asyncio import these as they start, for work that a game never asks of them:
# sockets, processes, files, packages, logs. They are fetched only with the teacher's pages.
LEFT_OUT = (
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.protocols",
    "asyncio.selector_events",
    "asyncio.sslproto",
    "asyncio.staggered",
    "asyncio.streams",
    "asyncio.subprocess",
    "asyncio.taskgroups",
    "asyncio.threads",
    "asyncio.transports",
    "asyncio.trsock",
    "_compression",
    "bz2",
    "fnmatch",
    "glob",
    "html.entities",
    "importlib.resources",
    "ipaddress",
    "locale",
    "logging",
    "ntpath",
    "pathlib",
    "pyodide._package_loader",
    "selectors",
    "shutil",
    "signal",
    "socket",
    "subprocess",
    "tempfile",
    "zipfile",
)


def add_bundle(bundle: bytes) -> None:
    FILES.update(marshal.loads(bundle))


def _file_of(name: str) -> str | None:
    stem = name.replace(".", "/")
    return next((file for file in (f"{stem}.py", f"{stem}/__init__.py") if file in FILES), None)


def _run(module: object, file: str) -> None:
    names = vars(module)
    names["__file__"] = file
    exec(marshal.loads(FILES[file]), names)


class _Absent:
    """What every name in a module that was left out stands for: enough to import its importer."""

    def __init__(self, *_arguments: object, **_options: object) -> None:
        pass


def _stand_in(module: object) -> None:
    """Gives a module every name, until its code has arrived and somebody asks for one."""
    names = vars(module)

    def any_name(name: str) -> object:
        if file := _file_of(names["__name__"]):
            del names["__getattr__"]
            _run(module, file)
            return getattr(module, name)
        if name == "__all__":
            return ()
        if name.startswith("__"):
            raise AttributeError(name)
        if name in ("SITE_PACKAGES", "DSO_DIR"):  # Pyodide's JavaScript calls their `__str__`
            return _Absent()
        return 0 if name.isupper() else type(name, (_Absent,), {})

    names["__getattr__"] = any_name


class _Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = _file_of(name)
        if not (file or name in LEFT_OUT):
            return None
        is_package = file is None or file.endswith("/__init__.py")
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        file = vars(module)["__spec__"].origin
        _run(module, file) if file else _stand_in(module)


def _load_without_locks(name: str, importer: object) -> object:
    """A page has one thread, and taking a module's lock costs more than running most modules."""
    load = vars(_frozen_importlib)["_find_and_load_unlocked"]
    return sys.modules.get(name) or load(name, importer)


_CONSTRUCTORS: "dict[int, FunctionType]" = {}


def _constructor(source: str, names: dict[str, object]) -> object:
    """The `eval` of `namedtuple`. Compiling is slow, and its lambdas differ only in their names."""
    parameters = tuple(source.removeprefix("lambda").partition(":")[0].replace(",", " ").split())
    if len(parameters) not in _CONSTRUCTORS:
        _CONSTRUCTORS[len(parameters)] = eval(source, names)
    model = _CONSTRUCTORS[len(parameters)]
    return type(model)(model.__code__.replace(co_varnames=parameters), names)


# Start-up makes many objects and little garbage. index.html turns the collector on again.
gc.disable()
add_bundle(globals()["__loader__"].get_data("library.bundle"))
# Ahead of the file system, where PyScript writes the source of a package that is bundled too.
sys.meta_path.insert(0, _Importer())
vars(_frozen_importlib)["_find_and_load"] = _load_without_locks
vars(__import__("collections"))["eval"] = _constructor
