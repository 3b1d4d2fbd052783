# Reading and writing files. The system's reasons, which come first, follow a colon.
not_found: no existe ese archivo o carpeta
permission_denied: no tienes permiso
not_permitted: el sistema no lo permite
disk_full: el disco está lleno
over_quota: has agotado tu espacio en el disco
is_folder: es una carpeta
not_folder: no es una carpeta
read_only: el disco es de solo lectura
exists: ya hay un archivo con ese nombre
name_too_long: el nombre es demasiado largo
too_large_for_disk: el archivo es demasiado grande
disk_fault: el disco ha dado un error
cannot_write:
  cause: "No se puede escribir en {place}: {reason}."
  terminal: Libera espacio o corrige sus permisos; con RULEBOT_HOME y RULEBOT_CACHE puedes elegir otras carpetas.
  page: Hay que liberar espacio en el ordenador del anfitrión, o corregir los permisos de esa carpeta.
not_text: "{name} no es texto, o está cortado en mitad de un carácter."
binary: "{name} es binario, no texto."
too_large: "{path} supera el límite de {limit} MB."
cannot_read: "No se puede leer {path}: {reason}."
guessed_encoding: Se ha supuesto que el texto está en {encoding}. Si las tildes salen mal, guárdalo como UTF-8.
