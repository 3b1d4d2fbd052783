format: 2
source:
  kind: community
  name:
    en: Cards, from fan transcriptions
    es: Cartas, según transcripciones de aficionados
references:
  godot:
    en: Italian fan implementation that cites the rulebook, GitHub Tannoiser2/world-Order
    es: Versión digital en italiano, hecha por aficionados, que cita el reglamento, GitHub Tannoiser2/world-Order
  webapp:
    en: Chinese fan implementation with expansions, on GitHub (repository name unknown)
    es: >-
      Versión digital en chino con expansiones, hecha por aficionados, en GitHub (se desconoce el nombre del
      repositorio)
  ko-impl:
    en: Korean fan implementation, GitHub agohdasol/t-7f3c92 (assets/2026-11-18-choice-ui/worldorder.js)
    es: >-
      Versión digital en coreano, hecha por aficionados, GitHub agohdasol/t-7f3c92
      (assets/2026-11-18-choice-ui/worldorder.js)
passages:
- id: executive-order-card
  kind: card
  section:
    en: Executive Orders
    es: Órdenes ejecutivas
  title:
    en: Executive Order
    es: Executive Order (Orden ejecutiva, traducción nuestra)
  names: [Executive Order, Orden ejecutiva]
  text:
    en: >-
      The Executive Order is an optional module: each power has one, usable a single time per game. To use the Executive
      Order, on your turn put a hand card face down rather than playing it and take one of the order's 8 actions.
      The Executive Order's actions are: Improve Relations, Engage, Trade, Invest, take 1 Army and then Move at
      most 2, Build a Base, Get a Growth card, or Produce 3 types of resource. An Executive Order still unused when
      the game ends scores 3 VP.
    es: >-
      La orden ejecutiva (Executive Order) es un módulo opcional: cada potencia tiene una, que se usa una sola vez
      por partida. Para usar la orden ejecutiva, en tu turno pon boca abajo una carta de tu mano en vez de jugarla
      y haz una de las 8 acciones de la orden. Las acciones de la orden ejecutiva son: mejorar relaciones, comprometerse,
      comerciar, invertir, tomar 1 ejército y luego mover como máximo 2, construir una base, conseguir una carta
      de crecimiento o producir 3 tipos de recurso. La orden ejecutiva que siga sin usar al acabar la partida da
      3 PV.
  background:
    en: One fan version lets Russia Move 3 Armies with it, but the scans of all four cards show 2.
    es: >-
      Una versión de aficionados deja a Rusia mover 3 ejércitos con ella, pero los escaneos de las cuatro cartas
      muestran 2.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [executive-order]
- id: growth-industrial-development
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Industrial Development
    es: Industrial Development (Desarrollo industrial, traducción nuestra)
  names: [Industrial Development, Desarrollo industrial]
  text:
    en: >-
      Industrial Development is a level 1 Growth card that costs 1 Services and 10 money and scores 1 VP when bought.
      Industrial Development has a one-off effect: two of your production tracks go up by 1 each. The two productions
      that Industrial Development raises must be of different resources, so you cannot put both steps on one.
    es: >-
      Industrial Development es una carta de crecimiento de nivel 1 que cuesta 1 servicio y 10 monedas y da 1 PV
      al comprarla. Industrial Development tiene un efecto que se aplica una sola vez: dos de tus producciones suben
      1 cada una. Las dos producciones que sube Industrial Development deben ser de recursos distintos, así que
      no puedes poner las dos subidas en uno solo.
  note:
    en: A single source adds that this increase hands you no resources straight away.
    es: Una sola fuente añade que esta subida no te da ningún recurso en el acto.
  evidence: single-source
  cites: [godot, ko-impl]
  see: [get-growth-card]
- id: growth-diplomatic-initiative
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Diplomatic Initiative
    es: Diplomatic Initiative (Iniciativa diplomática, traducción nuestra)
  names: [Diplomatic Initiative, Iniciativa diplomática]
  text:
    en: >-
      Diplomatic Initiative is a level 1 Growth card that costs 1 Services and 1 Diplomacy and scores 2 VP when
      bought. Diplomatic Initiative is ongoing: each time you pick a Focus, whichever it is, you ready one more
      allied country than that Focus normally allows.
    es: >-
      Diplomatic Initiative es una carta de crecimiento de nivel 1 que cuesta 1 servicio y 1 de diplomacia y da
      2 PV al comprarla. Diplomatic Initiative tiene un efecto continuo: cada vez que eliges enfoque, sea cual sea,
      enderezas un país aliado más de los que ese enfoque permite normalmente.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [focus-ready-countries]
- id: growth-reduced-bureaucracy
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Reduced Bureaucracy
    es: Reduced Bureaucracy (Burocracia reducida, traducción nuestra)
  names: [Reduced Bureaucracy, Burocracia reducida]
  text:
    en: >-
      Reduced Bureaucracy is a level 2 Growth card that costs 2 Services and 10 money and scores 3 VP when bought.
      Reduced Bureaucracy lets you draw 1 card, after which you must trash (remove from the game) 1 card in your
      hand. Reduced Bureaucracy works from round 2, and is optional and limited to one use a round.
    es: >-
      Reduced Bureaucracy es una carta de crecimiento de nivel 2 que cuesta 2 servicios y 10 monedas y da 3 PV al
      comprarla. Reduced Bureaucracy te deja robar 1 carta, tras lo cual debes eliminar (retirar del juego) 1 carta
      de tu mano. Reduced Bureaucracy funciona desde la ronda 2, es opcional y se limita a un uso por ronda.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: growth-knowledge-transfer
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Knowledge Transfer
    es: Knowledge Transfer (Transferencia de conocimiento, traducción nuestra)
  names: [Knowledge Transfer, Transferencia de conocimiento]
  text:
    en: >-
      Knowledge Transfer is a level 2 Growth card that costs 2 Services and 1 Diplomacy and scores 4 VP when bought.
      With Knowledge Transfer, find your ready ally with the highest value (the hexagon number), draw at most that
      many cards, and then discard as many as you drew. Knowledge Transfer works from round 2, and is optional and
      limited to one use a round. Exhausted allies do not count for Knowledge Transfer.
    es: >-
      Knowledge Transfer es una carta de crecimiento de nivel 2 que cuesta 2 servicios y 1 de diplomacia y da 4
      PV al comprarla. Con Knowledge Transfer, busca tu aliado listo de mayor valor (el número del hexágono), roba
      como máximo esa cantidad de cartas y luego descarta tantas como hayas robado. Knowledge Transfer funciona
      desde la ronda 2, es opcional y se limita a un uso por ronda. Los aliados agotados no cuentan para Knowledge
      Transfer.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: growth-tactical-flexibility
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Tactical Flexibility
    es: Tactical Flexibility (Flexibilidad táctica, traducción nuestra)
  names: [Tactical Flexibility, Flexibilidad táctica]
  text:
    en: >-
      Tactical Flexibility is a level 3 Growth card that costs 3 Services and 15 money and scores 6 VP when bought.
      From round 3, Tactical Flexibility has you draw 1 extra card every round. You also draw the extra card in
      the round in which you buy Tactical Flexibility, as long as it is already active.
    es: >-
      Tactical Flexibility es una carta de crecimiento de nivel 3 que cuesta 3 servicios y 15 monedas y da 6 PV
      al comprarla. Desde la ronda 3, con Tactical Flexibility robas 1 carta adicional cada ronda. También robas
      la carta adicional en la ronda en que compras Tactical Flexibility, siempre que ya esté activa.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: growth-diplomatic-opening
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Diplomatic Opening
    es: Diplomatic Opening (Apertura diplomática, traducción nuestra)
  names: [Diplomatic Opening, Apertura diplomática]
  text:
    en: >-
      Diplomatic Opening is a level 3 Growth card that costs 3 Services and 2 Diplomacy and scores 5 VP when bought.
      With Diplomatic Opening, an Improve Relations action may be followed by a second one with a different country,
      at a surcharge of 1 Diplomacy. Diplomatic Opening works from round 3 and is limited to one use a round.
    es: >-
      Diplomatic Opening es una carta de crecimiento de nivel 3 que cuesta 3 servicios y 2 de diplomacia y da 5
      PV al comprarla. Con Diplomatic Opening, tras una acción de mejorar relaciones puedes hacer una segunda con
      un país distinto, con un recargo de 1 de diplomacia. Diplomatic Opening funciona desde la ronda 3 y se limita
      a un uso por ronda.
  note:
    en: A single source adds that the extra 1 Diplomacy must come out of your Diplomacy stock.
    es: Una sola fuente añade que el recargo de 1 de diplomacia debe salir de la diplomacia que tengas acumulada.
  evidence: single-source
  cites: [godot, ko-impl]
  see: [improve-relations]
- id: growth-strategic-advantage
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Strategic Advantage
    es: Strategic Advantage (Ventaja estratégica, traducción nuestra)
  names: [Strategic Advantage, Ventaja estratégica]
  text:
    en: >-
      Strategic Advantage is a level 4 Growth card that costs 4 Services and 15 money and scores 7 VP when bought.
      From round 4, Strategic Advantage lets you play one extra card, if you wish, on the opening turn you take
      in each round. Strategic Advantage gives nothing on your later turns of the round.
    es: >-
      Strategic Advantage es una carta de crecimiento de nivel 4 que cuesta 4 servicios y 15 monedas y da 7 PV al
      comprarla. Desde la ronda 4, Strategic Advantage te deja jugar una carta adicional, si quieres, en tu primer
      turno de cada ronda. Strategic Advantage no da nada en tus turnos posteriores de la ronda.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: growth-regional-resilience
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Regional Resilience
    es: Regional Resilience (Resiliencia regional, traducción nuestra)
  names: [Regional Resilience, Resiliencia regional, Resistencia regional]
  text:
    en: >-
      Regional Resilience is a level 4 Growth card that costs 4 Services and 2 Diplomacy and scores 8 VP when bought.
      With Regional Resilience, just before or just after you place Influence in a region, you may turn one of your
      temporary cubes in that same region permanent. Regional Resilience works from round 4 and is limited to one
      use a round. Regional Resilience works even when the permanent slots are full.
    es: >-
      Regional Resilience es una carta de crecimiento de nivel 4 que cuesta 4 servicios y 2 de diplomacia y da 8
      PV al comprarla. Con Regional Resilience, justo antes o justo después de colocar influencia en una región,
      puedes convertir en permanente uno de tus cubos temporales de esa misma región. Regional Resilience funciona
      desde la ronda 4 y se limita a un uso por ronda. Regional Resilience funciona aunque los espacios permanentes
      estén llenos.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [convert-reset-influence]
