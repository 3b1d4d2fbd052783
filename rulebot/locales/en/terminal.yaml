answered: RULING
unsure: LIKELIEST RULES
not_covered: NOT COVERED
not_found: NOT FOUND
computed: WORKED OUT
needs_input: ONE MORE THING
unsure_lead: I am not sure which applies. You judge.
read_as: "Read as: {question}"
reading: "{model} is reading these... (Ctrl-C stops waiting)"
chosen_by: The book's own words, chosen by the model {model}.
verdict_by: The book's own words. The model {model} chose them, and gave the yes or no.
searched_by: The model {model} read the likeliest passages, not the whole book.
translation: Machine translation
translate_hint: "For a machine translation: {how}"
more_hint: "For more passages: {how}"
nearest: "Nearest topics, none of them a ruling on this"
related: Related
see_also: See also
source: Source
note: Note
faq: FAQ
page: p. {page}
house_rule: HOUSE RULE
printed_rule: "Printed rule, replaced at this table:"
replaced: Replaced by the house rule {id}.
community: community rule, {evidence}
corroborated: corroborated
single-source: single source
understood: Understood
working: Working
rule_applied: Rule applied
name_a_game: "Add -g GAME, or set tonight's game with `rulebot use GAME`: {games}"
switch: "Ask it there with: -g {game}"
confidence: "confidence: {confidence}"
tonight: "Tonight's game: {title}"
no_game_tonight: No game is set for tonight.
tonight_mark: tonight
imported_mark: imported
damaged_mark: "damaged: {problem}"
no_rulings: No FAQ ruling matches. `rulebot ask` searches all the rules.
guide: IN PLAYING ORDER
no_guide: The rules I have for this game make no guide.
topics: "`rulebot guide TOPIC` explains: {topics}"
no_cards: No card matches.
expansion: "EXPANSION: {name}"
solo: SOLO MODE ONLY
chat_alone_hint: "Not a follow-up? /alone asks it by itself."
chat_ask_in_full: A follow-up means nothing alone, so it cannot be taught. Ask it in full first.
no_setup: The rules I have for this game list no setup steps.
setup_for: "Setup: {title}, players: {players}"
setup: "Setup: {title}"
proposal: CHECK THE FIGURES
confirm_sum: Enter confirms · type a correction ("Ana 85", "Ana +5") · c goes through them · n looks it up in the rules
not_a_correction: I cannot read that as a correction. With c you can go through the figures one by one.
confirm_by_command: "To confirm or correct them (with --lookup, it is looked up in the rules):"
chat_confirm_sum: Enter confirms. To correct, type "Ana 85" or "Ana +5", or /fix. /lookup looks it up in the rules.
keep_hint: Enter keeps a figure as it is, and a hyphen (-) clears it.
no_house_rules: No house rules.
house_added: Added the house rule {id}.
house_removed: Removed the house rule {id}.
by_table: Someone at this table marked this passage as the answer.
house_displaces: 'It puts this one out of force: {text}'
house_beside: 'This one is also in force, for the rest of that rule: {text}'
house_off: 'House rules are switched off. To play them: rulebot sources -g {game} --on house'
export_replaced: It replaced the earlier export that had that name.
house_edited: Reworded the house rule {id}.
superseded: 'Not in force: the newer house rule {id} replaces the same thing.'
house_replaces: replaces {id}
player_names: Players, separated by commas
sheet_hint: Leave a figure empty where it does not apply.
chat_welcome: Ask a rules question. /help lists the commands; /quit or Ctrl-D leaves.
chat_help: |-
  /game NAME      change the game
  /ok [N]         passage N (the first, if left out) answered the last question
  /wrong [N]      passage N was the wrong answer
  /nothing        the book doesn't say
  /undo           take back the last mark
  /show N         read passage N in full
  /more           more passages near the last question
  /translate      a machine translation of the ruling
  /house TEXT     add a house rule
  /alone          ask the last question again, not as a follow-up
  /fix            correct the figures of the last sum
  /lookup         look the last question up in the rules, if it was no sum
  /new            start a fresh subject
  /quit           leave
