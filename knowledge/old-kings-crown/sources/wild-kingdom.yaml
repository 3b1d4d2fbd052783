format: 2
source:
  kind: community
  name:
    en: Wild Kingdom cards, from fan transcriptions
    es: Cartas de Wild Kingdom, según transcripciones de aficionados
  expansion: [Wild Kingdom, reino salvaje, Aeronaut, aeronauta, Legendary Creature, criatura legendaria]
references:
  cards:
    en: Fan export of the publisher's card texts, GitHub kbiben29-hue/king-crown (data/tokc-cards.json)
    es: >-
      Textos de las cartas de la editorial, recopilados por aficionados, GitHub kbiben29-hue/king-crown
      (data/tokc-cards.json)
passages:
- id: the-once-crown-found
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Once Crown, Found
    es: The Once Crown, Found (La antigua corona, hallada, traducción nuestra)
  names: ['The Once Crown, Found', 'La antigua corona, hallada', Once Crown, La corona encontrada]
  text:
    en: >-
      The Once Crown, Found is a Kingdom Card of the Wild Kingdom expansion, Trade suit (coins). The holder of The
      Once Crown, Found scores 3 extra Influence when the game ends. The holder of The Once Crown, Found wins outright
      if tied for the most Influence, overriding the usual tiebreakers.
    es: >-
      The Once Crown, Found es una carta del reino de la expansión Wild Kingdom, del palo de Comercio (monedas).
      Quien tenga The Once Crown, Found suma 3 de influencia adicional al acabar la partida. Quien tenga The Once
      Crown, Found gana directamente si empata con la mayor influencia, por encima de los desempates habituales.
  evidence: single-source
  cites: [cards]
  see: [victory]
- id: a-last-gift
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: A Last Gift
    es: A Last Gift (Un último regalo, traducción nuestra)
  names: [A Last Gift, Un último regalo, Last Gift, Último obsequio]
  text:
    en: >-
      A Last Gift is a Kingdom Card of the Wild Kingdom expansion, Trade suit (coins). A Last Gift has one use,
      resolved when taken: the card you bid is Burned (removed from the game) and your Hand Size goes up by 2. A
      Last Gift is discarded once it is resolved.
    es: >-
      A Last Gift es una carta del reino de la expansión Wild Kingdom, del palo de Comercio (monedas). A Last Gift
      tiene un solo uso, que se resuelve al cogerla: la carta con que pujaste se quema (sale de la partida) y tu
      tamaño de mano sube en 2. A Last Gift se descarta una vez resuelta.
  evidence: single-source
  cites: [cards]
  see: [burn, hand-size]
- id: the-golden-caravan
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Golden Caravan
    es: The Golden Caravan (La caravana dorada, traducción nuestra)
  names: [The Golden Caravan, La caravana dorada, Golden Caravan, Caravana de oro]
  text:
    en: >-
      The Golden Caravan is a Kingdom Card of the Wild Kingdom expansion, Trade suit (coins). When The Golden Caravan
      is taken, the card you bid is discarded and the Caravan is laid on a location. Claiming the reward of your
      Caravan's location pays you 2 Influence, after which the Caravan Travels. An opponent who claims the reward
      of the Caravan's location earns 1 Influence.
    es: >-
      The Golden Caravan es una carta del reino de la expansión Wild Kingdom, del palo de Comercio (monedas). Al
      coger The Golden Caravan, la carta con que pujaste se descarta y la caravana se coloca en una ubicación. Reclamar
      la recompensa de la ubicación de tu caravana te da 2 de influencia, y después la caravana se desplaza (Travel).
      Un rival que reclame la recompensa de la ubicación de la caravana gana 1 de influencia.
  note:
    en: The rule for Travelling was not found.
    es: No se encontró la regla para desplazarse (Travel).
  evidence: single-source
  cites: [cards]
  see: [kingdom-card-bold-text]
- id: a-dread-deal
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: A Dread Deal
    es: A Dread Deal (Un trato terrible, traducción nuestra)
  names: [A Dread Deal, Un trato terrible, Dread Deal, Pacto siniestro]
  text:
    en: >-
      A Dread Deal is a Kingdom Card of the Wild Kingdom expansion, Trade suit (coins). As a Winter effect, every
      card of yours in the Lost Pile is Burned and you take 2 Lore, however many there were. If you have no card
      in the Lost Pile to Burn, you get no Lore and A Dread Deal is discarded.
    es: >-
      A Dread Deal es una carta del reino de la expansión Wild Kingdom, del palo de Comercio (monedas). Como efecto
      de invierno, se queman todas tus cartas de la pila perdida y ganas 2 de conocimiento, sean cuantas sean. Si
      no tienes ninguna carta que quemar en la pila perdida, no ganas conocimiento y A Dread Deal se descarta.
  evidence: single-source
  cites: [cards]
  see: [burn, effects-mandatory]
