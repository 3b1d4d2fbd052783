# The grammar of sums. The English file says how to read it.
endings: [[s, ""], [e, ""], ["n", ""], [e, ""], [s, ""]]
conjugations:  # of a verb marked ~, by its ending
  ar: a an o amos aron aba aban ado ada ados adas ando ara aran aría arían aste ás
  er: e en o ió emos imos ieron ía ían ido ida idos idas iendo iera ieran ería
  ir: e en o ió imos ieron ía ían ido ida idos idas iendo iera ieran iría
sounds: [['c(?=[ei])|z', s], ['qu|c(?!h)', k], [v, b], ['(?<!c)h', ""], [ll, "y"], ['g(?=[ei])', j], ['(.)\1', '\1']]
winning: []
relatives: [que]
money: monedas
plus: mas
shortened: [rep, inf, may, reput]
plural: s
head: 0
abbreviations: {EE.UU: EEUU, EE. UU: EEUU, U.E: UE, P.V: PV, vs: vs, c/u: cada uno}
accented: {él: pronoun, sí: "yes", llevó: filler, acabó: filler, terminó: filler}  # words that their accent sets apart
also_names: [vale, dan, van, sale, mia, marco, marca, mano, nano, tío, cata]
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
own_tie: [empaté]
multiples: {triple: 3, cuadruple: 4}
apiece: [de, en]
totals: total, totales, sumar~, totalizar~, hacen, dan, en conjunto
points: puntos, pts, ptos, PV, puntos de victoria, puntuación
aside: jugadores, jugadoras, somos, éramos, partida de, partida a
winner:
  who: >-
    gana, ganó, ganado, ganaría, ganador, ganadora, ganan, ganamos, vence, venció, vencedor, victoria, lleva/llevó/queda
    la partida/victoria, lleva/llevó el juego, impone, gane, vencido, vencedora, campeón, campeona, proclama, llevado la
    partida/victoria, queda con la partida/victoria, hace con la partida/victoria, queda/quedó primero, ganaron, lleva
    el desempate/triunfo, ganar~, gané, vencer~, triunfar~, ganadores, ganadoras, lo/la
    lleva/llevó/llevaría/queda/quedó, se lo/la lleva/llevó/llevaría/queda/quedó, lleva/llevó el gato al agua, impuso,
    corona, coronó, alza/alzó con la victoria, triunfo, queda/quedó/termina/terminó/acaba/acabó primero/primera/arriba,
    queda/quedó/termina/terminó/acaba/acabó por delante, queda/quedó de primero, queda/quedó en primer lugar, sale/salió
    ganando, victoria compartida, winner, vencedores, damos/dan/da la partida/victoria, lleva/llevó la
    corona/copa/palma, hace/hizo con el triunfo, hizo con la partida/victoria, queda/quedó con el triunfo/juego, quedó
    con la partida/victoria, es la partida, ganando, gano, prevalece, llevo la partida/victoria, la/lo llevo, la
    gana/ganó, win, rey, reina, nuevo rey, nueva reina, lleva/llevó/queda/quedó el trono, sube al trono, queda/quedó con
    la corona, queda/quedó con el trono, queda/quedó con el primer lugar/puesto, lleva/llevó el primer lugar/puesto,
    obtiene/obtuvo/consigue/logra la victoria, obtiene/obtuvo/consigue el primer lugar/puesto,
    comparten/compartimos/comparte la victoria, comparten/compartimos el triunfo, es/hay empate, compartida
  gives: >-
    empate, desempate, puntos, partida, juego, por puntos/desempate, en este/ese caso, en definitiva, al desempatar, de
    verdad, oficialmente, absoluto, definitivo, persona, jugador, jugadora
  alone: >-
    resuelve, desempata, decide, define, pasa, ocurre, sucede, hace, hacemos, rompe, resultado, ganador, ganadora,
    veredicto, queda, quedamos, acaba, termina, resolvemos, desempatamos, cosa, procede
  scenery: en cabeza, arriba, en el primer puesto/lugar, al frente, en lo más alto