- id: growth-space-program
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Space Program
    es: Space Program (Programa espacial, traducción nuestra)
  names: [Space Program, Programa espacial, Space Programme]
  text:
    en: >-
      Space Program is a level 5 Growth card that costs 5 Services and 25 money and scores 12 VP when bought. Space
      Program has no ability: the points are all it gives.
    es: >-
      Space Program es una carta de crecimiento de nivel 5 que cuesta 5 servicios y 25 monedas y da 12 PV al comprarla.
      Space Program no tiene habilidad: solo da los puntos.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: growth-olympic-games
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Olympic Games
    es: Olympic Games (Juegos Olímpicos, traducción nuestra)
  names: [Olympic Games, Juegos Olímpicos, Olympics, Olimpiadas]
  text:
    en: >-
      Olympic Games is a level 5 Growth card that costs 5 Services and 3 Diplomacy and scores 12 VP when bought.
      Olympic Games has no ability: the points are all it gives.
    es: >-
      Olympic Games es una carta de crecimiento de nivel 5 que cuesta 5 servicios y 3 de diplomacia y da 12 PV al
      comprarla. Olympic Games no tiene habilidad: solo da los puntos.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [growth-card-levels]
- id: asset-us-navy
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: US Navy
    es: US Navy (Armada de Estados Unidos, traducción nuestra)
  names: [US Navy, Armada de Estados Unidos, Navy, Marina de Estados Unidos, Armada estadounidense]
  text:
    en: >-
      US Navy is a single-use Strategic Asset of the United States, worth 1 starting VP. With US Navy, pick one
      or two regions, Central Asia excluded, and Move exactly 2 Armies into each. Every Army moved with US Navy
      costs 5 money on top of the usual 5, so 20 per region. Each region picked for US Navy then gets 1 of your
      Influence.
    es: >-
      US Navy es un activo estratégico de Estados Unidos, de un solo uso, que vale 1 PV inicial. Con US Navy, elige
      una o dos regiones, salvo Asia Central, y mueve exactamente 2 ejércitos a cada una. Cada ejército movido con
      US Navy cuesta 5 monedas además de las 5 habituales, es decir, 20 por región. Después, cada región elegida
      con US Navy recibe 1 de tu influencia.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [move-armies]
- id: asset-us-nato
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: NATO
    es: NATO (OTAN, traducción nuestra)
  names: [NATO, OTAN, US NATO, OTAN de Estados Unidos, OTAN de EEUU]
  text:
    en: >-
      The United States' NATO card is a single-use Strategic Asset, worth 3 starting VP. With the United States'
      NATO card, Move 2 Armies, at the usual cost, into one of Europe, Middle East-North Africa or Central Asia;
      no Base is needed. The region chosen for the United States' NATO card gets 1 permanent Influence of yours
      even with its permanent slots full, and you then receive 2 Diplomacy. The European Union's NATO card works
      differently from the United States' one.
    es: >-
      La carta NATO de Estados Unidos es un activo estratégico de un solo uso que vale 3 PV iniciales. Con la carta
      NATO de Estados Unidos, mueve 2 ejércitos, al coste habitual, a una de estas regiones: Europa, Oriente Medio-Norte
      de África o Asia Central; no hace falta base. La región elegida con la carta NATO de Estados Unidos recibe
      1 de influencia permanente tuya aunque sus espacios permanentes estén llenos, y después ganas 2 de diplomacia.
      La carta NATO de la Unión Europea funciona de forma distinta a la de Estados Unidos.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [move-armies, asset-eu-nato]
- id: asset-us-r-and-d-champion
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: R&D Champion
    es: R&D Champion (Campeón de I+D, traducción nuestra)
  names: [R&D Champion, Campeón de I+D, Líder en I+D, R and D Champion]
  text:
    en: >-
      R&D Champion is a single-use Strategic Asset of the United States, worth 2 starting VP. With R&D Champion,
      first Produce two types of resource, and afterwards take a Get a Growth Card action, paying the Growth card's
      cost.
    es: >-
      R&D Champion es un activo estratégico de Estados Unidos, de un solo uso, que vale 2 PV iniciales. Con R&D
      Champion, primero produce dos tipos de recurso y después haz una acción de conseguir una carta de crecimiento,
      pagando el coste de esa carta.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [produce-action, get-growth-card]
- id: asset-us-main-un-funding-contributor
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Main UN Funding Contributor
    es: Main UN Funding Contributor (Principal contribuyente de la ONU, traducción nuestra)
  names: [Main UN Funding Contributor, Principal contribuyente de la ONU, UN Funding, Financiación de la ONU, ONU]
  text:
    en: >-
      Main UN Funding Contributor is a single-use Strategic Asset of the United States, worth 2 starting VP. With
      Main UN Funding Contributor, buy Diplomacy at 3 for each 10 money, spending 20 at most (6 Diplomacy). After
      buying Diplomacy with Main UN Funding Contributor, Engage in any region; for once, you need no allied country
      there.
    es: >-
      Main UN Funding Contributor es un activo estratégico de Estados Unidos, de un solo uso, que vale 2 PV iniciales.
      Con Main UN Funding Contributor, compra diplomacia a razón de 3 por cada 10 monedas, gastando como máximo
      20 (6 de diplomacia). Tras comprar diplomacia con Main UN Funding Contributor, comprométete en cualquier región;
      por esta vez no necesitas un país aliado en ella.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [engage]
- id: asset-arms-export
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Arms Export
    es: Arms Export (Exportación de armas, traducción nuestra)
  names: [Arms Export, Exportación de armas, Venta de armas, Arms Exports]
  text:
    en: >-
      Arms Export is a single-use Strategic Asset, worth 4 starting VP; the United States and Russia each have an
      identical copy. With Arms Export, give up 2 of your Armies and receive 20 money for the pair (not 20 each),
      and place 1 Influence in any region you like.
    es: >-
      Arms Export es un activo estratégico de un solo uso que vale 4 PV iniciales; Estados Unidos y Rusia tienen
      una copia idéntica cada uno. Con Arms Export, entrega 2 de tus ejércitos, cobra 20 monedas por los dos (no
      20 por cada uno) y coloca 1 de influencia en la región que quieras.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [placing-influence]
- id: asset-eu-nato
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: NATO
    es: NATO (OTAN, traducción nuestra)
  names: [NATO, OTAN, EU NATO, OTAN de la Unión Europea, OTAN de la UE]
  text:
    en: >-
      The European Union's NATO card is a single-use Strategic Asset, worth 3 starting VP. To use the European Union's
      NATO card, pay 2 Diplomacy and 10 money. With the European Union's NATO card, take 2 Armies from the general
      supply, not your own stock, and put both in one of Europe, Middle East-North Africa or Central Asia; no Base
      is needed. The region chosen for the European Union's NATO card gets 1 permanent Influence of yours even with
      its permanent slots full. The United States' NATO card works differently from the European Union's one.
    es: >-
      La carta NATO de la Unión Europea es un activo estratégico de un solo uso que vale 3 PV iniciales. Para usar
      la carta NATO de la Unión Europea, paga 2 de diplomacia y 10 monedas. Con la carta NATO de la Unión Europea,
      toma 2 ejércitos de la reserva común, no de la tuya, y pon ambos en una de estas regiones: Europa, Oriente
      Medio-Norte de África o Asia Central; no hace falta base. La región elegida con la carta NATO de la Unión
      Europea recibe 1 de influencia permanente tuya aunque sus espacios permanentes estén llenos. La carta NATO
      de Estados Unidos funciona de forma distinta a la de la Unión Europea.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [asset-us-nato]
- id: asset-eu-central-european-bank
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Central European Bank
    es: Central European Bank (Banco Central Europeo, traducción nuestra)
  names: [Central European Bank, Banco Central Europeo, European Central Bank, BCE, ECB]
  text:
    en: >-
      Central European Bank is a single-use Strategic Asset of the European Union, worth 2 starting VP. With Central
      European Bank, collect 20 money and then take a Get a Growth Card action. Each Services in the cost of the
      Growth card bought with Central European Bank may be paid as 10 money.
    es: >-
      Central European Bank es un activo estratégico de la Unión Europea, de un solo uso, que vale 2 PV iniciales.
      Con Central European Bank, cobra 20 monedas y después haz una acción de conseguir una carta de crecimiento.
      Cada servicio del coste de la carta de crecimiento comprada con Central European Bank se puede pagar con 10
      monedas.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [get-growth-card]
- id: asset-eu-brand-europe
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Brand Europe
    es: Brand Europe (Marca Europa, traducción nuestra)
  names: [Brand Europe, Marca Europa]
  text:
    en: >-
      Brand Europe is a single-use Strategic Asset of the European Union, worth 4 starting VP. With Brand Europe,
      name any region except Europe and Trade as though its face-up Country cards were your allies. With Brand Europe,
      selling both Consumer Goods and Services (1 or more of each) to countries of the named region earns you 1
      Influence in it.
    es: >-
      Brand Europe es un activo estratégico de la Unión Europea, de un solo uso, que vale 4 PV iniciales. Con Brand
      Europe, elige cualquier región salvo Europa y comercia como si sus cartas de país boca arriba fueran tus aliados.
      Con Brand Europe, si vendes tanto bienes de consumo como servicios (1 o más de cada) a países de la región
      elegida, ganas 1 de influencia en ella.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [trade-quantities]
- id: asset-eu-expansion
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: EU Expansion
    es: EU Expansion (Ampliación de la UE, traducción nuestra)
  names: [EU Expansion, Ampliación de la UE, Expansión de la UE, EU Enlargement]
  text:
    en: >-
      EU Expansion is a single-use Strategic Asset of the European Union, worth 5 starting VP. With EU Expansion,
      take an Improve Relations action with a European country. For an optional 2 extra Diplomacy, EU Expansion
      also lets you put 1 permanent Influence in Europe, even with its permanent slots full.
    es: >-
      EU Expansion es un activo estratégico de la Unión Europea, de un solo uso, que vale 5 PV iniciales. Con EU
      Expansion, haz una acción de mejorar relaciones con un país europeo. Si quieres pagar 2 de diplomacia más,
      EU Expansion también te deja poner 1 de influencia permanente en Europa, aunque sus espacios permanentes estén
      llenos.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations]
- id: asset-eu-neighborhood-policy
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: EU Neighborhood Policy
    es: EU Neighborhood Policy (Política de vecindad de la UE, traducción nuestra)
  names: [EU Neighborhood Policy, Política de vecindad de la UE, Neighborhood Policy, Neighbourhood Policy, Política
      de vecindad]
  text:
    en: >-
      EU Neighborhood Policy is a single-use Strategic Asset of the European Union, worth 1 starting VP. With EU
      Neighborhood Policy, Engage in one of three regions, with no allied country needed there: Europe, Middle East-North
      Africa or Central Asia. For 10 money, on top of that Engage's Diplomacy cost, EU Neighborhood Policy lets
      you Engage a second time in a different one of its three regions.
    es: >-
      EU Neighborhood Policy es un activo estratégico de la Unión Europea, de un solo uso, que vale 1 PV inicial.
      Con EU Neighborhood Policy, comprométete en una de tres regiones, sin necesidad de tener un país aliado en
      ella: Europa, Oriente Medio-Norte de África o Asia Central. Por 10 monedas, además del coste en diplomacia
      de ese compromiso, EU Neighborhood Policy te deja comprometerte una segunda vez en otra de sus tres regiones.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [engage]
