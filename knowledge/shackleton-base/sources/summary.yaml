format: 2

source:
  kind: summary
  name:
    en: Rules summary
    es: Resumen de reglas

references:
  zh-aid:
    en: Fan digest of the rules in Chinese, GitHub james1263/BoardGameResultAI (src/data/quickReview/shackletonBase.ts)
    es: >-
      Compendio de las reglas en chino, hecho por aficionados, GitHub james1263/BoardGameResultAI
      (src/data/quickReview/shackletonBase.ts)
  ko-impl:
    en: >-
      Korean fan implementation, which may have bugs, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
    es: >-
      Versión digital en coreano, hecha por aficionados, que puede tener fallos, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
  oneboard:
    en: Review in English, https://oneboardfamily.com/shackleton-base-a-journey-to-the-moon-review
    es: Reseña en inglés, https://oneboardfamily.com/shackleton-base-a-journey-to-the-moon-review
  publisher:
    en: The publisher's page for the game, https://sorryweare.fr/en/game/shackleton-base-a-journey-to-the-moon/
    es: Página del juego en la web de la editorial, https://sorryweare.fr/en/game/shackleton-base-a-journey-to-the-moon/
  misut:
    en: Review in Spanish of the English edition, https://misutmeeple.com/?p=232715
    es: Reseña en español de la edición inglesa, https://misutmeeple.com/?p=232715