words:
  who: >-
    quién, quiénes, qn, kien, de/para/a quién, qué jugador/potencia/facción, cuál de los/las dos/tres, qué bando/color,
    cuál de ellos/ellas/nosotros, qien, kién, cuál de todos/nosotras, cuál jugador, qn de los dos, quién de los/las
    dos/tres, quién de nosotros/ellos/ellas, cuál gana/ganó/vence/ganaría, hay ganador/ganadora, tenemos
    ganador/ganadora, cuál es/sería/fue el/la ganador/ganadora
  how_many: >-
    cuánto, cuánta, cuántos, cuántas, cuál, cómo se/queda/quedan, qué puntuación/bonus/coste/total/recompensa, cómo va
    el reparto, qué puntos/mantenimiento/influencia/penalización, qué saca/gana/cobra/paga, qué se lleva, calcula,
    calcúlame, qué tanto/tanta/tantos/tantas, cuant, cto, ctos, cnto, cntos, qué me llevo, qué
    gano/cobro/pago/saco/recibo, q tanto, q/k pasa, qué da/dan, súmame, súmalo, qué
    puntúa/puntúan/anota/recibe/obtiene/consigue, qué me/le dan/da/toca/pagan
  if: si, cuando, suponiendo, supongamos, dado que
  and: "y, e, junto con/a/al, además de, así como"
  comma: >-
    pero, mientras, mientras que, luego, después, seguido/seguida de/por, aunque, donde, porque, así que, en cambio, ya
    que, por último, sin embargo, eso sí, en tanto que, por otro lado, por otra parte, aun así, xq, pq, y luego, y
    después, pro, puesto que
  more: más, mayor, mejor
  nor: ni
  or: o, u
  not: "no, sin, nunca, tampoco"
  none: ningún, ninguno, ninguna, nada, ninguno/ninguna de los/las dos/tres, ninguno/ninguna de ellos/ellas/nosotros
  nobody: nadie, ningún jugador
  no_other: nadie más, ningún otro jugador
  rest: los/las demás, el resto, los/las otros/otras, los/las otros/otras dos/tres
  both: >-
    ambos, ambas, los/las dos, los/las 2, dos empatados/empatadas, nosotros/nosotras dos, ellos/ellas dos, entrambos,
    los/las dos empatados/empatadas, hay dos con, dos jugadores con/empatados, dos de nosotros
  all: >-
    todos, todas, los/las tres/cuatro, todo el mundo, triple, cuádruple, tres/cuatro empatados/empatadas, los/las 3/4,
    todos/todas los/las tres/cuatro, nosotros tres/cuatro, a tres/cuatro bandas, hay tres/cuatro con, tres/cuatro
    jugadores con/empatados, tres/cuatro de nosotros
  they: ellos, ellas
  each: >-
    cada uno/una/cual, por cabeza, c u, en cada uno/una, cada jugador/jugadora/quien, por barba, por persona/jugador,
    cu, x cabeza
  respectively: respectivamente, en/por ese/este orden, resp
  tie: >-
    empate, empatan, empata, empatados, empatadas, empatado, empatada, empataron, empatamos, empató, igualados,
    igualadas, igualan, empatar~, igualar~, empaté, iguales, parejos, parejas, tablas, tie, empatadísimos,
    empatadísimas, a la par, mismos puntos, los mismos puntos, la misma puntuación, el mismo puntaje, empatazo,
    comparten/compartimos el primer puesto/lugar, comparten/compartimos el liderato/liderazgo, comparten/compartimos la
    cabeza, empatar~ la partida
  also: >-
    también, tb, igual, igualmente, tmb, tambn, tbn, lo mismo, ídem, otros tantos, asimismo, mismo, misma, mismos,
    mismas, idéntico, idéntica, idénticos, idénticas
  another: otro, otra, el otro, la otra, otros, otras
  above: >-
    por encima, por delante, más arriba, más alto/alta, delante, encima, antes que, antes en, más adelante, adelante,
    primero que, arriba de, mejor colocado/colocada/situado/situada/posicionado/posicionada, más alto/alta que, más
    arriba que, por arriba
  below: >-
    por debajo, por detrás, más abajo, más bajo/baja, detrás, debajo, abajo de, después que, por abajo, peor
    colocado/colocada/situado/situada/posicionado/posicionada, más abajo que, más atrás
  pronoun: ella, la suya, el suyo, los suyos, las suyas
  me: >-
    yo, tengo, llevo, acabé, terminé, saqué, hice, estoy, voy, acabo, termino, tenía yo, tuve, conseguí, quedé, logré,
    anoté, sumé, llegué a, llegué, cerré, obtuve, finalicé, alcancé, junté, acumulé, ando, tendría yo, mío, mía, a mí,
    conmigo, poseo, conservo, pongo, puse, soy yo, jugué, pujé, aposté, metí, tiré, revelé, bajé, fui, iba yo, traigo,
    controlo, ocupo, jugaba yo, dispongo, dispongo de, cuento con, la mía, el mío, los míos, las mías, voy/ando por
    el/la, voy/ando por
  name: >-
    rojo, roja, azul, verde, amarillo, amarilla, morado, morada, naranja, blanco, blanca, rosa, gris, violeta, lila,
    marrón, hermano, hermana, amigo, amiga, mujer, marido, novio, novia, padre, madre, hijo, hija, cuñado, cuñada,
    primo, prima, pareja, negro, negra, celeste, turquesa, púrpura, café, esposa, esposo, papá, mamá, tío, tía, abuelo,
    abuela, sobrino, sobrina, suegro, suegra, vecino, vecina, colega, compañero, compañera, rival, oponente,
    contrincante, polola, pololo, roomie, vos
  article: un, una, un/una solo/sola/único/única
  of: de, del, d, por valor de
  in: en
  the: el, la, los, las, este, ese, esa, esos, esas, nuestro, nuestra, estos, estas, tu, tus, nuestros, nuestras, sus
  with: con
  to: a, al, para, pa
  only: solo, apenas, nada más que, tan solo, solamente, únicamente
  alias: soy, como, juega con/como, juego con/como, lleva a, llevo a, jugando con, llevaba a
  glue: final, finales, total, totales, fichas, ficha, construidas, construidos, construida, construido
  including: contando, contando con, teniendo en cuenta
  has_it: lo tiene/tenía/posee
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
    parte, dime, dinos, el/la que más, mesa, se llevo, al final, esta vez, suma, suman, sumó, sumaron, totaliza,
    totalizan, acumula, acumulan, acumuló, alcanza, alcanzó, alcanzan, anota, anotó, anotan, tuvieron, tuvimos,
    obtuvieron, obtenido, consiguen, consiguiendo, lograron, logrado, finaliza, finalizan, finalizó, finalizada,
    finalizar, cierran, cerraron, cerramos, concluye, dispone, mantiene, tenga, tengan, lleve, anda, andan, estuvo,
    encuentra, encuentran, resulta, sacamos, llegamos, llevaban, llevaron, acabando, terminando, quedando, jugado,
    jugaron, jugadas, recién, acabamos de, acaba de, solito, mira, a ver, una duda/pregunta, discutiendo, discusión,
    caso, situación, ejemplo, por ejemplo, concretamente, en concreto, es decir, o sea, también con, por ahora, de
    momento, en este momento, al terminar, al acabar, definitivo, definitiva, definitivos, en su haber, en su poder, por
    su lado, en cuanto a, respecto a, ayuda, porfa, buenas, anoche, ayer, al final del todo, en mesa, marca, marcan,
    marcó, registra, presenta, luce, junta, reúne, reunió, cuentan con, contaba con, situado, situada, sitúa, figura,
    esta ronda, su/mi turno, tras contar, haciendo cuentas, estaría, tendría, sería, acabara, quedara, resulta que,
    imagina, pongamos, digamos, justos, justas, exactos, exactas, clavados, limpios, pelados, todo, contado, sumado,
    calculado, contamos, recuento hecho, actual, actuales, propio, propios, propias, finalmente, obviamente, claro,
    simplemente, precisamente, encima de la mesa, de nuevo, por cierto, a su vez, sale a, asciende a, viene, venía,
    parte con, cuyo, cuya, en el que, en la que, tú, tienes, tenéis, tenés, nosotros, nosotras, amigos, chicos, estoy
    con, actualmente con, sobre el tablero/mapa, llegado, alcanzado, anotado, acumulado, acumulados, conseguidos,
    obtenidos, disponibles, de sobra, tras la partida, después de contar, después de todo, una vez, acabar~, terminar~,
    finalizar~, quedar~, llevar~, sacar~, lograr~, anotar~, sumar~ un total de, acumular~, alcanzar~, totalizar~,
    juntar~, conservar~, contar~, contar~ con, cuenta, cuentan, registrar~, jugar~, andar~, rematar~, cosechar~,
    amasar~, clavar~, plantar~ en, apuntar~, agarrar~, pillar~, ostentar~, marcar~, poseer~, reunir~, resultar~, llegar~
    a, llegar~ hasta, subió a/hasta, ascienden a, trae, traen, traía, hacen, hacía, habían, habiendo, tendrían,
    estuvieron, estábamos, teníamos, íbamos, fuimos, siendo, siguiendo, seguimos, seguían, seguía, mantuvo, mantienen,
    obtienen, obtuvimos, conseguimos, hizo/hicieron/hace/hacen un total de, un total de, tengamos, che, wey, güey, guey,
    we, parce, parcero, pana, chamo, vale pues, tronco, macho, illo, quillo, boludo, boluda, weón, weon, hueón, wn, po,
    pe, pue, ps, compa, carnal, cuate, mae, causa, loco, bro, gente, chicas, chavales, muchachos, banda, peña, oiga,
    oigan, ey, eh, hey, epa, órale, ándale, dale, listo, venga, va pues, ok, okey, oki, nada que, en fin, total que,
    jaja, jajaja, jajajaja, jeje, jejeje, xd, lol, uf, buf, ay, ah, oh, ostras, joder, vaya, porfis, porfi, xfa, plis,
    pls, por fa, muchas/mil gracias, gracias de antemano, saludos, un saludo, buenas tardes/noches, buenos días, buen
    día, qué tal/onda/hubo, quiubo, cachái, viste, fíjate, fijate que, mirá, decime, decinos, díganme, dígame, me/nos
    dices/decís/ayudas/confirmas, me/nos puedes/podés/podrías/puede/podría decir/ayudar/confirmar,
    quisiera/quiero/queremos/necesito/necesitamos/quería saber, me gustaría saber, ayúdame, ayúdanos, auxilio, socorro,
    urgente, consulta, una consulta, consultita, dudita, preguntita, una dudita/preguntita/cosa/cosita, tengo/tenemos
    una duda/pregunta/consulta, duda/pregunta rápida, rápido, rápida, no nos ponemos de acuerdo, no nos aclaramos, no
    sabemos, hay lío/bronca/pelea/polémica, lío, bronca, pelea, polémica, debate, apuesta, resuelve esto, sácanos de
    dudas, partidaza, partidita, partidón, reñida, reñido, reñidísima, ajustada, ajustado, apretada, apretado, muy,
    bien, súper, primera partida, nuestra primera partida, esta noche/tarde, ahorita, recién ahora, acá, nomás, no más,
    nomas, apenas ahora, justito, justitos, cabales, redondos, netos, al cierre, cierre, al término, al fin y al cabo, a
    fin de cuentas, al final de cuentas, a la final, con todo, ya con todo, con todo y todo, todo incluido, ya sumado
    todo, sumando/contando todo, sumándolo/contándolo todo, tras mirar/revisar/comparar/ver, después de
    mirar/revisar/comparar/sumar, al contar, al hacer cuentas, hechas las cuentas, cuentas, conteo, datos, números,
    cifras, tanteo, clasificación, tabla, resumen, siguiente manera/forma, lo siguiente, tal que así, desempate,
    desempates, para desempatar, para el desempate, en lo que respecta a, en tema de, tema, a nivel de, la verdad, de
    hecho, básicamente, literal, literalmente, realmente, efectivamente, por supuesto, al parecer, pasa que, lo que pasa
    es que, sucede que, el caso es que, la cosa, es que, pobre, buen, don, doña, señor, señora, ni más ni menos, nada
    menos que, la friolera de, en su posesión, en sus manos, en mano, alguno, alguna, o es/hay/queda/sería empate, o
    empatan/empatamos/comparten/compartimos, o se comparte, o comparten/compartimos la victoria, o es/hay victoria
    compartida, o es compartida, o empate, o ganan/ganamos los dos, o qué, o cómo, y por qué, o cómo es/va/queda, toca,
    tocó, tocaba, dio, dieron, da, daba, salió, salieron, salen, sale, controlar~, ocupar~, ubicar~, situar~, colocar~
    en, posicionar~, aparecer~, figurar~, mostrar~, muestra, presentar~, reportar~, firmar~, cargar~, retener~, retiene,
    retuvo, sostiene, hizo/hace/hicieron con, dispone/disponen/disponía de, goza de, fueron a, vino, vinieron, vienen,
    salimos, es/fue quien, es/fue el/la que, son los/las que, quien/quienes tiene/tienen/lleva/posee/controla/conserva,
    dice, dicen, según, sabemos, curiosamente, casualmente, increíblemente, por desgracia, por suerte, lamentablemente,
    para colmo, encima resulta, ojo, nota, dato, por si importa/sirve/ayuda/acaso, si sirve de algo, si importa, que
    conste, tremendo, tremenda, épica, brutal, menuda, menudo, vaya final, de infarto, cardíaca, larga, gran, acabo de,
    mucho, mucha, muchos, muchas, bastante, bastantes, un poco, va/van/iba/anda por el/la, va/van/iba/anda por,
    haz/hazme/haznos/haga/hágame/haceme el/un favor, acabamos/terminamos de sumar/contar/puntuar, o gana
    alguno/alguna/alguien
  versus: vs, contra, frente a, versus
  my: mi, mis
  correction: >-
    perdón, perdona, disculpa, disculpe, en realidad, digo, mejor dicho, quiero decir, corrijo, espera, uy, ups, bueno
    no, miento, me equivoqué, rectifico
  his: su
  pairing: tanto
  tie_with: >-
    los mismos puntos/PV que, mismos puntos que, la misma puntuación que, el mismo puntaje que, la misma influencia que,
    tantos puntos como
  like: al igual que, igual que, lo mismo que
  unread: >-
    menos, por, mitad, doble, veces, extra, antes, salvo, excepto, hasta, cada, entre los/las dos/tres, entre
    ambos/todos, juntos, pierde, perdió, pierden, sumar, súmale, resta, restar, réstale, quita, falta, faltan, necesita,
    gana, roba, gasta, olvidó, quizá, casi, unos, unas, al menos, ventaja, penalización, bonus, casa, casera, variante,
    expansión, solitario, equipo, no sé, algo, puede, puedo, regla, reglas, le/me/les saca/sacó, desde abajo, de abajo,
    al revés, inverso, sin contar, previo, previa, al llegar, a falta de, pendiente, pendientes, sin sumar, aparte, a
    medias, provisional, le/me/les/nos sacar~, le/me/les/nos llevar~ ventaja, superar~, aventajar~, diferencia,
    distancia, margen, de más, de menos, más que, más de, atrás, viceversa, a la inversa, creo, quizás, tal vez, capaz,
    más o menos, aprox, aproximadamente, y pico, y algo, y tantos, alrededor, cerca de, partida anterior/pasada, otra
    partida, faltar~, trampa, trampas, abandonar~, retirar~, descalificado, hándicap, habría, le/me/les/nos
    lleva/llevan/llevaba
