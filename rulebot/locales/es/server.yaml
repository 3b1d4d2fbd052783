# The server's errors.
wrong_host: La cabecera Host no corresponde a este servidor. Abre el enlace que mostró al arrancar.
other_site: 'No se admiten peticiones de otros sitios: el Origin no es este servidor.'
no_key: Falta la clave, o ha caducado. Escanea el código QR.
host_only: Solo el anfitrión, con su enlace, puede subir, enseñar, editar o quitar.
too_fast: Este móvil ha enviado demasiadas peticiones en el último minuto. Vuelve a intentarlo dentro de {seconds} s.
too_large: La petición supera el límite de {limit:,} bytes.
stalled: La petición ha dejado de llegar. Envíala de nuevo.
cut_off: La petición ha llegado cortada.
no_route: No hay nada en esa dirección.
wrong_method: Esa dirección no admite ese método.
unparsed: No se ha podido leer el cuerpo de la petición.
not_json: El cuerpo no es JSON válido ({detail}).
not_an_object: El cuerpo debe ser un objeto JSON.
long_field: '{field}: admite como mucho {most} caracteres.'
bad_field: El campo {field} falta o no es válido ({detail}).
unexpected: Algo ha fallado en rulebot. Los detalles están en el ordenador del anfitrión.
no_undo: Eso ya no se puede deshacer desde aquí. El anfitrión puede quitarlo.
no_invitation: Solo este ordenador llega al servidor, así que no hay a quién invitar.
port_busy:
  cause: El puerto {port} ya está en uso.
  terminal: Elige otro con --port, o pon --port 0 para usar uno libre.
port_closed:
  cause: No se puede abrir el puerto {port} ({reason}).
  terminal: Elige otro con --port, o pon --port 0 para usar uno libre.
bad_address: '«{address}» no vale como dirección para los móviles. Este ordenador tiene: {own}.'
upload_busy: Todavía se está importando {name}. Espera a que termine.
upload_stopped: La importación de {name} se ha detenido antes de terminar.
upload_unstarted: 'No se ha podido empezar a importar {name}: {reason}.'
upload_unindexed: '{name} está guardado, pero no se ha podido preparar para las preguntas. Se intentará de nuevo con la
  primera.'
upload_crashed: No se ha podido leer {name}. Puede que el archivo esté dañado.
upload_mismatch: Las partes no suman el tamaño del envío. Envíalo de nuevo.
not_indexed: El juego está guardado, pero aún no está preparado para las preguntas. {error}
name_taken: Ese nombre podría ser el de {title}. Añade el archivo a ese juego, o pon un nombre más completo.
