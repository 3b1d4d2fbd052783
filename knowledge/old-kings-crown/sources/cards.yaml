format: 2
source:
  kind: community
  name:
    en: Cards, from fan transcriptions
    es: Cartas, según transcripciones de aficionados
references:
  cards:
    en: Fan export of the publisher's card texts, GitHub kbiben29-hue/king-crown (data/tokc-cards.json)
    es: >-
      Textos de las cartas de la editorial, recopilados por aficionados, GitHub kbiben29-hue/king-crown
      (data/tokc-cards.json)
  reference:
    en: Fan guide to the 2025 rules, GitHub ashtonkellis/the-old-kings-crown (RULES.md)
    es: Guía de las reglas de 2025, hecha por aficionados, GitHub ashtonkellis/the-old-kings-crown (RULES.md)
  companion:
    en: Fan-made player aid with a glossary, GitHub Janaan8/tokc-companion
    es: Ayuda de juego con glosario, hecha por aficionados, GitHub Janaan8/tokc-companion
  web:
    en: Playable fan version audited against the rulebook, GitHub SonnPyker/the-old-king-crown-web
    es: Versión jugable hecha por aficionados y cotejada con el reglamento, GitHub SonnPyker/the-old-king-crown-web
  setup-es:
    en: Fan aid in Spanish for setup and the round, GitHub faraelv/boardgames-setup
    es: Ayuda en español para la preparación y la ronda, hecha por aficionados, GitHub faraelv/boardgames-setup
  labsk:
    en: Solo review on the BSK forum, https://labsk.net/index.php?action=printpage&topic=272273.0
    es: Reseña del modo solitario en el foro de la BSK, https://labsk.net/index.php?action=printpage&topic=272273.0
  strategy-es:
    en: Fan strategy tips in Spanish, GitHub faraelv/boardgames-strategy
    es: Consejos de estrategia en español, de aficionados, GitHub faraelv/boardgames-strategy
passages:
- id: adventuring-party
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Adventuring Party
    es: Adventuring Party (Grupo de aventureros, traducción nuestra)
  names: [Adventuring Party, Grupo de aventureros, Partida de aventureros, Compañía de aventureros]
  text:
    en: >-
      Adventuring Party is a Kingdom Card, Trade suit (coins). Always on: every card of yours has Pathfinder, so
      a card you Journey with ends up in your discard pile, not the Lost Pile. With Adventuring Party, when you
      Journey you may also pick one of your Active cards, as though you were holding it.
    es: >-
      Adventuring Party es una carta del reino del palo de Comercio (monedas). Siempre en vigor: todas tus cartas
      tienen Rastreador, así que la carta con la que viajas acaba en tu descarte, no en la pila perdida. Con Adventuring
      Party, al viajar también puedes elegir una de tus cartas activas, como si la tuvieras en la mano.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [journey, pathfinder]
- id: monument-builders
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Monument Builders
    es: Monument Builders (Constructores de monumentos, traducción nuestra)
  names: [Monument Builders, Constructores de monumentos]
  text:
    en: >-
      Monument Builders is a Kingdom Card, Trade suit (coins). Spring action: take 1 Influence, provided at least
      one Council holds a card of yours. With a card in all three Councils you may also give up Monument Builders
      (it is discarded) for 2 more Influence, 3 in all.
    es: >-
      Monument Builders es una carta del reino del palo de Comercio (monedas). Acción de primavera: gana 1 de influencia,
      siempre que haya una carta tuya en al menos un consejo. Si tienes carta en los tres consejos, además puedes
      renunciar a Monument Builders (se descarta) para ganar 2 más de influencia, 3 en total.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [govern]
- id: tin-crowns
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Tin Crowns
    es: Tin Crowns (Coronas de hojalata, traducción nuestra)
  names: [Tin Crowns, Coronas de hojalata, Coronas de estaño, Coronas de lata]
  text:
    en: >-
      Tin Crowns is a Kingdom Card, Trade suit (coins). Always on: each of your Followers has 2 extra Votes, or
      only 1 extra while you lead the Order Track. Basic Followers have no printed Votes, so Tin Crowns lets them
      Govern.
    es: >-
      Tin Crowns es una carta del reino del palo de Comercio (monedas). Siempre en vigor: cada uno de tus seguidores
      tiene 2 votos adicionales, o solo 1 adicional mientras vayas primero en la pista de orden. Los seguidores
      básicos no tienen votos impresos, así que Tin Crowns les permite gobernar.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [govern]
- id: mysterious-benefactor
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Mysterious Benefactor
    es: Mysterious Benefactor (Benefactor misterioso, traducción nuestra)
  names: [Mysterious Benefactor, Benefactor misterioso, Benefactor, Mecenas misterioso]
  text:
    en: >-
      Mysterious Benefactor is a Kingdom Card, Trade suit (coins). When you take Mysterious Benefactor, the card
      you bid is discarded and the Benefactor goes to your Supply, unoccupied. At your next Attrition, Mysterious
      Benefactor is discarded and your Hand Size does not drop. Mysterious Benefactor works once.
    es: >-
      Mysterious Benefactor es una carta del reino del palo de Comercio (monedas). Al conseguir Mysterious Benefactor,
      la carta con que pujaste se descarta y Mysterious Benefactor va a tu suministro, sin ocupar. En tu siguiente
      desgaste, Mysterious Benefactor se descarta y tu tamaño de mano no baja. Mysterious Benefactor funciona una
      sola vez.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [attrition, unoccupied-kingdom-cards]
- id: white-watchtowers
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: White Watchtowers
    es: White Watchtowers (Atalayas blancas, traducción nuestra)
  names: [White Watchtowers, Atalayas blancas, Watchtowers, Torres de vigilancia blancas, Atalayas]
  text:
    en: >-
      White Watchtowers is a Kingdom Card, Trade suit (coins). Always on: your bid card and your cards occupying
      Kingdom Cards each count 5 Strength higher. With White Watchtowers, you earn 1 Influence each time your bid
      is resolved ahead of everyone else's. The drawback of White Watchtowers is that its holder is barred from
      stealing Kingdom Cards.
    es: >-
      White Watchtowers es una carta del reino del palo de Comercio (monedas). Siempre en vigor: tu carta de puja
      y tus cartas que ocupan cartas del reino cuentan con 5 más de fuerza cada una. Con White Watchtowers, ganas
      1 de influencia cada vez que tu puja se resuelve antes que todas las demás. La pega de White Watchtowers es
      que quien la tiene no puede robar cartas del reino a sus rivales.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [bidding, steal-kingdom-card]
- id: forgotten-palace
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Forgotten Palace
    es: Forgotten Palace (Palacio olvidado, traducción nuestra)
  names: [Forgotten Palace, Palacio olvidado]
  text:
    en: >-
      Forgotten Palace is a Kingdom Card, Trade suit (coins). Spring action: Burn a Tactic of yours (it leaves the
      game) in exchange for Lore. Forgotten Palace gives 1 Lore for Burning an exhausted Tactic, and 3 Lore for
      one that is still unexhausted.
    es: >-
      Forgotten Palace es una carta del reino del palo de Comercio (monedas). Acción de primavera: quema una táctica
      tuya (sale de la partida) a cambio de conocimiento. Forgotten Palace da 1 de conocimiento por quemar una táctica
      agotada, y 3 de conocimiento por una aún sin agotar.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [burn, exhausted]
- id: the-beacon
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Beacon
    es: The Beacon (La almenara, traducción nuestra)
  names: [The Beacon, La almenara, Beacon, El faro, La baliza]
  text:
    en: >-
      The Beacon is a Kingdom Card, Trade suit (coins). One use, resolved when taken: the card you bid is discarded,
      and you get the cheapest card on your Site of Power without paying Lore. If several cards on your Site of
      Power share the lowest cost, you choose which of them The Beacon gives you. The Beacon is discarded once it
      has given you the card.
    es: >-
      The Beacon es una carta del reino del palo de Comercio (monedas). Un solo uso, que se resuelve al conseguirla:
      la carta con que pujaste se descarta y te llevas la carta más barata de tu sitio de poder sin pagar conocimiento.
      Si varias cartas de tu sitio de poder comparten el coste más bajo, tú eliges cuál de ellas te da The Beacon.
      The Beacon se descarta en cuanto te ha dado la carta.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [site-of-power-purchases]
- id: endless-library
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Endless Library
    es: Endless Library (Biblioteca infinita, traducción nuestra)
  names: [Endless Library, Biblioteca infinita, Biblioteca interminable, Biblioteca sin fin]
  text:
    en: >-
      Endless Library is a Kingdom Card, Trade suit (coins). Always on: each faction card of yours that shows a
      single printed Lore icon is worth 2 Lore. Cards printed with no Lore, or with 2 like the Trader, get nothing
      from Endless Library.
    es: >-
      Endless Library es una carta del reino del palo de Comercio (monedas). Siempre en vigor: cada carta de facción
      tuya que muestre un único icono de conocimiento impreso vale 2 de conocimiento. Las cartas sin conocimiento
      impreso, o con 2 como el comerciante, no ganan nada con Endless Library.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [journey]
- id: emboldened-brigands
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Emboldened Brigands
    es: Emboldened Brigands (Bandidos envalentonados, traducción nuestra)
  names: [Emboldened Brigands, Bandidos envalentonados, Brigands, Bandoleros envalentonados, Bandidos]
  text:
    en: >-
      Emboldened Brigands is a Kingdom Card, Trade suit (coins). Always on: the card you use to steal a Kingdom
      Card counts 3 Strength higher for that theft. While you hold Emboldened Brigands, every theft of a Kingdom
      Card, by anyone, pays you 1 Influence. If Emboldened Brigands itself is stolen from you, the thief collects
      the 1 Influence for that theft and you do not.
    es: >-
      Emboldened Brigands es una carta del reino del palo de Comercio (monedas). Siempre en vigor: la carta con
      la que le robas una carta del reino a un rival cuenta con 3 más de fuerza para ese robo. Mientras tengas Emboldened
      Brigands, cada robo de una carta del reino, lo haga quien lo haga, te da 1 de influencia. Si te roban la propia
      Emboldened Brigands, el 1 de influencia de ese robo lo cobra el ladrón, no tú.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [steal-kingdom-card]
- id: midnight-court
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Midnight Court
    es: Midnight Court (Corte de medianoche, traducción nuestra)
  names: [Midnight Court, Corte de medianoche, Tribunal de medianoche]
  text:
    en: >-
      Midnight Court is a Kingdom Card, Trade suit (coins). When you take Midnight Court, the card you bid is discarded
      and the Court is laid on a region. Autumn action: pick a card of yours that is Active in Midnight Court's
      region and Govern with it. Nothing on Midnight Court removes it in Winter.
    es: >-
      Midnight Court es una carta del reino del palo de Comercio (monedas). Al conseguir Midnight Court, la carta
      con que pujaste se descarta y Midnight Court se coloca en una región. Acción de otoño: elige una carta tuya
      activa en la región de Midnight Court y gobierna con ella. Nada en el texto de Midnight Court la retira en
      invierno.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [govern, unoccupied-kingdom-cards]
