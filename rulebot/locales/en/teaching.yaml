# For a person to hand to an assistant. docs/teaching.md shows it.
prompt: |-
  The attached file holds a board game's rules, one passage a line, each with an
  "id". Write the questions that players would ask in the middle of a game.

  For each passage, write {count} questions that this passage answers: half in Spanish
  and half in English, whatever the language of the rules.
  - Cover every fact in the passage, its exceptions included.
  - Use players' everyday words more than the book's, and do not name the game.
  - Vary the form: yes or no, "what happens if", a dispute, a few bare keywords.
  - Each question must make sense alone. Write no answers.
  - Skip contents pages, indexes and credits.

  Then write 40 questions that players of this game would ask and that no passage
  answers, even in part. Check each against the whole file. Give them the id null.

  Reply with one JSON object a line and nothing else, copying each id exactly:
  {{"id": "the passage's id", "questions": ["...", "..."]}}
  {{"id": null, "questions": ["...", "..."]}}

  If you run out of room, stop after a whole line, and go on when I say "continue".

# The same as one file for each part of a book.
sheet: |-
  # Task (part {number} of {parts})

  Below are passages of a board game's rules, each with an id and numbered sentences. Write the questions that players would type on a phone in the middle of a game. A search program will use them to find the rule.

  For each passage, write as many questions as it says, all answered by that passage: half in Spanish and half in English, whatever the language of the rules.
  - Open each question with the number of the sentence that answers it, as in "[2] can I move twice?".
  - Cover every fact and exception, and most of all what players would argue about.
  - Use everyday words more than the book's, and different words each time. Do not name the game.
  - Vary the form: yes or no, "what happens if", a situation at the table, a dispute, a few bare keywords.
  - Each question must make sense alone. Write no answers.
  {gaps}
  Reply in the chat with one JSON object a line and nothing else, copying each id exactly:
  {{"id": "the passage's id", "questions": ["[1] ...", "[2] ..."]}}

  # Passages
sheet_gaps: |

  Then write {count} near misses, half in each language: questions on these passages' subjects, about a detail that nothing in this file settles, even by inference. Check each against the whole file. They go last, with no number:
  {{"id": null, "questions": ["...", "..."]}}
sheet_passage: "id: {id} ({count} questions)"
sheet_rest: "# The rest of the rules, only for checking the near misses"

# For an endpoint, once for each passage. The example is a rule of no real game.
request: |-
  A rule of a board game:
  {rule}

  Write {count} different short questions in English that a player might ask and that this rule answers. Use everyday words, and cover each part of the rule. One question a line, no answers.
example_rule: |-
  Feeding the yaks
  At dusk, pay one turnip for each of your yaks. A yak that is not fed runs away. Baby yaks eat nothing.
# A question with one of these words is about the example, unless the game has the word too.
example_words: yak yaks turnip turnips
example_questions:
  - How many turnips does a yak eat?
  - What happens if I can't feed a yak?
  - Do baby yaks need food too?
  - When do we feed the yaks?
  - I'm out of turnips, do I lose my yaks?
  - Can a hungry yak stay with me?

exported: "Passages written to {file}: {count}. Give them to an assistant with the text of `rulebot teach --prompt`."
from_file: "New questions for {game}: {added} (not covered by the rules: {gaps})."
known: "Already taught, or marked otherwise at the table: {count}."
dropped: "Dropped as empty or too long: {count}."
unknown_ids: "Unknown ids, left out ({count}): {names}"
broken_lines: "Cut off or unreadable, so check these lines ({count}): {names}"
untaught: "Passages still without questions ({count}): {names}"
from_model: "New questions for {game} from {model}: {added}. Passages taught: {passages}."
writing: Writing questions for passage {number} of {total}
gaps_found: "Of those, not covered by the rules: {gaps}."
kept: What was taught is kept, and the next run goes on from there.
no_usable: "{model} wrote no usable question."
nothing_taught: Nothing was taught. {cause} Try another model.
no_reader:
  cause: No model that makes rulings is connected.
  terminal: Use `rulebot model connect`, or teach with `--worksheet FILE`.
  page: You can teach the game with a chat assistant instead.
model_changed: The model was disconnected or changed.
busy: The model is still teaching {game}. Wait for it, or stop it there.
pasted_empty: I found no questions in that. Paste the assistant's whole reply to the file.
pasted_other_game: That names no passage of this game. Paste the assistant's reply to one of these parts, not the file.
left: "The model wrote nothing usable for {count} passages. To try them again: rulebot teach -g {game}"
all_taught: Every passage of {game} is taught.
no_part: "There is no such part. Parts of {game}: {parts}."
sheet_written: >-
  Part {part} of {parts} is in {file}. Give it to a chat assistant, save its reply, and run:
  rulebot teach -g {game} --from REPLY
offer: >-
  {model} can teach this game, which then gives rulings without it too. That sends {count} passages to {server}, in up
  to four requests each.
offer_question: "Teach it now? [y/N]"
offer_later: "To get rulings without waiting for {model}: rulebot teach -g {game}"
offer_none: >-
  For now you get the likeliest rules. For rulings, connect a model (rulebot model connect --help), or teach it with a
  chat assistant: rulebot teach -g {game} --worksheet FILE
filtered: "Dropped: {malformed} malformed, {repeated} repeated, {off_passage} off the passage."
done_before: "Passages that an earlier run taught: {count}. `rulebot teach -g {game} --undo model` starts afresh."
no_lessons: You have taught {game} nothing yet.
forgotten: "Lessons undone: {count}."
answered: answered by {passage}
wrong: not answered by {passage}
not_covered: not covered
dormant: "{verdict}, which is no longer in the game"
no_doubts: Nothing is unresolved in {game}.
doubt_unsettled: no ruling
doubt_wrong: marked wrong
doubt_not_covered: marked not covered
how_to_settle: 'Make one a house rule with: rulebot doubts -g {game} --settle ID --rule "TEXT"'
settled: "House rule {passage} now answers: {question}"
dismissed: "Dismissed: {question}"

# Errors
stopped: "{cause} {kept}"
bad_per_passage:
  terminal: --per-passage takes a number from 1 to {limit}, not {count}.
  page: A passage can have 1 to {limit} questions, not {count}.
reply_too_large: "{name} is larger than the limit of {limit} MB. Split it in parts."
reply_unreadable: "{name} has over {limit:,} objects without questions. Is it the right file?"
reply_not_text: "{name} is not text. Save the reply as plain text."
reply_empty:
  cause: "{name} holds no questions."
  terminal: >-
    It needs lines of {{"id": "...", "questions": ["..."]}}; `rulebot teach --prompt` asks an assistant for them.
  page: Paste the assistant's whole reply.
reply_other_game:
  cause: "Unknown ids: none in {name} is a passage of {game} ({ids})."
  terminal: Check -g, or start again from `rulebot teach -g {game} --export FILE`.
  page: Check that the reply is for this game.