asking:
  filler: >-
    todos, ellos, ella, debe, debería, tiene/tengo/hay que, por eso/ello, esta ronda, de los/las dos/tres, ambos, sería,
    será, serían, por, toca, da, dan, daría, recibe, recibo, reciben, gana, gano, obtengo, saco, consigo, corresponde,
    corresponden, tocan, supone, suponen, aporta, aportan, otorga, valen, reporta, eso, esto, ello, ahí, al final,
    finalmente, exactamente, en esta puntuación, por todo, todo, entre todos, entre los dos/tres, llevaría, sacaría,
    quien, acaba ganando, de ellos/ellas, por lo que, lo que, en concreto, en juego, puntuación, carajo, carajos, coño,
    diablos, demonios, rayos, chingados, cojones, narices, en realidad, según las reglas, según el reglamento, en
    este/ese caso, de nosotros, pa mí, para mí, x, a/para cambio, viene siendo, vendría siendo, es que, debo, deben,
    tienen/tenemos que, va/voy/van a, de ahí, de eso, con eso/esto
  asks_other: le/me queda/quedan, se queda, tiene ahora, acaba, termina, después de, luego de
  asks_each: cada, cada uno/una/cual, cada jugador/potencia, cada quien
verb_endings: [ó, aron, ieron, ando, iendo, mente, aba, aban, amos, imos, ado, ido]
open:
  warnings: >-
    jamás, carec*, falt*, fall*, exclu*, ignor*, omit*, olvid*, salt*, incomplet*, error*, equivoc*, correg*, corrig*,
    ajust*, descont*, descuent*, penaliz*, sanci*, castig*, mult*, rest*, divid*, dupli*, tripli*, dobl*, porcent*,
    docena*, par, pico, varios, varias, pocos, pocas, mil, medio, media, perd*, pierd*, baj*, cae*, cay*, caíd*, sub*,
    aument*, increment*, disminu*, reduc*, reduj*, mejor*, empeor*, avanz*, retroced*, remont*, adelant*, super*,
    sobrepas*, rebas*, aventaj*, alcanzarl*, recort*, recuper*, lider*, persig*, rob*, quit*, arrebat*, birl*, tom*,
    cog*, ced*, regal*, entreg*, pas*, cambi*, intercambi*, vend*, compr*, pag*, gast*, deb*, deud*, prest*, descart*,
    elimin*, destru*, demol*, derrib*, mat*, muer*, muri*, dañ*, anul*, cancel*, bloque*, exili*, retir*, devol*,
    devuel*, rind*, rendi*, abandon*, sobr*, esper*, quier*, quer*, pretend*, plane*, podría*, pued*, pud*, estim*,
    supon*, posibl*, probabl*, ocult*, secret*, escond*, mañana, próxim*, siguiente*, anterior*, previ*, original*,
    inicial*, empez*, empiez*, comenz*, principio, inicio, temporal*, provisional*, parcial*, adicional*, añad*, agreg*,
    sum*, contar*, puntuar*, bono*, bonific*, bonus, inclu*, habilidad*, efecto*, especial*, gratis, menor*, peor*,
    inver*, contrari*, distint*, diferent*, incorrect*, mal, cooperativ*, alian*, caja, reserva*, mazo, mano, fuera,
    negativ*, promedio, ganar*, roz*, rond*, acerc*
  mild: por, unos, unas, casa, regla, reglas, algo, no sé, puede, puedo, hasta, creo, juntos, cada, necesita, más
  counting: >-
    cont*, cuent*, sum*, puntu*, termin*, acab*, final*, inclu*, aplic*, todavía, aún, definitiv*, verdad, ciert*, val*,
    us*
  claims: >-
    dice*, decía, dijo, digo, cree*, creía, insist*, jura*, asegur*, sostien*, afirm*, piensa*, pensa*, opina*, aleg*,
    defiend*, convencid*, celebr*, presum*, según
  victory: >-
    gan*, venc*, victoria, campe*, triunf*
  requests: >-
    gana, ganó, ganador*, desempat*, veredicto, resultado, razón, calcul*, súmame, súmalo, confirm*, resuelv*, resolv*,
    decid*, indic*, aclar*, podría, podrías, porfa, xfa, ayuda*, sube, asciende, laureles, gloria, honores, trofeo,
    título, enhorabuena, felicit*
  puzzled: decid*, acuerdo, sé, sab*, segur*, claro, aclar*, record*, recuerd*, idea, entend*, entiend*, cree*
  other_questions: >-
    subcampe*, cuándo, dónde, ronda*, turno*, orden, puesto, lugar, podio, máxim*, mínim*, límite*, permit*, legal*,
    signific*, exist*, baraj*, recog*, frieg*, invit*, tramp*, conserv*, valor, cuest*, precio, ahorr*, evit*,
    desperdici*, reembols*
  having: tengo, tiene*, tendr*, qued*, acab*, termin*, ahora, estoy, está
  comparing: más
