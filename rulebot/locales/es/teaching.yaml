# For a person to hand to an assistant.
prompt: |-
  El archivo adjunto contiene las reglas de un juego de mesa, un pasaje por línea,
  cada uno con su "id". Escribe las preguntas que harían los jugadores en plena partida.

  Para cada pasaje, escribe {count} preguntas que ese pasaje responda: la mitad en español
  y la mitad en inglés, sea cual sea el idioma de las reglas.
  - Cubre todos los datos del pasaje, incluidas sus excepciones.
  - Usa las palabras de los jugadores más que las del manual, y no nombres el juego.
  - Varía la forma: sí o no, "qué pasa si", una discusión, unas palabras sueltas.
  - Cada pregunta debe entenderse por sí sola. No escribas respuestas.
  - Sáltate los índices y los créditos.

  Después escribe 40 preguntas que harían los jugadores de este juego y que ningún pasaje
  responda, ni en parte. Comprueba cada una con todo el archivo. Ponles el id null.

  Responde solo con un objeto JSON por línea, copiando cada id tal cual:
  {{"id": "el id del pasaje", "questions": ["...", "..."]}}
  {{"id": null, "questions": ["...", "..."]}}

  Si te quedas sin espacio, para tras una línea completa y sigue cuando diga "continúa".

# The same as one file for each part of a book.
sheet: |-
  # Tarea (parte {number} de {parts})

  Abajo hay pasajes de las reglas de un juego de mesa, cada uno con su id y sus frases numeradas. Escribe las preguntas que los jugadores teclearían en el móvil en plena partida. Un buscador las usará para encontrar la regla.

  Para cada pasaje, escribe tantas preguntas como indica, todas respondidas por ese pasaje: la mitad en español y la mitad en inglés, sea cual sea el idioma de las reglas.
  - Empieza cada pregunta con el número de la frase que la responde, como en "[2] ¿puedo mover dos veces?".
  - Cubre todos los datos y excepciones, y sobre todo lo que daría pie a discutir.
  - Usa palabras cotidianas más que las del manual, y distintas cada vez. No nombres el juego.
  - Varía la forma: sí o no, "qué pasa si", una situación de la partida, una discusión, unas palabras sueltas.
  - Cada pregunta debe entenderse por sí sola. No escribas respuestas.
  {gaps}
  Responde en el chat solo con un objeto JSON por línea, copiando cada id tal cual:
  {{"id": "el id del pasaje", "questions": ["[1] ...", "[2] ..."]}}

  # Pasajes
sheet_gaps: |

  Después escribe {count} preguntas sin respuesta, la mitad en cada idioma: sobre los temas de estos pasajes, pero por un detalle que nada en este archivo resuelve, ni por deducción. Comprueba cada una con todo el archivo. Van al final y sin número:
  {{"id": null, "questions": ["...", "..."]}}
sheet_passage: "id: {id} ({count} preguntas)"
sheet_rest: "# El resto de las reglas, solo para comprobar las preguntas sin respuesta"

# For an endpoint, once for each passage. The example is a rule of no real game.
request: |-
  Una regla de un juego de mesa:
  {rule}

  Escribe {count} preguntas cortas y distintas, en español, que haría un jugador y que esta regla responda. Usa palabras cotidianas y cubre cada parte de la regla. Una pregunta por línea, sin respuestas.
example_rule: |-
  Alimentar a los yaks
  Al anochecer, paga un nabo por cada uno de tus yaks. El yak que no come se escapa. Las crías no comen.
example_words: yak yaks nabo nabos
example_questions:
  - ¿Cuántos nabos come un yak?
  - ¿Qué pasa si no puedo alimentar a un yak?
  - ¿Las crías de yak también comen?
  - ¿Cuándo se da de comer a los yaks?
  - Me he quedado sin nabos, ¿pierdo mis yaks?
  - ¿Puedo quedarme con un yak hambriento?