- id: asset-russia-collective-security-treaty-organization
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Collective Security Treaty Organization
    es: Collective Security Treaty Organization (Organización del Tratado de Seguridad Colectiva, traducción nuestra)
  names: [Collective Security Treaty Organization, Organización del Tratado de Seguridad Colectiva, CSTO, OTSC,
    Tratado de Seguridad Colectiva]
  text:
    en: >-
      Collective Security Treaty Organization, also called CSTO, is a single-use Strategic Asset of Russia, worth
      5 starting VP. For 1 Diplomacy, CSTO lets you send at most 2 Armies to Central Asia with no moving cost, and
      put 1 permanent Influence there even with its permanent slots full.
    es: >-
      Collective Security Treaty Organization, también llamada CSTO, es un activo estratégico de Rusia, de un solo
      uso, que vale 5 PV iniciales. Por 1 de diplomacia, CSTO te deja enviar como máximo 2 ejércitos a Asia Central
      sin coste de movimiento y poner allí 1 de influencia permanente aunque sus espacios permanentes estén llenos.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [move-armies]
- id: asset-russia-new-energy-markets
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: New Energy Markets
    es: New Energy Markets (Nuevos mercados energéticos, traducción nuestra)
  names: [New Energy Markets, Nuevos mercados energéticos, Nuevos mercados de energía]
  text:
    en: >-
      New Energy Markets is a single-use Strategic Asset of Russia, worth 2 starting VP. With New Energy Markets,
      name two regions and Trade with nothing but their countries: your allies there and their face-up Country cards.
      Energy symbols are doubled in the New Energy Markets Trade. With New Energy Markets, each of the two named
      regions that buys 4 or more Energy from you gets 1 of your Influence.
    es: >-
      New Energy Markets es un activo estratégico de Rusia, de un solo uso, que vale 2 PV iniciales. Con New Energy
      Markets, elige dos regiones y comercia únicamente con sus países: tus aliados de esas regiones y sus cartas
      de país boca arriba. En el comercio de New Energy Markets, los símbolos de energía cuentan doble. Con New
      Energy Markets, cada una de las dos regiones elegidas que te compre 4 o más de energía recibe 1 de tu influencia.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [trade-quantities]
- id: asset-russia-cyber-attacks
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Cyber Attacks
    es: Cyber Attacks (Ciberataques, traducción nuestra)
  names: [Cyber Attacks, Ciberataques, Cyberattacks, Ataques cibernéticos, Ciberataque]
  text:
    en: >-
      Cyber Attacks is a single-use Strategic Asset of Russia, worth 4 starting VP. To use Cyber Attacks, pay 1
      Services and pick a region. With Cyber Attacks, one of your temporary cubes in the picked region is Reset
      (sent to the back of the temporary row), after which you place 1 new Influence in the same region. Cyber Attacks
      does not remove or Reset a rival's cube.
    es: >-
      Cyber Attacks es un activo estratégico de Rusia, de un solo uso, que vale 4 PV iniciales. Para usar Cyber
      Attacks, paga 1 servicio y elige una región. Con Cyber Attacks, reinicias uno de tus cubos temporales de la
      región elegida (lo mandas al final de la fila temporal) y después colocas 1 de influencia nueva en esa misma
      región. Cyber Attacks no retira ni reinicia el cubo de un rival.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [convert-reset-influence]
- id: asset-russia-private-military-corporations
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Private Military Corporations
    es: Private Military Corporations (Corporaciones militares privadas, traducción nuestra)
  names: [Private Military Corporations, Corporaciones militares privadas, PMC, Empresas militares privadas, Mercenarios]
  text:
    en: >-
      Private Military Corporations is a single-use Strategic Asset of Russia, worth 1 starting VP. For 20 money,
      Private Military Corporations puts 1 Army from the general supply and 1 Influence in one of Europe, Middle
      East-North Africa, Central Asia or Africa; Africa needs no Base. You may pay 20 money again to place an Army
      and Influence with Private Military Corporations one more time, but not in the same region.
    es: >-
      Private Military Corporations es un activo estratégico de Rusia, de un solo uso, que vale 1 PV inicial. Por
      20 monedas, Private Military Corporations pone 1 ejército de la reserva común y 1 de influencia en una de
      estas regiones: Europa, Oriente Medio-Norte de África, Asia Central o África; en África no hace falta base.
      Puedes pagar otras 20 monedas para poner ejército e influencia con Private Military Corporations una vez más,
      pero no en la misma región.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: asset-china-belt-and-road-initiative
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Belt & Road Initiative
    es: Belt & Road Initiative (Iniciativa de la Franja y la Ruta, traducción nuestra)
  names: [Belt & Road Initiative, Iniciativa de la Franja y la Ruta, Belt and Road, Ruta de la Seda, Franja y la
      Ruta]
  text:
    en: >-
      Belt & Road Initiative is a single-use Strategic Asset of China, worth 1 starting VP. With Belt & Road Initiative,
      Invest in one of your allies. Belt & Road Initiative then lets you Invest in a second ally, which must be
      in a different region, for its normal cost plus 10 money.
    es: >-
      Belt & Road Initiative es un activo estratégico de China, de un solo uso, que vale 1 PV inicial. Con Belt
      & Road Initiative, invierte en uno de tus aliados. Después, Belt & Road Initiative te deja invertir en un
      segundo aliado, que debe ser de otra región, por su coste normal más 10 monedas.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [invest]
- id: asset-china-brics
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: BRICS
    es: BRICS
  names: [BRICS, BRICS de China, China's BRICS]
  text:
    en: >-
      China's BRICS is a single-use Strategic Asset, worth 2 starting VP. With China's BRICS, pay 30 money and pick
      two of the Americas, Africa and South Asia; each gets 1 of your Influence. After China uses BRICS, Russia
      has the option of placing 1 Influence of its own in the region that China left out, for 20 money, or for all
      its money if it holds under 20.
    es: >-
      La carta BRICS de China es un activo estratégico de un solo uso que vale 2 PV iniciales. Con la carta BRICS
      de China, paga 30 monedas y elige dos regiones entre América, África y Asia del Sur; cada una recibe 1 de
      tu influencia. Después de que China use BRICS, Rusia puede colocar 1 de influencia propia en la región que
      China no eligió, pagando 20 monedas, o todo su dinero si tiene menos de 20.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [placing-influence]
- id: asset-china-expansion-in-the-south-china-sea
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Expansion in the South China Sea
    es: Expansion in the South China Sea (Expansión en el mar de China Meridional, traducción nuestra)
  names: [Expansion in the South China Sea, Expansión en el mar de China Meridional, South China Sea, Mar de China
      Meridional, Mar del Sur de China]
  text:
    en: >-
      Expansion in the South China Sea is a single-use Strategic Asset of China, worth 5 starting VP. With Expansion
      in the South China Sea, Move at least 1 and at most 3 Armies into East Asia-Pacific, at the usual moving cost.
      With Expansion in the South China Sea, East Asia-Pacific gets 1 permanent Influence of yours even with its
      permanent slots full.
    es: >-
      Expansion in the South China Sea es un activo estratégico de China, de un solo uso, que vale 5 PV iniciales.
      Con Expansion in the South China Sea, mueve como mínimo 1 y como máximo 3 ejércitos a Asia Oriental-Pacífico,
      al coste de movimiento habitual. Con Expansion in the South China Sea, Asia Oriental-Pacífico recibe 1 de
      influencia permanente tuya aunque sus espacios permanentes estén llenos.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [move-armies]
- id: asset-china-shanghai-cooperation-organization
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Shanghai Cooperation Organization
    es: Shanghai Cooperation Organization (Organización de Cooperación de Shanghái, traducción nuestra)
  names: [Shanghai Cooperation Organization, Organización de Cooperación de Shanghái, SCO, Shanghai, Cooperación
      de Shanghái]
  text:
    en: >-
      Shanghai Cooperation Organization is a single-use Strategic Asset of China, worth 3 starting VP. With Shanghai
      Cooperation Organization, take an Improve Relations action in one of four regions: Middle East-North Africa,
      Central Asia, South Asia or East Asia-Pacific. You may follow Shanghai Cooperation Organization's Improve
      Relations with just one of these: Invest in the new ally, Build a Base in it if its card allows, or Engage
      in that region.
    es: >-
      Shanghai Cooperation Organization es un activo estratégico de China, de un solo uso, que vale 3 PV iniciales.
      Con Shanghai Cooperation Organization, haz una acción de mejorar relaciones en una de cuatro regiones: Oriente
      Medio-Norte de África, Asia Central, Asia del Sur o Asia Oriental-Pacífico. Tras mejorar relaciones con Shanghai
      Cooperation Organization, puedes hacer solo una de estas acciones: invertir en el nuevo aliado, construir
      una base en él si su carta lo permite o comprometerte en esa región.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations]
- id: asset-china-rapid-industrialization
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Rapid Industrialization
    es: Rapid Industrialization (Industrialización rápida, traducción nuestra)
  names: [Rapid Industrialization, Industrialización rápida, Rápida industrialización, Industrialización acelerada,
    Rapid Industrialisation]
  text:
    en: >-
      Rapid Industrialization is a single-use Strategic Asset of China, worth 2 starting VP. With Rapid Industrialization,
      either pay 10 money to raise two different productions by 1, or 20 money to raise three. Both options of Rapid
      Industrialization score 3 VP. After resolving Rapid Industrialization, you play one more card this turn.
    es: >-
      Rapid Industrialization es un activo estratégico de China, de un solo uso, que vale 2 PV iniciales. Con Rapid
      Industrialization, paga 10 monedas para subir en 1 dos producciones distintas, o bien 20 monedas para subir
      tres. Las dos opciones de Rapid Industrialization dan 3 PV. Tras resolver Rapid Industrialization, juegas
      una carta más en este turno.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: starting-growth-strategy
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Growth Strategy
    es: Growth Strategy (Estrategia de crecimiento, traducción nuestra)
  names: [Growth Strategy, Estrategia de crecimiento]
  text:
    en: >-
      Growth Strategy is a Domestic starting Ability card; every power has 2. Playing Growth Strategy gives one
      of two actions, never both: Get a Growth Card, or Produce three types of resource. If Growth Strategy is still
      in hand at Research, it gives 2 money and 3 Research.
    es: >-
      Growth Strategy es una carta de habilidad inicial de tipo nacional; cada potencia tiene 2. Jugar Growth Strategy
      da una de dos acciones, nunca ambas: conseguir una carta de crecimiento o producir tres tipos de recurso.
      Si Growth Strategy sigue en tu mano en la investigación, da 2 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [get-growth-card, produce-action]
