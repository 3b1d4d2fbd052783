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
show_more: Ver más (quedan {count})
offline: El ordenador del anfitrión no responde. Comprueba que rulebot sigue en marcha y que estás en la misma wifi.
no_key: Escanea el código QR de la pantalla del anfitrión para unirte a esta mesa.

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
status_answered: La regla dice
status_unsure: "No es seguro: decide la mesa"
status_not_covered: No está en las reglas
status_computed: Calculado
status_needs_input: Falta un dato
unsure_lead: Estos pasajes pueden ayudar, pero ninguno zanja la duda.
nearest: Pasajes más cercanos (no son la respuesta)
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

# A passage
house_rule: Regla de la casa
replaced: Sustituida por una regla de la casa
see_house_rule: Ver la regla de la casa
printed_rule: Sustituye a la regla impresa
printed_missing: No se pudo cargar la regla impresa a la que sustituye.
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

# Rules
part_book: Secciones
part_faq: Preguntas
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

# Score
which_sum: Qué calcular
player: Jugador {number}
name: Nombre
name_of: Nombre de {player}
plus_player: Añadir un jugador
minus_player: Quitar al último jugador
optional: opcional
list_hint: una lista, como 3,2
clear_sheet: Borrar las cifras
confirm_clear: ¿Borrar todas las cifras de esta hoja?
no_sums: rulebot no sabe puntuar este juego. Pregunta cómo se puntúa y verás la regla.

# House rules, doubts and lessons
part_rules: De la casa
part_doubts: Dudas
part_lessons: Lecciones
house_text: Cómo se juega en esta mesa
house_add: Añadir regla de la casa
house_added: Regla de la casa añadida.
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
player_range: "Jugadores: {range}"
imported: Añadido por el anfitrión
sources_of: Fuentes de {game}
invite: Invitar a otro jugador
invite_code: Código QR de esta mesa
invite_hint: Escanéalo con un móvil conectado a la misma wifi.
add_game: Añadir un juego
host_adds: Solo el anfitrión puede añadir o quitar un reglamento.
new_game: Un juego nuevo
upload_file: Reglamento
upload_formats: PDF, Word, HTML, Markdown, texto o CSV. Se queda en el ordenador del anfitrión.
upload_target: Añadirlo a
upload_title: Nombre del juego
upload_button: Subir
upload_too_large: El archivo supera el límite de {limit} MB.
upload_sending: Enviando {name}…
upload_reading: Leyendo {name}…
upload_indexing: Preparándolo para las preguntas…
upload_done: "{name} está listo. Pasajes: {passages}."
play: Jugar a {game}
