# Mistakes in rulebot's own YAML. Most are the {problem} of `mistake`.
mistake: "{file}:{line}: {problem}"
too_large: larger than the limit of {limit} MB
the_file: the file
broken: "broken YAML: {detail}"
broken_since: "broken YAML: {detail} ({context} from line {line})"
no_passage: there is no passage {passage!r}
gap_is_asked: this gap is also a way to ask, on line {line}
lost_sentence: "{passage!r} no longer has this sentence; quote its new wording"
add_takes: "`add` takes either a text or one passage"
reword_takes: "`reword` takes one step and a text"
order_takes: "`order` takes two steps or more, and no text"
reset_takes: "`reset` takes no step and no text"
takes_one_step: "`{action}` takes one step, and no text"
expected_text: 'expected some text here (text that contains ": " needs quotes)'
expected_number: expected a whole number, not {text!r}
not_a_choice: "{text!r} is not one of: {choices}"
expected_list: expected a list here
expected_fields: "expected `name: value` lines here"
unknown_field: "unknown field {field!r}; the fields here are: {fields}"
missing_field: the field {field!r} is missing
second_document: a second YAML document starts here; keep one to a file
too_deep: nested deeper than the limit of {limit} levels
tag: YAML tags (!name) are not allowed in a pack
aliases_too_large: aliases expand to more than the limit of {limit:,} values
too_many_values: more than the limit of {limit:,} values
unknown_alias: unknown alias *{alias}
given_twice: "{field!r} is given twice"
no_version: "the file must say `format: {version}`"
newer_version: this rulebot reads format {newest}, not {version}; upgrade rulebot to open it
id_twice: the id {id!r} is used twice
passage_too_long: the text has {length:,} characters, over the limit of {limit:,}; split it in two
verdict_without_question: a verdict needs the `question` that it answers
sentence_without_passage: name the passage that has this sentence, with `replaces`
no_evidence: a community rule needs `evidence` and `cites`
unknown_reference: "{name!r} is not among this file's `references`"
question_too_long: a question may have at most {limit:,} characters
bad_name: "{name!r} is not a valid name: use lower-case letters, digits, '.', '_' and '-'"
scores_twice: "a category scores in one way: by `each` and `every`, by a `table` of counts, or as a `majority`"
every_too_low: "`every` must be 1 or more"
bad_majority: "a majority takes one number a player, and needs `ties`: {choices}"
bad_tiebreak: only a tiebreak after the score can be the `count` or the `bonus` of a category, and not both
nothing_to_count: "only a category with `entry: numbers` has entries to count"
no_figures: list at least one figure
too_many_rows: there can be at most {limit} of these
bad_table: "a table has 1 to {limit} rows, each as `count: points`"
bad_figure_name: a figure needs a name of its own, in lower-case letters, digits and _
expected_short_number: expected a whole number of up to six digits, not {text!r}
bad_step: "{key!r} is not a step's key"
text_too_long: the text has {length:,} characters, over the limit of {limit:,}
no_pack: "{place} holds no pack: it has no {file} and no sources/*.yaml."
bad_id: the id takes lower-case letters and digits
bad_timeout: the timeout takes 1 to {limit} seconds
no_passages: there are no passages in it
