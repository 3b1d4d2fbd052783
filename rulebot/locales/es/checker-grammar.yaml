# The grammar of sums. The English file says how to read it.
endings: [[s, ""], [e, ""], ["n", ""], [e, ""], [s, ""]]
plural: s
head: 0
abbreviations: {EE.UU: EEUU, EE. UU: EEUU, U.E: UE, P.V: PV, vs: vs}
accented: {él: pronoun, sí: "yes", llevó: filler, acabó: filler, terminó: filler}  # words that their accent sets apart
also_names: [vale, dan, van, sale, mia]
player: jugador  # with a number or a letter, it makes a name
numbers:
  {cero: 0, un: 1, uno: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10,
   once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18,
   diecinueve: 19, veinte: 20, veintiun: 21, veintiuno: 21, veintiuna: 21, veintidos: 22, veintitres: 23,
   veinticuatro: 24, veinticinco: 25, veintiseis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30,
   cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100,
   doscientos: 200, doscientas: 200}
number_joiners: {10: "y"}
ordinal_endings: [º, ª, °, ro, ra, er, do, da, to, ta]
ordinals:
  1: primero, primeros, primera, primer, arriba del todo, en cabeza, en lo más alto
  2: segundo, segunda, segundos
  3: tercero, tercera, terceros, tercer
  4: cuarto, cuarta, cuartos
  0: último, últimos, última, abajo del todo
points: puntos, pts, ptos, PV, puntos de victoria, puntuación
aside: jugadores, jugadoras, somos, éramos, partida de, partida a
winner:
  who: >-
    gana, ganó, ganado, ganaría, ganador, ganadora, ganan, ganamos, vence, venció, vencedor, victoria, lleva/llevó/queda
    la partida/victoria, lleva/llevó el juego, impone, gane, vencido, vencedora, campeón, campeona, proclama, llevado la
    partida/victoria, queda con la partida/victoria, hace con la partida/victoria, queda/quedó primero, ganaron, lleva
    el desempate/triunfo
  gives: empate, desempate, puntos
  scenery: en cabeza, arriba, en el primer puesto/lugar, al frente, en lo más alto
