# What the readers of each format refuse, leave out or doubt.
example: “{text}”
example_on_page: “{text}” (page {page})
struck_text: "Struck-out text was left out: {examples}."
hidden_text: "Hidden text was left out: {examples}."
white_text: "White text was read, though the page may not show it: {examples}. Delete it if it is no rule."
unread_symbol:
  cause: "A symbol could not be read, and stands as �: {examples}."
  terminal: Write it in the source's YAML.
  page: Check it against the original.
doubtful_formula: "A formula may be misread: {examples}. Check it against the original."
unread_object: "An embedded formula, field or file could not be read: {examples}. Import a PDF of the document instead."
doubtful_numbers: "A list's numbers may differ from those that Word shows: {examples}."
doubtful_table: "A table's values may not stand under their own headers: {examples}. Check it against the original."
too_many_styles: "The page has too many style rules to follow, so hidden text may have been read: {examples}."
old_office: "{name} is an old Office file, or one locked with a password. Save it as DOCX, XLSX or PDF, with none."
rtf: "{name} is an RTF file. Save it as DOCX or PDF."
gif: "{name} is a GIF picture. Save it as PNG."
postscript: "{name} is a PostScript file. Convert it to PDF."
no_entries: >-
  {name} holds no cards, questions or corrections: entries with a `name`, with a `question` and an `answer`, or with
  `errata`.
foreign_yaml:
  cause: "{cause}"
  terminal: "Nor is it rulebot's own YAML: it lacks `format: 1`. See docs/pack-format.md."
cells_hidden: "{name}: left out {count} hidden sheet(s), row(s) or column(s). To import them, unhide or unfilter them."
cells_struck: "{name}: left out the struck-out text of {count} cell(s)."
cells_unknown: "{name}: {count} formula(s) have an error or no saved result, and stand as (?). Recalculate and save."
cells_date: "{name}: {count} cell(s) hold a day and a month, which Excel also makes of a typed 1-2 or 1/2. Check them."
lost_values: "{name}: left out {count} value(s) that are no card, answered question or correction, such as {example!r}."
lost_rows: "{name}: left out {count} row(s) with no name or with more values than headers, such as {example!r}."
lost_questions: "{name}: left out {count} question(s) with no answer, such as {example!r}."
other_language: >-
  {name} seems to be in {languages:and}. Only Spanish and English are supported well, so expect poor answers from it.
languages_left_out: >-
  {name}: left out the text in {others:and}, and kept the {kept:and}. Only Spanish and English are supported well.
page: Page {number}
pages: Pages {numbers}
pages_damaged: "{pages}: damaged, and left out."
pages_scanned: "{pages}: scanned or all picture, and left out."
pages_gibberish: "{pages}: text that comes out as gibberish was left out."
pages_second_hand: "{pages}: read from a scanner's own text, which may have wrong words and figures."
pages_with_holes: "{pages}: some letters could not be read."
pages_blurred: "{pages}: OCR could not make out much of the text."
pages_turned: "{pages}: OCR could not make out much of the text, which may be sideways or upside down."
pages_ocr_failed: "{pages}: OCR failed."
the_photos: The photos' PDF
photos_poor: >-
  {photos}: too blurred, dark or small to read, or without text, and left out. Take it again, closer and in good light.
photos_doubtful: >-
  {photos}: OCR could not make out all of the text, so words or lines may be missing. Check it, or take it again.
photos_damaged: "{photos}: cut off or damaged, and left out. Copy it again."
photos_ocr_failed: "{photos}: OCR failed, and it was left out."
ocr_lacks_languages:
  cause: Tesseract (OCR) lacks {languages:and}.
  terminal: "Install it with: {command}"
  page: That has to be installed on the host's computer.
ocr_windows_command: "{command} (tick Spanish under the language data)"
ocr_missing:
  cause: Tesseract (OCR) is not installed.
  terminal: "Install it with: {command}"
  page: It has to be installed on the host's computer.