- id: starting-new-allies
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: New Allies
    es: New Allies (Nuevos aliados, traducción nuestra)
  names: [New Allies, Nuevos aliados]
  text:
    en: >-
      New Allies is a Diplomatic starting Ability card; the United States has 3 and the other powers 2. Playing
      New Allies gives one Improve Relations action with a face-up Country card. If New Allies is still in hand
      at Research, it gives 3 money and 1 Research.
    es: >-
      New Allies es una carta de habilidad inicial de tipo diplomático; Estados Unidos tiene 3 y las demás potencias,
      2. Jugar New Allies da una acción de mejorar relaciones con una carta de país boca arriba. Si New Allies sigue
      en tu mano en la investigación, da 3 monedas y 1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [improve-relations]
- id: starting-diplomatic-engagement
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Diplomatic Engagement
    es: Diplomatic Engagement (Compromiso diplomático, traducción nuestra)
  names: [Diplomatic Engagement, Compromiso diplomático]
  text:
    en: >-
      Diplomatic Engagement is a Diplomatic starting Ability card; every power has 1. Playing Diplomatic Engagement
      gives one Engage action. If Diplomatic Engagement is still in hand at Research, it gives 1 Diplomacy and 2
      Research.
    es: >-
      Diplomatic Engagement es una carta de habilidad inicial de tipo diplomático; cada potencia tiene 1. Jugar
      Diplomatic Engagement da una acción de comprometerse. Si Diplomatic Engagement sigue en tu mano en la investigación,
      da 1 de diplomacia y 2 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [engage]
- id: starting-foreign-trade
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Foreign Trade
    es: Foreign Trade (Comercio exterior, traducción nuestra)
  names: [Foreign Trade, Comercio exterior]
  text:
    en: >-
      Foreign Trade is an Economic starting Ability card; the United States has 1 and the other powers 2. Playing
      Foreign Trade gives one Trade action. If Foreign Trade is still in hand at Research, it gives 3 money and
      1 Research.
    es: >-
      Foreign Trade es una carta de habilidad inicial de tipo económico; Estados Unidos tiene 1 y las demás potencias,
      2. Jugar Foreign Trade da una acción de comercio. Si Foreign Trade sigue en tu mano en la investigación, da
      3 monedas y 1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [trade-transactions]
- id: starting-foreign-direct-investment
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Foreign Direct Investment
    es: Foreign Direct Investment (Inversión extranjera directa, traducción nuestra)
  names: [Foreign Direct Investment, Inversión extranjera directa]
  text:
    en: >-
      Foreign Direct Investment is an Economic starting Ability card; every power has 1. Playing the Foreign Direct
      Investment card gives one Invest action in an ally. If the Foreign Direct Investment card is still in hand
      at Research, it gives 6 money and 2 Research.
    es: >-
      Foreign Direct Investment es una carta de habilidad inicial de tipo económico; cada potencia tiene 1. Jugar
      la carta Foreign Direct Investment da una acción de invertir en un aliado. Si la carta Foreign Direct Investment
      sigue en tu mano en la investigación, da 6 monedas y 2 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [invest]
- id: starting-foreign-military-presence
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Foreign Military Presence
    es: Foreign Military Presence (Presencia militar en el extranjero, traducción nuestra)
  names: [Foreign Military Presence, Presencia militar en el extranjero, Presencia militar extranjera, Presencia
      militar exterior]
  text:
    en: >-
      Foreign Military Presence is a Military starting Ability card; every power has 1. Playing Foreign Military
      Presence gives one Build a Base action in an ally. If Foreign Military Presence is still in hand at Research,
      it gives 4 money and 3 Research.
    es: >-
      Foreign Military Presence es una carta de habilidad inicial de tipo militar; cada potencia tiene 1. Jugar
      Foreign Military Presence da una acción de construir una base en un aliado. Si Foreign Military Presence sigue
      en tu mano en la investigación, da 4 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [build-base]
- id: starting-military-reinforcements
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Military Reinforcements
    es: Military Reinforcements (Refuerzos militares, traducción nuestra)
  names: [Military Reinforcements, Refuerzos militares, Reinforcements, Refuerzos]
  text:
    en: >-
      Military Reinforcements is a Military starting Ability card; every power has 1. Playing Military Reinforcements
      gives you 1 Army, gained rather than produced, followed by an optional Move of at most 2 Armies. If Military
      Reinforcements is still in hand at Research, it gives 3 money and 1 Research.
    es: >-
      Military Reinforcements es una carta de habilidad inicial de tipo militar; cada potencia tiene 1. Jugar Military
      Reinforcements te da 1 ejército, que ganas en vez de producirlo, y después puedes mover, si quieres, 2 ejércitos
      como máximo. Si Military Reinforcements sigue en tu mano en la investigación, da 3 monedas y 1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [move-armies]
- id: starting-global-currency
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Global Currency
    es: Global Currency (Moneda global, traducción nuestra)
  names: [Global Currency, Moneda global, Divisa global, Moneda mundial]
  text:
    en: >-
      Global Currency is an Economic starting Ability card; only the United States has it (1 copy). With Global
      Currency, take a Trade action; afterwards collect 5 money per different resource you imported. Global Currency
      pays per type imported, not per unit, and exports do not count. If Global Currency is still in hand at Research,
      it gives 5 money and 1 Research.
    es: >-
      Global Currency es una carta de habilidad inicial de tipo económico; solo la tiene Estados Unidos (1 copia).
      Con Global Currency, haz una acción de comercio; después cobra 5 monedas por cada recurso distinto que hayas
      importado. Global Currency paga por tipo importado, no por unidad, y las exportaciones no cuentan. Si Global
      Currency sigue en tu mano en la investigación, da 5 monedas y 1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [trade-transactions]
- id: starting-military-pact
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Military Pact
    es: Military Pact (Pacto militar, traducción nuestra)
  names: [Military Pact, Pacto militar]
  text:
    en: >-
      Military Pact is a Military starting Ability card; only the United States has it (1 copy). With Military Pact,
      take a Build a Base action and afterwards receive 1 Diplomacy. If Military Pact is still in hand at Research,
      it gives 5 money and 3 Research.
    es: >-
      Military Pact es una carta de habilidad inicial de tipo militar; solo la tiene Estados Unidos (1 copia). Con
      Military Pact, haz una acción de construir una base y después recibe 1 de diplomacia. Si Military Pact sigue
      en tu mano en la investigación, da 5 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [build-base]
- id: starting-soft-power
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Soft Power
    es: Soft Power (Poder blando, traducción nuestra)
  names: [Soft Power, Poder blando, Poder suave]
  text:
    en: >-
      Soft Power is a Diplomatic starting Ability card; only the European Union has it (1 copy). With Soft Power,
      take an Engage action, which is 1 Diplomacy cheaper in Europe, Middle East-North Africa and Central Asia,
      and full price elsewhere. If Soft Power is still in hand at Research, it gives 1 Diplomacy and 2 Research.
    es: >-
      Soft Power es una carta de habilidad inicial de tipo diplomático; solo la tiene la Unión Europea (1 copia).
      Con Soft Power, haz una acción de comprometerse, que cuesta 1 de diplomacia menos en Europa, Oriente Medio-Norte
      de África y Asia Central, y su precio completo en las demás regiones. Si Soft Power sigue en tu mano en la
      investigación, da 1 de diplomacia y 2 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [engage]
- id: starting-humanitarian-aid
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Humanitarian Aid
    es: Humanitarian Aid (Ayuda humanitaria, traducción nuestra)
  names: [Humanitarian Aid, Ayuda humanitaria]
  text:
    en: >-
      Humanitarian Aid is a Diplomatic starting Ability card; only the European Union has it (1 copy). With Humanitarian
      Aid, take an Improve Relations action in which any of the Diplomacy owed may be paid in money, at 3 money
      apiece. If Humanitarian Aid is still in hand at Research, it gives 3 money and 2 Research.
    es: >-
      Humanitarian Aid es una carta de habilidad inicial de tipo diplomático; solo la tiene la Unión Europea (1
      copia). Con Humanitarian Aid, haz una acción de mejorar relaciones en la que puedes pagar con dinero cualquier
      parte de la diplomacia que debas, a 3 monedas por unidad. Si Humanitarian Aid sigue en tu mano en la investigación,
      da 3 monedas y 2 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [improve-relations]
- id: starting-energy-titan
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Energy Titan
    es: Energy Titan (Titán energético, traducción nuestra)
  names: [Energy Titan, Titán energético, Titán de la energía, Gigante energético]
  text:
    en: >-
      Energy Titan is an Economic starting Ability card; only Russia has it (1 copy). With Energy Titan, take a
      Trade action in which you may double one kind of symbol on your allies' cards: Energy or Raw Materials, not
      both. If Energy Titan is still in hand at Research, it gives 5 money and 1 Research.
    es: >-
      Energy Titan es una carta de habilidad inicial de tipo económico; solo la tiene Rusia (1 copia). Con Energy
      Titan, haz una acción de comercio en la que puedes duplicar un tipo de símbolo de las cartas de tus aliados:
      energía o materias primas, no ambos. Si Energy Titan sigue en tu mano en la investigación, da 5 monedas y
      1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [trade-quantities]
- id: starting-military-re-equipment
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Military Re-Equipment
    es: Military Re-Equipment (Reequipamiento militar, traducción nuestra)
  names: [Military Re-Equipment, Reequipamiento militar, Rearme militar, Military Reequipment]
  text:
    en: >-
      Military Re-Equipment is a Military starting Ability card; only Russia has it (1 copy). With Military Re-Equipment,
      take a Build a Base action and afterwards receive 1 Army. The Army from Military Re-Equipment arrives after
      the Base is built. If Military Re-Equipment is still in hand at Research, it gives 5 money and 3 Research.
    es: >-
      Military Re-Equipment es una carta de habilidad inicial de tipo militar; solo la tiene Rusia (1 copia). Con
      Military Re-Equipment, haz una acción de construir una base y después recibe 1 ejército. El ejército de Military
      Re-Equipment llega después de construir la base. Si Military Re-Equipment sigue en tu mano en la investigación,
      da 5 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [build-base]
- id: starting-economic-diplomacy
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: Economic Diplomacy
    es: Economic Diplomacy (Diplomacia económica, traducción nuestra)
  names: [Economic Diplomacy, Diplomacia económica]
  text:
    en: >-
      Economic Diplomacy is an Economic starting Ability card; only China has it (1 copy). With Economic Diplomacy,
      take an Invest action and afterwards receive 1 Diplomacy. If Economic Diplomacy is still in hand at Research,
      it gives 7 money and 2 Research.
    es: >-
      Economic Diplomacy es una carta de habilidad inicial de tipo económico; solo la tiene China (1 copia). Con
      Economic Diplomacy, haz una acción de invertir y después recibe 1 de diplomacia. Si Economic Diplomacy sigue
      en tu mano en la investigación, da 7 monedas y 2 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [invest]
