# Every word of the page.

# The frame
other_lang: en
other_lang_name: EN, English
dark_theme: Tema oscuro
change_game: "(cambiar de juego)"
tabs: Secciones
tab_ask: Preguntar
tab_rules: Reglas
tab_setup: Preparar
tab_score: Puntuar
tab_house: Casa
loading: Cargando…
retry: Reintentar
close: Cerrar
"yes": Sí
"no": "No"
undo: Deshacer
undone: Deshecho.
remove: "Quitar: {name}"
confirm_remove: ¿Quitar «{name}» para todos?
removed: Quitado.
edit: 'Editar: {name}'
see: Ver
kept_for: Se podrá recuperar durante {days} días.
goes_too: 'Con él se quita también:'
goes_house_rules: 'Reglas de la casa: {house_rules}'
goes_lessons: 'Lecciones: {lessons}'
goes_doubts: 'Dudas pendientes: {doubts}'
lessons_go_too: También se quita lo que se haya enseñado sobre ella.
removed_title: Quitado o sustituido
removed_on: '{when} · se guarda hasta el {last}'
restore: Recuperar
restored: Recuperado. {description}.
timed_out: El ordenador del anfitrión tarda demasiado en responder. Vuelve a intentarlo.
show_more: Ver más (quedan {count})
offline: El ordenador del anfitrión no responde. Comprueba que rulebot sigue en marcha y que estás en la misma wifi.
no_key: "La mesa se ha reiniciado, o este enlace ya no vale. Escanea el código QR de la pantalla del anfitrión. Si el anfitrión eres tú, abre tu enlace nuevo, que aparece ahí."

# Asking
welcome: ¿Cuál es la duda?
welcome_lead: Pregunta como lo harías en la mesa. Verás la regla y su fuente, o un claro «no está en las reglas».
examples: Prueba con una pregunta frecuente
ask_label: Tu pregunta
ask_placeholder: Pregunta por una regla…
ask_button: Preguntar
looking: Buscando en las reglas…
warming: Aún me estoy preparando. La primera respuesta tarda más…
tonight: Preguntas de hoy
clear: Borrar
cleared: Preguntas de hoy borradas.
stale: Se buscará de nuevo
renewed: Las reglas del juego han cambiado, y esta respuesta también.
status_answered: La regla dice
status_unsure: "Las reglas más probables"
status_not_covered: No está en las reglas
status_computed: Calculado
status_needs_input: Falta un dato
not_found: No lo he encontrado
unsure_lead: No sé seguro cuál se aplica. Leedlas y decidid.
more: "Más pasajes ({count})"
reading: "{model} las está leyendo…"
read_as: "Leída como: {question}"
ask_alone: Preguntar aparte
chosen_by: Palabras del reglamento, elegidas por el modelo {model}.
verdict_by: Según el modelo {model}, por las frases del reglamento marcadas abajo.
searched_by: El modelo {model} leyó los pasajes más probables, no todo el reglamento.
together: Lo resuelven estas frases juntas
translate: Traducir al español
translating: Traduciendo…
translation: Traducción automática · la regla es el original
nearest: Pasajes más cercanos, por si queréis leerlos
see_also: Excepciones y reglas enlazadas
related: Pasajes relacionados
switch_to: Cambiar a {game}
make_house_rule: Crear una regla de la casa
understood: Las cifras, tal como las leí
working: La cuenta
rules_applied: Reglas aplicadas
work_it_out: Calcular
give_a_figure: Rellena al menos una cifra.
mark_prompt: "Enséñale a rulebot para la próxima vez:"
mark_right: Era esta
mark_this_one: Esta es la respuesta
mark_wrong: No es esta
mark_not_covered: El libro no lo dice
marked: Anotado para la próxima vez.
by_table: Alguien de esta mesa marcó este pasaje como la respuesta.
marked_wrong: 'Anotado: no era esa.'
status_choosing: ¿Cuál la responde?
choose_lead: Elegid la regla que lo resuelve, o acordad una propia.
choose_none: No tengo otro pasaje para esta pregunta.
look_in_book: Buscar en el libro
table_says_no: Esta mesa ha marcado que el libro no lo dice.

