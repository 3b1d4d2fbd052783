# Errors and warnings of an import as a whole.
cannot_read: "Cannot read {path}: {reason}. Check its name and permissions."
skipped: "Skipped: {cause}"
skipped_others:
  cause: "Skipped as no rulebook: {names}."
  terminal: Name a file to import it.
  page: To import one, upload it by itself.
no_rulebook: There is no rulebook in {place}.{skipped:following}
no_text: "{name} holds no text that could be read.{warnings:following}"
loose_corrections: "{name}: no rule was found for these corrections: {corrections}."
many_loose_corrections: "{name}: no rule was found for these corrections: {corrections}, and {more} more."
no_files: Name at least one file or folder to import.
not_picture: "{name} is not the picture that its name says. Download or copy it again."
nested_zip: "{name} is a ZIP within a ZIP. Unpack the outer one."
not_file: "{name} is not an ordinary file. Save the rules in one first."
too_large: "{name} is larger than the limit of {limit} MB. Split or compress it."
too_many_passages: "{name} makes more than the limit of {limit:,} passages. Import only a part of it."
fixed_role: "{source!r} keeps its role. Only a source that you imported can be given another."
unknown_role: "{role!r} is not a role. Use one of: {roles}."
folder_too_large: "{place} holds more than the limit of {limit} MB. Name fewer files."
zipped_game:
  cause: "{name} holds a game's own folder."
  terminal: Unpack it, or ask for a `rulebot export` of it.
  page: Ask for an export of the game, and upload that.
too_many_files:
  cause: "{place} holds more than the limit of {limit} files."
  terminal: Name the rulebooks in it.
  page: Upload only the rulebooks.
bad_title: "{title!r} cannot be a game's name. Give one with a letter or a digit in it."
title_too_long: A game's name may have at most {limit} characters. Give a shorter one.
setup_kept: You have corrected the setup, and so has the export. Yours was kept.
copy_kept: Your copy of {name} differs from the exported one. Yours was kept.
replaced_unlike: "{name} replaced a source of that name with no passage in common."
same_name: Another book is named {name} too. Both are kept, this as {key!r}.
foreign_yaml:
  cause: "{name} is YAML, but not rulebot's: it lacks `format: 1`."
  terminal: See docs/pack-format.md.
bad_export: "{name} holds {entry!r}, which is no part of a game. Ask for a new export."
own_rule_first: You have a house rule of your own on the same printed rule as {rules:and}. Yours comes first.
own_wording_kept: You have the house rule {rules} in other words. Yours was kept.
much_shorter:
  cause: '{name} has {now:,} passages, and the edition that it replaced had {before:,}.'
  terminal: If it is only an excerpt, `rulebot restore` brings the whole book back.
  page: If it is only an excerpt, go back to the earlier edition.
other_games_export:
  cause: This is an export of {origin}, and it has been mixed into {game}.
  terminal: 'If that is another game, take it out with: rulebot restore {id}'
  page: If that is another game, undo this import.
