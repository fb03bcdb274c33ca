"""The import hook that serves the table of released names."""

import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from inspect import signature
from operator import attrgetter
from types import ModuleType
from typing import Any, NamedTuple

from game.released.names import NOW_IN, RELEASED


class Field(NamedTuple):
    """A released member of a class: how to read it, and how to make a copy with it changed."""

    get: Callable[[Any], Any]
    put: Callable[[Any, Any], Any] = lambda instance, _value: instance


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in RELEASED:
            return None
        if NOW_IN in RELEASED[name]:
            return ModuleSpec(name, _Loader(None), is_package=True)
        spec = PathFinder.find_spec(name, path)
        assert spec
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    def __init__(self, of_the_file: Loader | None) -> None:
        self._of_the_file = of_the_file

    def __getattr__(self, name: str) -> Any:
        return getattr(self._of_the_file, name)

    def exec_module(self, module: ModuleType) -> None:
        entries, names = RELEASED[module.__name__], vars(module)
        if self._of_the_file:
            self._of_the_file.exec_module(module)
        elif entries[NOW_IN]:
            today = vars(import_module(entries[NOW_IN]))
            names.update({name: today[name] for name in today if not name.startswith("_")})
        for old, new in entries.items():
            owner, _dot, member = old.rpartition(".")
            if owner:
                _add_member(names[owner], member, new)
            elif not (self._of_the_file or old == NOW_IN):
                names[old] = _found(new, import_module(entries[NOW_IN] or "game"))
        # A module that is still in use looks its old names up late, as they may import it.
        names["__getattr__"] = partial(_old_name, module)


def _old_name(module: ModuleType, name: str) -> Any:
    if name not in RELEASED[module.__name__]:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    return _found(RELEASED[module.__name__][name], module)


def _found(entry: str, home: object) -> Any:
    entry, _bracket, parameters = entry.partition("(")
    module, _colon, name = entry.rpartition(":")
    found = attrgetter(name)(import_module(module, __package__) if module else home)
    return _taking(parameters.rstrip(")").split(", "), found) if parameters else found


def _taking(old_names: list[str], function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, whose first parameters also answer to their old names."""
    today = signature(function)
    renamed = dict(zip(today.parameters, old_names, strict=False))
    new_names = {old: new for new, old in renamed.items()}

    @wraps(function)
    def released(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{new_names.get(key, key): kwargs[key] for key in kwargs})

    parameters = [p.replace(name=renamed.get(p.name, p.name)) for p in today.parameters.values()]
    vars(released)["__signature__"] = today.replace(parameters=parameters)
    return released


def _add_member(owner: Any, old: str, new: str) -> None:
    if "(" in new or (":" not in new and callable(getattr(owner, new, None))):
        setattr(owner, old, _found(new, owner))
        return
    setattr(owner, old, property(lambda instance: _field(new).get(instance)))
    if hasattr(owner, "_replace"):
        if "_old_fields" not in vars(owner):
            owner._old_fields = {}
            owner._replace = _accepting(owner._old_fields, owner._replace)
            owner.__new__ = _accepting(owner._old_fields, owner.__new__)
        owner._old_fields[old] = new


def _field(entry: str) -> Field:
    field: Field = (
        _found(entry, None) if ":" in entry else Field(attrgetter(entry), partial(_put, entry))
    )
    return field


def _accepting(old_fields: dict[str, str], make: Any) -> Callable[..., Any]:
    @wraps(make)
    def released(*args: Any, **fields: Any) -> Any:
        old = {old_fields[name]: fields.pop(name) for name in old_fields.keys() & fields.keys()}
        made = make(*args, **fields)
        for entry, value in old.items():
            made = _field(entry).put(made, value)
        return made

    return released


def _put(path: str, instance: Any, value: Any) -> Any:
    name, _dot, rest = path.partition(".")
    return instance._replace(
        **{name: _put(rest, getattr(instance, name), value) if rest else value}
    )
