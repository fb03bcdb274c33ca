"""Simulated pupils, played through the game's real actions, for `gridfleet pupils`."""
