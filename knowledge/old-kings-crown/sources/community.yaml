format: 2

source:
  kind: community
  name:
    en: Community sources
    es: Fuentes de la comunidad

references:
  cards:
    en: Fan export of the publisher's card texts, GitHub kbiben29-hue/king-crown (data/tokc-cards.json)
    es: >-
      Textos de las cartas de la editorial, recopilados por aficionados, GitHub kbiben29-hue/king-crown
      (data/tokc-cards.json)
  learn:
    en: Fan app that teaches the game, GitHub kbiben29-hue/king-crown (js/)
    es: Aplicación de aficionados que enseña a jugar, GitHub kbiben29-hue/king-crown (js/)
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
  strategy-es:
    en: Fan strategy tips in Spanish, GitHub faraelv/boardgames-strategy
    es: Consejos de estrategia en español, de aficionados, GitHub faraelv/boardgames-strategy
  hrf:
    en: Ambush query answered from the rulebook, https://github.com/haunt-roll-fail/haunt-roll-fail/issues/39
    es: Duda sobre Emboscada, resuelta con el reglamento, https://github.com/haunt-roll-fail/haunt-roll-fail/issues/39
  misut:
    en: Misut Meeple review of the Spanish edition, https://misutmeeple.com/?p=242659
    es: Reseña de la edición española en Misut Meeple, https://misutmeeple.com/?p=242659
  labsk:
    en: Solo review on the BSK forum, https://labsk.net/index.php?action=printpage&topic=272273.0
    es: Reseña del modo solitario en el foro de la BSK, https://labsk.net/index.php?action=printpage&topic=272273.0
  podcast:
    en: >-
      Notes to a review on the Operation Game Night podcast,
      https://operationgamenight.buzzsprout.com/2396881/episodes/18006822-debrief-the-old-king-s-crown-by-eerie-idol-games
    es: >-
      Notas de una reseña del pódcast Operation Game Night,
      https://operationgamenight.buzzsprout.com/2396881/episodes/18006822-debrief-the-old-king-s-crown-by-eerie-idol-games