words:
  who: >-
    quién, quiénes, qn, kien, de/para/a quién, qué jugador/potencia/facción, cuál de los/las dos/tres, qué bando/color,
    cuál de ellos/ellas/nosotros
  how_many: >-
    cuánto, cuánta, cuántos, cuántas, cuál, cómo se/queda/quedan, qué puntuación/bonus/coste/total/recompensa, cómo va
    el reparto, qué puntos/mantenimiento/influencia/penalización, qué saca/gana/cobra/paga, qué se lleva, calcula,
    calcúlame
  if: si, cuando, suponiendo, supongamos, dado que
  and: "y, e, junto con/a/al, además de, así como"
  comma: >-
    pero, mientras, mientras que, luego, después, seguido/seguida de/por, vs, contra, frente a, aunque, donde, porque,
    así que, en cambio, ya que, por último
  more: más
  nor: ni
  or: o, u
  not: "no, sin, nunca, tampoco"
  none: ningún, ninguno, ninguna, nada, ninguno/ninguna de los/las dos/tres, ninguno/ninguna de ellos/ellas/nosotros
  nobody: nadie, ningún jugador
  no_other: nadie más, ningún otro jugador
  rest: los/las demás, el resto, los/las otros/otras, los/las otros/otras dos/tres
  both: ambos, ambas, los/las dos, los/las 2, dos empatados/empatadas
  all: todos, todas, los/las tres/cuatro, todo el mundo, triple, cuádruple, tres/cuatro empatados/empatadas
  they: ellos, ellas
  each: cada uno/una/cual, por cabeza, c u, en cada uno/una
  respectively: respectivamente, en/por ese/este orden, resp
  tie: >-
    empate, empatan, empata, empatados, empatadas, empatado, empatada, empataron, empatamos, empató, igualados,
    igualadas, igualan
  also: también, tb, igual, igualmente
  another: otro, otra, el otro, la otra, otros, otras
  above: por encima, por delante, más arriba, más alto/alta, delante, encima, antes que
  below: por debajo, por detrás, más abajo, más bajo/baja, detrás, debajo
  pronoun: ella
  me: yo, tengo, llevo, acabé, terminé, saqué, hice, estoy, voy, acabo, termino, tenía yo, tuve, conseguí, quedé, logré
  name: >-
    rojo, roja, azul, verde, amarillo, amarilla, morado, morada, naranja, blanco, blanca, rosa, gris, violeta, lila,
    marrón, hermano, hermana, amigo, amiga, mujer, marido, novio, novia, padre, madre, hijo, hija, cuñado, cuñada,
    primo, prima, pareja
  article: un, una, un/una solo/sola/único/única
  of: de, del, d, por valor de
  in: en
  the: el, la, los, las, su, sus, mi, mis, este, ese, esa, esos, esas, nuestro, nuestra
  with: con
  to: a, al, para, pa
  only: solo, apenas, nada más que, tan solo, solamente, únicamente
  alias: soy, como, juega con/como, juego con/como, lleva a, llevo a, jugando con
  glue: final, finales, total, totales, fichas, ficha, construidas, construidos, construida, construido
  filler: >-
    es, son, era, eran, fue, fueron, sea, fuera, sido, está, están, estaba, estaban, estamos, estuviera, estando, hay,
    había, hubo, hubiera, hubiese, ha, han, he, hemos, tiene, tienen, tenemos, tenía, tenían, tuvo, tuviera, tuviese,
    tuvieran, teniendo, tenido, posee, conserva, lleva, llevan, llevamos, llevaba, llevó, llevado, llevara, acaba,
    acaban, acabó, acabaron, acabamos, acabado, acabada, termina, terminan, terminó, terminaron, terminamos, terminado,
    terminada, terminar, acabar, queda, quedan, quedó, quedaron, quedamos, quedado, va, van, vamos, iba, iban, saca,
    sacan, sacó, sacaron, sacado, hace, hizo, hicieron, hecho, hicimos, consigue, consiguió, consiguieron, conseguido,
    logra, logró, obtiene, obtuvo, llega, llegan, llegó, llegaron, cierra, cerró, cuenta con, juega, juegan, jugamos,
    jugó, jugando, sigue, siguen, se, le, les, lo, me, nos, que, q, ya, aún, todavía, ahora, ahora mismo, allí, ahí,
    allá, aquí, justo, exactamente, entonces, pues, bueno, vale, hola, oye, gracias, por favor, duda, pregunta, fin,
    partida, juego, resultado, resultados, entre, así, además, hoy, actualmente, en total, nada más, y nada más, por su
    parte, en realidad, perdón, dime, dinos, el/la que más, mesa, se llevo, al final, esta vez, suma, suman, sumó,
    sumaron, totaliza, totalizan, acumula, acumulan, acumuló, alcanza, alcanzó, alcanzan, anota, anotó, anotan,
    tuvieron, tuvimos, obtuvieron, obtenido, consiguen, consiguiendo, lograron, logrado, finaliza, finalizan, finalizó,
    finalizada, finalizar, cierran, cerraron, cerramos, concluye, dispone, mantiene, tenga, tengan, lleve, anda, andan,
    estuvo, encuentra, encuentran, resulta, sacamos, llegamos, llevaban, llevaron, acabando, terminando, quedando,
    jugado, jugaron, jugadas, recién, acabamos de, acaba de, solito, mira, a ver, una duda/pregunta, discutiendo,
    discusión, caso, situación, ejemplo, por ejemplo, concretamente, en concreto, es decir, o sea, también con, por
    ahora, de momento, en este momento, al terminar, al acabar, definitivo, definitiva, definitivos, en su haber, en su
    poder, por su lado, en cuanto a, respecto a, ayuda, porfa, buenas, anoche, ayer, al final del todo, en mesa, marca,
    marcan, marcó, registra, presenta, luce, junta, reúne, reunió, cuentan con, contaba con, situado, situada, sitúa,
    figura, esta ronda, su/mi turno, tras contar, haciendo cuentas, estaría, tendría, sería, acabara, quedara, resulta
    que, imagina, pongamos, digamos, justos, justas, exactos, exactas, clavados, limpios, pelados, todo, contado,
    sumado, calculado, contamos, recuento hecho, actual, actuales, propio, propios, propias, finalmente, obviamente,
    claro, simplemente, precisamente, encima de la mesa, de nuevo, por cierto, a su vez, sale a, asciende a, viene,
    venía, parte con, cuyo, cuya, en el que, en la que, tú, tienes, tenéis, vos, tenés, nosotros, nosotras, amigos,
    chicos, estoy con, actualmente con, sobre el tablero/mapa, llegado, alcanzado, anotado, acumulado, acumulados,
    conseguidos, obtenidos, disponibles, de sobra, tras la partida, después de contar, después de todo, una vez
  unread: >-
    menos, por, mitad, doble, veces, extra, antes, salvo, excepto, hasta, cada, entre los/las dos/tres, entre
    ambos/todos, juntos, pierde, perdió, pierden, sumar, súmale, resta, restar, réstale, quita, falta, faltan, necesita,
    gana, roba, gasta, olvidó, quizá, casi, unos, unas, al menos, ventaja, penalización, bonus, casa, casera, variante,
    expansión, solitario, equipo, no sé, mismo, misma, mismos, algo, puede, puedo, regla, reglas, le/me/les saca/sacó,
    desde abajo, de abajo, al revés, inverso, sin contar, previo, previa, al llegar, a falta de, pendiente, pendientes,
    sin sumar, aparte, a medias, provisional
asking:
  filler: >-
    todos, ellos, ella, debe, debería, tiene/tengo/hay que, por
    eso/ello, esta ronda, de los/las dos/tres, ambos, sería, será, serían, por, toca, da, dan, daría, recibe, recibo,
    reciben, gana, gano, obtengo, saco, consigo, corresponde, corresponden, tocan, supone, suponen, aporta, aportan,
    otorga, valen, reporta, eso, esto, ello, ahí, al final, finalmente, exactamente, en esta puntuación, por todo, todo,
    entre todos, entre los dos/tres, llevaría, sacaría, quien, acaba ganando, de ellos/ellas, por lo que, lo que, en
    concreto, en juego, puntuación
  asks_other: le/me queda/quedan, se queda, tiene ahora, acaba, termina
  asks_each: cada, cada uno/una/cual, cada jugador/potencia