# A passage
house_rule: Regla de la casa
expansion: "Expansión: {name}"
solo_only: Solo en solitario
replaced: Sustituida por una regla de la casa
see_house_rule: Ver la regla de la casa
superseded: 'Sin efecto: hay una regla de la casa más nueva'
see_newer_rule: Ver la que está en vigor
read_whole: Leer el pasaje entero
origin: De dónde sale
printed_rule: Sustituye a la regla impresa
printed_missing: No se pudo cargar la regla impresa a la que sustituye.
role_rules: Reglas
role_expansion: Expansión
role_errata: Fe de erratas
role_faq: Preguntas frecuentes
role_cards: Cartas
source_role: Qué es
source_on: Hoy está en juego
source_off: Hoy no está en juego
source_saved: Guardado.
switch_on: Ponerla en juego y repetir la pregunta
host_switches: El anfitrión puede ponerla en juego, en Juegos.
changed_rule: Regla a la que corrige
instead_of: "En lugar de: {text}"
replace_what: Qué sustituye
replace_whole: Toda la regla
may_replace: "Tu regla, «{text}», aún no está guardada. ¿Cambia la regla «{title}»?"
replace_all: Sustituye toda la regla
replace_sentence: O toca la única frase que sustituye
has_house_rule: 'Ya tenéis una regla de la casa para ella, y la tuya pasaría por delante: «{text}»'
replace_none: No sustituye nada
evidence_corroborated: Comunidad · corroborada
evidence_single-source: Comunidad · una sola fuente
faq_asks: La pregunta a la que responde
note: "Nota:"
has_note: Con nota
own_link: Enlace a este pasaje
copy: Copiar
copied: Enlace copiado. Lo puede abrir cualquiera de esta mesa.
page_short: pág. {page}
see_page: Ver la página {page}
page_of: "{name}, página {page}"
page_marked: Página {page} del reglamento, con el pasaje marcado
page_failed: No se puede mostrar esta página.
zoom: Ampliar
zoom_out: Página entera

# Rules
part_guide: Guía
part_cards: Cartas
topic: Tema
no_guide: Este juego no tiene guía.
no_cards: No conozco cartas de este juego.
part_book: Libro
part_faq: FAQ
part_glossary: Glosario
filter: Filtrar por palabra…
matches: "Coincidencias: {count}"
no_matches: Nada contiene esas palabras. La pestaña Preguntar también encuentra reglas dichas de otra forma.
no_book: Este juego aún no tiene reglas.
no_faq: Este juego no tiene preguntas frecuentes.
no_glossary: Este juego no tiene glosario.

# Setup
players: Jugadores
solo: Solitario
step: Paso {number}
setup_progress: "{done} de {total} hechos"
setup_ready: Todo listo. ¡A jugar!
start_again: Desmarcar todo
no_setup: No se encontraron pasos de preparación en las reglas de este juego.
other_setups: Otras preparaciones del reglamento
book_step: "El reglamento dice:"
correct_list: Corregir la lista
stop_correcting: Hecho
scope: Los cambios valen para
scope_all: Cualquier número de jugadores
scope_count: Solo {players} jugadores
scope_solo: Solo el solitario
step_up: Subir el paso {number}
step_down: Bajar el paso {number}
step_reword: Reescribir el paso {number}
step_drop: Quitar el paso {number}
step_added: Añadido como último paso.
own_words: El paso, con tus palabras
save_step: Guardar el paso
book_words: Volver al original
put_back: Volver a poner
add_own_step: Añadir un paso propio
add_passage: Añadir un pasaje del reglamento
add_as_step: Añadir como paso
book_list: Volver a la lista del reglamento
confirm_book_list: ¿Descartar estas correcciones y volver a la lista del reglamento?

# Contents
opening: Introducción
other_text: Recuadros, ilustraciones y otros textos
front_matter: Portada, índice y créditos