passages:
  - id: game-length
    kind: rule
    section:
      en: The game
      es: El juego
    title:
      en: Number of rounds
      es: Número de rondas
    text:
      en: >-
        A normal game runs for 5 rounds, each being one year. Before setting up, you may agree to shorten the
        game to 4 rounds or extend it to 6.
      es: >-
        La partida normal dura 5 rondas, y cada una es un año. Antes de preparar el juego podéis acordar una
        partida corta de 4 rondas o una larga de 6.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn]
    see: [game-end]

  - id: players-and-factions
    kind: rule
    section:
      en: The game
      es: El juego
    title:
      en: Players and factions
      es: Jugadores y facciones
    text:
      en: >-
        One to four people play, each with a faction: Nobility, Clans, Uprising or Gathering. The factions'
        basic decks all work the same. What sets a faction apart is its four Tactics, the five cards on its
        Site of Power and its action for the Kingdom's Favour.
      es: >-
        Juegan de 1 a 4 personas, cada una con una facción: Nobleza, Clanes, Alzamiento o Congregación. Los
        mazos básicos de todas las facciones funcionan igual. Lo que distingue a una facción son sus cuatro
        tácticas, las cinco cartas de su sitio de poder y su acción del favor del reino.
    evidence: corroborated
    cites: [misut, labsk, reference, companion]
    see: [solo-mode]

  - id: round-sequence
    kind: rule
    section:
      en: The round
      es: La ronda
    title:
      en: Round sequence
      es: Secuencia de la ronda
    text:
      en: >-
        Each round opens with the Start of the Year, followed by Spring, Summer, Autumn and Winter. Spring's
        steps, in order, are bids, the Great Road refill, Heralds, face-down region cards and finally Spring
        actions. Supporters go out during the Spring actions, after the region cards. Summer has the clashes.
        Autumn has Govern, Journey and the Autumn actions. Winter has its effects and the clean-up.
      es: >-
        Cada ronda se abre con el inicio del año, y siguen primavera, verano, otoño e invierno. Los pasos de
        la primavera son, por orden: pujas, reposición del Gran Camino, heraldos, cartas boca abajo en las
        regiones y acciones de primavera. Los apoyos se colocan durante las acciones de primavera, después de
        las cartas de las regiones. En verano se disputan los choques. En otoño se gobierna, se viaja y se
        usan las acciones de otoño. En invierno se aplican sus efectos y se hace la limpieza.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]

  - id: start-of-year
    kind: rule
    section:
      en: The round
      es: La ronda
    title:
      en: Start of the Year
      es: Inicio del año
    text:
      en: >-
        As the year begins, everyone draws from their deck up to their Hand Size, then turn order is redone.
        You keep any hand cards left from the round before. The Start of the Year is skipped in round 1.
      es: >-
        Al comenzar el año, cada uno roba de su mazo hasta completar su tamaño de mano y después se rehace el
        orden de turno. Conservas en la mano las cartas que te sobraron de la ronda anterior. En la primera
        ronda se omite el inicio del año.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [attrition, turn-order, hand-size]

  - id: turn-order
    kind: rule
    section:
      en: The round
      es: La ronda
    title:
      en: Turn order between rounds
      es: Orden de turno entre rondas
    text:
      en: >-
        Starting in round 2, the Order Track is re-sorted at the Start of the Year from most Influence to
        least. Players on the same Influence flip the order they had relative to each other last round.
      es: >-
        Desde la ronda 2, al inicio del año se recoloca la pista de orden de más a menos influencia. Quienes
        tengan la misma invierten el orden que llevaban entre ellos en la ronda anterior.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [setup-5]

  - id: attrition
    kind: rule
    section:
      en: Deck, hand and piles
      es: Mazo, mano y pilas
    title:
      en: "Attrition: running out of deck"
      es: "Desgaste: quedarse sin mazo"
    text:
      en: >-
        You suffer Attrition when you must draw and your deck is empty. Shuffle your discards into a new deck,
        reduce your Hand Size by 1 (minimum 3) and keep drawing to the new limit. Nothing from the Lost Pile
        is shuffled in.
      es: >-
        Sufres desgaste cuando debes robar y tu mazo está vacío. Baraja tu descarte como nuevo mazo, reduce en
        1 tu tamaño de mano (mínimo 3) y sigue robando hasta ese nuevo límite. Lo que está en la pila perdida
        no se baraja.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [hand-size]

  - id: hand-size
    kind: rule
    section:
      en: Deck, hand and piles
      es: Mazo, mano y pilas
    title:
      en: Hand Size
      es: Tamaño de mano
    text:
      en: >-
        Hand Size is the maximum number of cards in your hand. Hand Size begins at 6 and never goes below 3 or
        above 8. If Hand Size falls under what you are holding, discard the extras immediately. A card you
        would receive with a full hand is put on top of your deck.
      es: >-
        El tamaño de mano es el máximo de cartas que puedes tener en la mano. El tamaño de mano empieza en 6 y
        nunca baja de 3 ni sube de 8. Si el límite queda por debajo de las cartas que tienes, descarta
        enseguida las sobrantes. Una carta que fueras a recibir con la mano llena se pone encima de tu mazo.
    note:
      en: >-
        Two sources send any card that does not fit to the top of the deck, while two others say so only of
        Site of Power purchases. One source exempts a bid card that returns to your hand.
      es: >-
        Dos fuentes mandan encima del mazo cualquier carta que no quepa, y otras dos solo lo dicen de las
        compras del sitio de poder. Una fuente exceptúa la carta de puja que vuelve a la mano.
    evidence: corroborated
    cites: [companion, reference, web, learn]
    see: [attrition]

  - id: bidding
    kind: rule
    section:
      en: Bids and Kingdom Cards
      es: Pujas y cartas del reino
    title:
      en: Bidding for Kingdom Cards
      es: Pujar por cartas del reino
    text:
      en: >-
        Spring starts with everyone secretly bidding one hand card, and the bids are revealed at once. Only
        Strength and bid-specific bonuses matter in a bid. Bids are resolved highest first, with ties
        following the Order Track. When your bid comes up, choose just one option: claim a Kingdom Card
        showing on the Great Road, steal a rival's, or take nothing and get your bid card back in hand.
      es: >-
        Al abrir la primavera, cada uno puja en secreto con una carta de su mano, y las pujas se revelan a la
        vez. En la puja solo valen la fuerza y los bonos propios de puja. Las pujas se resuelven de mayor a
        menor, con los empates según la pista de orden. Cuando te toca eliges una sola opción: coger una carta
        del reino visible del Gran Camino, robársela a un rival o no llevarte nada y recuperar en la mano tu
        carta de puja.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [steal-kingdom-card, kingdom-card-limit]

  - id: steal-kingdom-card
    kind: rule
    section:
      en: Bids and Kingdom Cards
      es: Pujas y cartas del reino
    title:
      en: Stealing a Kingdom Card
      es: Robar una carta del reino a un rival
    text:
      en: >-
        When your bid resolves, you can take a rival's Kingdom Card if your bid beats the Strength of the card
        occupying it. Matching that Strength is not enough to steal. The rival gets their occupying card back
        in hand. The stolen Kingdom Card comes to your board with your bid card occupying it.
      es: >-
        Al resolver tu puja puedes quitarle una carta del reino a un rival si tu puja supera la fuerza de la
        carta que la ocupa. Igualar esa fuerza no basta para robarla. El rival recupera en la mano su carta
        ocupante. La carta del reino robada pasa a tu tablero, ocupada por la carta con que pujaste.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [kingdom-card-limit]

  - id: kingdom-card-limit
    kind: rule
    section:
      en: Bids and Kingdom Cards
      es: Pujas y cartas del reino
    title:
      en: Kingdom Card limit and occupying
      es: Límite y ocupación de cartas del reino
    text:
      en: >-
        Your board holds two Kingdom Cards. Your bid card stays beneath the Kingdom Card you took, as its
        occupying card, and its Strength guards against theft. An occupying card does not fight in clashes. To
        get another Kingdom Card with both spaces full, discard one and take its occupying card back into
        hand.
      es: >-
        En tu tablero caben dos cartas del reino. La carta con que pujaste queda debajo de la carta del reino
        que ganó: la ocupa y la defiende de robos con su fuerza. Una carta ocupante no interviene en los
        choques. Para coger otra carta del reino con los dos huecos llenos, descarta una y recupera en la mano
        su carta ocupante.
    note:
      en: >-
        Sources disagree on replacing a Kingdom Card while you still have a free space. One allows it, and two
        offer it only when both spaces are full.
      es: >-
        Las fuentes discrepan sobre si puedes sustituir una carta del reino teniendo un hueco libre. Una lo
        permite y dos solo lo ofrecen con los dos huecos llenos.
    evidence: corroborated
    cites: [reference, companion, learn, web]
    see: [steal-kingdom-card, kingdom-card-bold-text]

  - id: kingdom-card-bold-text
    kind: rule
    section:
      en: Bids and Kingdom Cards
      es: Pujas y cartas del reino
    title:
      en: Bold text on Kingdom Cards
      es: Texto en negrita de las cartas del reino
    text:
      en: >-
        Bold text on a Kingdom Card is mandatory and is carried out the moment you get the card. Some bold
        text makes you discard your bid card and send the Kingdom Card to a region, a location or your Supply.
        A Kingdom Card placed that way is not occupied on your board.
      es: >-
        Lo escrito en negrita en una carta del reino es obligatorio y se cumple nada más conseguirla. Algunas
        negritas te hacen descartar la carta de puja y dejar la del reino en una región, en una ubicación o en
        tu suministro. Una carta del reino colocada así no queda ocupada en tu tablero.
    evidence: corroborated
    cites: [companion, reference, cards]

  - id: great-road-refill
    kind: rule
    section:
      en: Bids and Kingdom Cards
      es: Pujas y cartas del reino
    title:
      en: Refilling the Great Road
      es: Reponer el Gran Camino
    text:
      en: >-
        After every bid is resolved, discard the rightmost card left on the Great Road. If no one took a card
        from the Great Road, discard the rightmost two instead. Slide the remaining cards right and fill the
        spaces from the Kingdom deck. Flip the Kingdom deck's top card too, so four are available again.
      es: >-
        Resueltas todas las pujas, descarta la carta que quede más a la derecha del Gran Camino. Si nadie
        cogió ninguna carta del Gran Camino, se descartan las dos de la derecha. Corre las cartas restantes a
        la derecha y rellena los huecos con el mazo del reino. Destapa también la carta superior de ese mazo,
        para que vuelva a haber cuatro disponibles.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]

  - id: place-herald
    kind: rule
    section:
      en: Placing Heralds, cards and Supporters
      es: Colocar heraldos, cartas y apoyos
    title:
      en: Placing the Herald
      es: Colocar el heraldo
    text:
      en: >-
        Heralds are placed in Spring, between the bids and the region cards. Going in turn order, each player
        chooses any of the six locations for their Herald. More than one Herald can stand on the same
        location.
      es: >-
        Los heraldos se colocan en primavera, tras las pujas y antes de poner cartas en las regiones. Por
        orden de turno, cada jugador elige para su heraldo una de las seis ubicaciones. Puede haber varios
        heraldos en la misma ubicación.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [herald-reward]

  - id: place-region-cards
    kind: rule
    section:
      en: Placing Heralds, cards and Supporters
      es: Colocar heraldos, cartas y apoyos
    title:
      en: Placing cards at the regions
      es: Colocar cartas en las regiones
    text:
      en: >-
        In Spring, after the Heralds, everyone simultaneously lays one hand card face down by each of the
        three regions, for a total of three. With enough cards in hand, you may not leave a region out. A card
        belongs to the region rather than to one of its locations.
      es: >-
        En primavera, con los heraldos ya puestos, todos colocan a la vez una carta de su mano boca abajo
        junto a cada una de las tres regiones, tres en total. Si tienes cartas suficientes, no puedes dejar
        ninguna región sin cubrir. La carta pertenece a la región, no a una de sus ubicaciones.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [short-hand]

  - id: who-sets-clash-order
    kind: rule
    section:
      en: Clashes
      es: Choques
    title:
      en: Who sets the clash order
      es: Quién decide el orden de los choques
    text:
      en: >-
        When Summer starts, the player last on the Order Track assigns markers I, II and III to the three
        regions to fix the order of the clashes. A region is completed, rewards and all, before the next one
        starts.
      es: >-
        Al empezar el verano, el último de la pista de orden reparte los marcadores I, II y III entre las tres
        regiones para fijar el orden de los choques. Cada región se termina, con sus recompensas, antes de
        pasar a la siguiente.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]

  - id: day-and-night
    kind: rule
    section:
      en: Clashes
      es: Choques
    title:
      en: "Clash steps: Day and Night"
      es: "Pasos del choque: día y noche"
    text:
      en: >-
        A clash opens by revealing the cards in that region. During Day, players take turns, in turn order, to
        use any Day actions and commands they wish, like Ambush, Retreat and Flank. At Night, all Night
        effects, such as Deadly, occur together. A card eliminated at Night still applies its own Night
        effect. Strength is totalled only once Night is over, and the highest wins.
      es: >-
        El choque empieza revelando las cartas de esa región. De día, por orden de turno, se pueden usar
        acciones y comandos de día como Emboscada, Retirada o Flanqueo. De noche, todos los efectos nocturnos,
        como Mortal, ocurren a la vez. Una carta eliminada de noche aplica igualmente su propio efecto
        nocturno. La fuerza solo se suma al acabar la noche, y gana el total más alto.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [actions-after-ambush, clash-tie]

  - id: tiebreak-clash-strength
    kind: faq
    section:
      en: Clashes
      es: Choques
    title:
      en: Strength in a tiebreak clash
      es: Fuerza en el choque de desempate
    question:
      en: Do the earlier cards and Supporters count in the extra clash after a tie?
      es: ¿Cuentan las cartas y los apoyos anteriores en el choque de desempate?
    verdict: "no"
    text:
      en: >-
        Only the freshly played cards count in the additional clash after a tie. Cards and Supporters that
        already fought there this round contribute nothing to the tiebreak. The tiebreak clash gets its own
        reveal, Day and Night.
      es: >-
        En el choque adicional tras un empate solo cuentan las cartas recién jugadas. Las cartas y los apoyos
        que ya lucharon en esa región esta ronda no aportan nada al desempate. El choque de desempate tiene su
        propia revelación, su día y su noche.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [clash-tie]

  - id: clash-without-cards
    kind: faq
    section:
      en: Clashes
      es: Choques
    title:
      en: Clashing with no cards
      es: Chocar sin cartas
    question:
      en: Can I win a clash with only Supporters and no Active card?
      es: ¿Puedo ganar un choque solo con apoyos, sin ninguna carta activa?
    verdict: "yes"
    text:
      en: >-
        You stay in a clash even if none of your cards is Active there any more, say after an elimination.
        Your Supporters in that region keep their Strength and can win the clash by themselves.
      es: >-
        Sigues en el choque aunque no te quede ninguna carta activa en la región, por ejemplo porque te la han
        eliminado. Tus apoyos de esa región conservan su fuerza y pueden ganar el choque por sí solos.
    evidence: corroborated
    cites: [reference, web]
    see: [supporters]

  - id: herald-reward
    kind: rule
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: Herald Reward
      es: Recompensa del heraldo
    text:
      en: >-
        Win a region and pick the location holding your Herald, and you gain 1 Influence. You also steal 1
        Influence from each rival whose Herald shares that location. The Herald Reward comes first, and you
        then get the location's printed reward as well. For example, the Battlefield with your Herald and two
        rival Heralds pays 5 Influence: 1 for the Herald, 2 stolen and 2 printed.
      es: >-
        Si ganas una región y escoges la ubicación donde está tu heraldo, ganas 1 de influencia. Además robas
        1 de influencia a cada rival con heraldo en esa misma ubicación. La recompensa del heraldo va primero,
        y luego cobras también la recompensa impresa de la ubicación. Por ejemplo, el Campo de Batalla con tu
        heraldo y dos heraldos rivales da 5 de influencia: 1 del heraldo, 2 robados y 2 impresos.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [reward-without-herald, council-of-relics, steal-from-supply]

  - id: castle-and-wilderness
    kind: rule
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: "Highlands: Castle and Wilderness"
      es: "Tierras Altas: Castillo y Páramo"
    text:
      en: >-
        The Castle and the Wilderness are the two Highlands locations. The Castle pays 1 Influence, and you
        may Govern with one Active or hand card. Governing through the Castle discards all other cards in that
        Council, yours too. The Wilderness pays 1 Influence, and you may Journey with one Active or hand card.
      es: >-
        En las Tierras Altas están el Castillo y el Páramo. El Castillo da 1 de influencia y permite gobernar
        con una carta activa o de la mano. Gobernar con el Castillo descarta todas las demás cartas de ese
        consejo, también las tuyas. El Páramo da 1 de influencia y permite viajar con una carta activa o de la
        mano.
    evidence: corroborated
    cites: [cards, companion, web, reference]
    see: [govern, journey]

  - id: harvest-field-and-battlefield
    kind: rule
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: "Plateau: Harvest Field and Battlefield"
      es: "Meseta: Campo de Cosecha y Campo de Batalla"
    text:
      en: >-
        The Plateau's two locations are Harvest Field and Battlefield. The Harvest Field pays 1 Influence plus
        the Kingdom's Favour. The Battlefield pays 2 Influence and has no other effect.
      es: >-
        En la Meseta están el Campo de Cosecha y el Campo de Batalla. El Campo de Cosecha da 1 de influencia y
        el favor del reino. El Campo de Batalla da 2 de influencia y nada más.
    evidence: corroborated
    cites: [cards, companion, reference]
    see: [kingdoms-favour]

  - id: shrine-and-necropolis
    kind: rule
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: "Lowlands: Shrine and Necropolis"
      es: "Tierras Bajas: Santuario y Necrópolis"
    text:
      en: >-
        The Lowlands contain the Shrine and the Necropolis, each worth 1 Influence. The Shrine lets you place
        up to three of your Active or hand cards beneath your deck in any order. The Necropolis lets you
        shuffle your discards and draw up to three of them, then discard any number of cards from hand.
      es: >-
        En las Tierras Bajas están el Santuario y la Necrópolis, que dan 1 de influencia cada uno. El
        Santuario permite poner bajo tu mazo, en el orden que quieras, hasta tres cartas tuyas activas o de la
        mano. La Necrópolis permite barajar tu descarte y robar de él hasta tres cartas; luego puedes
        descartar de la mano las que quieras.
    evidence: corroborated
    cites: [cards, companion, web, reference]

  - id: active-cards
    kind: rule
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: What an Active card is
      es: Qué es una carta activa
    text:
      en: >-
        A faction card counts as Active only when it is face up next to a region. A face-down card is not
        Active. Cards in hands, decks, discard piles, Councils or the Lost Pile are not Active. A card
        occupying a Kingdom Card is not Active either.
      es: >-
        Una carta de facción solo está activa mientras se encuentra boca arriba junto a una región. Una carta
        boca abajo no está activa. No están activas las cartas de la mano, el mazo, el descarte, un consejo o
        la pila perdida. Tampoco está activa la carta que ocupa una carta del reino.
    evidence: corroborated
    cites: [reference, companion, learn]

  - id: ambush
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Ambush
      es: Emboscada
    text:
      en: >-
        Ambush is an optional Day command on a card Active in the current clash. Ambush puts one more hand
        card of yours into that clash, face down. The new card is not revealed until everyone has finished
        their Day actions. A card can Ambush once in each clash.
      es: >-
        Emboscada es un comando de día opcional de una carta activa en el choque en curso. Emboscada añade a
        ese choque otra carta de tu mano, boca abajo. La carta añadida no se destapa hasta que todos han
        acabado sus acciones de día. Cada carta puede emboscar una vez por choque.
    evidence: corroborated
    cites: [reference, companion, learn, web]
    see: [actions-after-ambush]

  - id: actions-after-ambush
    kind: faq
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Actions after an Ambush
      es: Acciones después de una emboscada
    question:
      en: Which Day actions can be used once the cards added by Ambush are revealed?
      es: ¿Qué acciones de día se pueden usar al revelarse las cartas añadidas por Emboscada?
    text:
      en: >-
        After Ambush cards are revealed, the only Day actions and commands allowed are those on the new cards,
        printed or gained. Players use those in turn order. By then it is too late for Day actions from
        Tactics, from Kingdom Cards or from any other card. The Sea Lanes Tactic, for instance, does not work
        on a card that just came in by Ambush.
      es: >-
        Al destaparse las cartas añadidas por Emboscada, solo se pueden usar las acciones y comandos de día de
        esas cartas nuevas, impresos o ganados. Los jugadores los usan en orden de turno. Para entonces ya no
        valen las acciones de día de tácticas, cartas del reino u otras cartas. Por ejemplo, la táctica Sea
        Lanes (rutas marítimas) no sirve para una carta recién llegada por Emboscada.
    evidence: corroborated
    cites: [hrf, web, companion, reference]
    see: [ambush]

  - id: flank
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Flank
      es: Flanqueo
    text:
      en: >-
        Flank is a Day command that you may choose to use. A flanking card exits the current clash and goes,
        face up and Active, to another region still to be resolved. The card fights in the new region instead,
        and can Flank once more in that clash. If no unresolved region remains, the card cannot Flank.
      es: >-
        Flanqueo es un comando de día opcional. La carta que flanquea deja el choque actual y pasa, boca
        arriba y activa, a otra región aún sin resolver. La carta lucha solo en la nueva región, y en ese
        choque puede volver a flanquear. Si no queda ninguna región pendiente, la carta no puede flanquear.
    note:
      en: >-
        Sources disagree on flanking into a region under the Martial Law Tactic before its clash starts. One
        says that the Tactic stops it, and another allows it.
      es: >-
        Las fuentes discrepan sobre flanquear hacia una región con la táctica Martial Law (ley marcial) antes
        de que empiece su choque. Una dice que la táctica lo impide y otra lo permite.
    evidence: corroborated
    cites: [reference, companion, learn, web, strategy-es]
    see: [day-and-night]

  - id: deadly
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Deadly
      es: Mortal
    text:
      en: >-
        Deadly is a mandatory Night command that eliminates all rival Active cards in the clash. Cards
        eliminated by Deadly go to the Lost Pile before anyone totals Strength. Deadly leaves your own cards,
        Supporters and Invulnerable cards untouched. Rival Deadly cards hit simultaneously and take each other
        out.
      es: >-
        Mortal es un comando de noche obligatorio que elimina todas las cartas activas rivales del choque. Las
        cartas eliminadas por Mortal van a la pila perdida antes de sumar la fuerza. Mortal no afecta a tus
        propias cartas, a los apoyos ni a las cartas invulnerables. Dos cartas enemigas con Mortal golpean a
        la vez y se eliminan entre sí.
    evidence: corroborated
    cites: [reference, companion, learn, web, strategy-es]
    see: [invulnerable, resilient, agent-against-follower]

  - id: agent-against-follower
    kind: faq
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Agent against Follower
      es: Agente contra seguidor
    question:
      en: What happens when an Agent meets an opposing Follower?
      es: ¿Qué pasa si un agente se enfrenta a un seguidor rival?
    text:
      en: >-
        The basic Agent has Deadly, yet is eliminated at Night if a rival's Follower is Active in that clash.
        Basic Followers survive the Agent because they are Invulnerable. Since Night is simultaneous, the
        Agent still takes out the other unprotected enemy cards.
      es: >-
        El agente básico tiene Mortal, pero él mismo es eliminado de noche si algún rival tiene un seguidor
        activo en el choque. Los seguidores básicos sobreviven al agente por ser invulnerables. Como la noche
        es simultánea, el agente elimina de todos modos las demás cartas rivales sin protección.
    evidence: corroborated
    cites: [cards, companion, web, reference]
    see: [deadly, invulnerable]

  - id: rally
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Rally
      es: Reagrupar
    text:
      en: >-
        Rally is an optional command on an Active card, usually for Autumn. Rally returns cards to your hand
        before Winter would discard them. Rally (Self) takes back that card alone. Rally (Any X) takes back as
        many as X Active cards of yours, whatever their region, the rallying card among them if you wish.
      es: >-
        Reagrupar es un comando opcional de una carta activa, normalmente de otoño. Reagrupar devuelve cartas
        a tu mano antes de que el invierno las descarte. Reagrupar (a sí misma) recupera solo esa carta.
        Reagrupar (X cualesquiera) recupera hasta X cartas activas tuyas de cualquier región, y entre ellas
        puede ir la que reagrupa.
    evidence: corroborated
    cites: [reference, companion, learn, web]
    see: [active-cards]

  - id: deploy
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Deploy
      es: Despliegue
    text:
      en: >-
        Deploy (X) is an optional command, usually for Autumn. To Deploy, lay that hand card face up by a
        region, with X Influence from the Reserve on it. Each Winter clean-up removes 1 of that Influence
        instead of discarding the card. So a Deploy (1) card fights next Summer and is discarded the following
        Winter.
      es: >-
        Despliegue (X) es un comando opcional, normalmente de otoño. Para desplegar, juegas esa carta de tu
        mano boca arriba junto a una región y le pones encima X de influencia de la reserva común. En cada
        limpieza de invierno, la carta pierde 1 de esa influencia en vez de descartarse. Con Despliegue (1),
        la carta lucha el verano siguiente y se descarta en el invierno posterior.
    evidence: corroborated
    cites: [reference, companion, learn, web]
    see: [winter-cleanup]

  - id: resilient
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Resilient
      es: Resistente
    text:
      en: >-
        A Resilient card can still be eliminated and is removed from the clash. Once eliminated, a Resilient
        card lands in its owner's discard pile instead of the Lost Pile.
      es: >-
        Una carta con el rasgo Resistente puede ser eliminada y sale del choque. Una vez eliminada, la carta
        Resistente va al descarte de su dueño en lugar de a la pila perdida.
    evidence: corroborated
    cites: [reference, companion, learn, web]

  - id: pathfinder
    kind: rule
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Pathfinder
      es: Rastreador
    text:
      en: >-
        Journey with a Pathfinder card and it ends up in your discard pile instead of the Lost Pile. You
        collect a Pathfinder's Lore in the normal way.
      es: >-
        Si viajas con una carta que tiene el rasgo Rastreador, va a tu descarte y no a la pila perdida. El
        conocimiento de una carta con Rastreador se cobra con normalidad.
    evidence: corroborated
    cites: [reference, companion, learn, web, strategy-es]
    see: [journey]

  - id: govern
    kind: rule
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Govern
      es: Gobernar
    text:
      en: >-
        Once during your Autumn turn you may Govern by placing a hand card with one or more Votes in a
        Council. The three Councils are Relics, Secrets and Oaths. The card remains there across rounds, its
        Votes fuelling that Council's benefit. A card removed from a Council usually ends up in your discard
        pile. You can Govern and also Journey in one Autumn, ordering those and your other Autumn actions as
        you like.
      es: >-
        Una vez en tu turno de otoño puedes gobernar: pon en un consejo una carta de tu mano con al menos un
        voto. Los tres consejos son Reliquias, Secretos y Juramentos. La carta sigue allí de ronda en ronda y
        sus votos alimentan la ventaja del consejo. Una carta que sale de un consejo suele ir a tu descarte.
        Puedes gobernar y viajar el mismo otoño, en cualquier orden con tus otras acciones de otoño.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [castle-and-wilderness]

  - id: council-of-relics
    kind: rule
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Council of Relics
      es: Consejo de Reliquias
    text:
      en: >-
        Each time you earn a Herald Reward, you may discard whichever of your cards you like from the Council
        of Relics. Every Vote discarded gives 1 additional Influence.
      es: >-
        Cada vez que cobres una recompensa del heraldo, puedes descartar las cartas tuyas que quieras del
        Consejo de Reliquias. Ganas 1 de influencia adicional por cada voto así descartado.
    evidence: corroborated
    cites: [cards, reference, companion, web]
    see: [herald-reward]

  - id: council-of-secrets
    kind: rule
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Council of Secrets
      es: Consejo de Secretos
    text:
      en: >-
        With the Council of Secrets action, you distribute one faction marker among the locations per Vote you
        have in this Council. The markers persist between rounds. If a location then holds 4 or more of your
        markers, remove them all and use its reward. A location claimed through Secrets gives no printed
        Influence and no Herald Reward.
      es: >-
        La acción del Consejo de Secretos te deja repartir por las ubicaciones un marcador de facción por cada
        voto que tengas en este consejo. Los marcadores se quedan entre rondas. Si una ubicación reúne
        entonces 4 o más marcadores tuyos, retíralos todos y usa su recompensa. Una ubicación reclamada con
        Secretos no da su influencia impresa ni recompensa del heraldo.
    note:
      en: >-
        This is almost certainly an Autumn action, as the publisher's card text and three other sources say.
        One source puts it in Spring.
      es: >-
        Casi con seguridad es una acción de otoño, como dicen el texto de la editorial y otras tres fuentes.
        Una fuente la sitúa en primavera.
    evidence: corroborated
    cites: [cards, reference, companion, web, strategy-es]

  - id: council-of-oaths
    kind: rule
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Council of Oaths
      es: Consejo de Juramentos
    text:
      en: >-
        The Council of Oaths is an Autumn action that brings one of your Supporters back to your board per
        Vote you have in this Council. The Supporters may come from the Lost Pile or the map. Having the most
        Votes in Oaths gets you one extra Supporter. Oaths does nothing for you without at least 1 Vote in it.
      es: >-
        El Consejo de Juramentos es una acción de otoño que devuelve a tu tablero un apoyo tuyo por cada voto
        que tengas en este consejo. Los apoyos pueden venir de la pila perdida o del mapa. Si eres quien más
        votos tiene en Juramentos, recuperas un apoyo más. Necesitas al menos 1 voto en Juramentos para
        beneficiarte.
    note:
      en: >-
        No written source says whether a tie counts as having the most Votes. Two fan-made apps require
        strictly more than anyone else.
      es: >-
        Ninguna fuente escrita aclara si un empate cuenta como tener más votos. Dos aplicaciones de
        aficionados exigen tener estrictamente más que los demás.
    evidence: corroborated
    cites: [cards, reference, companion, web, learn]

  - id: site-of-power-purchases
    kind: rule
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Buying from the Site of Power
      es: Comprar en el sitio de poder
    text:
      en: >-
        Site of Power cards can be bought only right as you gain Lore. At that moment you can add saved Lore
        and buy more than one card. An Advanced card joins your hand, or tops your deck if the hand is full.
        An HQ card sits in your Supply and grants its ability for the remainder of the game.
      es: >-
        Solo puedes comprar en tu sitio de poder justo cuando ganas conocimiento. En ese momento puedes gastar
        también el conocimiento ahorrado y llevarte varias cartas. Una carta avanzada va a tu mano, o encima
        del mazo si la tienes llena. Una carta de cuartel general va a tu suministro y te da su habilidad el
        resto de la partida.
    evidence: corroborated
    cites: [reference, companion, learn, web, strategy-es]
    see: [journey]

  - id: kingdoms-favour
    kind: rule
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: "Kingdom's Favour: gaining it and its uses"
      es: "Favor del reino: obtención y usos"
    text:
      en: >-
        Claim the Harvest Field and you take the Kingdom's Favour, even from a rival, and it comes with three
        uses. Claiming the Harvest Field again restores all three uses. While the Favour is yours, you may
        spend one use per round on your faction's Favour action. Once its third use is spent, the disc returns
        to the Harvest Field.
      es: >-
        Al reclamar el Campo de Cosecha te llevas el favor del reino con tres usos, aunque lo tuviera un
        rival. Si reclamas de nuevo el Campo de Cosecha, el favor vuelve a tres usos. Mientras el favor sea
        tuyo puedes usar la acción de favor de tu facción una vez por ronda, gastando un uso. Tras el tercer
        uso, el disco regresa al Campo de Cosecha.
    background:
      en: >-
        Sources differ on whether the disc counts up from I or down from III. All agree on three uses.
      es: >-
        Las fuentes difieren en si el disco cuenta de I a III o al revés. Todas coinciden en que son tres
        usos.
    evidence: corroborated
    cites: [reference, companion, learn, web]
    see: [favour-actions]

  - id: favour-actions
    kind: rule
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: Each faction's Favour action
      es: Acción de favor de cada facción
    text:
      en: >-
        The Nobility uses the Favour in Spring, either to gain 1 Influence or to make its Heirs Invulnerable
        for the round. The Uprising uses the Favour in Spring to see every face-down card in one region. The
        Uprising may then swap a face-down card of its own, in any region, for a hand or occupying card. The
        Clans use the Favour in the Day step, moving their Herald onto one of the current region's locations
        and calling in two Supporters at most from other regions. The Gathering uses the Favour in Autumn to
        take an Active card of its own from its Herald's region back into hand.
      es: >-
        La Nobleza usa el favor en primavera, para ganar 1 de influencia o bien para hacer invulnerables a sus
        herederos esa ronda. El Alzamiento usa el favor en primavera para mirar todas las cartas boca abajo de
        una región. Después, el Alzamiento puede cambiar una carta suya boca abajo, de cualquier región, por
        una de la mano o una ocupante. Los Clanes usan el favor en el paso de día: llevan su heraldo a una
        ubicación de la región actual y traen hasta dos apoyos de otras regiones. La Congregación usa el favor
        en otoño para devolver a la mano una carta activa suya de la región de su heraldo.
    evidence: corroborated
    cites: [cards, companion, web]
    see: [kingdoms-favour]

  - id: tactics
    kind: rule
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: Tactics
      es: Tácticas
    text:
      en: >-
        Every faction has four Tactic tiles, used at the time printed on them. Most Tactics are good once per
        game and then flip to exhausted. Only a specific ability refreshes an exhausted Tactic. Three Tactics
        begin with markers, spend one each use and exhaust when empty. Sea Lanes and Safehouses begin with 3
        markers each, and Martial Law with 2.
      es: >-
        Cada facción tiene cuatro losetas de táctica, que se usan en el momento que indican. Casi todas las
        tácticas valen una vez por partida y luego se voltean, agotadas. Solo una habilidad concreta recupera
        una táctica agotada. Tres tácticas empiezan con marcadores, gastan uno por uso y se agotan al quedarse
        sin ellos. Sea Lanes (rutas marítimas) y Safehouses (refugios) empiezan con 3 marcadores cada una, y
        Martial Law (ley marcial) con 2.
    evidence: corroborated
    cites: [cards, companion, learn, web]

  - id: winter-cleanup
    kind: rule
    section:
      en: The round
      es: La ronda
    title:
      en: Winter clean-up
      es: Limpieza de invierno
    text:
      en: >-
        Once Winter effects are done, Heralds go home to their boards. Every Supporter on the map goes to the
        Lost Pile, win or lose. Active cards are discarded to their owners' piles. A card with Influence on it
        loses 1 of that Influence and stays in place instead. Clash markers come off and the round marker
        moves on.
      es: >-
        Tras los efectos de invierno, los heraldos vuelven a los tableros de sus dueños. Todos los apoyos del
        mapa van a la pila perdida, hayan ganado o no. Las cartas activas van al descarte de su dueño. Una
        carta con influencia encima no se descarta: pierde 1 de esa influencia y se queda donde está. Se
        quitan los marcadores de choque y avanza el de ronda.
    evidence: corroborated
    cites: [reference, companion, setup-es, learn, web]
    see: [rally, deploy, council-of-oaths]

  - id: lost-pile
    kind: rule
    section:
      en: Deck, hand and piles
      es: Mazo, mano y pilas
    title:
      en: The Lost Pile
      es: La pila perdida
    text:
      en: >-
        The Lost Pile is a single shared pile that everyone may look through. Each player's discard pile is a
        separate pile, and is public too. Eliminated cards, cards sent on a Journey and spent Supporters go to
        the Lost Pile. Each player owns just five Supporters. Nothing returns from the Lost Pile unless an
        ability allows it, as the Council of Oaths does with Supporters.
      es: >-
        La pila perdida es un único montón común que cualquiera puede consultar. El descarte de cada jugador
        es un montón distinto, y también es público. A la pila perdida van las cartas eliminadas, las usadas
        para viajar y los apoyos gastados. Cada jugador solo tiene cinco apoyos. De la pila perdida no vuelve
        nada salvo por una habilidad, como el Consejo de Juramentos con los apoyos.
    evidence: corroborated
    cites: [reference, companion, learn]
    see: [resilient, pathfinder, council-of-oaths]

  - id: basic-deck
    kind: rule
    section:
      en: Deck, hand and piles
      es: Mazo, mano y pilas
    title:
      en: The basic deck
      es: Cartas del mazo básico
    text:
      en: >-
        All basic decks share the same 14 cards. The Heir has Strength 10, with Resilient, Pathfinder and
        Rally (Self). The four Captains have Strength 6 to 9, with Pathfinder. The four Followers have
        Strength 1 to 4 and are Invulnerable. The Agent has Strength 5, with Deadly. The Cavalry has Strength
        5, with Flank and Pathfinder. The War Machine has Strength 5, with Invulnerable and Deploy (1). The
        Trader has Strength 0, with Rally (Any 2). The Ruse has Strength 0, is Invulnerable and can use Ambush
        or Retreat, one or the other.
      es: >-
        Todos los mazos básicos tienen las mismas 14 cartas. El heredero tiene fuerza 10, con Resistente,
        Rastreador y Reagrupar (a sí misma). Los cuatro capitanes tienen fuerza de 6 a 9, con Rastreador. Los
        cuatro seguidores tienen fuerza de 1 a 4 y son invulnerables. El agente tiene fuerza 5, con Mortal. La
        caballería tiene fuerza 5, con Flanqueo y Rastreador. La máquina de guerra tiene fuerza 5, con
        Invulnerable y Despliegue (1). El comerciante tiene fuerza 0, con Reagrupar (2 cualesquiera). La treta
        tiene fuerza 0, es invulnerable y puede usar Emboscada o Retirada, una de las dos.
    evidence: corroborated
    cites: [cards, companion, strategy-es]
    see: [agent-against-follower]

  - id: advanced-setup
    kind: rule
    section:
      en: Setup
      es: Preparación
    title:
      en: Advanced setup
      es: Preparación avanzada
    text:
      en: >-
        The advanced setup is optional, and gives each player five Kingdom Cards in secret. Each player may
        mulligan once: keep the Heir, shuffle the other hand cards into the deck and draw again. Each player
        keeps one of the five Kingdom Cards and, in secret, occupies it with a hand card. The four unchosen
        cards are shuffled back into the Kingdom deck. The picks are revealed as the starting order is set,
        and bold text resolves in that order. Finally, all players draw back to Hand Size.
      es: >-
        En la preparación avanzada, que es opcional, cada jugador recibe cinco cartas del reino en secreto.
        Cada jugador puede rehacer su mano una vez (mulligan): conserva el heredero, baraja el resto en el
        mazo y roba de nuevo. Cada jugador se queda una de las cinco cartas del reino y le asigna en secreto
        una carta de la mano para ocuparla. Las cuatro no elegidas se barajan en el mazo del reino. Las
        elegidas se revelan al fijar el orden inicial, y sus negritas se resuelven en ese orden. Por último,
        todos roban hasta su tamaño de mano.
    evidence: corroborated
    cites: [reference, companion, setup-es]
    see: [kingdom-card-bold-text]

  - id: solo-mode
    kind: rule
    section:
      en: The game
      es: El juego
    title:
      en: Solo mode
      es: Modo en solitario
    text:
      en: >-
        An official one-player mode pits the faction of your choice against an automated rival, the
        Simulacrum. The Simulacrum uses a deck of its own. The solo difficulty can be raised or lowered.
      es: >-
        Hay un modo oficial para un jugador: llevas una de las cuatro facciones contra un rival automático, el
        Simulacro. El Simulacro tiene su propio mazo. La dificultad del solitario se puede subir o bajar.
    note:
      en: >-
        The sources give the cards of the solo mode and of the Wild Kingdom expansion, but not their full rules.
      es: >-
        Las fuentes traen las cartas del solitario y de la expansión Wild Kingdom, pero no sus reglas
        completas.
    evidence: corroborated
    cites: [labsk, cards, podcast]