- id: starting-the-worlds-factory
  kind: card
  section:
    en: Starting cards
    es: Cartas iniciales
  title:
    en: The World's Factory
    es: The World's Factory (La fábrica del mundo, traducción nuestra)
  names: [The World's Factory, La fábrica del mundo, World's Factory, Fábrica del mundo, Fábrica mundial]
  text:
    en: >-
      The World's Factory is an Economic starting Ability card; only China has it (1 copy). With The World's Factory,
      take a Trade action and afterwards Produce Consumer Goods, 2 at most. The Consumer Goods from The World's
      Factory arrive after the Trade, too late to be sold in it. If The World's Factory is still in hand at Research,
      it gives 5 money and 1 Research.
    es: >-
      The World's Factory es una carta de habilidad inicial de tipo económico; solo la tiene China (1 copia). Con
      The World's Factory, haz una acción de comercio y después produce bienes de consumo, 2 como máximo. Los bienes
      de consumo de The World's Factory llegan después del comercio, demasiado tarde para venderlos en él. Si The
      World's Factory sigue en tu mano en la investigación, da 5 monedas y 1 de investigación.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [production-costs]
- id: market-minimize-bureaucracy
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Minimize Bureaucracy
    es: Minimize Bureaucracy (Minimizar la burocracia, traducción nuestra)
  names: [Minimize Bureaucracy, Minimizar la burocracia, Minimizar burocracia, Minimise Bureaucracy]
  text:
    en: >-
      Minimize Bureaucracy is a Domestic market Ability card with a price of 4 Research. Playing Minimize Bureaucracy
      removes it from the game. With Minimize Bureaucracy, take a market card priced 6 or less without paying, and
      play that card at once. If Minimize Bureaucracy is still in hand at Research, it gives 4 money and 4 Research.
    es: >-
      Minimize Bureaucracy es una carta de habilidad del mercado, de tipo nacional, que cuesta 4 de investigación.
      Al jugar Minimize Bureaucracy, esta carta se retira del juego. Con Minimize Bureaucracy, toma sin pagar una
      carta del mercado de precio 6 o menos y juégala de inmediato. Si Minimize Bureaucracy sigue en tu mano en
      la investigación, da 4 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [market-buying]
- id: market-prosperous-times
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Prosperous Times
    es: Prosperous Times (Tiempos prósperos, traducción nuestra)
  names: [Prosperous Times, Tiempos prósperos, Tiempos de prosperidad]
  text:
    en: >-
      Prosperous Times is a Domestic market Ability card with a price of 5 Research. With Prosperous Times, Produce
      Consumer Goods, then pick one option: advance on the Prosperity track with a discount of 2 Consumer Goods,
      or play one more card. If Prosperous Times is still in hand at Research, it gives 6 money and 4 Research.
    es: >-
      Prosperous Times es una carta de habilidad del mercado, de tipo nacional, que cuesta 5 de investigación. Con
      Prosperous Times, produce bienes de consumo y luego elige una opción: avanzar en el marcador de prosperidad
      con un descuento de 2 bienes de consumo, o jugar una carta más. Si Prosperous Times sigue en tu mano en la
      investigación, da 6 monedas y 4 de investigación.
  background:
    en: >-
      One transcription prices it at 6 and produces just 1 unit, and one fan version appears to charge a flat 2
      for the Prosperity step; the figures above follow the card scan.
    es: >-
      Una transcripción le da un precio de 6 y produce solo 1 unidad, y una versión de aficionados parece cobrar
      2 fijos por el paso de prosperidad; las cifras de arriba siguen el escaneo de la carta.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [prosperity]
- id: market-boost-production
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Boost Production
    es: Boost Production (Impulsar la producción, traducción nuestra)
  names: [Boost Production, Impulsar la producción, Impulso a la producción]
  text:
    en: >-
      Boost Production is a Domestic market Ability card with a price of 6 Research. With Boost Production, pick
      one resource: its production rises by 1 if there is room, and you Produce that same resource. After resolving
      Boost Production, you play one more card. If Boost Production is still in hand at Research, it gives 8 money
      and 4 Research.
    es: >-
      Boost Production es una carta de habilidad del mercado, de tipo nacional, que cuesta 6 de investigación. Con
      Boost Production, elige un recurso: su producción sube 1 si queda margen, y produces ese mismo recurso. Tras
      resolver Boost Production, juegas una carta más. Si Boost Production sigue en tu mano en la investigación,
      da 8 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [produce-action]
- id: market-explore-alternatives
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Explore Alternatives
    es: Explore Alternatives (Explorar alternativas, traducción nuestra)
  names: [Explore Alternatives, Explorar alternativas]
  text:
    en: >-
      Explore Alternatives is a Domestic market Ability card with a price of 6 Research. With Explore Alternatives,
      you draw 2 cards and go on to play one more card in the same turn. If Explore Alternatives is still in hand
      at Research, it gives 8 money and 4 Research.
    es: >-
      Explore Alternatives es una carta de habilidad del mercado, de tipo nacional, que cuesta 6 de investigación.
      Con Explore Alternatives, robas 2 cartas y a continuación juegas una carta más en el mismo turno. Si Explore
      Alternatives sigue en tu mano en la investigación, da 8 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: market-new-agenda
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: New Agenda
    es: New Agenda (Nueva agenda, traducción nuestra)
  names: [New Agenda, Nueva agenda]
  text:
    en: >-
      New Agenda is a Domestic market Ability card with a price of 5 Research. With New Agenda, you draw 3 cards.
      Playing one more card after New Agenda is optional and costs discarding 2 cards. If New Agenda is still in
      hand at Research, it gives 6 money and 4 Research.
    es: >-
      New Agenda es una carta de habilidad del mercado, de tipo nacional, que cuesta 5 de investigación. Con New
      Agenda, robas 3 cartas. Jugar una carta más después de New Agenda es opcional y exige descartar 2 cartas.
      Si New Agenda sigue en tu mano en la investigación, da 6 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: market-initiate-restructuring
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Initiate Restructuring
    es: Initiate Restructuring (Iniciar reestructuración, traducción nuestra)
  names: [Initiate Restructuring, Iniciar reestructuración, Restructuring, Reestructuración]
  text:
    en: >-
      Initiate Restructuring is a Domestic market Ability card with a price of 4 Research. With Initiate Restructuring,
      you draw 1 card. After drawing with Initiate Restructuring, you may remove from the game (trash) one card
      in your hand or in your discard pile; only if you do so do you play one more card. If Initiate Restructuring
      is still in hand at Research, it gives 4 money and 4 Research.
    es: >-
      Initiate Restructuring es una carta de habilidad del mercado, de tipo nacional, que cuesta 4 de investigación.
      Con Initiate Restructuring, robas 1 carta. Tras robar con Initiate Restructuring, puedes retirar del juego
      (eliminar) una carta de tu mano o de tu descarte; solo si lo haces juegas una carta más. Si Initiate Restructuring
      sigue en tu mano en la investigación, da 4 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: market-re-examine-agreement
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Re-Examine Agreement
    es: Re-Examine Agreement (Reexaminar el acuerdo, traducción nuestra)
  names: [Re-Examine Agreement, Reexaminar el acuerdo, Revisar el acuerdo, Reexamine Agreement]
  text:
    en: >-
      Re-Examine Agreement is a Domestic market Ability card with a price of 5 Research. Re-Examine Agreement has
      three steps in order: Reset one of your temporary cubes in a region you pick, draw 1 card, and play one more
      card. If Re-Examine Agreement is still in hand at Research, it gives 6 money and 4 Research.
    es: >-
      Re-Examine Agreement es una carta de habilidad del mercado, de tipo nacional, que cuesta 5 de investigación.
      Re-Examine Agreement tiene tres pasos, en orden: reinicia uno de tus cubos temporales en la región que elijas,
      roba 1 carta y juega una carta más. Si Re-Examine Agreement sigue en tu mano en la investigación, da 6 monedas
      y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [convert-reset-influence]
- id: market-optimization-program
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Optimization Program
    es: Optimization Program (Programa de optimización, traducción nuestra)
  names: [Optimization Program, Programa de optimización, Optimisation Programme]
  text:
    en: >-
      Optimization Program is a Domestic market Ability card with a price of 5 Research. With Optimization Program,
      Produce one type of resource, and afterwards take a Get a Growth Card action. If Optimization Program is still
      in hand at Research, it gives 6 money and 4 Research.
    es: >-
      Optimization Program es una carta de habilidad del mercado, de tipo nacional, que cuesta 5 de investigación.
      Con Optimization Program, produce un tipo de recurso y después haz una acción de conseguir una carta de crecimiento.
      Si Optimization Program sigue en tu mano en la investigación, da 6 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [produce-action, get-growth-card]
- id: market-steady-partnership
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Steady Partnership
    es: Steady Partnership (Asociación estable, traducción nuestra)
  names: [Steady Partnership, Asociación estable, Colaboración estable]
  text:
    en: >-
      Steady Partnership is an Economic market Ability card with a price of 4 Research. With Steady Partnership,
      take an Invest action that may target an ally you have already invested in one time. A country you have invested
      in twice cannot be chosen for Steady Partnership. If Steady Partnership is still in hand at Research, it gives
      6 money and 3 Research.
    es: >-
      Steady Partnership es una carta de habilidad del mercado, de tipo económico, que cuesta 4 de investigación.
      Con Steady Partnership, haz una acción de invertir, que puede ser en un aliado en el que ya hayas invertido
      una vez. Con Steady Partnership no puedes elegir un país en el que ya hayas invertido dos veces. Si Steady
      Partnership sigue en tu mano en la investigación, da 6 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [invest]
- id: market-key-economic-partner
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Key Economic Partner
    es: Key Economic Partner (Socio económico clave, traducción nuestra)
  names: [Key Economic Partner, Socio económico clave]
  text:
    en: >-
      Key Economic Partner is an Economic market Ability card with a price of 4 Research. With Key Economic Partner,
      ready one of your allies and Invest in that same country. The Key Economic Partner investment does not exhaust
      the country, so it ends up ready. If Key Economic Partner is still in hand at Research, it gives 6 money and
      3 Research.
    es: >-
      Key Economic Partner es una carta de habilidad del mercado, de tipo económico, que cuesta 4 de investigación.
      Con Key Economic Partner, endereza uno de tus aliados e invierte en ese mismo país. La inversión de Key Economic
      Partner no agota el país, así que acaba listo. Si Key Economic Partner sigue en tu mano en la investigación,
      da 6 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [invest]
