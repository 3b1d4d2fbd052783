# Errors and reports about games, house rules, marks and what was removed.
could_mean: "«{name}» podría ser {titles:or}."
unclear_game:
  cause: "{doubt} No se ha importado nada."
  terminal: 'Para añadirlo a ese juego, pon {flags:or}. Para crear uno nuevo, añade --name "{title}".'
  page: Elige ese juego en la lista, o ponle al nuevo un nombre más completo.
which_game:
  cause: ¿De qué juego?
  terminal: Indícalo con -g JUEGO, o fija el de hoy con `rulebot use JUEGO`.
  page: Elige uno primero.
unknown_language: No conozco el idioma «{name}». Usa {known:or}.
bad_id: '«{name}» no vale como id de un juego: usa letras, cifras y guiones.'
no_game:
  cause: No hay ningún juego «{name}».
  terminal: '`rulebot games` los enumera.'
  page: Elige uno de los juegos de la lista.
unknown_game:
  cause: No conozco el juego «{name}».
  terminal: '`rulebot games` los enumera.'
  page: Elige uno de los juegos de la lista.
unknown_game_near:
  cause: No conozco el juego «{name}». El más parecido es «{nearest}».
  terminal: '`rulebot games` los enumera.'
  page: Elige uno de los juegos de la lista.
ambiguous_game: «{name}» puede ser {games:or}. Escribe algo más del nombre.
unreadable: '{path}:1: no se puede leer: {reason}'
outside_folder: «{name}» no es un nombre de archivo de la carpeta de un juego.
saving: Guardando
bundled_source: «{name}» viene con rulebot. Solo puedes quitar las fuentes que hayas añadido tú.
several_sources: '{game} tiene varias fuentes llamadas «{name}». Indica una de estas: {keys}.'
no_source: '{game} no tiene ninguna fuente «{name}». Indica una de estas: {keys}.'
no_own_source: '{game} no tiene ninguna fuente «{name}». No le has añadido ninguna.'
nothing_to_export: No has añadido nada a {game}, y cualquier rulebot trae ya sus reglas.
export_to_folder: '{path} es una carpeta. Indica el archivo que hay que escribir, por ejemplo {example}.'
not_an_export:
  cause: '{path} ya existe y no es una exportación anterior, así que no lo he tocado.'
  terminal: Indica otro archivo, o añade --force para sobrescribirlo.
empty_house_rule: La regla de la casa está vacía. Escríbela tal como la jugáis.
long_house_rule: La regla de la casa tiene {length:,} caracteres y el límite es {most:,}. Divídela en dos.
too_many_house_rules:
  cause: Un juego puede tener como mucho {most:,} reglas de la casa.
  terminal: 'Quita alguna antes: `rulebot house list -g {game}` las enumera.'
  page: El anfitrión puede quitar algunas, en Casa.
not_printed: '{id} no es una regla impresa de {game}, así que una regla de la casa no puede sustituirla.'
sentence_of_what:
  cause: Has indicado una frase, pero no de qué regla es.
  terminal: Indica también la regla, con --replaces ID.
no_sentence: '«{words}» no es una sola frase de {id}. Indica su número: {listed}'
no_house_rule:
  cause: '{game} no tiene ninguna regla de la casa «{name}».'
  terminal: '`rulebot house list -g {game}` las enumera.'
  page: Puede que la hayan quitado.
unknown_mark: No conozco la marca «{name}». Usa {known}.
too_many_marks:
  cause: Un juego puede tener como mucho {most:,} marcas.
  terminal: 'Deshaz algunas antes: `rulebot teach -g {game} --list` las enumera.'
  page: El anfitrión puede quitar algunas, en Casa, en Lecciones.
mark_of_what: La marca «{verdict}» necesita el id del pasaje al que se refiere.
other_games_passage: '{id} no es un pasaje de {game}.'
unknown_teacher: No hay lecciones de «{name}». Usa {known}.
no_lesson:
  cause: '{game} no tiene ninguna lección «{name}».'
  terminal: '`rulebot teach -g {game} --list` las enumera.'
  page: Puede que la hayan quitado.
no_doubt:
  cause: '{game} no tiene ninguna duda «{name}».'
  terminal: '`rulebot doubts -g {game}` las enumera.'
  page: Puede que alguien la haya resuelto ya.
quoted: «{text}»
more: '{count:,} más'
kept_game: '{title}: el juego entero, con sus reglas de la casa y sus lecciones'
kept_additions: '{title}: todo lo que le habías añadido'
kept_source: '{title}: la fuente {names:and}'
kept_edition: '{title}: la edición anterior a la importación de {names:and}'
kept_house_rule: '{title}: la regla de la casa {names:and}'
kept_house_rules: '{title}: todas sus reglas de la casa'
kept_merged: '{title}: tal como estaba antes de importarle {names:and}'
kept_overwritten: '{title}: tal como estaba antes de que {names:and} sustituyera uno de sus libros'
kept_wording: '{title}: la redacción anterior de una regla de la casa, {names:and}'
kept_lessons: '{title}: lo enseñado sobre {names:and}'
kept_doubt: '{title}: la duda {names:and}'
kept_setup: '{title}: tus correcciones de la preparación'
kept_displaced: '{title}: {names:and}, que se apartó al recuperar algo anterior'
nothing_to_restore: No hay nada que recuperar. Lo que se quita o se sustituye se guarda {days} días.
no_removal:
  cause: No hay nada que recuperar llamado «{name}».
  terminal: '`rulebot restore --list` enumera lo que hay.'
  page: Puede que ya se haya recuperado.
restore_game_first: Se quitó {title} entero. Recupera primero el juego.
restore_which:
  cause: No queda nada quitado ni sustituido, pero hay otras cosas guardadas.
  terminal: Indica una de las de `rulebot restore --list`.