- id: merchants-guild
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Merchants' Guild
    es: Merchants' Guild (Gremio de mercaderes, traducción nuestra)
  names: [Merchants' Guild, Gremio de mercaderes, Gremio de comerciantes, Merchant Guild]
  text:
    en: >-
      Merchants' Guild is a Kingdom Card, Trade suit (coins). When you take Merchants' Guild, the card you bid is
      discarded and the Guild is laid on a location. Once Merchants' Guild is laid, its owner earns 1 Influence
      each time that location's reward is claimed, whether by the owner or by an opponent.
    es: >-
      Merchants' Guild es una carta del reino del palo de Comercio (monedas). Al conseguir Merchants' Guild, la
      carta con que pujaste se descarta y Merchants' Guild se coloca en una ubicación. Una vez colocada Merchants'
      Guild, su dueño gana 1 de influencia cada vez que se reclama la recompensa de esa ubicación, la reclame él
      o un rival.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [unoccupied-kingdom-cards]
- id: glittering-caves
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Glittering Caves
    es: Glittering Caves (Cuevas relucientes, traducción nuestra)
  names: [Glittering Caves, Cuevas relucientes, Cuevas brillantes, Cavernas resplandecientes]
  text:
    en: >-
      Glittering Caves is a Kingdom Card, Trade suit (coins). Always on: each Journey you make with a Pathfinder
      card pays 1 Influence, plus 1 Lore on top of the card's own. A Journey with a card lacking Pathfinder earns
      no bonus from Glittering Caves.
    es: >-
      Glittering Caves es una carta del reino del palo de Comercio (monedas). Siempre en vigor: cada viaje que hagas
      con una carta con Rastreador te da 1 de influencia y 1 de conocimiento además del de la propia carta. Un viaje
      con una carta sin Rastreador no recibe ninguna bonificación de Glittering Caves.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [journey, pathfinder]
- id: remote-bothies
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Remote Bothies
    es: Remote Bothies (Cabañas remotas, traducción nuestra)
  names: [Remote Bothies, Cabañas remotas, Bothies, Chozas remotas]
  text:
    en: >-
      Remote Bothies is a Kingdom Card, Trade suit (coins). Spring action: with no Lore in your Supply you take
      1 Influence; holding any Lore at all, you take 1 Lore instead. You do not get to choose whether Remote Bothies
      gives Influence or Lore.
    es: >-
      Remote Bothies es una carta del reino del palo de Comercio (monedas). Acción de primavera: si no tienes conocimiento
      en tu suministro, ganas 1 de influencia; si tienes algo de conocimiento, ganas en su lugar 1 de conocimiento.
      No puedes elegir si Remote Bothies te da influencia o conocimiento.
  evidence: corroborated
  cites: [cards, web, companion]
- id: forged-royal-pardons
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Forged Royal Pardons
    es: Forged Royal Pardons (Indultos reales falsificados, traducción nuestra)
  names: [Forged Royal Pardons, Indultos reales falsificados, Royal Pardons, Indultos reales, Perdones reales falsificados]
  text:
    en: >-
      Forged Royal Pardons is a Kingdom Card, Trade suit (coins). Spring action: look through your discard pile
      and take one card of your choice back into hand. Forged Royal Pardons does not reach the Lost Pile. Forged
      Royal Pardons stays in play for later rounds after you use it.
    es: >-
      Forged Royal Pardons es una carta del reino del palo de Comercio (monedas). Acción de primavera: busca en
      tu descarte y recupera en la mano una carta a tu elección. Forged Royal Pardons no permite sacar cartas de
      la pila perdida. Forged Royal Pardons sigue en juego para rondas posteriores después de usarla.
  evidence: corroborated
  cites: [cards, web, companion]
- id: splendid-guard
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Splendid Guard
    es: Splendid Guard (Guardia espléndida, traducción nuestra)
  names: [Splendid Guard, Guardia espléndida, Guardia magnífica]
  text:
    en: >-
      Splendid Guard is a Kingdom Card, Trade suit (coins). Always on: your faction's Kingdom's Favour action is
      available to you without holding the Favour disc. With Splendid Guard, while you do hold the disc you can
      use your Favour action two times, as two separate actions. Splendid Guard does not say how many of the disc's
      uses you spend by taking the action two times.
    es: >-
      Splendid Guard es una carta del reino del palo de Comercio (monedas). Siempre en vigor: puedes usar la acción
      del favor del reino de tu facción sin tener el disco del favor. Con Splendid Guard, mientras sí tengas el
      disco puedes usar tu acción de favor dos veces, como dos acciones distintas. Splendid Guard no dice cuántos
      usos del disco gastas al hacer la acción dos veces.
  note:
    en: 'How many of the disc''s uses the double action spends is in doubt: one fan implementation spends only one.'
    es: >-
      Hay dudas sobre cuántos usos del disco gasta la doble acción: una implementación hecha por aficionados gasta
      solo uno.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [kingdoms-favour, favour-actions]
- id: abandoned-estate
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Abandoned Estate
    es: Abandoned Estate (Hacienda abandonada, traducción nuestra)
  names: [Abandoned Estate, Hacienda abandonada, Finca abandonada, Mansión abandonada]
  text:
    en: >-
      Abandoned Estate is a Kingdom Card, Trade suit (coins). Autumn action, one use: give up a card you have in
      any Council (it is discarded) and your Hand Size goes up by 1. Abandoned Estate is discarded after you use
      it.
    es: >-
      Abandoned Estate es una carta del reino del palo de Comercio (monedas). Acción de otoño, de un solo uso: renuncia
      a una carta que tengas en cualquier consejo (se descarta) y tu tamaño de mano sube en 1. Abandoned Estate
      se descarta después de usarla.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [hand-size]
- id: old-kings-signet
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Signet
    es: Old King's Signet (Sello del Viejo Rey, traducción nuestra)
  names: [Old King's Signet, Sello del Viejo Rey, Signet, Anillo del Viejo Rey]
  text:
    en: >-
      Old King's Signet is a Kingdom Card, Trade suit (coins). Your Hand Size goes up by 1 on acquiring the Signet,
      and back down by 1 as soon as you stop occupying it, for example when it is stolen. While you hold the Signet,
      each clash you win with an Heir of yours Active in that region pays 1 Influence.
    es: >-
      Old King's Signet es una carta del reino del palo de Comercio (monedas). Tu tamaño de mano sube en 1 al conseguir
      Old King's Signet, y vuelve a bajar en 1 en cuanto dejas de ocuparla, por ejemplo si te la roban. Mientras
      tengas Old King's Signet, cada choque que ganes con un heredero tuyo activo en esa región te da 1 de influencia.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [hand-size]
- id: airship-docks
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Airship Docks
    es: Airship Docks (Muelles de dirigibles, traducción nuestra)
  names: [Airship Docks, Muelles de dirigibles, Muelles de aeronaves, Puerto de dirigibles]
  text:
    en: >-
      Airship Docks is a Kingdom Card, Intrigue suit (books). Airship Docks gives two optional, always-on benefits.
      With Airship Docks, a card of yours that is taken out of a Council can come back to your hand. With Airship
      Docks, a card you Journey with can go under your deck, rather than to the Lost Pile or discard pile.
    es: >-
      Airship Docks es una carta del reino del palo de Intriga (libros). Airship Docks da dos ventajas opcionales
      que están siempre en vigor. Con Airship Docks, una carta tuya que salga de un consejo puede volver a tu mano.
      Con Airship Docks, la carta con la que viajas puede ir debajo de tu mazo, en lugar de a la pila perdida o
      al descarte.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [journey, govern]
- id: rumours-in-the-dark
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Rumours in the Dark
    es: Rumours in the Dark (Rumores en la oscuridad, traducción nuestra)
  names: [Rumours in the Dark, Rumores en la oscuridad, Rumors in the Dark, Rumores en las sombras]
  text:
    en: >-
      Rumours in the Dark is a Kingdom Card, Intrigue suit (books). Spring action: name as many players as you like,
      with no bar on naming yourself. Each player named with Rumours in the Dark puts their whole hand under their
      own deck, in the order they like, and draws the same number of cards again.
    es: >-
      Rumours in the Dark es una carta del reino del palo de Intriga (libros). Acción de primavera: nombra a tantos
      jugadores como quieras, sin que nada te impida nombrarte a ti. Cada jugador nombrado con Rumours in the Dark
      pone toda su mano debajo de su propio mazo, en el orden que quiera, y vuelve a robar el mismo número de cartas.
  evidence: corroborated
  cites: [cards, web, companion]
- id: clockwork-messengers
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Clockwork Messengers
    es: Clockwork Messengers (Mensajeros mecánicos, traducción nuestra)
  names: [Clockwork Messengers, Mensajeros mecánicos, Mensajeros de relojería, Mensajeros de cuerda]
  text:
    en: >-
      Clockwork Messengers is a Kingdom Card, Intrigue suit (books). Clockwork Messengers has a Spring action and
      an identical Autumn action, so it can work twice a round. With either action, a card in your hand trades places
      with a card of yours that sits in a Council or that occupies a Kingdom Card.
    es: >-
      Clockwork Messengers es una carta del reino del palo de Intriga (libros). Clockwork Messengers tiene una acción
      de primavera y otra idéntica de otoño, así que puede funcionar dos veces por ronda. Con cualquiera de las
      dos acciones, una carta de tu mano se intercambia con una carta tuya que esté en un consejo o que ocupe una
      carta del reino.
  evidence: corroborated
  cites: [cards, web, companion]
- id: book-of-true-names
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Book of True Names
    es: Book of True Names (Libro de los nombres verdaderos, traducción nuestra)
  names: [Book of True Names, Libro de los nombres verdaderos, True Names, Libro de los nombres, Nombres verdaderos]
  text:
    en: >-
      Book of True Names is a Kingdom Card, Intrigue suit (books). Day action, one use: show your hand to everyone.
      Each opposing card in this clash that matches any card shown from your hand in printed Strength or in Archetype
      (either is enough) goes back to its owner's hand. Book of True Names is discarded after you use it. The cards
      that Book of True Names catches are returned, not eliminated.
    es: >-
      Book of True Names es una carta del reino del palo de Intriga (libros). Acción de día, de un solo uso: enseña
      tu mano a todos. Cada carta rival de este choque que coincida en fuerza impresa o en arquetipo (basta una
      de las dos cosas) con alguna carta enseñada de tu mano vuelve a la mano de su dueño. Book of True Names se
      descarta después de usarla. Las cartas a las que afecta Book of True Names se devuelven, no se eliminan.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [archetype-icons, eliminate]
- id: old-kings-lantern
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Lantern
    es: Old King's Lantern (Farol del Viejo Rey, traducción nuestra)
  names: [Old King's Lantern, Farol del Viejo Rey, Lantern, Linterna del Viejo Rey, Farol]
  text:
    en: >-
      Old King's Lantern is a Kingdom Card, Intrigue suit (books). Day action (once per round): pull as many of
      your Supporters as you like out of the region being fought over, sending them either to a different region
      that is still unresolved or back to your own Supply.
    es: >-
      Old King's Lantern es una carta del reino del palo de Intriga (libros). Acción de día (una vez por ronda):
      saca cuantos apoyos tuyos quieras de la región en disputa y mándalos a otra región aún sin resolver o de vuelta
      a tu suministro.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [supporters]
- id: the-innkeeper
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Innkeeper
    es: The Innkeeper (El posadero, traducción nuestra)
  names: [The Innkeeper, El posadero, Innkeeper, La posadera, El tabernero]
  text:
    en: >-
      The Innkeeper is a Kingdom Card, Intrigue suit (books). Spring action: peek at every face-down card beside
      one region of your choice. After peeking with The Innkeeper you may have two of your own face-down cards trade
      places; they can be at any regions, not only the one you looked at.
    es: >-
      The Innkeeper es una carta del reino del palo de Intriga (libros). Acción de primavera: mira todas las cartas
      boca abajo que haya junto a una región a tu elección. Después de mirar con The Innkeeper puedes intercambiar
      dos de tus propias cartas boca abajo; pueden estar en cualquier región, no solo en la que has mirado.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [face-down-cards]
- id: courtiers-diary
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Courtier's Diary
    es: Courtier's Diary (Diario del cortesano, traducción nuestra)
  names: [Courtier's Diary, Diario del cortesano, Diario de la cortesana, The Diary]
  text:
    en: >-
      Courtier's Diary is a Kingdom Card, Intrigue suit (books). Autumn action, one use: put an Active card of yours
      in a Council, then discard as many cards from that Council as you like, whoever owns them. Courtier's Diary
      is discarded after you use it. Putting a card in a Council with Courtier's Diary is a move rather than Governing,
      so the card needs no Votes.
    es: >-
      Courtier's Diary es una carta del reino del palo de Intriga (libros). Acción de otoño, de un solo uso: pon
      una carta activa tuya en un consejo y luego descarta de ese consejo las cartas que quieras, sean de quien
      sean. Courtier's Diary se descarta después de usarla. Poner una carta en un consejo con Courtier's Diary es
      moverla, no gobernar, así que la carta no necesita votos.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [move-into-council]
- id: the-boatman
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Boatman
    es: The Boatman (El barquero, traducción nuestra)
  names: [The Boatman, El barquero, Boatman, Barquero]
  text:
    en: >-
      The Boatman is a Kingdom Card, Intrigue suit (books). Spring action: take one of your own cards out of the
      Lost Pile into your hand, and send a hand card to the Lost Pile in its place. The Boatman stays in play for
      later rounds after you use it.
    es: >-
      The Boatman es una carta del reino del palo de Intriga (libros). Acción de primavera: saca una de tus propias
      cartas de la pila perdida a tu mano y manda en su lugar una carta de tu mano a la pila perdida. The Boatman
      sigue en juego para rondas posteriores después de usarla.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [lost-pile]
- id: old-enchantress
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old Enchantress
    es: Old Enchantress (Vieja hechicera, traducción nuestra)
  names: [Old Enchantress, Vieja hechicera, Enchantress, Hechicera, Anciana encantadora]
  text:
    en: >-
      Old Enchantress is a Kingdom Card, Intrigue suit (books). Spring action, one use: the Enchantress is Burned
      (removed from the game), after which you take one or two Kingdom Cards off the Great Road, each occupied by
      a card out of your hand.
    es: >-
      Old Enchantress es una carta del reino del palo de Intriga (libros). Acción de primavera, de un solo uso:
      Old Enchantress se quema (sale de la partida) y después coges una o dos cartas del reino del Gran Camino,
      cada una ocupada por una carta de tu mano.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [burn, kingdom-card-limit]
- id: propaganda-advisor
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Propaganda Advisor
    es: Propaganda Advisor (Asesor de propaganda, traducción nuestra)
  names: [Propaganda Advisor, Asesor de propaganda, Consejero de propaganda, Propaganda Adviser]
  text:
    en: >-
      Propaganda Advisor is a Kingdom Card, Intrigue suit (books). With Propaganda Advisor, at each Start of the
      Year you decide the whole turn order, putting every player's marker wherever you like on the Order Track,
      in place of the usual ranking by Influence.
    es: >-
      Propaganda Advisor es una carta del reino del palo de Intriga (libros). Con Propaganda Advisor, en cada inicio
      de año decides todo el orden de turno y pones el marcador de cada jugador donde quieras en la pista de orden,
      en vez de ordenarlos por influencia como de costumbre.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [turn-order]
- id: prototype-simulacrum
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Prototype Simulacrum
    es: Prototype Simulacrum (Prototipo de simulacro, traducción nuestra)
  names: [Prototype Simulacrum, Prototipo de simulacro, Simulacro prototipo]
  text:
    en: >-
      Prototype Simulacrum is a Kingdom Card, Intrigue suit (books). With Prototype Simulacrum, one time each round
      you can borrow the Kingdom's Favour action of a rival's faction, in the step where that action is normally
      used. If the rival whose action you borrow holds the Favour disc, it is not turned, so they lose none of their
      uses. Despite the name, Prototype Simulacrum is an ordinary Kingdom Card and not the solo opponent.
    es: >-
      Prototype Simulacrum es una carta del reino del palo de Intriga (libros). Con Prototype Simulacrum, una vez
      por ronda puedes tomar prestada la acción del favor del reino de la facción de un rival, en el paso en que
      se usa normalmente esa acción. Si el rival cuya acción tomas prestada tiene el disco del favor, este no se
      gira, así que no pierde ninguno de sus usos. Pese a su nombre, Prototype Simulacrum es una carta del reino
      corriente, no el rival del modo en solitario.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [favour-actions]
- id: shapeshifters-mirror
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Shapeshifter's Mirror
    es: Shapeshifter's Mirror (Espejo del cambiaformas, traducción nuestra)
  names: [Shapeshifter's Mirror, Espejo del cambiaformas, The Mirror, El espejo, Espejo del metamorfo]
  text:
    en: >-
      Shapeshifter's Mirror is a Kingdom Card, Intrigue suit (books). Day action (once per round): a card you have
      Active in this clash turns into a duplicate of a card in the Lost Pile, whoever owns that card, until the
      round ends. The card changed by Shapeshifter's Mirror keeps its own Strength; everything else is copied.
    es: >-
      Shapeshifter's Mirror es una carta del reino del palo de Intriga (libros). Acción de día (una vez por ronda):
      una carta que tengas activa en este choque se convierte en un duplicado de una carta de la pila perdida, sea
      de quien sea, hasta el final de la ronda. La carta transformada por Shapeshifter's Mirror conserva su propia
      fuerza; todo lo demás se copia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [printed-and-gained]
- id: the-sirens-pool
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Siren's Pool
    es: The Siren's Pool (El estanque de la sirena, traducción nuestra)
  names: [The Siren's Pool, El estanque de la sirena, Siren's Pool, Poza de la sirena, Laguna de la sirena]
  text:
    en: >-
      The Siren's Pool is a Kingdom Card, Intrigue suit (books). Spring action, one use: pick a location and gather
      there as many Heralds as you like, with no restriction to your own. The Siren's Pool is discarded after you
      use it.
    es: >-
      The Siren's Pool es una carta del reino del palo de Intriga (libros). Acción de primavera, de un solo uso:
      elige una ubicación y reúne allí cuantos heraldos quieras, sin limitarte al tuyo. The Siren's Pool se descarta
      después de usarla.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [herald-reward]
- id: blue-hour-bell
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Blue Hour Bell
    es: Blue Hour Bell (Campana de la hora azul, traducción nuestra)
  names: [Blue Hour Bell, Campana de la hora azul, The Bell, La campana]
  text:
    en: >-
      Blue Hour Bell is a Kingdom Card, Intrigue suit (books). Autumn action, one use: recover every card of yours
      in the Lost Pile, arrange them as you like and put them either on top of your deck or underneath it. Blue
      Hour Bell is discarded after you use it. Blue Hour Bell recovers cards, not Supporters.
    es: >-
      Blue Hour Bell es una carta del reino del palo de Intriga (libros). Acción de otoño, de un solo uso: recupera
      todas tus cartas de la pila perdida, ordénalas como quieras y ponlas encima o debajo de tu mazo. Blue Hour
      Bell se descarta después de usarla. Blue Hour Bell recupera cartas, no apoyos.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [lost-pile]
- id: unearthed-iron-gear
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Unearthed Iron Gear
    es: Unearthed Iron Gear (Engranaje de hierro desenterrado, traducción nuestra)
  names: [Unearthed Iron Gear, Engranaje de hierro desenterrado, Iron Gear, Engranaje de hierro, Engranaje]
  text:
    en: >-
      Unearthed Iron Gear is a Kingdom Card, Intrigue suit (books). Autumn action: take back into hand a single
      Active card of yours, from any region. Unearthed Iron Gear stays in play for later rounds after you use it.
    es: >-
      Unearthed Iron Gear es una carta del reino del palo de Intriga (libros). Acción de otoño: recupera en la mano
      una sola carta activa tuya, de cualquier región. Unearthed Iron Gear sigue en juego para rondas posteriores
      después de usarla.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [active-cards]
- id: old-kings-helm
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Helm
    es: Old King's Helm (Yelmo del Viejo Rey, traducción nuestra)
  names: [Old King's Helm, Yelmo del Viejo Rey, Helm, Casco del Viejo Rey, Yelmo]
  text:
    en: >-
      Old King's Helm is a Kingdom Card, Intrigue suit (books). Always on: each time a card of yours is eliminated,
      you have the option of taking it into your hand. A card saved by Old King's Helm still leaves the clash. Old
      King's Helm is not used up by saving a card.
    es: >-
      Old King's Helm es una carta del reino del palo de Intriga (libros). Siempre en vigor: cada vez que te eliminan
      una carta, tienes la opción de llevártela a la mano. La carta que salvas con Old King's Helm sale del choque
      igualmente. Old King's Helm no se gasta al salvar una carta.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [eliminate]
- id: old-kings-eye
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Eye
    es: Old King's Eye (Ojo del Viejo Rey, traducción nuestra)
  names: [Old King's Eye, Ojo del Viejo Rey, King's Eye, Ojo del rey]
  text:
    en: >-
      Old King's Eye is a Kingdom Card, Intrigue suit (books). When you take Old King's Eye, the card you bid is
      discarded and the Eye goes to your Supply, unoccupied. Once you have the Eye, whenever you get a card off
      the Great Road, you can also peek at the two uppermost face-down cards in the Kingdom deck and pick among
      them as if they were on offer.
    es: >-
      Old King's Eye es una carta del reino del palo de Intriga (libros). Al conseguir Old King's Eye, la carta
      con que pujaste se descarta y Old King's Eye va a tu suministro, sin ocupar. Desde que tienes Old King's Eye,
      siempre que consigas una carta del Gran Camino puedes mirar también las dos primeras cartas boca abajo del
      mazo del reino y elegir entre ellas como si estuvieran disponibles.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [unoccupied-kingdom-cards, bidding]
- id: assassins-guild
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Assassins' Guild
    es: Assassins' Guild (Gremio de asesinos, traducción nuestra)
  names: [Assassins' Guild, Gremio de asesinos, Assassin Guild, Cofradía de asesinos]
  text:
    en: >-
      Assassins' Guild is a Kingdom Card, Martial suit (swords). Always on: your Heirs have Deadly (Night) and Retreat
      (Day). With Assassins' Guild, you earn 1 Influence when an Heir of yours eliminates anything, however many
      cards fall. Compulsory Night effect of Assassins' Guild: your Heir is itself eliminated if an opposing Follower
      is Active in its clash, although an Heir made Invulnerable is safe from that.
    es: >-
      Assassins' Guild es una carta del reino del palo Marcial (espadas). Siempre en vigor: tus herederos tienen
      Mortal (de noche) y Retirada (de día). Con Assassins' Guild, ganas 1 de influencia cuando un heredero tuyo
      elimina algo, caigan las cartas que caigan. Efecto de noche obligatorio de Assassins' Guild: tu propio heredero
      es eliminado si hay un seguidor rival activo en su choque, aunque un heredero que se haya vuelto Invulnerable
      se libra.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deadly, retreat]
- id: countryside-reservists
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Countryside Reservists
    es: Countryside Reservists (Reservistas rurales, traducción nuestra)
  names: [Countryside Reservists, Reservistas rurales, Reservists, Reservistas, Reservistas del campo]
  text:
    en: >-
      Countryside Reservists is a Kingdom Card, Martial suit (swords). Always on: your Followers and Cavalry have
      Deploy (1), used in Autumn. Countryside Reservists also has an Autumn action: take one Follower out of your
      discard pile into your hand.
    es: >-
      Countryside Reservists es una carta del reino del palo Marcial (espadas). Siempre en vigor: tus seguidores
      y tu caballería tienen Despliegue (1), que se usa en otoño. Countryside Reservists tiene además una acción
      de otoño: saca un seguidor de tu descarte a tu mano.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deploy]
- id: engineers-workshop
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Engineers' Workshop
    es: Engineers' Workshop (Taller de los ingenieros, traducción nuestra)
  names: [Engineers' Workshop, Taller de los ingenieros, Taller de ingenieros, Taller del ingeniero]
  text:
    en: >-
      Engineers' Workshop is a Kingdom Card, Martial suit (swords). Always on: any card of yours that can Deploy
      (1) in Autumn can also Deploy (1) in Spring. Engineers' Workshop also has an Autumn action: add 1 Influence
      to an Active card of yours that has Deploy, which keeps that card on the map through one more Winter.
    es: >-
      Engineers' Workshop es una carta del reino del palo Marcial (espadas). Siempre en vigor: cualquier carta tuya
      que pueda usar Despliegue (1) en otoño puede usar también Despliegue (1) en primavera. Engineers' Workshop
      tiene además una acción de otoño: añade 1 de influencia a una carta activa tuya que tenga Despliegue, lo que
      la mantiene en el mapa un invierno más.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deploy]
- id: grand-tourney
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Grand Tourney
    es: Grand Tourney (Gran torneo, traducción nuestra)
  names: [Grand Tourney, Gran torneo, Tourney, Torneo, Grand Tournament]
  text:
    en: >-
      Grand Tourney is a Kingdom Card, Martial suit (swords). Spring action, one use: every player secretly picks
      a hand card, and all are shown together. In the Grand Tourney, cards that tie with another in Strength are
      discarded. The strongest card that did not tie wins the Tourney, and its owner takes the Location Reward of
      any location they choose. Cards that did not tie in the Tourney, the winner included, go back to hand. Grand
      Tourney is discarded after it is resolved. The winner of the Grand Tourney need not be the player who started
      it.
    es: >-
      Grand Tourney es una carta del reino del palo Marcial (espadas). Acción de primavera, de un solo uso: cada
      jugador elige en secreto una carta de su mano, y se enseñan todas a la vez. En Grand Tourney, las cartas que
      empatan en fuerza con otra se descartan. La carta más fuerte que no haya empatado gana el torneo, y su dueño
      cobra la recompensa de la ubicación que elija. Las cartas que no empataron en el torneo, incluida la ganadora,
      vuelven a la mano. Grand Tourney se descarta después de resolverse. El ganador de Grand Tourney no tiene por
      qué ser quien lo inició.
  evidence: corroborated
  cites: [cards, web, companion]
- id: the-great-wing
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Great Wing
    es: The Great Wing (La gran ala, traducción nuestra)
  names: [The Great Wing, La gran ala, Great Wing, El gran ala]
  text:
    en: >-
      The Great Wing is a Kingdom Card, Martial suit (swords). Always on: your Heirs have the Day command Flank,
      so they can leave a clash for a region that is still unresolved.
    es: >-
      The Great Wing es una carta del reino del palo Marcial (espadas). Siempre en vigor: tus herederos tienen el
      comando de día Flanqueo, así que pueden dejar un choque e irse a una región aún sin resolver.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [flank]
- id: hidden-lanes
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Hidden Lanes
    es: Hidden Lanes (Sendas ocultas, traducción nuestra)
  names: [Hidden Lanes, Sendas ocultas, Caminos ocultos, Callejones ocultos]
  text:
    en: >-
      Hidden Lanes is a Kingdom Card, Martial suit (swords). Day action (once per round): a card you have Active
      in this clash trades places with a card of yours that sits in a Council or that occupies a Kingdom Card.
    es: >-
      Hidden Lanes es una carta del reino del palo Marcial (espadas). Acción de día (una vez por ronda): una carta
      que tengas activa en este choque se intercambia con una carta tuya que esté en un consejo o que ocupe una
      carta del reino.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [day-and-night]
- id: siege-commander
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Siege Commander
    es: Siege Commander (Comandante de asedio, traducción nuestra)
  names: [Siege Commander, Comandante de asedio, Comandante del asedio]
  text:
    en: >-
      Siege Commander is a Kingdom Card, Martial suit (swords). Always on: your Heirs have Deploy (1), used in Autumn.
      Should an Heir of yours be eliminated while you hold Siege Commander, the Heir comes back to your hand and
      Siege Commander is discarded.
    es: >-
      Siege Commander es una carta del reino del palo Marcial (espadas). Siempre en vigor: tus herederos tienen
      Despliegue (1), que se usa en otoño. Si te eliminan un heredero mientras tienes Siege Commander, el heredero
      vuelve a tu mano y Siege Commander se descarta.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deploy]
- id: mustering-banner
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Mustering Banner
    es: Mustering Banner (Estandarte de reclutamiento, traducción nuestra)
  names: [Mustering Banner, Estandarte de reclutamiento, Estandarte de leva, Estandarte, The Banner]
  text:
    en: >-
      Mustering Banner is a Kingdom Card, Martial suit (swords). Autumn action: bring back as many as two of your
      Supporters to your player board, taking them from the map, the Lost Pile or one from each. Mustering Banner
      stays in play for later rounds after you use it.
    es: >-
      Mustering Banner es una carta del reino del palo Marcial (espadas). Acción de otoño: devuelve a tu tablero
      de jugador hasta dos apoyos tuyos, tomándolos del mapa, de la pila perdida o uno de cada sitio. Mustering
      Banner sigue en juego para rondas posteriores después de usarla.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [supporters]
- id: ruined-citadel
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Ruined Citadel
    es: Ruined Citadel (Ciudadela en ruinas, traducción nuestra)
  names: [Ruined Citadel, Ciudadela en ruinas, Citadel, Ciudadela, Ciudadela derruida]
  text:
    en: >-
      Ruined Citadel is a Kingdom Card, Martial suit (swords). When you take Ruined Citadel, the card you bid is
      discarded and the Citadel is laid on a region. In the Citadel's region, each opponent's total Strength (cards,
      Supporters and bonuses together) counts for only half, rounding up, so 7 becomes 4. Your own Strength is untouched
      by your Ruined Citadel. Ruined Citadel is discarded in Winter.
    es: >-
      Ruined Citadel es una carta del reino del palo Marcial (espadas). Al conseguir Ruined Citadel, la carta con
      que pujaste se descarta y Ruined Citadel se coloca en una región. En la región de Ruined Citadel, la fuerza
      total de cada rival (cartas, apoyos y bonificaciones juntos) cuenta solo la mitad, redondeando hacia arriba,
      así que 7 se queda en 4. Tu Ruined Citadel no afecta a tu propia fuerza. Ruined Citadel se descarta en invierno.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [unoccupied-kingdom-cards]
- id: smugglers-pass
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Smuggler's Pass
    es: Smuggler's Pass (Paso del contrabandista, traducción nuestra)
  names: [Smuggler's Pass, Paso del contrabandista, Paso de los contrabandistas]
  text:
    en: >-
      Smuggler's Pass is a Kingdom Card, Martial suit (swords). Day action (once per round): give Retreat, for this
      clash only, to a card you have Active in it. If the card given Retreat by Smuggler's Pass then Retreats, you
      have the option of using it to Journey.
    es: >-
      Smuggler's Pass es una carta del reino del palo Marcial (espadas). Acción de día (una vez por ronda): da Retirada,
      solo para este choque, a una carta que tengas activa en él. Si la carta que recibe Retirada de Smuggler's
      Pass se retira después, tienes la opción de viajar con ella.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [retreat, journey]
- id: swansong-horn
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Swansong Horn
    es: Swansong Horn (Cuerno del canto del cisne, traducción nuestra)
  names: [Swansong Horn, Cuerno del canto del cisne, The Horn, Cuerno del cisne, El cuerno]
  text:
    en: >-
      Swansong Horn is a Kingdom Card, Martial suit (swords). Day action (once per round): give Ambush, for this
      clash only, to a card you have Active in it, letting you add a hand card face down. Swansong Horn is not used
      up when you use it.
    es: >-
      Swansong Horn es una carta del reino del palo Marcial (espadas). Acción de día (una vez por ronda): da Emboscada,
      solo para este choque, a una carta que tengas activa en él, lo que te permite añadir una carta de tu mano
      boca abajo. Swansong Horn no se gasta al usarla.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [ambush]
- id: the-sword-that-slept
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: The Sword That Slept
    es: The Sword That Slept (La espada que dormía, traducción nuestra)
  names: [The Sword That Slept, La espada que dormía, Sword That Slept, La espada dormida, La espada que durmió]
  text:
    en: >-
      The Sword That Slept is a Kingdom Card, Martial suit (swords). Day action, one use: your total in this clash
      is 5 Strength higher. After you use The Sword That Slept, both the Sword and the card occupying it are discarded,
      so that card does not come back to your hand.
    es: >-
      The Sword That Slept es una carta del reino del palo Marcial (espadas). Acción de día, de un solo uso: tu
      total en este choque sube 5 de fuerza. Después de usar The Sword That Slept se descartan tanto ella como la
      carta que la ocupa, así que esa carta no vuelve a tu mano.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [occupying-card-returns]
- id: cracked-sundial
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Cracked Sundial
    es: Cracked Sundial (Reloj de sol agrietado, traducción nuestra)
  names: [Cracked Sundial, Reloj de sol agrietado, Sundial, Reloj de sol, Reloj de sol roto]
  text:
    en: >-
      Cracked Sundial is a Kingdom Card, Martial suit (swords). Cracked Sundial is occupied as usual when taken.
      Spring action, one use: lay the Sundial on a region; the card that occupied it is discarded. Every clash in
      the Sundial's region has no Day step and no Night step, for all players including you, so no Day action or
      command (Ambush, Retreat, Flank) and no Deadly happens there. Once laid on a region, Cracked Sundial is discarded
      in Winter.
    es: >-
      Cracked Sundial es una carta del reino del palo Marcial (espadas). Cracked Sundial se ocupa de la forma habitual
      al conseguirla. Acción de primavera, de un solo uso: coloca Cracked Sundial en una región; la carta que la
      ocupaba se descarta. Ningún choque de la región de Cracked Sundial tiene paso de día ni paso de noche, para
      nadie, tampoco para ti, así que allí no hay acciones ni comandos de día (Emboscada, Retirada, Flanqueo) ni
      Mortal. Una vez colocada en una región, Cracked Sundial se descarta en invierno.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [day-and-night]
- id: curious-ring
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Curious Ring
    es: Curious Ring (Anillo curioso, traducción nuestra)
  names: [Curious Ring, Anillo curioso, Anillo extraño, Anillo peculiar]
  text:
    en: >-
      Curious Ring is a Kingdom Card, Martial suit (swords). Autumn action, one use: turn an exhausted Tactic of
      yours back to its ready side and carry out its Setup text again, if it has any. After you use Curious Ring,
      both the Ring and the card occupying it are discarded.
    es: >-
      Curious Ring es una carta del reino del palo Marcial (espadas). Acción de otoño, de un solo uso: vuelve a
      poner una táctica agotada tuya por su cara disponible y aplica de nuevo su texto de preparación, si lo tiene.
      Después de usar Curious Ring se descartan tanto ella como la carta que la ocupa.
  note:
    en: >-
      One fan guide, citing official clarifications, adds that the Tactic may be one you used earlier in the same
      round.
    es: >-
      Una guía de aficionados, que cita aclaraciones oficiales, añade que la táctica puede ser una que hayas usado
      antes en esa misma ronda.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [exhausted, tactics]
- id: poisoners-ball
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Poisoner's Ball
    es: Poisoner's Ball (Baile del envenenador, traducción nuestra)
  names: [Poisoner's Ball, Baile del envenenador, Baile de los envenenadores, Baile de la envenenadora]
  text:
    en: >-
      Poisoner's Ball is a Kingdom Card, Martial suit (swords). When you take Poisoner's Ball, the card you bid
      is discarded and the Ball is laid on a region. Opposing cards in the Ball's region keep only their Strength
      and Archetype; all else printed on them (traits, commands, Votes, Lore, rules text) is ignored. Abilities
      that cards gained from elsewhere are not printed, so they remain despite Poisoner's Ball. Your own cards are
      unaffected by your Poisoner's Ball. Poisoner's Ball is discarded in Winter.
    es: >-
      Poisoner's Ball es una carta del reino del palo Marcial (espadas). Al conseguir Poisoner's Ball, la carta
      con que pujaste se descarta y Poisoner's Ball se coloca en una región. Las cartas rivales de la región de
      Poisoner's Ball conservan solo su fuerza y su arquetipo; todo lo demás que lleven impreso (rasgos, comandos,
      votos, conocimiento, texto de reglas) se ignora. Las habilidades que las cartas hayan ganado por otra vía
      no están impresas, así que se mantienen pese a Poisoner's Ball. Tu Poisoner's Ball no afecta a tus propias
      cartas. Poisoner's Ball se descarta en invierno.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [printed-and-gained, unoccupied-kingdom-cards]
- id: old-kings-spear
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Spear
    es: Old King's Spear (Lanza del Viejo Rey, traducción nuestra)
  names: [Old King's Spear, Lanza del Viejo Rey, Spear, Lanza del rey]
  text:
    en: >-
      Old King's Spear is a Kingdom Card, Martial suit (swords). Day action, one use: give Deadly, for this clash
      only, to a card you have Active in it. After you use Old King's Spear, both the Spear and the card occupying
      it are discarded.
    es: >-
      Old King's Spear es una carta del reino del palo Marcial (espadas). Acción de día, de un solo uso: da Mortal,
      solo para este choque, a una carta que tengas activa en él. Después de usar Old King's Spear se descartan
      tanto ella como la carta que la ocupa.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deadly]
- id: old-kings-shield
  kind: card
  section:
    en: Kingdom Cards
    es: Cartas del reino
  title:
    en: Old King's Shield
    es: Old King's Shield (Escudo del Viejo Rey, traducción nuestra)
  names: [Old King's Shield, Escudo del Viejo Rey, King's Shield, Escudo del rey]
  text:
    en: >-
      Old King's Shield is a Kingdom Card, Martial suit (swords). Day action, one use: make a card you have Active
      in this clash Invulnerable for the rest of that clash, so nothing can eliminate it. After you use Old King's
      Shield, only the Shield is discarded; the card that occupied it returns to your hand.
    es: >-
      Old King's Shield es una carta del reino del palo Marcial (espadas). Acción de día, de un solo uso: haz Invulnerable
      durante el resto de este choque a una carta que tengas activa en él, de modo que nada pueda eliminarla. Después
      de usar Old King's Shield solo se descarta ella; la carta que la ocupaba vuelve a tu mano.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [invulnerable]
- id: school-of-the-storms
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: School of the Storms
    es: School of the Storms (Escuela de las tormentas, traducción nuestra)
  names: [School of the Storms, Escuela de las tormentas, School of Storms, Escuela de la tormenta]
  text:
    en: >-
      School of the Storms is a Tactic tile of the Clans. Spring, one use: this round it is you who sets the order
      of the clashes with the clash markers. In addition, as each region is settled this round and ahead of its
      rewards, you earn 1 Influence for having the most Supporters there and 1 Lore for having the most Active cards
      there. Winning the clash is not required to earn the Influence or Lore from School of the Storms. School of
      the Storms does not cover ties for the most Supporters or Active cards.
    es: >-
      School of the Storms es una loseta de táctica de los Clanes. En primavera, un solo uso: esta ronda eres tú
      quien fija el orden de los choques con los marcadores de choque. Además, al resolverse cada región esta ronda
      y antes de sus recompensas, ganas 1 de influencia si eres quien más apoyos tiene allí y 1 de conocimiento
      si eres quien más cartas activas tiene allí. No hace falta ganar el choque para cobrar la influencia o el
      conocimiento de School of the Storms. School of the Storms no aclara qué pasa si hay empate a más apoyos o
      a más cartas activas.
  note:
    en: 'Ties are in doubt: one fan implementation requires strictly more than every opponent.'
    es: >-
      Hay dudas sobre los empates: una implementación hecha por aficionados exige tener estrictamente más que cada
      rival.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [who-sets-clash-order, tactics]
- id: sea-lanes
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Sea Lanes
    es: Sea Lanes (Rutas marítimas, traducción nuestra)
  names: [Sea Lanes, Rutas marítimas, Vías marítimas, Rutas del mar]
  text:
    en: >-
      Sea Lanes is a Tactic tile of the Clans. Sea Lanes is used in the Day step and has three uses, counted by
      3 faction markers placed at setup; it exhausts with the last. Spend a marker from Sea Lanes to give Flank,
      until the round ends, to an Heir, Captain or War Machine you have Active in the region being fought over.
      By the general rule for actions, Sea Lanes works once per round.
    es: >-
      Sea Lanes es una loseta de táctica de los Clanes. Sea Lanes se usa en el paso de día y tiene tres usos, que
      se cuentan con 3 marcadores de facción puestos en la preparación; se agota con el último. Gasta un marcador
      de Sea Lanes para dar Flanqueo, hasta el final de la ronda, a un heredero, un capitán o una máquina de guerra
      que tengas en activo en la región en disputa. Por la regla general de las acciones, Sea Lanes funciona una
      vez por ronda.
  note:
    en: >-
      Sources conflict on the Captain: the publisher's card list says Captain, while one fan implementation has
      Trader in its place. The once-per-round limit is also in doubt, as one fan implementation allows this action
      in every clash.
    es: >-
      Las fuentes discrepan sobre el capitán: la lista de cartas de la editorial dice capitán, mientras que una
      implementación hecha por aficionados pone al comerciante en su lugar. También hay dudas sobre el límite de
      una vez por ronda, porque una implementación de aficionados permite esta acción en cada choque.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [flank, actions-after-ambush]
- id: salt-toughness
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Salt Toughness
    es: Salt Toughness (Dureza de la sal, traducción nuestra)
  names: [Salt Toughness, Dureza de la sal, Dureza salina, Curtidos por la sal]
  text:
    en: >-
      Salt Toughness is a Tactic tile of the Clans. Autumn, one use: take back into hand as many of your faction
      cards as you like from among those Active on the map and those in your discard pile, stopping when you reach
      your Hand Size. Salt Toughness does not reach the Lost Pile.
    es: >-
      Salt Toughness es una loseta de táctica de los Clanes. En otoño, un solo uso: recupera en la mano cuantas
      cartas de facción tuyas quieras de entre las activas en el mapa y las de tu descarte, parando al llegar a
      tu tamaño de mano. Salt Toughness no permite sacar cartas de la pila perdida.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [hand-size, tactics]
- id: river-runners
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: River Runners
    es: River Runners (Corredores del río, traducción nuestra)
  names: [River Runners, Corredores del río, Corredores fluviales, Navegantes del río]
  text:
    en: >-
      River Runners is a Tactic tile of the Clans. Autumn, one use: take a Kingdom Card that an opponent is occupying,
      put it on your own board and tuck one of your hand cards under it. River Runners sets no Strength requirement,
      so a weak card will do.
    es: >-
      River Runners es una loseta de táctica de los Clanes. En otoño, un solo uso: coge una carta del reino que
      esté ocupando un rival, ponla en tu tablero y mete debajo una carta de tu mano. River Runners no exige ninguna
      fuerza, así que vale una carta débil.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdom-card-limit, occupying-card-returns]
- id: school-of-the-streets
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: School of the Streets
    es: School of the Streets (Escuela de las calles, traducción nuestra)
  names: [School of the Streets, Escuela de las calles, School of Streets, Escuela de la calle]
  text:
    en: >-
      School of the Streets is a Tactic tile of the Uprising. Spring, one use: until the round ends your Heirs have
      Deadly, and each time a card of yours eliminates anything you earn 1 Influence and 1 Lore. The payment from
      School of the Streets is the same whether one card falls or several. Any card of yours can trigger the payment
      from School of the Streets, not just the Heir.
    es: >-
      School of the Streets es una loseta de táctica del Alzamiento. En primavera, un solo uso: hasta el final de
      la ronda tus herederos tienen Mortal, y cada vez que una carta tuya elimina algo ganas 1 de influencia y 1
      de conocimiento. El pago de School of the Streets es el mismo si cae una carta que si caen varias. Cualquier
      carta tuya puede provocar el pago de School of the Streets, no solo el heredero.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [deadly, tactics]
- id: false-orders
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: False Orders
    es: False Orders (Órdenes falsas, traducción nuestra)
  names: [False Orders, Órdenes falsas, Falsas órdenes]
  text:
    en: >-
      False Orders is a Tactic tile of the Uprising. Spring, one use: make two of an opponent's face-down cards
      at the regions trade places. With False Orders you can make the same swap, once each, for as many of the other
      opponents as you like. False Orders does not let you look at the cards.
    es: >-
      False Orders es una loseta de táctica del Alzamiento. En primavera, un solo uso: intercambia de sitio dos
      de las cartas que un rival tiene boca abajo en las regiones. Con False Orders puedes hacer el mismo intercambio,
      una vez a cada uno, a cuantos de los demás rivales quieras. False Orders no te deja mirar las cartas.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [face-down-cards, tactics]
- id: safehouses
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Safehouses
    es: Safehouses (Refugios, traducción nuestra)
  names: [Safehouses, Refugios, Safe Houses, Pisos francos, Casas seguras]
  text:
    en: >-
      Safehouses is a Tactic tile of the Uprising. Safehouses is used in the Day step and has three uses, counted
      by 3 faction markers placed at setup; it exhausts with the last. Spend a marker from Safehouses to give Retreat,
      for this clash only, to any card you have Active in it. By the general rule for actions, Safehouses works
      once per round.
    es: >-
      Safehouses es una loseta de táctica del Alzamiento. Safehouses se usa en el paso de día y tiene tres usos,
      que se cuentan con 3 marcadores de facción puestos en la preparación; se agota con el último. Gasta un marcador
      de Safehouses para dar Retirada, solo para este choque, a cualquier carta que tengas activa en él. Por la
      regla general de las acciones, Safehouses funciona una vez por ronda.
  note:
    en: 'The once-per-round limit is in doubt: one fan implementation allows this action in every clash.'
    es: >-
      Hay dudas sobre el límite de una vez por ronda: una implementación hecha por aficionados permite esta acción
      en cada choque.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [retreat, action-once-per-round]
- id: night-raids
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Night Raids
    es: Night Raids (Incursiones nocturnas, traducción nuestra)
  names: [Night Raids, Incursiones nocturnas, Asaltos nocturnos, Redadas nocturnas]
  text:
    en: >-
      Night Raids is a Tactic tile of the Uprising. Spring, one use: count the Kingdom Cards you are occupying,
      and every opponent has to discard that many hand cards. Kingdom Cards lying unoccupied in your Supply or on
      the map do not count for Night Raids.
    es: >-
      Night Raids es una loseta de táctica del Alzamiento. En primavera, un solo uso: cuenta las cartas del reino
      que ocupas, y cada rival tiene que descartar otras tantas cartas de su mano. Las cartas del reino que estén
      sin ocupar en tu suministro o en el mapa no cuentan para Night Raids.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [unoccupied-kingdom-cards, tactics]
- id: school-of-the-stones
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: School of the Stones
    es: School of the Stones (Escuela de las piedras, traducción nuestra)
  names: [School of the Stones, Escuela de las piedras, School of Stones, Escuela de la piedra]
  text:
    en: >-
      School of the Stones is a Tactic tile of the Nobility. Spring, one use: until the round ends each Supporter
      of yours is worth 2 Strength rather than 1. In the Winter of the round when you use School of the Stones,
      your Supporters also stay in their regions, escaping the Lost Pile.
    es: >-
      School of the Stones es una loseta de táctica de la Nobleza. En primavera, un solo uso: hasta el final de
      la ronda cada apoyo tuyo vale 2 de fuerza en vez de 1. En el invierno de la ronda en que usas School of the
      Stones, tus apoyos además se quedan en sus regiones y se libran de la pila perdida.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [supporters, winter-cleanup]
- id: royal-seal
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Royal Seal
    es: Royal Seal (Sello real, traducción nuestra)
  names: [Royal Seal, Sello real, Sello regio]
  text:
    en: >-
      Royal Seal is a Tactic tile of the Nobility. Royal Seal has one use, during the bids, right after the bid
      cards are turned up. With Royal Seal, every opponent's whole bid, bonuses included, counts as Strength 0 for
      this round. Your own bid keeps its value when you use Royal Seal.
    es: >-
      Royal Seal es una loseta de táctica de la Nobleza. Royal Seal tiene un solo uso, durante las pujas, justo
      después de revelar las cartas de puja. Con Royal Seal, la puja entera de cada rival, bonos incluidos, cuenta
      como fuerza 0 esta ronda. Tu propia puja conserva su valor cuando usas Royal Seal.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [bidding, tactics]
- id: witch-trial
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Witch Trial
    es: Witch Trial (Juicio por brujería, traducción nuestra)
  names: [Witch Trial, Juicio por brujería, Juicio de brujas, Caza de brujas]
  text:
    en: >-
      Witch Trial is a Tactic tile of the Nobility. Autumn, one use: pick one Council, and every opposing card in
      it is discarded. After Witch Trial's discard, you may take as many of your own cards as you like out of any
      Councils and stack them on your deck in the order you choose, earning 1 Lore for each. Opponents' cards discarded
      by Witch Trial earn no Lore.
    es: >-
      Witch Trial es una loseta de táctica de la Nobleza. En otoño, un solo uso: elige un consejo, y todas las cartas
      rivales que haya en él se descartan. Tras el descarte de Witch Trial, puedes sacar cuantas cartas tuyas quieras
      de cualquier consejo y ponerlas encima de tu mazo en el orden que elijas, ganando 1 de conocimiento por cada
      una. Las cartas rivales descartadas por Witch Trial no dan conocimiento.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [govern, tactics]
- id: martial-law
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Martial Law
    es: Martial Law (Ley marcial, traducción nuestra)
  names: [Martial Law, Ley marcial]
  text:
    en: >-
      Martial Law is a Tactic tile of the Nobility. Martial Law is used in Spring and has two uses, counted by 2
      faction markers placed at setup; it exhausts with the last. Spend a marker from Martial Law and name a region
      in which a War Machine of yours is already Active. During the first clash of the round in the region under
      Martial Law, opponents cannot bring faction cards into it by adding, moving or swapping, which rules out Ambush.
      A tiebreak clash is not covered by Martial Law.
    es: >-
      Martial Law es una loseta de táctica de la Nobleza. Martial Law se usa en primavera y tiene dos usos, que
      se cuentan con 2 marcadores de facción puestos en la preparación; se agota con el último. Gasta un marcador
      de Martial Law y nombra una región en la que ya tengas activa una máquina de guerra. Durante el primer choque
      de la ronda en la región bajo Martial Law, los rivales no pueden meter en ella cartas de facción añadiéndolas,
      moviéndolas ni intercambiándolas, lo que impide la Emboscada. Martial Law no se aplica a un choque de desempate.
  note:
    en: >-
      Sources conflict on a card that Flanks in during an earlier region's clash: a fan guide says it is stopped,
      a fan implementation allows it.
    es: >-
      Las fuentes discrepan sobre una carta que entra con Flanqueo durante el choque de una región anterior: una
      guía de aficionados dice que no puede, y una implementación hecha por aficionados lo permite.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [ambush, deploy]
- id: school-of-the-stars
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: School of the Stars
    es: School of the Stars (Escuela de las estrellas, traducción nuestra)
  names: [School of the Stars, Escuela de las estrellas, School of Stars, Escuela de los astros]
  text:
    en: >-
      School of the Stars is a Tactic tile of the Gathering. Day, one use: pay two Supporters you have in the region
      being fought over, sending them to the Lost Pile. In return for the two Supporters, one of your own cards
      comes out of the Lost Pile and into the region being fought over. Without two Supporters in that region, School
      of the Stars returns no card.
    es: >-
      School of the Stars es una loseta de táctica de la Congregación. De día, un solo uso: paga dos apoyos que
      tengas en la región en disputa, mandándolos a la pila perdida. A cambio de los dos apoyos, una de tus propias
      cartas sale de la pila perdida y entra en la región en disputa. Sin dos apoyos en esa región, School of the
      Stars no devuelve ninguna carta.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [lost-pile, tactics]
- id: out-beyond-the-lights
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Out Beyond the Lights
    es: Out Beyond the Lights (Más allá de las luces, traducción nuestra)
  names: [Out Beyond the Lights, Más allá de las luces, Beyond the Lights]
  text:
    en: >-
      Out Beyond the Lights is a Tactic tile of the Gathering. Day, one use: two Active cards of yours trade places.
      Both cards swapped by Out Beyond the Lights must be Active, that is, face up beside a region, so a card still
      lying face down cannot be chosen.
    es: >-
      Out Beyond the Lights es una loseta de táctica de la Congregación. De día, un solo uso: dos cartas activas
      tuyas se intercambian de sitio. Las dos cartas que intercambia Out Beyond the Lights deben estar activas,
      es decir, boca arriba junto a una región, así que no se puede elegir una que siga boca abajo.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [active-cards, tactics]
- id: moonlit-foragers
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Moonlit Foragers
    es: Moonlit Foragers (Recolectores a la luz de la luna, traducción nuestra)
  names: [Moonlit Foragers, Recolectores a la luz de la luna, Foragers, Recolectores, Forrajeadores]
  text:
    en: >-
      Moonlit Foragers is a Tactic tile of the Gathering. Spring, one use: mix the discarded Kingdom Cards face
      down and view five at random. You take one of the five Kingdom Cards, using a hand card to acquire it, and
      the other four go back among the discards.
    es: >-
      Moonlit Foragers es una loseta de táctica de la Congregación. En primavera, un solo uso: mezcla boca abajo
      las cartas del reino descartadas y mira cinco al azar. Te quedas una de las cinco cartas del reino, usando
      una carta de tu mano para conseguirla, y las otras cuatro vuelven a los descartes.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdom-card-limit, tactics]
- id: ritual-sacrifice
  kind: card
  section:
    en: Tactics
    es: Tácticas
  title:
    en: Ritual Sacrifice
    es: Ritual Sacrifice (Sacrificio ritual, traducción nuestra)
  names: [Ritual Sacrifice, Sacrificio ritual]
  text:
    en: >-
      Ritual Sacrifice is a Tactic tile of the Gathering. Autumn, one use: send as many as three of your cards to
      the Lost Pile, chosen among those Active and those in your discard pile, and earn 1 Lore apiece, whatever
      Lore they show. After sending cards to the Lost Pile with Ritual Sacrifice, you can take one card out of your
      discard pile into your hand.
    es: >-
      Ritual Sacrifice es una loseta de táctica de la Congregación. En otoño, un solo uso: manda a la pila perdida
      hasta tres cartas tuyas, elegidas entre las activas y las de tu descarte, y gana 1 de conocimiento por cada
      una, muestren el conocimiento que muestren. Después de mandar cartas a la pila perdida con Ritual Sacrifice,
      puedes sacar una carta de tu descarte a tu mano.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [lost-pile, tactics]
- id: prophet-of-the-waves
  kind: card
  section:
    en: Kingdom's Favour actions
    es: Acciones del favor del reino
  title:
    en: Prophet of the Waves
    es: Prophet of the Waves (Profeta de las olas, traducción nuestra)
  names: [Prophet of the Waves, Profeta de las olas, Profetisa de las olas]
  text:
    en: >-
      Prophet of the Waves is the Kingdom's Favour action of the Clans, available while holding the Favour disc
      (three uses, one per round). Prophet of the Waves is used in the Day step of a clash. With Prophet of the
      Waves, your Herald goes to either location of the region being fought over, and as many as two Supporters
      come into that region from the other regions.
    es: >-
      Prophet of the Waves es la acción del favor del reino de los Clanes, disponible mientras tengas el disco del
      favor (tres usos, uno por ronda). Prophet of the Waves se usa en el paso de día de un choque. Con Prophet
      of the Waves, tu heraldo va a cualquiera de las dos ubicaciones de la región en disputa, y hasta dos apoyos
      llegan a esa región desde las otras regiones.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdoms-favour]
- id: spy-network
  kind: card
  section:
    en: Kingdom's Favour actions
    es: Acciones del favor del reino
  title:
    en: Spy Network
    es: Spy Network (Red de espías, traducción nuestra)
  names: [Spy Network, Red de espías, Red de espionaje]
  text:
    en: >-
      Spy Network is the Kingdom's Favour action of the Uprising, available while holding the Favour disc (three
      uses, one per round). Use Spy Network in Spring to peek at every face-down card beside one region. After peeking
      with Spy Network, if you wish, one of your own face-down cards, at that region or another, trades places with
      a hand card or with a card of yours that occupies a Kingdom Card.
    es: >-
      Spy Network es la acción del favor del reino del Alzamiento, disponible mientras tengas el disco del favor
      (tres usos, uno por ronda). Usa Spy Network en primavera para mirar todas las cartas boca abajo que haya junto
      a una región. Tras mirar con Spy Network, si quieres, una de tus cartas boca abajo, de esa región o de otra,
      se intercambia con una carta de tu mano o con una carta tuya que ocupe una carta del reino.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdoms-favour, face-down-cards]
