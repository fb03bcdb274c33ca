"""The keys and values in a link, as they were before a chat or mail program mangled it."""

import re
from urllib.parse import parse_qsl, unquote

_END_OF_A_SENTENCE = " .,;:!)]}>'\"»”’…*"
_FREE_TEXT = "seed"  # whose punctuation is its own: changing it would change a class's fleet


def link_values(query: str) -> dict[str, str]:
    query = query.removeprefix("?")
    if "=" not in query:  # then the whole of it has been escaped
        query = unquote(query)
    values: dict[str, str] = {}
    for written_key, value in parse_qsl(query, keep_blank_values=True):
        # Editors that escape a link again leave "&amp;" between its settings.
        key = re.sub("^(?:amp;)+", "", written_key.strip().lower())
        if key == _FREE_TEXT:
            values[key] = value.strip()
            continue
        value, _mark, appended = value.partition("?")  # by a program that expected no query
        values[key] = value.strip().rstrip(_END_OF_A_SENTENCE) or value.strip()
        values |= link_values(appended.partition("?")[0]) if "=" in appended else {}
    return values