- id: the-sun-vault
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Sun Vault
    es: The Sun Vault (La cámara del sol, traducción nuestra)
  names: [The Sun Vault, La cámara del sol, Sun Vault, Bóveda del sol]
  text:
    en: >-
      The Sun Vault is a Kingdom Card of the Wild Kingdom expansion, Trade suit (coins). The Sun Vault has one use,
      resolved when taken: the card you bid is Burned (removed from the game) and you take Influence equal to 7
      less the round number, so 6 in round 1 and 2 in round 5. The Sun Vault is discarded once it is resolved.
    es: >-
      The Sun Vault es una carta del reino de la expansión Wild Kingdom, del palo de Comercio (monedas). The Sun
      Vault tiene un solo uso, que se resuelve al cogerla: la carta con que pujaste se quema (sale de la partida)
      y ganas tanta influencia como 7 menos el número de ronda, es decir, 6 en la ronda 1 y 2 en la ronda 5. The
      Sun Vault se descarta una vez resuelta.
  evidence: single-source
  cites: [cards]
  see: [burn]
- id: islands-in-the-sky
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Islands in the Sky
    es: Islands in the Sky (Islas en el cielo, traducción nuestra)
  names: [Islands in the Sky, Islas en el cielo, Islas flotantes, Sky Islands]
  text:
    en: >-
      Islands in the Sky is a Kingdom Card of the Wild Kingdom expansion, Intrigue suit (books). When Islands in
      the Sky is taken, the card you bid is discarded and the Islands go to your Supply, which can then hold an
      unlimited number of Kingdom Cards. The card that would occupy one of the Kingdom Cards held in your Supply
      this way is discarded instead, and each of those Kingdom Cards counts as occupied at Strength 10.
    es: >-
      Islands in the Sky es una carta del reino de la expansión Wild Kingdom, del palo de Intriga (libros). Al coger
      Islands in the Sky, la carta con que pujaste se descarta y las islas van a tu suministro, que desde entonces
      puede guardar un número ilimitado de cartas del reino. La carta que fuera a ocupar una de las cartas del reino
      guardadas así en tu suministro se descarta, y cada una de esas cartas del reino cuenta como ocupada con fuerza
      10.
  evidence: single-source
  cites: [cards]
  see: [kingdom-card-limit, steal-kingdom-card]
- id: unnatural-abundance
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Unnatural Abundance
    es: Unnatural Abundance (Abundancia antinatural, traducción nuestra)
  names: [Unnatural Abundance, Abundancia antinatural, Abundancia sobrenatural]
  text:
    en: >-
      Unnatural Abundance is a Kingdom Card of the Wild Kingdom expansion, Intrigue suit (books). As a one-use Spring
      action, until the round ends nobody collects Herald Rewards, and Influence gained in any other way counts
      double. Unnatural Abundance is discarded after that use.
    es: >-
      Unnatural Abundance es una carta del reino de la expansión Wild Kingdom, del palo de Intriga (libros). Como
      acción de primavera de un solo uso, hasta el final de la ronda nadie cobra recompensas del heraldo, y la influencia
      ganada de cualquier otra forma cuenta doble. Unnatural Abundance se descarta tras ese uso.
  evidence: single-source
  cites: [cards]
  see: [herald-reward]
- id: odd-arrivals-at-court
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Odd Arrivals at Court
    es: Odd Arrivals at Court (Extrañas llegadas a la corte, traducción nuestra)
  names: [Odd Arrivals at Court, Extrañas llegadas a la corte, Odd Arrivals, Extraños en la corte]
  text:
    en: >-
      Odd Arrivals at Court is a Kingdom Card of the Wild Kingdom expansion, Intrigue suit (books). As a Spring
      action, shift cards, markers and tokens between the Councils as you please, with no limit on how many or whose.
    es: >-
      Odd Arrivals at Court es una carta del reino de la expansión Wild Kingdom, del palo de Intriga (libros). Como
      acción de primavera, mueve cartas, marcadores y fichas entre los consejos a tu gusto, sin límite de cantidad
      y sean de quien sean.
  evidence: single-source
  cites: [cards]
  see: [govern]