ocr_broken:
  cause: Tesseract (OCR) does not start.
  terminal: "Install it again with: {command}"
  page: It has to be installed again on the host's computer.
ocr_lacks_orientation:
  cause: Tesseract (OCR) lacks its orientation data (osd).
  terminal: "Install it with: {command}"
  page: That has to be installed on the host's computer.
pdf_unreadable: "{name} is a damaged PDF: none of its pages can be read. Download or copy it again."
read_by_ocr: "{place}: read by OCR, which can misread figures. Check them against the page."
too_many_photos: "{name} has more than the limit of {limit} photographed pages. Import it in parts."
needs_ocr: "{name} can only be read by OCR. {problem}"
frame: "{name} (page {page})"
photo_too_large: "{name} has more than the limit of {limit} megapixels. Save a smaller copy."
empty: "{name} is empty."
not_pdf: "{name} is not a PDF."
pdf_cut_off: "{name} is cut off: the end of the PDF is missing. Download or copy it again."
pdf_locked: "{name} is locked with a password. Save a copy without one, and use that."
pdf_damaged: "{name} is a damaged PDF, or has no pages. Download or copy it again."
too_many_pages: "{name} has {pages:,} pages; the limit is {limit:,}. Split it into parts."
no_page: "The rulebook has no page {page}: its pages are 1 to {pages}."
page_not_shown: Page {page} of the rulebook is damaged and cannot be shown.
the_rulebook: The rulebook
archive_damaged: "{name} is cut off or damaged. Download or save it again."
archive_too_many_files: "{name} holds more than the limit of {limit:,} files."
archive_too_large: "{name} unpacks to more than the limit of {limit} MB. Split it in parts."
archive_locked: "{name} is locked with a password. Save a copy without one."
unknown_compression: "{name} is compressed in a way that rulebot does not read. Save it again."
too_many_paragraphs: "{name} has more than the limit of {limit:,} paragraphs. Split it in parts."
word_list: >-
  {name} is a list of words, not a rulebook: it has more than the limit of {limit:,} paragraphs of a word or two. If it
  holds rules, import only those.
not_document: "{name} is a photo or an archive, not a document."
too_many_lines: "{name} has more than the limit of {limit:,} lines. Split it in parts."
unknown_document: "{name} is a document of a kind that rulebot does not read. Save it as PDF, or as CSV."
too_much_text: "{name} is larger than the limit of {limit} MB of text. Split it."
binary: >-
  {name} is a binary file, not text. rulebot reads PDF, DOCX, HTML, Markdown, text, photos, CSV, XLSX, JSON, YAML and
  ZIP.
failed_download: "{name} is not what its name says, only a few words of text. Download it again."
no_web_page: "{name} is cut off, or holds no web page. Save the page again."
styles_too_deep: "{name} has a formula or a style sheet that is nested too deeply. Save it as text."
web_page_too_deep: "{name} is nested deeper than the limit of {limit:,} levels. Save it as text."
tables_too_large: "{name} has tables that fill more than the limit of {limit} MB. Split it in parts."
word_damaged: "{name} is a damaged Word document. Open it in Word and save it again."
inserted_document: a whole inserted document
own_line: on a line of its own
word_too_large: "{name} holds more than the limit of {tags:,} tags or {megabytes} MB of XML. Split it in parts."
csv_broken: "{name} is cut off or is broken CSV: {detail}. Check its quotation marks."
too_deep: "{name} is nested deeper than the limit of {limit} levels."
field_twice: "{name} gives {field!r} twice in one entry. Keep one."
json_broken: "{name} is cut off or is broken JSON, at line {line}: {detail}."
too_many_cells: "{name} spans more than the limit of {limit:,} cells. Copy the list to a new workbook."
workbook_damaged: "{name} is a damaged workbook. Open it in Excel and save it again."
not_as_named: '{name} is damaged, or is another kind of binary file than its name says. Download or save it again.'
