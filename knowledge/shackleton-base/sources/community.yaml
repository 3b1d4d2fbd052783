format: 2

source:
  kind: community
  name:
    en: Community sources
    es: Fuentes de la comunidad

references:
  zh-aid:
    en: Fan digest of the rules in Chinese, GitHub james1263/BoardGameResultAI (src/data/quickReview/shackletonBase.ts)
    es: >-
      Compendio de las reglas en chino, hecho por aficionados, GitHub james1263/BoardGameResultAI
      (src/data/quickReview/shackletonBase.ts)
  zh-faq:
    en: >-
      Chinese digest of an unofficial FAQ of the designer's replies, by the author of zh-aid, GitHub
      james1263/BoardGameResultAI (src/data/faq/unofficial/shackletonBase.ts)
    es: >-
      Compendio en chino de unas preguntas frecuentes no oficiales con respuestas del diseñador, del mismo autor que
      zh-aid, GitHub james1263/BoardGameResultAI (src/data/faq/unofficial/shackletonBase.ts)
  ko-impl:
    en: >-
      Korean fan implementation, which may have bugs, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
    es: >-
      Versión digital en coreano, hecha por aficionados, que puede tener fallos, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
  merchants:
    en: >-
      Guide to setup and the first actions, https://merchantsofplay.com/howtoplay/shackleton-base-a-journey-to-the-moon
    es: >-
      Guía de la preparación y las primeras acciones,
      https://merchantsofplay.com/howtoplay/shackleton-base-a-journey-to-the-moon
  meeplejaune:
    en: >-
      Review in French that outlines the rules,
      https://lemeeplejaune.fr/2024/12/10/un-oeil-sur-shackleton-base-a-journey-to-the-moon
    es: >-
      Reseña en francés que repasa las reglas,
      https://lemeeplejaune.fr/2024/12/10/un-oeil-sur-shackleton-base-a-journey-to-the-moon
  gioconauta:
    en: Review in Italian, https://gioconauta.it/2025/01/shackleton-base-a-journey-to-the-moon
    es: Reseña en italiano, https://gioconauta.it/2025/01/shackleton-base-a-journey-to-the-moon
  feliscatus:
    en: >-
      Blog post in German about a two-player game,
      https://blog.feliscatus.de/index.php?serendipity%5Bcview%5D=linear&url=archives%2F2718-Gaense-und-Schwaene.html
    es: >-
      Entrada de un blog en alemán sobre una partida a dos,
      https://blog.feliscatus.de/index.php?serendipity%5Bcview%5D=linear&url=archives%2F2718-Gaense-und-Schwaene.html
  publisher:
    en: The publisher's page for the game, https://sorryweare.fr/en/game/shackleton-base-a-journey-to-the-moon/
    es: Página del juego en la web de la editorial, https://sorryweare.fr/en/game/shackleton-base-a-journey-to-the-moon/

