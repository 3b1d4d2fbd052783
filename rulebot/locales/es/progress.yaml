# What is being done, while the user waits.
ocr: Reconociendo el texto de {name}
reading: Leyendo {name}
straightening: Enderezando {name}
cutting: Dividiendo {name} en pasajes
waiting: Esperando {seconds} s a {server} ({problem})
preparing: Preparando el {model}, solo esta vez
preparing_step: "Preparando el {model}, solo esta vez: {step}"
loading_libraries: cargando las bibliotecas
fetching: descargando el modelo
converting: convirtiéndolo
storing_vocabulary: guardando su vocabulario
asking: Preguntando
