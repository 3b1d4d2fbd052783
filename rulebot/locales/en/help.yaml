# What `--help` prints. Each command has these keys:
#   COMMAND              its description; the first sentence stands in the list of commands
#   COMMAND examples     one a line
#   COMMAND --flag       for each option, by its long flag, unless the shared entry for that flag will do
#   COMMAND PLACEHOLDER  for each argument
Usage: Usage
Examples: Examples
Arguments: Arguments
Options: Options
Commands: Commands
Required: required
Default: "default: {value}"

# Placeholders, as the code's metavars spell them.
ARG: ARG
COMMAND: COMMAND
FILE: FILE
GAME: GAME
ID: ID
IP: IP
KEY: KEY
MODEL: MODEL
NAME: NAME
OPTIONS: OPTIONS
PACK: PACK
PLAYER: PLAYER
QUESTION: QUESTION
ROLE: ROLE
RULE: RULE
SECONDS: SECONDS
SOURCE: SOURCE
TEXT: TEXT
TITLE: TITLE
TOPIC: TOPIC
URL: URL
WORDS: WORDS

# Shared by several commands.
--game: "An id, a title, or part of one. Default: tonight's game."
--lang: The language of the reply, the errors and the help.
--json: Print JSON.
--no-model: Send nothing to the connected language model.
--help: Show this message and exit.

rulebot: 'Settle a board-game rule dispute: offline, in Spanish or English, quoting the rule.'
rulebot examples: |-
  rulebot ask -g corona "puedo robar influencia de la reserva comun?"
  rulebot tie -g shackleton "Ana points=80 reputation=7" "Luis points=80 reputation=9"
  rulebot import rulebook.pdf -g azul
  rulebot serve --lan
rulebot --version: Print the version.
rulebot --install-completion: Install completion for the current shell.
rulebot --show-completion: Show completion for the current shell, to copy it or customize the installation.

ask: Ask a rules question, or give figures and ask who wins.
ask examples: |-
  rulebot ask -g corona "puedo robar influencia de la reserva comun?"
  rulebot ask -g shackleton "Ana and Luis both have 80, reputation 7 and 9. Who wins?"
  rulebot ask --batch questions.jsonl --json
ask QUESTION: In Spanish or English.
ask --batch: Answer lines of {{"question", "game"?}}; - is standard input.
ask --explain: Show the scores and the sources behind the answer.
ask --translate: Have the model translate a ruling that is in the other language.
ask --more: Show more passages near the question.
ask --lookup: Look the question up, even if it looks like a sum.

chat: Ask question after question, with follow-ups, history and the models kept warm.
chat examples: rulebot chat -g corona

serve: 'Serve the page for the table: questions, rules, setup and scores.'
serve examples: |-
  rulebot serve                    # this computer only
  rulebot serve --lan -g corona    # everyone scans the QR code
serve --port: The port; 0 takes any free port.
serve --lan: Let phones on this network in, by a QR code.
serve --address: The address to put in the QR code, where the computer is on several networks. Implies --lan.

faq: List a game's FAQ rulings, or search them.
faq examples: rulebot faq -g corona empate
faq WORDS: Words to look for.

cards: List a game's cards by type, or show those that hold the words.
cards examples: rulebot cards -g corona beacon
cards WORDS: A name, a type or an effect.

guide: Print how to play, or one topic's rules, in playing order.
guide examples: rulebot guide -g corona otoño
guide TOPIC: 'Left out: how to play.'

show: Print one passage, with all its sources.
show examples: rulebot show old-kings-crown/clash-tie --lang es
show ID: The passage's id, which ends the line that names its source.

setup: Print the setup checklist, without the steps that don't apply.
setup examples: rulebot setup -g shackleton -p 2
setup --players: How many play; 1 is solo.

tie: Work out who wins, tiebreaks included.
tie examples: rulebot tie -g shackleton "Ana points=80 reputation=7" "Luis points=80 reputation=9"
tie PLAYER: Each as "Name figure=value ...".

check: Work out a score, a cost or an order. With no RULE, list what can be worked out.
check examples: |-
  rulebot check -g corona
  rulebot check -g corona lore-bonus lore=5 site_empty=yes
check RULE: Left out, the rules are listed.
check ARG: Players and figures.

score: Score the end of the game. With no PLAYER, fill in the sheet line by line.
score examples: |-
  rulebot score -g shackleton
  rulebot score -g azul "Ana points=12,7,9" "Luis points=10,11,5"
  rulebot score -g corona "Ana influence=18 lore=5 site_empty=yes" "Luis influence=19 site_empty=no"
score PLAYER: Each as "Name figure=value ...".

games: List the games on the shelf.
games examples: rulebot games --json

use: Set tonight's game, so that -g can be left out. With no GAME, show it.
use examples: rulebot use corona
use GAME: An id, a title, or part of one.
use --clear: Set no game.

sources: List a game's sources, and switch an expansion on or off for tonight.
sources examples: rulebot sources -g corona --on wild-kingdom
sources --on: Put this source in play.
sources --off: Leave this source out.

import: |-
  Learn a game from its rulebook, or add a source to one. An unknown GAME is created.

  Reads PDF, DOCX, HTML, MHTML, Markdown, text, photos of the pages,
  lists in CSV, XLSX, JSON or YAML, ZIPs, and rulebot's own files.
