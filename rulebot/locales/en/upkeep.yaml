# `doctor`, preparing the models, and `eval`.
subject_libraries: libraries
subject_home: home
subject_cache: cache
subject_embedder: embedder
subject_reranker: reranker
subject_ocr: OCR
subject_reader: reader
ocr_ready: ready
model_missing: "{model} is missing"
model_damaged: "{model} is damaged"
prepare_model:
  terminal: Run `rulebot prepare`. It may need the internet.
index_ready: "{passages} passages; the index is ready"
index_missing: "{passages} passages; the index is missing"
index_stale: "{passages} passages; the index is stale"
index_damaged: "{passages} passages; the index is damaged"
prepare_index:
  terminal: Run `rulebot prepare`. The next question does it too.
clear_settings:
  terminal: Run `rulebot use --clear`.
libraries_missing: "missing: {names}"
install_again: Install rulebot again.
libraries_ready: all installed, on Python {version}
mend_folder:
  terminal: Free some space or mend its permissions, or set {variable} to another folder.
folder_unwritable: "{folder} cannot be written: {reason}"
folder_nearly_full: "{folder} has only {megabytes} MB free"
unset_model:
  terminal: Unset RULEBOT_{role} to get rulings again.
not_calibrated: "{model} is not calibrated, so every reply is unsure"
no_ocr: scanned pages and photos cannot be read
no_orientation: pages scanned sideways or upside down cannot be read
connect_again:
  terminal: Run `rulebot model disconnect`, or connect a model again.
no_reader: no language model is connected
mend_game:
  terminal: Edit that line, or move that file out of its folder. `rulebot remove -g {game}` takes away all that you added.
pdf_gone: the PDF of {source} is gone, so its pages cannot be shown
import_again: Import it again.
not_prepared: "Could not prepare the model {model}: {cause}"
not_fetched:
  cause: it could not be fetched ({detail}).
  terminal: >-
    Connect to the internet once and run `rulebot prepare`, or set RULEBOT_{role} to a folder that holds the model.
    `tie`, `check`, `faq` and `show` work without it.
  page: Connect the host's computer to the internet once, and try again. Meanwhile you can browse the rules and score.
wrong_vocabulary: only models with a Unigram vocabulary, such as XLM-RoBERTa's, can be used.
no_questions: "{path} holds no questions."
expected_question: expected an object with a "question"
expected_labels: expected "gold" or "evidence", empty where the rules do not answer
bad_expect: '"expect" needs "winners", "points", "value" or "needs"'
empty_evidence: an evidence string is empty
stopped: it was stopped
conversion_failed:
  cause: "{detail}."
  terminal: Check that 1 GB of disk is free, then run `rulebot prepare`.
  page: Check that the host's computer has 1 GB of disk free, and try again.
bad_line: "{file}:{line}: {problem}"
not_json: not JSON
must_be_str: '"{field}" must be a str'
must_be_dict: '"{field}" must be a dict'
must_be_list: '"{field}" must be a list'