- id: regal-guard
  kind: card
  section:
    en: Kingdom's Favour actions
    es: Acciones del favor del reino
  title:
    en: Regal Guard
    es: Regal Guard (Guardia regia, traducción nuestra)
  names: [Regal Guard, Guardia regia, Guardia real, Royal Guard]
  text:
    en: >-
      Regal Guard is the Kingdom's Favour action of the Nobility, available while holding the Favour disc (three
      uses, one per round). Used in Spring, Regal Guard gives one of two things, not both: 1 Influence, or Invulnerable
      for all your Heirs until the round ends. The Invulnerable from Regal Guard covers The Queen, Long Ago, who
      is also an Heir.
    es: >-
      Regal Guard es la acción del favor del reino de la Nobleza, disponible mientras tengas el disco del favor
      (tres usos, uno por ronda). Regal Guard se usa en primavera y da una de dos cosas, no ambas: 1 de influencia,
      o Invulnerable para todos tus herederos hasta el final de la ronda. El Invulnerable de Regal Guard cubre a
      The Queen, Long Ago, que también es un heredero.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [kingdoms-favour, invulnerable]
- id: herald-of-the-moon
  kind: card
  section:
    en: Kingdom's Favour actions
    es: Acciones del favor del reino
  title:
    en: Herald of the Moon
    es: Herald of the Moon (Heraldo de la luna, traducción nuestra)
  names: [Herald of the Moon, Heraldo de la luna, Heraldo lunar]
  text:
    en: >-
      Herald of the Moon is the Kingdom's Favour action of the Gathering, available while holding the Favour disc
      (three uses, one per round). Use Herald of the Moon in Autumn to take back into hand one card you have Active
      in the same region as your Herald.
    es: >-
      Herald of the Moon es la acción del favor del reino de la Congregación, disponible mientras tengas el disco
      del favor (tres usos, uno por ronda). Usa Herald of the Moon en otoño para recuperar en la mano una carta
      que tengas activa en la misma región que tu heraldo.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdoms-favour]
- id: the-storyteller
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Storyteller
    es: The Storyteller (El cuentacuentos, traducción nuestra)
  names: [The Storyteller, El cuentacuentos, Storyteller, El narrador, La narradora]
  text:
    en: >-
      The Storyteller is an Advanced card of the Clans, bought from the Site of Power. The Storyteller costs 2 Lore.
      The Storyteller is a Champion with Strength 11, Pathfinder and Resilient, no Votes and 2 Lore icons. When
      you steal a Kingdom Card with The Storyteller, the card defending that Kingdom Card counts as Strength 0.
    es: >-
      The Storyteller es una carta avanzada de los Clanes, que se compra en el sitio de poder. The Storyteller cuesta
      2 de conocimiento. The Storyteller es un campeón de fuerza 11, con Rastreador y Resistente, sin votos y con
      2 iconos de conocimiento. Cuando le robas a un rival una carta del reino con The Storyteller, la carta que
      la defiende cuenta como fuerza 0.
  background:
    en: One fan aid shows 3 Lore, apparently a copying slip.
    es: Una ayuda de juego de aficionados indica 3 de conocimiento, al parecer por un error de copia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [steal-kingdom-card, site-of-power-purchases]
- id: raid-and-raze
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Raid & Raze
    es: Raid & Raze (Saquear y arrasar, traducción nuestra)
  names: [Raid & Raze, Saquear y arrasar, Raid and Raze, Asaltar y arrasar]
  text:
    en: >-
      Raid & Raze is an Advanced card of the Clans, bought from the Site of Power. Raid & Raze costs 3 Lore. Raid
      & Raze is a Cavalry card with Strength 3, Flank (Day) and Deadly (Night), and no traits, Votes or Lore icons.
      Each time Raid & Raze Flanks, it can take along as many of your Supporters as you like from the region it
      leaves. Unlike the basic Agent, Raid & Raze has no clause that makes Followers eliminate it.
    es: >-
      Raid & Raze es una carta avanzada de los Clanes, que se compra en el sitio de poder. Raid & Raze cuesta 3
      de conocimiento. Raid & Raze es una caballería de fuerza 3, con Flanqueo (de día) y Mortal (de noche), y sin
      rasgos, votos ni iconos de conocimiento. Cada vez que Raid & Raze flanquea, puede llevarse cuantos apoyos
      tuyos quieras de la región que deja. A diferencia del agente básico, Raid & Raze no tiene ninguna cláusula
      por la que los seguidores la eliminen.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [flank, deadly]
- id: riders-of-the-north-sky
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Riders of the North Sky
    es: Riders of the North Sky (Jinetes del cielo del norte, traducción nuestra)
  names: [Riders of the North Sky, Jinetes del cielo del norte, North Sky Riders, Jinetes del norte, Jinetes del
      cielo]
  text:
    en: >-
      Riders of the North Sky is an Advanced card of the Clans, bought from the Site of Power. Riders of the North
      Sky costs 5 Lore. Riders of the North Sky is a Cavalry card with Strength 11, Invulnerable, Pathfinder and
      Flank (Day), no Votes and 2 Lore icons. Each clash you win with the Riders Active in that region pays 1 Influence,
      ahead of the usual rewards.
    es: >-
      Riders of the North Sky es una carta avanzada de los Clanes, que se compra en el sitio de poder. Riders of
      the North Sky cuesta 5 de conocimiento. Riders of the North Sky es una caballería de fuerza 11, con Invulnerable,
      Rastreador y Flanqueo (de día), sin votos y con 2 iconos de conocimiento. Cada choque que ganes con Riders
      of the North Sky activa en esa región te da 1 de influencia, antes de las recompensas habituales.
  note:
    en: One fan aid shows 3 Lore, apparently a copying slip.
    es: Una ayuda de juego de aficionados indica 3 de conocimiento, al parecer por un error de copia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [flank, invulnerable]
- id: arch-agitant
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Arch Agitant
    es: Arch Agitant (Archiagitador, traducción nuestra)
  names: [Arch Agitant, Archiagitador, Agitant, Gran agitador, Archiagitadora]
  text:
    en: >-
      Arch Agitant is an Advanced card of the Uprising, bought from the Site of Power. Arch Agitant costs 2 Lore.
      Arch Agitant is a Champion with Strength 11, 2 Votes and 2 Lore icons. Arch Agitant has no traits, being the
      only one of the four factions' Champions without Resilient. When you steal a Kingdom Card with Arch Agitant,
      the card defending that Kingdom Card counts as Strength 0.
    es: >-
      Arch Agitant es una carta avanzada del Alzamiento, que se compra en el sitio de poder. Arch Agitant cuesta
      2 de conocimiento. Arch Agitant es un campeón de fuerza 11, con 2 votos y 2 iconos de conocimiento. Arch Agitant
      no tiene rasgos: de los campeones de las cuatro facciones, es el único sin Resistente. Cuando le robas a un
      rival una carta del reino con Arch Agitant, la carta que la defiende cuenta como fuerza 0.
  note:
    en: One fan aid shows 3 Lore, apparently a copying slip.
    es: Una ayuda de juego de aficionados indica 3 de conocimiento, al parecer por un error de copia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [steal-kingdom-card, site-of-power-purchases]
- id: black-powder-ploy
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Black Powder Ploy
    es: Black Powder Ploy (Ardid de la pólvora negra, traducción nuestra)
  names: [Black Powder Ploy, Ardid de la pólvora negra, Black Powder, Pólvora negra, Complot de la pólvora]
  text:
    en: >-
      Black Powder Ploy is an Advanced card of the Uprising, bought from the Site of Power. Black Powder Ploy costs
      3 Lore. Black Powder Ploy is an Agent with Strength 5 and Resilient, and no Votes or Lore icons. Compulsory
      Night effect: every opposing Heir and Captain in Black Powder Ploy's clash is eliminated; other archetypes,
      Champions included, are untouched. If Black Powder Ploy's effect removes any card, you take either 1 Influence
      or 1 Lore, just once. Black Powder Ploy does not have Deadly, and Followers do not eliminate it.
    es: >-
      Black Powder Ploy es una carta avanzada del Alzamiento, que se compra en el sitio de poder. Black Powder Ploy
      cuesta 3 de conocimiento. Black Powder Ploy es un agente de fuerza 5, con Resistente y sin votos ni iconos
      de conocimiento. Efecto de noche obligatorio: se eliminan todos los herederos y capitanes rivales del choque
      de Black Powder Ploy; los demás arquetipos, campeones incluidos, no se ven afectados. Si el efecto de Black
      Powder Ploy elimina alguna carta, ganas 1 de influencia o bien 1 de conocimiento, una sola vez. Black Powder
      Ploy no tiene Mortal, y los seguidores no la eliminan.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [eliminate, resilient]
- id: guerrilla-fighters
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Guerrilla Fighters
    es: Guerrilla Fighters (Guerrilleros, traducción nuestra)
  names: [Guerrilla Fighters, Guerrilleros, Guerrillas, Guerrilla, Combatientes de la guerrilla]
  text:
    en: >-
      Guerrilla Fighters is an Advanced card of the Uprising, bought from the Site of Power. Guerrilla Fighters
      costs 5 Lore. Guerrilla Fighters is an Agent with Strength 5, Resilient and Ambush (Day), and no Votes or
      Lore icons. While Guerrilla Fighters is Active in a clash, opposing faction cards in that region, other than
      Heirs, keep nothing printed on them but Strength: no archetype, traits, commands or text. Compulsory Night
      effect: Guerrilla Fighters is eliminated if an opposing Heir is Active in the clash. Guerrilla Fighters does
      not have Deadly.
    es: >-
      Guerrilla Fighters es una carta avanzada del Alzamiento, que se compra en el sitio de poder. Guerrilla Fighters
      cuesta 5 de conocimiento. Guerrilla Fighters es un agente de fuerza 5, con Resistente y Emboscada (de día),
      y sin votos ni iconos de conocimiento. Mientras Guerrilla Fighters esté activa en un choque, las cartas de
      facción rivales de esa región, salvo los herederos, no conservan nada de lo impreso excepto la fuerza: ni
      arquetipo, ni rasgos, ni comandos, ni texto. Efecto de noche obligatorio: Guerrilla Fighters es eliminada
      si hay un heredero rival activo en el choque. Guerrilla Fighters no tiene Mortal.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [printed-and-gained, ambush]
