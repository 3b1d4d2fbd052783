# What the readers of each format refuse, leave out or doubt.
example: «{text}»
example_on_page: «{text}» (página {page})
struck_text: "Se ha omitido el texto tachado: {examples}."
hidden_text: "Se ha omitido el texto oculto: {examples}."
white_text: >-
  Se ha leído texto en color blanco, que quizá no se vea en la página: {examples}. Bórralo si no es una regla.
unread_symbol:
  cause: "No se ha podido leer un símbolo, que aparece como �: {examples}."
  terminal: Escríbelo en el YAML de la fuente.
  page: Compruébalo en el original.
doubtful_formula: "Puede que una fórmula se haya leído mal: {examples}. Compruébala en el original."
unread_object: >-
  No se ha podido leer una fórmula, un campo o un archivo incrustado: {examples}. Es mejor que importes el documento en
  PDF.
doubtful_numbers: "Puede que los números de una lista no sean los que muestra Word: {examples}."
doubtful_table: "Puede que los valores de una tabla no estén en su columna: {examples}. Compruébala en el original."
too_many_styles: "La página tiene demasiadas reglas de estilo, así que puede haberse leído texto oculto: {examples}."
old_office: "{name} es un archivo antiguo de Office, o tiene contraseña. Guárdalo sin ella como DOCX, XLSX o PDF."
rtf: "{name} es un archivo RTF. Guárdalo como DOCX o PDF."
gif: "{name} es una imagen GIF. Guárdala como PNG."
postscript: "{name} es un archivo PostScript. Conviértelo a PDF."
no_entries: >-
  {name} no contiene cartas, preguntas ni correcciones: entradas con `name`, con `question` y `answer`, o con `errata`.
foreign_yaml:
  cause: "{cause}"
  terminal: "Tampoco es un YAML de rulebot: le falta `format: 1`. Consulta docs/pack-format.md."
cells_hidden: >-
  {name}: se han omitido las hojas, filas o columnas ocultas ({count}). Para importarlas, muéstralas o quita el filtro.
cells_struck: "{name}: se ha omitido el texto tachado. Celdas que lo tenían: {count}."
cells_unknown: >-
  {name}: las fórmulas con error o sin resultado guardado ({count}) aparecen como (?). Recalcula y guarda.
cells_date: >-
  {name}: revisa las celdas que tienen un día y un mes ({count}), porque Excel convierte en fecha un 1-2 o un 1/2.
lost_values: >-
  {name}: se han omitido los valores que no son una carta, una pregunta con respuesta ni una corrección ({count}), como
  «{example}».
lost_rows: "{name}: se han omitido las filas sin nombre o con más valores que encabezados ({count}), como «{example}»."
lost_questions: "{name}: se han omitido las preguntas sin respuesta ({count}), como «{example}»."
other_language: >-
  {name} parece estar en {languages:and}. Solo funcionan bien el español y el inglés, así que dará malas respuestas.
languages_left_out: >-
  {name}: se ha omitido el texto en {others:and}, y se conserva el que está en {kept:and}. Solo funcionan bien el
  español y el inglés.
page: Página {number}
pages: Páginas {numbers}
pages_damaged: "{pages}: el contenido está dañado y se ha omitido."
pages_scanned: "{pages}: el contenido es un escaneo o una imagen, y se ha omitido."
pages_gibberish: "{pages}: se ha omitido el texto que sale ilegible."
pages_second_hand: >-
  {pages}: se ha usado el texto que reconoció el escáner, que puede tener palabras y cifras equivocadas.
pages_with_holes: "{pages}: no se han podido leer algunas letras."
pages_blurred: "{pages}: el reconocimiento de texto (OCR) no ha podido leer buena parte."
pages_turned: >-
  {pages}: el reconocimiento de texto (OCR) no ha podido leer buena parte; quizá el texto esté de lado o del revés.
pages_ocr_failed: "{pages}: el reconocimiento de texto (OCR) ha fallado."
the_photos: El PDF de las fotos
photos_poor: >-
  {photos}: la imagen es demasiado borrosa, oscura o pequeña, o no tiene texto, y se ha omitido. Repítela más de cerca y
  con buena luz.
photos_doubtful: >-
  {photos}: no se ha reconocido todo el texto, así que pueden faltar palabras o líneas. Revísalo, o repite la foto.
photos_damaged: "{photos}: la imagen está incompleta o dañada, y se ha omitido. Vuelve a copiarla."
photos_ocr_failed: "{photos}: el reconocimiento de texto (OCR) ha fallado, y la imagen se ha omitido."
ocr_lacks_languages:
  cause: Tesseract, el programa que reconoce el texto (OCR), no tiene los datos de {languages:and}.
  terminal: "Instálalos con: {command}"
  page: Hay que instalarlos en el ordenador del anfitrión.
