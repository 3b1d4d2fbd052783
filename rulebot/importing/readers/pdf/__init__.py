"""Rulebooks in PDF: reading them, and showing a passage on its page."""

from rulebot.importing.readers.pdf.ocr import ocr_problem, orientation_problem
from rulebot.importing.readers.pdf.opening import MAX_PAGES
from rulebot.importing.readers.pdf.pages import read_pdf
from rulebot.importing.readers.pdf.picture import marked_page

__all__ = ["MAX_PAGES", "marked_page", "ocr_problem", "orientation_problem", "read_pdf"]
