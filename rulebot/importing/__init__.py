"""Turning the files that a player has into a game, and a game into one file for a friend."""

from rulebot.importing.exporting import export_game
from rulebot.importing.keeping import import_files, remove_source
from rulebot.importing.report import ImportReport, SourceReport

__all__ = ["ImportReport", "SourceReport", "export_game", "import_files", "remove_source"]
