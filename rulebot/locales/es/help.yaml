# See the English file.
Usage: Uso
Examples: Ejemplos
Arguments: Argumentos
Options: Opciones
Commands: Órdenes
Required: obligatorio
Default: "por defecto: {value}"

ARG: DATO
COMMAND: ORDEN
FILE: ARCHIVO
GAME: JUEGO
ID: ID
IP: IP
KEY: CLAVE
MODEL: MODELO
NAME: NOMBRE
OPTIONS: OPCIONES
PACK: PAQUETE
PLAYER: JUGADOR
QUESTION: PREGUNTA
ROLE: TIPO
RULE: REGLA
SECONDS: SEGUNDOS
SOURCE: FUENTE
TEXT: TEXTO
TITLE: TÍTULO
TOPIC: TEMA
URL: URL
WORDS: PALABRAS

--game: Su id, su título o parte de él. Si no lo pones, el juego de hoy.
--lang: El idioma de la respuesta, los errores y la ayuda.
--json: Escribe el resultado en JSON.
--no-model: No envía nada al modelo de lenguaje conectado.
--help: Muestra esta ayuda.

rulebot: Resuelve una duda de reglas de un juego de mesa citando la regla. Sin internet, en español o en inglés.
rulebot examples: |-
  rulebot ask -g corona "¿puedo robar influencia de la reserva común?"
  rulebot tie -g shackleton "Ana puntos=80 reputación=7" "Luis puntos=80 reputación=9"
  rulebot import reglamento.pdf -g azul
  rulebot serve --lan
rulebot --version: Muestra la versión.
rulebot --install-completion: Instala el autocompletado en este terminal.
rulebot --show-completion: Muestra el código del autocompletado, para copiarlo o adaptarlo.

ask: Pregunta una regla, o da las cifras y pregunta quién gana.
ask examples: |-
  rulebot ask -g corona "¿puedo robar influencia de la reserva común?"
  rulebot ask -g shackleton "Ana y Luis tienen 80, reputación 7 y 9. ¿Quién gana?"
  rulebot ask --batch preguntas.jsonl --json
ask QUESTION: En español o en inglés.
ask --batch: Responde a líneas de {{"question", "game"?}}; - es la entrada estándar.
ask --explain: Muestra las puntuaciones y las fuentes que hay tras la respuesta.
ask --translate: Pide al modelo que traduzca una regla que está en el otro idioma.
ask --more: Muestra más pasajes cercanos a la pregunta.
ask --lookup: Busca la pregunta en las reglas, aunque parezca una cuenta.

chat: Haz una pregunta tras otra, sin esperas y siguiendo el hilo.
chat examples: rulebot chat -g corona

serve: "Abre la página para la mesa: preguntas, reglas, preparación y puntos."
serve examples: |-
  rulebot serve                    # solo en este ordenador
  rulebot serve --lan -g corona    # cada cual escanea el código QR
serve --port: El puerto; con 0 se usa cualquiera que esté libre.
serve --lan: Deja entrar a los móviles de esta red, con un código QR.
serve --address: La dirección que va en el código QR, si el ordenador está en varias redes. Implica --lan.

faq: Muestra las preguntas frecuentes de un juego, o busca en ellas.
faq examples: rulebot faq -g corona empate
faq WORDS: Las palabras que buscas.

cards: Muestra las cartas de un juego por tipo, o busca entre ellas.
cards examples: rulebot cards -g corona beacon
cards WORDS: Un nombre, un tipo o un efecto.

guide: Explica cómo se juega, o las reglas de un tema, en orden de juego.
guide examples: rulebot guide -g corona otoño
guide TOPIC: Si no lo pones, cómo se juega.

show: Muestra un pasaje, con todas sus fuentes.
show examples: rulebot show old-kings-crown/clash-tie
show ID: El id del pasaje, que va al final de la línea de su fuente.

setup: Muestra la preparación de la partida, sin los pasos que sobran.
setup examples: rulebot setup -g shackleton -p 2
setup --players: Cuántos juegan; 1 es en solitario.

