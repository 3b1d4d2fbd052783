# The grammar of sums. The English file says how to read it.
endings: [[s, ""], [e, ""], [s, ""]]
plural: s
head: 0
abbreviations: {EE.UU: EEUU, EE. UU: EEUU, U.E: UE, P.V: PV, vs: vs}
accented: {él: pronoun, sí: "yes", llevó: filler, acabó: filler, terminó: filler}  # words that their accent sets apart
also_names: [vale, dan, van, sale, mia]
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
  1: primero, primera, primer, arriba del todo, en cabeza, en lo más alto
  2: segundo, segunda
  3: tercero, tercera, tercer
  4: cuarto, cuarta
  0: último, última, abajo del todo
points: puntos, pts, ptos, PV, puntos de victoria, puntuación
aside: jugadores, jugadoras, somos, éramos
winner:
  who: >-
    gana, ganó, ganado, ganaría, ganador, ganadora, ganan, ganamos, vence, venció, vencedor, victoria,
    lleva/llevó/queda la partida/victoria, lleva/llevó el juego, impone
  gives: empate, desempate, puntos
  scenery: en cabeza, arriba, en el primer puesto/lugar, al frente, en lo más alto
words:
  who: quién, quiénes, qn, kien, de/para/a quién, qué jugador/potencia/facción, cuál de los/las dos/tres
  how_many: cuánto, cuánta, cuántos, cuántas, cuál, cómo se/queda/quedan, qué puntuación/bonus/coste/total/recompensa
  if: si, cuando, suponiendo, supongamos, dado que
  and: "y, e, junto con/a/al, además de, así como"
  comma: >-
    pero, mientras, mientras que, luego, después, seguido/seguida de/por, vs, contra, frente a, aunque, donde, porque,
    así que, en cambio, ya que, por último
  more: más
  nor: ni
  not: "no, sin, nunca, tampoco"
  none: ningún, ninguno, ninguna, nada, ninguno/ninguna de los/las dos/tres, ninguno/ninguna de ellos/ellas/nosotros
  nobody: nadie, ningún jugador
  no_other: nadie más, ningún otro jugador
  rest: los/las demás, el resto, los/las otros/otras, los/las otros/otras dos/tres
  both: ambos, ambas, los/las dos, los/las 2
  all: todos, todas, los/las tres/cuatro, todo el mundo, triple, cuádruple
  they: ellos, ellas
  each: cada uno/una/cual, por cabeza, c u, en cada uno/una
  respectively: respectivamente, en/por ese/este orden, resp
  tie: >-
    empate, empatan, empata, empatados, empatadas, empatado, empatada, empataron, empatamos, empató, igualados,
    igualadas, igualan
  also: también, tb, igual, igualmente
  another: otro, otra, el otro, la otra
  above: por encima, por delante, más arriba, más alto/alta, delante, encima, antes que
  below: por debajo, por detrás, más abajo, más bajo/baja, detrás, debajo
  pronoun: ella
  me: yo, tengo, llevo, acabé, terminé, saqué, hice, estoy, voy, acabo, termino, tenía yo
  player: jugador, jugadora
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
  only: solo, solamente, únicamente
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
    jugó, jugando, sigue, siguen, se, le, les, lo, me, nos, que, q, ya, aún, todavía, ahora, ahora mismo, allí, ahí, allá,
    aquí, justo, exactamente, entonces, pues, bueno, vale, hola, oye, gracias, por favor, duda, pregunta, fin, partida,
    juego, resultado, resultados, entre, así, además, hoy, actualmente, en total, nada más, y nada más, por su parte,
    en realidad, perdón, dime, dinos, el/la que más, mesa, se llevo, al final, esta vez
  unread: >-
    menos, por, mitad, doble, veces, extra, antes, salvo, excepto, hasta, cada, o, entre los/las dos/tres, entre ambos/todos,
    juntos, pierde, perdió, pierden, suma, sumar, súmale, resta, restar, réstale, quita, falta, faltan, necesita, gana,
    roba, gasta, olvidó, quizá, casi, unos, unas, al menos, ventaja, penalización, bonus, casa, casera, variante, expansión,
    solitario, equipo, no sé, mismo, misma, mismos, algo, puede, puedo, regla, reglas, le/me/les saca/sacó, desde abajo,
    de abajo, al revés, inverso, sin contar
asking:
  filler: >-
    cada, cada uno/una/cual, cada jugador/potencia, todos, ellos, ella, debe, debería, tiene/tengo/hay que, por eso/ello,
    esta ronda, de los/las dos/tres, ambos, sería, será, serían, por, toca
  asks_other: le/me queda/quedan, se queda, tiene ahora, acaba, termina
