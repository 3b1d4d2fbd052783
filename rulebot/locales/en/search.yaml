# Errors and progress of opening, indexing and teaching a game.
indexing: Indexing {game}
no_box: "{file}:1: the file is missing; it needs `format: 1` and a `title`"
id_taken: "{file}:{line}: the id {id!r} is already used in sources/{source}.yaml"
too_many_lessons:
  cause: A teacher may give a game at most {questions:,} questions, of {characters:,} characters in all.
  terminal: Teach fewer, or undo some with `rulebot teach --undo`.
  page: Teach fewer, or undo some.
cut_text: >-
  {file}:{line}: YAML takes {words!r} for a comment and leaves it out. If it is text, put the whole text in quotes; if
  it is a comment, put two spaces before the "#" and one after