- id: market-return-on-investment
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Return on Investment
    es: Return on Investment (Retorno de la inversión, traducción nuestra)
  names: [Return on Investment, Retorno de la inversión]
  text:
    en: >-
      The Return on Investment card is an Economic market Ability card with a price of 4 Research. With the Return
      on Investment card, collect 4 money per FDI token already on your allies, and afterwards take an Invest action.
      The new FDI token placed with the Return on Investment card comes too late to be counted for that card's money.
      If the Return on Investment card is still in hand at Research, it gives 6 money and 3 Research.
    es: >-
      Return on Investment es una carta de habilidad del mercado, de tipo económico, que cuesta 4 de investigación.
      Con la carta Return on Investment, cobra 4 monedas por cada ficha de FDI que ya haya en tus aliados y después
      haz una acción de invertir. La nueva ficha de FDI que pones con la carta Return on Investment llega demasiado
      tarde para contar en el cobro de esa carta. Si la carta Return on Investment sigue en tu mano en la investigación,
      da 6 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [invest]
- id: market-quantitative-easing
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Quantitative Easing
    es: Quantitative Easing (Flexibilización cuantitativa, traducción nuestra)
  names: [Quantitative Easing, Flexibilización cuantitativa, Expansión cuantitativa]
  text:
    en: >-
      Quantitative Easing is an Economic market Ability card with a price of 4 Research. With Quantitative Easing,
      collect 10 money first, and afterwards take an Invest action. If Quantitative Easing is still in hand at Research,
      it gives 6 money and 3 Research.
    es: >-
      Quantitative Easing es una carta de habilidad del mercado, de tipo económico, que cuesta 4 de investigación.
      Con Quantitative Easing, primero cobra 10 monedas y después haz una acción de invertir. Si Quantitative Easing
      sigue en tu mano en la investigación, da 6 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [invest]
- id: market-trade-opportunity
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Trade Opportunity
    es: Trade Opportunity (Oportunidad comercial, traducción nuestra)
  names: [Trade Opportunity, Oportunidad comercial, Oportunidad de comercio]
  text:
    en: >-
      Trade Opportunity is an Economic market Ability card with a price of 3 Research. With Trade Opportunity, make
      a Trade limited to one type of resource, either selling it or buying it. After resolving Trade Opportunity,
      you play one more card. If Trade Opportunity is still in hand at Research, it gives 6 money and 2 Research.
    es: >-
      Trade Opportunity es una carta de habilidad del mercado, de tipo económico, que cuesta 3 de investigación.
      Con Trade Opportunity, haz un comercio limitado a un solo tipo de recurso, ya sea vendiéndolo o comprándolo.
      Tras resolver Trade Opportunity, juegas una carta más. Si Trade Opportunity sigue en tu mano en la investigación,
      da 6 monedas y 2 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [trade-prices]
- id: market-establish-trade-routes
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Establish Trade Routes
    es: Establish Trade Routes (Establecer rutas comerciales, traducción nuestra)
  names: [Establish Trade Routes, Establecer rutas comerciales, Trade Routes, Rutas comerciales]
  text:
    en: >-
      Establish Trade Routes is an Economic market Ability card with a price of 3 Research. With Establish Trade
      Routes, name a region and Trade as though its face-up Country cards were your allies. After trading with Establish
      Trade Routes, Reset one of your temporary cubes in the named region. If Establish Trade Routes is still in
      hand at Research, it gives 6 money and 2 Research.
    es: >-
      Establish Trade Routes es una carta de habilidad del mercado, de tipo económico, que cuesta 3 de investigación.
      Con Establish Trade Routes, elige una región y comercia como si sus cartas de país boca arriba fueran tus
      aliados. Tras comerciar con Establish Trade Routes, reinicia uno de tus cubos temporales de la región elegida.
      Si Establish Trade Routes sigue en tu mano en la investigación, da 6 monedas y 2 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [trade-quantities, convert-reset-influence]
- id: market-economic-expansion
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Economic Expansion
    es: Economic Expansion (Expansión económica, traducción nuestra)
  names: [Economic Expansion, Expansión económica]
  text:
    en: >-
      Economic Expansion is a market Ability card with two Economic symbols and a price of 7 Research. Economic
      Expansion gives two actions in a fixed order: first Trade, then Invest in an ally. If Economic Expansion is
      still in hand at Research, it gives 10 money and 4 Research.
    es: >-
      Economic Expansion es una carta de habilidad del mercado, con dos símbolos económicos, que cuesta 7 de investigación.
      Economic Expansion da dos acciones en un orden fijo: primero comerciar y luego invertir en un aliado. Si Economic
      Expansion sigue en tu mano en la investigación, da 10 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [trade-transactions, invest]
- id: market-tap-into-new-markets
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Tap into New Markets
    es: Tap into New Markets (Acceder a nuevos mercados, traducción nuestra)
  names: [Tap into New Markets, Acceder a nuevos mercados, Abrir nuevos mercados]
  text:
    en: >-
      Tap into New Markets is a Diplomatic and Economic market Ability card with a price of 7 Research. With Tap
      into New Markets, take an Improve Relations action, followed by one of two: Invest in the ally you just gained,
      or Trade. If Tap into New Markets is still in hand at Research, it gives 10 money and 4 Research.
    es: >-
      Tap into New Markets es una carta de habilidad del mercado, de tipo diplomático y económico, que cuesta 7
      de investigación. Con Tap into New Markets, haz una acción de mejorar relaciones, seguida de una de estas
      dos: invertir en el aliado que acabas de conseguir o comerciar. Si Tap into New Markets sigue en tu mano en
      la investigación, da 10 monedas y 4 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations]
- id: market-re-evaluate-strategy
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Re-Evaluate Strategy
    es: Re-Evaluate Strategy (Reevaluar la estrategia, traducción nuestra)
  names: [Re-Evaluate Strategy, Reevaluar la estrategia, Reevaluar estrategia, Reevaluate Strategy, Replantear la
      estrategia]
  text:
    en: >-
      Re-Evaluate Strategy is a Diplomatic, Economic and Military market Ability card with a price of 6 Research.
      With Re-Evaluate Strategy, do two different actions out of three, in the order you like: Improve Relations,
      Trade, or a Move of at most 2 Armies. If Re-Evaluate Strategy is still in hand at Research, it gives 8 money
      and 4 Research.
    es: >-
      Re-Evaluate Strategy es una carta de habilidad del mercado, de tipo diplomático, económico y militar, que
      cuesta 6 de investigación. Con Re-Evaluate Strategy, haz dos acciones distintas de estas tres, en el orden
      que quieras: mejorar relaciones, comerciar o mover como máximo 2 ejércitos. Si Re-Evaluate Strategy sigue
      en tu mano en la investigación, da 8 monedas y 4 de investigación.
  background:
    en: One transcription has it give 3 Research; the card scan shows 4.
    es: Según una transcripción da 3 de investigación; el escaneo de la carta muestra 4.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
- id: market-new-strategic-partner
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: New Strategic Partner
    es: New Strategic Partner (Nuevo socio estratégico, traducción nuestra)
  names: [New Strategic Partner, Nuevo socio estratégico]
  text:
    en: >-
      New Strategic Partner is a Diplomatic and Military market Ability card with a price of 7 Research. With New
      Strategic Partner, take an Improve Relations action, followed by one of two: Build a Base in the new ally
      if its card allows, or Move at most 2 Armies into its region with no Base needed. If New Strategic Partner
      is still in hand at Research, it gives 1 Army and 4 Research.
    es: >-
      New Strategic Partner es una carta de habilidad del mercado, de tipo diplomático y militar, que cuesta 7 de
      investigación. Con New Strategic Partner, haz una acción de mejorar relaciones, seguida de una de estas dos:
      construir una base en el nuevo aliado si su carta lo permite, o mover como máximo 2 ejércitos a su región
      sin necesidad de base. Si New Strategic Partner sigue en tu mano en la investigación, da 1 ejército y 4 de
      investigación.
  background:
    en: One transcription gives 1 Diplomacy as the bonus; the card scan shows an Army.
    es: Una transcripción da 1 de diplomacia como bonus; el escaneo de la carta muestra un ejército.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations, build-base]
- id: market-diplomatic-trip
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Diplomatic Trip
    es: Diplomatic Trip (Viaje diplomático, traducción nuestra)
  names: [Diplomatic Trip, Viaje diplomático, Gira diplomática]
  text:
    en: >-
      Diplomatic Trip is a market Ability card with two Diplomatic symbols and a price of 7 Research. With Diplomatic
      Trip, take an Improve Relations action, with an optional Engage afterwards that must be in the new ally's
      region. If Diplomatic Trip is still in hand at Research, it gives 2 Diplomacy and 3 Research.
    es: >-
      Diplomatic Trip es una carta de habilidad del mercado, con dos símbolos diplomáticos, que cuesta 7 de investigación.
      Con Diplomatic Trip, haz una acción de mejorar relaciones y después, si quieres, otra de comprometerse, que
      debe ser en la región del nuevo aliado. Si Diplomatic Trip sigue en tu mano en la investigación, da 2 de diplomacia
      y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations, engage]
- id: market-successful-negotiations
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Successful Negotiations
    es: Successful Negotiations (Negociaciones exitosas, traducción nuestra)
  names: [Successful Negotiations, Negociaciones exitosas, Negociaciones fructíferas]
  text:
    en: >-
      Successful Negotiations is a Diplomatic market Ability card with a price of 4 Research. With Successful Negotiations,
      ready one of your allies. Successful Negotiations then lets you look through all the Country cards of one
      region, not just the face-up ones, and Improve Relations with any one of them. After the Successful Negotiations
      search, the region's remaining Country cards are shuffled and 2 are turned face up. If Successful Negotiations
      is still in hand at Research, it gives 1 Diplomacy and 3 Research.
    es: >-
      Successful Negotiations es una carta de habilidad del mercado, de tipo diplomático, que cuesta 4 de investigación.
      Con Successful Negotiations, endereza uno de tus aliados. Después, Successful Negotiations te deja mirar todas
      las cartas de país de una región, no solo las que están boca arriba, y mejorar relaciones con una cualquiera
      de ellas. Tras buscar con Successful Negotiations, las cartas de país restantes de la región se barajan y
      se ponen 2 boca arriba. Si Successful Negotiations sigue en tu mano en la investigación, da 1 de diplomacia
      y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations]
- id: market-ensure-peace-in-the-region
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Ensure Peace in the Region
    es: Ensure Peace in the Region (Garantizar la paz en la región, traducción nuestra)
  names: [Ensure Peace in the Region, Garantizar la paz en la región, Ensure Peace, Asegurar la paz, Garantizar
      la paz]
  text:
    en: >-
      Ensure Peace in the Region is a Diplomatic market Ability card with a price of 4 Research. With Ensure Peace
      in the Region, take an Engage action with a discount of 1 Diplomacy per ally you have in that region. Ensure
      Peace in the Region counts allies, not their values, and does not ask for them to be ready. If Ensure Peace
      in the Region is still in hand at Research, it gives 1 Diplomacy and 3 Research.
    es: >-
      Ensure Peace in the Region es una carta de habilidad del mercado, de tipo diplomático, que cuesta 4 de investigación.
      Con Ensure Peace in the Region, haz una acción de comprometerse con un descuento de 1 de diplomacia por cada
      aliado que tengas en esa región. Ensure Peace in the Region cuenta los aliados, no sus valores, y no exige
      que estén listos. Si Ensure Peace in the Region sigue en tu mano en la investigación, da 1 de diplomacia y
      3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [engage]
