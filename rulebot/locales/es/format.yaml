# Mistakes in rulebot's own YAML. Most are the {problem} of `mistake`.
mistake: "{file}:{line}: {problem}"
too_large: supera el límite de {limit} MB
the_file: el archivo
broken: "el YAML está mal escrito: «{detail}»"
broken_since: "el YAML está mal escrito: «{detail}» («{context}», desde la línea {line})"
no_passage: no existe el pasaje «{passage}»
gap_is_asked: esta pregunta sin respuesta figura también como respondida, en la línea {line}
lost_sentence: «{passage}» ya no tiene esta frase; cita su nueva redacción
add_takes: "`add` lleva o bien un texto o bien un pasaje"
reword_takes: "`reword` lleva un paso y un texto"
order_takes: "`order` lleva dos pasos o más, y ningún texto"
reset_takes: "`reset` no lleva pasos ni texto"
takes_one_step: "`{action}` lleva un paso, y ningún texto"
expected_text: 'aquí falta un texto (si contiene ": ", ponlo entre comillas)'
expected_number: aquí va un número entero, no «{text}»
not_a_choice: "«{text}» no es ninguna de estas opciones: {choices}"
expected_list: aquí va una lista
expected_fields: "aquí van líneas del tipo `nombre: valor`"
unknown_field: "el campo «{field}» no existe; aquí valen estos: {fields}"
missing_field: falta el campo «{field}»
second_document: aquí empieza un segundo documento YAML; deja solo uno por archivo
too_deep: supera el límite de {limit} niveles de anidamiento
tag: un juego no admite etiquetas YAML (!nombre)
aliases_too_large: al expandir los alias se supera el límite de {limit:,} valores
too_many_values: supera el límite de {limit:,} valores
unknown_alias: el alias *{alias} no existe
given_twice: «{field}» aparece dos veces
no_version: "el archivo debe indicar `format: {version}`"
newer_version: este rulebot lee el formato {newest}, no el {version}; actualiza rulebot para abrirlo
id_twice: el id «{id}» se usa dos veces
passage_too_long: el texto tiene {length:,} caracteres y el límite es de {limit:,}; divídelo en dos
verdict_without_question: un `verdict` necesita la pregunta a la que responde, en `question`
sentence_without_passage: indica con `replaces` el pasaje que tiene esta frase
no_evidence: una regla de la comunidad necesita `evidence` y `cites`
unknown_reference: «{name}» no está entre las `references` de este archivo
question_too_long: una pregunta puede tener {limit:,} caracteres como mucho
bad_name: "«{name}» no vale como nombre: usa minúsculas, cifras, '.', '_' y '-'"
scores_twice: >-
  una categoría puntúa de una sola manera: por unidades (`each` y `every`), con una tabla (`table`) o por mayoría
  (`majority`)
every_too_low: el «por cada» (`every`) debe ser 1 o más
bad_majority: "una mayoría lleva un número por jugador, y necesita una regla para los empates (`ties`): {choices}"
bad_tiebreak: >-
  solo un desempate posterior a la puntuación puede ser el recuento (`count`) o la bonificación (`bonus`) de una
  categoría, y no las dos cosas
nothing_to_count: "solo se pueden contar las entradas de una categoría que sea una lista de números (`entry: numbers`)"
no_figures: pon al menos un dato
too_many_rows: puede haber {limit} como mucho
bad_table: "una tabla tiene de 1 a {limit} filas, cada una como `cantidad: puntos`"
bad_figure_name: cada dato necesita un nombre distinto, con minúsculas, cifras y _
expected_short_number: aquí va un número entero de hasta seis cifras, no «{text}»
bad_step: «{key}» no es la clave de un paso
text_too_long: el texto tiene {length:,} caracteres y el límite es de {limit:,}
no_pack: "En {place} no hay ningún juego: no tiene {file} ni sources/*.yaml."
bad_id: el id lleva minúsculas y cifras
bad_timeout: la espera (`timeout`) va de 1 a {limit} segundos
no_passages: no contiene ningún pasaje