- id: binding-stone
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Binding Stone
    es: Binding Stone (Piedra vinculante, traducción nuestra)
  names: [Binding Stone, Piedra vinculante, Piedra de atadura, Piedra del vínculo]
  text:
    en: >-
      Binding Stone is a Kingdom Card of the Wild Kingdom expansion, Intrigue suit (books). With Binding Stone,
      your Lore can also buy cards from your opponents' Sites of Power. What you buy from an opponent's Site of
      Power is yours as an Ally until the game ends.
    es: >-
      Binding Stone es una carta del reino de la expansión Wild Kingdom, del palo de Intriga (libros). Con Binding
      Stone, tu conocimiento sirve también para comprar cartas de los sitios de poder de tus rivales. Lo que compres
      en el sitio de poder de un rival es tuyo como aliado hasta el final de la partida.
  note:
    en: The rules for Allies were not found.
    es: No se encontraron las reglas de los aliados.
  evidence: single-source
  cites: [cards]
  see: [site-of-power-purchases]
- id: the-laboratory
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Laboratory
    es: The Laboratory (El laboratorio, traducción nuestra)
  names: [The Laboratory, El laboratorio, Laboratory, Laboratorio]
  text:
    en: >-
      The Laboratory is a Kingdom Card of the Wild Kingdom expansion, Intrigue suit (books). As an Autumn action,
      take into your hand one card from the Lost Pile, whoever owns it. The card taken with The Laboratory belongs
      to you until the game ends.
    es: >-
      The Laboratory es una carta del reino de la expansión Wild Kingdom, del palo de Intriga (libros). Como acción
      de otoño, llévate a la mano una carta de la pila perdida, sea de quien sea. La carta que cojas con The Laboratory
      es tuya hasta el final de la partida.
  evidence: single-source
  cites: [cards]
  see: [lost-pile]
- id: the-wyrm
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Wyrm
    es: The Wyrm (La sierpe, traducción nuestra)
  names: [The Wyrm, La sierpe, Wyrm, El dragón]
  text:
    en: >-
      The Wyrm is a Kingdom Card of the Wild Kingdom expansion, Martial suit (swords). With The Wyrm, every round
      your Herald is worth 5 Strength in the first clash of the region where it stands. As a Winter effect of The
      Wyrm, all Supporters you have on the map are Burned (removed from the game).
    es: >-
      The Wyrm es una carta del reino de la expansión Wild Kingdom, del palo Marcial (espadas). Con The Wyrm, cada
      ronda tu heraldo vale 5 de fuerza en el primer choque de la región donde está. Como efecto de invierno de
      The Wyrm, todos los apoyos que tengas en el mapa se queman (salen de la partida).
  evidence: single-source
  cites: [cards]
  see: [burn]
- id: blood-seeking-box
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Blood Seeking Box
    es: Blood Seeking Box (Caja buscasangre, traducción nuestra)
  names: [Blood Seeking Box, Caja buscasangre, Caja sedienta de sangre, Blood Box]
  text:
    en: >-
      Blood Seeking Box is a Kingdom Card of the Wild Kingdom expansion, Martial suit (swords). Each time a clash
      sees any cards eliminated, whoever owns them, you take 1 Influence and 1 Lore. Blood Seeking Box pays only
      once for several cards falling together.
    es: >-
      Blood Seeking Box es una carta del reino de la expansión Wild Kingdom, del palo Marcial (espadas). Cada vez
      que se eliminan cartas en un choque, sean de quien sean, ganas 1 de influencia y 1 de conocimiento. Blood
      Seeking Box paga una sola vez aunque caigan varias cartas a la vez.
  evidence: single-source
  cites: [cards]
  see: [eliminate]
- id: arrows-bright-and-true
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Arrows, Bright & True
    es: Arrows, Bright & True (Flechas brillantes y certeras, traducción nuestra)
  names: ['Arrows, Bright & True', Flechas brillantes y certeras, Arrows Bright and True, Flechas certeras]
  text:
    en: >-
      Arrows, Bright & True is a Kingdom Card of the Wild Kingdom expansion, Martial suit (swords). Its Spring action
      means that until the round ends Invulnerable does not work, whether printed or gained. Arrows, Bright & True
      makes no exception for your own cards.
    es: >-
      Arrows, Bright & True es una carta del reino de la expansión Wild Kingdom, del palo Marcial (espadas). Su
      acción de primavera hace que Invulnerable no funcione hasta el final de la ronda, sea impreso o ganado. Arrows,
      Bright & True no hace ninguna excepción con tus propias cartas.
  evidence: single-source
  cites: [cards]
  see: [invulnerable]
