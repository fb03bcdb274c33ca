"""Reading a page's tree as a script would read the page, by its public names."""

import json

from game.view.markup import Node


def nodes(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from nodes(child)


def by_testid(page, testid):
    return next((n for n in nodes(page) if n.attributes.get("data-testid") == testid), None)


def attribute(page, testid, name):
    found = by_testid(page, testid)
    return found and found.attributes.get(name)


def mission_on(page):
    """What the page of a mission shows, apart from its words and its artwork."""
    shots = {
        board: [
            " ".join(filter(None, map(node.attributes.get, _OF_A_SHOT)))
            for node in nodes(grid)
            if "data-shot" in node.attributes
        ]
        for board in ("own-grid", "enemy-grid")
        if (grid := by_testid(page, board))
    }
    return {
        "skill": attribute(page, "question", "data-skill"),
        "given": json.loads(attribute(page, "question", "data-given") or "null"),
        "mistake": attribute(page, "feedback", "data-mistake"),
        "is worked": by_testid(page, "next") is not None,
        "stars": attribute(page, "done", "data-stars"),
        "shots": {board: fired for board, fired in shots.items() if fired},
    }


_OF_A_SHOT = ("data-shot", "data-result", "data-distance")


def standings_on(page):
    rows = (node.attributes for node in nodes(page))
    return {row["data-topic"]: row["data-standing"] for row in rows if "data-topic" in row}
