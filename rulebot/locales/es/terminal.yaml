answered: REGLA
unsure: REGLAS MÁS PROBABLES
not_covered: SIN RESPUESTA
not_found: NO ENCONTRADO
computed: CALCULADO
needs_input: FALTA UN DATO
unsure_lead: No sé seguro cuál se aplica. Decide la mesa.
read_as: "Leída como: {question}"
reading: "{model} las está leyendo... (Ctrl-C para no esperar)"
chosen_by: Palabras del reglamento, elegidas por el modelo {model}.
verdict_by: Palabras del reglamento. El modelo {model} las eligió y dio el sí o el no.
searched_by: El modelo {model} leyó los pasajes más probables, no todo el reglamento.
translation: Traducción automática
translate_hint: "Para una traducción automática: {how}"
more_hint: "Para ver más pasajes: {how}"
nearest: "Temas más cercanos, que no resuelven esto"
related: Relacionado
see_also: Ver también
source: Fuente
note: Nota
faq: FAQ
page: pág. {page}
house_rule: REGLA DE LA CASA
printed_rule: "Regla impresa, sustituida en esta mesa:"
replaced: Sustituida por la regla de la casa {id}.
community: regla de la comunidad, {evidence}
corroborated: corroborada
single-source: una sola fuente
understood: Entendido
working: Cálculo
rule_applied: Regla aplicada
name_a_game: "Añade -g JUEGO, o fija el de hoy con `rulebot use JUEGO`: {games}"
switch: "Pregúntalo allí con: -g {game}"
confidence: "confianza: {confidence}"
tonight: "Juego de hoy: {title}"
no_game_tonight: No hay juego fijado para hoy.
tonight_mark: hoy
imported_mark: importado
damaged_mark: "dañado: {problem}"
no_rulings: Ninguna FAQ coincide. `rulebot ask` busca en todas las reglas.
guide: EN ORDEN DE JUEGO
no_guide: Las reglas que tengo de este juego no dan para una guía.
topics: "`rulebot guide TEMA` explica: {topics}"
no_cards: Ninguna carta coincide.
expansion: "EXPANSIÓN: {name}"
solo: SOLO EN EL MODO SOLITARIO
chat_alone_hint: "¿No seguía a la anterior? /alone la pregunta por separado."
chat_ask_in_full: Una pregunta que sigue a otra no se entiende sola, así que no se puede enseñar. Hazla antes completa.
no_setup: Las reglas que tengo de este juego no traen pasos de preparación.
setup_for: "Preparación: {title}, jugadores: {players}"
setup: "Preparación: {title}"
proposal: REVISA LAS CIFRAS
confirm_sum: Intro confirma · escribe una corrección («Ana 85», «Ana +5») · c las repasa · n lo busca en las reglas
not_a_correction: Eso no lo entiendo como una corrección. Con c puedes repasar las cifras una a una.
confirm_by_command: "Para confirmarlas o corregirlas (con --lookup, se busca en las reglas):"
chat_confirm_sum: Intro confirma. Para corregir, escribe «Ana 85» o «Ana +5», o /fix. /lookup lo busca en las reglas.
keep_hint: Intro deja el dato como está, y un guion (-) lo borra.
no_house_rules: No hay reglas de la casa.
house_added: Añadida la regla de la casa {id}.
house_removed: Quitada la regla de la casa {id}.
by_table: Alguien de esta mesa marcó este pasaje como la respuesta.
house_displaces: 'Deja sin efecto a esta otra: {text}'
house_beside: 'También está en vigor esta otra, para el resto de esa regla: {text}'
house_off: 'Las reglas de la casa están desactivadas. Para usarlas: rulebot sources -g {game} --on house'
export_replaced: Ha sustituido a la exportación anterior que tenía ese nombre.
house_edited: Cambiado el texto de la regla de la casa {id}.
superseded: 'Sin efecto: la regla de la casa {id}, más nueva, sustituye a lo mismo.'
house_replaces: sustituye a {id}
player_names: Jugadores, separados por comas
sheet_hint: Deja vacío el dato que no corresponda.
chat_welcome: Pregunta una regla. /help muestra las órdenes; /quit o Ctrl-D para salir.
chat_help: |-
  /game NOMBRE    cambiar de juego
  /ok [N]         el pasaje N (el primero, si se omite) respondió a la última pregunta
  /wrong [N]      el pasaje N era una respuesta equivocada
  /nothing        el reglamento no lo dice
  /undo           deshacer la última marca
  /show N         leer entero el pasaje N
  /more           más pasajes cercanos a la última pregunta
  /translate      una traducción automática de la regla
  /house TEXTO    añadir una regla de la casa
  /alone          repetir la última pregunta, sin unirla a la anterior
  /fix            corregir las cifras de la última cuenta
  /lookup         buscar la última pregunta en las reglas, si no era una cuenta
  /new            empezar otro tema
  /quit           salir
  También valen /juego, /bien, /mal, /nada, /deshacer, /ver, /más, /traducir, /casa, /aparte, /corregir, /buscar, /nuevo y /salir.
