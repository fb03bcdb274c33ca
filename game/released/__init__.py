"""Keeps every Python name of an earlier release working. Nothing else in the project uses it.

`names.py` is the table, `hook.py` serves it, and the other modules adapt what has changed shape.
"""
