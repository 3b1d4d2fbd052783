# Errors and reports about games, house rules, marks and what was removed.
could_mean: "{name!r} could mean {titles:or}."
unclear_game:
  cause: "{doubt} Nothing was imported."
  terminal: 'To add to it, give {flags:or}. For a new game, add --name "{title}".'
  page: Choose that game in the list, or give the new one a fuller name.
which_game:
  cause: Which game?
  terminal: Name one with -g GAME, or set tonight's with `rulebot use GAME`.
  page: Choose one first.
unknown_language: Unknown language {name!r}. Use {known:or}.
bad_id: '{name!r} cannot be a game''s id: use letters, digits and hyphens.'
no_game:
  cause: There is no game {name!r}.
  terminal: '`rulebot games` lists them.'
  page: Choose one of the games on the list.
unknown_game:
  cause: Unknown game {name!r}.
  terminal: '`rulebot games` lists them.'
  page: Choose one of the games on the list.
unknown_game_near:
  cause: Unknown game {name!r}. The nearest is {nearest!r}.
  terminal: '`rulebot games` lists them.'
  page: Choose one of the games on the list.
ambiguous_game: '{name!r} could be {games:or}. Give more of the name.'
unreadable: '{path}:1: cannot be read: {reason}'
outside_folder: '{name!r} is not a file name within a game''s folder.'
saving: Saving
bundled_source: '{name!r} comes with rulebot, and only a source of your own can be removed.'
several_sources: '{game} has several sources named {name!r}. Name one of: {keys}.'
no_source: '{game} has no source {name!r}. Name one of: {keys}.'
no_own_source: '{game} has no source {name!r}. You have added none to it.'
nothing_to_export: You have added nothing to {game}, and every rulebot has its bundled rules already.
export_to_folder: '{path} is a folder. Name the file to write, such as {example}.'
not_an_export:
  cause: '{path} exists and is not an earlier export, so it was left as it is.'
  terminal: Name another file, or add --force to overwrite it.
empty_house_rule: The house rule is empty. Write the rule as your table plays it.
long_house_rule: The house rule has {length:,} characters; the limit is {most:,}. Split it in two.
too_many_house_rules:
  cause: A game may have at most {most:,} house rules.
  terminal: 'Remove one first: `rulebot house list -g {game}` lists them.'
  page: The host can remove some, under House.
not_printed: '{id} is not a printed rule of {game}, so a house rule cannot replace it.'
sentence_of_what:
  cause: A sentence was named, but no rule.
  terminal: Name the rule that has that sentence too, with --replaces ID.
no_sentence: '{words!r} is not one sentence of {id}. Give its number: {listed}'
no_house_rule:
  cause: '{game} has no house rule {name!r}.'
  terminal: '`rulebot house list -g {game}` lists them.'
  page: It may have been removed.
unknown_mark: Unknown mark {name!r}. Use {known}.
too_many_marks:
  cause: A game may have at most {most:,} marks.
  terminal: 'Undo some first: `rulebot teach -g {game} --list` lists them.'
  page: The host can remove some, under House, in Lessons.
mark_of_what: The mark {verdict!r} needs the id of the passage that it is about.
other_games_passage: '{id} is not a passage of {game}.'
unknown_teacher: Unknown teacher {name!r}. Use {known}.
no_lesson:
  cause: '{game} has no lesson {name!r}.'
  terminal: '`rulebot teach -g {game} --list` lists them.'
  page: It may have been removed.
no_doubt:
  cause: '{game} has no doubt {name!r}.'
  terminal: '`rulebot doubts -g {game}` lists them.'
  page: Someone may have settled it.
quoted: “{text}”
more: '{count:,} more'
kept_game: '{title}: the whole game, with its house rules and lessons'
kept_additions: '{title}: all that you had added to it'
kept_source: '{title}: the source {names:and}'
kept_edition: '{title}: the edition from before {names:and} was imported'
kept_house_rule: '{title}: the house rule {names:and}'
kept_house_rules: '{title}: all its house rules'
kept_merged: '{title}: as it was before {names:and} was imported into it'
kept_overwritten: '{title}: as it was before {names:and} replaced one of its books'
kept_wording: '{title}: a house rule''s earlier wording, {names:and}'
kept_lessons: '{title}: what was taught about {names:and}'
kept_doubt: '{title}: the doubt {names:and}'
kept_setup: '{title}: your corrections to the setup'
kept_displaced: '{title}: {names:and}, set aside when something older was restored'
nothing_to_restore: There is nothing to restore. What is removed or replaced is kept for {days} days.
no_removal:
  cause: Nothing that can be restored goes by {name!r}.
  terminal: '`rulebot restore --list` lists what can.'
  page: It may have been restored already.
restore_game_first: '{title} itself was removed. Restore the game first.'
restore_which:
  cause: No removal or replacement is left to take back, but other things are kept.
  terminal: Name one from `rulebot restore --list`.