- id: sudden-eclipse
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Sudden Eclipse
    es: Sudden Eclipse (Eclipse repentino, traducción nuestra)
  names: [Sudden Eclipse, Eclipse repentino, Eclipse, Eclipse súbito]
  text:
    en: >-
      Sudden Eclipse is a Kingdom Card of the Wild Kingdom expansion, Martial suit (swords). When Sudden Eclipse
      is taken, the card you bid is discarded and the Eclipse is laid on a region, where both Location Rewards give
      nothing until Summer is over. As an Autumn action, you claim one of the Location Rewards of the Eclipse's
      region. Sudden Eclipse is discarded in Winter.
    es: >-
      Sudden Eclipse es una carta del reino de la expansión Wild Kingdom, del palo Marcial (espadas). Al coger Sudden
      Eclipse, la carta con que pujaste se descarta y el eclipse se coloca en una región, cuyas dos recompensas
      de ubicación no dan nada hasta que acabe el verano. Como acción de otoño, reclamas una de las recompensas
      de ubicación de la región del eclipse. Sudden Eclipse se descarta en invierno.
  evidence: single-source
  cites: [cards]
  see: [kingdom-card-bold-text]
- id: velvet-auction-room
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Velvet Auction Room
    es: Velvet Auction Room (Sala de subastas de terciopelo, traducción nuestra)
  names: [Velvet Auction Room, Sala de subastas de terciopelo, Auction Room, Sala de subastas]
  text:
    en: >-
      Velvet Auction Room is a Kingdom Card of the Wild Kingdom expansion, Martial suit (swords). As an Autumn action,
      pay an opponent 1 Influence and 1 Lore out of your own Supply, then take one of their exhausted Tactics into
      your Supply. The Tactic that you take is readied, its Setup text is carried out, and it is yours to use.
    es: >-
      Velvet Auction Room es una carta del reino de la expansión Wild Kingdom, del palo Marcial (espadas). Como
      acción de otoño, paga a un rival 1 de influencia y 1 de conocimiento de tu propio suministro y llévate a tu
      suministro una de sus tácticas agotadas. La táctica que te llevas deja de estar agotada, se aplica su texto
      de preparación y puedes usarla como tuya.
  evidence: single-source
  cites: [cards]
  see: [exhausted, tactics]
- id: legendary-creatures
  kind: card
  section:
    en: Legendary Creatures
    es: Criaturas legendarias
  title:
    en: The Raven / The Bear / The Engine / The Moth
    es: >-
      The Raven / The Bear / The Engine / The Moth (El cuervo / El oso / El ingenio / La polilla, traducción nuestra)
  names: [The Raven, The Bear, The Engine, The Moth, El cuervo, El oso, El ingenio, La polilla, Legendary Creatures,
    Criaturas legendarias, Criatura legendaria]
  text:
    en: >-
      The Legendary Creatures of the Wild Kingdom expansion are The Raven (Nobility), The Bear (Clans), The Engine
      (Uprising) and The Moth (Gathering). Each Legendary Creature is a Creature of Strength 13 with no traits,
      Votes or Lore. Winning a clash with both the Creature's card and its matching piece in that region pays 1
      Influence and 1 Lore, ahead of the usual rewards. In Winter the Creature's card goes to your Supply from wherever
      it is, unless it is in your hand or Burned.
    es: >-
      Las criaturas legendarias de la expansión Wild Kingdom son The Raven (Nobleza), The Bear (Clanes), The Engine
      (Alzamiento) y The Moth (Congregación). Cada criatura legendaria es una criatura de fuerza 13 sin rasgos,
      votos ni conocimiento. Ganar un choque con la carta de la criatura y su pieza correspondiente en esa región
      da 1 de influencia y 1 de conocimiento, antes de las recompensas habituales. En invierno, la carta de la criatura
      va a tu suministro desde donde esté, salvo que esté en tu mano o quemada.
  note:
    en: How you obtain a Legendary Creature was not found.
    es: No se encontró cómo se consigue una criatura legendaria.
  evidence: single-source
  cites: [cards]
