# Errors in asking about a game, browsing it, and changing its sheet, setup or sources in play.
question_too_long: La pregunta tiene {length:,} caracteres y el límite es de {limit:,}. Acórtala.
question_empty: La pregunta está vacía. Pregunta algo como «¿cómo se deshacen los empates?»
no_passage: "{game} no tiene ningún pasaje «{name}»."
no_passage_but_near: "{game} no tiene ningún pasaje «{name}». El más parecido es {nearest}."
no_source: "{game} no tiene ninguna fuente «{name}». Indica una de estas: {keys}."
several_sources: "{game} tiene varias fuentes llamadas «{name}». Indica una de estas: {keys}."
player_count: "Las reglas que tengo de {title} no sirven para {players}. Número de jugadores: {allowed}."
one_or_more: 1 o más
names_no_game:
  cause: «{name}» no indica ningún juego.
  terminal: Un id es como old-kings-crown/clash-tie; o añade -g JUEGO.
  page: Busca el pasaje en las reglas del juego.
no_page: No hay ninguna página de PDF que mostrar para {passage}.
last_source: Así {game} se quedaría sin reglas. Al menos una fuente tiene que seguir en juego.
own_sheet: "{game} trae su propia hoja de puntuación, que no se puede cambiar."
unknown_scoring_part: La puntuación tiene `sheet` y `tiebreak`, pero no «{part}».
sheet_mistake: "La hoja de puntuación tiene un error: {problem}."
bad_correction: "Eso no vale como corrección de la preparación: {problem}."
too_many_corrections: La preparación ha llegado al límite de {limit} correcciones. Vuelve a la lista del reglamento.
no_step: "{game} no tiene ningún paso ni pasaje «{step}». Vuelve a abrir la lista."
