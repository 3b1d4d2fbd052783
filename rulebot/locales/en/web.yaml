# Every word of the page.

# The frame
other_lang: es
other_lang_name: ES, español
dark_theme: Dark theme
change_game: "(change game)"
tabs: Sections
tab_ask: Ask
tab_rules: Rules
tab_setup: Setup
tab_score: Score
tab_house: House
loading: Loading…
retry: Try again
close: Close
"yes": "Yes"
"no": "No"
undo: Undo
undone: Undone.
remove: "Remove: {name}"
confirm_remove: Remove “{name}” for everyone?
removed: Removed.
edit: 'Edit: {name}'
see: See
kept_for: It can be restored for {days} days.
goes_too: 'These go with it:'
goes_house_rules: 'House rules: {house_rules}'
goes_lessons: 'Lessons: {lessons}'
goes_doubts: 'Open doubts: {doubts}'
lessons_go_too: What was taught about it goes too.
removed_title: Removed or replaced
removed_on: '{when} · kept until {last}'
restore: Restore
restored: Restored. {description}.
timed_out: The host's computer is taking too long to answer. Try again.
show_more: Show more ({count} left)
offline: The host's computer does not answer. Check that rulebot is running and that you are on the same Wi-Fi.
no_key: "The table has restarted, or this link is out of date. Scan the QR code on the host's screen. If you are the host, open the new host's link shown there."

# Asking
welcome: What's the dispute?
welcome_lead: Ask as you would across the table. You get the rule and its source, or a plain “not covered”.
examples: Try one from the FAQ
ask_label: Your question
ask_placeholder: Ask about a rule…
ask_button: Ask
looking: Looking it up…
warming: Still getting ready. The first answer takes longer…
tonight: Tonight's questions
clear: Clear
cleared: Tonight's questions are cleared.
stale: To be looked up again
renewed: The game's rules have changed, and so has this answer.
status_answered: The rule says
status_unsure: "The likeliest rules"
status_not_covered: Not in the rules
status_computed: Worked out
status_needs_input: One more thing
not_found: I did not find it
unsure_lead: I am not sure which applies. Read them, and you decide.
more: "More passages ({count})"
reading: "{model} is reading these…"
read_as: "Read as: {question}"
ask_alone: Ask it alone
chosen_by: The book's own words, chosen by the model {model}.
verdict_by: So says the model {model}, from the book's words marked below.
searched_by: The model {model} read the likeliest passages, not the whole book.
together: These settle it together
translate: Translate it into English
translating: Translating…
translation: Machine translation · the original is the rule
nearest: Nearest passages, to read for yourselves
see_also: Exceptions and linked rules
related: Related passages
switch_to: Switch to {game}
make_house_rule: Settle it with a house rule
understood: The figures as I read them
working: The working
rules_applied: Rules applied
work_it_out: Work it out
give_a_figure: Fill in at least one figure.
mark_prompt: "Teach rulebot for next time:"
mark_right: This answered it
mark_this_one: This one answered it
mark_wrong: Wrong
mark_not_covered: The book doesn't say
marked: Noted for next time.
by_table: Someone at this table marked this passage as the answer.
marked_wrong: 'Noted: that was not it.'
status_choosing: Which one answers it?
choose_lead: Pick the rule that settles it, or agree on one of your own.
choose_none: I have no other passage for it.
look_in_book: Look through the book
table_says_no: This table has marked it as something that the book does not say.

# A passage
house_rule: House rule
expansion: "Expansion: {name}"
solo_only: Solo mode only
replaced: Replaced by a house rule
see_house_rule: See the house rule
superseded: 'Not in force: a newer house rule replaces it'
see_newer_rule: See the one in force
read_whole: Read the whole passage
origin: Where this comes from
printed_rule: It replaces the printed rule
printed_missing: The printed rule that it replaces could not be loaded.
role_rules: Rules
role_expansion: Expansion
role_errata: Errata
role_faq: FAQ
role_cards: Cards
source_role: What it is
source_on: In play tonight
source_off: Not in play tonight
source_saved: Saved.
switch_on: Put it in play and ask again
host_switches: The host can put it in play, under Games.
changed_rule: The rule that it changes
instead_of: "Instead of: {text}"
replace_what: What it replaces
replace_whole: The whole rule
may_replace: "Your rule, “{text}”, is not saved yet. Does it change the rule “{title}”?"
replace_all: It replaces the whole rule
replace_sentence: Or tap the only sentence that it replaces
has_house_rule: 'The table has a house rule for it already, which yours would override: “{text}”'
replace_none: It replaces nothing
evidence_corroborated: Community · corroborated
evidence_single-source: Community · one source
faq_asks: The question it answers
note: "Note:"
has_note: Has a note
own_link: Link to this passage
copy: Copy
copied: Link copied. It opens for anyone at this table.
page_short: p. {page}
see_page: See page {page}
page_of: "{name}, page {page}"
page_marked: Page {page} of the rulebook, with the passage marked
page_failed: This page cannot be shown.
zoom: Zoom
zoom_out: Whole page

