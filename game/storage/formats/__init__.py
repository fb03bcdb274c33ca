"""How a pupil is written down.

Formats 1 and 2 are frozen: their readers have their own lists, and give plain values, which an
`upgrade` module brings up to date. Format 3 is the one that is written.
"""