tie: Calcula quién gana, con los desempates.
tie examples: rulebot tie -g shackleton "Ana puntos=80 reputación=7" "Luis puntos=80 reputación=9"
tie PLAYER: Cada uno como "Nombre dato=valor ...".

check: Calcula una puntuación, un coste o un orden. Sin REGLA, muestra lo que se puede calcular.
check examples: |-
  rulebot check -g corona
  rulebot check -g corona lore-bonus conocimiento=5 vacío=sí
check RULE: Si no la pones, se muestran las que hay.
check ARG: Los jugadores y sus cifras.

score: Calcula la puntuación final. Sin JUGADOR, te pide los datos uno a uno.
score examples: |-
  rulebot score -g shackleton
  rulebot score -g azul "Ana puntos=12,7,9" "Luis puntos=10,11,5"
  rulebot score -g corona "Ana influencia=18 conocimiento=5 vacío=sí" "Luis influencia=19 vacío=no"
score PLAYER: Cada uno como "Nombre dato=valor ...".

games: Muestra los juegos que tienes.
games examples: rulebot games --json

use: Fija el juego de hoy, para no tener que poner -g. Sin JUEGO, dice cuál es.
use examples: rulebot use corona
use GAME: Su id, su título o parte de él.
use --clear: No deja ningún juego fijado.

sources: Muestra las fuentes de un juego, y activa o desactiva una expansión.
sources examples: rulebot sources -g corona --on wild-kingdom
sources --on: Pone en juego esta fuente.
sources --off: Deja fuera esta fuente.

import: |-
  Aprende un juego de su reglamento, o le añade otra fuente. Si el JUEGO no existe, lo crea.

  Lee PDF, DOCX, HTML, MHTML, Markdown, texto, fotos de las páginas,
  listas en CSV, XLSX, JSON o YAML, archivos ZIP y los del propio rulebot.
import examples: rulebot import reglamento.pdf faq.txt -g azul --name "Azul"
import FILE: Reglamentos, preguntas frecuentes, juegos exportados o carpetas.
import --game: Su id o su título.
import --name: El título del juego.
import --as: rules (reglas), expansion, errata, faq o cards (cartas). Si no lo pones, se deduce del archivo.
import --teach: Pide al modelo conectado que le enseñe el juego. Si no lo pones, te lo pregunta.

export: Guarda un juego en un archivo que otra persona puede importar. Incluye lo importado, las reglas de la casa y las lecciones.
export examples: rulebot export -g azul azul.rulebot
export FILE: Si no lo pones, JUEGO.rulebot.
export --force: Sobrescribe el archivo aunque no sea una exportación anterior.

remove: Quita una fuente o un juego. Un juego que viene con rulebot solo pierde lo que tú le añadiste.
remove examples: rulebot remove -g azul faq.txt
remove --game: Su id o su título.
remove SOURCE: Si no la pones, se quita el juego entero.
remove --yes: No pregunta antes.

restore: Recupera lo último que se quitó o se sustituyó. Todo se guarda 30 días.
restore examples: rulebot restore --list
restore ID: Su id, o su número en la lista. Si no lo pones, lo último.
restore --game: Solo lo de este juego.
restore --list: Muestra lo que se puede recuperar.

teach: |-
  Enseña a rulebot cómo se pregunta por un juego, para que responda sin modelo.

  Las lecciones solo orientan la búsqueda. Nunca se muestran como reglas.
teach examples: |-
  rulebot teach -g azul                         # con el modelo conectado
  rulebot teach -g azul --worksheet parte.txt   # con un asistente de chat, y luego --from
  rulebot teach -g azul --from respuesta.txt
  rulebot teach -g azul --endpoint http://localhost:11434/v1 --model qwen2.5:7b
  rulebot teach -g azul --list
  rulebot teach -g azul --undo file