- id: the-viceroy
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Viceroy
    es: The Viceroy (El virrey, traducción nuestra)
  names: [The Viceroy, El virrey, Viceroy, Virrey, La virreina]
  text:
    en: >-
      The Viceroy is an Advanced card of the Nobility, bought from the Site of Power. The Viceroy costs 2 Lore.
      The Viceroy is a Champion with Strength 11, Resilient, 2 Votes and no Lore icons. When you steal a Kingdom
      Card with The Viceroy, the card defending that Kingdom Card counts as Strength 0.
    es: >-
      The Viceroy es una carta avanzada de la Nobleza, que se compra en el sitio de poder. The Viceroy cuesta 2
      de conocimiento. The Viceroy es un campeón de fuerza 11, con Resistente, 2 votos y ningún icono de conocimiento.
      Cuando le robas a un rival una carta del reino con The Viceroy, la carta que la defiende cuenta como fuerza
      0.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [steal-kingdom-card, site-of-power-purchases]
- id: the-high-court
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The High Court
    es: The High Court (El alto tribunal, traducción nuestra)
  names: [The High Court, El alto tribunal, High Court, La alta corte, Tribunal supremo]
  text:
    en: >-
      The High Court is an Advanced card of the Nobility, bought from the Site of Power. The High Court costs 3
      Lore. The High Court is a Trader with Strength 5, Invulnerable, 2 Votes and no Lore icons. Autumn action,
      available while The High Court sits in a Council: shift it to a different Council. Unlike the basic Trader,
      The High Court has no Rally.
    es: >-
      The High Court es una carta avanzada de la Nobleza, que se compra en el sitio de poder. The High Court cuesta
      3 de conocimiento. The High Court es un comerciante de fuerza 5, con Invulnerable, 2 votos y ningún icono
      de conocimiento. Acción de otoño, disponible mientras The High Court esté en un consejo: pásala a otro consejo.
      A diferencia del comerciante básico, The High Court no tiene Reagrupar.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [govern]
- id: the-queen-long-ago
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Queen, Long Ago
    es: The Queen, Long Ago (La reina de antaño, traducción nuestra)
  names: ['The Queen, Long Ago', La reina de antaño, The Queen, La reina, 'La reina, hace mucho tiempo']
  text:
    en: >-
      The Queen, Long Ago is an Advanced card of the Nobility, bought from the Site of Power. The Queen, Long Ago
      costs 4 Lore. The Queen is an Heir with Strength 10, Pathfinder, Resilient, Rally (Self) in Autumn, 1 Vote
      and 1 Lore icon. Once, at the moment you acquire The Queen, you Govern with as many as three cards of yours
      drawn from your discard pile, the Lost Pile or both, no two into the same Council. As The Queen's ability
      is Governing, each card placed with it needs a Vote. Abilities that affect your Heirs apply to The Queen as
      well.
    es: >-
      The Queen, Long Ago es una carta avanzada de la Nobleza, que se compra en el sitio de poder. The Queen, Long
      Ago cuesta 4 de conocimiento. The Queen es un heredero de fuerza 10, con Rastreador, Resistente, Reagrupar
      (a sí misma) en otoño, 1 voto y 1 icono de conocimiento. Una sola vez, en el momento de conseguir The Queen,
      gobiernas con hasta tres cartas tuyas sacadas de tu descarte, de la pila perdida o de ambos, sin poner dos
      en el mismo consejo. Como la habilidad de The Queen es gobernar, cada carta que coloques con ella necesita
      un voto. Las habilidades que afectan a tus herederos se aplican también a The Queen.
  background:
    en: One fan aid shows 2 Lore, apparently a copying slip.
    es: Una ayuda de juego de aficionados indica 2 de conocimiento, al parecer por un error de copia.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [govern, rally]
- id: gilded-wall
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Gilded Wall
    es: Gilded Wall (Muralla dorada, traducción nuestra)
  names: [Gilded Wall, Muralla dorada, Muro dorado]
  text:
    en: >-
      Gilded Wall is an Advanced card of the Nobility, bought from the Site of Power. Gilded Wall costs 2 Lore.
      Gilded Wall is a War Machine of Strength 3, Invulnerable, with Deploy (1) in Autumn. Gilded Wall has no Votes
      or Lore icons. As an Autumn action, with at least two of your Supporters in its region, add 1 Influence to
      the Wall, which keeps it on the map through one more Winter. The action that adds Influence to the Wall can
      be repeated every round.
    es: >-
      Gilded Wall es una carta avanzada de la Nobleza que se compra en el sitio de poder. Gilded Wall cuesta 2 de
      conocimiento. Gilded Wall es una máquina de guerra de fuerza 3, Invulnerable, con Despliegue (1) en otoño.
      Gilded Wall no tiene votos ni iconos de conocimiento. Como acción de otoño, si tienes al menos dos apoyos
      en su región, pon 1 de influencia sobre Gilded Wall, lo que la mantiene en el mapa un invierno más. La acción
      que añade influencia a Gilded Wall se puede repetir cada ronda.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deploy, winter-cleanup]
- id: the-mask-maker
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Mask Maker
    es: The Mask Maker (El fabricante de máscaras, traducción nuestra)
  names: [The Mask Maker, El fabricante de máscaras, Maskmaker, Mascarero, Creador de máscaras]
  text:
    en: >-
      The Mask Maker is an Advanced card of the Gathering, bought from the Site of Power. The Mask Maker costs 2
      Lore. The Mask Maker is a Champion of Strength 11, Resilient, with 1 Vote and 2 Lore icons. When you steal
      a Kingdom Card with The Mask Maker, the card defending that Kingdom Card counts as Strength 0.
    es: >-
      The Mask Maker es una carta avanzada de la Congregación que se compra en el sitio de poder. The Mask Maker
      cuesta 2 de conocimiento. The Mask Maker es un campeón de fuerza 11, Resistente, con 1 voto y 2 iconos de
      conocimiento. Cuando robas a un rival una carta del reino con The Mask Maker, la carta que la defiende cuenta
      como de fuerza 0.
  note:
    en: One fan aid shows 3 Lore, apparently a copying slip.
    es: Una ayuda de aficionados indica 3 de conocimiento, al parecer por un error de copia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [steal-kingdom-card]
- id: bringer-of-the-word
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Bringer of the Word
    es: Bringer of the Word (Portador de la palabra, traducción nuestra)
  names: [Bringer of the Word, Portador de la palabra, The Bringer, Portadora de la palabra]
  text:
    en: >-
      Bringer of the Word is an Advanced card of the Gathering, bought from the Site of Power. Bringer of the Word
      costs 2 Lore. The Bringer is a Captain of Strength 5, Invulnerable, with 1 Vote and no Lore icons. As an Autumn
      action, available while the Bringer sits in a Council, add a faction marker to whichever Council you like.
      Each marker added by the Bringer is worth 1 Vote to you, but only for as long as the Bringer is in a Council.
      If the Bringer is taken out of a Council, you have the option of sending it to the Lost Pile.
    es: >-
      Bringer of the Word es una carta avanzada de la Congregación que se compra en el sitio de poder. Bringer of
      the Word cuesta 2 de conocimiento. Bringer of the Word es un capitán de fuerza 5, Invulnerable, con 1 voto
      y sin iconos de conocimiento. Como acción de otoño, disponible mientras Bringer of the Word esté en un consejo,
      añade un marcador de facción al consejo que quieras. Cada marcador añadido por Bringer of the Word te vale
      1 voto, pero solo mientras esta carta esté en un consejo. Si Bringer of the Word sale de un consejo, tienes
      la opción de mandarlo a la pila perdida.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [govern]
- id: ritual-of-the-tooth
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Ritual of the Tooth
    es: Ritual of the Tooth (Ritual del diente, traducción nuestra)
  names: [Ritual of the Tooth, Ritual del diente, Tooth Ritual, Ritual del colmillo]
  text:
    en: >-
      Ritual of the Tooth is an Advanced card of the Gathering, bought from the Site of Power. Ritual of the Tooth
      costs 3 Lore. Ritual of the Tooth is a Cavalry card of Strength 5, Resilient, with no Votes or Lore icons
      and no Flank of its own. As the Ritual's Day action, Burn a card of yours that lies in the Lost Pile, removing
      it from the game. Until the round ends the Ritual has the Burned card's printed Strength on top of its own
      5, along with that card's printed traits, commands and rules text.
    es: >-
      Ritual of the Tooth es una carta avanzada de la Congregación que se compra en el sitio de poder. Ritual of
      the Tooth cuesta 3 de conocimiento. Ritual of the Tooth es una caballería de fuerza 5, Resistente, sin votos
      ni iconos de conocimiento y sin Flanqueo propio. Como acción de día de Ritual of the Tooth, quema una carta
      tuya que esté en la pila perdida, retirándola de la partida. Hasta el final de la ronda, Ritual of the Tooth
      suma a sus 5 de fuerza la fuerza impresa de la carta quemada, y tiene también sus rasgos, comandos y texto
      de reglas impresos.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [burn, printed-and-gained]
- id: ritual-of-the-eye
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Ritual of the Eye
    es: Ritual of the Eye (Ritual del ojo, traducción nuestra)
  names: [Ritual of the Eye, Ritual del ojo, Eye Ritual]
  text:
    en: >-
      Ritual of the Eye is an Advanced card of the Gathering, bought from the Site of Power. Ritual of the Eye costs
      4 Lore. Ritual of the Eye is an Agent of Strength 3, Resilient, with no Votes or Lore icons and no Deadly.
      While Ritual of the Eye is Active in a clash, the result is turned upside down for everyone: the weakest total
      Strength wins rather than the strongest. Under Ritual of the Eye a total of 0 does not count, so the winner
      needs at least 1.
    es: >-
      Ritual of the Eye es una carta avanzada de la Congregación que se compra en el sitio de poder. Ritual of the
      Eye cuesta 4 de conocimiento. Ritual of the Eye es un agente de fuerza 3, Resistente, sin votos ni iconos
      de conocimiento y sin Mortal. Mientras Ritual of the Eye esté activa en un choque, el resultado se invierte
      para todos: gana el total de fuerza más bajo en vez del más alto. Con Ritual of the Eye un total de 0 no cuenta,
      así que el ganador necesita al menos 1.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [active-cards]
- id: wandering-embassy
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Wandering Embassy
    es: Wandering Embassy (Embajada errante, traducción nuestra)
  names: [Wandering Embassy, Embajada errante, Embajada itinerante, Embajada ambulante]
  text:
    en: >-
      Wandering Embassy is an HQ card of the Clans, bought from the Site of Power and kept in your Supply. Wandering
      Embassy costs 2 Lore. With Wandering Embassy, your Traders always have Flank. With Wandering Embassy, whenever
      a card of yours is taken out of a Council it can come back to your hand. As the Embassy's Day action, send
      as many of your Active cards that have Flank as you like into a Council.
    es: >-
      Wandering Embassy es una carta de cuartel general de los Clanes que se compra en el sitio de poder y se queda
      en tu suministro. Wandering Embassy cuesta 2 de conocimiento. Con Wandering Embassy, tus comerciantes tienen
      siempre Flanqueo. Con Wandering Embassy, siempre que una carta tuya salga de un consejo puede volver a tu
      mano. Como acción de día de Wandering Embassy, manda a un consejo tantas cartas activas tuyas con Flanqueo
      como quieras.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [flank, move-into-council]
- id: new-havens-harbour
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: New Havens Harbour
    es: New Havens Harbour (Puerto de Nuevos Refugios, traducción nuestra)
  names: [New Havens Harbour, Puerto de Nuevos Refugios, New Havens, New Haven Harbor, Puerto de New Havens]
  text:
    en: >-
      New Havens Harbour is an HQ card of the Clans, bought from the Site of Power and kept in your Supply. New
      Havens Harbour costs 2 Lore. With New Havens Harbour every card of yours is always Resilient, so your eliminated
      cards go to your discard pile. As the Harbour's Spring action, take as many as two of your Supporters out
      of the Lost Pile and put them straight on a region.
    es: >-
      New Havens Harbour es una carta de cuartel general de los Clanes que se compra en el sitio de poder y se queda
      en tu suministro. New Havens Harbour cuesta 2 de conocimiento. Con New Havens Harbour todas tus cartas tienen
      siempre Resistente, así que las que te eliminen van a tu descarte. Como acción de primavera de New Havens
      Harbour, saca hasta dos apoyos tuyos de la pila perdida y ponlos directamente en una región.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [resilient]
- id: moonshine-cove
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Moonshine Cove
    es: Moonshine Cove (Cala del licor clandestino, traducción nuestra)
  names: [Moonshine Cove, Cala del licor clandestino, Cala de la luz de luna, Cala Moonshine, The Cove]
  text:
    en: >-
      Moonshine Cove is an HQ card of the Uprising, bought from the Site of Power and kept in your Supply. Moonshine
      Cove costs 2 Lore. Moonshine Cove is a third space for an occupied Kingdom Card. As the Cove's Autumn action,
      take one of the Kingdom Cards showing on the Great Road, using a Captain or Champion you hold in hand to acquire
      it. A card taken through the Cove's action has to be occupied on the Cove's own space, not on your board's
      two.
    es: >-
      Moonshine Cove es una carta de cuartel general del Alzamiento que se compra en el sitio de poder y se queda
      en tu suministro. Moonshine Cove cuesta 2 de conocimiento. Moonshine Cove es un tercer hueco para una carta
      del reino ocupada. Como acción de otoño de Moonshine Cove, coge una de las cartas del reino visibles del Gran
      Camino, usando para conseguirla un capitán o un campeón de tu mano. La carta conseguida con la acción de Moonshine
      Cove debe quedar ocupada en el hueco de la propia Moonshine Cove, no en los dos de tu tablero.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [kingdom-card-limit]
- id: the-syndicate
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Syndicate
    es: The Syndicate (El Sindicato, traducción nuestra)
  names: [The Syndicate, El Sindicato]
  text:
    en: >-
      The Syndicate is an HQ card of the Uprising, bought from the Site of Power and kept in your Supply. The Syndicate
      costs 2 Lore. With The Syndicate, each Kingdom Card you acquire adds one of your faction markers to the Council
      of the same suit (Trade: Relics; Intrigue: Secrets; Martial: Oaths), with a limit of two markers in each Council.
      Every Syndicate marker is 1 extra Vote for you in its Council. Anything that takes cards out of a Council
      can take the Syndicate's markers out too.
    es: >-
      The Syndicate es una carta de cuartel general del Alzamiento que se compra en el sitio de poder y se queda
      en tu suministro. The Syndicate cuesta 2 de conocimiento. Con The Syndicate, cada carta del reino que consigas
      añade un marcador de facción tuyo al consejo de su mismo palo (Comercio: Reliquias; Intriga: Secretos; Marcial:
      Juramentos), con un límite de dos marcadores en cada consejo. Cada marcador de The Syndicate te da 1 voto
      adicional en el consejo donde está. Todo lo que saca cartas de un consejo puede sacar también los marcadores
      de The Syndicate.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [suit-icons]
- id: royal-bank
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: Royal Bank
    es: Royal Bank (Banco Real, traducción nuestra)
  names: [Royal Bank, Banco Real, Banca Real]
  text:
    en: >-
      Royal Bank is an HQ card of the Nobility, bought from the Site of Power and kept in your Supply. Royal Bank
      costs 3 Lore. With Royal Bank, each faction card of yours printed without Votes always has 1 Vote. As the
      Bank's Autumn action, either take 1 Influence or take a Captain out of your discard pile into your hand. Unless
      you lead the Order Track, you can have both the Bank's Influence and its Captain.
    es: >-
      Royal Bank es una carta de cuartel general de la Nobleza que se compra en el sitio de poder y se queda en
      tu suministro. Royal Bank cuesta 3 de conocimiento. Con Royal Bank, cada carta de facción tuya sin votos impresos
      tiene siempre 1 voto. Como acción de otoño de Royal Bank, gana 1 de influencia o bien pasa un capitán de tu
      descarte a tu mano. Salvo que vayas primero en la pista de orden, con Royal Bank puedes llevarte las dos cosas:
      la influencia y el capitán.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [votes-icon]
- id: the-door-in-the-night
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Door in the Night
    es: The Door in the Night (La puerta en la noche, traducción nuestra)
  names: [The Door in the Night, La puerta en la noche, Puerta de la noche, Puerta nocturna, The Door]
  text:
    en: >-
      The Door in the Night is an HQ card of the Gathering, bought from the Site of Power and kept in your Supply.
      The Door in the Night costs 2 Lore, and arrives with 3 faction markers on it. As the Door's Day action, spend
      a marker to give Ambush, until the round ends, to a card you have Active in this clash. By spending a second
      marker straight away, the card that the Door gave Ambush can Ambush with a card out of your discard pile rather
      than a hand card. Nothing on the Door replaces spent markers.
    es: >-
      The Door in the Night es una carta de cuartel general de la Congregación que se compra en el sitio de poder
      y se queda en tu suministro. The Door in the Night cuesta 2 de conocimiento y llega con 3 marcadores de facción
      encima. Como acción de día de The Door in the Night, gasta un marcador para dar Emboscada, hasta el final
      de la ronda, a una carta que tengas activa en este choque. Si gastas en el acto un segundo marcador, la carta
      a la que The Door in the Night dio Emboscada puede emboscar con una carta de tu descarte en vez de una de
      la mano. Nada en The Door in the Night repone los marcadores gastados.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [ambush]
- id: site-of-power-tiles
  kind: card
  section:
    en: Site of Power cards
    es: Cartas del sitio de poder
  title:
    en: The Mantle / Old Sentry / Printing Press / Vault Tree
    es: >-
      The Mantle / Old Sentry / Printing Press / Vault Tree (El Manto / Viejo Centinela / La Imprenta / Árbol Bóveda,
      traducción nuestra)
  names: [The Mantle, Old Sentry, Printing Press, Vault Tree, El Manto, Viejo Centinela, La Imprenta, Árbol Bóveda,
    Antiguo Centinela, Árbol de la Cripta]
  text:
    en: >-
      The four Site of Power tiles are The Mantle, Old Sentry, Printing Press and Vault Tree. The Mantle is the
      Nobility's, with 4 Advanced cards and 1 HQ, and it takes 14 Lore to buy them all. Old Sentry is the Clans',
      with 3 Advanced cards and 2 HQ, for 14 Lore in all. Printing Press is the Uprising's, with 3 Advanced cards
      and 2 HQ, for 14 Lore in all. Vault Tree is the Gathering's, with 4 Advanced cards and 1 HQ, for 13 Lore in
      all. All four tiles carry the same ability: if the tile has been emptied when the game ends, each pair of
      Lore you still hold scores 1 Influence.
    es: >-
      Las cuatro losetas de sitio de poder son The Mantle, Old Sentry, Printing Press y Vault Tree. The Mantle es
      la de la Nobleza, con 4 cartas avanzadas y 1 de cuartel general, y comprarlas todas cuesta 14 de conocimiento.
      Old Sentry es la de los Clanes, con 3 cartas avanzadas y 2 de cuartel general, por 14 de conocimiento en total.
      Printing Press es la del Alzamiento, con 3 cartas avanzadas y 2 de cuartel general, por 14 de conocimiento
      en total. Vault Tree es la de la Congregación, con 4 cartas avanzadas y 1 de cuartel general, por 13 de conocimiento
      en total. Las cuatro losetas tienen la misma habilidad: si la loseta está vacía al acabar la partida, cada
      par de fichas de conocimiento que conserves da 1 de influencia.
  evidence: corroborated
  cites: [cards, web, companion]
  see: [lore-bonus, site-of-power-purchases]
- id: basic-ruse
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Ruse!
    es: Ruse! (¡Treta!, traducción nuestra)
  names: [Ruse!, ¡Treta!, ¡Ardid!, ¡Artimaña!]
  text:
    en: >-
      Ruse! is the basic Strength 0 card of the Ruse archetype, with the same name in all four factions. The basic
      Ruse is Invulnerable and has no Votes or Lore icons. In the Day step the basic Ruse can use Ambush (add a
      hand card face down) or Retreat (withdraw your cards, Herald and Supporters from the region), one or the other
      and not both.
    es: >-
      Ruse! es la carta básica de fuerza 0 del arquetipo treta, y se llama igual en las cuatro facciones. La treta
      básica es Invulnerable y no tiene votos ni iconos de conocimiento. En el paso de día, la treta básica puede
      usar Emboscada (añadir boca abajo una carta de la mano) o Retirada (sacar de la región tus cartas, tu heraldo
      y tus apoyos), una u otra, pero no las dos.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [ambush, retreat]
- id: basic-trader
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Guild of Dawn Traders / Purser / The Fence / The Nightjar
    es: >-
      Guild of Dawn Traders / Purser / The Fence / The Nightjar (Gremio de Comerciantes del Alba / Sobrecargo /
      El Perista / El Chotacabras, traducción nuestra)
  names: [Guild of Dawn Traders, Purser, The Fence, The Nightjar, Gremio de Comerciantes del Alba, Sobrecargo, El
      Perista, El Chotacabras, Dawn Traders, Mercaderes del Alba]
  text:
    en: >-
      The basic Trader, Strength 0, is called Guild of Dawn Traders (Nobility), Purser (Clans), The Fence (Uprising)
      or The Nightjar (Gathering). The basic Trader has 2 Votes and 2 Lore icons. The basic Trader has no traits,
      so it goes to the Lost Pile if eliminated or used to Journey. While Active in Autumn the basic Trader can
      Rally (Any 2), returning as many as two of your Active cards to hand, itself included if you wish.
    es: >-
      El comerciante básico, de fuerza 0, se llama Guild of Dawn Traders (Nobleza), Purser (Clanes), The Fence (Alzamiento)
      o The Nightjar (Congregación). El comerciante básico tiene 2 votos y 2 iconos de conocimiento. El comerciante
      básico no tiene rasgos, así que va a la pila perdida si lo eliminan o si viajas con él. Si está activo en
      otoño, el comerciante básico puede usar Reagrupar (2 cualesquiera) y devolver a tu mano hasta dos cartas activas
      tuyas, él incluido si quieres.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [rally]
- id: basic-follower-1
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Watchers at the Walls / Snowdrop Scouts / Secret Postal Service / Effigies
    es: >-
      Watchers at the Walls / Snowdrop Scouts / Secret Postal Service / Effigies (Vigías de las murallas / Exploradores
      de la campanilla / Servicio postal secreto / Efigies, traducción nuestra)
  names: [Watchers at the Walls, Snowdrop Scouts, Secret Postal Service, Effigies, Vigías de las murallas, Exploradores
      de la campanilla, Servicio postal secreto, Efigies, Vigilantes de las murallas, Correo secreto]
  text:
    en: >-
      The basic Follower of Strength 1 is called Watchers at the Walls (Nobility), Snowdrop Scouts (Clans), Secret
      Postal Service (Uprising) or Effigies (Gathering). The Strength 1 Follower has no commands and no Votes, and
      1 Lore icon. The Strength 1 Follower is Invulnerable, so Deadly cannot eliminate it. The presence of the Strength
      1 Follower in a clash eliminates an opposing basic Agent at Night.
    es: >-
      El seguidor básico de fuerza 1 se llama Watchers at the Walls (Nobleza), Snowdrop Scouts (Clanes), Secret
      Postal Service (Alzamiento) o Effigies (Congregación). El seguidor de fuerza 1 no tiene comandos ni votos,
      y tiene 1 icono de conocimiento. El seguidor de fuerza 1 es Invulnerable, así que Mortal no puede eliminarlo.
      La presencia del seguidor de fuerza 1 en un choque elimina de noche a un agente básico rival.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [agent-against-follower]
- id: basic-follower-2
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Hunting Parties / Creel Haulers / The Irregulars / Speakers of the Wood
    es: >-
      Hunting Parties / Creel Haulers / The Irregulars / Speakers of the Wood (Partidas de caza / Acarreadores de
      nasas / Los Irregulares / Portavoces del bosque, traducción nuestra)
  names: [Hunting Parties, Creel Haulers, The Irregulars, Speakers of the Wood, Partidas de caza, Acarreadores de
      nasas, Los Irregulares, Portavoces del bosque, Grupos de caza, Oradores del bosque]
  text:
    en: >-
      The basic Follower of Strength 2 is called Hunting Parties (Nobility), Creel Haulers (Clans), The Irregulars
      (Uprising) or Speakers of the Wood (Gathering). The Strength 2 Follower has no commands and no Votes, and
      1 Lore icon. The Strength 2 Follower is Invulnerable, so Deadly cannot eliminate it. The presence of the Strength
      2 Follower in a clash eliminates an opposing basic Agent at Night.
    es: >-
      El seguidor básico de fuerza 2 se llama Hunting Parties (Nobleza), Creel Haulers (Clanes), The Irregulars
      (Alzamiento) o Speakers of the Wood (Congregación). El seguidor de fuerza 2 no tiene comandos ni votos, y
      tiene 1 icono de conocimiento. El seguidor de fuerza 2 es Invulnerable, así que Mortal no puede eliminarlo.
      La presencia del seguidor de fuerza 2 en un choque elimina de noche a un agente básico rival.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [agent-against-follower]
- id: basic-follower-3
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: The Tithe / Priestesses of the Peaks / Hawkers / The Wandering Lost
    es: >-
      The Tithe / Priestesses of the Peaks / Hawkers / The Wandering Lost (El Diezmo / Sacerdotisas de las cumbres
      / Buhoneros / Los Perdidos Errantes, traducción nuestra)
  names: [The Tithe, Priestesses of the Peaks, Hawkers, The Wandering Lost, El Diezmo, Sacerdotisas de las cumbres,
    Buhoneros, Los Perdidos Errantes, Sacerdotisas de los picos, Vendedores ambulantes]
  text:
    en: >-
      The basic Follower of Strength 3 is called The Tithe (Nobility), Priestesses of the Peaks (Clans), Hawkers
      (Uprising) or The Wandering Lost (Gathering). The Strength 3 Follower has no commands and no Votes, and 1
      Lore icon. The Strength 3 Follower is Invulnerable, so Deadly cannot eliminate it. The presence of the Strength
      3 Follower in a clash eliminates an opposing basic Agent at Night.
    es: >-
      El seguidor básico de fuerza 3 se llama The Tithe (Nobleza), Priestesses of the Peaks (Clanes), Hawkers (Alzamiento)
      o The Wandering Lost (Congregación). El seguidor de fuerza 3 no tiene comandos ni votos, y tiene 1 icono de
      conocimiento. El seguidor de fuerza 3 es Invulnerable, así que Mortal no puede eliminarlo. La presencia del
      seguidor de fuerza 3 en un choque elimina de noche a un agente básico rival.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [agent-against-follower]
