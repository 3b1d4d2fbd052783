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
sieved: "Descartadas: {malformed} mal formadas, {repeated} repetidas, {off_passage} ajenas al pasaje."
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