ocr_windows_command: "{command} (marca «Spanish» en los datos de idiomas)"
ocr_missing:
  cause: Tesseract, el programa que reconoce el texto (OCR), no está instalado.
  terminal: "Instálalo con: {command}"
  page: Hay que instalarlo en el ordenador del anfitrión.
ocr_broken:
  cause: Tesseract, el programa que reconoce el texto (OCR), no arranca.
  terminal: "Vuelve a instalarlo con: {command}"
  page: Hay que volver a instalarlo en el ordenador del anfitrión.
ocr_lacks_orientation:
  cause: Tesseract, el programa que reconoce el texto (OCR), no tiene los datos de orientación (osd).
  terminal: "Instálalos con: {command}"
  page: Hay que instalarlos en el ordenador del anfitrión.
pdf_unreadable: "{name} es un PDF dañado: no se puede leer ninguna página. Vuelve a descargarlo o a copiarlo."
read_by_ocr: >-
  {place}: el texto se ha reconocido en la imagen (OCR), y puede haber cifras mal leídas. Compruébalas en la página.
too_many_photos: "{name} supera el límite de {limit} páginas fotografiadas. Impórtalo por partes."
needs_ocr: "{name} solo se puede leer con reconocimiento de texto. {problem}"
frame: "{name} (página {page})"
photo_too_large: "{name} supera el límite de {limit} megapíxeles. Guarda una copia más pequeña."
empty: "{name} está vacío."
not_pdf: "{name} no es un PDF."
pdf_cut_off: "{name} está incompleto: falta el final del PDF. Vuelve a descargarlo o a copiarlo."
pdf_locked: "{name} tiene contraseña. Guarda una copia sin ella y usa esa."
pdf_damaged: "{name} es un PDF dañado, o no tiene páginas. Vuelve a descargarlo o a copiarlo."
too_many_pages: "{name} tiene {pages:,} páginas y el límite es de {limit:,}. Divídelo en partes."
no_page: "El reglamento no tiene página {page}: va de la 1 a la {pages}."
page_not_shown: La página {page} del reglamento está dañada y no se puede mostrar.
the_rulebook: El reglamento
archive_damaged: "{name} está incompleto o dañado. Vuelve a descargarlo o a guardarlo."
archive_too_many_files: "{name} supera el límite de {limit:,} archivos."
archive_too_large: "{name} supera el límite de {limit} MB al descomprimirlo. Divídelo en partes."
archive_locked: "{name} tiene contraseña. Guarda una copia sin ella."
unknown_compression: "{name} está comprimido de una forma que rulebot no lee. Vuelve a guardarlo."
too_many_paragraphs: "{name} supera el límite de {limit:,} párrafos. Divídelo en partes."
word_list: >-
  {name} es una lista de palabras, no un reglamento: supera el límite de {limit:,} párrafos de una o dos palabras. Si
  contiene reglas, importa solo esas.
not_document: "{name} es una foto o un archivo comprimido, no un documento."
too_many_lines: "{name} supera el límite de {limit:,} líneas. Divídelo en partes."
unknown_document: "{name} es un tipo de documento que rulebot no lee. Guárdalo como PDF o como CSV."
too_much_text: "{name} supera el límite de {limit} MB de texto. Divídelo."
binary: >-
  {name} es un archivo binario, no texto. rulebot lee PDF, DOCX, HTML, Markdown, texto, fotos, CSV, XLSX, JSON, YAML y
  ZIP.
failed_download: "{name} no es lo que dice su nombre: solo tiene unas pocas palabras. Vuelve a descargarlo."
no_web_page: "{name} está incompleto, o no contiene ninguna página web. Vuelve a guardar la página."
styles_too_deep: "{name} tiene una fórmula o una hoja de estilos con demasiados niveles. Guárdalo como texto."
web_page_too_deep: "{name} supera el límite de {limit:,} niveles de anidamiento. Guárdalo como texto."
tables_too_large: Las tablas de {name} superan el límite de {limit} MB. Divídelo en partes.
word_damaged: "{name} es un documento de Word dañado. Ábrelo en Word y vuelve a guardarlo."
inserted_document: un documento entero insertado
own_line: en una línea aparte
word_too_large: "{name} supera el límite de {tags:,} etiquetas o {megabytes} MB de XML. Divídelo en partes."
csv_broken: "{name} está incompleto o es un CSV mal escrito: «{detail}». Revisa sus comillas."
too_deep: "{name} supera el límite de {limit} niveles de anidamiento."
field_twice: "{name} repite «{field}» en una misma entrada. Deja solo uno."
json_broken: "{name} está incompleto o es un JSON mal escrito, en la línea {line}: «{detail}»."
too_many_cells: "{name} supera el límite de {limit:,} celdas. Copia la lista a un libro nuevo."
workbook_damaged: "{name} es un libro de Excel dañado. Ábrelo en Excel y vuelve a guardarlo."
not_as_named: '{name} está dañado, o no es el tipo de archivo que dice su nombre. Vuelve a descargarlo o a guardarlo.'
