# Letters that only this language uses.
letters: "¿¡ñáéíóú"
# How its words tend to be spelt, for a question of bare keywords.
looks: '(?:[ao]s?|cion|ciones|dor|dores|dad|[ai]r|les|nes)\b'
# Words that say nothing about a question's subject.
stop: >-
  a al algo algun alguna como con cual cuales cuando de del donde e el ella ellos en es esa ese eso esta estan este
  esto ha han hay he k la las le les lo los me mi mis no nos o para pero por porque pq puede pueden puedo q que quien
  se ser si sobre son su sus te tengo tiene tu tus u un una unas unos x xq y ya yo
# Other words that give the language away in a short question.
common: >-
  antes cada carta cartas comprar coste costo cuanta cuantas cuanto cuantos cuesta despues dos empate empates ficha
  fichas gana ganador gano hace hacer juego jugador jugadores jugar mano mas mazo misma mismo orden otra otro pagar
  partida pasa primero puntos regla reglas robar ronda rondas sin tablero turno vale
# How a follow-up opens.
follow_ups: ["y", e, pero, entonces, aunque, incluso, tambien, o sea, o, igual, lo mismo]
# Words that point back at the question before.
back_references: eso esa ese esos esas ello ahi alli seguimos sigue siguen tambien tampoco igual aun despues
not_back_references: [ese turno, esa ronda]
yes_no: si no
# Words that ask for something without saying of what.
vague: cuanta cuantas cuanto cuantos cuesta cuestan vale valen funciona pasa hace sirve exactamente veces tener limite da dan
before_a_title: en jugando
# What the stemmer takes off a word: the longest that leaves three letters.
endings: >-
  a as o os e es an en ar er ir amos emos imos ado ada ados adas ido ida idos idas ando iendo aron ieron aba ia ias io
  ios arlo arla arlos arlas arle arme arse erlo erla erlos erlas erle erme erse irlo irla irlos irlas irle irme irse
  mente
"yes": s si vale dale claro
how_many: [cuanto, cuanta, cuantos, cuantas]