# Score
which_sum: Qué calcular
player: Jugador {number}
name: Nombre
name_of: Nombre de {player}
plus_player: Añadir un jugador
minus_player: Quitar al último jugador
clear_sheet: Borrar las cifras
status_proposal: Revisa las cifras
confirm_figures: Confirmar y calcular
correct_figures: Corregir las cifras
settle_places: Desempatar los demás puestos
not_a_sum: "No era una cuenta: búscalo en las reglas"
place: "{number}.º"
list_hint: una casilla para cada cifra
round_short: R{number}
change_sign: Cambiar el signo
none_of_them: Ninguno
plays: Juega con
plays_hint: para ver lo que solo puntúa cada uno
total: Total
player_removed: "Has quitado a {name}."
new_sum: Empezar otra cuenta
sheet_cleared: Cifras borradas.
book_says: Lo que dicen las reglas
next_in_series: "Siguiente: {name}"
carry_to_final: Llevar estos puntos a la hoja final
series_unfinished: "Las cifras de {name} están incompletas, y sin sus puntos no se sabe quién gana."
series_finish: Completar {name}
make_sheet: Crear la hoja de puntuación de este juego
edit_sheet: Editar la hoja de puntuación
sheet_title: Hoja de puntuación
sheet_lead: Pon lo que puntúa y cómo se desempata, tal como diga el reglamento. Valdrá para todos los móviles.
sheet_rows: Lo que puntúa
sheet_winner: Quién gana
sheet_goal: Gana
goal_highest: Quien tiene más puntos
goal_lowest: Quien tiene menos puntos
goal_target: Quien llega antes a una puntuación
sheet_target: Puntos que hay que alcanzar
sheet_shared: Si siguen empatados
shared_no: El reglamento no lo dice
shared_yes: Comparten la victoria
sheet_saved: Hoja guardada.
save: Guardar
cancel: Cancelar
row_add: Añadir algo que puntúa
row_name: Nombre
row_up: Subir
row_remove: Quitar
row_way: Cómo puntúa
way_adds: Se suma tal cual
way_subtracts: Se resta
way_each: Tantos puntos cada uno
way_every: Puntos por cada tantos
way_table: Según una tabla
way_majority: Bonus para quien tiene más
way_yes-no: Se tiene o no se tiene
row_each: Puntos por cada uno
row_points: Puntos
row_every: Por cada
row_entry: Cada jugador apunta
entry_number: Una cifra
entry_numbers: Varias cifras, una por cada cosa
table_count: Desde
table_hint: Cada fila vale desde esa cantidad hasta la siguiente. Por debajo de la primera no puntúa.
table_add: Añadir fila
table_drop: Quitar la última
table_twice: Hay dos filas de una tabla con la misma cantidad.
majority_awards: Puntos para el 1.º, el 2.º…
majority_needed: "Faltan los puntos del bonus de «{name}»."
majority_at_least: Mínimo para optar al bonus (si lo hay)
majority_ties: Si empatan
ties_all: Todos se llevan el bonus entero
ties_split: Se lo reparten, redondeando hacia abajo
ties_lowest: Cobran el puesto más bajo
ties_none: Nadie se lo lleva
ties_holder: Lo conserva quien ya lo tenía
link_add: Añadir un desempate
link_number: Desempate {number}
link_figure: "{name}"
link_count: "{name} (cuántos)"
link_bonus: "{name} (el bonus)"
link_other: Otra cosa
link_wins: Gana quien tiene
link_twice: Hay dos desempates iguales.
wins_highest: Más
wins_lowest: Menos
target_needs_rows: Añade al menos una cosa que puntúe.

# House rules, doubts and lessons
part_rules: De la casa
part_doubts: Dudas
part_lessons: Lecciones
house_text: Cómo se juega en esta mesa
house_add: Añadir regla de la casa
house_added: Regla de la casa añadida.
house_added_late: 'Alguien acababa de resolver esa duda. Tu regla también se ha guardado: míralas en Casa.'
house_known: Esa regla de la casa ya estaba.
house_new_text: El nuevo texto de la regla
host_edits: Para cambiar o quitar una, pídeselo al anfitrión.
house_saved: Regla de la casa guardada.
house_hint: Para sustituir una regla impresa, toca el icono de enlace que hay bajo esa regla.
replace_rule: Sustituirla por una regla de la casa
no_house_rules: No hay reglas de la casa. Aquí se juega según el libro.
doubts_lead: Preguntas que las reglas dejaron abiertas. Toca una para resolverla con una regla de la casa.
no_doubts: No hay dudas pendientes.
lessons_lead: Lo que ha enseñado esta mesa. Las lecciones guían la búsqueda y nunca se muestran como reglas.
no_lessons: Aún no hay lecciones. Marca una respuesta como buena o mala y aparecerá aquí.
lesson_answered: La responde este pasaje
lesson_wrong: No la responde este pasaje
lesson_not_covered: El libro no lo dice