passages:
  - id: shuttle-draft
    kind: rule
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Shuttle draft and turn order
      es: Elección de lanzadera y orden de turno
    text:
      en: >-
        To start a round, reveal as many of its Shuttle tiles as there are players, plus one. Shuttles are
        chosen in reverse turn order. You take the astronauts and resources that your tile shows. The lowest
        tile number then plays first and the highest plays last. The leftover tile's astronauts move to the
        Lunar Gateway, though this refill stops at 4 of each type there.
      es: >-
        Al empezar cada ronda se muestran tantas losetas de Shuttle de esa ronda como jugadores, más una. Las
        losetas se eligen en orden de turno inverso. Cada cual toma los astronautas y recursos de su loseta.
        El nuevo orden de turno va del número de loseta más bajo al más alto. Los astronautas de la loseta
        sobrante van a la Lunar Gateway, sin que esta reposición deje allí más de 4 de un tipo.
    evidence: corroborated
    cites: [zh-aid, ko-impl, merchants, meeplejaune]

  - id: turn-main-actions
    kind: rule
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Your turn and the three main actions
      es: El turno y las tres acciones principales
    text:
      en: >-
        On your turn, send one astronaut off your Shuttle tile to take a single main action. The three main
        actions are exploiting the crater, a Command action and a visit to the Lunar Gateway. Each Shuttle
        carries 6 astronauts, giving you 6 turns per round and 18 per game.
      es: >-
        En tu turno envías un astronauta de tu loseta de Shuttle a una de tres acciones principales: explotar
        el cráter, hacer una acción de comando o visitar la Lunar Gateway. Cada Shuttle trae 6 astronautas,
        así que tienes 6 turnos por ronda y 18 en la partida.
    evidence: corroborated
    cites: [zh-aid, ko-impl, meeplejaune, gioconauta]
    see: [free-actions]

  - id: exploit-rewards
    kind: rule
    section:
      en: Exploiting the crater
      es: Explotar el cráter
    title:
      en: "Exploiting the crater: rewards"
      es: "Explotar el cráter: recompensas"
    text:
      en: >-
        Exploiting the crater starts by placing an astronaut on a free rim slot. All sectors in that row with
        a structure activate, and none may be skipped. An Engineer (yellow) collects the resource of each
        activated sector, Titanium or Rare Earth. A Technician (red) gains 3 credits for each activated
        sector. For each activated sector, a Scientist (blue) triggers one corporation token on its border. A
        Scientist never uses the same token twice in one action.
      es: >-
        Para explotar el cráter, pon un astronauta en una casilla libre del borde. Se activan todos los
        sectores de esa fila que tengan estructura, y no puedes saltarte ninguno. El ingeniero (amarillo) toma
        el recurso de cada sector activado, titanio o tierras raras. El técnico (rojo) gana 3 créditos por
        sector activado. El científico (azul) usa una ficha corporativa que linde con cada sector activado. El
        científico no puede repetir ficha en la misma acción.
    evidence: corroborated
    cites: [zh-aid, ko-impl, merchants, meeplejaune]
    see: [exploit-fees, cannot-exploit]

  - id: exploit-fees
    kind: rule
    section:
      en: Exploiting the crater
      es: Explotar el cráter
    title:
      en: "Exploiting the crater: fees"
      es: "Explotar el cráter: pagos"
    text:
      en: >-
        When exploiting, sectors where you have a structure are free. For every other activated sector, pay
        the fee shown on your slot, 1 to 3 credits, to the owner of its largest structure. You must hold the
        full sum before placing, so a Technician's upcoming credits do not count. The bank takes the fee where
        the largest structure is an Evergreen farm or a neutral Dome. A sector with only a farm still
        activates.
      es: >-
        Al explotar, los sectores donde tienes estructura son gratis. Por cada uno de los demás sectores
        activados pagas la tarifa impresa en tu casilla, de 1 a 3 créditos, al dueño de su estructura más
        grande. Debes tener todo el dinero antes de colocar el astronauta: no vale lo que el técnico va a
        ganar. Si la estructura mayor es una cúpula neutral o una granja de Evergreen, pagas a la banca. Un
        sector con solo una granja también se activa.
    evidence: corroborated
    cites: [zh-aid, zh-faq, ko-impl, merchants]
    see: [cannot-exploit, agency-leaders]

  - id: command-actions
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Command actions
      es: Acciones de comando
    text:
      en: >-
        The three Command actions are building a structure, funding a project and performing up to 3
        corporation actions. Astronauts of every colour may take every Command action. Place the astronaut on
        the leftmost free slot and pay that slot's credits. Each Command action therefore grows dearer through
        the round.
      es: >-
        Hay tres acciones de comando: construir una estructura, financiar un proyecto o hacer hasta 3 acciones
        corporativas. Un astronauta de cualquier color sirve para cualquiera de ellas. El astronauta va a la
        casilla libre más a la izquierda y pagas los créditos que esta indique. Por eso cada acción de comando
        se encarece durante la ronda.
    evidence: corroborated
    cites: [zh-aid, ko-impl, merchants]
    see: [command-slot-costs, command-bonus]

  - id: command-slot-costs
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Command slot costs
      es: Coste de las casillas de comando
    text:
      en: >-
        Every Command action has a separate, limited line of slots. With two players the slots cost, left to
        right, 0, 1, 2, 3 and 4 credits. With three players the slots cost 0, 1, 2, 3, 4 and 5. With four
        players the slots cost 0, 0, 1, 2, 3, 4 and 5. A full line closes that action until the next round.
      es: >-
        Cada acción de comando tiene su propia fila limitada de casillas. Con dos jugadores las casillas
        cuestan, de izquierda a derecha, 0, 1, 2, 3 y 4 créditos. Con tres jugadores cuestan 0, 1, 2, 3, 4 y
        5. Con cuatro jugadores cuestan 0, 0, 1, 2, 3, 4 y 5. Si la fila se llena, esa acción queda cerrada el
        resto de la ronda.
    evidence: single-source
    cites: [ko-impl]
    see: [workshop-abilities]

  - id: command-bonus
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Command colour bonus
      es: Bonus de color en las acciones de comando
    text:
      en: >-
        The matching astronaut earns a bonus once the Command action is completely finished. Building with an
        Engineer (yellow) lets you place or activate a corporation token next to the new structure. Funding a
        project with a Technician (red) gives you 1 corporation action. Taking corporation actions with a
        Scientist (blue) moves 1 Lunar Gateway astronaut into your base, if there is room.
      es: >-
        Usar el astronauta adecuado da un bonus, que se recibe tras resolver toda la acción. El ingeniero
        (amarillo) que construye coloca o activa una ficha corporativa junto a la nueva estructura. El técnico
        (rojo) que financia un proyecto obtiene 1 acción corporativa. El científico (azul) que hace acciones
        corporativas trae 1 astronauta de la Lunar Gateway a tu base, si hay sitio.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [corporation-token-placement, orbital-assembly-card]

  - id: corporation-token-placement
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Placing corporation tokens
      es: Colocar fichas de corporación
    text:
      en: >-
        After building with an Engineer, pick a corporation. If that corporation has no token bordering the
        sector, take one off its board, put it on a free token space of the sector and activate it. If that
        corporation already has a token there, simply activate it. With no free token space, your only option
        is to activate a token already present. Each token leaving a corporation's board raises its project
        prices.
      es: >-
        Tras construir con un ingeniero, elige una corporación. Si esa corporación no tiene ficha alrededor
        del sector, pasa una de su tablero a un espacio libre de allí y actívala. Si esa corporación ya tiene
        una ficha allí, solo la activas. Sin espacios libres, únicamente puedes activar una ficha ya presente.
        Cada ficha que sale del tablero de una corporación encarece sus proyectos.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [project-costs]

  - id: solar-panel-build
    kind: rule
    section:
      en: Energy and solar panels
      es: Energía y paneles solares
    title:
      en: Building a solar panel
      es: Construir un panel solar
    text:
      en: >-
        During a Command action you may also build a solar panel for 1 Rare Earth, at any moment of that
        action. The limit is one panel per turn. The next panel on the rim moves to the central hex, and
        energy rises by 1 or 2, as shown for that panel. Panels in the centre have no owner, so anyone can use
        one to power a sector.
      es: >-
        En cualquier momento de una acción de comando, y además de ella, puedes gastar 1 tierra rara para
        construir un panel solar. El límite es un panel por turno. Lleva el siguiente panel del borde al
        hexágono central y sube la energía 1 o 2, según indique ese panel. Los paneles del centro no tienen
        dueño: cualquiera puede tomarlos para dar energía a un sector.
    evidence: corroborated
    cites: [zh-aid, ko-impl, merchants]
    see: [solar-panel-blocked, energy-track]

  - id: energy-track
    kind: rule
    section:
      en: Energy and solar panels
      es: Energía y paneles solares
    title:
      en: The energy track
      es: La pista de energía
    text:
      en: >-
        All players share one energy track. Energy starts on 4 with two players, 5 with three and 6 with four.
        Each energy you produce moves the marker one space, and every reputation symbol it moves onto earns
        you 1 reputation. Other spaces give nothing, so moving two may earn only 1 reputation. While the track
        is below 3, you may buy energy with credits when funding a project.
      es: >-
        La energía es una sola pista común a todos. La energía empieza en 4 con dos jugadores, en 5 con tres y
        en 6 con cuatro. Al producir energía, el marcador avanza una casilla por unidad y ganas 1 de
        reputación por cada casilla con símbolo de reputación en la que entre. Las demás casillas no dan nada,
        así que avanzar dos puede dar solo 1 de reputación. Con la pista por debajo de 3, puedes comprar
        energía con créditos al financiar un proyecto.
    note:
      en: >-
        Sources disagree on buying energy: one allows it in any Command action, another only when funding.
        Only the second gives prices: 4 credits for 5 energy at level 0, 3 for 3 at level 1, and 2 for 1 at
        level 2.
      es: >-
        Las fuentes discrepan sobre comprar energía: una lo permite en cualquier acción de comando y otra solo
        al financiar. Solo la segunda da precios: 4 créditos por 5 de energía en el nivel 0, 3 por 3 en el
        nivel 1 y 2 por 1 en el nivel 2.
    evidence: corroborated
    cites: [zh-aid, zh-faq, ko-impl, merchants]
    see: [solar-panel-blocked]

  - id: free-actions
    kind: rule
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Free actions
      es: Acciones gratuitas
    text:
      en: >-
        Some things on your turn use neither an astronaut nor a corporation action. One solar panel can be
        built as part of a Command action. Space Robotics lets you attach a spare robot to a factory whenever
        you like in your turn. To Mars lets you spend 1 Rare Earth on a ship solar panel, beside a section
        holding one of your modules.
      es: >-
        Algunas cosas no gastan astronauta ni acción corporativa. Durante una acción de comando puedes
        construir un panel solar. Con Space Robotics puedes conectar un robot libre a una fábrica en cualquier
        momento de tu turno. Con To Mars puedes pagar 1 tierra rara por un panel en la nave, junto a una
        sección donde tengas un módulo.
    evidence: single-source
    cites: [ko-impl]
    see: [solar-panel-build]

  - id: build-structure
    kind: rule
    section:
      en: Structures
      es: Estructuras
    title:
      en: Building a structure
      es: Construir una estructura
    text:
      en: >-
        To build a structure, pay the cost that your board shows and place it in a powered sector. A sector is
        powered if it has a solar panel. An unpowered sector must first get a panel, taken from the central
        hex or built on the spot. Right after building, astronauts already in your base may move into the new
        structure. Astronauts not moved then must wait until Maintenance.
      es: >-
        Para construir, paga el coste indicado en tu tablero y lleva la estructura a un sector con energía. Un
        sector tiene energía si tiene panel solar. A un sector sin panel hay que ponerle antes uno del
        hexágono central o uno que construyas en ese momento. Justo después de construir puedes pasar
        astronautas de otras partes de tu base a la nueva estructura. Los astronautas que no muevas entonces
        esperan al Mantenimiento.
    evidence: corroborated
    cites: [zh-aid, ko-impl, merchants]
    see: [structure-placement, building-costs, solar-panel-build]

  - id: building-costs
    kind: rule
    section:
      en: Structures
      es: Estructuras
    title:
      en: Structure costs, sizes and capacity
      es: Coste, tamaño y capacidad de las estructuras
    text:
      en: >-
        A Dome costs 1 Titanium and has size 1. A Workshop costs 2 Titanium and has size 2. A Laboratory costs
        3 Titanium plus 1 Rare Earth plus 1 energy, and has size 3. The Headquarters costs 4 Titanium plus 1
        Rare Earth plus 2 energy, and has size 6. A structure's size is also the number of astronauts it
        holds. Each player has five Domes, three Workshops, three Laboratories and one Headquarters.
      es: >-
        Una cúpula cuesta 1 titanio y es de tamaño 1. Un taller cuesta 2 titanios y es de tamaño 2. Un
        laboratorio cuesta 3 titanios, 1 tierra rara y 1 energía, y es de tamaño 3. La sede cuesta 4 titanios,
        1 tierra rara y 2 energías, y es de tamaño 6. Cada estructura aloja tantos astronautas como su tamaño.
        Cada jugador tiene cinco cúpulas, tres talleres, tres laboratorios y una sede.
    evidence: single-source
    cites: [ko-impl]

  - id: build-order
    kind: faq
    section:
      en: Structures
      es: Estructuras
    title:
      en: Building order
      es: Orden de construcción
    question:
      en: Which structures must be built in a fixed order?
      es: ¿Qué estructuras hay que construir en un orden fijo?
    text:
      en: >-
        Only the Domes, on your board's top row, must be built in order: left to right, since later Domes pay
        better rewards. You may build Workshops, Laboratories and the Headquarters in whatever order you like.
      es: >-
        Solo las cúpulas de la fila superior de tu tablero tienen orden fijo, de izquierda a derecha, porque
        las últimas dan mejores premios. Los talleres, los laboratorios y la sede se construyen en el orden
        que quieras.
    evidence: corroborated
    cites: [zh-faq, ko-impl]
    see: [dome-bonuses]

  - id: dome-bonuses
    kind: rule
    section:
      en: Structures
      es: Estructuras
    title:
      en: Dome building rewards
      es: Premios por construir cúpulas
    text:
      en: >-
        Your first two Domes, including the setup one, give no building reward. The third Dome grants 1
        corporation action. The fourth Dome funds a project for free. The fifth Dome scores 5 VP.
      es: >-
        Las dos primeras cúpulas, contando la de la preparación, no dan premio al construirse. La tercera
        cúpula da 1 acción corporativa. La cuarta cúpula permite financiar gratis un proyecto. La quinta
        cúpula da 5 puntos.
    evidence: single-source
    cites: [ko-impl]
    see: [build-order]

  - id: workshop-abilities
    kind: rule
    section:
      en: Structures
      es: Estructuras
    title:
      en: Workshop abilities
      es: Habilidades de los talleres
    text:
      en: >-
        A Workshop works only with astronauts of the matching type. Every Technician (red) housed in the
        Technician Workshop makes your projects 1 credit cheaper and cuts their energy requirement by 1. Every
        Scientist (blue) housed in the Scientist Workshop makes your Command slots 1 credit cheaper.
      es: >-
        Un taller solo funciona con astronautas de su tipo. Cada técnico (rojo) en el taller de técnicos baja
        en 1 tanto el precio en créditos como el requisito de energía de tus proyectos. Cada científico (azul)
        en el taller de científicos resta 1 crédito al coste de casilla de tus acciones de comando.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [workshop-discount]

  - id: laboratory-abilities
    kind: rule
    section:
      en: Structures
      es: Estructuras
    title:
      en: Laboratory abilities
      es: Habilidades de los laboratorios
    text:
      en: >-
        When you build a Laboratory, its one-off ability triggers, and so do those of all your earlier
        Laboratories. One Laboratory mines the resource of a sector. Another Laboratory gives 3 credits. The
        remaining Laboratory activates a corporation token on a sector's border.
      es: >-
        Al construir un laboratorio activas su habilidad puntual y repites las de todos los que construiste
        antes. Un laboratorio extrae el recurso de un sector. Otro laboratorio da 3 créditos. El laboratorio
        restante activa una ficha corporativa que linde con un sector.
    note:
      en: >-
        It is not certain which sector these abilities use. One source uses the new Laboratory's sector;
        another could mean either the latest Laboratory or the previous one.
      es: >-
        No está claro qué sector usan estas habilidades. Una fuente usa el del laboratorio nuevo; otra puede
        referirse tanto al último laboratorio como al anterior.
    evidence: corroborated
    cites: [zh-aid, ko-impl]

  - id: fund-project
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Funding a project
      es: Financiar un proyecto
    text:
      en: >-
        To fund a project, pick either of any corporation's two face-up cards. The corporation's board shows a
        price in credits, an energy minimum and the energy to spend. Energy must stand at that minimum or
        higher, but the shared track drops only by the energy spent. After paying, take the card and apply its
        immediate effect, if any. Then turn up a new card, as long as the deck has one. The energy minimum
        does not apply to a project funded for free.
      es: >-
        Para financiar un proyecto, elige una de las dos cartas visibles de cualquier corporación. El tablero
        de la corporación indica el precio en créditos, la energía mínima y la energía que se gasta. La pista
        común debe estar al menos en el mínimo, pero solo se resta el gasto. Paga, toma la carta y resuelve su
        efecto inmediato si lo tiene. Después repón la carta si queda mazo. Un proyecto financiado gratis
        ignora el mínimo de energía.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [project-costs, workshop-abilities, energy-track]

  - id: project-costs
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Project prices
      es: Precio de los proyectos
    text:
      en: >-
        A project's price rises with each token moved off its corporation's board onto the crater since setup.
        With no token moved: 4 credits, energy minimum 4, spend 1 energy. With 1 token moved: 5 credits,
        minimum 5, spend 1. With 2 tokens moved: 6 credits, minimum 5, spend 2. With 3 tokens moved: 7
        credits, minimum 6, spend 1. With 4 tokens moved: 8 credits, minimum 6, spend 2.
      es: >-
        El precio de un proyecto sube con cada ficha que pasa del tablero de su corporación al cráter desde la
        preparación. Sin fichas movidas: 4 créditos, energía mínima 4 y gastas 1 de energía. Con 1 ficha
        movida: 5 créditos, mínimo 5 y gastas 1. Con 2 fichas movidas: 6 créditos, mínimo 5 y gastas 2. Con 3
        fichas movidas: 7 créditos, mínimo 6 y gastas 1. Con 4 fichas movidas: 8 créditos, mínimo 6 y gastas
        2.
    evidence: single-source
    cites: [ko-impl]
    see: [fund-project, workshop-abilities]

  - id: project-energy-cards
    kind: faq
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Cards that produce energy when funding
      es: Cartas que producen energía al financiar
    question:
      en: Can I use a card that produces energy when I fund a project, and then not fund one?
      es: ¿Puedo usar una carta que produce energía al financiar y luego no financiar ningún proyecto?
    verdict: "no"
    text:
      en: >-
        A card whose effect produces energy on funding a project works only if you actually finish funding.
        You cannot trigger that card merely for the energy track's reputation.
      es: >-
        Una carta que produce energía cuando financias un proyecto solo puede usarse si de verdad completas la
        financiación. No vale activarla solo para ganar la reputación de la pista de energía.
    evidence: single-source
    cites: [zh-faq]

  - id: corporation-actions
    kind: rule
    section:
      en: Command actions and projects
      es: Acciones de comando y proyectos
    title:
      en: Corporation and reputation-track actions
      es: Acciones corporativas y de la pista de reputación
    text:
      en: >-
        You may spend a corporation action on a corporation board, on a project card of yours or on the
        reputation track. Board actions can be repeated by paying each time. Once-per-round cards cannot be
        repeated. Each reputation-track action works once per turn. The reputation track offers 2 reputation
        (from level 0), 1 Titanium (from 4), 1 Rare Earth (from 8) and activating any one corporation token of
        the main board (from 12). A track action is available the moment you reach its level.
      es: >-
        Una acción corporativa puede ser del tablero de una corporación, de una de tus cartas de proyecto o de
        la pista de reputación. Las acciones de tablero se pueden repetir pagando cada vez. Las cartas de una
        vez por ronda no se pueden repetir. Cada acción de la pista de reputación se usa una vez por turno. La
        pista ofrece 2 de reputación (desde el nivel 0), 1 titanio (desde 4), 1 tierra rara (desde 8) y
        activar cualquier ficha corporativa del tablero principal (desde 12). Puedes usar una acción de la
        pista en cuanto alcanzas su nivel.
    evidence: corroborated
    cites: [zh-aid, zh-faq, ko-impl]

  - id: lunar-gateway
    kind: rule
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Visiting the Lunar Gateway
      es: Visitar la Lunar Gateway
    text:
      en: >-
        An astronaut of any colour may visit the Lunar Gateway as a main action. The visit gives three things,
        in any order: 3 credits, 1 corporation action and 1 Gateway astronaut for your base. The astronaut you
        take cannot be the one you just sent. You take no astronaut if the Gateway has no other, or if your
        base is full.
      es: >-
        Cualquier astronauta puede visitar la Lunar Gateway como acción principal. En el orden que prefieras,
        ganas 3 créditos, haces 1 acción corporativa y llevas 1 astronauta de la Gateway a tu base. El
        astronauta que te llevas no puede ser el que acabas de enviar. No te llevas ninguno si no hay otro en
        la Gateway o si tu base está llena.
    evidence: corroborated
    cites: [zh-aid, ko-impl]

  - id: goal-values
    kind: rule
    section:
      en: Goals and reputation
      es: Objetivos y reputación
    title:
      en: Claiming goals and their values
      es: Reclamar objetivos y su valor
    text:
      en: >-
        You claim a corporation goal as your own turn ends, if you meet its condition, by placing your marker
        on one of its free spaces. Every corporation offers three goals, which give the first claimant 4, 8
        and 12 VP. The second claimant of those goals scores 2, 6 and 10 VP. The second-place spaces of 2 and
        10 VP are used only with three or more players. The second-place space of 6 VP is used only with four
        players.
      es: >-
        Los objetivos corporativos se reclaman al final de tu propio turno: cumples la condición y pones tu
        marcador en un espacio libre de ese objetivo. Cada corporación tiene tres objetivos, que dan 4, 8 y 12
        puntos al primero. El segundo en reclamarlos recibe 2, 6 y 10 puntos. Los segundos puestos de 2 y 10
        puntos solo se usan con tres o más jugadores. El segundo puesto de 6 puntos solo se usa con cuatro
        jugadores.
    evidence: single-source
    cites: [ko-impl, zh-aid]
    see: [objective-limit, objective-reputation-bonus]

  - id: maintenance-order
    kind: rule
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Order of Maintenance
      es: Pasos del Mantenimiento
    text:
      en: >-
        Maintenance has five steps, always in this order: corporation effects, handing out the crater
        astronauts, income, upkeep and emptying the Command slots. Since income comes first, new credits can
        pay the upkeep. Astronauts on Command slots go back to the general supply, not to any base.
      es: >-
        El Mantenimiento sigue un orden fijo: efectos de corporación, recogida de astronautas del cráter,
        ingresos, pago del mantenimiento y vaciado de las casillas de comando. Como se cobra antes de pagar,
        lo recién ingresado sirve para la factura. Los astronautas de las casillas de comando vuelven al
        suministro general, no a ninguna base.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [astronaut-retrieval, income, maintenance-cost]

  - id: astronaut-retrieval
    kind: rule
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Handing out crater astronauts
      es: Reparto de los astronautas del cráter
    text:
      en: >-
        In Maintenance, the crater astronauts are awarded one at a time, starting at the top slot and going
        clockwise. Each astronaut goes to the player with the largest total structure size in its row, no
        matter who placed it. If the winner's base has no room, the astronaut moves to the Lunar Gateway.
      es: >-
        En el Mantenimiento, los astronautas del borde del cráter se reparten uno a uno, en sentido horario
        desde la casilla superior. Cada uno va al jugador cuyas estructuras en esa fila sumen mayor tamaño,
        sin importar quién lo colocó. Si ese jugador no tiene sitio en su base, va a la Lunar Gateway.
    note:
      en: >-
        With two players, sources disagree on a row led by the neutral colour. The designer is reported to
        send that astronaut to the general supply, which is the likelier rule; another source ignores neutral
        Domes here.
      es: >-
        A dos jugadores, las fuentes discrepan si el color neutral domina la fila. Según una respuesta
        atribuida al diseñador, lo más probable, ese astronauta va al suministro general; otra fuente ignora
        aquí las cúpulas neutrales.
    evidence: corroborated
    cites: [zh-aid, ko-impl, zh-faq]
    see: [astronaut-assignment-tie, rearrange-astronauts, evergreen-farms]

  - id: rearrange-astronauts
    kind: rule
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Rearranging astronauts in your base
      es: Recolocar astronautas en tu base
    text:
      en: >-
        In Maintenance, right before income, you may rearrange the astronauts of your base as you like. You
        may rearrange even in a round when you gained no astronaut. There is room for one astronaut per space,
        plus one on the waiting space of your base. Astronauts left without a place move to the Lunar Gateway.
      es: >-
        En el Mantenimiento, justo antes de los ingresos, puedes mover e intercambiar libremente los
        astronautas de tu base. Puedes recolocarlos aunque no hayas recogido ninguno esa ronda. Cabe un
        astronauta por espacio, y uno más puede quedarse en el espacio de espera de tu base. Los astronautas
        que no quepan van a la Lunar Gateway.
    evidence: corroborated
    cites: [zh-aid, zh-faq, ko-impl]
    see: [build-structure]

  - id: income
    kind: rule
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Income
      es: Ingresos
    text:
      en: >-
        Collect income in turn order: corporation effects first, then your structures. An occupied Dome gives
        1 Titanium with an Engineer (yellow), 3 credits with a Technician (red) or 2 VP with a Scientist
        (blue). The Headquarters gives 1 reputation per astronaut inside, of any type.
      es: >-
        Los ingresos se cobran en orden de turno: primero los de efectos corporativos y luego los de tus
        estructuras. Una cúpula ocupada da 1 titanio con un ingeniero (amarillo), 3 créditos con un técnico
        (rojo) o 2 puntos con un científico (azul). La sede da 1 de reputación por cada astronauta que aloje,
        del tipo que sea.
    evidence: corroborated
    cites: [zh-aid, ko-impl]

  - id: maintenance-cost
    kind: rule
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Upkeep cost
      es: Coste de mantenimiento
    text:
      en: >-
        Every round, upkeep costs you 1 credit for each built Dome, 2 for each Workshop, 3 for each Laboratory
        and 4 for the Headquarters. Reputation raises the upkeep: by nothing at level 0, by 1 credit at levels
        1-4, by 2 at 5-8, by 3 at 9-12 and by 4 from 13 up.
      es: >-
        Cada ronda pagas de mantenimiento 1 crédito por cúpula construida, 2 por taller, 3 por laboratorio y 4
        por la sede. La reputación aumenta el mantenimiento: nada en el nivel 0, 1 crédito en 1-4, 2 en 5-8, 3
        en 9-12 y 4 con 13 o más.
    evidence: corroborated
    cites: [zh-aid, ko-impl]
    see: [workshop-discount, maintenance-shortfall, eco-maintenance-card]

  - id: maintenance-shortfall
    kind: faq
    section:
      en: Maintenance
      es: Mantenimiento
    title:
      en: Unable to pay upkeep
      es: No poder pagar el mantenimiento
    question:
      en: What happens if I cannot pay all my upkeep?
      es: ¿Qué pasa si no puedo pagar todo el mantenimiento?
    text:
      en: >-
        If you cannot cover your upkeep, hand over all your credits and lose 1 reputation per missing credit.
        When your reputation reaches 0, every credit still missing costs 2 VP. If you have run out of credits,
        reputation and VP, there is no further penalty.
      es: >-
        Si no puedes pagar todo el mantenimiento, entrega los créditos que tengas y pierde 1 de reputación por
        cada uno que falte. Con la reputación en 0, cada crédito restante cuesta 2 puntos. Si no te quedan
        créditos, reputación ni puntos, no ocurre nada más.
    evidence: corroborated
    cites: [zh-aid, zh-faq, ko-impl]
    see: [reputation-floor]

  - id: reputation-points
    kind: rule
    section:
      en: Goals and reputation
      es: Objetivos y reputación
    title:
      en: Reputation value and cap
      es: Valor y tope de la reputación
    text:
      en: >-
        In final scoring each reputation level is worth 1 VP, so level 9 gives 9. The reputation track ends at
        15. Any reputation gained above 15 turns into 1 VP apiece, immediately.
      es: >-
        En la puntuación final cada nivel de reputación vale 1 punto: el nivel 9 da 9. La pista de reputación
        termina en 15. Cada reputación que ganarías por encima de 15 se convierte al momento en 1 punto.
    evidence: corroborated
    cites: [zh-aid, ko-impl]

  - id: agency-leaders
    kind: rule
    section:
      en: Shuttles and turns
      es: Shuttles y turnos
    title:
      en: Agency leader abilities
      es: Habilidades de los líderes de agencia
    text:
      en: >-
        Building your Headquarters upgrades your agency leader's ability. Canada A: before acting, pay 2
        credits to swap your astronaut for a Gateway one (upgraded: free). Canada B: after building, pay 3
        credits to recruit a Gateway astronaut (upgraded: 1). Europe A: when exploiting, each sector that is
        not yours costs just 1 credit (upgraded: earn 1 credit for each activated sector). Europe B: after
        exploiting, pay 2 credits for a corporation action (upgraded: free). Japan A: projects cost 1 credit
        less (upgraded: 3 less). Japan B: after funding, pay 3 credits to activate that corporation's token
        (upgraded: 1). USA A: when building, pay 3 credits in place of 1 Titanium or 1 Rare Earth (upgraded:
        one of each, for 2 credits each). USA B: after building, pay 2 credits to mine that sector (upgraded:
        free).
      es: >-
        Construir tu sede mejora la habilidad de tu líder de agencia. Canadá A: antes de actuar, paga 2
        créditos para cambiar tu astronauta por uno de la Gateway (mejorado: gratis). Canadá B: tras
        construir, paga 3 créditos para reclutar un astronauta de la Gateway (mejorado: 1). Europa A: al
        explotar, cada sector ajeno cuesta solo 1 crédito (mejorado: ganas 1 crédito por sector activado).
        Europa B: tras explotar, paga 2 créditos por una acción corporativa (mejorado: gratis). Japón A: los
        proyectos cuestan 1 crédito menos (mejorado: 3 menos). Japón B: tras financiar, paga 3 créditos para
        activar la ficha de esa corporación (mejorado: 1). Estados Unidos A: al construir, paga 3 créditos en
        vez de 1 titanio o 1 tierra rara (mejorado: uno de cada, a 2 créditos cada uno). Estados Unidos B:
        tras construir, paga 2 créditos para extraer el recurso de ese sector (mejorado: gratis).
    note:
      en: >-
        Sources disagree on upgraded Europe A: one keeps the 1-credit fee, and another has it pay the normal
        fees.
      es: >-
        Las fuentes discrepan sobre Europa A mejorado: una mantiene la tarifa de 1 crédito y otra le hace
        pagar las tarifas normales.
    evidence: corroborated
    cites: [zh-aid, ko-impl]

  - id: two-player-neutral-domes
    kind: rule
    section:
      en: Setup
      es: Preparación
    title:
      en: Neutral Domes with two players
      es: Cúpulas neutrales a dos jugadores
    text:
      en: >-
        With two players, put 2 neutral Domes in their fixed crater sectors during setup. Both of those
        sectors also get a solar panel, so they begin the game powered.
      es: >-
        Con dos jugadores, pon 2 cúpulas neutrales en sus sectores fijos del cráter durante la preparación.
        Cada uno de esos sectores lleva además un panel solar, así que ya empieza con energía.
    note:
      en: >-
        Sources disagree on whether neutral Domes count for row majorities. The designer is reported to say
        that they do, and that an astronaut they win goes to the general supply; this is the likelier rule.
      es: >-
        Las fuentes discrepan sobre si las cúpulas neutrales cuentan para las mayorías de fila. Según una
        respuesta atribuida al diseñador, lo más probable, sí cuentan y el astronauta que ganan va al
        suministro general.
    evidence: corroborated
    cites: [zh-aid, ko-impl, feliscatus, zh-faq]
    players: [2]
    see: [exploit-fees]

  - id: corporations-in-play
    kind: rule
    section:
      en: Setup
      es: Preparación
    title:
      en: Corporations in play
      es: Corporaciones en juego
    text:
      en: >-
        Play each game with 3 corporations out of the 7. The seven are Moon Mining, Artemis Tours, Selenium
        Research, To Mars, Evergreen Farms, Space Robotics and Sky Watch. Every corporation adds projects, a
        corporation action and goals of its own. For a first game, the recommended three are Moon Mining,
        Selenium Research and Artemis Tours.
      es: >-
        Cada partida usa 3 de las 7 corporaciones. Las siete son Moon Mining, Artemis Tours, Selenium
        Research, To Mars, Evergreen Farms, Space Robotics y Sky Watch. Cada corporación aporta sus proyectos,
        su acción corporativa y sus objetivos. Para la primera partida se recomiendan Moon Mining, Selenium
        Research y Artemis Tours.
    evidence: corroborated
    cites: [zh-aid, ko-impl, publisher]

  - id: artemis-tours
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Artemis Tours: tourists"
      es: "Artemis Tours: turistas"
    text:
      en: >-
        Activating an Artemis Tours token gains you 1 tourist. A tourist takes up an empty astronaut space of
        your base. The Artemis corporation action sends as many tourists as you like from your base onto your
        Artemis projects. Tourists fill a project's spots from the left, and you earn what each spot shows.
        All tourists go home when Maintenance begins. Each departing tourist scores 3, 2 or 1 VP: the value of
        the lowest unfilled row on the Artemis board. The Artemis goals need 2, 3 and 4 tourists placed on
        your projects.
      es: >-
        La ficha de Artemis Tours te da 1 turista. Un turista necesita un espacio de astronauta libre en tu
        base. La acción corporativa de Artemis pasa los turistas que quieras de tu base a tus proyectos de
        Artemis. Los turistas llenan los huecos de izquierda a derecha, y cobras lo que muestra cada hueco. Al
        inicio del Mantenimiento todos los turistas se van. Cada turista que se va da 3, 2 o 1 puntos: el
        valor de la fila incompleta más baja del tablero de Artemis. Los objetivos de Artemis piden 2, 3 y 4
        turistas en tus proyectos.
    evidence: single-source
    cites: [ko-impl]

  - id: moon-mining
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Moon Mining: Helium-3 and shipping"
      es: "Moon Mining: helio-3 y envíos"
    text:
      en: >-
        Activating a Moon Mining token gains you 1 Helium-3. With the Moon Mining corporation action, you ship
        what a free shipping slot asks for (Helium-3, Rare Earth or both) and take its reward. A cargo token
        then covers that slot until Maintenance. Use 6 cargo tokens with two players, 8 with three and 10 with
        four. The three Moon Mining goals need one Laboratory next to a Moon Mining token, two Workshops next
        to Moon Mining tokens, and three of its projects.
      es: >-
        La ficha de Moon Mining da 1 helio-3. Con la acción corporativa de Moon Mining envías lo que pide una
        casilla de envío libre (helio-3, tierras raras o ambos) y cobras su recompensa. Una ficha de carga
        bloquea después esa casilla hasta el Mantenimiento. Se usan 6 fichas de carga con dos jugadores, 8 con
        tres y 10 con cuatro. Los tres objetivos de Moon Mining piden un laboratorio junto a una ficha de Moon
        Mining, dos talleres junto a esas fichas y tres proyectos de Moon Mining.
    evidence: single-source
    cites: [ko-impl]

  - id: selenium-research
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Selenium Research: samples and experiments"
      es: "Selenium Research: muestras y experimentos"
    text:
      en: >-
        A Selenium Research token shows two sample types, and activating it gains you one of each. With the
        Selenium corporation action, you pay the samples that an experiment needs, choosing among the 3 on
        display. You keep the experiment tile and its benefits. New experiments are turned up only when your
        turn ends. In Maintenance the display is swapped for the next round's tiles. The Selenium goals need
        2, 4 and 6 finished experiments.
      es: >-
        La ficha de Selenium Research da una muestra de cada uno de los dos tipos que enseña. Con la acción
        corporativa de Selenium pagas las muestras de uno de los 3 experimentos visibles. Te quedas la loseta
        del experimento, con sus beneficios. Los experimentos solo se reponen al final de tu turno. En el
        Mantenimiento, los experimentos visibles se cambian por los de la ronda siguiente. Los objetivos de
        Selenium piden 2, 4 y 6 experimentos completados.
    evidence: single-source
    cites: [ko-impl]

  - id: evergreen-farms
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Evergreen Farms: plants and farms"
      es: "Evergreen Farms: plantas y granjas"
    text:
      en: >-
        Activating an Evergreen Farms token gains you 2 plants. The Evergreen corporation action builds a
        farm: size 1 for 1 plant, size 2 for 3 plants or size 3 for 5 plants. The farm goes in a sector
        holding one of your structures, and you then mine that sector. That sector cannot already hold a farm,
        or a structure of the farm's size. Farms are neutral and add to nobody's row majority. In Maintenance,
        the winner of a crater astronaut is paid by each farm in its row: 1 VP (size 1), 1 reputation (size 2)
        or 2 VP (size 3).
      es: >-
        La ficha de Evergreen Farms da 2 plantas. La acción corporativa de Evergreen construye una granja: de
        tamaño 1 por 1 planta, de tamaño 2 por 3 plantas o de tamaño 3 por 5 plantas. La granja va en un
        sector donde tengas estructura, y después extraes el recurso de ese sector. En ese sector no puede
        haber ya una granja ni una estructura del tamaño de la granja. Las granjas son neutrales y no cuentan
        para la mayoría de nadie. Quien gana un astronauta del cráter en el Mantenimiento cobra por cada
        granja de esa fila: 1 punto (tamaño 1), 1 de reputación (tamaño 2) o 2 puntos (tamaño 3).
    evidence: single-source
    cites: [ko-impl]
    see: [exploit-fees]

  - id: sky-watch
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Sky Watch: track and defense programs"
      es: "Sky Watch: pista y programas de defensa"
    text:
      en: >-
        Activating a Sky Watch token advances you 1 step on the Sky Watch track, whose last step is 12. With
        the Sky Watch corporation action, you contribute to a defense program by paying for one of its free
        slots. Contributing requires energy at 4 or higher. Program 1 is available from step 1, program 2 from
        step 5 and program 3 from step 9. A contribution scores 3 VP at steps 1-2, 4 at 3-4, 5 at 5-6, 6 at
        7-8, 7 at 9-10 and 8 at 11-12. A contribution also gives 2 reputation at steps 1-4, 1 at 5-8 and none
        from step 9. The Sky Watch goals need steps 5, 8 and 11.
      es: >-
        La ficha de Sky Watch te avanza 1 paso en la pista de Sky Watch, que acaba en 12. Con la acción
        corporativa de Sky Watch contribuyes a un programa de defensa pagando una de sus casillas libres.
        Contribuir exige que la energía esté en 4 o más. El programa 1 se abre en el paso 1, el programa 2 en
        el paso 5 y el programa 3 en el paso 9. Una contribución da 3 puntos en los pasos 1-2, 4 en 3-4, 5 en
        5-6, 6 en 7-8, 7 en 9-10 y 8 en 11-12. Una contribución da además 2 de reputación en los pasos 1-4, 1
        en 5-8 y nada desde el 9. Los objetivos de Sky Watch piden los pasos 5, 8 y 11.
    note:
      en: >-
        Sources disagree on the free contribution of the D.A.R.T. project. The designer is reported to say
        that it needs no minimum energy, which is the likelier rule; another source still requires 4.
      es: >-
        Las fuentes discrepan sobre la contribución gratuita del proyecto D.A.R.T. Según una respuesta
        atribuida al diseñador, lo más probable, no exige energía mínima; otra fuente sigue pidiendo 4.
    evidence: single-source
    cites: [ko-impl, zh-faq]
    see: [sky-watch-asteroid, defense-network-card]

  - id: sky-watch-asteroid
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Sky Watch: asteroid impact"
      es: "Sky Watch: impacto del asteroide"
    text:
      en: >-
        Sky Watch's three defense programs work in sequence. The first program shows where the asteroid will
        strike. The second program confines the damage to the target sector, sparing its neighbours. The third
        program stops the impact altogether. An asteroid that is not stopped hits at game end, and you lose VP
        for each point of size that your structures have in damaged sectors. The loss per point of size
        depends on your Sky Watch step: 6 VP at steps 0-1, 5 at 2-3, 4 at 4-5, 3 at 6-7, 2 at 8-9, 1 at 10-11
        and 0 at 12. Damaged structures remain on the board and score as usual.
      es: >-
        Los tres programas de defensa de Sky Watch surten efecto en orden. El primer programa revela dónde
        caerá el asteroide. El segundo programa limita el daño a ese sector, sin sus vecinos. El tercer
        programa evita el impacto. Si no se evita, el asteroide cae al final de la partida y pierdes puntos
        por cada unidad de tamaño de tus estructuras en sectores dañados. La pérdida por unidad de tamaño
        depende de tu paso en Sky Watch: 6 puntos en los pasos 0-1, 5 en 2-3, 4 en 4-5, 3 en 6-7, 2 en 8-9, 1
        en 10-11 y 0 en el 12. Las estructuras dañadas siguen en su sitio y puntúan con normalidad.
    evidence: single-source
    cites: [ko-impl]
    see: [sky-watch]

  - id: space-robotics
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "Space Robotics: robots and factories"
      es: "Space Robotics: robots y fábricas"
    text:
      en: >-
        Activating a Space Robotics token gains you 1 robot. With the Space Robotics corporation action, you
        buy a factory of a kind you lack. A level 1 factory costs 1 Titanium, a level 2 costs 1 Rare Earth,
        and a level 3 costs 1 Titanium plus 5 credits. A factory does nothing without a connected robot. A
        level 2 factory gives its immediate reward only if you connect it on buying it. A connected level 3
        factory scores up to 12 VP: depending on its kind, 2 VP per project, per connected factory or per 3
        size built. The Space Robotics goals need 2, 3 and 4 factories connected.
      es: >-
        La ficha de Space Robotics da 1 robot. Con la acción corporativa de Space Robotics compras una fábrica
        de un tipo que no tengas. La fábrica de nivel 1 cuesta 1 titanio, la de nivel 2 cuesta 1 tierra rara y
        la de nivel 3 cuesta 1 titanio y 5 créditos. Una fábrica solo funciona mientras tenga un robot
        conectado. Una fábrica de nivel 2 solo da su premio inmediato si se conecta al comprarla. Una fábrica
        de nivel 3 conectada da hasta 12 puntos: según su tipo, 2 por proyecto, por fábrica conectada o por
        cada 3 de tamaño construido. Los objetivos de Space Robotics piden 2, 3 y 4 fábricas conectadas.
    evidence: single-source
    cites: [ko-impl]
    see: [free-actions]

  - id: to-mars
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "To Mars: tickets and modules"
      es: "To Mars: billetes y módulos"
    text:
      en: >-
        Activating a To Mars token gains you 1 ticket. With the To Mars corporation action, you spend a ticket
        and transfer a crater structure of yours onto the Mars ship as a module. Sending a Dome pays 3
        credits, a Workshop pays 1 Titanium and a Laboratory pays 1 Rare Earth. The Headquarters cannot be
        sent to the ship. A structure on the ship remains built on your board. If the move empties a sector,
        its solar panel goes back to the central hex, where anyone may take it. An astronaut you gain may take
        a ship seat of its colour next to a module of yours, instead of joining your base, and scores 5, 4 or
        3 VP.
      es: >-
        La ficha de To Mars da 1 billete. Con la acción corporativa de To Mars gastas un billete y llevas una
        estructura tuya del cráter a la nave de Marte, como módulo. Enviar una cúpula da 3 créditos, un taller
        da 1 titanio y un laboratorio da 1 tierra rara. La sede no puede ir a la nave. La estructura enviada
        sigue contando como construida en tu tablero. Si su sector queda vacío, el panel solar vuelve al
        hexágono central y cualquiera puede usarlo. Al ganar un astronauta, en vez de llevarlo a tu base
        puedes sentarlo en un asiento de su color de la nave, junto a un módulo tuyo, por 5, 4 o 3 puntos.
    evidence: single-source
    cites: [ko-impl, zh-faq]
    see: [to-mars-scoring, free-actions, orbital-assembly-card]

  - id: to-mars-scoring
    kind: rule
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: "To Mars: scoring the ship"
      es: "To Mars: puntuación de la nave"
    text:
      en: >-
        A Mars ship section scores at game end only if it is complete: every module space filled and its two
        solar panels built. Empty astronaut seats do not stop a section from scoring. In each complete
        section, the players with modules rank by total module size: first gets 10 VP, second 6, third 3 and
        fourth nothing. The player who put a module in that section earliest wins a tie.
      es: >-
        Al final de la partida, una sección de la nave de Marte solo puntúa si tiene todos sus espacios de
        módulo ocupados y sus dos paneles solares. Los asientos de astronauta pueden estar vacíos. En cada
        sección completa, quienes tengan módulos se ordenan por tamaño total: el primero gana 10 puntos, el
        segundo 6, el tercero 3 y el cuarto nada. El empate lo gana quien puso antes un módulo en esa sección.
    evidence: single-source
    cites: [ko-impl]
    see: [to-mars]

  - id: eco-maintenance-card
    kind: faq
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: Eco-Maintenance card
      es: Carta Eco-Maintenance
    question:
      en: How much upkeep does one plant cover with Eco-Maintenance?
      es: ¿Cuánto mantenimiento cubre una planta con Eco-Maintenance?
    text:
      en: >-
        Eco-Maintenance, an Evergreen Farms project, lets 1 plant pay the whole upkeep of one structure of any
        size. You choose structure by structure whether to pay with a plant.
      es: >-
        Con el proyecto Eco-Maintenance de Evergreen Farms, 1 planta cubre todo el mantenimiento de una
        estructura, sea del tamaño que sea. Decides por separado para cada estructura construida si la pagas
        con una planta.
    evidence: corroborated
    cites: [zh-faq, ko-impl]
    see: [maintenance-cost]

  - id: defense-network-card
    kind: faq
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: Defense Network card
      es: Carta Defense Network
    question:
      en: With Defense Network, when do I count the opponents ahead of me on the Sky Watch track?
      es: Con Defense Network, ¿cuándo cuento los rivales que tengo por delante en la pista de Sky Watch?
    text:
      en: >-
        Defense Network, a Sky Watch project, grants extra Sky Watch steps for opponents who are ahead of you.
        Count the opponents ahead before making any move. Catching one of them as you advance does not take
        the extra step away.
      es: >-
        El proyecto Defense Network de Sky Watch da pasos extra en su pista por los rivales que van por
        delante de ti. Cuenta esos rivales antes de empezar a moverte. Alcanzar a alguno durante el avance no
        anula el paso extra.
    evidence: corroborated
    cites: [zh-faq, ko-impl]
    see: [sky-watch]

  - id: orbital-assembly-card
    kind: faq
    section:
      en: The corporations
      es: Las corporaciones
    title:
      en: Orbital Assembly card
      es: Carta Orbital Assembly
    question:
      en: Do I get the Command action bonus when Orbital Assembly lets me build directly on the Mars ship?
      es: >-
        ¿Recibo el bonus de la acción de comando si construyo directamente en la nave de Marte con Orbital
        Assembly?
    verdict: "no"
    text:
      en: >-
        Building directly on the Mars ship with Orbital Assembly, a To Mars project, earns no Command action
        bonus. The colour of the astronaut is therefore irrelevant. The ship's resource reward for the module
        is still yours.
      es: >-
        Construir directamente en la nave de Marte con Orbital Assembly, un proyecto de To Mars, no da el
        bonus de la acción de comando. Por eso el color del astronauta da igual. La recompensa de recursos de
        la nave por ese módulo sí se cobra.
    evidence: single-source
    cites: [zh-faq]
    see: [to-mars, command-bonus]