passages:
  - id: overview-rounds
    kind: overview
    section:
      en: Overview
      es: Visión general
    title:
      en: Rounds and phases
      es: Rondas y fases de la partida
    text:
      en: >-
        A game lasts three rounds. Each has three phases, in this order: Shuttle, Action and Maintenance.
      es: >-
        La partida dura tres rondas. Cada una tiene tres fases, en este orden: Shuttle (lanzadera), Acción y
        Mantenimiento.

  - id: overview-shuttle-phase
    kind: overview
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Shuttle phase overview
      es: Resumen de la fase de Shuttle
    text:
      en: >-
        In the Shuttle phase each player picks a Shuttle tile. It sets the astronauts and resources they
        receive and their place in turn order for the Action phase.
      es: >-
        En la fase de Shuttle cada jugador escoge una loseta de lanzadera. Esa loseta fija qué astronautas y
        recursos recibe y en qué puesto jugará la fase de Acción.
    see: [shuttle-draft]

  - id: overview-action-phase
    kind: overview
    section:
      en: Overview
      es: Visión general
    title:
      en: Action phase overview
      es: Resumen de la fase de Acción
    text:
      en: >-
        In the Action phase you send out astronauts to act. Each astronaut exploits the crater, performs a
        Command action or visits the Lunar Gateway. The Command actions are building a structure, funding a
        project and performing corporation actions.
      es: >-
        En la fase de Acción envías astronautas a actuar. Un astronauta puede explotar el cráter, hacer una
        acción de comando o visitar la Lunar Gateway. Las acciones de comando son construir una estructura,
        financiar un proyecto y hacer acciones corporativas.
    background:
      en: >-
        The rules summary leaves out the Lunar Gateway visit, and does not group building, funding and
        corporation actions as Command actions.
      es: >-
        El resumen de reglas omite la visita a la Lunar Gateway y no agrupa construir, financiar y las
        acciones corporativas como acciones de comando.
    cites: [zh-aid, ko-impl]
    see: [turn-main-actions]

  - id: overview-maintenance-phase
    kind: overview
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Maintenance phase overview
      es: Resumen de la fase de Mantenimiento
    text:
      en: >-
        The Maintenance phase closes each round. In it, corporation effects apply, astronauts are assigned to
        structures, income is collected and upkeep is paid.
      es: >-
        La fase de Mantenimiento cierra cada ronda. En ella actúan los efectos de las corporaciones, los
        astronautas se reparten por las estructuras, se reciben los ingresos y se paga el coste de
        mantenimiento.
    see: [maintenance-order]

  - id: overview-scoring
    kind: overview
    section:
      en: Game end and scoring
      es: Final de la partida y puntuación
    title:
      en: Ways to score
      es: Formas de conseguir puntos
    text:
      en: >-
        Victory points come from structures, funded projects, astronauts in Laboratories, reputation and
        completed corporation goals.
      es: >-
        Los puntos de victoria tienen cinco fuentes: las estructuras, los proyectos financiados, los
        astronautas alojados en laboratorios, la reputación y los objetivos corporativos cumplidos.

  - id: overview-winner
    kind: overview
    section:
      en: Game end and scoring
      es: Final de la partida y puntuación
    title:
      en: Who wins
      es: Quién gana
    text:
      en: >-
        The player with the most victory points after the third round wins. Higher reputation breaks a tie.
      es: >-
        Vence el jugador con mayor puntuación cuando acaba la tercera ronda. Un empate se decide por la mayor
        reputación.
    see: [victory]

  - id: setup-1
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: main board"
      es: "Preparación: tablero principal"
    text:
      en: >-
        Put the main board in the middle of the table. With 2 or 3 players, cover the Command action area.
      es: >-
        Pon el tablero principal en el centro de la mesa. Con 2 o 3 jugadores, cubre la zona de acciones de
        comando.

  - id: setup-2
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: solar panels and energy"
      es: "Preparación: paneles solares y energía"
    text:
      en: >-
        Lay the 18 solar panels around the crater. Set the energy marker on 4 with two players, on 5 with
        three and on 6 with four.
      es: >-
        Reparte por el borde del cráter los 18 paneles solares. Sitúa el marcador de energía en 4 con dos
        jugadores, en 5 con tres y en 6 con cuatro.

  - id: setup-3
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: general supply"
      es: "Preparación: suministro general"
    text:
      en: >-
        Make a common supply of astronauts, Titanium, Rare Earth and credits beside the play area.
      es: >-
        Forma junto a la zona de juego una reserva común con los astronautas, el titanio, las tierras raras y
        los créditos.

  - id: setup-4
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: Shuttles and corporations"
      es: "Preparación: lanzaderas y corporaciones"
    text:
      en: >-
        Sort the Shuttle tiles by round. Lay out the board and the tokens of each corporation used in this
        game.
      es: >-
        Separa las losetas de Shuttle según su ronda. Saca el tablero y las fichas de cada corporación que se
        use en la partida.
    see: [corporations-in-play]

  - id: setup-5
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: player components"
      es: "Preparación: material de cada jugador"
    text:
      en: >-
        Each player picks a colour, takes their base board and sets out their structures and goal markers. The
        VP and reputation markers start at zero.
      es: >-
        Cada jugador escoge color, toma su tablero de base y coloca sus estructuras y marcadores de objetivo.
        Los marcadores de puntos y de reputación empiezan en cero.

  - id: setup-6
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: first player"
      es: "Preparación: primer jugador"
    text:
      en: >-
        The first player is whoever most recently travelled to space, or someone chosen at random. Turn order
        markers are then placed in ascending order.
      es: >-
        Es primer jugador quien haya viajado al espacio más recientemente, o alguien elegido al azar. Después
        se colocan los marcadores de turno en orden ascendente.

  - id: setup-7
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: "Setup: leader and first Dome"
      es: "Preparación: líder y primera cúpula"
    text:
      en: >-
        Lay out the agency leaders, on side A or B at random. In turn order, each player chooses a leader and
        places their first Dome. That first Dome goes in one of the 6 inner sectors, together with a solar
        panel. The player then activates a corporation token.
      es: >-
        Saca los líderes de agencia, por la cara A o la B al azar. Por turnos, cada jugador elige un líder y
        coloca su primera cúpula. Esa primera cúpula va en uno de los 6 sectores interiores, junto con un
        panel solar. Después el jugador activa una ficha corporativa.
    note:
      en: >-
        Sources disagree on the leaders' sides: one has every player use the same side, while others leave it to chance.
      es: >-
        Las fuentes discrepan sobre la cara de los líderes: una indica que todos usan la misma y otras lo dejan al azar.
    background:
      en: The rules summary does not mention the inner sectors or the solar panel.
      es: El resumen de reglas no menciona los sectores interiores ni el panel solar.
    cites: [zh-aid, ko-impl, oneboard]
    see: [agency-leaders]

  - id: setup-8
    kind: setup
    section:
      en: Setup
      es: Preparación
    title:
      en: Solo setup
      es: Preparación en solitario
    text:
      en: >-
        For a solo game, set up the board of AstroBot, the solo opponent. Place AstroBot's markers and prepare
        the solo corporation cards.
      es: >-
        Para jugar en solitario, monta el tablero de AstroBot, el rival automático. Pon los marcadores de
        AstroBot y deja listas las cartas de corporación propias de este modo.
    note:
      en: Only one source gives this solo step; no other confirms it.
      es: Este paso del modo solitario solo figura en una fuente; ninguna otra lo confirma.
    background:
      en: This step comes from the rules summary.
      es: Este paso procede del resumen de reglas.
    players: [1]

  - id: victory
    kind: victory
    section:
      en: Game end and scoring
      es: Final de la partida y puntuación
    title:
      en: Winning, final scoring and ties
      es: Victoria, puntuación final y desempate
    text:
      en: >-
        The highest score after round three wins. Final scoring adds to the points already earned: the VP on
        funded projects, astronauts in Laboratories, 1 VP per reputation level and the final scoring of the
        three corporations in play. A tie on points goes to the higher reputation. If reputation is level too,
        the win is shared.
      es: >-
        Gana quien sume más puntos tras la tercera ronda. El recuento final añade a los puntos ya conseguidos
        los que indican los proyectos financiados, los de los astronautas alojados en laboratorios, 1 por
        nivel de reputación y lo que dé al final cada una de las tres corporaciones de la partida. Un empate a
        puntos lo gana la mayor reputación. Si la reputación también coincide, la victoria es compartida.
    background:
      en: >-
        The rules summary says that reputation scores, but gives no rate.
      es: >-
        El resumen de reglas dice que la reputación puntúa, pero no cuánto.
    cites: [zh-aid, ko-impl]
    see: [lab-scoring, reputation-points]

  - id: game-end
    kind: game-end
    section:
      en: Game end and scoring
      es: Final de la partida y puntuación
    title:
      en: End of the game
      es: Final de la partida
    text:
      en: >-
        The game ends after the third round's Maintenance. No extra round is played. Final scoring follows:
        projects, astronauts in Laboratories, reputation (1 VP per level) and corporation scoring. That count
        decides the winner straight away.
      es: >-
        La partida acaba al completar el Mantenimiento de la ronda 3. No hay ronda adicional. A continuación
        viene el recuento final: proyectos, astronautas alojados en laboratorios, reputación (1 punto por
        nivel) y puntuación de las corporaciones. Con ese recuento queda decidido el ganador.
    background:
      en: >-
        The rules summary says that reputation scores, but gives no rate.
      es: >-
        El resumen de reglas dice que la reputación puntúa, pero no cuánto.
    cites: [zh-aid, ko-impl]
    see: [victory]

  - id: cannot-exploit
    kind: faq
    section:
      en: Exploiting the crater
      es: Explotar el cráter
    title:
      en: Unable to pay for exploiting
      es: No poder pagar la explotación del cráter
    question:
      en: What happens if I cannot pay for every sector of the row when exploiting the crater?
      es: ¿Qué pasa si no puedo pagar todos los sectores de la fila al explotar el cráter?
    text:
      en: >-
        If you cannot pay for all the sectors in the row, you cannot place the astronaut there or exploit it.
        Choose another crater slot you can afford, or another main action such as building or funding a
        project.
      es: >-
        Si no puedes pagar todos los sectores de la fila, no puedes poner ahí el astronauta ni explotarla.
        Elige otra casilla del cráter que sí puedas pagar u otra acción principal, como construir o financiar
        un proyecto.
    background:
      en: >-
        The rules summary says you must pick a different main action. Other sources agree that a crater slot
        you can afford is also allowed.
      es: >-
        El resumen de reglas obliga a escoger una acción principal distinta. Otras fuentes coinciden en que
        también vale otra casilla del cráter que puedas pagar.
    cites: [zh-aid, ko-impl]
    see: [exploit-fees]

  - id: structure-placement
    kind: faq
    section:
      en: Structures
      es: Estructuras
    title:
      en: Structure limits in a sector
      es: Límites de estructuras en un sector
    question:
      en: Can I build in a sector that already has a structure of mine, or one of the same size?
      es: ¿Puedo construir en un sector que ya tiene una estructura mía o una del mismo tamaño?
    verdict: "no"
    text:
      en: >-
        You cannot build in a sector that already holds one of your structures. You also cannot build in a
        sector that already holds a structure of the same size, whoever owns it. Structures may share a sector
        only if they differ in both colour and size.
      es: >-
        No puedes construir en un sector donde ya hay una estructura tuya. Tampoco puedes construir donde ya
        hay otra de igual tamaño, sea de quien sea. Varias estructuras solo comparten sector si son de
        distinto color y de distinto tamaño.
    see: [build-structure]

  - id: solar-panel-blocked
    kind: faq
    section:
      en: Energy and solar panels
      es: Energía y paneles solares
    title:
      en: Solar panels when energy is nearly full
      es: Panel solar con la energía casi al máximo
    question:
      en: >-
        What happens if I want to build a solar panel while the energy marker is on one of the last two
        spaces?
      es: >-
        ¿Qué pasa si quiero construir un panel solar y el marcador de energía está en una de las dos últimas
        casillas?
    text:
      en: >-
        While the energy marker is on one of the last two spaces of the track, no solar panel can be built.
        Energy must first be spent so that the marker moves back to the left.
      es: >-
        Mientras el marcador de energía esté en una de las dos últimas casillas de la pista no se pueden
        construir paneles solares. Antes hay que gastar energía, para que el marcador retroceda a la
        izquierda.
    background:
      en: >-
        The rules summary states the ban without saying when it applies.
      es: >-
        El resumen de reglas recoge la prohibición sin decir cuándo se aplica.
    cites: [zh-aid, ko-impl]
    see: [solar-panel-build]

  - id: astronaut-assignment-tie
    kind: faq
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Ties for a crater astronaut
      es: Empate por un astronauta del cráter
    question:
      en: Who gets a crater astronaut when players tie on total structure size in its row?
      es: >-
        ¿Quién se lleva un astronauta del cráter si hay empate en el tamaño total de las estructuras de la
        fila?
    text:
      en: >-
        If total size in the row is tied, the astronaut goes to the tied player with the largest structure in
        the sector nearest its slot. If that sector does not settle the tie, check the next-nearest sector of
        the same row, and so on. Only the tied players' structures count.
      es: >-
        Si hay empate en el tamaño total de la fila, el astronauta es para el empatado que tenga la mayor
        estructura en el sector más próximo a la casilla del astronauta. Si ese sector no deshace el empate,
        se mira el siguiente más próximo de la misma fila, y así sucesivamente. Solo cuentan las estructuras
        de los jugadores empatados.
    background:
      en: >-
        The rules summary moves on clockwise when the tie lasts. Clockwise is only the order in which the
        slots are resolved.
      es: >-
        El resumen de reglas continúa en sentido horario cuando el empate persiste. El sentido horario es solo
        el orden en que se resuelven las casillas.
    cites: [zh-aid, ko-impl]
    see: [astronaut-retrieval]

  - id: objective-limit
    kind: faq
    section:
      en: Goals and reputation
      es: Objetivos y reputación
    title:
      en: Goal limit per corporation
      es: Límite de objetivos por corporación
    question:
      en: Can I claim two goals of the same corporation in one turn?
      es: ¿Puedo reclamar dos objetivos de la misma corporación en un mismo turno?
    verdict: "no"
    text:
      en: >-
        In one turn you may claim at most one goal of each corporation. Goals of different corporations may be
        claimed in the same turn.
      es: >-
        En un turno puedes reclamar como máximo un objetivo de cada corporación. Los objetivos de
        corporaciones diferentes sí pueden reclamarse en un mismo turno.
    note:
      en: >-
        The limit may be stricter: one source allows one goal per corporation in the whole game. Another says
        one per corporation, names no period and gives each player 3 goal markers.
      es: >-
        El límite podría ser más estricto: una fuente permite un solo objetivo por corporación en toda la
        partida. Otra dice uno por corporación, sin indicar plazo, y da 3 marcadores de objetivo a cada
        jugador.
    cites: [ko-impl, zh-aid]
    see: [goal-values]

  - id: objective-reputation-bonus
    kind: faq
    section:
      en: Goals and reputation
      es: Objetivos y reputación
    title:
      en: Reputation bonus on goals
      es: Bonus de reputación al reclamar objetivos
    question:
      en: How many extra points does reputation give when I claim a goal?
      es: ¿Cuántos puntos adicionales da la reputación al reclamar un objetivo?
    text:
      en: >-
        When you claim a corporation goal, your reputation adds extra VP: 1 at reputation 2-5, 2 at 6-9, 3 at
        10-13 and 4 at 14-15. Spaces 2, 6, 10 and 14 are thresholds, so reaching or passing one is enough.
        There is no goal bonus at reputation 0 or 1.
      es: >-
        Al reclamar un objetivo corporativo, tu reputación añade puntos extra: 1 con reputación 2-5, 2 con
        6-9, 3 con 10-13 y 4 con 14-15. Las casillas 2, 6, 10 y 14 son umbrales: basta con alcanzarlas o
        superarlas. Con reputación 0 o 1 el objetivo no tiene bonus.
    background:
      en: >-
        The rules summary names the four spaces without saying that they are thresholds.
      es: >-
        El resumen de reglas nombra las cuatro casillas sin aclarar que son umbrales.
    cites: [zh-aid, ko-impl]
    see: [goal-values]

  - id: reputation-floor
    kind: faq
    section:
      en: Goals and reputation
      es: Objetivos y reputación
    title:
      en: Losing reputation at zero
      es: Perder reputación estando en cero
    question:
      en: What happens if I must lose reputation and my marker is already on 0?
      es: ¿Qué pasa si debo perder reputación y mi marcador ya está en 0?
    text:
      en: >-
        For each reputation you must lose but cannot because you are at 0, you lose 2 VP instead. Your VP
        never drop below 0. With fewer than 2 VP, you lose what you have and stop at 0.
      es: >-
        Por cada punto de reputación que debas perder y no puedas por estar en 0, pierdes 2 puntos de
        victoria. Tu puntuación nunca baja de 0. Con menos de 2 puntos de victoria, pierdes los que tengas y
        te quedas en 0.
    background:
      en: >-
        The rules summary applies the penalty only if you have 2 VP or more. Other sources agree that there is
        no such condition.
      es: >-
        El resumen de reglas solo aplica la penalización si tienes 2 puntos o más. Otras fuentes coinciden en
        que esa condición no existe.
    cites: [zh-aid, ko-impl]

  - id: lab-scoring
    kind: faq
    section:
      en: Game end and scoring
      es: Final de la partida y puntuación
    title:
      en: Laboratory scoring
      es: Puntuación de los laboratorios
    question:
      en: How do Laboratories score at the end of the game?
      es: ¿Cómo puntúan los laboratorios al final de la partida?
    text:
      en: >-
        At game end each built Laboratory scores for the astronauts of its own type in it: 2 VP for one, 5 VP
        for two and 10 VP for three. Astronauts of other types do not count. A Laboratory with none of its
        type scores 0.
      es: >-
        Al final de la partida, cada laboratorio construido puntúa por los astronautas de su tipo que aloje: 2
        puntos por uno, 5 por dos y 10 por tres. Los astronautas de otro tipo no cuentan. Un laboratorio sin
        ninguno de su tipo da 0 puntos.

  - id: workshop-discount
    kind: faq
    section:
      en: Structures
      es: Estructuras
    title:
      en: Engineer Workshop discount
      es: Descuento del taller de ingenieros
    question:
      en: How much do Engineers in the Workshop take off my upkeep?
      es: ¿Cuánto reducen el mantenimiento los ingenieros del taller?
    text:
      en: >-
        Each Engineer (yellow) housed in the Engineer Workshop cuts your upkeep by 3 credits. Engineers give
        no such discount in the other two Workshops.
      es: >-
        Cada ingeniero (amarillo) alojado en el taller de ingenieros rebaja 3 créditos tu coste de
        mantenimiento. En los otros dos talleres, los ingenieros no dan ese descuento.
    background:
      en: >-
        The rules summary speaks of a workshop without saying which of the three.
      es: >-
        El resumen de reglas habla del taller sin precisar cuál de los tres.
    cites: [zh-aid, ko-impl]
    see: [maintenance-cost, workshop-abilities]

  - id: astrobot-corporation-action
    players: [1]
    kind: faq
    section:
      en: Solo play
      es: Modo solitario
    title:
      en: AstroBot cannot take a corporation action
      es: AstroBot sin acción corporativa posible
    question:
      en: In solo play, what does AstroBot do if it cannot perform a corporation action?
      es: En solitario, ¿qué hace AstroBot si no puede realizar una acción corporativa?
    text:
      en: >-
        In solo play, if AstroBot cannot perform a corporation action, it gains 2 reputation instead.
      es: >-
        En solitario, si AstroBot no puede hacer una acción corporativa, a cambio gana 2 de reputación.
    note:
      en: Only one source gives this ruling, and its question was inferred from the answer.
      es: Esta respuesta solo figura en una fuente, y su pregunta se ha deducido de ella.
    background:
      en: This ruling comes from the rules summary.
      es: Esta respuesta procede del resumen de reglas.

  - id: astrobot-astronaut-placement
    players: [1]
    kind: faq
    section:
      en: Solo play
      es: Modo solitario
    title:
      en: Astronauts gained by AstroBot
      es: Astronautas que obtiene AstroBot
    question:
      en: In solo play, where does AstroBot put an astronaut that it gains, and which type does it choose?
      es: En solitario, ¿dónde coloca AstroBot un astronauta que obtiene y qué tipo elige?
    text:
      en: >-
        AstroBot puts an astronaut that it gains in the matching slot if that is free, and otherwise in any
        empty slot. AstroBot's priority among types is: the least numerous in its base, then on the Lunar
        Gateway, then the type on the current action card.
      es: >-
        AstroBot pone el astronauta que obtiene en el hueco que le corresponde si está libre y, si no, en
        cualquier hueco vacío. La prioridad de AstroBot entre tipos es: el menos numeroso en su base, después
        en la Lunar Gateway y, por último, el que muestre su carta de acción en curso.
    note:
      en: Only one source gives this ruling, and its question was inferred from the answer.
      es: Esta respuesta solo figura en una fuente, y su pregunta se ha deducido de ella.
    background:
      en: This ruling comes from the rules summary.
      es: Esta respuesta procede del resumen de reglas.

  - id: about
    kind: about
    section:
      en: Overview
      es: Visión general
    title:
      en: About the game
      es: Datos del juego
    text:
      en: >-
        Shackleton Base: A Journey to the Moon came out in 2024 and is published by Sorry We Are French.
      es: >-
        Shackleton Base: A Journey to the Moon (Un viaje a la Luna) salió en 2024 y lo edita Sorry We Are
        French.
    background:
      en: >-
        The rules summary has a placeholder where the publisher's name should be.
      es: >-
        El resumen de reglas deja sin rellenar el nombre de la editorial.
    cites: [publisher, misut]
