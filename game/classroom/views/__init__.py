"""The class page, from its state."""