# Rules
part_guide: Guide
part_cards: Cards
topic: Topic
no_guide: This game has no guide.
no_cards: No cards of this game are known.
part_book: Book
part_faq: FAQ
part_glossary: Glossary
filter: Filter by word…
matches: "Matches: {count}"
no_matches: Nothing has those words. The Ask tab also finds rules that are worded differently.
no_book: This game has no rules yet.
no_faq: This game has no FAQ.
no_glossary: This game has no glossary.

# Setup
players: Players
solo: Solo
step: Step {number}
setup_progress: "{done} of {total} done"
setup_ready: All set. Enjoy the game!
start_again: Untick all
no_setup: No setup steps were found in this game's rules.
other_setups: Other setups in the book
book_step: "The book says:"
correct_list: Correct the list
stop_correcting: Done
scope: Changes apply to
scope_all: Any number of players
scope_count: Only {players} players
scope_solo: Only solo play
step_up: Move step {number} up
step_down: Move step {number} down
step_reword: Reword step {number}
step_drop: Drop step {number}
step_added: Added as the last step.
own_words: The step, in your own words
save_step: Save the step
book_words: Use the book's words
put_back: Put back
add_own_step: Add a step of your own
add_passage: Add a passage of the book
add_as_step: Add as a step
book_list: Go back to the book's list
confirm_book_list: Discard these corrections and go back to the book's list?

# Contents
opening: Introduction
other_text: Boxes, pictures and other text
front_matter: Cover, index and credits

# Score
which_sum: What to work out
player: Player {number}
name: Name
name_of: Name of {player}
plus_player: Add a player
minus_player: Remove the last player
clear_sheet: Clear the figures
status_proposal: Check the figures
confirm_figures: Confirm and work it out
correct_figures: Correct the figures
settle_places: Settle the other places
not_a_sum: "It was no sum: look it up in the rules"
place: "{number}."
list_hint: a box for each number
round_short: R{number}
change_sign: Change the sign
none_of_them: None of them
plays: Plays as
plays_hint: to show what each alone scores
total: Total
player_removed: "{name} was removed."
new_sum: Start another sum
sheet_cleared: The figures were cleared.
book_says: What the rules say
next_in_series: "Next: {name}"
carry_to_final: Carry these points to the final sheet
series_unfinished: "The figures for {name} are incomplete, and there is no winner without its points."
series_finish: Finish {name}
make_sheet: Make this game's score sheet
edit_sheet: Edit the score sheet
sheet_title: Score sheet
sheet_lead: List what scores and how ties are broken, as the rulebook has it. Every phone will use it.
sheet_rows: What scores
sheet_winner: Who wins
sheet_goal: The winner has
goal_highest: The most points
goal_lowest: The fewest points
goal_target: Reached a score first
sheet_target: The score to reach
sheet_shared: If they are still tied
shared_no: The rulebook does not say
shared_yes: They share the win
sheet_saved: The sheet was saved.
save: Save
cancel: Cancel
row_add: Add something that scores
row_name: Name
row_up: Move up
row_remove: Remove
row_way: How it scores
way_adds: It is added as it is
way_subtracts: It is subtracted
way_each: So many points each
way_every: Points for every so many
way_table: By a table
way_majority: A bonus for the most
way_yes-no: You have it or you do not
row_each: Points for each
row_points: Points
row_every: For every
row_entry: Each player enters
entry_number: One number
entry_numbers: Several numbers, one for each thing
table_count: From
table_hint: Each row holds from its count up to the next row's. Below the first, nothing is scored.
table_add: Add a row
table_drop: Remove the last
table_twice: Two rows of a table have the same count.
majority_awards: Points for first, second…
majority_needed: 'The points of the bonus for "{name}" are missing.'
majority_at_least: The least that counts for it (if any)
majority_ties: If they tie
ties_all: Each gets the whole bonus
ties_split: They split it, rounding down
ties_lowest: They take the lowest place
ties_none: Nobody gets it
ties_holder: Whoever held it keeps it
link_add: Add a tiebreak
link_number: Tiebreak {number}
link_figure: "{name}"
link_count: "{name} (how many)"
link_bonus: "{name} (the bonus)"
link_other: Something else
link_wins: It goes to whoever has
link_twice: Two tiebreaks are the same.
wins_highest: The most
wins_lowest: The least
target_needs_rows: Add at least one thing that scores.