- id: market-dominant-power
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Dominant Power
    es: Dominant Power (Potencia dominante, traducción nuestra)
  names: [Dominant Power, Potencia dominante, Poder dominante]
  text:
    en: >-
      Dominant Power is a Diplomatic market Ability card with a price of 4 Research. With Dominant Power, take an
      Engage action with a discount of 1 Diplomacy per Army of yours in that region. If Dominant Power is still
      in hand at Research, it gives 1 Diplomacy and 3 Research.
    es: >-
      Dominant Power es una carta de habilidad del mercado, de tipo diplomático, que cuesta 4 de investigación.
      Con Dominant Power, haz una acción de comprometerse con un descuento de 1 de diplomacia por cada ejército
      tuyo en esa región. Si Dominant Power sigue en tu mano en la investigación, da 1 de diplomacia y 3 de investigación.
  background:
    en: One transcription has it give 2 Research; the card scan shows 3.
    es: Según una transcripción da 2 de investigación; el escaneo de la carta muestra 3.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [engage]
- id: market-activation-of-allies
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Activation of Allies
    es: Activation of Allies (Activación de aliados, traducción nuestra)
  names: [Activation of Allies, Activación de aliados]
  text:
    en: >-
      Activation of Allies is a Diplomatic market Ability card with a price of 5 Research. With Activation of Allies,
      first ready as many as 2 of your allies, and afterwards take an Engage action. If Activation of Allies is
      still in hand at Research, it gives 2 Diplomacy and 1 Research.
    es: >-
      Activation of Allies es una carta de habilidad del mercado, de tipo diplomático, que cuesta 5 de investigación.
      Con Activation of Allies, primero endereza hasta 2 de tus aliados y después haz una acción de comprometerse.
      Si Activation of Allies sigue en tu mano en la investigación, da 2 de diplomacia y 1 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [engage]
- id: market-convincing-arguments
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Convincing Arguments
    es: Convincing Arguments (Argumentos convincentes, traducción nuestra)
  names: [Convincing Arguments, Argumentos convincentes]
  text:
    en: >-
      Convincing Arguments is a Diplomatic market Ability card with a price of 4 Research. With Convincing Arguments,
      receive 2 Diplomacy first, and afterwards take one action: Improve Relations or Engage. If Convincing Arguments
      is still in hand at Research, it gives 1 Diplomacy and 3 Research.
    es: >-
      Convincing Arguments es una carta de habilidad del mercado, de tipo diplomático, que cuesta 4 de investigación.
      Con Convincing Arguments, primero recibe 2 de diplomacia y después haz una acción: mejorar relaciones o comprometerte.
      Si Convincing Arguments sigue en tu mano en la investigación, da 1 de diplomacia y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations, engage]
- id: market-build-new-embassy
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Build New Embassy
    es: Build New Embassy (Construir una nueva embajada, traducción nuestra)
  names: [Build New Embassy, Construir una nueva embajada, New Embassy, Nueva embajada, Embajada]
  text:
    en: >-
      Build New Embassy is a Diplomatic market Ability card with a price of 3 Research. With Build New Embassy,
      take an Improve Relations action at a discount of 1 Diplomacy. Optionally, Build New Embassy also lets you
      Reset one of your temporary cubes in the new ally's region. If Build New Embassy is still in hand at Research,
      it gives 4 money and 3 Research.
    es: >-
      Build New Embassy es una carta de habilidad del mercado, de tipo diplomático, que cuesta 3 de investigación.
      Con Build New Embassy, haz una acción de mejorar relaciones con un descuento de 1 de diplomacia. Si quieres,
      Build New Embassy también te deja reiniciar uno de tus cubos temporales en la región del nuevo aliado. Si
      Build New Embassy sigue en tu mano en la investigación, da 4 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [improve-relations, convert-reset-influence]
- id: market-assign-new-diplomats
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Assign New Diplomats
    es: Assign New Diplomats (Asignar nuevos diplomáticos, traducción nuestra)
  names: [Assign New Diplomats, Asignar nuevos diplomáticos, New Diplomats, Nuevos diplomáticos]
  text:
    en: >-
      Assign New Diplomats is a Diplomatic market Ability card with a price of 5 Research. With Assign New Diplomats,
      take two Improve Relations actions, each with a face-up Country card and each paid for. If Assign New Diplomats
      is still in hand at Research, it gives 1 Diplomacy and 4 Research.
    es: >-
      Assign New Diplomats es una carta de habilidad del mercado, de tipo diplomático, que cuesta 5 de investigación.
      Con Assign New Diplomats, haz dos acciones de mejorar relaciones, cada una con una carta de país boca arriba
      y pagando cada una. Si Assign New Diplomats sigue en tu mano en la investigación, da 1 de diplomacia y 4 de
      investigación.
  note:
    en: >-
      The price and the Research-step figures are in doubt. Those above are from the card scan; another source lists
      price 4, with 6 money and 3 Research, so check your copy.
    es: >-
      El precio y lo que da en la investigación son dudosos. Las cifras de arriba son del escaneo de la carta; otra
      fuente indica precio 4, con 6 monedas y 3 de investigación, así que comprueba tu ejemplar.
  evidence: single-source
  cites: [godot, webapp, ko-impl]
  see: [improve-relations]
- id: market-improve-logistics
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Improve Logistics
    es: Improve Logistics (Mejorar la logística, traducción nuestra)
  names: [Improve Logistics, Mejorar la logística, Logistics, Logística]
  text:
    en: >-
      Improve Logistics is a Military market Ability card with a price of 5 Research. With Improve Logistics, take
      a Build a Base action in which as many as 3 Armies may go to that region, whatever the country's value. Improve
      Logistics waives the per-Army moving cost; the Base itself is still paid for. If Improve Logistics is still
      in hand at Research, it gives 8 money and 3 Research.
    es: >-
      Improve Logistics es una carta de habilidad del mercado, de tipo militar, que cuesta 5 de investigación. Con
      Improve Logistics, haz una acción de construir una base en la que pueden ir hasta 3 ejércitos a esa región,
      sea cual sea el valor del país. Con Improve Logistics no pagas el coste de mover cada ejército; la base sí
      se paga. Si Improve Logistics sigue en tu mano en la investigación, da 8 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [build-base]
- id: market-strengthen-alliance
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Strengthen Alliance
    es: Strengthen Alliance (Fortalecer la alianza, traducción nuestra)
  names: [Strengthen Alliance, Fortalecer la alianza, Reforzar la alianza, Fortalecer alianza]
  text:
    en: >-
      Strengthen Alliance is a Military market Ability card with a price of 4 Research. With Strengthen Alliance,
      take a Build a Base action that may target an ally where you have already built one Base. A country where
      you have built two Bases cannot be chosen for Strengthen Alliance. If Strengthen Alliance is still in hand
      at Research, it gives 6 money and 3 Research.
    es: >-
      Strengthen Alliance es una carta de habilidad del mercado, de tipo militar, que cuesta 4 de investigación.
      Con Strengthen Alliance, haz una acción de construir una base, que puede ser en un aliado donde ya hayas construido
      una. Con Strengthen Alliance no puedes elegir un país donde ya hayas construido dos bases. Si Strengthen Alliance
      sigue en tu mano en la investigación, da 6 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [build-base]
- id: market-power-play
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Power Play
    es: Power Play (Juego de poder, traducción nuestra)
  names: [Power Play, Juego de poder, Jugada de poder, Maniobra de poder]
  text:
    en: >-
      Power Play is a Military market Ability card with a price of 5 Research. With Power Play, take a Build a Base
      action whose Influence cube may go in as permanent even with the region's permanent slots full. If Power Play
      is still in hand at Research, it gives 1 Army and 2 Research.
    es: >-
      Power Play es una carta de habilidad del mercado, de tipo militar, que cuesta 5 de investigación. Con Power
      Play, haz una acción de construir una base cuyo cubo de influencia puede entrar como permanente aunque los
      espacios permanentes de la región estén llenos. Si Power Play sigue en tu mano en la investigación, da 1 ejército
      y 2 de investigación.
  note:
    en: 'The Research that it gives is in doubt: the card scan shows 2 Research; another source lists 3.'
    es: 'La investigación que da es dudosa: el escaneo de la carta muestra 2 de investigación; otra fuente indica
      3.'
  evidence: single-source
  cites: [godot, webapp, ko-impl]
  see: [build-base]
- id: market-global-presence
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Global Presence
    es: Global Presence (Presencia global, traducción nuestra)
  names: [Global Presence, Presencia global, Presencia mundial]
  text:
    en: >-
      Global Presence is a Military market Ability card with a price of 5 Research. With Global Presence, Produce
      Armies (the card sets no limit of 1), and afterwards Move at most 3. If Global Presence is still in hand at
      Research, it gives 1 Army and 2 Research.
    es: >-
      Global Presence es una carta de habilidad del mercado, de tipo militar, que cuesta 5 de investigación. Con
      Global Presence, produce ejércitos (la carta no pone un límite de 1) y después mueve como máximo 3. Si Global
      Presence sigue en tu mano en la investigación, da 1 ejército y 2 de investigación.
  note:
    en: >-
      The effect and the Research-step figures are in doubt. The text above is the card scan. Another source lists
      6 money and 4 Research, and adds 1 VP per destination region where you have or share the most Armies, so check
      your copy.
    es: >-
      El efecto y lo que da en la investigación son dudosos. El texto de arriba es el del escaneo de la carta. Otra
      fuente indica 6 monedas y 4 de investigación, y añade 1 PV por cada región de destino donde tengas más ejércitos
      que nadie o empates en cabeza, así que comprueba tu ejemplar.
  evidence: single-source
  cites: [godot, webapp, ko-impl]
  see: [produce-action, move-armies]
- id: market-covert-military-operation
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Covert Military Operation
    es: Covert Military Operation (Operación militar encubierta, traducción nuestra)
  names: [Covert Military Operation, Operación militar encubierta, Covert Operation, Operación encubierta]
  text:
    en: >-
      Covert Military Operation is a Military market Ability card with a price of 6 Research. With Covert Military
      Operation, Produce Armies, and afterwards take a Build a Base action. If Covert Military Operation is still
      in hand at Research, it gives 1 Army and 3 Research.
    es: >-
      Covert Military Operation es una carta de habilidad del mercado, de tipo militar, que cuesta 6 de investigación.
      Con Covert Military Operation, produce ejércitos y después haz una acción de construir una base. Si Covert
      Military Operation sigue en tu mano en la investigación, da 1 ejército y 3 de investigación.
  background:
    en: One transcription produces just 1 Army; the card scan shows no such number.
    es: Una transcripción produce solo 1 ejército; en el escaneo de la carta no figura esa cifra.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [produce-action, build-base]
