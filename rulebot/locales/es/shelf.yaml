# Errors and reports about games, house rules, marks and what was removed.
could_mean: "«{name}» podría ser {titles:or}."
unclear_game:
  cause: "{doubt} No se ha importado nada."
  terminal: 'Para añadirlo a ese juego, pon {flags:or}. Para crear uno nuevo, añade --name "{title}".'
  page: Elige ese juego en la lista, o ponle al nuevo un nombre más completo.