import examples: rulebot import rulebook.pdf faq.txt -g azul --name "Azul"
import FILE: Rulebooks, FAQs, exported games or folders.
import --game: An id or a title.
import --name: The game's title.
import --as: 'rules, expansion, errata, faq or cards. Default: told from the file.'
import --teach: 'Have the connected model teach it. Default: ask.'

export: Write a game's imports, house rules and lessons into one file that a friend can import.
export examples: rulebot export -g azul azul.rulebot
export FILE: 'Default: GAME.rulebot.'
export --force: Overwrite the file even if it is not an earlier export.

remove: Remove a source, or a game. A bundled game only loses what you added to it.
remove examples: rulebot remove -g azul faq.txt
remove --game: An id or a title.
remove SOURCE: Left out, the whole game goes.
remove --yes: Don't ask first.

restore: Take back the last removal or replacement. Each is kept for 30 days.
restore examples: rulebot restore --list
restore ID: Its id, or its number in the list. Left out, the latest.
restore --game: Only of this game.
restore --list: List what can be restored.

teach: |-
  Teach a game how players ask, so that it gives rulings with no model.

  Lessons only steer the search. They are never shown as rules.
teach examples: |-
  rulebot teach -g azul                        # by the connected model
  rulebot teach -g azul --worksheet part.txt   # by a chat assistant, then --from
  rulebot teach -g azul --from reply.txt
  rulebot teach -g azul --endpoint http://localhost:11434/v1 --model qwen2.5:7b
  rulebot teach -g azul --list
  rulebot teach -g azul --undo file
teach --worksheet: Write a part of the book, with its prompt, for a chat assistant.
teach --part: 'Which part. Default: the first one untaught.'
teach --export: Write the passages; - is stdout.
teach --from: Read questions; - is stdin.
teach --prompt: Print the prompt to give an assistant.
teach --endpoint: 'An OpenAI-compatible server. Its key: RULEBOT_API_KEY.'
teach --model: The server's model.
teach --per-passage: 'Questions a passage. Default: 12.'
teach --list: List the lessons.
teach --undo: 'Undo a lesson, or all those of: table, file, model.'
teach --force: Overwrite the file even if it is not an earlier export.

doubts: List the questions that stayed unresolved, or turn one into a house rule.
doubts examples: |-
  rulebot doubts -g corona
  rulebot doubts -g corona --settle k3q7x2ab --rule "Anyone may look through the discards."
  rulebot doubts -g corona --dismiss k3q7x2ab
doubts --settle: Turn this doubt into a house rule.
doubts --rule: The house rule, for --settle.
doubts --dismiss: Take this doubt off the list.

prepare: Fetch the models and index the games ahead of a game night. Afterwards no network is needed.
prepare examples: rulebot prepare
prepare --game: 'Default: every game.'

validate: Check packs, and name the file and line of each mistake.
validate examples: rulebot validate knowledge/world-order
validate PACK: 'Folders or games. Default: all.'
validate --game: 'Default: every game.'

doctor: Report what is installed, prepared or damaged, and how to mend it.
doctor examples: rulebot doctor

eval: Measure the answers to a file of labelled questions.
eval examples: rulebot eval tests/questions/held-out.jsonl
eval FILE: Lines of {{"question", "game", "gold" or "evidence"}}.
eval --game: The game of the lines that name none.
eval --failures: List the questions that went wrong.

house: Add, list, edit or remove house rules.
house examples: rulebot house list -g corona

house add: Add a house rule.
house add examples: rulebot house add -g corona "A tied clash is settled with a die." --replaces clash-tie
house add TEXT: The rule as your table plays it.
house add --replaces: The printed rule that it replaces.
house add --sentence: Replace only this sentence of it.

house list: List a game's house rules.
house list examples: rulebot house list -g corona

house edit: Reword a house rule. It keeps its lessons and what it replaces.
house edit examples: rulebot house edit -g corona 1 "A tied clash is settled with a coin."
house edit ID: Its id, or its number in the list.
house edit TEXT: Its new words.

house remove: Remove a house rule.
house remove examples: rulebot house remove -g corona 1
house remove ID: Its id, or its number in the list.

model: Connect your own language model, for rulings on any rulebook.
model examples: rulebot model connect http://localhost:11434/v1 --name MODEL

model connect: |-
  Test your own language model, and let it choose the sentences that settle a question.

  A ruling is still the book's own words. A model that fails the test makes none.
model connect examples: |-
  rulebot model connect http://localhost:11434/v1 --name MODEL    # Ollama
  rulebot model connect http://localhost:1234/v1 --name MODEL     # LM Studio
  rulebot model connect http://localhost:8080/v1 --name MODEL     # llama.cpp
model connect URL: 'An OpenAI-compatible server. Its key: RULEBOT_API_KEY.'
model connect --name: The model, as the server lists it.
model connect --trust: Skip the test.
model connect --timeout: 'The longest that a question waits. Default: 30 to 120.'

model status: Show the connected model, and how it did in the test. No server is called.
model status examples: rulebot model status

model disconnect: Stop using the model, and forget its rulings. What it taught stays.
model disconnect examples: rulebot model disconnect
