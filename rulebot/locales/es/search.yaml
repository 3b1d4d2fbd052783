# Errors and progress of opening, indexing and teaching a game.
indexing: Indexando {game}
no_box: "{file}:1: falta el archivo; necesita `format: 1` y un `title`"
id_taken: "{file}:{line}: el id «{id}» ya se usa en sources/{source}.yaml"
too_many_lessons:
  cause: Cada fuente de lecciones puede enseñar a un juego {questions:,} preguntas como mucho, con {characters:,} caracteres en total.
  terminal: Enseña menos, o deshaz algunas con `rulebot teach --undo`.
  page: Enseña menos, o deshaz algunas.
cut_text: >-
  {file}:{line}: YAML toma «{words}» por un comentario y lo omite. Si es texto, pon todo el texto entre comillas; si es
  un comentario, deja dos espacios antes del «#» y uno después