# Games
choose_game: ¿A qué jugamos?
game_gone: El anfitrión ha quitado {title}.
player_range: "Jugadores: {range}"
imported: Añadido por el anfitrión
sources_of: Fuentes de {game}
invite: Invitar a otro jugador
invite_code: Código QR de esta mesa
invite_hint: Escanéalo con un móvil conectado a la misma wifi.
invite_address: Dirección de este ordenador
invite_address_hint: Si un móvil no consigue entrar, prueba con otra.
add_game: Añadir un juego
host_adds: Solo el anfitrión puede añadir o quitar un reglamento.
new_game: Un juego nuevo
upload_file: Reglamento
upload_formats: PDF, fotos de sus páginas, Word, HTML, texto, una lista de cartas o un ZIP. Se queda en el ordenador del anfitrión.
upload_target: Añadirlo a
upload_title: Nombre del juego
upload_button: Subir
upload_too_large: El archivo supera el límite de {limit} MB.
upload_sending: Enviando {name}…
upload_reading: Leyendo {name}…
upload_indexing: Preparándolo para las preguntas…
upload_done: "{name} está listo. Pasajes: {passages}."
upload_additions: 'Reglas de la casa y lecciones que traía: {additions}.'
upload_ready: '{name} está listo.'
upload_take_out: Deshacer esta importación
upload_added: '{name} se ha tomado como: {role}. Puedes cambiarlo en las fuentes del juego.'
upload_replaced: '{name} ha sustituido a su edición anterior, que se guarda {days} días.'
upload_unchanged: '{game} ya tenía {name}.'
upload_nothing_new: '{game} ya tenía este libro, así que {name} no ha cambiado nada.'
upload_go_back: Volver a la edición anterior
upload_lost: La subida de {name} se ha interrumpido. Envíalo de nuevo.
upload_done_away: La subida de {name} ha terminado.
upload_failed_away: No se ha podido importar {name}.
# Photos
photo_first: Fotografiar las páginas
photo_next: Fotografiar la siguiente
photo_page: Pág. {number}
photo_earlier: Adelantar la página {number}
photo_later: Atrasar la página {number}
photo_drop: Descartar la página {number}
photo_send: Subir {count} fotos como un libro
photo_book: Fotos {time}
photo_or_file: Sube fotos o un solo documento cada vez. Varios documentos pueden ir en un ZIP.
play: Jugar a {game}

# Teaching a whole game
teach_offer: Enseñarlo, para resolver dudas antes
teach_title: Enseñar {game}
teach_lead: Cuando aprende cómo preguntan los jugadores, rulebot resuelve dudas al momento y sin modelo.
teach_progress: "Pasajes enseñados: {done} de {total}"
teach_done: "Todos los pasajes están enseñados: {done} de {total}."
teach_untaught: Aún sin enseñar ({count})
teach_by_model: Con el modelo {name}
teach_sends: Se envían {count} pasajes a {server}, con hasta cuatro peticiones cada uno. Podéis jugar mientras tanto.
teach_start: Enseñar ahora
teach_continue: Seguir enseñando
teach_teaching: El modelo está enseñando el juego. Puedes salir de esta pantalla.
teach_stopping: Se detendrá tras este pasaje…
teach_stop: Detener
teach_no_model: Este ordenador no tiene conectado un modelo de lenguaje, así que usa un asistente de chat.
teach_by_assistant: Con un asistente de chat
teach_steps: >-
  Descarga una parte, adjúntala en el chat de tu asistente y dile «haz lo que pide el archivo». Quien gestione el
  asistente verá las reglas. Luego pega aquí su respuesta y sigue con la parte siguiente.
teach_part: Descargar la parte {number} de {total}
teach_paste: La respuesta del asistente
teach_send: Aprender de ella
teach_too_long: Es demasiado largo. Pega la respuesta de una sola parte cada vez.
teach_learnt: "Preguntas nuevas: {added}. Un pasaje cuenta como enseñado cuando tiene cuatro."
teach_left: El modelo no escribió nada útil para {count} pasajes. Reinténtalo, o usa un asistente de chat.
teach_incomplete: Parte de la respuesta llegó cortada o ilegible. Dile al asistente «continúa» y pega el resto.
host_teaches: Solo el anfitrión puede enseñar un juego entero.
