"""Brings the page into line with a tree of nodes, touching only what differs.

Elements that stay keep their focus, their text and their running animations. Each is found by the
place that is marked on it, as extensions and translators add, wrap and remove elements.
"""

from collections.abc import Iterable
from itertools import compress, count
from operator import ne
from typing import Any

from js import Element, document

from game.locales.language import Language
from game.view.markup import PLACE, Node, has_text, html, inner_html, is_log, slots


class Painter:
    def __init__(self, root: Element) -> None:
        self._root = _Place("", None, root)
        self._painted: Node | None = None
        self._language: Language | None = None

    def paint(self, node: Node, language: Language) -> None:
        # Forgotten first, so that a patch that fails halfway is followed by a whole repaint.
        old, self._painted = self._painted, None
        is_retranslating, top = language is not self._language, self._root.child(0)
        if old is None or not _Patch(language, is_retranslating).reaches(top, old, node):
            self._root.fill(html(node, language, top.name))
        if is_retranslating:
            document.documentElement.setAttribute("lang", language.code)
            document.documentElement.setAttribute("dir", language.direction)
        self._painted, self._language = node, language


class _LostError(LookupError):
    """An element of ours is no longer on the page."""


class _Place:
    """Remembers its element, and looks only within its parent's: a whole page is slow to search."""

    def __init__(
        self, name: str, parent: "_Place | None", element: "Element | None" = None
    ) -> None:
        self.name, self._parent, self._element = name, parent, element
        self._children: dict[object, _Place] = {}

    def child(self, slot: object) -> "_Place":
        if slot not in self._children:
            self._children[slot] = _Place(f"{self.name}.{slot}".lstrip("."), self)
        return self._children[slot]

    def element(self) -> Element:
        if self._parent and not (self._element and self._element.isConnected):
            self._element = self._parent.element().querySelector(f'[{PLACE}="{self.name}"]')
        if not self._element:
            raise _LostError(self.name)
        return self._element

    def fill(self, markup: str) -> None:
        self.element().innerHTML = markup
        self._forget_children()

    def replace(self, markup: str) -> None:
        self.element().outerHTML = markup
        self._element = None
        self._forget_children()

    def insert(self, after: int | None, markup: str) -> None:
        place, side = (self, "afterbegin") if after is None else (self.child(after), "afterend")
        place.element().insertAdjacentHTML(side, markup)

    def remove(self, slot: object) -> None:
        self.child(slot).element().remove()
        self._children.pop(slot)._forget_children()

    def _forget_children(self) -> None:
        """All the way down: they refer to their parents, and would keep lost elements alive."""
        for child in self._children.values():
            child._forget_children()
        self._children.clear()


class _Patch:
    def __init__(self, language: Language, is_retranslating: bool) -> None:
        self._language, self._is_retranslating = language, is_retranslating

    def reaches(self, top: _Place, old: Node, new: Node) -> bool:
        try:
            if self._differs(old, new):
                self._element(top, old, new)
        except _LostError:
            return False
        return True

    def _element(self, place: _Place, old: Node, new: Node) -> None:
        if old.tag != new.tag or old.key != new.key:
            place.replace(html(new, self._language, place.name))
            return
        if self._is_retranslating or old.attributes != new.attributes:
            self._attributes(place.element(), old, new)
            if not self._differs(old.children, new.children):
                return
        if not has_text(old, new):
            try:
                (self._lines if is_log(new) else self._children)(place, old, new)
                return
            except _LostError:
                pass  # so it is filled afresh
        place.fill(inner_html(new, self._language, place.name))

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

    def _children(self, parent: _Place, old: Node, new: Node) -> None:
        had: tuple[Any, ...] = old.children
        has: tuple[Any, ...] = new.children
        if more := len(has) - len(had):
            had, has = had + (None,) * more, has + (None,) * -more
        changes = map(ne, had, has)
        for slot in range(len(has)) if self._is_retranslating else compress(count(), changes):
            before, node = had[slot], has[slot]
            if before and node:
                self._element(parent.child(slot), before, node)
            elif before:
                parent.remove(slot)
            elif node and not any(had[slot:]):  # all the rest are new, so they go in together
                self._append(parent, enumerate(has[slot:], slot))
                return
            elif node:
                earlier = next((at for at in reversed(range(slot)) if has[at]), None)
                parent.insert(earlier, html(node, self._language, f"{parent.name}.{slot}"))

    def _lines(self, log: _Place, old: Node, new: Node) -> None:
        had, has = slots(old), slots(new)
        for key, line in had.items():
            if key not in has:
                log.remove(key)
            elif self._differs(line, has[key]):
                self._element(log.child(key), line, has[key])
        self._append(log, (each for each in has.items() if each[0] not in had))

    def _append(self, parent: _Place, children: Iterable[tuple[object, Node | None]]) -> None:
        parts = [html(node, self._language, f"{parent.name}.{slot}") for slot, node in children]
        parent.element().insertAdjacentHTML("beforeend", "".join(parts))