exported: "Pasajes escritos en {file}: {count}. Dáselos a un asistente con el texto de `rulebot teach --prompt`."
from_file: "Preguntas nuevas para {game}: {added} (que las reglas no cubren: {gaps})."
known: "Ya enseñadas, o marcadas de otro modo en la mesa: {count}."
dropped: "Descartadas por vacías o demasiado largas: {count}."
unknown_ids: "Ids desconocidos, omitidos ({count}): {names}"
broken_lines: "Revisa estas líneas, cortadas o ilegibles ({count}): {names}"
untaught: "Pasajes aún sin preguntas ({count}): {names}"
from_model: "Preguntas nuevas de {model} para {game}: {added}. Pasajes enseñados: {passages}."
writing: Escribiendo preguntas para el pasaje {number} de {total}
gaps_found: "De ellas, sin respuesta en las reglas: {gaps}."
kept: Lo ya enseñado se conserva, y la próxima vez seguirá desde ahí.
no_usable: "{model} no escribió ninguna pregunta útil."
nothing_taught: No se ha enseñado nada. {cause} Prueba otro modelo.
no_reader:
  cause: No hay conectado un modelo que resuelva dudas.
  terminal: Usa `rulebot model connect`, o enseña con `--worksheet ARCHIVO`.
  page: Puedes enseñar el juego con un asistente de chat.
model_changed: El modelo se ha desconectado o cambiado.
busy: El modelo aún está enseñando {game}. Espera a que acabe, o detenlo allí.
pasted_empty: No he encontrado preguntas ahí. Pega la respuesta entera que dio el asistente al archivo.
pasted_other_game: Ahí no hay pasajes de este juego. Pega la respuesta del asistente a una de estas partes, no el archivo.
left: "El modelo no escribió nada útil para {count} pasajes. Para reintentarlo: rulebot teach -g {game}"
all_taught: Todos los pasajes de {game} están enseñados.
no_part: "No existe esa parte. Partes de {game}: {parts}."
sheet_written: >-
  La parte {part} de {parts} está en {file}. Dásela a un asistente de chat, guarda su respuesta y ejecuta:
  rulebot teach -g {game} --from RESPUESTA
offer: >-
  {model} puede enseñarme este juego, y así resolveré dudas también sin él. Se envían {count} pasajes a {server}, con
  hasta cuatro peticiones cada uno.
offer_question: "¿Empezamos ya? [s/N]"
offer_later: "Para resolver dudas sin esperar a {model}: rulebot teach -g {game}"
offer_none: >-
  De momento verás las reglas más probables. Para que resuelva dudas, conecta un modelo (rulebot model connect --help)
  o enséñale con un asistente de chat: rulebot teach -g {game} --worksheet ARCHIVO
filtered: "Descartadas: {malformed} mal formadas, {repeated} repetidas, {off_passage} ajenas al pasaje."
done_before: "Pasajes ya enseñados antes: {count}. `rulebot teach -g {game} --undo model` empieza de cero."
no_lessons: Aún no has enseñado nada a {game}.
forgotten: "Lecciones deshechas: {count}."
answered: la responde {passage}
wrong: no la responde {passage}
not_covered: sin cubrir
dormant: "{verdict}, que ya no está en el juego"
no_doubts: No queda nada sin resolver en {game}.
doubt_unsettled: sin resolver
doubt_wrong: respuesta marcada como errónea
doubt_not_covered: marcada como no cubierta
how_to_settle: 'Convierte una en regla de la casa con: rulebot doubts -g {game} --settle ID --rule "TEXTO"'
settled: "La regla de la casa {passage} responde ahora a: {question}"
dismissed: "Descartada: {question}"

# Errors
stopped: "{cause} {kept}"
bad_per_passage:
  terminal: --per-passage admite un número de 1 a {limit}, no {count}.
  page: Las preguntas por pasaje pueden ser de 1 a {limit}, no {count}.
reply_too_large: "{name} supera el límite de {limit} MB. Divídelo en partes."
reply_unreadable: "{name} tiene más de {limit:,} objetos sin preguntas. ¿Seguro que es ese el archivo?"
reply_not_text: "{name} no es texto. Guarda la respuesta como texto sin formato."
reply_empty:
  cause: "{name} no contiene preguntas."
  terminal: >-
    Necesita líneas como {{"id": "...", "questions": ["..."]}}; `rulebot teach --prompt` se las pide a un asistente.
  page: Pega la respuesta entera del asistente.
reply_other_game:
  cause: "Ids desconocidos: ninguno de los de {name} es un pasaje de {game} ({ids})."
  terminal: Revisa -g, o empieza de nuevo con `rulebot teach -g {game} --export ARCHIVO`.
  page: Comprueba que la respuesta es de este juego.
