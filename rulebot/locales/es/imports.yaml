# Errors and warnings of an import as a whole.
cannot_read: "No se puede leer {path}: {reason}. Revisa su nombre y sus permisos."
skipped: "Omitido: {cause}"
skipped_others:
  cause: "Se ha omitido lo que no parece un reglamento: {names}."
  terminal: Para importar uno de esos archivos, indícalo por su nombre.
  page: Para importar uno de esos archivos, súbelo por separado.
no_rulebook: No hay ningún reglamento en {place}.{skipped:following}
no_text: "{name} no contiene texto que se pueda leer.{warnings:following}"
loose_corrections: "{name}: correcciones cuya regla no se ha encontrado: {corrections}."
many_loose_corrections: "{name}: correcciones cuya regla no se ha encontrado: {corrections} y {more} más."
no_files: Indica al menos un archivo o una carpeta que importar.
not_picture: "{name} no es la imagen que dice su nombre. Vuelve a descargarla o a copiarla."
nested_zip: "{name} es un ZIP dentro de otro ZIP. Descomprime el de fuera."
not_file: "{name} no es un archivo normal. Guarda antes las reglas en uno."
too_large: "{name} supera el límite de {limit} MB. Divídelo o comprímelo."
too_many_passages: "{name} supera el límite de {limit:,} pasajes. Importa solo una parte."
fixed_role: «{source}» no puede cambiar de tipo. Eso solo se puede hacer con una fuente que hayas importado tú.
unknown_role: "«{role}» no es un tipo de fuente. Usa uno de estos: {roles}."
folder_too_large: "{place} supera el límite de {limit} MB. Elige menos archivos."
zipped_game:
  cause: "{name} contiene la carpeta de un juego."
  terminal: Descomprímelo, o pide que te lo envíen con `rulebot export`.
  page: Pide que te envíen el juego exportado, y sube ese archivo.
too_many_files:
  cause: "{place} supera el límite de {limit} archivos."
  terminal: Indica cuáles son los reglamentos.
  page: Sube solo los reglamentos.
bad_title: «{title}» no vale como nombre de un juego. Pon uno que tenga alguna letra o cifra.
title_too_long: El nombre de un juego puede tener {limit} caracteres como mucho. Pon uno más corto.
setup_kept: Has corregido la preparación, y el juego exportado también trae correcciones. Se conservan las tuyas.
copy_kept: Tu copia de {name} es distinta de la exportada. Se conserva la tuya.
replaced_unlike: "{name} ha sustituido a una fuente del mismo nombre con la que no tenía ningún pasaje en común."
same_name: Ya hay otro libro llamado {name}. Se conservan los dos; este, como «{key}».
foreign_yaml:
  cause: "{name} es YAML, pero no de rulebot: le falta `format: 1`."
  terminal: Consulta docs/pack-format.md.
bad_export: "{name} contiene «{entry}», que no forma parte de un juego. Pide que lo exporten de nuevo."
own_rule_first: Ya tienes una regla de la casa sobre la misma regla impresa que {rules:and}. Manda la tuya.
own_wording_kept: Ya tienes la regla de la casa {rules} con otro texto. Se ha conservado el tuyo.
much_shorter:
  cause: '{name} tiene {now:,} pasajes, y la edición a la que sustituye tenía {before:,}.'
  terminal: Si solo es un extracto, `rulebot restore` recupera el libro entero.
  page: Si solo es un extracto, vuelve a la edición anterior.
other_games_export:
  cause: Esta exportación es de {origin}, y se ha mezclado con {game}.
  terminal: 'Si es otro juego, deshazlo con: rulebot restore {id}'
  page: Si es otro juego, deshaz esta importación.