chat_switch: ¿Cambiamos a {title}? [s/n]
chat_which: "Escribe su nombre: {games}"
chat_learnt: Anotado. /undo lo deshace.
chat_learnt_wrong: Anotado. Pregunta otra vez para ver una respuesta sin ese pasaje; /undo lo deshace.
chat_undone: Deshecho.
chat_nothing_yet: Todavía no hay nada a lo que aplicarlo.
chat_no_passage: Indica un número de pasaje del 1 al {count}.
chat_no_more: No hay más pasajes para esa pregunta.
chat_no_translation: Solo se puede traducir una regla que esté en el otro idioma, y con un modelo conectado.
chat_unknown: No conozco la orden {command}. /help las muestra.
kind_number: ""
kind_numbers: " (separados por comas)"
kind_yes-no: " (sí/no)"
kind_choice: ""
chat_teach_hint: "Enséñame: /ok N si el pasaje N lo resuelve, /nothing si el reglamento no lo dice."
end_hint: Un punto (.) termina y deja el resto como está.
value: Valor
role_rules: reglas
role_expansion: expansión
role_errata: fe de erratas
role_faq: FAQ
role_cards: cartas
role_house: reglas de la casa
source_on: en juego
source_off: desactivada
sources_hint: "Para activar o desactivar una: rulebot sources -g {game} --on CLAVE, o --off CLAVE"
switch_on: "Para activarla: rulebot sources -g {game} --on {key}"
switch_on_question: ¿La activo? [s/N]
errata: FE DE ERRATAS
changed_rule: "Regla a la que corrige:"
may_replace: "Parece que cambia esta regla:"
replace_how: "Para que sustituya la frase marcada, o sin --sentence toda la regla:"
replace_question: "¿Sustituye la frase marcada (f), toda la regla (t) o ninguna (Intro)?"
replace_keys: f t
replaces_whole: "Sustituye toda la regla. Para sustituir solo una frase, añádela otra vez con --sentence y su número:"

# A wrong call.
usage_error: "{cause}\nMira `{command} --help`."
usage_suggestion: "{cause} ¿Querías decir {near:or}?"
usage_no_command: No existe la orden «{name}».
usage_no_option: No existe la opción {name}.
usage_missing_argument: Falta indicar {name}.
usage_missing_option: Falta la opción {name}.
usage_needs_value: La opción {name} necesita un valor detrás.
usage_takes_no_value: La opción {name} no lleva valor.
usage_not_a_number: "{name} tiene que ser un número entero."
usage_out_of_range: "{name} tiene que ser un número entero entre {low} y {high}."
usage_bad_value: No se puede leer o usar lo que has puesto en {name}.
usage_extra: Sobra «{extra}». Si un nombre tiene varias palabras, ponlo entre comillas.
usage_not_understood: No he entendido la orden.
completion_installed: Autocompletado de {shell} instalado en {path}. Funcionará cuando vuelvas a abrir el terminal.

# Any command's failure.
io: Ha fallado una lectura o una escritura
failed_at: "{where}: {reason}"
unexpected: "Error inesperado ({kind}): {error}. Prueba `rulebot doctor`; con RULEBOT_DEBUG=1 se ven más detalles."
interrupted: Interrumpido.

# ask
question_or_batch: Pon una pregunta o --batch ARCHIVO, pero no las dos cosas.
batch_line: "Línea {number}: {error}"
standard_input: La entrada estándar
batch_not_json: 'La línea no es JSON. Escríbela así: {{"question": "...", "game": "..."}}.'
batch_no_question: A la línea le falta un campo "question" con texto.
batch_bad_game: El campo "game" de la línea tiene que ser un texto.

# tie, check, score
figure_in_name: He tomado «{name}» por un nombre. Si {number} es una cifra, escribe "{stem} {figure}={number}".

# use, sources, doubts, teach
game_or_clear: Pon un juego o --clear, pero no las dos cosas.
on_and_off: «{key}» no puede ir a la vez en --on y en --off.
settle_or_dismiss: Pon --settle ID junto con --rule "TEXTO", o bien --dismiss ID.
endpoint_and_model: Para que enseñe un modelo hacen falta --endpoint URL y --model NOMBRE. No hay ninguno por defecto.
one_teaching_task: "Pon solo una de estas opciones: --worksheet, --export, --from, --prompt, --endpoint, --list o --undo."
part_needs_worksheet: --part solo vale junto con --worksheet ARCHIVO.
cannot_write: "No se puede escribir {file}: indica un archivo en una carpeta que exista."
cannot_read_questions: "No se puede leer {file}: {reason}. Indica el archivo que tiene las preguntas."
teacher_table: mesa (table)
teacher_file: archivo (file)
teacher_model: modelo (model)
teacher_pack: juego

