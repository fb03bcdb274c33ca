"""A page as a tree of plain values. Whatever is not a Node is text, and is always escaped."""

from collections.abc import Mapping
from functools import cache, lru_cache
from html import escape
from types import NoneType
from typing import NamedTuple

from game.locales.language import Language
from game.locales.text import Text, Value

_VOID_TAGS = {"input"}
_PLAIN_TAGS = {"text", "option", "textarea"}  # which can hold nothing but characters
_MATHS = '<span class="pair" dir="ltr" translate="no">{}</span>'
_COLUMN = '<span class="column-vector" dir="ltr" translate="no">{}</span>'
PLACE = "data-at"


class Node(NamedTuple):
    tag: str
    attributes: Mapping[str, Text | str]
    children: tuple["Child", ...]
    key: object = None  # a changed key makes a new element, which replays its animation


Child = Node | Text | str | float | None
"""None holds the place of an absent child, so that its siblings keep theirs."""

Attribute = Text | str | float | bool | None

_NUMBERS = (int, float)
_ELEMENTS = frozenset({Node, NoneType})


def h(selector: str, *children: Child, key: object = None, **attributes: Attribute) -> Node:
    """`h("p.note", "Hi", data_x=1)` stands for `<p class="note" data-x="1">Hi</p>`."""
    tag, written = _selected(selector)  # shared between nodes, which never change
    if attributes:
        written = dict(written)
        for name, value in attributes.items():
            if type(value) is str:
                written[_hyphenated(name)] = value
            elif isinstance(value, bool):
                if name.startswith("aria_"):
                    written[_hyphenated(name)] = "true" if value else "false"
                elif value:
                    written[_hyphenated(name)] = ""
            elif value is not None:
                written[_hyphenated(name)] = f"{value:g}" if isinstance(value, _NUMBERS) else value
    return tuple.__new__(Node, (tag, written, children, key))  # in half the time of `Node(…)`


@lru_cache(maxsize=1024)
def _selected(selector: str) -> tuple[str, Mapping[str, Text | str]]:
    tag, _dot, classes = selector.partition(".")
    return tag, {"class": classes.replace(".", " ")} if classes else {}


@cache
def _hyphenated(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def html(child: Child, language: Language, place: str | None = None) -> str:
    """Given a place, it marks each element with its own, for the painter to find it by."""
    if not isinstance(child, Node):
        return "" if child is None else _prose(child, language)
    opening = child.tag
    for name, value in child.attributes.items():
        opening += _attribute(name, value if isinstance(value, str) else language.say(value))
    if place:
        opening += f' {PLACE}="{place}"'
    if child.tag in _VOID_TAGS:
        return f"<{opening}>"
    inner = inner_html(child, language, place) if child.children else ""
    return f"<{opening}>{inner}</{child.tag}>"


@lru_cache(maxsize=256)
def _attribute(name: str, value: str) -> str:
    return f' {name}="{escape(value)}"'


def inner_html(node: Node, language: Language, place: str | None = None) -> str:
    if node.tag in _PLAIN_TAGS:
        words = (
            language.say(child)
            for child in node.children
            if isinstance(child, Text | str | int | float)
        )
        return escape("".join(words), quote=False)
    if place is None or has_text(node):  # text is only ever replaced whole
        return "".join([html(child, language) for child in node.children])
    children = slots(node).items() if is_log(node) else enumerate(node.children)
    return "".join([html(child, language, f"{place}.{at}") for at, child in children if child])


def slots(node: Node) -> dict[object, Node]:
    """Each child element by its position. A log's lines go by their keys, as they move up."""
    if is_log(node):
        return {child.key: child for child in node.children if isinstance(child, Node)}
    return {index: child for index, child in enumerate(node.children) if isinstance(child, Node)}


def is_log(node: Node) -> bool:
    return node.attributes.get("role") == "log"


def has_text(node: Node, other: Node | None = None) -> bool:
    """Whether either has."""
    children = node.children + other.children if other else node.children
    return not _ELEMENTS.issuperset(map(type, children))


def translated(node: Node, language: Language) -> Node:
    """A part of a page, fixed in a language of its own."""

    def fixed(child: Child) -> Child:
        if isinstance(child, Node):
            said = {name: language.say(value) for name, value in child.attributes.items()}
            return child._replace(attributes=said, children=tuple(map(fixed, child.children)))
        return child if child is None else language.say_in_prose(child)

    attributes = {**node.attributes, "lang": language.code, "dir": language.direction}
    return Node(node.tag, attributes, tuple(map(fixed, node.children)), node.key)


@lru_cache(maxsize=64)  # a move's words appear in several places
def _prose(value: Value, language: Language) -> str:
    if isinstance(value, str):
        return escape(value, quote=False)
    if isinstance(value, int | float):
        return _MATHS.format(language.say(value)) if value < 0 else language.say(value)
    if not isinstance(value, Text):
        return escape(language.list_separator).join(_prose(item, language) for item in value)
    if value.is_column:
        rows = (f"<span>{language.say(part)}</span>" for _name, part in value.values)
        return _COLUMN.format(" ".join(rows))
    if value.is_formula:
        return _MATHS.format(escape(language.say(value), quote=False))
    words = {name: _prose(part, language) for name, part in value.values}
    return escape(language.template(value), quote=False).format_map(words)
