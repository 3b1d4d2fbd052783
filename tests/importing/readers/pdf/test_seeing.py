"""OCR, run for real, and pictures of pages."""

import io
import os
import random

import pytest
from PIL import Image, ImageDraw
from rapidfuzz import fuzz

from rulebot.errors import InputError
from rulebot.importing.readers.pdf import marked_page, ocr_problem, read_pdf
from tests.importing.readers.pdf import pdfs
from tests.importing.readers.pdf.pdfs import (
    EMBEDDED,
    FISHING,
    MARKET,
    PESCA,
    SAILING,
    WINNING,
    Sheets,
    rulebook,
    scanned,
    wrap,
)


@pytest.fixture
def ocr():
    if (problem := ocr_problem()) and not os.environ.get("CI"):
        pytest.skip(problem)


@pytest.fixture
def no_ocr(monkeypatch, tmp_path):
    for variable in ("PATH", "PROGRAMFILES", "LOCALAPPDATA"):
        monkeypatch.setenv(variable, str(tmp_path))


def gibberish():
    return pdfs.scrambled(rulebook(EMBEDDED, pageCompression=0))


def assert_reads_like_the_rulebook(document):
    expected = read_pdf(rulebook(), "bay.pdf").blocks
    assert [block.kind for block in document.blocks] == [block.kind for block in expected]
    assert all(fuzz.ratio(got.text, block.text) > 96 for got, block in zip(document.blocks, expected, strict=True))
    assert (document.ocr_pages, document.complete) == ((1,), True)
    assert document.warnings == ("Page 1: read by OCR, which can misread figures. Check them against the page.",)


@pytest.mark.parametrize("degrees", [0, 1.5, 90, 180, 270])
def test_a_scan_is_read_with_its_columns_and_headings(ocr, degrees):
    assert_reads_like_the_rulebook(read_pdf(scanned(rulebook(), degrees), "bay.pdf"))


def test_a_spanish_scan_keeps_its_accents(ocr):
    document = read_pdf(scanned(Sheets().text(50, 200, PESCA, size=12).done()), "bahía.pdf")
    assert [block.text for block in document.blocks] == [PESCA]


def test_gibberish_is_read_by_ocr(ocr):
    assert_reads_like_the_rulebook(read_pdf(gibberish(), "bay.pdf"))


def test_one_broken_font_leaves_the_other_text_as_it_is(ocr):
    sheets = Sheets(pageCompression=0).text(50, 150, SAILING).text(50, 210, FISHING, font=EMBEDDED)
    sheets.text(50, 270, MARKET).text(50, 330, WINNING)
    document = read_pdf(pdfs.scrambled(sheets.done()), "bay.pdf")
    assert [block.text for block in document.blocks] == [SAILING, FISHING, MARKET, WINNING]


def test_a_scanners_own_text_is_not_trusted(ocr):
    sheets = Sheets().picture(pdfs.photo(rulebook()))
    sheets.line(50, 140, "On your turn you may sail your boat up to thirty spaces", mode=3)
    assert_reads_like_the_rulebook(read_pdf(sheets.done(), "bay.pdf"))


def test_art_gives_no_blocks(ocr):
    art, dice = Image.new("L", (800, 1100), 230), random.Random(1)
    for _ in range(500):
        x, y = dice.randrange(800), dice.randrange(1100)
        ImageDraw.Draw(art).arc(
            (x, y, x + dice.randrange(8, 60), y + 25), 0, dice.randrange(360), dice.randrange(120), 3
        )
    document = read_pdf(Sheets().picture(art).turn().text(50, 200, SAILING).done(), "bay.pdf")
    assert [block.text for block in document.blocks] == [SAILING]


def test_without_ocr_the_warnings_name_the_pages_and_the_command(no_ocr):
    scan = pdfs.photo(rulebook())
    sheets = Sheets().picture(scan).turn().picture(scan).turn().text(50, 200, SAILING).turn().picture(scan)
    document = read_pdf(sheets.done(), "bay.pdf")
    assert "install" in ocr_problem()
    assert document.warnings == (f"Pages 1-2, 4: scanned or all picture, and left out. {ocr_problem()}",)
    assert [block.text for block in document.blocks] == [SAILING]


def test_without_ocr_gibberish_is_never_returned(no_ocr):
    document = read_pdf(gibberish(), "bay.pdf")
    assert {block.text for block in document.blocks} <= {
        "Lantern Bay",
        "Sailing",
        "Fishing",
        "Market",
        "End of the Game",
    }
    assert document.warnings == (f"Page 1: text that comes out as gibberish was left out. {ocr_problem()}",)


def test_a_missing_language_is_named(ocr, monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    assert "lacks Spanish and English" in ocr_problem()


def highlight(data, mark, page=1):
    """The box round what is yellow, in points."""
    image = Image.open(io.BytesIO(marked_page(data, page, mark).image))
    assert min(image.size) >= 1400
    box = image.convert("YCbCr").getchannel("Cb").point(lambda blue: 255 * (blue < 70)).getbbox()
    return box and [side * pdfs.WIDTH / min(image.size) for side in box]


FISHING_BOX = pytest.approx([50, 231, 275, 267], abs=9)


def test_the_passage_is_highlighted():
    assert highlight(rulebook(), FISHING) == FISHING_BOX


@pytest.mark.parametrize("make", [lambda: scanned(rulebook()), gibberish], ids=["scan", "gibberish"])
def test_the_passage_is_highlighted_by_ocr(ocr, make):
    assert highlight(make(), FISHING) == FISHING_BOX


def test_the_highlight_follows_a_scan_that_lies_on_its_side(ocr):
    assert highlight(scanned(rulebook(), 90), FISHING) == pytest.approx([231, 320, 267, 545], abs=9)


def test_a_hyphenated_passage_that_runs_on_is_highlighted_on_both_pages():
    start = ["On your turn you may sail your boat up to three spa-", "ces along the coast, and you must stop"]
    sheets = Sheets().text(50, 200, MARKET).lines(50, 700, start).turn()
    data = sheets.lines(50, 100, wrap("as soon as it enters a space that holds fog.")).text(50, 200, MARKET).done()
    assert highlight(data, SAILING)[1::2] == pytest.approx([691, 715], abs=3)
    assert highlight(data, SAILING, 2)[1::2] == pytest.approx([91, 103], abs=3)


@pytest.mark.parametrize("mark", ["", PESCA])
def test_a_page_without_the_passage_is_shown_clean(mark):
    assert highlight(rulebook(), mark) is None


def test_a_scan_is_shown_without_ocr(no_ocr):
    assert highlight(scanned(rulebook()), FISHING) is None


@pytest.mark.parametrize("page", [0, 2])
def test_a_page_that_is_not_there(page):
    with pytest.raises(InputError, match=f"no page {page}"):
        marked_page(rulebook(), page, "")
