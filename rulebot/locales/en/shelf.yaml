# Errors and reports about games, house rules, marks and what was removed.
could_mean: "{name!r} could mean {titles:or}."
unclear_game:
  cause: "{doubt} Nothing was imported."
  terminal: 'To add to it, give {flags:or}. For a new game, add --name "{title}".'
  page: Choose that game in the list, or give the new one a fuller name.