chat_switch: Switch to {title}? [y/n]
chat_which: "Type its name: {games}"
chat_learnt: Noted. /undo takes it back.
chat_learnt_wrong: Noted. Ask again for an answer without it; /undo takes it back.
chat_undone: Taken back.
chat_nothing_yet: There is nothing to apply that to yet.
chat_no_passage: Give a passage number from 1 to {count}.
chat_no_more: There are no more passages for that question.
chat_no_translation: Only a ruling in the other language can be translated, and only with a model connected.
chat_unknown: Unknown command {command}. /help lists them.
kind_number: ""
kind_numbers: " (separated by commas)"
kind_yes-no: " (yes/no)"
kind_choice: ""
chat_teach_hint: "Teach me: /ok N if passage N answered it, /nothing if the book does not say."
end_hint: A full stop (.) ends the form, and keeps the rest as it is.
value: Value
role_rules: rules
role_expansion: expansion
role_errata: errata
role_faq: FAQ
role_cards: cards
role_house: house rules
source_on: in play
source_off: switched off
sources_hint: "To switch one: rulebot sources -g {game} --on KEY, or --off KEY"
switch_on: "To switch it on: rulebot sources -g {game} --on {key}"
switch_on_question: Switch it on? [y/N]
errata: ERRATA
changed_rule: "The rule that it changes:"
may_replace: "It seems to change this rule:"
replace_how: "To have it replace the marked sentence, or without --sentence the whole rule:"
replace_question: "Does it replace the marked sentence (s), the whole rule (w) or neither (Enter)?"
replace_keys: s w
replaces_whole: "It replaces the whole rule. To replace one sentence only, add it again with --sentence and its number:"

# A wrong call.
usage_error: "{cause}\nTry `{command} --help`."
usage_suggestion: "{cause} Did you mean {near:or}?"
usage_no_command: No such command '{name}'.
usage_no_option: "No such option: {name}."
usage_missing_argument: Missing argument {name}.
usage_missing_option: Missing option {name}.
usage_needs_value: Option {name} needs a value after it.
usage_takes_no_value: Option {name} does not take a value.
usage_not_a_number: "{name} must be a whole number."
usage_out_of_range: "{name} must be a whole number from {low} to {high}."
usage_bad_value: What you gave for {name} cannot be read or used.
usage_extra: Unexpected extra argument '{extra}'. Put a name of several words in quotes.
usage_not_understood: The command was not understood.
completion_installed: "{shell} completion installed in {path}. It takes effect once you restart the terminal."

# Any command's failure.
io: Input or output failed
failed_at: "{where}: {reason}"
unexpected: "Unexpected {kind}: {error}. Try `rulebot doctor`; RULEBOT_DEBUG=1 shows more."
interrupted: Interrupted.

# ask
question_or_batch: Give either a question or --batch FILE, not both.
batch_line: "Line {number}: {error}"
standard_input: Standard input
batch_not_json: 'The line is not JSON. Write it as {{"question": "...", "game": "..."}}.'
batch_no_question: The line needs a "question" that is a string.
batch_bad_game: The line's "game" must be a string.

# tie, check, score
figure_in_name: I took "{name}" for a name. If {number} is a figure, write "{stem} {figure}={number}".

# use, sources, doubts, teach
game_or_clear: Give either a game or --clear, not both.
on_and_off: "{key!r} cannot be both --on and --off."
settle_or_dismiss: Give either --settle ID with --rule "TEXT", or --dismiss ID.
endpoint_and_model: Teaching from a model needs both --endpoint URL and --model NAME. There is no default.
one_teaching_task: Give one of --worksheet, --export, --from, --prompt, --endpoint, --list or --undo.
part_needs_worksheet: --part goes with --worksheet FILE.
cannot_write: "Cannot write {file}: name a file in a folder that exists."
cannot_read_questions: "Cannot read {file}: {reason}. Give the file that holds the questions."
teacher_table: table
teacher_file: file
teacher_model: model
teacher_pack: pack

