format: 2
source:
  kind: community
  name:
    en: Community sources
    es: Fuentes de la comunidad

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
  - id: preparation-phase
    kind: rule
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: Preparation phase
      es: Fase de Preparación
    text:
      en: >-
        Preparation starts with every player drawing 6 Ability cards, while fresh Country cards are revealed
        in each region. Turn order is decided next. Then all players receive Energy, Raw Materials and Food
        according to their production. Finally everyone chooses this round's Focus: Domestic, Diplomatic or
        Military.
      es: >-
        En la Preparación cada jugador roba 6 cartas de habilidad y se descubren nuevas cartas de país en
        todas las regiones. Luego se decide el orden de turno. Después todos reciben energía, materias primas
        y alimentos según su producción. Por último, cada uno escoge su enfoque de la ronda: nacional,
        diplomático o militar.
    evidence: corroborated
    cites: [webapp, publisher]
    see: [first-round, turn-order]

  - id: first-round
    kind: faq
    section:
      en: Rounds and turns
      es: Rondas y turnos
    title:
      en: The first round
      es: La primera ronda
    question:
      en: Is there a Preparation phase in round 1?
      es: ¿Hay fase de Preparación en la primera ronda?
    verdict: "no"
    text:
      en: >-
        The first round skips the Preparation phase and goes straight to the Action phase. No one chooses a
        Focus in round 1: everybody has Domestic.
      es: >-
        La ronda 1 no tiene fase de Preparación: se empieza directamente por la de Acción. En la ronda 1 nadie
        elige enfoque: todos tienen el nacional (doméstico).
    evidence: corroborated
    cites: [godot, webapp]

  - id: starting-money
    kind: rule
    section:
      en: Setup
      es: Montaje
    title:
      en: Starting money
      es: Dinero inicial
    text:
      en: >-
        The United States begins with 30 money, the European Union with 25, China with 20 and Russia with 15.
      es: Estados Unidos empieza con 30 monedas, la Unión Europea con 25, China con 20 y Rusia con 15.
    evidence: corroborated
    cites: [godot, webapp]

  - id: starting-deck
    kind: rule
    section:
      en: Setup
      es: Montaje
    title:
      en: Starting deck and card types
      es: Mazo inicial y tipos de carta
    text:
      en: >-
        Every power starts with its own 12-card Ability deck. You play each round with a hand of 6 cards.
        Ability cards can be of four types: Diplomatic, Economic, Military or Domestic.
      es: >-
        Cada potencia tiene su propio mazo inicial de 12 cartas de habilidad. Cada ronda se juega con una mano
        de 6 cartas. Hay cuatro tipos de carta de habilidad: diplomáticas, económicas, militares y nacionales.
    evidence: corroborated
    cites: [godot, publisher]

  - id: strategic-asset-cards
    kind: rule
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Strategic Asset cards
      es: Cartas de activo estratégico
    text:
      en: >-
        At setup, draw 3 Strategic Assets from your power's set and keep 2. Using a Strategic Asset takes your
        turn: lay one of your hand's Ability cards face down and resolve the asset instead. Each of your two
        assets works only once.
      es: >-
        En el montaje robas 3 activos estratégicos de tu potencia y te quedas con 2. Usar un activo gasta el
        turno: pones boca abajo una carta de habilidad de tu mano y resuelves el activo en su lugar. Cada uno
        de tus dos activos sirve una sola vez.
    evidence: corroborated
    cites: [godot, webapp]
    see: [empty-hand, unused-card-points]

  - id: focus-ready-countries
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Readying countries with your Focus
      es: Enderezar países con el enfoque
    text:
      en: >-
        Your exhausted allies do not all come back each round. Your Focus says how many you can ready, and you
        choose which. For the United States, China or Russia, the limit is 1 ally under Domestic Focus, 4
        under Diplomatic and 2 under Military. For the European Union, the limit is 2 allies under Domestic
        Focus, 5 under Diplomatic and 3 under Military.
      es: >-
        Los aliados agotados no se recuperan todos cada ronda. El enfoque fija cuántos puedes enderezar, y tú
        eliges cuáles. Estados Unidos, China y Rusia enderezan hasta 1 aliado con el enfoque nacional, 4 con
        el diplomático y 2 con el militar. La Unión Europea endereza hasta 2 aliados con el enfoque nacional,
        5 con el diplomático y 3 con el militar.
    evidence: corroborated
    cites: [godot, webapp]

  - id: focus-increase-production
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Increasing production with your Focus
      es: Subir la producción con el enfoque
    text:
      en: >-
        On taking your Focus, you can pay to increase one production by 1. The increase costs the United
        States 8 money, the European Union 7, and China or Russia 6. Domestic Focus lets you increase any
        production. Diplomatic Focus increases only Diplomacy, and Military Focus only Armies. Under Domestic
        Focus, China has the option of increasing two different productions for a total of 15 money.
        Increasing Energy, Raw Materials or Food hands you 1 unit of that resource right away.
      es: >-
        Al tomar tu enfoque puedes pagar para subir en 1 una producción. La subida le cuesta 8 monedas a
        Estados Unidos, 7 a la Unión Europea y 6 a China o Rusia. El enfoque nacional permite subir cualquier
        producción. El enfoque diplomático solo sube diplomacia, y el militar, solo ejércitos. Con el enfoque
        nacional, China puede optar por subir dos producciones distintas por 15 monedas en total. Subir
        energía, materias primas o alimentos te da además 1 unidad en el acto.
    evidence: corroborated
    cites: [godot, webapp]

  - id: focus-production
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Producing with your Focus
      es: Producir con el enfoque
    text:
      en: >-
        Your Focus lets you produce, paying the normal cost. Domestic Focus produces Consumer Goods and
        Services. Diplomatic Focus produces Diplomacy. Military Focus produces Armies. You produce after
        readying countries and increasing production, so an increase you just paid for applies.
      es: >-
        Tu enfoque te deja producir pagando el coste normal. El enfoque nacional produce bienes de consumo y
        servicios. El enfoque diplomático produce diplomacia. El enfoque militar produce ejércitos. Se produce
        después de enderezar países y de subir la producción, así que una subida recién pagada ya cuenta.
    evidence: corroborated
    cites: [godot, webapp]
    see: [secondary-production, production-costs]

  - id: improve-relations
    kind: rule
    section:
      en: Allies and Engage
      es: Aliados y compromiso
    title:
      en: Improve Relations
      es: Mejorar relaciones
    text:
      en: >-
        Improve Relations makes one of the board's face-up Country cards your ally, for its value in
        Diplomacy. Exhausting ready allies of the same region cuts the price by each one's value, as far as 0.
        The new ally comes in ready. Certain countries are off limits to certain powers, such as Iran to the
        United States.
      es: >-
        Para mejorar relaciones, toma como aliado una carta de país boca arriba del tablero y paga tanta
        diplomacia como su valor. Puedes agotar aliados listos de esa misma región: cada uno resta su valor al
        precio, hasta 0. El nuevo aliado llega listo. Algunos países están vetados a ciertas potencias, como
        Irán a Estados Unidos.
    evidence: corroborated
    cites: [godot, webapp]
    see: [country-stacking]

  - id: engage
    kind: rule
    section:
      en: Allies and Engage
      es: Aliados y compromiso
    title:
      en: Engage
      es: Comprometerse
    text:
      en: >-
        You can Engage only in a region that holds an ally of yours. Engage costs 6 Diplomacy in Middle
        East-North Africa; 5 in Europe or East Asia-Pacific; 4 in Central Asia, South Asia or the Americas;
        and 3 in Africa. Exhausting ready allies of the region subtracts their values from the cost, as far as
        0. Engaging places 1 Influence and one of your Engage tokens in the region. If you have no Engage
        token left, relocate one from the board.
      es: >-
        Solo puedes comprometerte en una región donde tengas al menos un aliado. Comprometerse cuesta 6 de
        diplomacia en Oriente Medio-Norte de África; 5 en Europa o Asia Oriental-Pacífico; 4 en América, Asia
        Central o Asia del Sur; y 3 en África. Puedes agotar aliados listos de la región para restar sus
        valores al coste, hasta 0. Al comprometerte añades allí 1 de influencia y una ficha de compromiso. Si
        ya tienes todas tus fichas de compromiso en el tablero, traslada una.
    note:
      en: >-
        Sources differ on the Engage tokens. One gives every power 3, at most one per region; another gives
        China and Russia only 2 and allows several in a region.
      es: >-
        Las fuentes discrepan sobre las fichas de compromiso. Una da 3 a cada potencia, con una como máximo
        por región; otra da solo 2 a China y a Rusia y permite varias en una región.
    evidence: corroborated
    cites: [godot, webapp]
    see: [diplomatic-focus, placing-influence]

  - id: engage-token-money
    kind: faq
    section:
      en: Allies and Engage
      es: Aliados y compromiso
    title:
      en: Cashing in an Engage token
      es: Cobrar una ficha de compromiso
    question:
      en: Can I cash in an Engage token for money?
      es: ¿Puedo cambiar una ficha de compromiso por dinero?
    verdict: "yes"
    text:
      en: >-
        At Return on Investments you may discard an Engage token of yours from a region, collecting 5 money
        per ally you have there. Cashing in a token is optional. An Engage token that you keep remains on the
        board. A token that you cash in can no longer give Defense.
      es: >-
        En los retornos de inversión puedes descartar una ficha de compromiso tuya de una región y cobrar 5
        monedas por cada aliado que tengas en ella. Cobrar la ficha es opcional. La ficha de compromiso que
        conservas sigue en el tablero. La ficha que cobras ya no sirve para dar defensa.
    evidence: corroborated
    cites: [godot, webapp]
    see: [military-focus]

  - id: trade-prices
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Export and import prices
      es: Precios de exportación e importación
    text:
      en: >-
        Exporting Energy, Raw Materials or Food pays 5 money a unit. Exporting Consumer Goods or Services pays
        15 a unit. Exporting an Army pays 20. Importing Energy, Raw Materials or Food costs 3 money a unit.
        Importing Consumer Goods or Services costs 10 a unit. Armies are sold only from your reserve, not from
        the map. Armies cannot be imported. Diplomacy can be neither bought nor sold.
      es: >-
        Exportar energía, materias primas o alimentos da 5 monedas por unidad. Exportar bienes de consumo o
        servicios da 15 por unidad. Exportar un ejército da 20. Importar energía, materias primas o alimentos
        cuesta 3 monedas por unidad. Importar bienes de consumo o servicios cuesta 10 por unidad. Los
        ejércitos solo se venden desde tu reserva, nunca del mapa. Los ejércitos no se pueden importar. La
        diplomacia no se compra ni se vende.
    evidence: corroborated
    cites: [godot, webapp]
    see: [trade-quantities, trade-transactions, trade-same-resource]

  - id: trade-quantities
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: How many units you can trade
      es: Cuántas unidades puedes comerciar
    text:
      en: >-
        When you Trade, each export symbol on your allied countries lets you export one unit of that resource.
        Each import symbol on your allied countries lets you import one unit. Purchases from other players are
        in addition to that import limit. Your countries are not exhausted by trading.
      es: >-
        Al comerciar, cada símbolo de exportación de tus países aliados te deja exportar una unidad de ese
        recurso. Cada símbolo de importación de tus aliados te deja importar una unidad. Lo que compres a
        otros jugadores va aparte de ese límite de importación. Comerciar no agota los países.
    evidence: corroborated
    cites: [godot, webapp]
    see: [trade-transactions, trade-with-players]

  - id: trade-transactions
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Transactions per Trade action
      es: Transacciones por acción de comercio
    text:
      en: >-
        Your Trade Deals card gives the number of transactions in one Trade action. Each transaction covers
        one resource type. The United States has 2 exports and 2 imports, as does the European Union. Russia
        has 3 exports and 2 imports. China has 3 exports and 3 imports.
      es: >-
        Tu carta de acuerdos comerciales indica cuántas transacciones caben en una acción de comercio. Cada
        transacción es de un solo tipo de recurso. Estados Unidos y la Unión Europea tienen 2 exportaciones y
        2 importaciones. Rusia tiene 3 exportaciones y 2 importaciones. China tiene 3 exportaciones y 3
        importaciones.
    evidence: single-source
    cites: [godot]
    see: [trade-same-resource, trade-quantities]

  - id: trade-with-players
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Importing from other players
      es: Importar de otros jugadores
    text:
      en: >-
        To import from another player, pay that player the usual import price. The seller flips one face-up
        Commerce card face down. The buyer also gains 1 Diplomacy. Imports through allied countries give no
        Diplomacy.
      es: >-
        Si importas de otro jugador, le pagas a él el precio normal de importación. El vendedor pone boca
        abajo una de sus cartas de comercio. El comprador gana además 1 de diplomacia. Importar mediante
        países aliados no da diplomacia.
    note:
      en: >-
        When buying from Russia, one source gives the Diplomacy only for a full 3 units, another for any
        amount. One source also gives the seller 1 Services; the other does not.
      es: >-
        Al comprar a Rusia, una fuente solo da la diplomacia por 3 unidades completas, y otra, por cualquier
        cantidad. Una fuente da además 1 servicio al vendedor; la otra no.
    evidence: corroborated
    cites: [godot, webapp]
    see: [buy-from-player, commerce-card-goods, trade-prices]

  - id: commerce-card-goods
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: What Commerce cards offer
      es: Qué ofrecen las cartas de comercio
    text:
      en: >-
        A power's Commerce cards show what others may buy from it. The United States has 2 Commerce cards, for
        1 Services each. China has 2 Commerce cards, for 1 Consumer Goods each. The European Union has 2
        Commerce cards, each for 1 Services or 1 Consumer Goods. Russia has 3 Commerce cards, each for a
        maximum of 3 Energy or of 3 Raw Materials.
      es: >-
        Las cartas de comercio muestran lo que los demás pueden comprarle a una potencia. Estados Unidos tiene
        2 cartas de comercio, de 1 servicio cada una. China tiene 2 cartas de comercio, de 1 bien de consumo
        cada una. La Unión Europea tiene 2 cartas de comercio, cada una de 1 servicio o 1 bien de consumo.
        Rusia tiene 3 cartas de comercio, cada una de hasta 3 de energía o hasta 3 de materias primas.
    evidence: single-source
    cites: [godot]
    see: [trade-with-players]

  - id: commerce-card-refresh
    kind: faq
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Refreshing Commerce cards
      es: Recuperar las cartas de comercio
    question:
      en: When do my Commerce cards turn face up again?
      es: ¿Cuándo vuelven a ponerse boca arriba mis cartas de comercio?
    text:
      en: Turn your face-down Commerce cards back up whenever you produce a resource they show.
      es: >-
        Tus cartas de comercio boca abajo vuelven a ponerse boca arriba cuando produces un recurso que
        aparezca en ellas.
    evidence: corroborated
    cites: [godot, webapp]

  - id: invest
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Invest
      es: Invertir
    text:
      en: >-
        Investing takes a ready ally: exhaust it and pay in money the investment cost printed on it. Place an
        FDI token on the country. Investing also adds 1 Influence to that country's region. Each country takes
        only one investment from you, unless a card allows more.
      es: >-
        Para invertir, agota un aliado listo y paga en dinero el coste de inversión de su carta. Pon una ficha
        de FDI en ese país. Invertir añade además 1 de influencia a su región. Solo puedes invertir una vez en
        cada país, salvo que una carta diga otra cosa.
    evidence: corroborated
    cites: [godot, webapp]
    see: [return-on-investments, placing-influence]

  - id: move-armies
    kind: rule
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: Moving Armies
      es: Mover ejércitos
    text:
      en: >-
        Each Army you move costs 5 money. The card you play sets how many Armies can move. Armies may start in
        your reserve or in another region. Armies must end in your zone of interest or in a region where you
        have a Base. The move itself adds no Influence.
      es: >-
        Mover cuesta 5 monedas por ejército. La carta jugada dice cuántos ejércitos puedes mover. Los
        ejércitos pueden salir de tu reserva o de otra región. Los ejércitos deben acabar dentro de tu zona de
        interés o en una región donde tengas base. Mover no añade influencia por sí solo.
    note:
      en: Sources differ on whether Armies may move from the map back to your reserve.
      es: Las fuentes discrepan sobre si los ejércitos pueden volver del mapa a tu reserva.
    evidence: corroborated
    cites: [godot, webapp]
    see: [zones-of-interest]

  - id: build-base
    kind: rule
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: Build a Base
      es: Construir una base
    text:
      en: >-
        Building a Base takes a ready ally whose card permits a Base for your power: exhaust it. A Base costs
        5 money, and 5 more per Army sent from your reserve to that region. The country's value is the most
        Armies that you can send. Place a Base token on that country and gain 1 Influence in its region. You
        are limited to one Base per country, unless a card allows more.
      es: >-
        Para construir una base, agota un aliado listo cuya carta permita una base a tu potencia. La base
        cuesta 5 monedas, más 5 por cada ejército que envíes de tu reserva a su región. Puedes enviar como
        máximo tantos ejércitos como el valor del país. Pon una ficha de base en el país y añade 1 de
        influencia a la región. Solo puedes tener una base por país, salvo que una carta diga otra cosa.
    note:
      en: Sources differ on whether you may Build a Base without sending any Army.
      es: Las fuentes discrepan sobre si se puede construir una base sin enviar ningún ejército.
    evidence: corroborated
    cites: [godot, webapp]
    see: [placing-influence]

  - id: get-growth-card
    kind: rule
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Get a Growth Card
      es: Conseguir una carta de crecimiento
    text:
      en: >-
        You gain Growth cards through the Get a Growth Card action rather than with Research. A Growth card
        costs the resources and money printed on it. You score a Growth card's victory points immediately.
      es: >-
        Las cartas de crecimiento se adquieren con la acción de conseguir una carta de crecimiento, no con
        investigación. Una carta de crecimiento cuesta los recursos y el dinero que indique. Sus puntos de
        victoria se anotan al momento.
    evidence: corroborated
    cites: [godot, webapp]
    see: [growth-card-levels]

  - id: produce-action
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: The Produce action
      es: Acción de producir
    text:
      en: >-
        Your Produce card states the number of different resource types that you can make. The starting card
        Growth Strategy, for instance, allows 3 types. Energy, Raw Materials and Food are free to produce, and
        you receive your production of each. New Armies go into your reserve rather than onto the map.
      es: >-
        La carta con la que produces indica cuántos tipos de recurso distintos puedes hacer. La carta inicial
        Growth Strategy, por ejemplo, permite 3 tipos. Producir energía, materias primas o alimentos es
        gratis, y recibes tanto como tu producción. Los ejércitos producidos van a tu reserva, no al mapa.
    evidence: corroborated
    cites: [godot, webapp]
    see: [secondary-production, production-costs, resource-cap]

  - id: production-costs
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Production costs
      es: Costes de producción
    text:
      en: >-
        One Consumer Goods costs 1 Energy and 1 Raw Materials. One Services costs 1 Energy and 1 Food. One
        Army costs 1 Food and 1 Raw Materials. Producing Diplomacy costs money rather than resources.
      es: >-
        Un bien de consumo cuesta 1 de energía y 1 de materias primas. Un servicio cuesta 1 de energía y 1 de
        alimentos. Un ejército cuesta 1 de alimentos y 1 de materias primas. Producir diplomacia se paga con
        dinero, no con recursos.
    evidence: corroborated
    cites: [godot, webapp]
    see: [diplomacy-production-cost, secondary-production]

  - id: diplomacy-production-cost
    kind: rule
    section:
      en: Focus and production
      es: Enfoque y producción
    title:
      en: Cost of producing Diplomacy
      es: Coste de producir diplomacia
    text:
      en: You pay 3 money for every unit of Diplomacy you produce.
      es: Pagas 3 monedas por cada unidad de diplomacia que produzcas.
    evidence: single-source
    cites: [webapp]

  - id: placing-influence
    kind: rule
    section:
      en: Influence
      es: Influencia
    title:
      en: Placing Influence
      es: Colocar influencia
    text:
      en: >-
        Whenever you add Influence, pick either an empty permanent slot or the leftmost empty temporary slot.
        You score the slot's VP immediately. Permanent slots give 1 VP. Temporary slots pay less the fuller
        the row is: 4, 3, 2 and 1 VP in most regions, and 5, 4, 3 and 2 VP in Europe. Temporary cubes may be
        pushed off later. Permanent and temporary cubes both count in region scoring.
      es: >-
        Al añadir influencia eliges entre un espacio permanente libre y el espacio temporal libre más a la
        izquierda. Los PV del espacio se anotan al instante. Un espacio permanente da 1 PV. Los espacios
        temporales dan menos a medida que se llena la fila: 4, 3, 2 y 1 PV en la mayoría de regiones, y 5, 4,
        3 y 2 PV en Europa. Los cubos temporales pueden acabar expulsados. Al puntuar la región cuentan tanto
        los cubos permanentes como los temporales.
    note:
      en: >-
        Sources differ on the temporary slots of Middle East-North Africa: 5/4/3/2/1 or 4/3/2/1. Go by your
        board.
      es: >-
        Las fuentes discrepan sobre los espacios temporales de Oriente Medio-Norte de África: 5/4/3/2/1 o
        4/3/2/1. Guíate por tu tablero.
    evidence: corroborated
    cites: [godot, webapp]
    see: [temporary-influence-full]

  - id: temporary-influence-full
    kind: faq
    section:
      en: Influence
      es: Influencia
    title:
      en: Temporary Influence when the row is full
      es: Influencia temporal con la fila llena
    question:
      en: Can I add temporary Influence where the temporary row is already full?
      es: ¿Puedo añadir influencia temporal a una región con la fila temporal llena?
    verdict: "yes"
    text:
      en: >-
        A full temporary row does not stop you adding temporary Influence. Remove the leftmost cube, no matter
        whose it is. Shift the other cubes left and put yours in the last slot. Placing a cube in a full row
        scores nothing.
      es: >-
        Aunque estén ocupados todos los espacios temporales, puedes añadir influencia temporal. El cubo de más
        a la izquierda sale del tablero, sea de quien sea. Los demás cubos se corren a la izquierda y el tuyo
        ocupa el último espacio. Colocar un cubo en una fila llena no da puntos.
    evidence: corroborated
    cites: [godot, webapp]
    see: [placing-influence]

  - id: convert-reset-influence
    kind: rule
    section:
      en: Influence
      es: Influencia
    title:
      en: Converting and resetting Influence
      es: Convertir y reiniciar influencia
    text:
      en: >-
        Certain cards Convert or Reset one of your temporary cubes, which stays inside its region. Converting
        or resetting a cube gives no points. Convert makes the cube permanent, even with no permanent slot
        open. Reset puts the cube at the back of the temporary ones, making it the last to be pushed out.
      es: >-
        Algunas cartas convierten o reinician un cubo temporal tuyo, que no sale de su región. Convertir o
        reiniciar un cubo no da puntos. Convertir un cubo lo vuelve permanente, aunque no quede espacio
        permanente libre. Reiniciar un cubo lo manda detrás de los demás temporales, de modo que será el
        último en ser expulsado.
    evidence: corroborated
    cites: [godot, webapp]
    see: [temporary-influence-full]

  - id: research-step
    kind: rule
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: The Research step
      es: Paso de investigación
    text:
      en: >-
        Research follows the four action turns. Show the cards still in your hand and collect any bonus money,
        Diplomacy or Armies on them. Total the Research points on those cards. Domestic Focus gives 2 more
        Research. You can also exhaust ready allies, each adding its value in Research.
      es: >-
        La investigación viene tras los cuatro turnos de acción. Enseña las cartas que te queden en la mano y
        cobra el dinero, la diplomacia o los ejércitos que muestren como bonus. Suma los puntos de
        investigación de esas cartas. El enfoque nacional añade 2 de investigación. También puedes agotar
        aliados listos: cada uno suma su valor a tu investigación.
    note:
      en: One source skips Research in round 6; no other source was seen on this.
      es: Una fuente se salta la investigación en la ronda 6; no se ha visto otra que lo trate.
    evidence: corroborated
    cites: [godot, webapp, diaries]
    see: [market-buying, market-refresh]

  - id: market-buying
    kind: rule
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Buying market cards
      es: Comprar cartas del mercado
    text:
      en: >-
        In Research, spend your Research points on market Ability cards, at the cost that each shows. Bought
        cards go on top of your deck rather than to your discards. Refill the market after each purchase,
        adding the new card at the left.
      es: >-
        Durante la investigación gastas tus puntos de investigación en cartas de habilidad del mercado,
        pagando el coste de cada una. La carta comprada va encima de tu mazo, no al descarte. El mercado se
        repone tras cada compra y la carta nueva entra por la izquierda.
    evidence: corroborated
    cites: [godot, webapp]
    see: [research-step, market-refresh]

  - id: market-refresh
    kind: rule
    section:
      en: Cards and Research
      es: Cartas e investigación
    title:
      en: Refreshing the market
      es: Renovar el mercado
    text:
      en: >-
        In your Research you can spend 2 Research to discard and replace the market's 3 rightmost cards. With
        2 players, replace the 2 rightmost cards once everyone is done with Research. With 3 players, replace
        only the rightmost card at that point. With 4 players, no card is replaced at that point.
      es: >-
        En tu investigación puedes pagar 2 de investigación para descartar las 3 cartas de más a la derecha
        del mercado y reponerlas. Con 2 jugadores, cuando todos terminan de investigar se cambian las 2 cartas
        de más a la derecha. Con 3 jugadores, en ese momento se cambia solo la última de la derecha. Con 4
        jugadores, en ese momento no se cambia ninguna.
    evidence: corroborated
    cites: [godot, webapp]

  - id: return-on-investments
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Return on Investments
      es: Retornos de inversión
    text:
      en: >-
        Every round's Aftermath starts with Return on Investments. Each FDI token you own pays double its
        country's value in money. Investments in countries worth 1, 1 and 3, for instance, pay 10.
      es: >-
        La fase de Consecuencias de cada ronda empieza con los retornos de inversión. Cada ficha de FDI tuya
        paga en dinero el doble del valor del país donde está. Por ejemplo, con inversiones en países de valor
        1, 1 y 3 cobras 10.
    evidence: corroborated
    cites: [godot, webapp]
    see: [engage-token-money]

  - id: prosperity
    kind: rule
    section:
      en: Trade and economy
      es: Comercio y economía
    title:
      en: Prosperity
      es: Prosperidad
    text:
      en: >-
        Once per Aftermath you may pay Consumer Goods to move a single space up your Prosperity track. The
        track has five steps, costing 2, 3, 4, 5 and then 6 Consumer Goods. Take the VP and any money shown on
        the new space.
      es: >-
        En cada fase de Consecuencias puedes gastar bienes de consumo para avanzar una casilla de prosperidad,
        y solo una. Los cinco pasos cuestan, por orden, 2, 3, 4, 5 y 6 bienes de consumo. Ganas los PV y el
        dinero impresos en la casilla a la que llegas.
    note:
      en: >-
        Sources differ on the rewards, and on whether each power has its own. Go by what your player board
        shows.
      es: >-
        Las fuentes discrepan sobre las recompensas y sobre si cada potencia tiene las suyas. Guíate por lo
        que muestre tu tablero de jugador.
    evidence: corroborated
    cites: [godot, webapp]

  - id: threat
    kind: rule
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: Threat and Defense
      es: Amenaza y defensa
    text:
      en: >-
        Each Aftermath, look at every region in your zone of interest. Your Defense is the number of your
        Armies in the region, plus bonuses. A rival's Threat is the number of their Armies in the region, plus
        bonuses. Every rival whose Threat beats your Defense costs you VP. A tie costs nothing. Defending with
        1 Army costs you 2 VP if one rival has 2 Armies there, and 4 VP if two rivals do. Threat costs you
        nothing outside your zone of interest. Threat never removes Armies.
      es: >-
        En cada fase de Consecuencias revisa tu zona de interés, región por región. Tu defensa son tus
        ejércitos en la región, más los bonus. La amenaza de un rival son sus ejércitos en la región, más los
        bonus. Pierdes PV por cada rival cuya amenaza supere tu defensa. El empate no resta. Con 1 ejército
        pierdes 2 PV frente a un rival con 2, o 4 PV frente a dos rivales así. Fuera de tu zona de interés no
        pierdes nada. La amenaza no retira ningún ejército.
    note:
      en: >-
        The loss is most likely a flat 2 VP per rival, however large the gap. One source charges 2 VP per
        point of difference instead.
      es: >-
        Lo más probable es que se pierdan 2 PV fijos por rival, sea cual sea la diferencia. Una fuente resta
        en cambio 2 PV por cada punto de diferencia.
    evidence: corroborated
    cites: [godot, webapp, calculator]
    see: [nato, military-focus, zones-of-interest]

  - id: zones-of-interest
    kind: rule
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: Zones of interest
      es: Zonas de interés
    text:
      en: >-
        The United States' zone of interest covers Europe, the Americas, East Asia-Pacific and Middle
        East-North Africa. The European Union's zone covers Africa, Europe and Middle East-North Africa.
        Russia's zone covers Central Asia, Europe and Middle East-North Africa. China's zone covers East
        Asia-Pacific, South Asia and Central Asia.
      es: >-
        La zona de interés de Estados Unidos abarca América, Europa, Oriente Medio-Norte de África y Asia
        Oriental-Pacífico. La zona de la Unión Europea abarca Europa, Oriente Medio-Norte de África y África.
        La zona de Rusia abarca Europa, Oriente Medio-Norte de África y Asia Central. La zona de China abarca
        Asia Central, Asia del Sur y Asia Oriental-Pacífico.
    note:
      en: >-
        One unverified source puts Africa in the United States' zone; two others agree that it is in the
        European Union's.
      es: >-
        Una fuente sin verificar pone África en la zona de Estados Unidos; otras dos coinciden en que es de la
        Unión Europea.
    evidence: corroborated
    cites: [webapp, calculator, godot]

  - id: nato
    kind: rule
    section:
      en: Armies and Threat
      es: Ejércitos y amenaza
    title:
      en: NATO
      es: OTAN
    text:
      en: >-
        The European Union and the United States, both in NATO, disregard each other's Threat. NATO Armies are
        not combined: each member faces Russia and China with only its own.
      es: >-
        Por ser miembros de la OTAN, Estados Unidos y la Unión Europea ignoran la amenaza del otro. Los
        miembros de la OTAN no suman sus ejércitos: cada uno se defiende de Rusia y China con los suyos.
    evidence: corroborated
    cites: [godot, webapp, calculator]
    see: [threat]

  - id: region-majority-bonuses
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Majority bonuses by region
      es: Bonus de mayoría por región
    text:
      en: >-
        Each region that scores awards a bonus by Influence rank, starting with first place. Middle East-North
        Africa gives 10/7/4/2 VP. Europe gives 9/6/3/1 VP. East Asia-Pacific gives 9/6/2 VP. South Asia gives
        8/5/2 VP. Central Asia gives 8/4/2 VP. The Americas and Africa each give 7/4/2 VP. Anyone ranked lower
        gets no bonus.
      es: >-
        Una región que puntúa da un bonus según el puesto en influencia, empezando por el primero. Oriente
        Medio-Norte de África da 10/7/4/2 PV. Europa da 9/6/3/1 PV. Asia Oriental-Pacífico da 9/6/2 PV. Asia
        del Sur da 8/5/2 PV. Asia Central da 8/4/2 PV. América y África dan 7/4/2 PV cada una. Los puestos
        inferiores no reciben bonus.
    note:
      en: >-
        You most likely need at least 1 cube in the region to earn a bonus, though one source also ranks
        powers with none.
      es: >-
        Lo más probable es que haga falta al menos 1 cubo en la región para cobrar bonus, aunque una fuente
        clasifica también a las potencias sin cubos.
    evidence: corroborated
    cites: [godot, webapp, calculator]
    see: [overview-scoring-rounds, region-majority-ties, black-cubes]

  - id: region-majority-ties
    kind: faq
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Influence ties in a region
      es: Empates de influencia en una región
    question:
      en: How is a tie for Influence in a region settled?
      es: ¿Cómo se resuelve un empate de influencia en una región?
    text:
      en: >-
        When powers have the same Influence in a scored region, more Armies there wins the higher rank. Powers
        level on Armies too each get the bonus for the lowest of their shared places. So two powers tied at
        the top both receive second place's bonus.
      es: >-
        Si hay empate a influencia en una región que puntúa, queda por delante quien tenga más ejércitos en
        ella. Los que empaten también en ejércitos cobran cada uno el bonus del puesto más bajo que compartan.
        Así, dos empatados en cabeza se llevan ambos el bonus del segundo.
    evidence: corroborated
    cites: [godot, webapp, calculator]
    see: [region-majority-bonuses, black-cubes]

  - id: majority-tokens
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: "Majority tokens: money, Armies and allies"
      es: "Fichas de mayoría: dinero, ejércitos y aliados"
    text:
      en: >-
        Score all three Majority tokens in round 3 and in round 6. With 4 players, the richest three earn
        5/3/1 VP. With 4 players, the three with the most Armies on the map earn 6/3/1 VP. With 4 players, the
        three with the most allied countries earn 7/4/2 VP. Reserve Armies are not counted. Players who tie
        each get the award for the lowest of their shared places. For example, 8, 5, 5 and 0 Armies score 6,
        1, 1 and 0 VP.
      es: >-
        Las tres fichas de mayoría se puntúan en la ronda 3 y de nuevo en la 6. Con 4 jugadores, los tres con
        más dinero ganan 5/3/1 PV. Con 4 jugadores, los tres con más ejércitos en el mapa ganan 6/3/1 PV. Con
        4 jugadores, los tres con más países aliados ganan 7/4/2 PV. Los ejércitos de la reserva no cuentan.
        Los empatados reciben cada uno el premio del puesto más bajo que compartan. Por ejemplo, 8, 5, 5 y 0
        ejércitos dan 6, 1, 1 y 0 PV.
    note:
      en: >-
        The values for 3 players are not confirmed, nor whether the Armies of unplayed powers compete. Go by
        the tokens' side for your player count.
      es: >-
        No están confirmados los valores con 3 jugadores, ni si compiten los ejércitos de las potencias sin
        jugador. Guíate por la cara de las fichas para vuestro número de jugadores.
    evidence: corroborated
    cites: [godot, webapp]
    see: [two-player-majority-tokens]

  - id: us-superpower-status
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: "United States: Global Superpower Status"
      es: "Estados Unidos: estatus de superpotencia global"
    text:
      en: >-
        Global Superpower Status applies in rounds 3 and 6, at scoring. The United States counts each region
        in which it leads or ties for the lead in Influence, scored or not. Leading 4 or more regions costs
        the United States nothing. Leading 3 regions costs it 2 VP, 2 regions 5 VP, 1 region 8 VP, and none 12
        VP.
      es: >-
        El estatus de superpotencia global se aplica en las dos puntuaciones, rondas 3 y 6. Estados Unidos
        cuenta las regiones donde lidera en influencia, empates incluidos, puntúen o no. Si lidera 4 regiones
        o más, Estados Unidos no pierde nada. Pierde 2 PV si lidera 3 regiones, 5 PV si lidera 2, 8 PV si
        lidera 1 y 12 PV si no lidera ninguna.
    evidence: corroborated
    cites: [godot, webapp]

  - id: russia-secured-sphere
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: "Russia: Secured Sphere of Influence"
      es: "Rusia: esfera de influencia asegurada"
    text:
      en: >-
        Secured Sphere of Influence applies in both scorings, rounds 3 and 6. Russia earns 2 VP per region of
        its zone of interest in which it has the most Armies. Sharing the lead is enough, as long as one or
        more Russian Armies are there.
      es: >-
        La esfera de influencia asegurada se aplica en las dos puntuaciones, rondas 3 y 6. Rusia gana 2 PV por
        cada región de su zona de interés donde sea quien más ejércitos tiene. El empate en cabeza vale,
        siempre que Rusia tenga allí al menos 1 ejército.
    evidence: corroborated
    cites: [godot, webapp]
    see: [zones-of-interest]

  - id: china-fdi-network
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: "China: Global FDI Network"
      es: "China: red global de inversiones"
    text:
      en: >-
        China scores its Global FDI Network only at game end. China counts the regions holding at least one of
        its FDI tokens. Three regions give 2 VP, four give 3 VP, five give 4 VP, six give 6 VP and all seven
        give 8 VP. Fewer than three regions give nothing.
      es: >-
        China puntúa su red global de inversiones solo al final de la partida. China cuenta las regiones donde
        tiene al menos una ficha de FDI. Tres regiones dan 2 PV, cuatro dan 3 PV, cinco dan 4 PV, seis dan 6
        PV y las siete dan 8 PV. Con menos de tres regiones no gana nada.
    evidence: corroborated
    cites: [godot, webapp]

  - id: unused-card-points
    kind: rule
    section:
      en: Scoring and winning
      es: Puntuación y victoria
    title:
      en: Points for unused cards
      es: Puntos por cartas sin usar
    text:
      en: >-
        When the game ends, score 2 VP for each Strategic Asset you did not use. If Executive Orders are in
        play, an unused one scores 3 VP.
      es: >-
        Al final de la partida, cada activo estratégico que no hayas usado vale 2 PV. Si jugáis con órdenes
        ejecutivas, la que no se haya usado vale 3 PV.
    evidence: corroborated
    cites: [godot, webapp]

  - id: two-player-powers
    kind: rule
    section:
      en: Two or three players
      es: Dos o tres jugadores
    title:
      en: Powers in a 2-player game
      es: Potencias en partidas de 2 jugadores
    text:
      en: >-
        With 2 players, one has to take the United States or the EU. The other player has to take China or
        Russia.
      es: >-
        Con 2 jugadores, uno debe llevar a Estados Unidos o a la Unión Europea. El otro jugador debe llevar a
        China o a Rusia.
    evidence: corroborated
    cites: [godot, webapp]
    players: [2]

  - id: two-player-majority-tokens
    kind: rule
    section:
      en: Two or three players
      es: Dos o tres jugadores
    title:
      en: Majority tokens with 2 players
      es: Fichas de mayoría con 2 jugadores
    text:
      en: With 2 players, only the leader scores each Majority token. On a tie, neither player does.
      es: >-
        Con 2 jugadores, cada ficha de mayoría solo da puntos al que va por delante. Si empatan, no la puntúa
        ninguno.
    note:
      en: >-
        Sources differ on the values with 2 players: one pays the usual first-place award, another only 2 VP
        for money. Go by what the tokens show.
      es: >-
        Las fuentes discrepan sobre los valores con 2 jugadores: una da el premio normal del primero, y otra,
        solo 2 PV por dinero. Guíate por lo que muestren las fichas.
    evidence: corroborated
    cites: [godot, webapp]
    see: [majority-tokens]

  - id: auto-influence
    kind: rule
    section:
      en: Two or three players
      es: Dos o tres jugadores
    title:
      en: Auto-Influence
      es: Influencia automática
    text:
      en: >-
        In 2- and 3-player games, resolve the two face-up Auto-Influence cards after every round's Research,
        then replace them. Per card, each unplayed power adds 1 Influence to its listed region, using a
        permanent slot if available. The unplayed power also adds 1 Army if the card has one. When the card
        has it trade with a player, that player flips a Commerce card face down for 10 money, or gets nothing
        without a face-up one. Unplayed powers' cubes and Armies count toward region majorities and Threat.
      es: >-
        Con 2 o 3 jugadores, tras la investigación de cada ronda se resuelven las dos cartas de influencia
        automática visibles y luego se sustituyen. Por cada carta, cada potencia sin jugador añade 1 de
        influencia a la región indicada, en espacio permanente si queda alguno. La potencia sin jugador añade
        también 1 ejército si la carta lo muestra. Si la carta le hace comerciar con un jugador, este pone
        boca abajo una carta de comercio y gana 10 monedas, o nada si no tiene ninguna boca arriba. Los cubos
        y ejércitos de las potencias sin jugador cuentan para las mayorías regionales y la amenaza.
    note:
      en: It is not confirmed whether these powers' Armies also compete for the Majority token.
      es: No está confirmado si los ejércitos de esas potencias compiten también por la ficha de mayoría.
    evidence: corroborated
    cites: [godot, webapp]
    see: [setup-9]