teach --worksheet: Escribe una parte del reglamento, con sus instrucciones, para un asistente de chat.
teach --part: Qué parte. Si no lo pones, la primera sin enseñar.
teach --export: Escribe los pasajes; - es la salida estándar.
teach --from: Lee las preguntas; - es la entrada estándar.
teach --prompt: Muestra las instrucciones para un asistente.
teach --endpoint: "Un servidor compatible con OpenAI. Su clave va en RULEBOT_API_KEY."
teach --model: El modelo del servidor.
teach --per-passage: Preguntas por pasaje. Si no lo pones, 12.
teach --list: Muestra las lecciones.
teach --undo: "Deshace una lección, o todas las de un origen: table (la mesa), file (archivos), model (el modelo)."
teach --force: Sobrescribe el archivo aunque no sea una exportación anterior.

doubts: Muestra las dudas sin resolver, o convierte una en regla de la casa.
doubts examples: |-
  rulebot doubts -g corona
  rulebot doubts -g corona --settle k3q7x2ab --rule "Cualquiera puede mirar los descartes."
  rulebot doubts -g corona --dismiss k3q7x2ab
doubts --settle: Convierte esta duda en regla de la casa.
doubts --rule: La regla de la casa, para --settle.
doubts --dismiss: Quita esta duda de la lista.

prepare: Descarga los modelos y deja los juegos listos antes de la partida. Después no hace falta internet.
prepare examples: rulebot prepare
prepare --game: Si no lo pones, todos los juegos.

validate: Revisa los archivos de un juego, y dice en qué línea está cada error.
validate examples: rulebot validate knowledge/world-order
validate PACK: Carpetas o juegos. Si no pones ninguno, todos.
validate --game: Si no lo pones, todos los juegos.

doctor: Dice qué está instalado, preparado o dañado, y cómo arreglarlo.
doctor examples: rulebot doctor

eval: Mide las respuestas a un archivo de preguntas con su solución.
eval examples: rulebot eval tests/questions/held-out.jsonl
eval FILE: Líneas de {{"question", "game", "gold" o "evidence"}}.
eval --game: El juego de las líneas que no indican ninguno.
eval --failures: Muestra las preguntas que salieron mal.

house: Añade, muestra, edita o quita reglas de la casa.
house examples: rulebot house list -g corona

house add: Añade una regla de la casa.
house add examples: rulebot house add -g corona "Un choque empatado se decide con un dado." --replaces clash-tie
house add TEXT: La regla tal como se juega en tu mesa.
house add --replaces: La regla impresa a la que sustituye.
house add --sentence: Sustituye solo esta frase de ella.

house list: Muestra las reglas de la casa de un juego.
house list examples: rulebot house list -g corona

house edit: Cambia el texto de una regla de la casa. Conserva sus lecciones y lo que sustituye.
house edit examples: rulebot house edit -g corona 1 "Un choque empatado se decide con una moneda."
house edit ID: Su id, o su número en la lista.
house edit TEXT: Su nuevo texto.

house remove: Quita una regla de la casa.
house remove examples: rulebot house remove -g corona 1
house remove ID: Su id, o su número en la lista.

model: Conecta tu propio modelo de lenguaje, para resolver dudas de cualquier reglamento.
model examples: rulebot model connect http://localhost:11434/v1 --name MODELO

model connect: |-
  Prueba tu modelo de lenguaje, y deja que elija las frases que resuelven una pregunta.

  La respuesta sigue siendo el texto del reglamento. Un modelo que no supera la prueba no se usa.
model connect examples: |-
  rulebot model connect http://localhost:11434/v1 --name MODELO    # Ollama
  rulebot model connect http://localhost:1234/v1 --name MODELO     # LM Studio
  rulebot model connect http://localhost:8080/v1 --name MODELO     # llama.cpp
model connect URL: Un servidor compatible con OpenAI. Su clave va en RULEBOT_API_KEY.
model connect --name: El modelo, con el nombre que le da el servidor.
model connect --trust: Se salta la prueba.
model connect --timeout: Lo máximo que espera una pregunta. Si no lo pones, entre 30 y 120.

model status: Muestra el modelo conectado y cómo le fue en la prueba. No llama a ningún servidor.
model status examples: rulebot model status

model disconnect: Deja de usar el modelo y olvida sus respuestas. Lo que enseñó se conserva.
model disconnect examples: rulebot model disconnect