# import, export, remove
import_not_indexed: The game is saved, but not indexed yet. {error}
exported: "Wrote {file}. A friend adds it with: rulebot import {name} -g {game}"
nothing_to_remove: "{title} comes with rulebot, and you have added nothing to it that could be removed."
doomed_source: "{source} from {title}"
doomed_additions: all that you added to {title}, with its house rules and lessons
doomed_game: "{title}, with its house rules and lessons"
remove_question: Remove {doomed}? [y/N]
not_removed: Nothing was removed.
removed: Removed {doomed}.
goes_sources: 'Sources: {count}'
goes_house_rules: 'House rules: {count:,}'
goes_lessons: 'Lessons: {count:,}'
goes_doubts: 'Open doubts: {count:,}'
restorable: '`rulebot restore` takes this back, within {days} days.'
import_restorable: 'The earlier edition is kept for {days} days: `rulebot restore` brings it back.'
restored: Restored. {description}.
displaced: 'What it took the place of ({names}) is kept for {days} days: rulebot restore {id}'
kept_until: '{id} · {when} · kept until {until}'
nobody_to_ask: "Nothing was removed: there is nobody to ask. Add --yes to remove it anyway."
add_to_game: Add to {title} ({game})
make_new_game: Make a new game
which_is_it: Which is it? [1-{count}]
import_game: "{title} ({game})"
import_new_game: "{title} ({game}), a new game"
import_added: added. Taken as {role}. {findings}.
import_replaced: replaced. Taken as {role}. {findings}.
import_unchanged: the game had this file already, so its text is unchanged. Taken as {role}.
import_nothing_changed: the game had this file already. Nothing changed.
import_extras: "New house rules: {house_rules}. New lessons: {lessons}."
warning: Warning
import_role_hint: To give a file another role, import it again with --as rules, expansion, errata, faq or cards.
import_folder: "Its YAML, which you may edit: {folder}"
import_try: 'Now try: rulebot ask -g {game} "how does the game end?"'
found_passages: "Passages: {count}"
found_pages: "pages: {count}"
found_ocr_pages: "pages read by OCR: {count}"
found_setup_steps: "setup steps: {count}"
found_faq_pairs: "FAQ pairs: {count}"
found_changes: "rules changed: {count}"
found_doubtful: "rules perhaps changed: {count}"
found_kept_ids: "ids kept: {count}"
found_victory: how to win
found_game_end: game end

# serve
serve_open: Open {link} on this computer. Add --lan for phones.
serve_stop: Ctrl-C stops the server.
serve_no_network: This computer is on no network, so no phone can reach it. Join a Wi-Fi or a hotspot and start again.
serve_host_only: "Keep the host's link to yourself: it may upload and remove."
serve_players: "Players: {link}"
serve_or: "     or: {link}"
serve_pick: If phones cannot get in, put another of these in the QR code with --address, or on the host's page.
serve_host: "Host:    {link}"

# prepare, validate, doctor
ready: Ready. No network is needed from here on.
game_ready: Ready for questions about that game.
valid: "{game}: valid, {passages} passages, {lessons} taught questions"
needs_mending: "Needs mending: {subjects}."
state_ok: ok
state_note: note
state_problem: problem

# eval
status_answered: answered
status_unsure: unsure
status_not_covered: not_covered
status_computed: computed
status_needs_input: needs_input
status_error: error
measure_answerable: answerable
measure_unanswerable: unanswerable
measure_computable: computable
measure_top_1: top-1
measure_top_3: top-3
measure_precision: precision
measure_coverage: coverage
measure_wrong_rulings: wrong rulings
measure_deciding_sentence: deciding sentence
measure_sentences_a_ruling: sentences a ruling
measure_half_answers: half answers
measure_verdicts_right: verdicts right
measure_false_answers: false answers
measure_right_refusals: right refusals
measure_false_refusals: false refusals
measure_computed_right: computed right
measure_computed_or_offered: computed or offered
measure_computed_wrong: computed wrong
measure_lookups_taken_for_sums: lookups taken for sums
