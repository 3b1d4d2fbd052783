"""Settles board-game rule disputes offline, in Spanish or English, by quoting the rule."""

__version__ = "1.0.0"
