"""Whose work it is: signing in, the store that keeps the work, grades and result codes."""
