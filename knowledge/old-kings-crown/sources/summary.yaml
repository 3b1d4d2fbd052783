format: 2

source:
  kind: summary
  name:
    en: Rules summary
    es: Resumen de reglas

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
  misut:
    en: Misut Meeple review of the Spanish edition, https://misutmeeple.com/?p=242659
    es: Reseña de la edición española en Misut Meeple, https://misutmeeple.com/?p=242659
  labsk:
    en: Solo review on the BSK forum, https://labsk.net/index.php?action=printpage&topic=272273.0
    es: Reseña del modo solitario en el foro de la BSK, https://labsk.net/index.php?action=printpage&topic=272273.0

passages:
  - id: overview-rounds
    kind: overview
    section:
      en: The round
      es: La ronda
    title:
      en: Rounds, phases and steps
      es: Rondas, fases y pasos
    text:
      en: >-
        The game is played in rounds, each made up of phases and steps. Some steps are done by everyone at
        once. Other steps go one player at a time, following the markers on the Order Track.
      es: >-
        La partida se juega por rondas, y cada ronda se compone de fases y pasos. Unos pasos los hacen todos a
        la vez. Otros pasos se hacen de uno en uno, según la posición de los marcadores en la pista de orden.
    see: [round-sequence]

  - id: overview-abilities
    kind: overview
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: Card actions, effects and commands
      es: Acciones, efectos y comandos de las cartas
    text:
      en: >-
        Faction cards provide actions, effects and commands. Each ability is tied to a particular step of the
        round, which is when it is activated or triggers.
      es: >-
        Las cartas de facción ofrecen acciones, efectos y comandos (también llamados órdenes). Cada habilidad
        tiene asignado un paso concreto de la ronda, que es cuando se activa o se dispara.
    see: [action-once-per-round, effects-mandatory]

  - id: overview-seasons
    kind: overview
    section:
      en: The round
      es: La ronda
    title:
      en: What happens in each season
      es: Qué se hace en cada estación
    text:
      en: >-
        Spring is when you bid for Kingdom Cards and place Heralds and Supporters. Summer is given over to the
        clashes. In Autumn you may Govern once and Journey once as well.
      es: >-
        En primavera se puja por las cartas del reino y se colocan los heraldos y los apoyos. El verano se
        dedica a los choques. En otoño puedes gobernar una vez y, además, viajar una vez.
    background:
      en: >-
        The summary puts Heralds and Supporters in Summer, and offers a choice between governing and
        journeying. The other sources agree on Spring, and on allowing both.
      es: >-
        El resumen coloca heraldos y apoyos en verano y da a elegir entre gobernar y viajar. Las demás fuentes
        coinciden en que es en primavera y en que se pueden hacer las dos cosas.
    cites: [reference, companion, setup-es, learn, web]
    see: [round-sequence]

  - id: overview-clashes
    kind: overview
    section:
      en: Clashes
      es: Choques
    title:
      en: How clashes are resolved
      es: Cómo se resuelven los choques
    text:
      en: >-
        Clashes are fought one region at a time, in the order of the clash markers. Your total is the Strength
        of your Active cards plus your Supporters and whatever abilities contribute.
      es: >-
        Los choques se disputan región por región, en el orden de los marcadores de choque. Tu total es la
        fuerza de tus cartas activas más la de tus apoyos y lo que aporten las habilidades.
    see: [day-and-night, clash-tie, who-sets-clash-order]

  - id: overview-clash-rewards
    kind: overview
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: Reward for winning a clash
      es: Premio por ganar un choque
    text:
      en: >-
        The winner of a clash picks one location in that region and collects its Influence. The winner steals
        only if their own Herald is on the chosen location: 1 Influence from each rival whose Herald is there
        too.
      es: >-
        Quien gana un choque escoge una ubicación de esa región y cobra su influencia. El ganador solo roba si
        su propio heraldo está en la ubicación escogida: 1 de influencia a cada rival que también tenga allí
        el suyo.
    background:
      en: >-
        The summary describes the theft without saying that the winner's own Herald must be there.
      es: >-
        El resumen describe el robo sin decir que el heraldo del ganador tiene que estar allí.
    cites: [reference, companion, setup-es, web]
    see: [herald-reward, reward-without-herald]

  - id: overview-winner
    kind: overview
    section:
      en: Game end and victory
      es: Final y victoria
    title:
      en: Goal of the game
      es: Objetivo del juego
    text:
      en: >-
        Whoever has the most Influence in their own Supply when the last round is over wins. Influence comes
        from locations, Herald Rewards, the Council of Relics and some cards and Tactics. A tie is settled by
        the Kingdom's Favour or, if no tied player holds it, by the Order Track.
      es: >-
        Vence quien tenga más influencia en su suministro personal al acabar la última ronda. La influencia
        sale de las ubicaciones, las recompensas del heraldo, el Consejo de Reliquias y algunas cartas y
        tácticas. Un empate lo decide el favor del reino o, si ninguno de los empatados lo tiene, la pista de
        orden.
    see: [victory, lore-bonus]

  - id: setup-1
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: faction and player components"
      es: "Preparación: facción y componentes de cada jugador"
    text:
      en: >-
        Pick a faction and take its player board, Tactic tiles and deck. Also take your Herald, 5 Supporters,
        Hand Size marker and 10 faction markers. Follow any setup text on your Tactics.
      es: >-
        Escoge facción y coge su tablero de jugador, sus losetas de táctica y su mazo. Toma también tu
        heraldo, 5 apoyos, el marcador de tamaño de mano y 10 marcadores de facción. Aplica el texto de
        preparación que tengan tus tácticas.
    background:
      en: >-
        The summary leaves out the Herald, the Supporters, the markers and the setup text on Tactics.
      es: >-
        El resumen omite el heraldo, los apoyos, los marcadores y el texto de preparación de las tácticas.
    cites: [reference, setup-es, companion]
    see: [tactics]

  - id: setup-2
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: faction deck"
      es: "Preparación: mazo de facción"
    text:
      en: >-
        Before shuffling your deck, set aside the Heir and the five Advanced and HQ cards. Shuffle the
        remaining cards and leave them face down to the left of your board.
      es: >-
        Antes de barajar tu mazo, aparta el heredero y las cinco cartas avanzadas y de cuartel general. Mezcla
        las demás cartas y déjalas a la izquierda de tu tablero, boca abajo.
    background:
      en: >-
        The summary has you shuffle before the Advanced and HQ cards are laid out, but they must come out
        first. Its (h) is the Heir's crown icon.
      es: >-
        El resumen manda barajar antes de montar el sitio de poder, pero sus cinco cartas hay que sacarlas
        primero. Su (h) es el icono de la corona del heredero.
    cites: [reference, companion, setup-es]
    see: [setup-6]

  - id: setup-3
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: starting hand"
      es: "Preparación: mano inicial"
    text:
      en: >-
        Put the Heir in your hand and draw until you hold six cards. The Heir is one of the six, so you draw
        five.
      es: >-
        Ponte el heredero en la mano y roba hasta llegar a seis cartas. El heredero es una de las seis, así
        que robas cinco.
    see: [advanced-setup]

  - id: setup-4
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: board markers"
      es: "Preparación: marcadores del tablero"
    text:
      en: >-
        The season marker starts on Spring, at the 1 icon of the kingdom board. Also set the round marker on
        1, stack the clash markers and lay out the Councils tile.
      es: >-
        El marcador de estación empieza en primavera, en el icono 1 del tablero del reino. Pon también el
        marcador de ronda en el 1, apila los marcadores de choque y coloca la loseta de los consejos.
    background:
      en: >-
        The summary mentions only the season marker.
      es: >-
        El resumen solo menciona el marcador de estación.
    cites: [reference, setup-es, companion]

  - id: setup-5
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: starting turn order"
      es: "Preparación: orden de turno inicial"
    text:
      en: >-
        Each player puts their marker on the Order Track. The first round's order is decided by age, oldest in
        front, or at random.
      es: >-
        Cada jugador pone su marcador en la pista de orden. El orden de la primera ronda se decide por edad,
        con el mayor delante, o por sorteo.
    see: [turn-order]

  - id: setup-6
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: Site of Power"
      es: "Preparación: sitio de poder"
    text:
      en: >-
        Set your Site of Power tile beside your board and lay your five Advanced and HQ cards face up on it.
        Take those five cards out of the deck before you shuffle and draw.
      es: >-
        Deja tu loseta de sitio de poder junto a tu tablero y coloca encima, boca arriba, tus cinco cartas
        avanzadas y de cuartel general. Saca esas cinco cartas del mazo antes de barajar y robar.
    background:
      en: >-
        The summary lists this step after shuffling and drawing, but it has to come before.
      es: >-
        El resumen pone este paso después de barajar y robar, pero tiene que ir antes.
    cites: [reference, companion, setup-es]

  - id: setup-7
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: the Great Road"
      es: "Preparación: Gran Camino"
    text:
      en: >-
        Shuffle the Kingdom Cards and deal three face up to the Great Road's spaces. Turn over the top card of
        the Kingdom deck too, so that four cards are on show.
      es: >-
        Baraja las cartas del reino y pon tres boca arriba en los espacios del Gran Camino. Destapa también la
        carta superior del mazo del reino, para que queden cuatro a la vista.
    background:
      en: >-
        The summary just says to lay out four cards, without explaining that the fourth is the top of the
        deck.
      es: >-
        El resumen solo dice que se pongan cuatro cartas, sin aclarar que la cuarta es la superior del mazo.
    cites: [reference, companion, setup-es]

  - id: setup-8
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: the Reserve"
      es: "Preparación: reserva común"
    text:
      en: >-
        Pile the Influence and Lore tokens next to the board to form the shared Reserve. The Reserve is not
        the same as a Supply, which holds one player's own tokens.
      es: >-
        Amontona junto al tablero la influencia y el conocimiento: esas fichas forman la reserva común. La
        reserva común es distinta del suministro, que guarda las fichas propias de un jugador.
    background:
      en: >-
        The summary uses one word, "reserva", for both the Reserve and a player's Supply.
      es: >-
        El resumen llama «reserva» tanto a la reserva común como al suministro de cada jugador.
    cites: [reference, companion]

  - id: setup-9
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: the Kingdom's Favour"
      es: "Preparación: favor del reino"
    text:
      en: >-
        The Kingdom's Favour marker begins the game on the board, on the Harvest Field location.
      es: >-
        El marcador del favor del reino comienza la partida en el tablero, sobre la ubicación Campo de
        Cosecha.

  - id: setup-10
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: active player marker"
      es: "Preparación: marcador de jugador activo"
    text:
      en: >-
        At the start, the active player marker is handed to whoever is in first place on the Order Track.
      es: >-
        El marcador de jugador activo se entrega al principio a quien ocupe el primer puesto de la pista de
        orden.

  - id: victory
    kind: victory
    section:
      en: Game end and victory
      es: Final y victoria
    title:
      en: Victory and final tiebreak
      es: Victoria y desempate final
    text:
      en: >-
        After the last round, the player with the most Influence in their own Supply wins. Any Lore bonus is
        added before counting. Among tied players, the one holding the Kingdom's Favour wins. If no tied
        player holds the Favour, the tied player highest on the Order Track wins. The Order Track is not
        rearranged for this: the last round's order applies.
      es: >-
        Tras la última ronda, gana el jugador con más influencia en su suministro personal. La bonificación
        por conocimiento, si la hay, se suma antes del recuento. Entre empatados vence el que posea el favor
        del reino. Si ningún empatado tiene el favor, vence el empatado que esté más arriba en la pista de
        orden. La pista de orden no se recoloca para esto: vale el orden de la última ronda.
    background:
      en: >-
        The summary turns to the Order Track only when nobody has the Favour, but it also decides when a
        player outside the tie has it. The summary calls your Supply "reserva".
      es: >-
        El resumen solo recurre a la pista de orden cuando nadie tiene el favor, pero también decide si lo
        tiene alguien ajeno al empate. El resumen llama «reserva» a tu suministro.
    cites: [reference, companion, setup-es, web]
    see: [lore-bonus]

  - id: game-end
    kind: game-end
    section:
      en: Game end and victory
      es: Final y victoria
    title:
      en: End of the game
      es: Final de la partida
    text:
      en: >-
        The game is over once the final round on the round track is complete, including Winter and its
        clean-up. After that last Winter no new year begins, and Influence is counted to find the winner.
      es: >-
        La partida acaba cuando se completa la última ronda del marcador de ronda, invierno y limpieza
        incluidos. Tras ese último invierno no empieza otro año, y se cuenta la influencia para ver quién
        gana.
    see: [game-length, victory]

  - id: action-once-per-round
    kind: faq
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: Each action once per round
      es: Cada acción, una vez por ronda
    question:
      en: Can I activate the same action more than once in a round?
      es: ¿Puedo activar la misma acción más de una vez por ronda?
    verdict: "no"
    text:
      en: >-
        Each player may activate each action only once a round, whatever its source. Actions are always
        optional. Commands are not limited to once a round: Ambush, Retreat, Flank and Deadly work once per
        clash per card. An action both printed on a card and gained by it does not stack, but each copy can be
        activated once a round.
      es: >-
        Cada jugador puede activar cada acción una sola vez por ronda, venga de donde venga. Las acciones son
        siempre opcionales. Los comandos no se limitan a una vez por ronda: Emboscada, Retirada, Flanqueo y
        Mortal funcionan una vez por choque y carta. Una acción que una carta lleva impresa y además ha ganado
        no se acumula, pero cada copia se puede activar una vez por ronda.
    note:
      en: Only one source gives the point about an action that is both printed and gained.
      es: Solo una fuente recoge lo de una acción impresa y a la vez ganada.
    background:
      en: The summary gives the once-a-round limit with no exception for commands.
      es: El resumen da el límite de una vez por ronda sin exceptuar los comandos.
    cites: [reference, companion, web]

  - id: effects-mandatory
    kind: faq
    section:
      en: Abilities, Tactics and the Favour
      es: Habilidades, tácticas y favor
    title:
      en: Effects are mandatory
      es: Los efectos son obligatorios
    question:
      en: Are effects mandatory or optional?
      es: ¿Los efectos son obligatorios u opcionales?
    text:
      en: >-
        Effects are mandatory: you cannot decline one whose condition is met. An effect triggers by itself in
        its effects step. All players' effects resolve at the same time.
      es: >-
        Los efectos son obligatorios: no puedes renunciar a uno cuya condición se cumpla. Un efecto se dispara
        solo en su paso de efectos. Los efectos de todos los jugadores se resuelven a la vez.

  - id: clash-tie
    kind: faq
    section:
      en: Clashes
      es: Choques
    title:
      en: Tied clash
      es: Empate en un choque
    question:
      en: What happens when a clash is tied?
      es: ¿Qué pasa si hay un empate en un choque?
    text:
      en: >-
        When several players share the top Strength in a region, each of them, in turn order, either plays a
        hand card there face down or passes. If at least one plays a card, the tied players fight a new clash.
        If all the tied players pass, the region ends in a draw and nobody is rewarded.
      es: >-
        Si varios comparten la fuerza más alta en una región, cada uno de ellos, en orden de turno, juega allí
        una carta de su mano boca abajo o pasa. Basta con que uno juegue carta para que los empatados disputen
        otro choque. Cuando todos los empatados pasan, la región queda en tablas y nadie cobra recompensa.
    see: [tiebreak-clash-strength]

  - id: face-down-cards
    kind: faq
    section:
      en: Placing Heralds, cards and Supporters
      es: Colocar heraldos, cartas y apoyos
    title:
      en: Looking at face-down cards
      es: Mirar cartas boca abajo
    question:
      en: Can I look at my opponents' face-down cards?
      es: ¿Puedo mirar las cartas boca abajo de mis oponentes?
    verdict: "no"
    text:
      en: >-
        You may not look at your opponents' face-down cards at the regions. You may check your own face-down
        cards whenever you like. Rival cards stay hidden until their clash reveals them, unless an ability
        such as Spy Network grants an earlier look. Talking about what the hidden cards are is allowed.
      es: >-
        No puedes mirar las cartas que tus rivales tienen boca abajo en las regiones. Puedes consultar cuando
        quieras las que tú has puesto boca abajo. Las cartas rivales siguen ocultas hasta que se revelan en su
        choque, salvo que una habilidad como Spy Network (red de espías) permita verlas antes. Está permitido
        hablar de qué son las cartas ocultas.
    background:
      en: >-
        The summary says flatly that rival cards cannot be revealed, leaving out the clash itself and the
        abilities that let you look.
      es: >-
        El resumen dice sin más que las cartas rivales no se pueden revelar, y omite el propio choque y las
        habilidades que dejan mirarlas.
    cites: [cards, companion, reference]

  - id: short-hand
    kind: faq
    section:
      en: Placing Heralds, cards and Supporters
      es: Colocar heraldos, cartas y apoyos
    title:
      en: Fewer than three cards for the regions
      es: Menos de tres cartas para las regiones
    question:
      en: What if I have fewer than three cards when placing cards at the regions?
      es: ¿Qué pasa si tengo menos de tres cartas al colocar cartas junto a las regiones?
    text:
      en: >-
        If you hold fewer than three cards when face-down cards go to the regions in Spring, you place yours
        before everyone else. Several players short of cards place in turn order. Nothing is drawn at that
        point: hands refill at the next Start of the Year.
      es: >-
        Si al colocar cartas boca abajo en las regiones, en primavera, tienes menos de tres en la mano, pones
        las tuyas antes que los demás. Si son varios los que van cortos de cartas, colocan en orden de turno.
        En ese momento no se roba: la mano se repone en el siguiente inicio de año.
    background:
      en: >-
        The summary does not name the step, and can be read as if you drew straight afterwards.
      es: >-
        El resumen no dice de qué paso habla y puede dar a entender que se roba justo después.
    cites: [companion, web]
    see: [place-region-cards, start-of-year]

  - id: supporters
    kind: faq
    section:
      en: Placing Heralds, cards and Supporters
      es: Colocar heraldos, cartas y apoyos
    title:
      en: "Supporters: placement and Strength"
      es: "Apoyos: colocación y fuerza"
    question:
      en: Where do Supporters go, and how much Strength do they add?
      es: ¿Dónde se colocan los apoyos y cuánta fuerza aportan?
    text:
      en: >-
        Supporters go on a region as a whole, not on one of its locations. You may send any number of
        Supporters to any region, even one that already has Supporters, Heralds or cards. Each Supporter adds
        1 Strength in that region's first clash of the round.
      es: >-
        Los apoyos se ponen en una región entera, no en una de sus ubicaciones. Puedes mandar los apoyos que
        quieras a cualquier región, aunque ya haya allí apoyos, heraldos o cartas. Cada apoyo suma 1 de fuerza
        al primer choque que se dispute allí en la ronda.
    see: [winter-cleanup, round-sequence]

  - id: retreat
    kind: faq
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Retreat
      es: Retirada
    question:
      en: Can Retreat bring back my cards, my Herald and my Supporters from that region?
      es: ¿Puedo recuperar con Retirada mis cartas, mi heraldo y mis apoyos de esa región?
    verdict: "yes"
    text:
      en: >-
        Retreat is a command used by an Active card in the clash being fought. Retreat returns to your hand as
        many of your Active cards in that region as you like, the retreating card included. It may also bring
        your Herald and any number of your Supporters in that region back to your board.
      es: >-
        Retirada es un comando que se usa desde una carta activa en el choque en curso. Retirada devuelve a tu
        mano las cartas activas tuyas que quieras de esa región, incluida la que se retira. También te deja
        llevarte a tu tablero tu heraldo y cuantos apoyos quieras de esa misma región.
    see: [day-and-night, actions-after-ambush]

  - id: journey
    kind: faq
    section:
      en: Journeys and Councils
      es: Viajes y consejos
    title:
      en: Journey and gaining Lore
      es: Viajar y conseguir conocimiento
    question:
      en: How do I Journey, and what is Lore for?
      es: ¿Cómo se hace un viaje y para qué sirve el conocimiento?
    text:
      en: >-
        Once a round, in Autumn, you may Journey with a faction card from your hand that shows at least one
        Lore icon. The card goes to the Lost Pile, not your discard pile, unless it has Pathfinder. You gain
        one Lore per Lore icon on the card. You may spend that Lore right away on Advanced or HQ cards from
        your Site of Power, paying their cost.
      es: >-
        Una vez por ronda, en otoño, puedes viajar con una carta de facción de tu mano que tenga al menos un
        icono de conocimiento. La carta va a la pila perdida, no al descarte, salvo que tenga Rastreador.
        Ganas una ficha de conocimiento por cada icono de conocimiento de la carta. Puedes gastar ese
        conocimiento en el acto en cartas avanzadas o de cuartel general de tu sitio de poder, pagando su
        coste.
    background:
      en: >-
        The summary speaks of a "lost discard pile", which is the Lost Pile. It does not mention Pathfinder or
        that the card comes from your hand. Its (p) is the Lore icon.
      es: >-
        El resumen habla de un «descarte perdido», que es la pila perdida. No menciona Rastreador ni que la
        carta sale de la mano. Su (p) es el icono de conocimiento.
    cites: [reference, companion, setup-es]
    see: [pathfinder, site-of-power-purchases, castle-and-wilderness]

  - id: lore-bonus
    kind: faq
    section:
      en: Game end and victory
      es: Final y victoria
    title:
      en: End-game Lore bonus
      es: Puntos por conocimiento sobrante
    question:
      en: When is leftover Lore worth points at the end of the game?
      es: ¿Cuándo da puntos el conocimiento que me sobra al final de la partida?
    text:
      en: >-
        If no cards are left on your Site of Power when the game ends, you gain 1 Influence per 2 Lore in your
        Supply, rounded down. With even one card unbought, leftover Lore scores nothing. The Lore bonus is
        automatic, takes no action and comes before scores are counted. For example, 5 Lore with an empty Site
        of Power gives 2 Influence.
      es: >-
        Si al acabar la partida no queda ninguna carta en tu sitio de poder, ganas 1 de influencia por cada 2
        de conocimiento de tu suministro, redondeando hacia abajo. Con una sola carta sin comprar, el
        conocimiento sobrante no puntúa. Esta bonificación es automática, no gasta ninguna acción y va antes
        del recuento. Por ejemplo, 5 de conocimiento con el sitio de poder vacío dan 2 de influencia.
    background:
      en: >-
        The summary calls your Supply "reserva". Only your own Lore counts, not the shared Reserve's.
      es: >-
        El resumen llama «reserva» a tu suministro. Solo cuenta tu conocimiento, no el de la reserva común.
    cites: [cards, reference, companion, web]

  - id: steal-from-supply
    kind: faq
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: Where stolen tokens come from
      es: De dónde se roban las fichas
    question:
      en: Can I steal Influence or Lore from the shared Reserve?
      es: ¿Puedo robar influencia o conocimiento de la reserva común?
    verdict: "no"
    text:
      en: >-
        You never steal Influence or Lore from the shared Reserve. Stealing always moves tokens from an
        opponent's Supply into yours.
      es: >-
        Nunca se roba influencia ni conocimiento de la reserva común. Robar consiste siempre en pasar fichas
        del suministro de un rival al tuyo.
    background:
      en: >-
        The summary uses one word, "reserva", for both the Reserve and a player's Supply.
      es: >-
        El resumen llama «reserva» tanto a la reserva común como al suministro de cada jugador.
    cites: [reference, companion]

  - id: reward-without-herald
    kind: faq
    section:
      en: Locations and rewards
      es: Ubicaciones y recompensas
    title:
      en: Winning without your Herald there
      es: Ganar sin tu heraldo en la ubicación
    question:
      en: What do I get if I win a clash and my Herald is not on the location I choose?
      es: ¿Qué gano si venzo en un choque y mi heraldo no está en la ubicación que elijo?
    text:
      en: >-
        If you pick a location where your Herald is not standing, you still collect its printed Influence and
        may use its text. Without your Herald on that location, you miss the Herald's 1 Influence and steal
        nothing from rival Heralds there.
      es: >-
        Si escoges una ubicación donde no está tu heraldo, cobras igualmente su influencia impresa y puedes
        aplicar su texto. Sin tu heraldo en esa ubicación, no recibes el 1 de influencia del heraldo ni robas
        a los rivales que tengan allí el suyo.
    see: [herald-reward]

  - id: invulnerable
    kind: faq
    section:
      en: Commands and traits
      es: Comandos y rasgos
    title:
      en: Invulnerable
      es: Invulnerable
    question:
      en: Can a card with Deadly eliminate an Invulnerable card?
      es: ¿Puede una carta con Mortal eliminar una carta Invulnerable?
    verdict: "no"
    text:
      en: >-
        A card with the Invulnerable trait cannot be eliminated, whether by Deadly or by any other action or
        ability. Effects that do not eliminate still apply to an Invulnerable card as normal.
      es: >-
        Una carta con el rasgo Invulnerable no puede ser eliminada, ni por Mortal ni por ninguna otra acción o
        habilidad. Los efectos que no eliminan afectan con normalidad a una carta Invulnerable.
    background:
      en: The summary writes this trait's icon as (I), a letter of the game's icon font.
      es: El resumen escribe el icono de este rasgo como (I), una letra de la fuente de iconos del juego.
    see: [deadly]

  - id: about
    kind: about
    section:
      en: The game
      es: El juego
    title:
      en: About the game
      es: Sobre el juego
    text:
      en: >-
        The Old King's Crown (La Corona del Viejo Rey) was published in 2025 by Eerie Idol Games. Pablo Clark
        designed and illustrated it. The Spanish edition is by Delirium Games.
      es: >-
        The Old King's Crown (La Corona del Viejo Rey) lo publicó Eerie Idol Games en 2025. El diseño y las
        ilustraciones son de Pablo Clark. La edición española es de Delirium Games.
    background:
      en: >-
        The summary gives 2024 and names no real publisher. Just one source dates the Spanish edition, to
        2026.
      es: >-
        El resumen da el año 2024 y no nombra ninguna editorial real. Solo una fuente fecha la edición
        española, en 2026.
    cites: [misut, labsk, reference]