# House rules, doubts and lessons
part_rules: House rules
part_doubts: Doubts
part_lessons: Lessons
house_text: How your table plays it
house_add: Add house rule
house_added: House rule added.
house_added_late: 'Someone had just settled that doubt. Your rule is saved too: see House.'
house_known: The table had that house rule already.
house_new_text: The rule's new words
host_edits: To change or remove one, ask the host.
house_saved: House rule saved.
house_hint: To replace a printed rule, tap the link icon under that rule.
replace_rule: Replace it with a house rule
no_house_rules: No house rules. This table plays by the book.
doubts_lead: Questions that the rules left open. Tap one to settle it with a house rule.
no_doubts: No open doubts.
lessons_lead: What this table has taught. Lessons steer the search, and are never shown as rules.
no_lessons: Nothing taught yet. Mark an answer as right or wrong, and it appears here.
lesson_answered: Answered by this passage
lesson_wrong: Not answered by this passage
lesson_not_covered: The book doesn't say

# Games
choose_game: What are you playing?
game_gone: The host has removed {title}.
player_range: "Players: {range}"
imported: Added by the host
sources_of: Sources of {game}
invite: Invite another player
invite_code: QR code of this table
invite_hint: Scan it from a phone on the same Wi-Fi.
invite_address: This computer's address
invite_address_hint: If a phone cannot get in, try another.
add_game: Add a game
host_adds: Only the host can add or remove a rulebook.
new_game: A new game
upload_file: Rulebook
upload_formats: PDF, photos of its pages, Word, HTML, text, a list of cards or a ZIP. It stays on the host's computer.
upload_target: Add it to
upload_title: Name of the game
upload_button: Upload
upload_too_large: The file is larger than the limit of {limit} MB.
upload_sending: Sending {name}…
upload_reading: Reading {name}…
upload_indexing: Getting ready for questions…
upload_done: "{name} is ready. Passages: {passages}."
upload_additions: 'House rules and lessons that came with it: {additions}.'
upload_ready: '{name} is ready.'
upload_take_out: Undo this import
upload_added: '{name} was taken as: {role}. You can change that in the game''s sources.'
upload_replaced: '{name} has replaced its earlier edition, which is kept for {days} days.'
upload_unchanged: '{game} had {name} already.'
upload_nothing_new: '{game} had this book already, so {name} has changed nothing.'
upload_go_back: Go back to the earlier edition
upload_lost: The upload of {name} was interrupted. Send it again.
upload_done_away: The upload of {name} has finished.
upload_failed_away: '{name} could not be imported.'
# Photos
photo_first: Photograph the pages
photo_next: Photograph the next page
photo_page: Page {number}
photo_earlier: Move page {number} up
photo_later: Move page {number} down
photo_drop: Drop page {number}
photo_send: Upload {count} photos as one book
photo_book: Photos {time}
photo_or_file: Upload either photos or one document at a time. Several documents can go in a ZIP.
play: Play {game}

# Teaching a whole game
teach_offer: Teach it, for quicker rulings
teach_title: Teach {game}
teach_lead: Once it has learnt how players ask, a game gives rulings at once, with no model.
teach_progress: "Passages taught: {done} of {total}"
teach_done: "Every passage is taught: {done} of {total}."
teach_untaught: Still untaught ({count})
teach_by_model: With the model {name}
teach_sends: It sends {count} passages to {server}, in up to four requests each. You can play meanwhile.
teach_start: Teach it now
teach_continue: Go on teaching
teach_teaching: The model is teaching it. You can leave this screen.
teach_stopping: Stopping after this passage…
teach_stop: Stop
teach_no_model: No language model is connected on this computer, so use a chat assistant.
teach_by_assistant: With a chat assistant
teach_steps: >-
  Download a part, attach it in your assistant's chat, and tell it “do what the file says”. Whoever runs the assistant
  will see the rules. Then paste its reply here, and go on to the next part.
teach_part: Download part {number} of {total}
teach_paste: The assistant's reply
teach_send: Learn from it
teach_too_long: That is too long. Paste the reply to one part at a time.
teach_learnt: "New questions: {added}. A passage counts as taught once it has four."
teach_left: The model wrote nothing usable for {count} passages. Try again, or use a chat assistant.
teach_incomplete: Some of the reply was cut off or unreadable. Tell the assistant “continue”, and paste the rest.
host_teaches: Only the host can teach a whole game.