- id: basic-follower-4
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Keepers of the Gates / Sea Breakers / The Pickets / The Moon-Stung
    es: >-
      Keepers of the Gates / Sea Breakers / The Pickets / The Moon-Stung (Guardianes de las puertas / Rompemares
      / Los Piquetes / Los Picados por la Luna, traducción nuestra)
  names: [Keepers of the Gates, Sea Breakers, The Pickets, The Moon-Stung, Guardianes de las puertas, Rompemares,
    Los Piquetes, Los Picados por la Luna, Rompeolas, Moonstung, Tocados por la luna]
  text:
    en: >-
      The basic Follower of Strength 4 is called Keepers of the Gates (Nobility), Sea Breakers (Clans), The Pickets
      (Uprising) or The Moon-Stung (Gathering). The Strength 4 Follower has no commands and no Votes, and 1 Lore
      icon. The Strength 4 Follower is Invulnerable, so Deadly cannot eliminate it. The presence of the Strength
      4 Follower in a clash eliminates an opposing basic Agent at Night.
    es: >-
      El seguidor básico de fuerza 4 se llama Keepers of the Gates (Nobleza), Sea Breakers (Clanes), The Pickets
      (Alzamiento) o The Moon-Stung (Congregación). El seguidor de fuerza 4 no tiene comandos ni votos, y tiene
      1 icono de conocimiento. El seguidor de fuerza 4 es Invulnerable, así que Mortal no puede eliminarlo. La presencia
      del seguidor de fuerza 4 en un choque elimina de noche a un agente básico rival.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [agent-against-follower]
- id: basic-agent
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Vial Sect / Nixing Knife / Night Carnival / Cult of Dreams
    es: >-
      Vial Sect / Nixing Knife / Night Carnival / Cult of Dreams (Secta del vial / Cuchillo aniquilador / Carnaval
      nocturno / Culto de los sueños, traducción nuestra)
  names: [Vial Sect, Nixing Knife, Night Carnival, Cult of Dreams, Secta del vial, Cuchillo aniquilador, Carnaval
      nocturno, Culto de los sueños, Secta de la redoma, Feria nocturna]
  text:
    en: >-
      The basic Agent, Strength 5, is called Vial Sect (Nobility), Nixing Knife (Clans), Night Carnival (Uprising)
      or Cult of Dreams (Gathering). The basic Agent has 2 Votes, 1 Lore icon and no traits. At Night the basic
      Agent's Deadly eliminates the opposing Active cards in the clash. At the same moment as its Deadly strikes,
      the basic Agent is itself eliminated if any opponent has a Follower Active in the clash. Your own Followers
      do your basic Agent no harm.
    es: >-
      El agente básico, de fuerza 5, se llama Vial Sect (Nobleza), Nixing Knife (Clanes), Night Carnival (Alzamiento)
      o Cult of Dreams (Congregación). El agente básico tiene 2 votos, 1 icono de conocimiento y ningún rasgo. De
      noche, el agente básico elimina con Mortal las cartas activas rivales del choque. A la vez que golpea con
      Mortal, el agente básico es eliminado si algún rival tiene un seguidor activo en el choque. Tus propios seguidores
      no hacen ningún daño a tu agente básico.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deadly, agent-against-follower]
- id: basic-cavalry
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Knights of the Pasture / Shore Runner Sleds / Ornithopter Club / The Loping
    es: >-
      Knights of the Pasture / Shore Runner Sleds / Ornithopter Club / The Loping (Caballeros de la pradera / Trineos
      costeros / Club de ornitópteros / Los Trotadores, traducción nuestra)
  names: [Knights of the Pasture, Shore Runner Sleds, Ornithopter Club, The Loping, Caballeros de la pradera, Trineos
      costeros, Club de ornitópteros, Los Trotadores, Caballeros del pasto, Shore Runners, Club del ornitóptero]
  text:
    en: >-
      The basic Cavalry, Strength 5, is called Knights of the Pasture (Nobility), Shore Runner Sleds (Clans), Ornithopter
      Club (Uprising) or The Loping (Gathering). The basic Cavalry has 1 Vote, 1 Lore icon and Pathfinder. In the
      Day step the basic Cavalry can Flank to a region that is still unresolved. The basic Cavalry has no protection
      against elimination.
    es: >-
      La caballería básica, de fuerza 5, se llama Knights of the Pasture (Nobleza), Shore Runner Sleds (Clanes),
      Ornithopter Club (Alzamiento) o The Loping (Congregación). La caballería básica tiene 1 voto, 1 icono de conocimiento
      y Rastreador. En el paso de día, la caballería básica puede flanquear a una región aún sin resolver. La caballería
      básica no tiene ninguna protección contra la eliminación.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [flank, pathfinder]
- id: basic-war-machine
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Woe / Hall Upon the Waves / Experimental Academies / The Burning Wood
    es: >-
      Woe / Hall Upon the Waves / Experimental Academies / The Burning Wood (Aflicción / Salón sobre las olas /
      Academias experimentales / El Bosque Ardiente, traducción nuestra)
  names: [Woe, Hall Upon the Waves, Experimental Academies, The Burning Wood, Aflicción, Salón sobre las olas, Academias
      experimentales, El Bosque Ardiente, Bosque en llamas, Desdicha]
  text:
    en: >-
      The basic War Machine, Strength 5, is called Woe (Nobility), Hall Upon the Waves (Clans), Experimental Academies
      (Uprising) or The Burning Wood (Gathering). The basic War Machine is Invulnerable and has no Votes or Lore
      icons. In Autumn the basic War Machine can Deploy (1): it goes from hand to a region, face up, carrying 1
      Influence from the Reserve, and so stays for the next round's clash.
    es: >-
      La máquina de guerra básica, de fuerza 5, se llama Woe (Nobleza), Hall Upon the Waves (Clanes), Experimental
      Academies (Alzamiento) o The Burning Wood (Congregación). La máquina de guerra básica es Invulnerable y no
      tiene votos ni iconos de conocimiento. En otoño, la máquina de guerra básica puede usar Despliegue (1): pasa
      de la mano a una región, boca arriba y con 1 de influencia de la reserva común encima, y así se queda para
      el choque de la ronda siguiente.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [deploy]
- id: basic-captain-6
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Master of Records / Shrike of the Steppes / The Librarian / The Owl
    es: >-
      Master of Records / Shrike of the Steppes / The Librarian / The Owl (Maestro de los archivos / Alcaudón de
      las estepas / El Bibliotecario / El Búho, traducción nuestra)
  names: [Master of Records, Shrike of the Steppes, The Librarian, The Owl, Maestro de los archivos, Alcaudón de
      las estepas, El Bibliotecario, El Búho, La Bibliotecaria, La Lechuza, Maestro de registros]
  text:
    en: >-
      The basic Captain of Strength 6 is called Master of Records (Nobility), Shrike of the Steppes (Clans), The
      Librarian (Uprising) or The Owl (Gathering). The Strength 6 Captain has 1 Vote, 1 Lore icon and Pathfinder,
      so after a Journey it goes to your discard pile. The Strength 6 Captain has no commands and no protection
      against elimination.
    es: >-
      El capitán básico de fuerza 6 se llama Master of Records (Nobleza), Shrike of the Steppes (Clanes), The Librarian
      (Alzamiento) o The Owl (Congregación). El capitán de fuerza 6 tiene 1 voto, 1 icono de conocimiento y Rastreador,
      así que tras un viaje va a tu descarte. El capitán de fuerza 6 no tiene comandos ni protección contra la eliminación.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [pathfinder]
- id: basic-captain-7
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: The Count / The Branded Seer / The Deadlifter / The Goat
    es: >-
      The Count / The Branded Seer / The Deadlifter / The Goat (El Conde / La Vidente Marcada / El Forzudo / La
      Cabra, traducción nuestra)
  names: [The Count, The Branded Seer, The Deadlifter, The Goat, El Conde, La Vidente Marcada, El Forzudo, La Cabra,
    El Vidente Marcado, Levantador de pesas]
  text:
    en: >-
      The basic Captain of Strength 7 is called The Count (Nobility), The Branded Seer (Clans), The Deadlifter (Uprising)
      or The Goat (Gathering). The Strength 7 Captain has 1 Vote, 1 Lore icon and Pathfinder, so after a Journey
      it goes to your discard pile. The Strength 7 Captain has no commands and no protection against elimination.
    es: >-
      El capitán básico de fuerza 7 se llama The Count (Nobleza), The Branded Seer (Clanes), The Deadlifter (Alzamiento)
      o The Goat (Congregación). El capitán de fuerza 7 tiene 1 voto, 1 icono de conocimiento y Rastreador, así
      que tras un viaje va a tu descarte. El capitán de fuerza 7 no tiene comandos ni protección contra la eliminación.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [pathfinder]
- id: basic-captain-8
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: The Magistrate / Lethe / Baron Cuttlefish / The Fox
    es: >-
      The Magistrate / Lethe / Baron Cuttlefish / The Fox (El Magistrado / Leteo / Barón Sepia / El Zorro, traducción
      nuestra)
  names: [The Magistrate, Lethe, Baron Cuttlefish, The Fox, El Magistrado, Leteo, Barón Sepia, El Zorro, La Magistrada,
    Barón Jibia]
  text:
    en: >-
      The basic Captain of Strength 8 is called The Magistrate (Nobility), Lethe (Clans), Baron Cuttlefish (Uprising)
      or The Fox (Gathering). The Strength 8 Captain has 1 Vote, 1 Lore icon and Pathfinder, so after a Journey
      it goes to your discard pile. The Strength 8 Captain has no commands and no protection against elimination.
    es: >-
      El capitán básico de fuerza 8 se llama The Magistrate (Nobleza), Lethe (Clanes), Baron Cuttlefish (Alzamiento)
      o The Fox (Congregación). El capitán de fuerza 8 tiene 1 voto, 1 icono de conocimiento y Rastreador, así que
      tras un viaje va a tu descarte. El capitán de fuerza 8 no tiene comandos ni protección contra la eliminación.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [pathfinder]
- id: basic-captain-9
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Master of Arms / Gall / Captain Mooncurser / The Stag
    es: >-
      Master of Arms / Gall / Captain Mooncurser / The Stag (Maestro de armas / Hiel / Capitán Maldicelunas / El
      Ciervo, traducción nuestra)
  names: [Master of Arms, Gall, Captain Mooncurser, The Stag, Maestro de armas, Hiel, Capitán Maldicelunas, El Ciervo,
    Mooncurser, El Venado]
  text:
    en: >-
      The basic Captain of Strength 9 is called Master of Arms (Nobility), Gall (Clans), Captain Mooncurser (Uprising)
      or The Stag (Gathering). The Strength 9 Captain has 1 Vote, 1 Lore icon and Pathfinder, so after a Journey
      it goes to your discard pile. The Strength 9 Captain has no commands and no protection against elimination.
    es: >-
      El capitán básico de fuerza 9 se llama Master of Arms (Nobleza), Gall (Clanes), Captain Mooncurser (Alzamiento)
      o The Stag (Congregación). El capitán de fuerza 9 tiene 1 voto, 1 icono de conocimiento y Rastreador, así
      que tras un viaje va a tu descarte. El capitán de fuerza 9 no tiene comandos ni protección contra la eliminación.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [pathfinder]
- id: basic-heir
  kind: card
  section:
    en: Basic faction cards
    es: Cartas básicas de facción
  title:
    en: Titus of Dawns & Dusks / Saga the Unifier / The Secret Society / Petrichor the Unmasked
    es: >-
      Titus of Dawns & Dusks / Saga the Unifier / The Secret Society / Petrichor the Unmasked (Tito de Albas y Ocasos
      / Saga la Unificadora / La Sociedad Secreta / Petricor sin Máscara, traducción nuestra)
  names: [Titus of Dawns & Dusks, Saga the Unifier, The Secret Society, Petrichor the Unmasked, Tito de Albas y
      Ocasos, Saga la Unificadora, La Sociedad Secreta, Petricor sin Máscara, Titus, Saga, Petrichor]
  text:
    en: >-
      The basic Heir, Strength 10, is called Titus of Dawns & Dusks (Nobility), Saga the Unifier (Clans), The Secret
      Society (Uprising) or Petrichor the Unmasked (Gathering). The basic Heir starts the game in your hand and
      has 1 Vote and 1 Lore icon. Being Resilient and Pathfinder, the basic Heir goes to your discard pile when
      eliminated or used to Journey; it is not Invulnerable. While Active in Autumn the basic Heir can Rally (Self)
      back to your hand.
    es: >-
      El heredero básico, de fuerza 10, se llama Titus of Dawns & Dusks (Nobleza), Saga the Unifier (Clanes), The
      Secret Society (Alzamiento) o Petrichor the Unmasked (Congregación). El heredero básico empieza la partida
      en tu mano y tiene 1 voto y 1 icono de conocimiento. Como tiene Resistente y Rastreador, el heredero básico
      va a tu descarte si lo eliminan o si viajas con él; no es Invulnerable. Si está activo en otoño, el heredero
      básico puede usar Reagrupar (a sí misma) para volver a tu mano.
  evidence: corroborated
  cites: [cards, web, companion, strategy-es]
  see: [rally, resilient]
- id: archetype-icons
  section:
    en: Icons
    es: Iconos
  title:
    en: Archetype
    es: Arquetipo
  text:
    en: >-
      The icon under a faction card's Strength is its Archetype: Heir, Captain, Cavalry, Champion, Follower, Agent,
      Ruse, Trader or War Machine. An Archetype does nothing by itself, but abilities refer to it. An ability that
      shows an Archetype icon applies to any card of that Archetype, Advanced cards included. HQ cards have no Archetype.
    es: >-
      El icono que hay bajo la fuerza de una carta de facción es su arquetipo: heredero, capitán, caballería, campeón,
      seguidor, agente, treta, comerciante o máquina de guerra. El arquetipo no hace nada por sí mismo, pero hay
      habilidades que se refieren a él. Una habilidad que muestra un icono de arquetipo se aplica a cualquier carta
      de ese arquetipo, incluidas las avanzadas. Las cartas de cuartel general no tienen arquetipo.
  evidence: corroborated
  cites: [reference, companion, web]
- id: trait-icons
  section:
    en: Icons
    es: Iconos
  title:
    en: Traits
    es: Rasgos
  text:
    en: >-
      The small icons at the top left of a faction card, below Strength and Archetype, are Traits. There are three
      Traits: Invulnerable (cannot be eliminated), Resilient (goes to the discard pile when eliminated) and Pathfinder
      (goes to the discard pile after a Journey). Traits are passive and never need activating.
    es: >-
      Los iconos pequeños de arriba a la izquierda de una carta de facción, bajo la fuerza y el arquetipo, son los
      rasgos. Hay tres rasgos: Invulnerable (no puede ser eliminada), Resistente (va al descarte si la eliminan)
      y Rastreador (va al descarte tras un viaje). Los rasgos son pasivos y nunca hay que activarlos.
  evidence: corroborated
  cites: [reference, companion, cards]
  see: [invulnerable, resilient]
- id: votes-icon
  section:
    en: Icons
    es: Iconos
  title:
    en: Votes
    es: Votos
  text:
    en: >-
      Each gavel or hammer icon on a faction card is one Vote, which counts in whichever Council the card is placed.
      A card needs at least one Vote to Govern. In the basic deck the Trader and Agent have 2 Votes, the Heir, Captains
      and Cavalry have 1, and the Followers, War Machine and Ruse have none.
    es: >-
      Cada icono de mazo de juez o martillo de una carta de facción es un voto, que cuenta en el consejo donde se
      coloque la carta. Una carta necesita al menos un voto para gobernar. En el mazo básico, el comerciante y el
      agente tienen 2 votos; el heredero, los capitanes y la caballería tienen 1, y los seguidores, la máquina de
      guerra y la treta no tienen ninguno.
  evidence: corroborated
  cites: [reference, companion, strategy-es]
  see: [govern]
- id: lore-icon
  section:
    en: Icons
    es: Iconos
  title:
    en: Lore
    es: Conocimiento
  text:
    en: >-
      Each scroll icon on a faction card is 1 Lore that you receive by Journeying with it; a card with none cannot
      Journey. In the basic deck the Trader has 2 Lore icons, the War Machine and Ruse have none, and every other
      card has 1. The Lore icon is a different icon from Lore Cost, which is a price.
    es: >-
      Cada icono de pergamino de una carta de facción es 1 de conocimiento que recibes al viajar con ella; una carta
      sin ninguno no puede viajar. En el mazo básico, el comerciante tiene 2 iconos de conocimiento, la máquina
      de guerra y la treta no tienen ninguno y todas las demás cartas tienen 1. El icono de conocimiento es distinto
      del de coste de conocimiento, que es un precio.
  evidence: corroborated
  cites: [reference, companion, cards]
  see: [journey, lore-cost-icon]
- id: lore-cost-icon
  section:
    en: Icons
    es: Iconos
  title:
    en: Lore Cost
    es: Coste de conocimiento
  text:
    en: >-
      The Lore Cost icon, at the top right, marks the five cards of each faction that begin on its Site of Power.
      The Lore Cost number, from 2 to 5, is the Lore you pay to acquire the card. The Lore Cost is not the Lore
      that the card yields on a Journey.
    es: >-
      El icono de coste de conocimiento, arriba a la derecha, señala las cinco cartas de cada facción que empiezan
      en su sitio de poder. El número del coste de conocimiento, de 2 a 5, es el conocimiento que pagas para conseguir
      la carta. El coste de conocimiento no es el conocimiento que da la carta en un viaje.
  evidence: corroborated
  cites: [reference, companion, setup-es, web]
  see: [site-of-power-purchases, lore-icon]
- id: hq-icon
  section:
    en: Icons
    es: Iconos
  title:
    en: HQ
    es: Cuartel general
  text:
    en: >-
      The HQ icon marks a Site of Power card that has no Strength, Archetype or Traits. Once bought, an HQ card
      lies in your Supply for the rest of the game and never enters your hand or deck, so it is not bid or played
      to a clash. The Clans and Uprising have two HQ cards each, the Nobility and Gathering one each.
    es: >-
      El icono de cuartel general señala una carta del sitio de poder que no tiene fuerza, arquetipo ni rasgos.
      Una vez comprada, la carta de cuartel general se queda en tu suministro el resto de la partida y nunca entra
      en tu mano ni en tu mazo, así que no se puja con ella ni se juega en un choque. Los Clanes y el Alzamiento
      tienen dos cartas de cuartel general cada uno; la Nobleza y la Congregación, una cada una.
  evidence: corroborated
  cites: [reference, companion, cards]
  see: [site-of-power-purchases]
- id: starting-icon
  section:
    en: Icons
    es: Iconos
  title:
    en: Starting icon
    es: Icono inicial
  text:
    en: >-
      The small diamond beside a card's name means that the card begins the game in your hand; each faction's basic
      Heir has it. A card with the Starting icon is kept if you take the advanced setup's mulligan. On the Hand
      Size marker the same diamond icon shows the starting size.
    es: >-
      El pequeño rombo junto al nombre de una carta indica que empieza la partida en tu mano; lo lleva el heredero
      básico de cada facción. Una carta con el icono inicial se conserva si rehaces tu mano (mulligan) en la preparación
      avanzada. En el marcador de tamaño de mano, ese mismo rombo señala el tamaño inicial.
  evidence: corroborated
  cites: [reference, setup-es, cards]
  see: [advanced-setup]
- id: suit-icons
  section:
    en: Icons
    es: Iconos
  title:
    en: Suit
    es: Palo
  text:
    en: >-
      Every Kingdom Card and Council has a suit: Trade (coins) goes with the Council of Relics, Intrigue (books)
      with Secrets, and Martial (swords) with Oaths. The base game has 17 Kingdom Cards of each suit. A suit does
      nothing unless an ability such as The Syndicate refers to it.
    es: >-
      Cada carta del reino y cada consejo tiene un palo: Comercio (monedas) va con el Consejo de Reliquias, Intriga
      (libros) con el de Secretos y Marcial (espadas) con el de Juramentos. El juego base tiene 17 cartas del reino
      de cada palo. El palo no hace nada salvo que una habilidad, como la de The Syndicate, se refiera a él.
  note:
    en: Fan sources differ on the Intrigue icon, also calling it a scroll or masks.
    es: >-
      Las fuentes de aficionados discrepan sobre el icono de Intriga, que también describen como un pergamino o
      unas máscaras.
  evidence: corroborated
  cites: [cards, web, reference, companion]
  see: [the-syndicate]
- id: timing-icons
  section:
    en: Icons
    es: Iconos
  title:
    en: Spring, Day, Night, Autumn and Winter icons
    es: Iconos de primavera, día, noche, otoño e invierno
  text:
    en: >-
      The icon in front of an ability gives the step in which it is used. The Spring, Day (a sun) and Autumn icons
      mark optional actions and commands, used on your turn in that step. The Night (a moon) and Winter icons mark
      compulsory effects that happen for everyone at once. Day and Night are steps inside each Summer clash.
    es: >-
      El icono que precede a una habilidad indica el paso en que se usa. Los iconos de primavera, día (un sol) y
      otoño señalan acciones y comandos opcionales, que usas en tu turno de ese paso. Los iconos de noche (una luna)
      e invierno señalan efectos obligatorios que ocurren para todos a la vez. El día y la noche son pasos dentro
      de cada choque del verano.
  note:
    en: One fan reference describes the Spring icon as a leaf, Autumn as a flame and Winter as a snowflake.
    es: >-
      Una guía de aficionados describe el icono de primavera como una hoja, el de otoño como una llama y el de invierno
      como un copo de nieve.
  evidence: corroborated
  cites: [reference, companion, cards]
  see: [day-and-night, round-sequence]
- id: action-and-effect-borders
  section:
    en: Icons
    es: Iconos
  title:
    en: Action and Effect borders
    es: Bordes de acción y de efecto
  text:
    en: >-
      A round border marks an Action: it is optional, and each player can use it once per round. A hexagonal border
      marks an Effect: it is compulsory, fires by itself in the Night or Winter step, and can fire several times
      in a round.
    es: >-
      Un borde redondo señala una acción: es opcional y cada jugador puede usarla una vez por ronda. Un borde hexagonal
      señala un efecto: es obligatorio, se dispara solo en el paso de noche o de invierno y puede dispararse varias
      veces en una ronda.
  evidence: single-source
  cites: [companion]
  see: [action-once-per-round, effects-mandatory]
- id: burn
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Burn
    es: Quemar
  text:
    en: >-
      A Burned card, Tactic or piece goes back in the box for the rest of the game, and no ability can reach it
      or bring it back. Being Burned differs from going to the Lost Pile, from which some abilities recover things,
      and from going to the discard pile.
    es: >-
      Una carta, táctica o pieza quemada vuelve a la caja para el resto de la partida, y ninguna habilidad puede
      afectarla ni recuperarla. Quemar algo es distinto de mandarlo a la pila perdida, de la que algunas habilidades
      recuperan cosas, y de mandarlo al descarte.
  evidence: corroborated
  cites: [reference, companion, web]
  see: [lost-pile]
- id: eliminate
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Eliminate
    es: Eliminar
  text:
    en: >-
      An eliminated card leaves its clash and goes to the Lost Pile, or to its owner's discard pile if it is Resilient.
      Invulnerable prevents elimination from any source. Invulnerable does not prevent abilities that discard, return
      or move a card without eliminating it.
    es: >-
      Una carta eliminada sale de su choque y va a la pila perdida, o al descarte de su dueño si es Resistente.
      Invulnerable impide la eliminación, venga de donde venga. Invulnerable no impide las habilidades que descartan,
      devuelven o mueven una carta sin eliminarla.
  evidence: corroborated
  cites: [reference, companion, web]
  see: [invulnerable, resilient]
- id: printed-and-gained
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Printed and gained
    es: Impreso y ganado
  text:
    en: >-
      Printed information is what appears on the card itself; gained information is added to it by another ability.
      Whatever is treated as blank is ignored. An ability that blanks or copies printed information, such as Poisoner's
      Ball or Guerrilla Fighters, leaves gained traits and commands alone.
    es: >-
      La información impresa es la que aparece en la propia carta; la ganada es la que le añade otra habilidad.
      Todo lo que se trata como si estuviera en blanco se ignora. Una habilidad que deja en blanco o copia información
      impresa, como Poisoner's Ball o Guerrilla Fighters, no toca los rasgos ni los comandos ganados.
  evidence: corroborated
  cites: [reference, companion]
  see: [poisoners-ball, guerrilla-fighters]
- id: exhausted
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Exhausted
    es: Táctica agotada
  text:
    en: >-
      An Exhausted Tactic is turned text side down and cannot be used. Most Tactics exhaust after a single use;
      those with markers exhaust when the last marker is spent. Exhausted Tactics do not refresh between rounds:
      only an ability that Unexhausts one, such as Curious Ring, makes it ready again.
    es: >-
      Una táctica agotada se pone con el texto boca abajo y no se puede usar. Casi todas las tácticas se agotan
      tras un solo uso; las que llevan marcadores se agotan al gastar el último. Las tácticas agotadas no se recuperan
      entre rondas: solo una habilidad que reactive una, como Curious Ring, la deja lista otra vez.
  evidence: corroborated
  cites: [companion, web, cards]
  see: [tactics, curious-ring]