- id: market-military-exercises
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Military Exercises
    es: Military Exercises (Ejercicios militares, traducción nuestra)
  names: [Military Exercises, Ejercicios militares, Maniobras militares]
  text:
    en: >-
      Military Exercises is a Military market Ability card with a price of 3 Research. With Military Exercises,
      Move at most 3 Armies. Optionally, Military Exercises also lets you Reset one of your temporary cubes in one
      region that received Armies from this Move. If Military Exercises is still in hand at Research, it gives 4
      money and 3 Research.
    es: >-
      Military Exercises es una carta de habilidad del mercado, de tipo militar, que cuesta 3 de investigación.
      Con Military Exercises, mueve como máximo 3 ejércitos. Si quieres, Military Exercises también te deja reiniciar
      uno de tus cubos temporales en una región que haya recibido ejércitos con este movimiento. Si Military Exercises
      sigue en tu mano en la investigación, da 4 monedas y 3 de investigación.
  evidence: corroborated
  cites: [godot, webapp, ko-impl]
  see: [move-armies, convert-reset-influence]
- id: market-well-laid-plans
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Well-Laid Plans
    es: Well-Laid Plans (Planes bien trazados, traducción nuestra)
  names: [Well-Laid Plans, Planes bien trazados, Planes bien preparados]
  text:
    en: >-
      Well-Laid Plans is a Military market Ability card with a price of 4 Research. With Well-Laid Plans, draw 1
      card first, and afterwards take a Build a Base action. If Well-Laid Plans is still in hand at Research, it
      gives 6 money and 3 Research.
    es: >-
      Well-Laid Plans es una carta de habilidad del mercado, de tipo militar, que cuesta 4 de investigación. Con
      Well-Laid Plans, primero roba 1 carta y después haz una acción de construir una base. Si Well-Laid Plans sigue
      en tu mano en la investigación, da 6 monedas y 3 de investigación.
  note:
    en: >-
      The price and the Research-step figures are in doubt. Those above are from the card scan; another source lists
      price 5, with 1 Army and 2 Research, so check your copy.
    es: >-
      El precio y lo que da en la investigación son dudosos. Las cifras de arriba son del escaneo de la carta; otra
      fuente indica precio 5, con 1 ejército y 2 de investigación, así que comprueba tu ejemplar.
  evidence: single-source
  cites: [godot, webapp, ko-impl]
  see: [build-base]
- id: icon-resources
  section:
    en: Icons
    es: Iconos
  title:
    en: Resource icons
    es: Iconos de recursos
  text:
    en: >-
      The oil barrel is Energy, the grey rock is Raw Materials and the yellow ear of wheat is Food. The blue smartphone
      is Consumer Goods and the purple briefcase is Services. Two small green flags on a stand are Diplomacy, and
      the red tank is an Army. The orange coin is money. The magnifying glass is Research. The laurel wreath is
      victory points. The hexagon is a country's value. Inside coloured boxes and on Strategic Assets, most of the
      same icon shapes are printed in white.
    es: >-
      El barril de petróleo es energía, la roca gris son materias primas y la espiga de trigo amarilla son alimentos.
      El móvil azul son bienes de consumo y el maletín morado son servicios. Las dos banderitas verdes en un soporte
      son diplomacia, y el tanque rojo es un ejército. La moneda naranja es dinero. La lupa es investigación. La
      corona de laurel son puntos de victoria. El hexágono es el valor de un país. Dentro de los recuadros de color
      y en los activos estratégicos, la mayoría de estos mismos iconos están impresos en blanco.
  evidence: single-source
  cites: [godot]
- id: icon-ability-card-numbers
  section:
    en: Icons
    es: Iconos
  title:
    en: Ability card numbers
    es: Números de las cartas de habilidad
  text:
    en: >-
      The two stacked boxes on the left of an Ability card matter when you reveal it in the Research step, not when
      you play it. The upper box on an Ability card's left is a Research-step bonus of money, Diplomacy or an Army.
      The lower box on an Ability card's left, with a magnifying glass, is the Research that the card provides.
      A framed magnifying glass and number to the right of the name is the card's price in the market. Starting
      cards show their power's flag to the right of the name, in place of a price.
    es: >-
      Los dos recuadros apilados a la izquierda de una carta de habilidad cuentan cuando la enseñas en el paso de
      investigación, no cuando la juegas. El recuadro superior de la izquierda de una carta de habilidad es un bonus
      de dinero, diplomacia o un ejército para el paso de investigación. El recuadro inferior de la izquierda de
      una carta de habilidad, con una lupa, es la investigación que aporta la carta. La lupa enmarcada con un número,
      a la derecha del nombre, es el precio de la carta en el mercado. Las cartas iniciales muestran la bandera
      de su potencia a la derecha del nombre, en lugar de un precio.
  evidence: single-source
  cites: [godot]
  see: [research-step, market-buying]
- id: icon-card-types
  section:
    en: Icons
    es: Iconos
  title:
    en: Ability card type icons
    es: Iconos de tipo de las cartas de habilidad
  text:
    en: >-
      The coloured strip down the left of an Ability card is its type. Green with a handshake is a Diplomatic card,
      and orange with a coin and globe is an Economic card. Red with a rank badge is a Military card, and blue with
      a government building is a Domestic card. Some market cards carry two or three type symbols. A tiny cube under
      a type symbol is found on cards that Engage, Invest or Build a Base, the actions that add Influence. The solo
      Automa uses the tiny cube under a symbol to choose between several types.
    es: >-
      La franja de color a la izquierda de una carta de habilidad indica su tipo. La carta verde con un apretón
      de manos es diplomática, y la naranja con una moneda y un globo terráqueo es económica. La carta roja con
      una insignia de rango es militar, y la azul con un edificio de gobierno es nacional. Algunas cartas del mercado
      llevan dos o tres símbolos de tipo. El cubito bajo un símbolo de tipo aparece en las cartas de comprometerse,
      invertir o construir una base, las acciones que añaden influencia. El Automa del modo en solitario usa el
      cubito bajo un símbolo para elegir entre varios tipos.
  evidence: single-source
  cites: [godot]
  see: [starting-deck]
- id: icon-country-card
  section:
    en: Icons
    es: Iconos
  title:
    en: Country card icons
    es: Iconos de las cartas de país
  text:
    en: >-
      At the top left of a Country card, the hexagon is the country's value, and the coin figure below it is the
      price to Invest. A crossed-out flag at the top right of a Country card marks a power that cannot Improve Relations
      with that country. The fort symbol with round flags underneath lists the powers allowed to Build a Base in
      that country. On a Country card's bottom strip, the large icons on the left are what you can export to that
      country, and the small ones on the right, with a down arrow, what you can import. Each export or import icon
      on a Country card is 1 unit.
    es: >-
      Arriba a la izquierda de una carta de país, el hexágono es el valor del país, y la cifra con moneda que hay
      debajo es el precio de invertir. Una bandera tachada arriba a la derecha de una carta de país señala a una
      potencia que no puede mejorar relaciones con ese país. El símbolo del fuerte con banderas redondas debajo
      indica qué potencias pueden construir una base en ese país. En la franja inferior de una carta de país, los
      iconos grandes de la izquierda son lo que puedes exportar a ese país, y los pequeños de la derecha, con una
      flecha hacia abajo, lo que puedes importar. Cada icono de exportación o importación de una carta de país es
      1 unidad.
  evidence: single-source
  cites: [godot]
  see: [trade-quantities, build-base]
- id: icon-growth-and-asset-cards
  section:
    en: Icons
    es: Iconos
  title:
    en: Growth card and Strategic Asset icons
    es: Iconos de las cartas de crecimiento y los activos estratégicos
  text:
    en: >-
      On a Growth card, the big number at top left is its level, which is also the first round in which its ability
      works. On a Growth card, the icons below the level are the cost, and the laurel wreath is the VP scored on
      buying it. On a Strategic Asset, the flag is the owning power and the laurel beside the name is starting VP,
      added to your score during setup and not when you use the card.
    es: >-
      En una carta de crecimiento, el número grande de arriba a la izquierda es su nivel, que es también la primera
      ronda en la que funciona su habilidad. En una carta de crecimiento, los iconos bajo el nivel son el coste,
      y la corona de laurel son los PV que ganas al comprarla. En un activo estratégico, la bandera es la potencia
      a la que pertenece y el laurel junto al nombre son los PV iniciales, que se suman a tu puntuación en el montaje
      y no al usar la carta.
  evidence: single-source
  cites: [godot]
  see: [growth-card-levels, setup-11]
- id: icon-starting-hand-arrow
  section:
    en: Icons
    es: Iconos
  title:
    en: Arrow before a card name
    es: Flecha delante del nombre de una carta
  text:
    en: >-
      A small arrow (triangle) in front of the name of a starting Ability card marks it as one of the cards suggested
      for that power's opening hand. The arrow in front of a card's name is not part of the card's effect.
    es: >-
      Una flechita (un triángulo) delante del nombre de una carta de habilidad inicial la señala como una de las
      cartas sugeridas para la primera mano de esa potencia. La flecha delante del nombre de una carta no forma
      parte de su efecto.
  evidence: corroborated
  cites: [godot, ko-impl]
  see: [starting-deck]
- id: icon-trade-deals-card
  section:
    en: Icons
    es: Iconos
  title:
    en: Trade Deals and Commerce card icons
    es: Iconos de las cartas de acuerdos comerciales y de comercio
  text:
    en: >-
      On your Trade Deals card, the Exports and Imports numbers are how many transactions of each kind one Trade
      allows. On your Trade Deals card, the icons under each rival's flag, with a down arrow, are what you can buy
      from that power. The Trade Deals icons show that you can buy Services from the United States, Consumer Goods
      from China, either from the European Union, and Energy or Raw Materials from Russia. On a Commerce card, a
      slash between icons means one or the other.
    es: >-
      En tu carta de acuerdos comerciales (Trade Deals), los números de exportaciones (Exports) e importaciones
      (Imports) indican cuántas transacciones de cada clase permite una acción de comercio. En tu carta de acuerdos
      comerciales, los iconos con una flecha hacia abajo bajo la bandera de cada rival son lo que puedes comprarle
      a esa potencia. Los iconos de la carta de acuerdos comerciales muestran que puedes comprar servicios a Estados
      Unidos, bienes de consumo a China, cualquiera de los dos a la Unión Europea, y energía o materias primas a
      Rusia. En una carta de comercio, una barra entre iconos significa uno u otro.
  evidence: single-source
  cites: [godot]
  see: [trade-transactions, commerce-card-goods]
