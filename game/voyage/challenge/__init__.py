"""A mission's challenge on the page: its actions and its view."""
