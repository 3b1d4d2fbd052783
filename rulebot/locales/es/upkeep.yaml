# `doctor`, preparing the models, and `eval`.
subject_libraries: bibliotecas
subject_home: tus datos
subject_cache: caché
subject_embedder: modelo de búsqueda
subject_reranker: modelo de ordenación
subject_ocr: reconocimiento de texto (OCR)
subject_reader: modelo lector
ocr_ready: listo
model_missing: falta {model}
model_damaged: "{model} está dañado"
prepare_model:
  terminal: Ejecuta `rulebot prepare`. Puede que necesite internet.
index_ready: "pasajes: {passages}; el índice está listo"
index_missing: "pasajes: {passages}; falta el índice"
index_stale: "pasajes: {passages}; el índice no está al día"
index_damaged: "pasajes: {passages}; el índice está dañado"
prepare_index:
  terminal: Ejecuta `rulebot prepare`. También se hace solo con la próxima pregunta.
clear_settings:
  terminal: Ejecuta `rulebot use --clear`.
libraries_missing: "sin instalar: {names}"
install_again: Vuelve a instalar rulebot.
libraries_ready: todas instaladas, con Python {version}
mend_folder:
  terminal: Libera espacio o corrige sus permisos, o pon otra carpeta en {variable}.
folder_unwritable: "no se puede escribir en {folder}: {reason}"
folder_nearly_full: el espacio libre en {folder} es de solo {megabytes} MB
unset_model:
  terminal: Quita la variable RULEBOT_{role} para que vuelva a resolver dudas.
not_calibrated: "{model} no está calibrado, así que ninguna respuesta es segura"
no_ocr: no se pueden leer páginas escaneadas ni fotos
no_orientation: no se pueden leer páginas escaneadas de lado o del revés
connect_again:
  terminal: Ejecuta `rulebot model disconnect`, o vuelve a conectar un modelo.
no_reader: no hay ningún modelo de lenguaje conectado
mend_game:
  terminal: Corrige esa línea, o saca ese archivo de su carpeta. `rulebot remove -g {game}` quita todo lo que añadiste.
pdf_gone: falta el PDF de {source}, así que no se pueden mostrar sus páginas
import_again: Vuelve a importarlo.
not_prepared: "No se ha podido preparar el modelo {model}: {cause}"
not_fetched:
  cause: no se ha podido descargar ({detail}).
  terminal: >-
    Conéctate a internet una vez y ejecuta `rulebot prepare`, o pon en RULEBOT_{role} una carpeta que contenga el
    modelo. `tie`, `check`, `faq` y `show` funcionan sin él.
  page: >-
    Conecta a internet el ordenador del anfitrión, solo esta vez, y vuelve a intentarlo. Mientras tanto puedes consultar
    las reglas y puntuar.
wrong_vocabulary: solo sirven los modelos con un vocabulario Unigram, como el de XLM-RoBERTa.
no_questions: "{path} no contiene preguntas."
expected_question: aquí va un objeto con "question"
expected_labels: falta "gold" o "evidence", que va vacío si las reglas no responden
bad_expect: '"expect" necesita "winners", "points", "value" o "needs"'
empty_evidence: un texto de "evidence" está vacío
stopped: se ha interrumpido
conversion_failed:
  cause: «{detail}».
  terminal: Comprueba que queda 1 GB libre en el disco y ejecuta `rulebot prepare`.
  page: Comprueba que queda 1 GB libre en el ordenador del anfitrión y vuelve a intentarlo.
bad_line: "{file}:{line}: {problem}"
not_json: no es JSON
must_be_str: '"{field}" debe ser un texto'
must_be_dict: '"{field}" debe ser un objeto'
must_be_list: '"{field}" debe ser una lista'
