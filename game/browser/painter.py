"""Brings the page into line with a tree of nodes, touching only what differs.

Elements that stay keep their focus, their text and their running animations. Each is found by the
place that is marked on it, as extensions and translators add, wrap and remove elements.
"""

from collections.abc import Mapping
from contextlib import suppress

from js import Element, document

from game.locales.language import Language
from game.view.markup import PLACE, Node, has_text, html, inner_html, slots

_TOP = "0"


class Painter:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._painted: Node | None = None
        self._language: Language | None = None

    def paint(self, node: Node, language: Language) -> None:
        # Forgotten first, so that a patch that fails halfway is followed by a whole repaint.
        old, self._painted = self._painted, None
        is_retranslating = language is not self._language
        if old is None or not _Patch(self._root, language, is_retranslating).reaches(old, node):
            self._root.innerHTML = html(node, language, _TOP)
        if is_retranslating:
            document.documentElement.setAttribute("lang", language.code)
            document.documentElement.setAttribute("dir", language.direction)
        self._painted, self._language = node, language


class _LostError(LookupError):
    """An element of ours is no longer on the page."""


class _Patch:
    def __init__(self, root: Element, language: Language, is_retranslating: bool) -> None:
        self._root, self._language = root, language
        self._is_retranslating = is_retranslating

    def reaches(self, old: Node, new: Node) -> bool:
        with suppress(_LostError):
            self._element(_TOP, old, new)
            return True
        return False

    def _element(self, place: str, old: Node, new: Node) -> None:
        if (old.tag, old.key) != (new.tag, new.key):
            self._find(place).outerHTML = html(new, self._language, place)
            return
        if self._differs(old.attributes, new.attributes):
            self._attributes(self._find(place), old, new)
        if not self._differs(old.children, new.children):
            return
        if not (has_text(old) or has_text(new)):
            with suppress(_LostError):
                self._children(place, slots(old), slots(new))
                return
        self._find(place).innerHTML = inner_html(new, self._language, place)

    def _find(self, place: str) -> Element:
        if element := self._root.querySelector(f'[{PLACE}="{place}"]'):
            return element
        raise _LostError(place)

    def _differs(self, old: object, new: object) -> bool:
        return self._is_retranslating or (old is not new and old != new)

    def _attributes(self, element: Element, old: Node, new: Node) -> None:
        for name in old.attributes.keys() - new.attributes.keys():
            element.removeAttribute(name)
        for name, value in new.attributes.items():
            if self._differs(old.attributes.get(name), value):
                element.setAttribute(name, self._language.say(value))
        # Once someone has used a field, it follows these properties and not its attributes.
        if new.tag == "input":
            kind = new.attributes["type"]
            if kind in ("radio", "checkbox"):
                element.checked = "checked" in new.attributes
            elif "value" in new.attributes and (
                kind == "range" or element != document.activeElement
            ):
                element.value = self._language.say(new.attributes["value"])
        elif (
            new.tag == "textarea"
            and "value" in new.attributes
            and element != document.activeElement
        ):
            element.value = self._language.say(new.attributes["value"])
        elif new.tag == "option":
            element.selected = "selected" in new.attributes

    def _children(
        self, parent: str, old: Mapping[object, Node], new: Mapping[object, Node]
    ) -> None:
        for slot in old.keys() - new.keys():
            self._find(f"{parent}.{slot}").remove()
        kept, added = None, list[str]()
        for slot, node in new.items():
            before = old.get(slot)
            if before is None:
                added.append(html(node, self._language, f"{parent}.{slot}"))
                continue
            if added:
                self._insert(parent, kept, added)
                added = []
            kept = slot
            if before is not node or self._is_retranslating:
                self._element(f"{parent}.{slot}", before, node)
        if added:
            self._insert(parent, kept, added)

    def _insert(self, parent: str, after: object, markup: list[str]) -> None:
        place, side = (parent, "afterbegin") if after is None else (f"{parent}.{after}", "afterend")
        self._find(place).insertAdjacentHTML(side, "".join(markup))
