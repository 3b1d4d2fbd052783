from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.lib.pdfencrypt import StandardEncryption

from rulebot.errors import InputError
from rulebot.importing.readers.pdf import MAX_PAGES, marked_page, read_pdf
from tests.importing.readers.pdf.pdfs import SAILING, Sheets, rulebook

PLAIN_BOOK = rulebook(pageCompression=0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"Sail three spaces.", "is not a PDF"),
        (PLAIN_BOOK[:-200], "is cut off"),
        (PLAIN_BOOK + b"9 0 obj\n<<>>\nendobj\n10 0 o", "is cut off"),
        (b"%PDF-1.7\nnothing\n%%EOF", "is a damaged PDF"),
        (rulebook(encrypt="secret"), "is locked with a password"),
    ],
    ids=["empty", "text", "cut", "cut in an update", "damaged", "locked"],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, cause):
    with pytest.raises(InputError, match=f"bay.pdf {cause}"):
        read_pdf(data, "bay.pdf")


def test_too_many_pages_are_refused_before_any_is_read():
    sheets, steps = Sheets(), []
    for _ in range(MAX_PAGES + 1):
        sheets.turn()
    with pytest.raises(InputError, match="2,001 pages; the limit is 2,000"):
        read_pdf(sheets.done(), "bay.pdf", lambda *step: steps.append(step))
    assert not steps


def test_encryption_without_a_password_makes_no_difference():
    locked = rulebook(encrypt=StandardEncryption("", "owner", canCopy=0, strength=128))
    assert read_pdf(locked, "bay.pdf") == read_pdf(PLAIN_BOOK, "bay.pdf")


def test_progress_counts_pages_and_a_blank_page_is_no_trouble():
    steps = []
    document = read_pdf(Sheets().turn().text(50, 200, SAILING).done(), "bay.pdf", lambda *step: steps.append(step))
    assert steps == [("Reading bay.pdf", 1, 2), ("Reading bay.pdf", 2, 2)]
    assert (document.pages, document.warnings, document.blocks[0].page) == (2, (), 2)


def test_threads_get_the_same_results():
    def work(_):
        return read_pdf(PLAIN_BOOK, "bay.pdf"), marked_page(PLAIN_BOOK, 1, SAILING).image

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(8))) == {work(0)}


@given(st.lists(st.tuples(st.integers(0, len(PLAIN_BOOK) - 1), st.binary(max_size=6)), min_size=1, max_size=6))
def test_damage_gives_a_document_or_an_input_error(damage):
    data = bytearray(PLAIN_BOOK)
    for at, junk in damage:
        data[at : at + 3] = junk
    try:
        document = read_pdf(bytes(data), "bay.pdf")
    except InputError as error:
        assert "bay.pdf" in str(error)
    else:
        assert all(block.text and block.page == 1 for block in document.blocks)
