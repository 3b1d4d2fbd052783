format: 2
source:
  kind: summary
  name:
    en: Rules summary
    es: Resumen de reglas

references:
  godot:
    en: Italian fan implementation that cites the rulebook, GitHub Tannoiser2/world-Order
    es: Versión digital en italiano, hecha por aficionados, que cita el reglamento, GitHub Tannoiser2/world-Order
  webapp:
    en: Chinese fan implementation with expansions, on GitHub (repository name unknown)
    es: >-
      Versión digital en chino con expansiones, hecha por aficionados, en GitHub (se desconoce el nombre del
      repositorio)
  calculator:
    en: Fan-made calculator for Threat and region scoring, GitHub Boatera/world-order
    es: Calculadora de amenaza y puntuación de regiones, hecha por aficionados, GitHub Boatera/world-order
  publisher:
    en: The publisher's pre-release articles at hegemonicproject.com and diethnos.com (opening parts only)
    es: Artículos de la editorial previos al lanzamiento, en hegemonicproject.com y diethnos.com (solo el principio)
  diaries:
    en: A reviewer's how-to-play overview at boardgamediaries.com (opening part only)
    es: Explicación de cómo se juega, de un reseñador, en boardgamediaries.com (solo el principio)

passages:
  - id: overview-rounds
    kind: overview
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: Rounds and phases of the game
      es: Rondas y fases de la partida
    text:
      en: >-
        A game runs for 6 rounds. Each round goes through the Preparation, Action and Aftermath phases, in
        that order. Round 1 skips Preparation.
      es: >-
        Se juegan 6 rondas. Cada ronda pasa, en este orden, por las fases de Preparación, Acción y
        Consecuencias. La primera ronda se salta la Preparación.
    see: [first-round]

  - id: overview-action-phase
    kind: overview
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: "Action phase: four turns"
      es: "Fase de Acción: cuatro turnos"
    text:
      en: >-
        Every player gets 4 turns in the Action phase. On your turn you play an Ability card to take actions
        such as Improve Relations, Trade or Build a Base.
      es: >-
        Durante la fase de Acción dispones de 4 turnos, igual que los demás. En tu turno juegas una carta de
        habilidad para hacer acciones, por ejemplo mejorar relaciones, comerciar o construir una base.
    see: [overview-strategic-assets, executive-order]

  - id: overview-strategic-assets
    kind: overview
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Using a Strategic Asset or passing
      es: Usar un activo estratégico o pasar
    text:
      en: >-
        On your turn you may use a Strategic Asset or pass, instead of resolving an Ability card. Each
        Strategic Asset works only once per game. To pass, lay one of your cards face down and collect 10
        money.
      es: >-
        En tu turno puedes usar un activo estratégico o pasar, en vez de resolver una carta de habilidad. Cada
        activo estratégico sirve una sola vez por partida. Para pasar, pon boca abajo una carta de tu mano y
        cobra 10 monedas.
    see: [strategic-asset-cards, empty-hand]

  - id: overview-scoring-rounds
    kind: overview
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: When and which regions score
      es: Cuándo y qué regiones se puntúan
    text:
      en: >-
        Regions are scored at the end of rounds 3 and 6. A region scores only if all its permanent Influence
        slots are occupied. Starting cubes count as Influence but do not fill the open slots. Europe has 4
        open permanent slots. East Asia-Pacific and Middle East-North Africa have 3 open permanent slots each.
        The Americas, Africa, Central Asia and South Asia have 2 open permanent slots each.
      es: >-
        Las regiones se puntúan al acabar las rondas 3 y 6. Una región solo puntúa si tiene ocupado cada uno
        de sus espacios permanentes. Los cubos iniciales cuentan como influencia, pero no rellenan los
        espacios abiertos. Europa tiene 4 espacios permanentes abiertos. Oriente Medio-Norte de África y Asia
        Oriental-Pacífico tienen 3 espacios permanentes abiertos cada una. América, África, Asia Central y
        Asia del Sur tienen 2 espacios permanentes abiertos cada una.
    see: [overview-influence-points]

  - id: overview-influence-points
    kind: overview
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Points for Influence cubes and majorities
      es: Puntos por cubos de influencia y mayorías
    text:
      en: >-
        In a region that scores, each Influence cube is worth 1 VP to its owner. On top of that, first, second
        and third place in Influence each earn a majority bonus. Fourth place earns a bonus only in Europe and
        Middle East-North Africa.
      es: >-
        En una región que puntúa, cada cubo de influencia da 1 PV a su dueño. Además, el primero, el segundo y
        el tercero en influencia ganan un bonus de mayoría. El cuarto solo gana bonus en Europa y en Oriente
        Medio-Norte de África.
    background:
      en: The summary mentions a bonus only for the player with the most Influence.
      es: El resumen solo menciona el bonus de quien tiene más influencia.
    cites: [godot, webapp, calculator]
    see: [overview-scoring-rounds, region-majority-bonuses, region-majority-ties]

  - id: overview-winner
    kind: overview
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Who wins
      es: Quién gana
    text:
      en: >-
        Whoever finishes with the most victory points wins. A tie for the win is settled by first-place region
        bonuses in the final scoring, then by Influence cubes on the board.
      es: >-
        Gana quien acabe con más puntos de victoria. Un empate lo decide el número de bonus de primer puesto
        regional en la puntuación final y, después, cuántos cubos tiene cada uno en el tablero.
    see: [victory]

  - id: setup-1
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: main board"
      es: "Montaje: tablero principal"
    text:
      en: Begin setup by laying the main board in the middle of the table.
      es: Empieza el montaje poniendo el tablero principal en mitad de la mesa.

  - id: setup-2
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: Growth cards"
      es: "Montaje: cartas de crecimiento"
    text:
      en: >-
        Sort the Growth cards by name and level. Take some Growth cards out depending on how many are playing.
      es: >-
        Agrupa las cartas de crecimiento según su nombre y su nivel. Retira las cartas de crecimiento que
        sobren para vuestro número de jugadores.

  - id: setup-3
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: Country cards"
      es: "Montaje: cartas de país"
    text:
      en: Shuffle each region's Country cards separately and leave two showing in that region's space.
      es: >-
        Baraja por separado las cartas de país de cada región y deja dos a la vista en el espacio de esa
        región.

  - id: setup-4
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: supply of money, Bases and FDI"
      es: "Montaje: reserva de monedas, bases y FDI"
    text:
      en: >-
        Make a common supply beside the board, with piles of money, Base tokens and FDI (foreign investment)
        tokens.
      es: >-
        Forma junto al tablero una reserva común con montones de monedas, fichas de base militar y fichas de
        FDI (inversión extranjera).

  - id: setup-5
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: starting Influence and round marker"
      es: "Montaje: influencia inicial y marcador de ronda"
    text:
      en: >-
        Put Influence cubes in each region to match its coloured spaces. Set the round marker on the first
        space.
      es: >-
        Pon en cada región los cubos de influencia que indican los colores de sus espacios. Sitúa el marcador
        de ronda en la primera casilla.

  - id: setup-6
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: choosing a power"
      es: "Montaje: elegir potencia"
    text:
      en: Each player picks a power and collects the board, starting cards, tokens and markers in its colour.
      es: >-
        Cada jugador escoge una potencia y recoge el tablero, las cartas iniciales, las fichas y los
        marcadores de su color.
    see: [two-player-powers]

  - id: setup-7
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: Majority tokens"
      es: "Montaje: fichas de mayoría"
    text:
      en: Place the 3 Majority tokens on the board, showing the side that matches the player count.
      es: >-
        Pon sobre el tablero las 3 fichas de mayoría, mostrando la cara que corresponda al número de
        jugadores.

  - id: setup-8
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: Ability card market"
      es: "Montaje: mercado de cartas de habilidad"
    text:
      en: Shuffle the market's Ability cards and deal 6 face up. The other market cards form a face-down deck.
      es: >-
        Mezcla las cartas de habilidad destinadas al mercado y saca 6 boca arriba. Las demás cartas del
        mercado forman un mazo boca abajo.

  - id: setup-9
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: Setup with 2 or 3 players
      es: Montaje con 2 o 3 jugadores
    text:
      en: >-
        With 2 or 3 players, put the Auto-Influence cards above the board. Get the Influence and Armies of the
        unplayed powers ready too.
      es: >-
        Con 2 o 3 jugadores, deja las cartas de influencia automática por encima del tablero. Prepara también
        la influencia y los ejércitos de las potencias que nadie lleva.
    players: [2, 3]
    see: [auto-influence]

  - id: setup-10
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: player board"
      es: "Montaje: tablero de jugador"
    text:
      en: >-
        Set your player board in front of you. Production cubes go on their starting spaces. Resource markers
        go at their starting levels. The Prosperity marker goes on the first space.
      es: >-
        Pon tu tablero delante de ti. Los cubos de producción van en sus casillas iniciales. Cada marcador de
        recurso va en su nivel inicial. El marcador de prosperidad va en la primera casilla.

  - id: setup-11
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: starting victory points"
      es: "Montaje: puntos de victoria iniciales"
    text:
      en: Add up the victory points on your starting Strategic Assets and put your score marker on that space.
      es: >-
        Suma los PV que muestran tus activos estratégicos iniciales y pon tu marcador de puntuación en esa
        casilla.
    see: [strategic-asset-cards]

  - id: setup-12
    kind: setup
    section:
      en: Setup
      es: Montaje
    title:
      en: "Setup: first turn order"
      es: "Montaje: orden de turno inicial"
    text:
      en: >-
        The player with the most starting victory points goes first in round 1. The others follow from most to
        fewest starting points. On a tie, the one with less starting money goes earlier.
      es: >-
        En la ronda 1 empieza quien tenga más puntos de victoria iniciales. Los demás le siguen de más a menos
        puntos iniciales. Si hay empate, va antes quien tenga menos dinero inicial.
    background:
      en: >-
        The summary says the opposite: that the first turn order runs from fewest starting points to most.
      es: >-
        El resumen dice lo contrario: que el primer orden de turno va de menos a más puntos iniciales.
    cites: [godot, webapp]
    see: [setup-11, starting-money]

  - id: victory
    kind: victory
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Winning, sources of points and tiebreakers
      es: Victoria, fuentes de puntos y desempates
    text:
      en: >-
        The most VP after round 6 wins. VP come from placing Influence, cubes in scored regions, majority
        bonuses and tokens, Prosperity, Growth cards, the powers' special scoring and unused cards at the end.
        Return on Investments pays money, not VP. A tie goes to whoever took the first-place bonus in more
        regions at the final scoring. The second tiebreaker is most Influence cubes on the board. Players
        still tied share the win.
      es: >-
        Gana quien tenga más PV tras la sexta ronda. Dan PV colocar influencia, los cubos de las regiones que
        puntúan, los bonus y las fichas de mayoría, la prosperidad, las cartas de crecimiento, la puntuación
        especial de las potencias y las cartas sin usar al final. Los retornos de inversión dan dinero, no PV.
        Un empate lo gana quien logre el bonus de primer puesto en más regiones en la puntuación final. El
        segundo desempate es tener más cubos en el tablero. Si el empate persiste, se comparte la victoria.
    background:
      en: >-
        The summary counts investment returns as a source of VP. It also leaves out the VP from placing
        Influence, Growth cards and the powers' special scoring.
      es: >-
        El resumen cuenta los retornos de inversión como fuente de PV. Además omite los PV por colocar
        influencia, por cartas de crecimiento y por la puntuación especial de las potencias.
    cites: [godot, webapp]

  - id: game-end
    kind: game-end
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: End of the game
      es: Final de la partida
    text:
      en: >-
        The game ends once round 6 is complete, Aftermath included. The Aftermath goes through Return on
        Investments, Prosperity, Threat and, in rounds 3 and 6 only, scoring. Region bonuses and Majority
        tokens are scored in both round 3 and round 6. Points for unused Strategic Assets and Executive Orders
        are added only once, at the end.
      es: >-
        La partida acaba al completar la ronda 6, con su fase de Consecuencias. Los pasos de Consecuencias son
        retornos de inversión, prosperidad, amenaza y, solo en las rondas 3 y 6, puntuación. Los bonus de
        región y las fichas de mayoría se puntúan tanto en la ronda 3 como en la 6. Los puntos por activos
        estratégicos y órdenes ejecutivas sin usar se suman una sola vez, al final.
    background:
      en: The summary reads as if majority bonuses were awarded only at the end of the game.
      es: El resumen da a entender que los bonus de mayoría solo se reparten al final de la partida.
    cites: [godot, webapp]
    see: [victory, unused-card-points]

  - id: country-stacking
    kind: faq
    section:
      en: Allies and Engage
      es: Aliados y compromiso
    title:
      en: Improving Relations with an existing ally
      es: Mejorar relaciones con un país ya aliado
    question:
      en: What happens if I Improve Relations with a country that is already my ally?
      es: ¿Qué pasa si mejoro relaciones con un país que ya es mi aliado?
    text:
      en: >-
        When you gain another card of a country that is already your ally, lay it over the old one, offset so
        that both cards' trade symbols show. If the old card was ready (face up), add 1 Influence to its
        region. The stack counts as a single country. Use the top card's features, and only the trade symbols
        of the card below.
      es: >-
        Si consigues otra carta de un país que ya es tu aliado, ponla sobre la anterior, algo desplazada para
        que se vean los símbolos de comercio de las dos. Si la carta que ya tenías estaba lista (boca arriba),
        pon 1 de influencia en su región. El montón cuenta como un único país. De la carta superior vale todo,
        y de la inferior, únicamente sus símbolos de comercio.
    see: [improve-relations]

  - id: trade-same-resource
    kind: faq
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Exporting and importing the same resource
      es: Exportar e importar el mismo recurso
    question:
      en: Can I export and import the same resource in one Trade action?
      es: ¿Puedo exportar e importar el mismo recurso en una sola acción de comercio?
    verdict: "no"
    text:
      en: >-
        You cannot both export and import the same resource in one Trade action, in either order. Each
        resource type may appear in only one transaction of that action.
      es: >-
        Un mismo recurso no se puede exportar e importar en una sola acción de comercio, sea en el orden que
        sea. Cada tipo de recurso entra como mucho en una transacción de esa acción.
    see: [trade-transactions]

  - id: buy-from-player
    kind: faq
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Buying from a player with no face-up Commerce card
      es: Comprar a un jugador sin cartas de comercio boca arriba
    question:
      en: What if I want to buy a resource from a player who has no face-up Commerce card for it?
      es: ¿Qué pasa si quiero comprar un recurso a un jugador que no tiene cartas de comercio boca arriba?
    text:
      en: >-
        A player with no face-up Commerce card for a resource can still sell it to you if they have it on the
        board, in their zone of interest or available. What you buy that way is deducted from the seller's
        stock on the board. A player with neither a face-up card nor any stock cannot sell you that resource.
      es: >-
        Un jugador sin carta de comercio boca arriba para un recurso aún puede vendértelo si dispone de él en
        el tablero, ya sea disponible o en su zona de interés. Lo que compres así se descuenta de las
        existencias del vendedor en el tablero. Quien no tenga ni carta boca arriba ni existencias no puede
        venderte ese recurso.
    note:
      en: >-
        One source says that zones of interest play no part: the goods come off the seller's player board, and
        only when no card is face up. Another allows no sale at all without a face-up card.
      es: >-
        Según una fuente, las zonas de interés no influyen: lo vendido sale del tablero de jugador del
        vendedor, y solo si no le quedan cartas boca arriba. Otra no permite vender sin carta boca arriba.
    cites: [webapp, godot]
    see: [trade-with-players]

  - id: secondary-production
    kind: faq
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Producing secondary resources
      es: Producir recursos secundarios
    question:
      en: How are secondary resources produced?
      es: ¿Cómo se producen los recursos secundarios?
    text:
      en: >-
        You may make any amount of a secondary resource up to what your production cube shows. For each unit
        you pay the cost listed in the Focus section. Primary resources that you have just produced can be
        used to pay.
      es: >-
        De un recurso secundario puedes fabricar las unidades que quieras, hasta lo que marque tu cubo de
        producción. Por cada unidad pagas el coste que figura en el apartado de enfoque. Para pagar valen los
        recursos primarios recién producidos.
    see: [production-costs, diplomacy-production-cost]

  - id: growth-card-levels
    kind: faq
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Growth card levels
      es: Niveles de las cartas de crecimiento
    question:
      en: In what order do I get Growth cards, and when do they become active?
      es: ¿En qué orden se consiguen las cartas de crecimiento y cuándo se activan?
    text:
      en: >-
        Your first Growth card must be level 1. Each new Growth card must be exactly one level above your
        last. You may buy a Growth card early, but its ability does not work until the round number reaches
        its level.
      es: >-
        Tu primera carta de crecimiento ha de ser de nivel 1. Cada nueva carta de crecimiento ha de tener
        justo un nivel más que la anterior. Puedes comprar una por adelantado, pero su habilidad no funciona
        hasta que el número de ronda iguale o supere su nivel.
    see: [get-growth-card]

  - id: turn-order
    kind: faq
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: Turn order each round
      es: Orden de turno de cada ronda
    question:
      en: How is turn order decided each round?
      es: ¿Cómo se decide el orden de turno en cada ronda?
    text:
      en: >-
        Turn order is chosen anew in each Preparation phase after round 1: start by sliding its markers down a
        little. The player with the fewest VP picks any position. The others then pick, from fewest to most
        VP. On a tie in VP, the one with less money picks first. If money is tied too, the one with less
        starting money picks first.
      es: >-
        El orden de turno se elige de nuevo en cada Preparación, desde la ronda 2: empieza bajando un poco sus
        marcadores. Quien tenga menos PV elige el puesto que quiera. Después eligen los demás, de menos a más
        PV. Con empate a PV, elige antes quien tenga menos dinero. Si también empatan en dinero, elige antes
        quien empezó la partida con menos.
    see: [setup-12, starting-money]

  - id: black-cubes
    kind: faq
    section:
      en: Influence
      es: Influencia
    title:
      en: Black Influence cubes
      es: Cubos de influencia negros
    question:
      en: What are the black Influence cubes, and how do they count in scoring?
      es: ¿Qué son los cubos de influencia negros y cómo cuentan al puntuar?
    text:
      en: >-
        Black cubes stand for local powers and belong to no player. Black cubes score for nobody. In a
        region's majority ranking, the black cubes count as one more rival, with no Armies, and can push you
        down a place.
      es: >-
        Los cubos negros son potencias locales y no pertenecen a nadie. Los cubos negros no dan puntos a
        ningún jugador. En la clasificación de mayoría de la región, los negros cuentan como un rival más, sin
        ejércitos, y pueden hacerte bajar de puesto.
    background:
      en: The summary says that black cubes give VP just like any other cube.
      es: El resumen dice que los cubos negros dan PV igual que cualquier otro cubo.
    cites: [godot, webapp, calculator]
    see: [region-majority-ties]

  - id: executive-order
    kind: faq
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Executive Order
      es: Orden ejecutiva
    question:
      en: Can I use my Executive Order instead of resolving an Ability card?
      es: ¿Puedo usar mi orden ejecutiva en vez de resolver una carta de habilidad?
    verdict: "yes"
    text:
      en: >-
        You may use your Executive Order instead of resolving an Ability card. Lay one of your cards face down
        and take any one of the actions listed on the order. The Executive Order can be used once per game.
        Executive Orders are an optional module. With an empty hand you can still use the order, placing a
        card face down if you have one.
      es: >-
        Puedes usar tu orden ejecutiva en vez de resolver una carta de habilidad. Pon boca abajo una carta de
        tu mano y haz una cualquiera de las acciones que figuran en la orden. La orden ejecutiva se usa una
        sola vez por partida. Las órdenes ejecutivas son un módulo opcional. Con la mano vacía también puedes
        usar la orden, poniendo boca abajo una carta si dispones de ella.
    note:
      en: With an empty hand, one source says plainly that no card is placed.
      es: Con la mano vacía, una fuente dice sin más que no se coloca ninguna carta.
    background:
      en: The summary gives no limit on its use and does not call it optional.
      es: El resumen no limita su uso ni dice que sea opcional.
    cites: [godot, webapp]
    see: [unused-card-points]

  - id: empty-hand
    kind: faq
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: Taking a turn with an empty hand
      es: Turno sin cartas en la mano
    question:
      en: What do I do if it is my turn and I have no cards in hand?
      es: ¿Qué hago si es mi turno y no tengo cartas en la mano?
    text:
      en: >-
        If your turn comes with no cards in hand, you may use a Strategic Asset that you still have, or pass.
        Passing pays 10 money and calls for putting a card from your hand face down.
      es: >-
        Si te toca con la mano vacía, puedes usar un activo estratégico que te quede o pasar. Pasar da 10
        monedas y pide poner boca abajo una carta de la mano.
    note:
      en: One source says that with an empty hand you place no card, and still take the 10 money or use the asset.
      es: Según una fuente, con la mano vacía no colocas ninguna carta y aun así cobras las 10 monedas o usas el activo.
    background:
      en: The summary asks for a card even though your hand is empty.
      es: El resumen pide una carta aunque la mano esté vacía.
    cites: [webapp]
    see: [executive-order]

  - id: diplomatic-focus
    kind: faq
    section:
      en: Allies and Engage
      es: Aliados y compromiso
    title:
      en: "Diplomatic Focus: Engage discount"
      es: "Enfoque diplomático: descuento al comprometerse"
    question:
      en: How does Diplomatic Focus change the cost to Engage?
      es: ¿Cómo afecta el enfoque diplomático al coste de comprometerse?
    text:
      en: >-
        With Diplomatic Focus, Engage costs 2 less Diplomacy. This discount applies after any reduction from
        exhausting allied countries in that region.
      es: >-
        Con el enfoque diplomático, comprometerse cuesta 2 de diplomacia menos. Esta rebaja se aplica después
        de la que consigas agotando países aliados de esa región.
    see: [engage]

  - id: resource-cap
    kind: faq
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: The limit of 10 per resource
      es: Límite de 10 unidades por recurso
    question:
      en: What happens if I go over 10 units of a resource?
      es: ¿Qué pasa si supero las 10 unidades de un recurso?
    text:
      en: >-
        A resource cannot go above 10: its marker stays on 10 and each extra unit pays you its import price.
        Extra Energy, Raw Materials or Food pay 3 money each. Extra Consumer Goods or Services pay 10 money
        each. Diplomacy above 10 is simply lost.
      es: >-
        Un recurso no pasa de 10: el marcador se queda ahí y cada unidad sobrante se cobra a su precio de
        importación. Cada unidad sobrante de energía, materias primas o alimentos da 3 monedas. Cada bien de
        consumo o servicio sobrante da 10 monedas. La diplomacia que pase de 10 se pierde sin compensación.
    background:
      en: The summary turns every unit over 10 into money, with no exception for Diplomacy.
      es: El resumen convierte en dinero toda unidad que pase de 10, sin exceptuar la diplomacia.
    cites: [godot, webapp]

  - id: military-focus
    kind: faq
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: Military Focus and Defense from Engage tokens
      es: Enfoque militar y defensa con fichas de compromiso
    question:
      en: How does Military Focus affect Threat and Defense?
      es: ¿Cómo afecta el enfoque militar a la amenaza y la defensa?
    text:
      en: >-
        Military Focus gives +1 Threat in every region where you have Armies. Military Focus also gives +1
        Defense throughout your zone of interest, even where you have no Armies. With any Focus, you may
        discard an Engage token from a region within your zone of interest for +2 Defense there per allied
        country in that region. The token's Defense lasts for that round only.
      es: >-
        El enfoque militar da +1 de amenaza en cada región donde tengas ejércitos. El enfoque militar da
        también +1 de defensa en toda tu zona de interés, aunque no tengas ejércitos allí. Con cualquier
        enfoque, puedes descartar tu ficha de compromiso de una región que esté en tu zona de interés y sumar
        allí +2 de defensa por aliado que tengas en ella. La defensa de la ficha dura solo esa ronda.
    background:
      en: >-
        The summary gives the Engage token only +1 Defense per ally, and presents it as part of Military
        Focus.
      es: >-
        El resumen da a la ficha de compromiso solo +1 de defensa por aliado, y la presenta como parte del
        enfoque militar.
    cites: [godot, webapp]
    see: [threat, engage-token-money]

  - id: about
    kind: about
    section:
      en: About the game
      es: Sobre el juego
    title:
      en: World Order's publisher and year
      es: Editorial y año de World Order
    text:
      en: World Order is published by Hegemonic Project Games. The game dates from 2024.
      es: World Order lo edita Hegemonic Project Games. El juego es de 2024.
    note:
      en: The year has not been confirmed.
      es: El año no está confirmado.
    background:
      en: The summary gives the publisher only as "Editorial". The year comes from the summary alone.
      es: El resumen da como editor solo la palabra «Editorial». El año procede únicamente del resumen.
    cites: [publisher, diaries, godot]
