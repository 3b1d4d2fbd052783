"""Rulebooks in PDF: reading them, and showing a passage on its page."""

from rulebot.importing.pdf.ocr import ocr_problem
from rulebot.importing.pdf.opening import MAX_PAGES
from rulebot.importing.pdf.picture import render_page
from rulebot.importing.pdf.reading import read_pdf

__all__ = ["MAX_PAGES", "ocr_problem", "read_pdf", "render_page"]