- id: peregrine-the-captain
  kind: card
  section:
    en: Aeronaut cards
    es: Cartas de aeronauta
  title:
    en: Peregrine the Captain
    es: Peregrine the Captain (Peregrine, el capitán, traducción nuestra)
  names: [Peregrine the Captain, 'Peregrine, el capitán', Peregrine, Halcón peregrino]
  text:
    en: >-
      Peregrine the Captain is an Aeronaut card of the Wild Kingdom expansion. Peregrine is a Champion of Strength
      11, with Resilient and 2 Votes. As long as Peregrine is Active or in a Council, you can discard him to save
      your cards from an elimination, even several at once.
    es: >-
      Peregrine the Captain es una carta de aeronauta de la expansión Wild Kingdom. Peregrine es un campeón de fuerza
      11, con Resistente y 2 votos. Mientras Peregrine esté activo o en un consejo, puedes descartarlo para salvar
      tus cartas de una eliminación, incluso varias a la vez.
  evidence: single-source
  cites: [cards]
  see: [eliminate, resilient]
- id: waxwing-the-sniper
  kind: card
  section:
    en: Aeronaut cards
    es: Cartas de aeronauta
  title:
    en: Waxwing the Sniper
    es: Waxwing the Sniper (Waxwing, el francotirador, traducción nuestra)
  names: [Waxwing the Sniper, 'Waxwing, el francotirador', Waxwing, Francotirador, Sniper]
  text:
    en: >-
      Waxwing the Sniper is an Aeronaut card of the Wild Kingdom expansion. Waxwing is an Agent of Strength 5, with
      2 Lore icons and Retreat (Day). As a Day action in his own clash, either Waxwing has Deadly until the round
      ends, or one Active card in a different region is sent to its owner's discard pile. After using either option
      of his Day action, Waxwing cannot Retreat that round.
    es: >-
      Waxwing the Sniper es una carta de aeronauta de la expansión Wild Kingdom. Waxwing es un agente de fuerza
      5, con 2 iconos de conocimiento y Retirada (de día). Como acción de día en su propio choque, o bien Waxwing
      tiene Mortal hasta el final de la ronda, o bien una carta activa de otra región va al descarte de su dueño.
      Tras usar cualquiera de las dos opciones de su acción de día, Waxwing no puede usar Retirada esa ronda.
  evidence: single-source
  cites: [cards]
  see: [deadly, retreat]
- id: lark-the-medic
  kind: card
  section:
    en: Aeronaut cards
    es: Cartas de aeronauta
  title:
    en: Lark the Medic
    es: Lark the Medic (Lark, la médica, traducción nuestra)
  names: [Lark the Medic, 'Lark, la médica', Lark, Alondra]
  text:
    en: >-
      Lark the Medic is an Aeronaut card of the Wild Kingdom expansion. Lark is a Trader of Strength 1, with Invulnerable,
      2 Votes and Rally (Any 2) in Autumn. As Lark's Autumn action, put as many as three cards from your discard
      pile under your deck. If you use her Autumn action, Lark herself cannot be Rallied to your hand that round.
    es: >-
      Lark the Medic es una carta de aeronauta de la expansión Wild Kingdom. Lark es una comerciante de fuerza 1,
      con Invulnerable, 2 votos y Reagrupar (2 cualesquiera) en otoño. Como acción de otoño de Lark, pon hasta tres
      cartas de tu descarte debajo de tu mazo. Si usas su acción de otoño, la propia Lark no puede volver a tu mano
      con Reagrupar esa ronda.
  evidence: single-source
  cites: [cards]
  see: [rally]
- id: rook-the-engineer
  kind: card
  section:
    en: Aeronaut cards
    es: Cartas de aeronauta
  title:
    en: Rook the Engineer
    es: Rook the Engineer (Rook, la ingeniera, traducción nuestra)
  names: [Rook the Engineer, 'Rook, la ingeniera', Rook, Graja]
  text:
    en: >-
      Rook the Engineer is an Aeronaut card of the Wild Kingdom expansion. Rook is a Cavalry card of Strength 5,
      with Invulnerable, 2 Lore icons, Flank (Day) and Deploy (1) in Autumn. Each time Rook Flanks, she can take
      along as many of your Supporters and Active cards as you like from the region she leaves.
    es: >-
      Rook the Engineer es una carta de aeronauta de la expansión Wild Kingdom. Rook es una carta de caballería
      de fuerza 5, con Invulnerable, 2 iconos de conocimiento, Flanqueo (de día) y Despliegue (1) en otoño. Cada
      vez que Rook flanquea, puede llevarse consigo cuantos apoyos y cartas activas tuyos quieras de la región que
      abandona.
  evidence: single-source
  cites: [cards]
  see: [flank, deploy]