- id: occupying-card-returns
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Occupying card
    es: Carta ocupante
  text:
    en: >-
      When a Kingdom Card leaves your board, whether stolen, replaced or discarded after use, the card that occupied
      it comes back to your hand, unless the Kingdom Card says otherwise. The exceptions say so on the card: The
      Sword That Slept, Old King's Spear, Curious Ring and Cracked Sundial send the occupying card to your discard
      pile.
    es: >-
      Cuando una carta del reino deja tu tablero, ya sea robada, sustituida o descartada tras usarla, la carta que
      la ocupaba vuelve a tu mano, salvo que la carta del reino diga otra cosa. Las excepciones lo dicen en la carta:
      The Sword That Slept, Old King's Spear, Curious Ring y Cracked Sundial mandan la carta ocupante a tu descarte.
  evidence: corroborated
  cites: [companion, web]
  see: [kingdom-card-limit]
- id: unoccupied-kingdom-cards
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Unoccupied Kingdom Cards
    es: Cartas del reino sin ocupar
  text:
    en: >-
      Some Kingdom Cards are never occupied: Mysterious Benefactor and Old King's Eye go to your Supply; Midnight
      Court, Ruined Citadel and Poisoner's Ball to a region; Merchants' Guild to a location; and The Beacon is discarded
      at once. Kingdom Cards that are never occupied cost you the card you bid, and take up neither of your two
      spaces. Kingdom Cards that are never occupied cannot be stolen, since only an occupied Kingdom Card can be.
    es: >-
      Algunas cartas del reino nunca se ocupan: Mysterious Benefactor y Old King's Eye van a tu suministro; Midnight
      Court, Ruined Citadel y Poisoner's Ball, a una región; Merchants' Guild, a una ubicación, y The Beacon se
      descarta en el acto. Las cartas del reino que nunca se ocupan te cuestan la carta con que pujaste y no gastan
      ninguno de tus dos huecos. Las cartas del reino que nunca se ocupan no se pueden robar, porque solo se puede
      robar una carta del reino ocupada.
  evidence: corroborated
  cites: [cards, web, reference]
  see: [kingdom-card-bold-text, steal-kingdom-card]
- id: move-into-council
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Moving a card into a Council
    es: Mover una carta a un consejo
  text:
    en: >-
      Governing always needs a card with at least one Vote, even when a card or location grants the Govern. An ability
      that only moves a card into a Council, as Courtier's Diary does, is not Governing and accepts a card with
      no Votes.
    es: >-
      Para gobernar siempre hace falta una carta con al menos un voto, aunque sea una carta o una ubicación la que
      te deje gobernar. Una habilidad que solo mueve una carta a un consejo, como la de Courtier's Diary, no es
      gobernar y admite una carta sin votos.
  evidence: corroborated
  cites: [strategy-es, web]
  see: [govern, courtiers-diary]
- id: card-text-precedence
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Card text and the rulebook
    es: El texto de las cartas y el reglamento
  text:
    en: Where a card or other component says something different from the rulebook, follow the card or component.
    es: Si una carta u otro componente dice algo distinto del reglamento, haz lo que diga la carta o el componente.
  evidence: single-source
  cites: [companion]
- id: solo-bidding
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Simulacrum bids
    es: Pujas del Simulacro
  names: [Simulacrum bids, Pujas del Simulacro, Bidding Token, ficha de puja]
  text:
    en: >-
      In the solo mode the Simulacrum does not bid with a card. The Simulacrum bids with a face-down Bidding Token,
      whose value is compared with the Strength of the card you bid.
    es: >-
      En el modo solitario, el Simulacro no puja con una carta. El Simulacro puja con una ficha de puja boca abajo,
      cuyo valor se compara con la fuerza de la carta con que pujas tú.
  evidence: corroborated
  cites: [cards, labsk]
  players: [1]
  see: [bidding, solo-kingdom-cards]
- id: solo-kingdom-cards
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Simulacrum and Kingdom Cards
    es: El Simulacro y las cartas del reino
  names: [Simulacrum and Kingdom Cards, El Simulacro y las cartas del reino]
  text:
    en: >-
      In the solo mode the Simulacrum occupies Kingdom Cards and receives a bonus for those it occupies. In the
      solo mode the Simulacrum can try to steal your Kingdom Cards.
    es: >-
      En el modo solitario, el Simulacro ocupa cartas del reino y recibe una bonificación por las que ocupa. En
      el modo solitario, el Simulacro puede intentar robarte tus cartas del reino.
  note:
    en: >-
      This is known from the Forge cards that alter it; what the bonus is and when the Simulacrum chooses to steal
      were not found.
    es: >-
      Esto se sabe por las cartas de forja que lo modifican; no se ha encontrado cuál es la bonificación ni cuándo
      decide robar el Simulacro.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-bidding, steal-kingdom-card]
- id: solo-normal-values
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Simulacrum's normal values
    es: Valores normales del Simulacro
  names: [Simulacrum's normal values, Valores normales del Simulacro]
  text:
    en: >-
      Unless a Forge card changes it, the solo Simulacrum starts with three Advanced cards on its Site of Power
      and needs 3 Lore to gain one. The Simulacrum normally Governs once and Journeys once each Autumn. Each of
      the Simulacrum's Supporters normally adds 1 Strength. Three of the Simulacrum's Supporters normally go back
      to its board at Winter clean-up.
    es: >-
      Salvo que una carta de forja lo cambie, el Simulacro del modo solitario empieza con tres cartas avanzadas
      en su sitio de poder y necesita 3 de conocimiento para conseguir una. Normalmente, el Simulacro gobierna una
      vez y viaja una vez cada otoño. Normalmente, cada apoyo del Simulacro suma 1 de fuerza. Normalmente, tres
      apoyos del Simulacro vuelven a su tablero en la limpieza de invierno.
  note:
    en: These figures come from the Forge cards, not from the solo rulebook.
    es: Estas cifras proceden de las cartas de forja, no del reglamento del modo solitario.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, where-the-fog-dwells]
- id: solo-threats-and-fog
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Threat cards and Fog
    es: Cartas de amenaza y niebla
  names: [Threat cards and Fog, Cartas de amenaza y niebla, Principal Threat, amenaza principal]
  text:
    en: >-
      In the solo mode the Simulacrum normally draws one Threat card at setup and one at each later Start of the
      Year. There are 24 Threat cards. Each Threat card shows one to three Fog, the amount placed for the Simulacrum's
      Principal Threat. Nearly all Threat cards act only in regions that have Fog.
    es: >-
      En el modo solitario, el Simulacro roba normalmente una carta de amenaza en la preparación y otra en cada
      inicio de año posterior. Hay 24 cartas de amenaza. Cada carta de amenaza muestra de una a tres nieblas, que
      es la cantidad que se coloca por la amenaza principal del Simulacro. Casi todas las cartas de amenaza actúan
      solo en las regiones que tienen niebla.
  note:
    en: How the regions are chosen and when Fog clears were not found.
    es: No se ha encontrado cómo se eligen las regiones ni cuándo se retira la niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-mode]
- id: solo-ambition-and-scheme
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: Ambition and Scheme cards
    es: Cartas de ambición y de plan
  names: [Ambition and Scheme cards, Cartas de ambición y de plan, Ambition card, Scheme card, carta de maquinación]
  text:
    en: >-
      In the solo mode the Simulacrum has an Ambition card and a Scheme card each round. The Simulacrum's Ambition
      is tied to a suit, a Council and a region. The Ambition has a left or right arrow that settles which of a
      region's two locations gets the Simulacrum's Herald. The Simulacrum's Scheme ranks the regions by priority.
    es: >-
      En el modo solitario, el Simulacro tiene cada ronda una carta de ambición y una de plan. La ambición del Simulacro
      va ligada a un palo, un consejo y una región. La ambición lleva una flecha a izquierda o derecha que decide
      a cuál de las dos ubicaciones de una región va el heraldo del Simulacro. El plan del Simulacro ordena las
      regiones por prioridad.
  note:
    en: >-
      This is known only from other cards that mention them; the Ambition and Scheme cards themselves were not found.
    es: >-
      Esto solo se sabe por otras cartas que las mencionan; no se han encontrado las propias cartas de ambición
      y de plan.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [suit-icons, solo-mode]
- id: solo-tiers
  section:
    en: Icons
    es: Iconos
  title:
    en: Tier (Bronze, Silver, Gold)
    es: Nivel (bronce, plata, oro)
  names: ['Tier (Bronze, Silver, Gold)', 'Nivel (bronce, plata, oro)', Simulacrum tiers, niveles del Simulacro]
  text:
    en: >-
      In the solo mode each of the Simulacrum's faction cards has a Tier, Bronze, Silver or Gold, with a matching
      card back. The Bronze cards are Carvings (Strength 3), Armatures (5) and Ruse (1). The Silver cards are Sculptures
      (Strength 8), Armatures (5) and Poppet (5). The Gold cards are Muse (Strength 10), Ruse (3), Poppet (5), and
      the cards with a Lore Cost: Idol (11), Statue (13), Puppet (6) and Monolith (6).
    es: >-
      En el modo solitario, cada carta de facción del Simulacro tiene un nivel, bronce, plata u oro, con un dorso
      a juego. Las cartas de bronce son Carvings (fuerza 3), Armatures (5) y Ruse (1). Las cartas de plata son Sculptures
      (fuerza 8), Armatures (5) y Poppet (5). Las cartas de oro son Muse (fuerza 10), Ruse (3), Poppet (5) y las
      que tienen coste de conocimiento: Idol (11), Statue (13), Puppet (6) y Monolith (6).
  note:
    en: The number of copies of each card was not found.
    es: No se ha encontrado cuántas copias hay de cada carta.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-mode]
- id: solo-forge-heat
  section:
    en: Icons
    es: Iconos
  title:
    en: Forge cards and Heat
    es: Cartas de forja y calor
  names: [Forge cards and Heat, Cartas de forja y calor, cartas de fragua]
  text:
    en: >-
      The 30 double-sided Forge cards adjust the difficulty of the solo mode. On each Forge card, one side helps
      you and the other helps the Simulacrum. The Heat of a Forge card's side is shown in arrows, usually one to
      four: blue on the easier sides, red on the harder ones.
    es: >-
      Las 30 cartas de forja, de doble cara, ajustan la dificultad del modo solitario. En cada carta de forja, una
      cara te ayuda a ti y la otra ayuda al Simulacro. El calor de cada cara de una carta de forja se indica con
      flechas, normalmente de una a cuatro: azules en las caras más fáciles y rojas en las más difíciles.
  note:
    en: How many Forge cards to use and what the Heat total counts for were not found.
    es: No se ha encontrado cuántas cartas de forja se usan ni para qué cuenta el total de calor.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-normal-values]
- id: simulacrum-carvings
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Carvings
    es: Carvings (Tallas, traducción nuestra)
  names: [Carvings, Tallas, Grabados]
  text:
    en: >-
      Carvings is a Bronze tier faction card of the Simulacrum, the solo mode's opponent. Carvings is a Follower
      of Strength 3, Invulnerable, with no other ability.
    es: >-
      Carvings es una carta de facción de nivel bronce del Simulacro, el rival del modo solitario. Carvings es un
      seguidor de fuerza 3, Invulnerable, sin ninguna otra habilidad.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-tiers, invulnerable]
- id: simulacrum-armatures
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Armatures
    es: Armatures (Armazones, traducción nuestra)
  names: [Armatures, Armazones, Armaduras]
  text:
    en: >-
      Armatures is a faction card of the Simulacrum, the solo mode's opponent, and comes in Bronze and Silver tiers.
      Armatures is a War Machine of Strength 5, Invulnerable. In Autumn, if the Simulacrum has no other Active card
      in its region, Armatures shifts to the region of the current Ambition and gets 1 Influence on it.
    es: >-
      Armatures es una carta de facción del Simulacro, el rival del modo solitario, y existe en los niveles bronce
      y plata. Armatures es una máquina de guerra de fuerza 5, Invulnerable. En otoño, si el Simulacro no tiene
      otra carta activa en su región, Armatures se desplaza a la región de la ambición actual y recibe 1 de influencia
      encima.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-ambition-and-scheme, winter-cleanup]
- id: simulacrum-ruse
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Ruse!
    es: Ruse! (¡Treta!, traducción nuestra)
  names: [Ruse!, ¡Treta!, Simulacrum's Ruse, Treta del Simulacro]
  text:
    en: >-
      Ruse! is a faction card of the Simulacrum, the solo mode's opponent, and comes as Bronze (Strength 1) and
      Gold (Strength 3). The Simulacrum's Ruse! has the Ruse archetype and is Invulnerable. In the Day step of its
      Ruse's clash, the Simulacrum takes two cards off its deck without showing their faces, adds the one of higher
      Tier to the region face down, and discards the other. If the two cards drawn for its Ruse have equal Tiers,
      the Simulacrum adds the one drawn first.
    es: >-
      Ruse! es una carta de facción del Simulacro, el rival del modo solitario, y existe en bronce (fuerza 1) y
      en oro (fuerza 3). La carta Ruse! del Simulacro es del arquetipo treta y es Invulnerable. En el paso de día
      del choque de su treta, el Simulacro saca dos cartas de su mazo sin mostrarlas, añade boca abajo a la región
      la de mayor nivel y descarta la otra. Si las dos cartas sacadas por su treta son del mismo nivel, el Simulacro
      añade la que salió primero.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-tiers]
- id: simulacrum-sculptures
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Sculptures
    es: Sculptures (Esculturas, traducción nuestra)
  names: [Sculptures, Esculturas]
  text:
    en: >-
      Sculptures is a Silver tier faction card of the Simulacrum, the solo mode's opponent. Sculptures is a Captain
      of Strength 8, with no traits or abilities.
    es: >-
      Sculptures es una carta de facción de nivel plata del Simulacro, el rival del modo solitario. Sculptures es
      un capitán de fuerza 8, sin rasgos ni habilidades.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-tiers]
- id: simulacrum-poppet
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Poppet
    es: Poppet (Muñeco, traducción nuestra)
  names: [Poppet, Muñeco, Muñeca, Monigote]
  text:
    en: >-
      Poppet is a faction card of the Simulacrum, the solo mode's opponent, and comes in Silver and Gold tiers.
      Poppet is an Agent of Strength 5, with Deadly at Night. Poppet is itself eliminated at Night if you have a
      Follower Active in the clash. Poppet is not to be confused with Puppet, the Strength 6 Agent.
    es: >-
      Poppet es una carta de facción del Simulacro, el rival del modo solitario, y existe en los niveles plata y
      oro. Poppet es un agente de fuerza 5, con Mortal de noche. Poppet es eliminado de noche si tienes un seguidor
      activo en el choque. No confundas Poppet con Puppet, el agente de fuerza 6.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [deadly, simulacrum-puppet]
- id: simulacrum-muse
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Muse
    es: Muse (Musa, traducción nuestra)
  names: [Muse, Musa]
  text:
    en: >-
      Muse is a Gold tier faction card of the Simulacrum, the solo mode's opponent. Muse is an Heir of Strength
      10, Resilient, with no commands.
    es: >-
      Muse es una carta de facción de nivel oro del Simulacro, el rival del modo solitario. Muse es un heredero
      de fuerza 10, Resistente, sin comandos.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [resilient, solo-tiers]
- id: simulacrum-idol
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Idol
    es: Idol (Ídolo, traducción nuestra)
  names: [Idol, Ídolo]
  text:
    en: >-
      Idol is a faction card of the Simulacrum, the solo mode's opponent. Idol is Gold tier, with a Lore Cost (shown
      as the Simulacrum's icon). Idol is an Heir of Strength 11, Invulnerable.
    es: >-
      Idol es una carta de facción del Simulacro, el rival del modo solitario. Idol es de nivel oro y tiene coste
      de conocimiento (indicado con el icono del Simulacro). Idol es un heredero de fuerza 11, Invulnerable.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-normal-values, invulnerable]
- id: simulacrum-statue
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Statue
    es: Statue (Estatua, traducción nuestra)
  names: [Statue, Estatua]
  text:
    en: >-
      Statue is a faction card of the Simulacrum, the solo mode's opponent. Statue is Gold tier, with a Lore Cost
      (shown as the Simulacrum's icon). Statue is a Champion of Strength 13, Resilient.
    es: >-
      Statue es una carta de facción del Simulacro, el rival del modo solitario. Statue es de nivel oro y tiene
      coste de conocimiento (indicado con el icono del Simulacro). Statue es un campeón de fuerza 13, Resistente.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-normal-values, resilient]
- id: simulacrum-puppet
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Puppet
    es: Puppet (Marioneta, traducción nuestra)
  names: [Puppet, Marioneta, Títere]
  text:
    en: >-
      Puppet is a faction card of the Simulacrum, the solo mode's opponent. Puppet is Gold tier, with a Lore Cost
      (shown as the Simulacrum's icon). Puppet is an Agent of Strength 6, Resilient, with Deadly at Night. Unlike
      Poppet, Puppet has no clause that makes Followers eliminate it.
    es: >-
      Puppet es una carta de facción del Simulacro, el rival del modo solitario. Puppet es de nivel oro y tiene
      coste de conocimiento (indicado con el icono del Simulacro). Puppet es un agente de fuerza 6, Resistente,
      con Mortal de noche. A diferencia de Poppet, Puppet no tiene ninguna cláusula por la que los seguidores lo
      eliminen.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [deadly, simulacrum-poppet]
- id: simulacrum-monolith
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Monolith
    es: Monolith (Monolito, traducción nuestra)
  names: [Monolith, Monolito]
  text:
    en: >-
      Monolith is a faction card of the Simulacrum, the solo mode's opponent. Monolith is Gold tier, with a Lore
      Cost (shown as the Simulacrum's icon). Monolith is a Ruse of Strength 6, Invulnerable. When Monolith is Active
      in a clash, the Simulacrum's Day step opens with a new Threat being revealed, after which that region receives
      a Fog unless it already has one.
    es: >-
      Monolith es una carta de facción del Simulacro, el rival del modo solitario. Monolith es de nivel oro y tiene
      coste de conocimiento (indicado con el icono del Simulacro). Monolith es una treta de fuerza 6, Invulnerable.
      Cuando Monolith está activa en un choque, el paso de día del Simulacro empieza revelando una nueva amenaza,
      y después esa región recibe una niebla, salvo que ya tenga una.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: where-the-fog-dwells
  kind: card
  section:
    en: Simulacrum cards
    es: Cartas del Simulacro
  title:
    en: Where The Fog Dwells
    es: Where The Fog Dwells (Donde mora la niebla, traducción nuestra)
  names: [Where The Fog Dwells, Donde mora la niebla, Donde habita la niebla, Simulacrum's Site of Power, Sitio
      de poder del Simulacro]
  text:
    en: >-
      Where The Fog Dwells is the Simulacrum's Site of Power in the solo mode. Once Where The Fog Dwells is empty
      of cards, each Winter the Simulacrum trades its Lore for Influence at 2 for 1, as many times as it can. The
      Simulacrum does not wait for the end of the game to trade Lore for Influence, as a player does.
    es: >-
      Where The Fog Dwells es el sitio de poder del Simulacro en el modo solitario. Cuando Where The Fog Dwells
      se queda sin cartas, cada invierno el Simulacro cambia su conocimiento por influencia a razón de 2 por 1,
      tantas veces como pueda. El Simulacro no espera al final de la partida para cambiar conocimiento por influencia,
      como sí hace un jugador.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-normal-values, lore-bonus]
- id: threat-knives-drawn
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Knives Drawn
    es: Knives Drawn (Cuchillos desenvainados, traducción nuestra)
  names: [Knives Drawn, Cuchillos desenvainados, Cuchillos en mano]
  text:
    en: >-
      Knives Drawn is a Threat card of the solo mode, showing 2 Fog. With Knives Drawn, wherever there is Fog, every
      Active card of the Simulacrum has Deadly.
    es: >-
      Knives Drawn es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Knives Drawn, allí donde
      haya niebla, todas las cartas activas del Simulacro tienen Mortal.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [deadly, solo-threats-and-fog]
- id: threat-cloaked-in-mist
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Cloaked in Mist
    es: Cloaked in Mist (Envueltos en bruma, traducción nuestra)
  names: [Cloaked in Mist, Envueltos en bruma, Manto de niebla, Ocultos en la bruma]
  text:
    en: >-
      Cloaked in Mist is a Threat card of the solo mode, showing 2 Fog. With Cloaked in Mist, wherever there is
      Fog, every Active card of the Simulacrum is Invulnerable.
    es: >-
      Cloaked in Mist es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Cloaked in Mist, allí
      donde haya niebla, todas las cartas activas del Simulacro son invulnerables.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [invulnerable, solo-threats-and-fog]
- id: threat-strongholds-of-smoke
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Strongholds of Smoke
    es: Strongholds of Smoke (Fortalezas de humo, traducción nuestra)
  names: [Strongholds of Smoke, Fortalezas de humo, Bastiones de humo]
  text:
    en: >-
      Strongholds of Smoke is a Threat card of the solo mode, showing 2 Fog. With Strongholds of Smoke, in Autumn,
      ahead of its Rallies, the Simulacrum's strongest card in each fogged region gets 1 Influence on it. In a round
      with Strongholds of Smoke, the Simulacrum leaves cards carrying Influence where they are rather than Rallying
      them.
    es: >-
      Strongholds of Smoke es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Strongholds of
      Smoke, en otoño y antes de que el Simulacro reagrupe, su carta más fuerte de cada región con niebla recibe
      1 de influencia encima. En la ronda de Strongholds of Smoke, el Simulacro deja donde están las cartas que
      llevan influencia en vez de reagruparlas.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [winter-cleanup, solo-threats-and-fog]
- id: threat-siren-songs
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Siren Songs
    es: Siren Songs (Cantos de sirena, traducción nuestra)
  names: [Siren Songs, Cantos de sirena, Canciones de sirena]
  text:
    en: >-
      Siren Songs is a Threat card of the solo mode, showing 3 Fog. With Siren Songs, once a clash in a fogged region
      is decided and ahead of the rewards, a Simulacrum defeat adds 1 Influence to the Council of its current Ambition.
      With Siren Songs, a Simulacrum victory in a fogged region pays it, ahead of the rewards, as much Influence
      as lies on the Council of its current Ambition.
    es: >-
      Siren Songs es una carta de amenaza del modo solitario que muestra 3 nieblas. Con Siren Songs, una vez decidido
      un choque en una región con niebla y antes de las recompensas, si el Simulacro ha perdido se añade 1 de influencia
      al consejo de su ambición actual. Con Siren Songs, si el Simulacro gana en una región con niebla, cobra antes
      de las recompensas tanta influencia como haya en el consejo de su ambición actual.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-ambition-and-scheme, solo-threats-and-fog]
- id: threat-larger-than-life
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Larger than Life
    es: Larger than Life (Más grande que la vida, traducción nuestra)
  names: [Larger than Life, Más grande que la vida, Descomunal]
  text:
    en: >-
      Larger than Life is a Threat card of the solo mode, showing 3 Fog. With Larger than Life, the Simulacrum's
      total is 3 Strength higher in every fogged region.
    es: >-
      Larger than Life es una carta de amenaza del modo solitario que muestra 3 nieblas. Con Larger than Life, el
      total del Simulacro sube 3 de fuerza en cada región con niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-out-of-the-pall
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Out of the Pall
    es: Out of the Pall (Surgidos del velo, traducción nuestra)
  names: [Out of the Pall, Surgidos del velo, Salidos de la bruma, Fuera del sudario]
  text:
    en: >-
      Out of the Pall is a Threat card of the solo mode, showing 3 Fog. With Out of the Pall, in the Day step, if
      the Simulacrum's Active cards in the region are all Bronze or Silver, it adds the next card of its deck as
      an Active card.
    es: >-
      Out of the Pall es una carta de amenaza del modo solitario que muestra 3 nieblas. Con Out of the Pall, en
      el paso de día, si todas las cartas activas del Simulacro en la región son de bronce o de plata, añade la
      siguiente carta de su mazo como carta activa.
  note:
    en: The text as found does not restrict this to fogged regions.
    es: El texto encontrado no limita este efecto a las regiones con niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-tiers, active-cards]
- id: threat-lost-in-the-fog
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Lost in the Fog
    es: Lost in the Fog (Perdidos en la niebla, traducción nuestra)
  names: [Lost in the Fog, Perdidos en la niebla, Perdido en la niebla]
  text:
    en: >-
      Lost in the Fog is a Threat card of the solo mode, showing 2 Fog. With Lost in the Fog, you cannot use Rally
      or Retreat in a fogged region.
    es: >-
      Lost in the Fog es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Lost in the Fog, no
      puedes usar Reagrupar ni Retirada en una región con niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [rally, retreat]
- id: threat-plans-set-in-motion
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Plans Set in Motion
    es: Plans Set in Motion (Planes en marcha, traducción nuestra)
  names: [Plans Set in Motion, Planes en marcha, Planes puestos en marcha, Plans in Motion]
  text:
    en: >-
      Plans Set in Motion is a Threat card of the solo mode, showing 3 Fog. With Plans Set in Motion, a clash won
      by the Simulacrum in a fogged region pays it 1 extra Influence.
    es: >-
      Plans Set in Motion es una carta de amenaza del modo solitario que muestra 3 nieblas. Con Plans Set in Motion,
      cada choque que el Simulacro gane en una región con niebla le da 1 de influencia adicional.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-fading-frontlines
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Fading Frontlines
    es: Fading Frontlines (Frentes que se desvanecen, traducción nuestra)
  names: [Fading Frontlines, Frentes que se desvanecen, Frentes difusos, Fading Front Lines]
  text:
    en: >-
      Fading Frontlines is a Threat card of the solo mode, showing 2 Fog. With Fading Frontlines, in the Day step
      of a fogged region you lose one hand card, to the discard pile, per card you have Active there. If you have
      too few hand cards for Fading Frontlines, the shortfall is made up by discarding your cards from that region.
    es: >-
      Fading Frontlines es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Fading Frontlines,
      en el paso de día de una región con niebla mandas al descarte una carta de tu mano por cada carta que tengas
      activa allí. Si no tienes bastantes cartas en la mano para Fading Frontlines, cubres las que falten descartando
      cartas tuyas de esa región.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [active-cards, solo-threats-and-fog]
