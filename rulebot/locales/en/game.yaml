# Errors in asking about a game, browsing it, and changing its sheet, setup or sources in play.
question_too_long: The question has {length:,} characters; the limit is {limit:,}. Shorten it.
question_empty: The question is empty. Ask something like "how are ties broken?"
no_passage: "{game} has no passage {name!r}."
no_passage_but_near: "{game} has no passage {name!r}. The nearest is {nearest}."
no_source: "{game} has no source {name!r}. Name one of: {keys}."
several_sources: "{game} has several sources named {name!r}. Name one of: {keys}."
player_count: The rules I have for {title} are for {allowed} players, not {players}.
one_or_more: 1 or more
names_no_game:
  cause: "{name!r} names no game."
  terminal: An id looks like old-kings-crown/clash-tie; or add -g GAME.
  page: Look for the passage in the game's rules.
no_page: There is no PDF page to show for {passage}.
last_source: That would leave {game} with no rules. One source at least stays switched on.
own_sheet: "{game} comes with its own score sheet, which cannot be changed."
unknown_scoring_part: Scoring has a `sheet` and a `tiebreak`, and no {part!r}.
sheet_mistake: "The score sheet has a mistake: {problem}."
bad_correction: "That is no correction to the setup: {problem}."
too_many_corrections: The setup has the limit of {limit} corrections. Go back to the book's list.
no_step: "{game} has no such step or passage as {step!r}. Open the list again."
