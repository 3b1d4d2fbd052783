# How players speak of each rule's figures. docs/checker.md lists the keys. The glossary adds its synonyms.
scenery: Shackleton, Shackleton Base, base, fase
figures:
  points: {words: "puntos, PV, pts, ptos, puntuación, puntuaciones finales"}
  reputation: {words: "reputación, rep, nivel/pista/marcador/puntos/track de reputación"}
  track: {words: "marcador, pista, track, pista/marcador de puntos/puntuación/PV, puntos, PV, pts", units: "puntos, PV, pts"}
  projects: {things: "proyectos, proyectos financiados", units: "puntos, PV, pts"}
  labs:
    things: laboratorios, labs
    words: astronautas
    values: {0: vacío}
    sorts:
      engineer: {words: ingenieros, things: "laboratorio/lab/el/uno/otro de ingenieros, laboratorio amarillo"}
      technician: {words: técnicos, things: "laboratorio/lab/el/uno/otro de técnicos, laboratorio rojo"}
      scientist: {words: científicos, things: "laboratorio/lab/el/uno/otro de científicos, laboratorio azul"}
  corporations: {things: "corporaciones, puntuación corporativa, To Mars, Marte, Space Robotics", units: "puntos, PV, pts"}
  printed: {words: "valor, vale, puntos, PV, pts"}
  tier:
    values: {easy: objetivo fácil, middle: objetivo intermedio/medio, hard: objetivo difícil}
  second: {"yes": "segundo, segunda", "no": "primero, primera"}
  domes: {words: cúpulas}
  workshops: {words: "talleres, taller de ingenieros"}
  laboratories: {words: "laboratorios, labs"}
  headquarters: {"yes": "sede, cuartel general, HQ", counted: "yes"}
  engineers:
    words: ingenieros
    values: {0: vacío}
    requires: taller
    unclear: >-
      en un/una/el/la/los/las/su/sus/mi/mis cúpula/domo/laboratorio/lab/sede/cuartel/base, en cúpulas/laboratorios
  credits: {words: "créditos, puede/puedo pagar"}
  upkeep: {words: "mantenimiento, coste/costo de mantenimiento, pagar, debe, debo, factura", units: créditos}
  short: {words: "faltan, falta", units: créditos}
  loss: {words: "perder, pierde, pierdo, bajar, quitan, quita", units: reputación}
  size: {words: "tamaño, tamaño total"}
  neutral: {words: "cúpulas neutrales, neutrales"}
  damaged: {words: "tamaño, tamaño total"}
  sky_watch: {words: "Sky Watch, casilla, paso, pista de Sky Watch"}
rules:
  winner:
    scenery: >-
      recuento/conteo final, recuento, tras el recuento, tras la puntuación final, todo contado/sumado/incluido, ya
      sumada/sumado/sumados, sobran, sobra, sobrantes, después del recuento, ya contado, tras sumarlo/contarlo todo,
      tras contar/sumar todo, con todo, nivel, tras la tercera ronda, tras la ronda 3
    aside: créditos, titanio, tierras raras
    unread: más
  labs:
    topic: laboratorios, labs
    how_many: puntos, PV, puntúa, puntúan, valen
    gives: laboratorios, labs, da, dan, suma, suman, gana, aportan
    scenery: >-
      dentro, alberga, albergan, contiene, contienen, tipo, color, que toca, correcto, adecuado, correspondiente, que
      corresponde, puntuación final, ocupados, alojados, construidos, del tipo, propio, que les corresponde, que le
      toca, correspondientes, buenos, llenos con, lleno con
    bare: labs
  final:
    topic: marcador, pista, track, antes del recuento, antes de la puntuación final
    alone: puntuación final/total, puntuación, total, acaba, termina, puntos finales
    who: gana, ganó, ganador
    gives: puntos, PV, suma
    scenery: >-
      dentro, alberga, contiene, tipo, color, que toca, correcto, adecuado, correspondiente, puntuación final, valen,
      dan, recibe, gana, financiados, que corresponde, propio, antes del recuento final, que valen
    glue: por, puntuación final
    figures:
      reputation: {words: "reputación, rep, nivel/pista de reputación", unclear: "puntos finales, ya sumada/sumado"}
      damaged: {}
      sky_watch: {}
    how_many: en total, suma en total
  goal-bonus:
    topic: objetivo, meta
    how_many: extra, bonus, adicionales, añade, de más, bonificación, por la/su/mi reputación
    gives: puntos, PV, reputación, objetivo, da, dan, gana, gano, suma, sumo, recibe, reclamar, reclamarlo
    scenery: >-
      reclama, reclamo, reclamar, reclamado, cumple, cumplo, completa, corporativo, corporación, casilla, nivel, acaba
      de, quiere, consigue, logra, marcador, cumplir, completo, completar
    bare: reputation
    aside: puntos, PV, ronda
  goal:
    topic: objetivo, meta
    how_many: puntos, PV, puntúa
    gives: objetivo, da, gana, gano, suma, sumo, recibe, anota, reclamar, reclamarlo
    scenery: reclama, reclamo, reclamar, reclamarlo, reclamado, cumple, cumplo, completa, corporativo, corporación
    aside: ronda
  upkeep:
    topic: mantenimiento, coste de mantenimiento
    how_many: paga, pago, pagar, debe, cuesta, créditos, coste, sale
    alone: mantenimiento, coste/costo de mantenimiento
    gives: ronda, fase de mantenimiento, asciende
    scenery: >-
      construido, estructuras, edificios, dentro, trabajando, fase de mantenimiento, toca, pagar, construye, ha
      construido, nivel, llega, en el cráter, metido, colocado
    absent: descuento, más estructuras
    aside: ronda
  unpaid-upkeep:
    topic: mantenimiento, faltan, falta, debe, pagar
    how_many: pierde, pierdo, quitan, restan, cuesta, perder
    gives: puntos, PV, impago, deuda, no pagar, no poder pagar
    scenery: >-
      toca, fase de mantenimiento, para pagar, para pagar el mantenimiento, para el mantenimiento, no puede/puedo pagar,
      no le/me llega, dispone, nivel, en el marcador
    bare: credits
    aside: ronda
  reputation-floor:
    topic: perder, pierde, pierdo, bajar, quitan, quita
    how_many: pierde, pierdo, quitan, restan, cuesta, perder
    gives: puntos, PV
    scenery: toca, debe, debo, carta, efecto, obliga, hace, nivel, en el marcador
    bare: reputation
    aside: ronda
  crater:
    topic: fila, línea
    who: astronauta, lleva, queda, recibe, recoge
    gives: se queda
    scenery: cráter, astronauta, mantenimiento, fase de mantenimiento, estructuras, edificios, suman, suma
    aside: ronda
  asteroid:
    topic: asteroide
    how_many: pierde, pierdo, quitan, restan, cuesta
    gives: puntos, PV, asteroide
    scenery: cae, impacta, daña, dañadas, dañado, estructuras, sectores