- id: threat-towering-silhouette
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Towering Silhouette
    es: Towering Silhouette (Silueta imponente, traducción nuestra)
  names: [Towering Silhouette, Silueta imponente, Silueta colosal]
  text:
    en: >-
      Towering Silhouette is a Threat card of the solo mode, showing 2 Fog. With Towering Silhouette, the Simulacrum's
      total is 5 Strength higher in every fogged region.
    es: >-
      Towering Silhouette es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Towering Silhouette,
      el total del Simulacro sube 5 de fuerza en cada región con niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-whispers-at-court
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Whispers at Court
    es: Whispers at Court (Susurros en la corte, traducción nuestra)
  names: [Whispers at Court, Susurros en la corte, Murmullos en la corte]
  text:
    en: >-
      Whispers at Court is a Threat card of the solo mode, showing 2 Fog. With Whispers at Court, in Autumn, once
      per fogged region, you pay one of two prices: a card you have Active there goes to the Lost Pile, or a card
      you have in a Council is discarded. If you can pay neither price of Whispers at Court, the Simulacrum takes
      2 Influence.
    es: >-
      Whispers at Court es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Whispers at Court,
      en otoño y una vez por cada región con niebla, pagas uno de dos precios: una carta que tengas activa allí
      va a la pila perdida, o se descarta una carta que tengas en un consejo. Si no puedes pagar ninguno de los
      dos precios de Whispers at Court, el Simulacro gana 2 de influencia.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [lost-pile, solo-threats-and-fog]
- id: threat-hearts-and-minds-falter
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Hearts & Minds Falter
    es: Hearts & Minds Falter (Corazones y mentes flaquean, traducción nuestra)
  names: [Hearts & Minds Falter, Corazones y mentes flaquean, Hearts and Minds, Corazones y mentes]
  text:
    en: >-
      Hearts & Minds Falter is a Threat card of the solo mode, showing 3 Fog. With Hearts & Minds Falter, the Simulacrum's
      Herald Rewards in fogged regions pay double Influence, and so does any Council of Relics bonus on them.
    es: >-
      Hearts & Minds Falter es una carta de amenaza del modo solitario que muestra 3 nieblas. Con Hearts & Minds
      Falter, las recompensas del heraldo del Simulacro en regiones con niebla dan el doble de influencia, igual
      que cualquier bonificación del Consejo de Reliquias sobre ellas.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [herald-reward, council-of-relics]
- id: threat-sightings-of-pyres
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Sightings of Pyres
    es: Sightings of Pyres (Avistamiento de piras, traducción nuestra)
  names: [Sightings of Pyres, Avistamiento de piras, Piras a la vista, Avistamientos de hogueras]
  text:
    en: >-
      Sightings of Pyres is a Threat card of the solo mode, showing 2 Fog. With Sightings of Pyres, when the Simulacrum
      loses a clash in a fogged region, ahead of the rewards, one card picked at random from your Site of Power
      is Burned. If your Site of Power is empty when Sightings of Pyres triggers, you give all your Lore back to
      the Reserve.
    es: >-
      Sightings of Pyres es una carta de amenaza del modo solitario que muestra 2 nieblas. Con Sightings of Pyres,
      cuando el Simulacro pierde un choque en una región con niebla, antes de las recompensas se quema una carta
      de tu sitio de poder elegida al azar. Si tu sitio de poder está vacío cuando se dispara Sightings of Pyres,
      devuelves todo tu conocimiento a la reserva común.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [burn, solo-threats-and-fog]
- id: threat-signal-fires
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Signal Fires
    es: Signal Fires (Hogueras de señales, traducción nuestra)
  names: [Signal Fires, Hogueras de señales, Fuegos de señales, Señales de fuego]
  text:
    en: >-
      Signal Fires is a Threat card of the solo mode, showing 1 Fog. With Signal Fires, in Autumn, ahead of its
      Rallies, the Simulacrum takes 3 Lore if it has any Active card in a fogged region.
    es: >-
      Signal Fires es una carta de amenaza del modo solitario que muestra 1 niebla. Con Signal Fires, en otoño y
      antes de reagrupar, el Simulacro gana 3 de conocimiento si tiene alguna carta activa en una región con niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-normal-values, solo-threats-and-fog]
- id: threat-pitch-black-night
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Pitch Black Night
    es: Pitch Black Night (Noche cerrada, traducción nuestra)
  names: [Pitch Black Night, Noche cerrada, Noche negra]
  text:
    en: >-
      Pitch Black Night is a Threat card of the solo mode, showing 1 Fog. In Autumn, each fogged region in which
      you have Active cards costs you one of them, sent to the Lost Pile.
    es: >-
      Pitch Black Night es una carta de amenaza del modo en solitario que muestra 1 de Niebla. En otoño, cada región
      con Niebla en la que tengas cartas activas te cuesta una de ellas, que va a la pila perdida.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, active-cards]
- id: threat-overrun
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Overrun
    es: Overrun (Arrollados, traducción nuestra)
  names: [Overrun, Arrollados, Desbordados]
  text:
    en: >-
      Overrun is a Threat card of the solo mode, showing 2 Fog. With Overrun, the Invulnerable and Resilient traits
      printed on your cards do not work in fogged regions.
    es: >-
      Overrun es una carta de amenaza del modo en solitario que muestra 2 de Niebla. Con Overrun, los rasgos Invulnerable
      y Resistente impresos en tus cartas no funcionan en las regiones con Niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, printed-and-gained]
- id: threat-their-great-work
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Their Great Work
    es: Their Great Work (Su gran obra, traducción nuestra)
  names: [Their Great Work, Su gran obra, Great Work]
  text:
    en: >-
      Their Great Work is a Threat card of the solo mode, showing 1 Fog. With Their Great Work, every clash the
      Simulacrum wins in a fogged region pays it 3 Influence and 3 Lore.
    es: >-
      Their Great Work es una carta de amenaza del modo en solitario que muestra 1 de Niebla. Con Their Great Work,
      cada choque que gane el Simulacro en una región con Niebla le da 3 de influencia y 3 de conocimiento.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-time-moves-strangely
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Time Moves Strangely
    es: Time Moves Strangely (El tiempo fluye extraño, traducción nuestra)
  names: [Time Moves Strangely, El tiempo fluye extraño, El tiempo se mueve de forma extraña]
  text:
    en: >-
      Time Moves Strangely is a Threat card of the solo mode, showing 2 Fog. With Time Moves Strangely, if you win
      the first clash of a fogged region, it counts as a tie instead and a further clash is fought.
    es: >-
      Time Moves Strangely es una carta de amenaza del modo en solitario que muestra 2 de Niebla. Con Time Moves
      Strangely, si ganas el primer choque de una región con Niebla, cuenta como empate y se disputa otro choque.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, clash-tie]
- id: threat-fog-walls
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Fog Walls
    es: Fog Walls (Muros de niebla, traducción nuestra)
  names: [Fog Walls, Muros de niebla, Murallas de niebla]
  text:
    en: >-
      Fog Walls is a Threat card of the solo mode, showing 2 Fog. With Fog Walls, you cannot use Ambush or Flank
      in a fogged region.
    es: >-
      Fog Walls es una carta de amenaza del modo en solitario que muestra 2 de Niebla. Con Fog Walls, no puedes
      usar Emboscada ni Flanqueo en una región con Niebla.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-picked-off
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Picked Off
    es: Picked Off (Cazados uno a uno, traducción nuestra)
  names: [Picked Off, Cazados uno a uno, Abatidos]
  text:
    en: >-
      Picked Off is a Threat card of the solo mode, showing 2 Fog. In the Day step of a clash in a fogged region,
      your Active cards of Strength 4 or under go to the Lost Pile. Picked Off speaks of moving those cards to the
      Lost Pile, not of eliminating them.
    es: >-
      Picked Off es una carta de amenaza del modo en solitario que muestra 2 de Niebla. En el paso de día de un
      choque en una región con Niebla, tus cartas activas de fuerza 4 o menos van a la pila perdida. Picked Off
      habla de mover esas cartas a la pila perdida, no de eliminarlas.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, eliminate]
- id: threat-vanishing-landmarks
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Vanishing Landmarks
    es: Vanishing Landmarks (Hitos que se desvanecen, traducción nuestra)
  names: [Vanishing Landmarks, Hitos que se desvanecen, Lugares que desaparecen]
  text:
    en: >-
      Vanishing Landmarks is a Threat card of the solo mode, showing 3 Fog. In fogged regions one side of the map,
      left or right, is closed to you: you cannot claim the Location Rewards on it. The arrow of the current Ambition
      card says which side is closed.
    es: >-
      Vanishing Landmarks es una carta de amenaza del modo en solitario que muestra 3 de Niebla. En las regiones
      con Niebla se te cierra un lado del mapa, el izquierdo o el derecho: no puedes reclamar las recompensas de
      sus ubicaciones. La flecha de la carta de ambición actual indica qué lado queda cerrado.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, solo-ambition-and-scheme]
- id: threat-rolling-harr
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Rolling Harr
    es: Rolling Harr (Bruma que avanza, traducción nuestra)
  names: [Rolling Harr, Bruma que avanza, Rolling Haar, Bruma marina]
  text:
    en: >-
      Rolling Harr is a Threat card of the solo mode, showing 3 Fog. The only effect of Rolling Harr is that a further
      Threat is revealed straight away.
    es: >-
      Rolling Harr es una carta de amenaza del modo en solitario que muestra 3 de Niebla. El único efecto de Rolling
      Harr es que se revela otra amenaza de inmediato.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-show-of-strength
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: Show of Strength
    es: Show of Strength (Demostración de fuerza, traducción nuestra)
  names: [Show of Strength, Demostración de fuerza, Alarde de fuerza]
  text:
    en: >-
      Show of Strength is a Threat card of the solo mode, showing 2 Fog. In a fogged region, once the Night effects
      are over, the Simulacrum steals 1 Influence from you for each of its Active cards in the clash that is stronger
      than your strongest card there.
    es: >-
      Show of Strength es una carta de amenaza del modo en solitario que muestra 2 de Niebla. En una región con
      Niebla, una vez resueltos los efectos de noche, el Simulacro te roba 1 de influencia por cada carta activa
      suya en el choque que supere en fuerza a tu carta más fuerte allí.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog]
- id: threat-we-are-many
  kind: card
  section:
    en: Threat cards
    es: Cartas de amenaza
  title:
    en: We Are Many
    es: We Are Many (Somos muchos, traducción nuestra)
  names: [We Are Many, Somos muchos, Somos legión]
  text:
    en: >-
      We Are Many is a Threat card of the solo mode, showing 2 Fog. In fogged regions every Simulacrum card also
      counts as a Follower, and a clash the Simulacrum wins there pays it 1 extra Influence.
    es: >-
      We Are Many es una carta de amenaza del modo en solitario que muestra 2 de Niebla. En las regiones con Niebla,
      toda carta del Simulacro cuenta además como seguidor, y cada choque que el Simulacro gane allí le da 1 de
      influencia adicional.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-threats-and-fog, agent-against-follower]
- id: forge-vanguard
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Vanguard
    es: Vanguard (Vanguardia, traducción nuestra)
  names: [Vanguard, Vanguardia]
  text:
    en: >-
      Vanguard is the easier side of a solo mode Forge card, with a Heat of 4 blue arrows. With Vanguard, the Simulacrum
      starts with a single Supporter on its board, and gets back only one at each Winter clean-up rather than three.
      The reverse side of Vanguard is Relentless.
    es: >-
      Vanguard es la cara fácil de una carta de forja del modo en solitario, con un Calor de 4 flechas azules. Con
      Vanguard, el Simulacro empieza con un solo apoyo en su tablero y recupera solo uno en cada limpieza de invierno,
      en vez de tres. La otra cara de Vanguard es Relentless.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-relentless
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Relentless
    es: Relentless (Implacable, traducción nuestra)
  names: [Relentless, Implacable, Incansable]
  text:
    en: >-
      Relentless is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Relentless, the
      Simulacrum starts with five Supporters on its board, and gets back as many as five at each Winter clean-up
      rather than three. The reverse side of Relentless is Vanguard.
    es: >-
      Relentless es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas rojas.
      Con Relentless, el Simulacro empieza con cinco apoyos en su tablero y recupera hasta cinco en cada limpieza
      de invierno, en vez de tres. La otra cara de Relentless es Vanguard.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-clear-skies
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Clear Skies
    es: Clear Skies (Cielos despejados, traducción nuestra)
  names: [Clear Skies, Cielos despejados, Cielo despejado]
  text:
    en: >-
      Clear Skies is the easier side of a solo mode Forge card, with a Heat of 4 blue arrows. With Clear Skies,
      the Principal Threat brings one Fog fewer than it shows, but always at least one. The reverse side of Clear
      Skies is Grey Days.
    es: >-
      Clear Skies es la cara fácil de una carta de forja del modo en solitario, con un Calor de 4 flechas azules.
      Con Clear Skies, la amenaza principal trae una Niebla menos de las que muestra, pero siempre al menos una.
      La otra cara de Clear Skies es Grey Days.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-threats-and-fog]
- id: forge-grey-days
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Grey Days
    es: Grey Days (Días grises, traducción nuestra)
  names: [Grey Days, Días grises, Gray Days]
  text:
    en: >-
      Grey Days is the harder side of a solo mode Forge card, with a Heat of 4 red arrows. With Grey Days, the Principal
      Threat brings one Fog more than it shows, but never above three. The reverse side of Grey Days is Clear Skies.
    es: >-
      Grey Days es la cara difícil de una carta de forja del modo en solitario, con un Calor de 4 flechas rojas.
      Con Grey Days, la amenaza principal trae una Niebla más de las que muestra, pero nunca más de tres. La otra
      cara de Grey Days es Clear Skies.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-threats-and-fog]
- id: forge-prosperity
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Prosperity
    es: Prosperity (Prosperidad, traducción nuestra)
  names: [Prosperity, Prosperidad]
  text:
    en: >-
      Prosperity is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With Prosperity, your
      starting Hand Size is 7. The reverse side of Prosperity is Famine.
    es: >-
      Prosperity es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas azules.
      Con Prosperity, tu tamaño de mano inicial es 7. La otra cara de Prosperity es Famine.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, hand-size]
- id: forge-famine
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Famine
    es: Famine (Hambruna, traducción nuestra)
  names: [Famine, Hambruna]
  text:
    en: >-
      Famine is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With Famine, your starting
      Hand Size is 5. The reverse side of Famine is Prosperity.
    es: >-
      Famine es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas rojas. Con
      Famine, tu tamaño de mano inicial es 5. La otra cara de Famine es Prosperity.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, hand-size]
- id: forge-unified
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Unified
    es: Unified (Unidos, traducción nuestra)
  names: [Unified, Unidos, Unificados]
  text:
    en: >-
      Unified is the easier side of a solo mode Forge card. With Unified, at setup you take 1 Influence, as many
      times as you choose. The X value of Unified is the number of times that you took that Influence. The reverse
      side of Unified is Divided.
    es: >-
      Unified es la cara fácil de una carta de forja del modo en solitario. Con Unified, en la preparación coges
      1 de influencia tantas veces como elijas. El valor X de Unified es el número de veces que has cogido esa influencia.
      La otra cara de Unified es Divided.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-divided
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Divided
    es: Divided (Divididos, traducción nuestra)
  names: [Divided, Divididos]
  text:
    en: >-
      Divided is the harder side of a solo mode Forge card. With Divided, at setup the Simulacrum takes 2 Influence,
      as many times as you choose. The X value of Divided is the number of times that the Simulacrum took that Influence.
      The reverse side of Divided is Unified.
    es: >-
      Divided es la cara difícil de una carta de forja del modo en solitario. Con Divided, en la preparación el
      Simulacro coge 2 de influencia tantas veces como elijas. El valor X de Divided es el número de veces que el
      Simulacro ha cogido esa influencia. La otra cara de Divided es Unified.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-the-road-is-clear
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The Road is Clear
    es: The Road is Clear (El camino está despejado, traducción nuestra)
  names: [The Road is Clear, El camino está despejado, Camino despejado, Road is Clear]
  text:
    en: >-
      The Road is Clear is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With The Road
      is Clear, everything on your Site of Power is 1 Lore cheaper, but never under 1. The reverse side of The Road
      is Clear is The Road is Watched.
    es: >-
      The Road is Clear es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas
      azules. Con The Road is Clear, todo lo de tu sitio de poder cuesta 1 de conocimiento menos, pero nunca menos
      de 1. La otra cara de The Road is Clear es The Road is Watched.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, site-of-power-purchases]
- id: forge-the-road-is-watched
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The Road is Watched
    es: The Road is Watched (El camino está vigilado, traducción nuestra)
  names: [The Road is Watched, El camino está vigilado, Camino vigilado, Road is Watched]
  text:
    en: >-
      The Road is Watched is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With The Road
      is Watched, everything on your Site of Power is 1 Lore dearer. The reverse side of The Road is Watched is
      The Road is Clear.
    es: >-
      The Road is Watched es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas
      rojas. Con The Road is Watched, todo lo de tu sitio de poder cuesta 1 de conocimiento más. La otra cara de
      The Road is Watched es The Road is Clear.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, site-of-power-purchases]
- id: forge-late-reinforcements
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Late Reinforcements
    es: Late Reinforcements (Refuerzos tardíos, traducción nuestra)
  names: [Late Reinforcements, Refuerzos tardíos]
  text:
    en: >-
      Late Reinforcements is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With Late
      Reinforcements, each Site of Power card costs the Simulacrum 4 Lore rather than 3. The reverse side of Late
      Reinforcements is Early Reinforcements.
    es: >-
      Late Reinforcements es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      azules. Con Late Reinforcements, cada carta del sitio de poder le cuesta al Simulacro 4 de conocimiento en
      vez de 3. La otra cara de Late Reinforcements es Early Reinforcements.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-early-reinforcements
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Early Reinforcements
    es: Early Reinforcements (Refuerzos tempranos, traducción nuestra)
  names: [Early Reinforcements, Refuerzos tempranos, Refuerzos anticipados]
  text:
    en: >-
      Early Reinforcements is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Early
      Reinforcements, each Site of Power card costs the Simulacrum 2 Lore rather than 3. The reverse side of Early
      Reinforcements is Late Reinforcements.
    es: >-
      Early Reinforcements es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Early Reinforcements, cada carta del sitio de poder le cuesta al Simulacro 2 de conocimiento en
      vez de 3. La otra cara de Early Reinforcements es Late Reinforcements.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-the-kingdom-endures
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The Kingdom Endures
    es: The Kingdom Endures (El reino perdura, traducción nuestra)
  names: [The Kingdom Endures, El reino perdura, El reino resiste, Kingdom Endures]
  text:
    en: >-
      The Kingdom Endures is the easier side of a solo mode Forge card, with a Heat of 4 blue arrows. With The Kingdom
      Endures, Kingdom Cards that the Simulacrum occupies give it no bonus. The reverse side of The Kingdom Endures
      is The Kingdom Falters.
    es: >-
      The Kingdom Endures es la cara fácil de una carta de forja del modo en solitario, con un Calor de 4 flechas
      azules. Con The Kingdom Endures, las cartas del reino que ocupa el Simulacro no le dan ninguna bonificación.
      La otra cara de The Kingdom Endures es The Kingdom Falters.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-kingdom-cards]
- id: forge-the-kingdom-falters
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The Kingdom Falters
    es: The Kingdom Falters (El reino flaquea, traducción nuestra)
  names: [The Kingdom Falters, El reino flaquea, El reino se tambalea, Kingdom Falters]
  text:
    en: >-
      The Kingdom Falters is the harder side of a solo mode Forge card, with a Heat of 4 red arrows. With The Kingdom
      Falters, Kingdom Cards that the Simulacrum occupies give it their bonus two times. The reverse side of The
      Kingdom Falters is The Kingdom Endures.
    es: >-
      The Kingdom Falters es la cara difícil de una carta de forja del modo en solitario, con un Calor de 4 flechas
      rojas. Con The Kingdom Falters, las cartas del reino que ocupa el Simulacro le dan su bonificación dos veces.
      La otra cara de The Kingdom Falters es The Kingdom Endures.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-kingdom-cards]
- id: forge-the-people-resist
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The People Resist
    es: The People Resist (El pueblo resiste, traducción nuestra)
  names: [The People Resist, El pueblo resiste, People Resist]
  text:
    en: >-
      The People Resist is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With The People
      Resist, the Simulacrum never takes the Kingdom's Favour disc; whenever it would, it gets 1 Influence in its
      place. The reverse side of The People Resist is Turncoats.
    es: >-
      The People Resist es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      azules. Con The People Resist, el Simulacro nunca coge el disco del favor del reino; cada vez que fuera a
      hacerlo, gana 1 de influencia en su lugar. La otra cara de The People Resist es Turncoats.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, kingdoms-favour]
- id: forge-turncoats
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Turncoats
    es: Turncoats (Traidores, traducción nuestra)
  names: [Turncoats, Traidores, Renegados, Chaqueteros]
  text:
    en: >-
      Turncoats is the harder side of a solo mode Forge card, with a Heat of 4 red arrows. With Turncoats, two Threat
      cards, rather than one, are drawn at setup and at every later Start of the Year. The reverse side of Turncoats
      is The People Resist.
    es: >-
      Turncoats es la cara difícil de una carta de forja del modo en solitario, con un Calor de 4 flechas rojas.
      Con Turncoats, se roban dos cartas de amenaza, en vez de una, en la preparación y en cada inicio de año posterior.
      La otra cara de Turncoats es The People Resist.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-threats-and-fog]
- id: forge-erratic
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Erratic
    es: Erratic (Errático, traducción nuestra)
  names: [Erratic, Errático]
  text:
    en: >-
      Erratic is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Erratic, the Simulacrum
      permanently holds first place in turn order. The reverse side of Erratic is Ruthless.
    es: >-
      Erratic es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules. Con
      Erratic, el Simulacro ocupa siempre el primer puesto del orden de turno. La otra cara de Erratic es Ruthless.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-ruthless
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Ruthless
    es: Ruthless (Despiadado, traducción nuestra)
  names: [Ruthless, Despiadado]
  text:
    en: >-
      Ruthless is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With Ruthless, the Simulacrum
      permanently holds last place in turn order. The reverse side of Ruthless is Erratic.
    es: >-
      Ruthless es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas rojas.
      Con Ruthless, el Simulacro ocupa siempre el último puesto del orden de turno. La otra cara de Ruthless es
      Erratic.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-exiled
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Exiled
    es: Exiled (Exiliado, traducción nuestra)
  names: [Exiled, Exiliado, Desterrado]
  text:
    en: >-
      Exiled is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Exiled, as the last
      step of the Simulacrum's setup, the uppermost card of its deck is put on top of its Site of Power. The reverse
      side of Exiled is Bolstered.
    es: >-
      Exiled es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules. Con
      Exiled, como último paso de la preparación del Simulacro, la carta superior de su mazo se pone encima de su
      sitio de poder. La otra cara de Exiled es Bolstered.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-bolstered
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Bolstered
    es: Bolstered (Reforzado, traducción nuestra)
  names: [Bolstered, Reforzado, Fortalecido]
  text:
    en: >-
      Bolstered is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With Bolstered, as the
      last step of the Simulacrum's setup, the uppermost card of its Site of Power is put on top of its deck. The
      reverse side of Bolstered is Exiled.
    es: >-
      Bolstered es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas rojas.
      Con Bolstered, como último paso de la preparación del Simulacro, la carta superior de su sitio de poder se
      pone encima de su mazo. La otra cara de Bolstered es Exiled.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-eat-the-strong
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Eat the Strong
    es: Eat the Strong (Devorar a los fuertes, traducción nuestra)
  names: [Eat the Strong, Devorar a los fuertes, Comerse a los fuertes]
  text:
    en: >-
      Eat the Strong is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With Eat the Strong,
      each time the Simulacrum runs out of deck and reshuffles, a Gold card picked at random from those cards goes
      to the Lost Pile. The reverse side of Eat the Strong is Eat the Weak.
    es: >-
      Eat the Strong es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas azules.
      Con Eat the Strong, cada vez que el Simulacro agota su mazo y vuelve a barajar, una carta de oro elegida al
      azar entre esas cartas va a la pila perdida. La otra cara de Eat the Strong es Eat the Weak.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-tiers]
- id: forge-eat-the-weak
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Eat the Weak
    es: Eat the Weak (Devorar a los débiles, traducción nuestra)
  names: [Eat the Weak, Devorar a los débiles, Comerse a los débiles]
  text:
    en: >-
      Eat the Weak is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. With Eat the Weak,
      each time the Simulacrum runs out of deck and reshuffles, a Bronze card picked at random from those cards
      goes to the Lost Pile, or a Silver one if no Bronze is left. The reverse side of Eat the Weak is Eat the Strong.
    es: >-
      Eat the Weak es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha roja.
      Con Eat the Weak, cada vez que el Simulacro agota su mazo y vuelve a barajar, una carta de bronce elegida
      al azar entre esas cartas va a la pila perdida, o una de plata si no queda ninguna de bronce. La otra cara
      de Eat the Weak es Eat the Strong.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-tiers]