# import, export, remove
import_not_indexed: El juego está guardado, pero aún no está listo para preguntas. {error}
exported: "Guardado en {file}. Otra persona puede añadirlo con: rulebot import {name} -g {game}"
nothing_to_remove: "{title} viene con rulebot, y no le has añadido nada que se pueda quitar."
doomed_source: "{source} de {title}"
doomed_additions: todo lo que añadiste a {title}, con sus reglas de la casa y sus lecciones
doomed_game: "{title}, con sus reglas de la casa y sus lecciones"
remove_question: ¿Quito {doomed}? [s/N]
not_removed: No se ha quitado nada.
removed: Se ha quitado {doomed}.
goes_sources: 'Fuentes: {count}'
goes_house_rules: 'Reglas de la casa: {count:,}'
goes_lessons: 'Lecciones: {count:,}'
goes_doubts: 'Dudas pendientes: {count:,}'
restorable: Puedes recuperarlo durante {days} días con `rulebot restore`.
import_restorable: 'La edición anterior se guarda {days} días: `rulebot restore` la recupera.'
restored: Recuperado. {description}.
displaced: 'Lo que había en su lugar ({names}) se guarda {days} días: rulebot restore {id}'
kept_until: '{id} · {when} · se guarda hasta el {until}'
nobody_to_ask: "No se ha quitado nada: no hay a quién preguntar. Añade --yes para quitarlo de todos modos."
add_to_game: Añadirlo a {title} ({game})
make_new_game: Crear un juego nuevo
which_is_it: ¿Qué hago? [1-{count}]
import_game: "{title} ({game})"
import_new_game: "{title} ({game}), un juego nuevo"
import_added: añadido como {role}. {findings}.
import_replaced: sustituye a la versión anterior, como {role}. {findings}.
import_unchanged: el juego ya tenía este archivo, así que su texto sigue igual. Cuenta como {role}.
import_nothing_changed: el juego ya tenía este archivo. No ha cambiado nada.
import_extras: "Reglas de la casa nuevas: {house_rules}. Lecciones nuevas: {lessons}."
warning: Aviso
import_role_hint: Si un archivo es de otro tipo, impórtalo otra vez con --as rules (reglas), expansion, errata, faq o cards (cartas).
import_folder: "Sus archivos YAML, que puedes editar: {folder}"
import_try: 'Ahora prueba: rulebot ask -g {game} "¿cómo termina la partida?"'
found_passages: "Pasajes: {count}"
found_pages: "páginas: {count}"
found_ocr_pages: "páginas leídas de una imagen: {count}"
found_setup_steps: "pasos de preparación: {count}"
found_faq_pairs: "preguntas frecuentes: {count}"
found_changes: "reglas que cambia: {count}"
found_doubtful: "reglas que quizá cambia: {count}"
found_kept_ids: "pasajes que conservan su id: {count}"
found_victory: cómo se gana
found_game_end: final de la partida

# serve
serve_open: Abre {link} en este ordenador. Añade --lan para usarlo desde los móviles.
serve_stop: Ctrl-C detiene el servidor.
serve_no_network: Este ordenador no está en ninguna red, así que ningún móvil puede llegar a él. Conéctalo a una wifi o a un punto de acceso y vuelve a empezar.
serve_host_only: "No compartas el enlace del anfitrión: permite subir y quitar cosas."
serve_players: "Jugadores: {link}"
serve_or: "        o: {link}"
serve_pick: Si los móviles no entran, pon otra de estas en el código QR con --address, o desde la página del anfitrión.
serve_host: "Anfitrión: {link}"

# prepare, validate, doctor
ready: Listo. A partir de ahora no hace falta internet.
game_ready: Listo para preguntas sobre ese juego.
valid: "{game}: sin errores, {passages} pasajes, {lessons} preguntas enseñadas"
needs_mending: "Hay que arreglar: {subjects}."
state_ok: bien
state_note: aviso
state_problem: problema

# eval
status_answered: regla
status_unsure: dudosa
status_not_covered: sin respuesta
status_computed: calculada
status_needs_input: falta un dato
status_error: error
measure_answerable: con respuesta
measure_unanswerable: sin respuesta
measure_computable: calculables
measure_top_1: acierto en el primero
measure_top_3: acierto entre los tres
measure_precision: precisión
measure_coverage: cobertura
measure_wrong_rulings: reglas equivocadas
measure_deciding_sentence: frase decisiva
measure_sentences_a_ruling: frases por regla
measure_half_answers: respuestas a medias
measure_verdicts_right: síes y noes correctos
measure_false_answers: respuestas falsas
measure_right_refusals: negativas correctas
measure_false_refusals: negativas equivocadas
measure_computed_right: cuentas correctas
measure_computed_or_offered: cuentas hechas o propuestas
measure_computed_wrong: cuentas equivocadas
measure_lookups_taken_for_sums: consultas tomadas por cuentas