- id: forge-sentry-towers
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Sentry Towers
    es: Sentry Towers (Torres de centinelas, traducción nuestra)
  names: [Sentry Towers, Torres de centinelas, Torres centinela]
  text:
    en: >-
      Sentry Towers is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Sentry Towers,
      at setup three locations chosen at random get 1 Lore each. When the Simulacrum is due the reward of a location
      holding that Lore, it gets none and that Lore goes back to the Reserve. The reverse side of Sentry Towers
      is Strange Towers.
    es: >-
      Sentry Towers es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules.
      Con Sentry Towers, en la preparación se pone 1 de conocimiento en cada una de tres ubicaciones elegidas al
      azar. Cuando al Simulacro le corresponda la recompensa de una ubicación con ese conocimiento, no la recibe
      y ese conocimiento vuelve a la reserva común. La otra cara de Sentry Towers es Strange Towers.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-strange-towers
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Strange Towers
    es: Strange Towers (Torres extrañas, traducción nuestra)
  names: [Strange Towers, Torres extrañas]
  text:
    en: >-
      Strange Towers is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With Strange Towers,
      at setup three locations chosen at random get 1 Lore each. When you are due the reward of a location holding
      that Lore, you get none and that Lore goes back to the Reserve. The reverse side of Strange Towers is Sentry
      Towers.
    es: >-
      Strange Towers es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas rojas.
      Con Strange Towers, en la preparación se pone 1 de conocimiento en cada una de tres ubicaciones elegidas al
      azar. Cuando te corresponda la recompensa de una ubicación con ese conocimiento, no la recibes y ese conocimiento
      vuelve a la reserva común. La otra cara de Strange Towers es Sentry Towers.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-intentions-gleaned
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Intentions Gleaned
    es: Intentions Gleaned (Intenciones descubiertas, traducción nuestra)
  names: [Intentions Gleaned, Intenciones descubiertas, Intenciones reveladas]
  text:
    en: >-
      Intentions Gleaned is the easier side of a solo mode Forge card, with a Heat of 1 blue arrow. With Intentions
      Gleaned, you see each round's Ambition card ahead of bidding. The reverse side of Intentions Gleaned is Intentions
      Masked.
    es: >-
      Intentions Gleaned es la cara fácil de una carta de forja del modo en solitario, con un Calor de 1 flecha
      azul. Con Intentions Gleaned, ves la carta de ambición de cada ronda antes de pujar. La otra cara de Intentions
      Gleaned es Intentions Masked.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-intentions-masked
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Intentions Masked
    es: Intentions Masked (Intenciones ocultas, traducción nuestra)
  names: [Intentions Masked, Intenciones ocultas, Intenciones enmascaradas]
  text:
    en: >-
      Intentions Masked is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. With Intentions
      Masked, Ambition cards come off the bottom of their deck, and used ones go back on top of it. The reverse
      side of Intentions Masked is Intentions Gleaned.
    es: >-
      Intentions Masked es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha
      roja. Con Intentions Masked, las cartas de ambición se roban de debajo de su mazo, y las usadas vuelven encima
      de él. La otra cara de Intentions Masked es Intentions Gleaned.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-it-moves-in-the-open
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: It Moves in the Open
    es: It Moves in the Open (Se mueve al descubierto, traducción nuestra)
  names: [It Moves in the Open, Se mueve al descubierto, Moves in the Open, Se mueve a la vista]
  text:
    en: >-
      It Moves in the Open is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With It Moves
      in the Open, each round's Scheme card is turned up together with the Ambition card. The reverse side of It
      Moves in the Open is It Moves Unseen.
    es: >-
      It Moves in the Open es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas
      azules. Con It Moves in the Open, la carta de plan (Scheme) de cada ronda se revela a la vez que la carta
      de ambición. La otra cara de It Moves in the Open es It Moves Unseen.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-it-moves-unseen
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: It Moves Unseen
    es: It Moves Unseen (Se mueve sin ser visto, traducción nuestra)
  names: [It Moves Unseen, Se mueve sin ser visto, Moves Unseen, Se mueve oculto]
  text:
    en: >-
      It Moves Unseen is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With It Moves Unseen,
      Scheme cards come off the bottom of their deck, and used ones go back on top of it. The reverse side of It
      Moves Unseen is It Moves in the Open.
    es: >-
      It Moves Unseen es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con It Moves Unseen, las cartas de plan (Scheme) se roban de debajo de su mazo, y las usadas vuelven
      encima de él. La otra cara de It Moves Unseen es It Moves in the Open.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-high-morale
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: High Morale
    es: High Morale (Moral alta, traducción nuestra)
  names: [High Morale, Moral alta]
  text:
    en: >-
      High Morale is the easier side of a solo mode Forge card, with a Heat of 1 blue arrow. With High Morale, you
      win all tied clashes, and you also win a tied game without using the tiebreakers. The reverse side of High
      Morale is Low Morale.
    es: >-
      High Morale es la cara fácil de una carta de forja del modo en solitario, con un Calor de 1 flecha azul. Con
      High Morale, ganas todos los choques empatados, y también ganas una partida empatada sin aplicar los desempates.
      La otra cara de High Morale es Low Morale.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-low-morale
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Low Morale
    es: Low Morale (Moral baja, traducción nuestra)
  names: [Low Morale, Moral baja]
  text:
    en: >-
      Low Morale is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. With Low Morale, the
      Simulacrum wins all tied clashes, and also wins a tied game without using the tiebreakers. The reverse side
      of Low Morale is High Morale.
    es: >-
      Low Morale es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha roja.
      Con Low Morale, el Simulacro gana todos los choques empatados, y también gana una partida empatada sin aplicar
      los desempates. La otra cara de Low Morale es High Morale.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-hidden-caches
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Hidden Caches
    es: Hidden Caches (Alijos ocultos, traducción nuestra)
  names: [Hidden Caches, Alijos ocultos, Alijos escondidos]
  text:
    en: >-
      Hidden Caches is the easier side of a solo mode Forge card. In Spring you can ready an exhausted Tactic, putting
      2 Influence from the Reserve on Hidden Caches. When the game ends, each Influence on Hidden Caches counts
      as one blue Heat arrow. The reverse side of Hidden Caches is Sabotage!
    es: >-
      Hidden Caches es la cara fácil de una carta de forja del modo en solitario. En primavera puedes recuperar
      una táctica agotada, poniendo 2 de influencia de la reserva común sobre Hidden Caches. Al acabar la partida,
      cada influencia que haya sobre Hidden Caches cuenta como una flecha azul de Calor. La otra cara de Hidden
      Caches es Sabotage!
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, exhausted]
- id: forge-sabotage
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Sabotage!
    es: Sabotage! (¡Sabotaje!, traducción nuestra)
  names: [Sabotage!, ¡Sabotaje!]
  text:
    en: >-
      The harder side of one solo mode Forge card is Sabotage! At setup, draw as many of your Tactics as you like,
      at random; those start the game exhausted. Each Tactic that starts exhausted this way counts as 2 red Heat
      arrows. The reverse side of this Forge card is Hidden Caches.
    es: >-
      La cara difícil de una de las cartas de forja del modo en solitario es Sabotage! En la preparación, saca al
      azar tantas de tus tácticas como quieras; esas empiezan la partida agotadas. Cada táctica que empiece agotada
      de este modo cuenta como 2 flechas rojas de Calor. La otra cara de esta carta de forja es Hidden Caches.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, exhausted]
- id: forge-veterans
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Veterans
    es: Veterans (Veteranos, traducción nuestra)
  names: [Veterans, Veteranos]
  text:
    en: >-
      Veterans is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Veterans, your Supporters
      are worth 2 Strength each in a clash rather than 1. The reverse side of Veterans is Augmented.
    es: >-
      Veterans es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules. Con
      Veterans, cada uno de tus apoyos vale 2 de fuerza en un choque en vez de 1. La otra cara de Veterans es Augmented.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, supporters]
- id: forge-augmented
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Augmented
    es: Augmented (Potenciados, traducción nuestra)
  names: [Augmented, Potenciados, Aumentados]
  text:
    en: >-
      Augmented is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With Augmented, the Simulacrum's
      Supporters are worth 2 Strength each in a clash rather than 1. The reverse side of Augmented is Veterans.
    es: >-
      Augmented es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas rojas.
      Con Augmented, cada apoyo del Simulacro vale 2 de fuerza en un choque en vez de 1. La otra cara de Augmented
      es Veterans.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, supporters]
- id: forge-luck-is-on-our-side
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Luck is on Our Side
    es: Luck is on Our Side (La suerte está de nuestro lado, traducción nuestra)
  names: [Luck is on Our Side, La suerte está de nuestro lado, La suerte está de nuestra parte]
  text:
    en: >-
      Luck is on Our Side is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With Luck
      is on Our Side, your Heirs are Invulnerable. The reverse side of Luck is on Our Side is Luck is on its Side.
    es: >-
      Luck is on Our Side es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      azules. Con Luck is on Our Side, tus herederos son invulnerables. La otra cara de Luck is on Our Side es Luck
      is on its Side.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, invulnerable]
- id: forge-luck-is-on-its-side
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Luck is on its Side
    es: Luck is on its Side (La suerte está de su lado, traducción nuestra)
  names: [Luck is on its Side, La suerte está de su lado, La suerte está de su parte]
  text:
    en: >-
      Luck is on its Side is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Luck is
      on its Side, the Simulacrum's Heirs are Invulnerable and have Rally (Self) in Autumn. The reverse side of
      Luck is on its Side is Luck is on Our Side.
    es: >-
      Luck is on its Side es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Luck is on its Side, los herederos del Simulacro son invulnerables y tienen Reagrupar (a sí misma)
      en otoño. La otra cara de Luck is on its Side es Luck is on Our Side.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, rally]
- id: forge-simulacrums-bane
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Simulacrum's Bane
    es: Simulacrum's Bane (Perdición del Simulacro, traducción nuestra)
  names: [Simulacrum's Bane, Perdición del Simulacro, Azote del Simulacro]
  text:
    en: >-
      Simulacrum's Bane is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Simulacrum's
      Bane, your Heirs have Deadly. The reverse side of Simulacrum's Bane is Simulacrum's Blade.
    es: >-
      Simulacrum's Bane es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas
      azules. Con Simulacrum's Bane, tus herederos tienen Mortal. La otra cara de Simulacrum's Bane es Simulacrum's
      Blade.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, deadly]
- id: forge-simulacrums-blade
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Simulacrum's Blade
    es: Simulacrum's Blade (Espada del Simulacro, traducción nuestra)
  names: [Simulacrum's Blade, Espada del Simulacro, Filo del Simulacro, Hoja del Simulacro]
  text:
    en: >-
      Simulacrum's Blade is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Simulacrum's
      Blade, the Simulacrum's Heirs have Deadly, and Rally (Self) in Autumn. The reverse side of Simulacrum's Blade
      is Simulacrum's Bane.
    es: >-
      Simulacrum's Blade es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Simulacrum's Blade, los herederos del Simulacro tienen Mortal y, en otoño, Reagrupar (a sí misma).
      La otra cara de Simulacrum's Blade es Simulacrum's Bane.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, deadly]
- id: forge-has-no-voice
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Has No Voice
    es: Has No Voice (No tiene voz, traducción nuestra)
  names: [Has No Voice, No tiene voz, Sin voz]
  text:
    en: >-
      Has No Voice is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Has No Voice,
      the Simulacrum skips its Autumn Govern. The reverse side of Has No Voice is Speaks with Many Voices.
    es: >-
      Has No Voice es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules.
      Con Has No Voice, el Simulacro se salta su acción de gobernar de otoño. La otra cara de Has No Voice es Speaks
      with Many Voices.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, govern]
- id: forge-speaks-with-many-voices
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Speaks with Many Voices
    es: Speaks with Many Voices (Habla con muchas voces, traducción nuestra)
  names: [Speaks with Many Voices, Habla con muchas voces, Many Voices, Muchas voces]
  text:
    en: >-
      Speaks with Many Voices is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Speaks
      with Many Voices, each Autumn the Simulacrum gets two Governs rather than one. The reverse side of Speaks
      with Many Voices is Has No Voice.
    es: >-
      Speaks with Many Voices es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2
      flechas rojas. Con Speaks with Many Voices, el Simulacro gobierna dos veces cada otoño en vez de una. La otra
      cara de Speaks with Many Voices es Has No Voice.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, govern]
- id: forge-fair-winds
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Fair Winds
    es: Fair Winds (Vientos favorables, traducción nuestra)
  names: [Fair Winds, Vientos favorables, Buenos vientos]
  text:
    en: >-
      Fair Winds is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With Fair Winds, you
      may pick the location where the Simulacrum's Herald is placed. The reverse side of Fair Winds is The Deep
      Fog.
    es: >-
      Fair Winds es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas azules.
      Con Fair Winds, puedes elegir la ubicación donde se coloca el heraldo del Simulacro. La otra cara de Fair
      Winds es The Deep Fog.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-the-deep-fog
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: The Deep Fog
    es: The Deep Fog (La niebla profunda, traducción nuestra)
  names: [The Deep Fog, La niebla profunda, Deep Fog, Niebla espesa]
  text:
    en: >-
      The Deep Fog is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. As the Scheme card
      is turned up, the Simulacrum's Herald shifts to the region that the Scheme ranks first. The Ambition card's
      arrow picks the Herald's location in that region, as usual. The reverse side of The Deep Fog is Fair Winds.
    es: >-
      The Deep Fog es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha roja.
      Al revelarse la carta de plan (Scheme), el heraldo del Simulacro pasa a la región que ese plan pone en primer
      lugar. La flecha de la carta de ambición decide la ubicación del heraldo en esa región, como de costumbre.
      La otra cara de The Deep Fog es Fair Winds.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-they-fade-like-mist
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: They Fade Like Mist
    es: They Fade Like Mist (Se desvanecen como la bruma, traducción nuestra)
  names: [They Fade Like Mist, Se desvanecen como la bruma, Fade Like Mist, Se desvanecen como la niebla]
  text:
    en: >-
      They Fade Like Mist is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. With They
      Fade Like Mist, none of the Simulacrum's cards is Resilient. The reverse side of They Fade Like Mist is They
      Move Like Mist.
    es: >-
      They Fade Like Mist es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      azules. Con They Fade Like Mist, ninguna carta del Simulacro es Resistente. La otra cara de They Fade Like
      Mist es They Move Like Mist.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, resilient]
- id: forge-they-move-like-mist
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: They Move Like Mist
    es: They Move Like Mist (Se mueven como la bruma, traducción nuestra)
  names: [They Move Like Mist, Se mueven como la bruma, Move Like Mist, Se mueven como la niebla]
  text:
    en: >-
      They Move Like Mist is the harder side of a solo mode Forge card, with a Heat of 3 red arrows. With They Move
      Like Mist, every Simulacrum card that has Deadly is also Invulnerable. The reverse side of They Move Like
      Mist is They Fade Like Mist.
    es: >-
      They Move Like Mist es la cara difícil de una carta de forja del modo en solitario, con un Calor de 3 flechas
      rojas. Con They Move Like Mist, toda carta del Simulacro que tenga Mortal es además Invulnerable. La otra
      cara de They Move Like Mist es They Fade Like Mist.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, invulnerable]
- id: forge-feeble-presence
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Feeble Presence
    es: Feeble Presence (Presencia débil, traducción nuestra)
  names: [Feeble Presence, Presencia débil, Presencia endeble]
  text:
    en: >-
      Feeble Presence is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Feeble Presence,
      the Simulacrum gets no Herald Rewards. The reverse side of Feeble Presence is Intimidating Presence.
    es: >-
      Feeble Presence es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules.
      Con Feeble Presence, el Simulacro no cobra recompensas del heraldo. La otra cara de Feeble Presence es Intimidating
      Presence.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, herald-reward]
- id: forge-intimidating-presence
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Intimidating Presence
    es: Intimidating Presence (Presencia intimidante, traducción nuestra)
  names: [Intimidating Presence, Presencia intimidante, Presencia intimidatoria]
  text:
    en: >-
      Intimidating Presence is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Intimidating
      Presence, the Simulacrum's Herald Rewards pay double Influence, counting what it steals from your Herald and
      its Council of Relics bonus. The reverse side of Intimidating Presence is Feeble Presence.
    es: >-
      Intimidating Presence es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Intimidating Presence, las recompensas del heraldo del Simulacro dan el doble de influencia, incluidas
      la que roba a tu heraldo y su bonificación del Consejo de Reliquias. La otra cara de Intimidating Presence
      es Feeble Presence.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, herald-reward]
- id: forge-waning-resources
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Waning Resources
    es: Waning Resources (Recursos menguantes, traducción nuestra)
  names: [Waning Resources, Recursos menguantes, Recursos escasos]
  text:
    en: >-
      Waning Resources is the easier side of a solo mode Forge card, with a Heat of 1 blue arrow. With Waning Resources,
      once its Site of Power is empty, the Simulacrum's Winter trade of Lore for Influence takes 3 Lore rather than
      2. The reverse side of Waning Resources is Overflowing Resources.
    es: >-
      Waning Resources es la cara fácil de una carta de forja del modo en solitario, con un Calor de 1 flecha azul.
      Con Waning Resources, una vez vacío su sitio de poder, el cambio de conocimiento por influencia que el Simulacro
      hace en invierno le cuesta 3 de conocimiento en vez de 2. La otra cara de Waning Resources es Overflowing
      Resources.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-overflowing-resources
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Overflowing Resources
    es: Overflowing Resources (Recursos desbordantes, traducción nuestra)
  names: [Overflowing Resources, Recursos desbordantes, Recursos abundantes]
  text:
    en: >-
      Overflowing Resources is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Overflowing
      Resources, once its Site of Power is empty, the Simulacrum's Winter trade of Lore for Influence takes 1 Lore
      rather than 2. The reverse side of Overflowing Resources is Waning Resources.
    es: >-
      Overflowing Resources es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Overflowing Resources, una vez vacío su sitio de poder, el cambio de conocimiento por influencia
      que el Simulacro hace en invierno le cuesta 1 de conocimiento en vez de 2. La otra cara de Overflowing Resources
      es Waning Resources.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-reclusive
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Reclusive
    es: Reclusive (Huraño, traducción nuestra)
  names: [Reclusive, Huraño, Retraído, Recluido]
  text:
    en: >-
      Reclusive is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Reclusive, the
      Simulacrum never tries to steal your Kingdom Cards. The reverse side of Reclusive is Invasive.
    es: >-
      Reclusive es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules.
      Con Reclusive, el Simulacro nunca intenta robarte tus cartas del reino. La otra cara de Reclusive es Invasive.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-kingdom-cards]
- id: forge-invasive
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Invasive
    es: Invasive (Invasivo, traducción nuestra)
  names: [Invasive, Invasivo, Invasor]
  text:
    en: >-
      Invasive is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Invasive, the Simulacrum
      tries to steal one of your Kingdom Cards with every bid. The reverse side of Invasive is Reclusive.
    es: >-
      Invasive es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas rojas.
      Con Invasive, el Simulacro intenta robarte una de tus cartas del reino en cada puja. La otra cara de Invasive
      es Reclusive.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-kingdom-cards]
- id: forge-always-lost
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Always Lost
    es: Always Lost (Siempre perdido, traducción nuestra)
  names: [Always Lost, Siempre perdido]
  text:
    en: >-
      Always Lost is the easier side of a solo mode Forge card, with a Heat of 3 blue arrows. With Always Lost,
      the Simulacrum skips its Autumn Journey. The reverse side of Always Lost is Always Searching.
    es: >-
      Always Lost es la cara fácil de una carta de forja del modo en solitario, con un Calor de 3 flechas azules.
      Con Always Lost, el Simulacro se salta su viaje de otoño. La otra cara de Always Lost es Always Searching.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, journey]
- id: forge-always-searching
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Always Searching
    es: Always Searching (Siempre buscando, traducción nuestra)
  names: [Always Searching, Siempre buscando]
  text:
    en: >-
      Always Searching is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Always Searching,
      each Autumn the Simulacrum gets two Journeys rather than one. The reverse side of Always Searching is Always
      Lost.
    es: >-
      Always Searching es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      rojas. Con Always Searching, el Simulacro viaja dos veces cada otoño en vez de una. La otra cara de Always
      Searching es Always Lost.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, journey]
- id: forge-hidden-trinkets
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Hidden Trinkets
    es: Hidden Trinkets (Baratijas ocultas, traducción nuestra)
  names: [Hidden Trinkets, Baratijas ocultas, Baratijas escondidas]
  text:
    en: >-
      Hidden Trinkets is the easier side of a solo mode Forge card, with a Heat of 1 blue arrow. With Hidden Trinkets,
      you earn 1 Influence each time your bid is resolved ahead of the Simulacrum's. The reverse side of Hidden
      Trinkets is Plundered Vaults.
    es: >-
      Hidden Trinkets es la cara fácil de una carta de forja del modo en solitario, con un Calor de 1 flecha azul.
      Con Hidden Trinkets, ganas 1 de influencia cada vez que tu puja se resuelve antes que la del Simulacro. La
      otra cara de Hidden Trinkets es Plundered Vaults.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-bidding]
- id: forge-plundered-vaults
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Plundered Vaults
    es: Plundered Vaults (Cámaras saqueadas, traducción nuestra)
  names: [Plundered Vaults, Cámaras saqueadas, Bóvedas saqueadas]
  text:
    en: >-
      Plundered Vaults is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. With Plundered
      Vaults, the Simulacrum earns 1 Influence each time its bid is resolved ahead of yours. The reverse side of
      Plundered Vaults is Hidden Trinkets.
    es: >-
      Plundered Vaults es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha
      roja. Con Plundered Vaults, el Simulacro gana 1 de influencia cada vez que su puja se resuelve antes que la
      tuya. La otra cara de Plundered Vaults es Hidden Trinkets.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-bidding]
- id: forge-sympathy-and-sacrifice
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Sympathy & Sacrifice
    es: Sympathy & Sacrifice (Compasión y sacrificio, traducción nuestra)
  names: [Sympathy & Sacrifice, Compasión y sacrificio, Sympathy and Sacrifice, Simpatía y sacrificio]
  text:
    en: >-
      Sympathy & Sacrifice is the easier side of a solo mode Forge card, with a Heat of 2 blue arrows. Each time
      any cards are eliminated you take one benefit: 1 Influence, 1 Lore, or a Supporter brought back to your board
      from the map or Lost Pile. The reverse side of Sympathy & Sacrifice is Bloodthirsty.
    es: >-
      Sympathy & Sacrifice es la cara fácil de una carta de forja del modo en solitario, con un Calor de 2 flechas
      azules. Cada vez que se eliminan cartas, sean cuales sean, eliges un beneficio: 1 de influencia, 1 de conocimiento
      o devolver a tu tablero un apoyo del mapa o de la pila perdida. La otra cara de Sympathy & Sacrifice es Bloodthirsty.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, eliminate]
- id: forge-bloodthirsty
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Bloodthirsty
    es: Bloodthirsty (Sanguinario, traducción nuestra)
  names: [Bloodthirsty, Sanguinario, Sed de sangre, Sediento de sangre]
  text:
    en: >-
      Bloodthirsty is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. Each time any cards
      are eliminated the Simulacrum is paid according to its Ambition's suit: 1 Influence for coins, 1 Lore for
      books, one of each for swords. The reverse side of Bloodthirsty is Sympathy & Sacrifice.
    es: >-
      Bloodthirsty es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas rojas.
      Cada vez que se eliminan cartas, sean cuales sean, el Simulacro cobra según el palo de su ambición: 1 de influencia
      con monedas, 1 de conocimiento con libros y uno de cada con espadas. La otra cara de Bloodthirsty es Sympathy
      & Sacrifice.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-ambition-and-scheme]
- id: forge-unfortified
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Unfortified
    es: Unfortified (Sin fortificar, traducción nuestra)
  names: [Unfortified, Sin fortificar, Desguarnecido]
  text:
    en: >-
      Unfortified is the easier side of a solo mode Forge card, with a Heat of 4 blue arrows. With Unfortified,
      the Simulacrum's Site of Power starts with a single Advanced card rather than three. The reverse side of Unfortified
      is Fortified.
    es: >-
      Unfortified es la cara fácil de una carta de forja del modo en solitario, con un Calor de 4 flechas azules.
      Con Unfortified, el sitio de poder del Simulacro empieza con una sola carta avanzada en vez de tres. La otra
      cara de Unfortified es Fortified.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-fortified
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Fortified
    es: Fortified (Fortificado, traducción nuestra)
  names: [Fortified, Fortificado]
  text:
    en: >-
      Fortified is the harder side of a solo mode Forge card, with a Heat of 2 red arrows. With Fortified, the Simulacrum's
      Site of Power starts with five Advanced cards rather than three. The reverse side of Fortified is Unfortified.
    es: >-
      Fortified es la cara difícil de una carta de forja del modo en solitario, con un Calor de 2 flechas rojas.
      Con Fortified, el sitio de poder del Simulacro empieza con cinco cartas avanzadas en vez de tres. La otra
      cara de Fortified es Unfortified.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat]
- id: forge-weary-traveller
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Weary Traveller
    es: Weary Traveller (Viajero cansado, traducción nuestra)
  names: [Weary Traveller, Viajero cansado, Weary Traveler, Viajero fatigado]
  text:
    en: >-
      Weary Traveller is the easier side of a solo mode Forge card, with a Heat of 1 blue arrow. With Weary Traveller,
      the Simulacrum's Bidding Tokens count 3 lower, but never under 1. The reverse side of Weary Traveller is Forced
      March.
    es: >-
      Weary Traveller es la cara fácil de una carta de forja del modo en solitario, con un Calor de 1 flecha azul.
      Con Weary Traveller, las fichas de puja del Simulacro valen 3 menos, pero nunca menos de 1. La otra cara de
      Weary Traveller es Forced March.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-bidding]
- id: forge-forced-march
  kind: card
  section:
    en: Forge cards
    es: Cartas de forja
  title:
    en: Forced March
    es: Forced March (Marcha forzada, traducción nuestra)
  names: [Forced March, Marcha forzada, Marchas forzadas]
  text:
    en: >-
      Forced March is the harder side of a solo mode Forge card, with a Heat of 1 red arrow. With Forced March,
      the Simulacrum's Bidding Tokens count 3 higher. The reverse side of Forced March is Weary Traveller.
    es: >-
      Forced March es la cara difícil de una carta de forja del modo en solitario, con un Calor de 1 flecha roja.
      Con Forced March, las fichas de puja del Simulacro valen 3 más. La otra cara de Forced March es Weary Traveller.
  evidence: single-source
  cites: [cards]
  players: [1]
  see: [solo-forge-heat, solo-bidding]
