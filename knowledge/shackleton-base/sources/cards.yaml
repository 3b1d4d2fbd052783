format: 2
source:
  kind: community
  name:
    en: Cards, from fan transcriptions
    es: Cartas, según transcripciones de aficionados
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
  zh-faq:
    en: >-
      Chinese digest of an unofficial FAQ of the designer's replies, by the author of zh-aid, GitHub
      james1263/BoardGameResultAI (src/data/faq/unofficial/shackletonBase.ts)
    es: >-
      Compendio en chino de unas preguntas frecuentes no oficiales con respuestas del diseñador, del mismo autor que
      zh-aid, GitHub james1263/BoardGameResultAI (src/data/faq/unofficial/shackletonBase.ts)
passages:
- id: leader-canada-a
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Canada A
    es: Agency Leader Canada A (Líder de agencia Canadá A, traducción nuestra)
  names: [Agency Leader Canada A, Líder de agencia Canadá A, Canada A, Canada side A, Canadá cara A]
  text:
    en: >-
      Canada A is side A of Canada's Agency Leader. With Canada A, ahead of your main action you may pay 2 credits
      to trade one of your Shuttle astronauts for one on the Lunar Gateway. The astronaut you get in Canada A's
      trade must be the one who takes that main action. Once your Headquarters is built, Canada A's trade is free.
    es: >-
      Canadá A es la cara A del líder de agencia de Canadá. Con Canadá A, antes de tu acción principal puedes pagar
      2 créditos para cambiar un astronauta de tu Shuttle por uno de la Lunar Gateway. El astronauta que recibes
      en el cambio de Canadá A tiene que ser el que haga esa acción principal. Una vez construida tu sede, el cambio
      de Canadá A es gratis.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [agency-leaders]
- id: leader-canada-b
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Canada B
    es: Agency Leader Canada B (Líder de agencia Canadá B, traducción nuestra)
  names: [Agency Leader Canada B, Líder de agencia Canadá B, Canada B, Canada side B, Canadá cara B]
  text:
    en: >-
      Canada B is side B of Canada's Agency Leader. With Canada B, right after you build you may pay 3 credits to
      bring in an astronaut from the Lunar Gateway. Once your Headquarters is built, Canada B's astronaut costs
      1 credit.
    es: >-
      Canadá B es la cara B del líder de agencia de Canadá. Con Canadá B, justo después de construir puedes pagar
      3 créditos para traer un astronauta de la Lunar Gateway. Una vez construida tu sede, el astronauta de Canadá
      B cuesta 1 crédito.
  note:
    en: >-
      One source houses the astronaut in the new structure; the other just says in a structure of yours. The name
      was translated back into English, and may not be the printed one.
    es: >-
      Una fuente aloja al astronauta en la estructura nueva; la otra solo dice que va a una estructura tuya. El
      nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [agency-leaders]
- id: leader-europe-a
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Europe A
    es: Agency Leader Europe A (Líder de agencia Europa A, traducción nuestra)
  names: [Agency Leader Europe A, Líder de agencia Europa A, Europe A, Europa A, Europa cara A]
  text:
    en: >-
      Europe A is side A of Europe's Agency Leader. With Europe A, when you exploit the crater, each sector without
      a structure of yours costs just 1 credit, whatever the slot shows. Once your Headquarters is built, Europe
      A earns you 1 credit per sector activated when you exploit.
    es: >-
      Europa A es la cara A del líder de agencia de Europa. Con Europa A, al explotar el cráter, cada sector sin
      estructura tuya cuesta solo 1 crédito, indique lo que indique la casilla. Una vez construida tu sede, Europa
      A te da 1 crédito por sector activado al explotar.
  note:
    en: >-
      Sources conflict on the improved side: a digest of the rulebook says the 1-credit fee still applies as well,
      while a fan version goes back to normal fees. The name was translated back into English, and may not be the
      printed one.
    es: >-
      Las fuentes discrepan sobre la cara mejorada: un resumen del reglamento dice que además se mantiene la tarifa
      de 1 crédito, mientras que una versión de aficionados vuelve a las tarifas normales. El nombre se ha retraducido
      al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [zh-aid, ko-impl]
  see: [exploit-fees]
- id: leader-europe-b
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Europe B
    es: Agency Leader Europe B (Líder de agencia Europa B, traducción nuestra)
  names: [Agency Leader Europe B, Líder de agencia Europa B, Europe B, Europa B, Europa cara B]
  text:
    en: >-
      Europe B is side B of Europe's Agency Leader. With Europe B, after exploiting the crater you may buy 1 corporation
      action for 2 credits. Once your Headquarters is built, Europe B's corporation action is free.
    es: >-
      Europa B es la cara B del líder de agencia de Europa. Con Europa B, después de explotar el cráter puedes comprar
      1 acción corporativa por 2 créditos. Una vez construida tu sede, la acción corporativa de Europa B es gratis.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [corporation-actions]
- id: leader-japan-a
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Japan A
    es: Agency Leader Japan A (Líder de agencia Japón A, traducción nuestra)
  names: [Agency Leader Japan A, Líder de agencia Japón A, Japan A, Japón A, Japón cara A]
  text:
    en: >-
      Japan A is side A of Japan's Agency Leader. With Japan A, every project you fund is 1 credit cheaper. Once
      your Headquarters is built, Japan A's discount on projects is 3 credits.
    es: >-
      Japón A es la cara A del líder de agencia de Japón. Con Japón A, cada proyecto que financias cuesta 1 crédito
      menos. Una vez construida tu sede, el descuento de Japón A en los proyectos es de 3 créditos.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [project-costs]
- id: leader-japan-b
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader Japan B
    es: Agency Leader Japan B (Líder de agencia Japón B, traducción nuestra)
  names: [Agency Leader Japan B, Líder de agencia Japón B, Japan B, Japón B, Japón cara B]
  text:
    en: >-
      Japan B is side B of Japan's Agency Leader. With Japan B, on funding a project you may pay 3 credits to activate
      the token of the corporation that the project belongs to. Once your Headquarters is built, Japan B's token
      activation costs 1 credit.
    es: >-
      Japón B es la cara B del líder de agencia de Japón. Con Japón B, al financiar un proyecto puedes pagar 3 créditos
      para activar la ficha de la corporación a la que pertenece ese proyecto. Una vez construida tu sede, activar
      la ficha con Japón B cuesta 1 crédito.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [agency-leaders]
- id: leader-usa-a
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader USA A
    es: Agency Leader USA A (Líder de agencia Estados Unidos A, traducción nuestra)
  names: [Agency Leader USA A, Líder de agencia Estados Unidos A, USA A, Estados Unidos A, EEUU A]
  text:
    en: >-
      USA A is side A of the USA's Agency Leader. With USA A, when building, 3 credits may stand in for a single
      resource, either 1 Titanium or 1 Rare Earth. Once your Headquarters is built, USA A lets you replace 1 Titanium
      and also 1 Rare Earth in the same build, at 2 credits apiece.
    es: >-
      Estados Unidos A es la cara A del líder de agencia de Estados Unidos. Con Estados Unidos A, al construir,
      3 créditos pueden sustituir a un único recurso: 1 titanio o 1 tierra rara. Una vez construida tu sede, Estados
      Unidos A te deja sustituir 1 titanio y también 1 tierra rara en la misma construcción, a 2 créditos cada uno.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [building-costs]
- id: leader-usa-b
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader USA B
    es: Agency Leader USA B (Líder de agencia Estados Unidos B, traducción nuestra)
  names: [Agency Leader USA B, Líder de agencia Estados Unidos B, USA B, Estados Unidos B, EEUU B]
  text:
    en: >-
      USA B is side B of the USA's Agency Leader. With USA B, right after you build you may pay 2 credits to mine
      the resource of the sector you built in. Once your Headquarters is built, USA B's mining is free.
    es: >-
      Estados Unidos B es la cara B del líder de agencia de Estados Unidos. Con Estados Unidos B, justo después
      de construir puedes pagar 2 créditos para extraer el recurso del sector donde has construido. Una vez construida
      tu sede, la extracción de Estados Unidos B es gratis.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: corroborated
  cites: [zh-aid, ko-impl]
  see: [agency-leaders]
- id: project-rover-tours
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Rover Tours
    es: Rover Tours (Excursiones en róver, traducción nuestra)
  names: [Rover Tours, Excursiones en róver, Tours en rover, Paseos en rover]
  text:
    en: >-
      Rover Tours is an Artemis Tours project, worth 5 VP at game end. On funding Rover Tours, take 1 tourist. With
      Rover Tours, any tourist you gain may go straight onto a free tourist spot on one of your projects, without
      waiting in your base. Rover Tours has no tourist spots itself.
    es: >-
      Rover Tours es un proyecto de Artemis Tours que vale 5 puntos al final de la partida. Al financiar Rover Tours,
      toma 1 turista. Con Rover Tours, cualquier turista que ganes puede ir directamente a un hueco de turista libre
      de uno de tus proyectos, sin esperar en tu base. Rover Tours no tiene huecos de turista propios.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: project-apollo-11-museum
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Apollo 11 Museum
    es: Apollo 11 Museum (Museo del Apolo 11, traducción nuestra)
  names: [Apollo 11 Museum, Museo del Apolo 11, Apollo Museum, Museo Apolo, Apollo 11]
  text:
    en: >-
      Apollo 11 Museum is an Artemis Tours project, worth 4 VP at game end. Apollo 11 Museum has three tourist spots,
      paying 1, 2 and 3 VP from left to right. With Apollo 11 Museum, each project you fund from a corporation other
      than Artemis Tours brings you 1 tourist.
    es: >-
      Apollo 11 Museum es un proyecto de Artemis Tours que vale 4 puntos al final de la partida. Apollo 11 Museum
      tiene tres huecos de turista, que dan 1, 2 y 3 puntos de izquierda a derecha. Con Apollo 11 Museum, cada proyecto
      que financias de una corporación distinta de Artemis Tours te da 1 turista.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: project-earthrise-view
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Earthrise View
    es: Earthrise View (Mirador del amanecer terrestre, traducción nuestra)
  names: [Earthrise View, Mirador del amanecer terrestre, Earthrise, Vista de la Tierra, Amanecer terrestre]
  text:
    en: >-
      Earthrise View is an Artemis Tours project, worth 3 VP at game end. As a corporation action, once per round,
      Earthrise View lets you send one of your tourists to the Lunar Gateway like an astronaut, and carry out a
      Lunar Gateway visit with it. Earthrise View has no tourist spots.
    es: >-
      Earthrise View es un proyecto de Artemis Tours que vale 3 puntos al final de la partida. Como acción corporativa,
      una vez por ronda, Earthrise View te deja enviar uno de tus turistas a la Lunar Gateway como si fuera un astronauta
      y hacer con él una visita a la Lunar Gateway. Earthrise View no tiene huecos de turista.
  evidence: single-source
  cites: [ko-impl]
  see: [lunar-gateway, icon-once-per-round]
- id: project-moon-casino
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Moon Casino
    es: Moon Casino (Casino lunar, traducción nuestra)
  names: [Moon Casino, Casino lunar, Casino]
  text:
    en: >-
      Moon Casino is an Artemis Tours project, worth 4 VP at game end. Moon Casino has two tourist spots, paying
      2 and then 3 credits. At game end Moon Casino adds 1 VP per 3 credits you still hold after the last Maintenance.
    es: >-
      Moon Casino es un proyecto de Artemis Tours que vale 4 puntos al final de la partida. Moon Casino tiene dos
      huecos de turista, que dan 2 y luego 3 créditos. Al final de la partida, Moon Casino añade 1 punto por cada
      3 créditos que conserves tras el último Mantenimiento.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: project-craterland-park
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Craterland Park
    es: Craterland Park (Parque Craterland, traducción nuestra)
  names: [Craterland Park, Parque Craterland, Craterland, Craterlandia]
  text:
    en: >-
      Craterland Park is an Artemis Tours project, worth 4 VP at game end. On funding Craterland Park, build one
      structure at its normal cost. Craterland Park has two tourist spots, paying 1 and then 2 reputation. Whenever
      you build, you may move one of your tourists to a free spot on Craterland Park, and the build costs 1 Titanium
      less per tourist on this card.
    es: >-
      Craterland Park es un proyecto de Artemis Tours que vale 4 puntos al final de la partida. Al financiar Craterland
      Park, construye una estructura por su coste normal. Craterland Park tiene dos huecos de turista, que dan 1
      y luego 2 de reputación. Cada vez que construyes puedes mover uno de tus turistas a un hueco libre de Craterland
      Park, y la construcción cuesta 1 titanio menos por cada turista en esta carta.
  note:
    en: >-
      Sources conflict on the building ability: the corporation sheet calls it a corporation action, but the card
      shows it as triggered by building.
    es: >-
      Las fuentes discrepan sobre la habilidad de construcción: la hoja de la corporación la llama acción corporativa,
      pero la carta la muestra como un efecto que se activa al construir.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours, build-structure]
- id: project-luxury-resort
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Luxury Resort
    es: Luxury Resort (Complejo de lujo, traducción nuestra)
  names: [Luxury Resort, Complejo de lujo, Resort de lujo, Hotel de lujo, Resort]
  text:
    en: >-
      Luxury Resort is an Artemis Tours project, worth 3 VP at game end. Luxury Resort has three tourist spots,
      paying from left to right 3 credits, 3 VP and 4 credits. Luxury Resort has no ability other than its tourist
      spots.
    es: >-
      Luxury Resort es un proyecto de Artemis Tours que vale 3 puntos al final de la partida. Luxury Resort tiene
      tres huecos de turista, que dan, de izquierda a derecha, 3 créditos, 3 puntos y 4 créditos. Luxury Resort
      no tiene más habilidad que sus huecos de turista.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: project-tranquility-base
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Tranquility Base
    es: Tranquility Base (Base Tranquilidad, traducción nuestra)
  names: [Tranquility Base, Base Tranquilidad, Tranquility, Base de la Tranquilidad]
  text:
    en: >-
      Tranquility Base is an Artemis Tours project, worth 3 VP at game end. On funding Tranquility Base, take 1
      tourist. Tranquility Base has two tourist spots, paying 1 and then 2 reputation. With Tranquility Base, you
      score 1 VP each time you gain a tourist.
    es: >-
      Tranquility Base es un proyecto de Artemis Tours que vale 3 puntos al final de la partida. Al financiar Tranquility
      Base, toma 1 turista. Tranquility Base tiene dos huecos de turista, que dan 1 y luego 2 de reputación. Con
      Tranquility Base, anotas 1 punto cada vez que ganas un turista.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours, faq-project-triggers-itself]
- id: project-charter-flights
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Charter Flights
    es: Charter Flights (Vuelos chárter, traducción nuestra)
  names: [Charter Flights, Vuelos chárter, Charter, Vuelos fletados]
  text:
    en: >-
      Charter Flights is an Artemis Tours project, worth 2 VP at game end. As a corporation action, once per round,
      Charter Flights lets you pay 3 credits and take 3 tourists. Charter Flights has no tourist spots.
    es: >-
      Charter Flights es un proyecto de Artemis Tours que vale 2 puntos al final de la partida. Como acción corporativa,
      una vez por ronda, Charter Flights te deja pagar 3 créditos y tomar 3 turistas. Charter Flights no tiene huecos
      de turista.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tourist-supply, icon-once-per-round]
- id: project-visitor-center
  kind: card
  section:
    en: 'Projects: Artemis Tours'
    es: 'Proyectos: Artemis Tours'
  title:
    en: Visitor Center
    es: Visitor Center (Centro de visitantes, traducción nuestra)
  names: [Visitor Center, Centro de visitantes, Visitor Centre, Centro de visitas]
  text:
    en: >-
      Visitor Center is an Artemis Tours project, worth 3 VP at game end. Visitor Center has three tourist spots,
      paying 1, 2 and 3 VP from left to right. With Visitor Center, moving one or more tourists to a project of
      yours earns 1 reputation, not 1 per tourist.
    es: >-
      Visitor Center es un proyecto de Artemis Tours que vale 3 puntos al final de la partida. Visitor Center tiene
      tres huecos de turista, que dan 1, 2 y 3 puntos de izquierda a derecha. Con Visitor Center, mover uno o más
      turistas a un proyecto tuyo da 1 de reputación, no 1 por turista.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: project-helium3-extractor
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Helium3 Extractor
    es: Helium3 Extractor (Extractor de helio-3, traducción nuestra)
  names: [Helium3 Extractor, Extractor de helio-3, Helium-3 Extractor, Extractor de helio, Helium Extractor]
  text:
    en: >-
      Helium3 Extractor is a Moon Mining project, worth 4 VP at game end. On funding Helium3 Extractor, take 1 Helium-3.
      With Helium3 Extractor, once per turn, when you gain Helium-3 you may buy 1 more for 2 credits. The designer
      confirms that Helium3 Extractor's own Helium-3 already triggers its extra purchase.
    es: >-
      Helium3 Extractor es un proyecto de Moon Mining que vale 4 puntos al final de la partida. Al financiar Helium3
      Extractor, toma 1 helio-3. Con Helium3 Extractor, una vez por turno, cuando ganas helio-3 puedes comprar 1
      más por 2 créditos. El diseñador confirma que el helio-3 que da la propia Helium3 Extractor ya activa su compra
      adicional.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [moon-mining, faq-project-triggers-itself]
- id: project-high-capacity-rover
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: High Capacity Rover
    es: High Capacity Rover (Róver de gran capacidad, traducción nuestra)
  names: [High Capacity Rover, Róver de gran capacidad, Rover de alta capacidad]
  text:
    en: >-
      High Capacity Rover is a Moon Mining project, worth 3 VP at game end. On funding High Capacity Rover, take
      1 Rare Earth. With High Capacity Rover, once per turn, when you gain Rare Earth you may buy 1 more for 2 credits.
    es: >-
      High Capacity Rover es un proyecto de Moon Mining que vale 3 puntos al final de la partida. Al financiar High
      Capacity Rover, toma 1 tierra rara. Con High Capacity Rover, una vez por turno, cuando ganas tierras raras
      puedes comprar 1 más por 2 créditos.
  evidence: single-source
  cites: [ko-impl]
  see: [faq-project-triggers-itself]
- id: project-promethium-mine
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Promethium Mine
    es: Promethium Mine (Mina de prometio, traducción nuestra)
  names: [Promethium Mine, Mina de prometio, Promethium, Prometio]
  text:
    en: >-
      Promethium Mine is a Moon Mining project, worth 3 VP at game end. On funding Promethium Mine, take 1 Rare
      Earth. With Promethium Mine, each shipment of yours that includes Rare Earth pays 2 extra credits, however
      many units it holds.
    es: >-
      Promethium Mine es un proyecto de Moon Mining que vale 3 puntos al final de la partida. Al financiar Promethium
      Mine, toma 1 tierra rara. Con Promethium Mine, cada envío tuyo que incluya tierras raras da 2 créditos extra,
      lleve las unidades que lleve.
  evidence: single-source
  cites: [ko-impl]
  see: [moon-mining-shipping-slots]
- id: project-lanthanum-mine
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Lanthanum Mine
    es: Lanthanum Mine (Mina de lantano, traducción nuestra)
  names: [Lanthanum Mine, Mina de lantano, Lanthanum, Lantano]
  text:
    en: >-
      Lanthanum Mine is a Moon Mining project, worth 3 VP at game end. On funding Lanthanum Mine, take 1 Rare Earth.
      With Lanthanum Mine, each shipment of yours that includes Rare Earth scores 2 extra VP, however many units
      it holds.
    es: >-
      Lanthanum Mine es un proyecto de Moon Mining que vale 3 puntos al final de la partida. Al financiar Lanthanum
      Mine, toma 1 tierra rara. Con Lanthanum Mine, cada envío tuyo que incluya tierras raras da 2 puntos extra,
      lleve las unidades que lleve.
  evidence: single-source
  cites: [ko-impl]
  see: [moon-mining-shipping-slots]
- id: project-neodymium-mine
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Neodymium Mine
    es: Neodymium Mine (Mina de neodimio, traducción nuestra)
  names: [Neodymium Mine, Mina de neodimio, Neodymium, Neodimio]
  text:
    en: >-
      Neodymium Mine is a Moon Mining project, worth 4 VP at game end. On funding Neodymium Mine, take 1 Helium-3.
      With Neodymium Mine, you score 1 extra VP for every unit of Helium-3 that you ship.
    es: >-
      Neodymium Mine es un proyecto de Moon Mining que vale 4 puntos al final de la partida. Al financiar Neodymium
      Mine, toma 1 helio-3. Con Neodymium Mine, anotas 1 punto extra por cada unidad de helio-3 que envíes.
  evidence: single-source
  cites: [ko-impl]
  see: [moon-mining-shipping-slots]
- id: project-building-materials
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Building Materials
    es: Building Materials (Materiales de construcción, traducción nuestra)
  names: [Building Materials, Materiales de construcción]
  text:
    en: >-
      Building Materials is a Moon Mining project, worth 4 VP at game end. On funding Building Materials, build
      one structure at its normal cost. With Building Materials, when building, 1 Helium-3 may stand in for 1 Titanium.
    es: >-
      Building Materials es un proyecto de Moon Mining que vale 4 puntos al final de la partida. Al financiar Building
      Materials, construye una estructura por su coste normal. Con Building Materials, al construir, 1 helio-3 puede
      sustituir a 1 titanio.
  note:
    en: The sheet speaks of a single unit; replacing more in one build is not confirmed.
    es: La hoja habla de una sola unidad; no está confirmado que se puedan sustituir más en una misma construcción.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs]
- id: project-fusion-reactor
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Fusion Reactor
    es: Fusion Reactor (Reactor de fusión, traducción nuestra)
  names: [Fusion Reactor, Reactor de fusión, Reactor]
  text:
    en: >-
      Fusion Reactor is a Moon Mining project, worth 5 VP at game end. On funding Fusion Reactor, take 1 Helium-3.
      With Fusion Reactor, while funding a project you may spend 1 Helium-3 to produce 3 energy, with the usual
      reputation from the energy track. The designer allows Fusion Reactor's energy only if the funding really goes
      through.
    es: >-
      Fusion Reactor es un proyecto de Moon Mining que vale 5 puntos al final de la partida. Al financiar Fusion
      Reactor, toma 1 helio-3. Con Fusion Reactor, mientras financias un proyecto puedes gastar 1 helio-3 para producir
      3 de energía, con la reputación habitual de la pista de energía. El diseñador solo permite la energía de Fusion
      Reactor si la financiación se completa de verdad.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [energy-track, project-energy-cards]
- id: project-mass-driver
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Mass Driver
    es: Mass Driver (Catapulta electromagnética, traducción nuestra)
  names: [Mass Driver, Catapulta electromagnética, Acelerador de masas, Impulsor de masa]
  text:
    en: >-
      Mass Driver is a Moon Mining project, worth 2 VP at game end. On funding Mass Driver, gain 2 reputation. As
      a corporation action, with no once-per-round limit, Mass Driver lets you ship to a slot that is already covered
      by cargo, paying its normal cost and stacking a further cargo token on it.
    es: >-
      Mass Driver es un proyecto de Moon Mining que vale 2 puntos al final de la partida. Al financiar Mass Driver,
      ganas 2 de reputación. Como acción corporativa, sin límite de una vez por ronda, Mass Driver te deja hacer
      un envío a una casilla ya cubierta por carga, pagando su coste normal y apilando en ella otra ficha de carga.
  evidence: single-source
  cites: [ko-impl]
  see: [moon-mining-shipping-slots, moon-mining]
- id: project-mining-conglomerate
  kind: card
  section:
    en: 'Projects: Moon Mining'
    es: 'Proyectos: Moon Mining'
  title:
    en: Mining Conglomerate
    es: Mining Conglomerate (Conglomerado minero, traducción nuestra)
  names: [Mining Conglomerate, Conglomerado minero, Consorcio minero]
  text:
    en: >-
      Mining Conglomerate is a Moon Mining project, worth 3 VP at game end. On funding Mining Conglomerate, gain
      2 reputation. With Mining Conglomerate, each project you fund from a corporation other than Moon Mining earns
      2 reputation.
    es: >-
      Mining Conglomerate es un proyecto de Moon Mining que vale 3 puntos al final de la partida. Al financiar Mining
      Conglomerate, ganas 2 de reputación. Con Mining Conglomerate, cada proyecto que financias de una corporación
      distinta de Moon Mining te da 2 de reputación.
  evidence: single-source
  cites: [ko-impl]
- id: project-efficient-sampling
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Efficient Sampling
    es: Efficient Sampling (Muestreo eficiente, traducción nuestra)
  names: [Efficient Sampling, Muestreo eficiente, Muestreo eficaz]
  text:
    en: >-
      Efficient Sampling is a Selenium Research project, worth 3 VP at game end. On funding Efficient Sampling,
      take 1 green sample. With Efficient Sampling, after each experiment you get back one of the samples you paid
      for it. Even with Efficient Sampling, the experiment's full cost has to be paid first.
    es: >-
      Efficient Sampling es un proyecto de Selenium Research que vale 3 puntos al final de la partida. Al financiar
      Efficient Sampling, toma 1 muestra verde. Con Efficient Sampling, después de cada experimento recuperas una
      de las muestras que pagaste por él. Incluso con Efficient Sampling, primero hay que pagar el coste completo
      del experimento.
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research]
- id: project-nanotechnologies
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Nanotechnologies
    es: Nanotechnologies (Nanotecnologías, traducción nuestra)
  names: [Nanotechnologies, Nanotecnologías, Nanotecnología, Nanotechnology, Nanotech]
  text:
    en: >-
      Nanotechnologies is a Selenium Research project, worth 3 VP at game end. On funding Nanotechnologies, build
      one structure at its normal cost. With Nanotechnologies, when building, green samples may stand in for Titanium
      or Rare Earth, one for one, with no stated maximum.
    es: >-
      Nanotechnologies es un proyecto de Selenium Research que vale 3 puntos al final de la partida. Al financiar
      Nanotechnologies, construye una estructura por su coste normal. Con Nanotechnologies, al construir, las muestras
      verdes pueden sustituir al titanio o a las tierras raras, una por una, sin que se indique un máximo.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs]
- id: project-research-grants
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Research Grants
    es: Research Grants (Becas de investigación, traducción nuestra)
  names: [Research Grants, Becas de investigación, Subvenciones de investigación, Ayudas a la investigación]
  text:
    en: >-
      Research Grants is a Selenium Research project, worth 3 VP at game end. On funding Research Grants, take 1
      blue sample. With Research Grants, your projects cost 1 credit less per blue sample you are holding. The blue
      samples are counted for the Research Grants discount, not spent.
    es: >-
      Research Grants es un proyecto de Selenium Research que vale 3 puntos al final de la partida. Al financiar
      Research Grants, toma 1 muestra azul. Con Research Grants, tus proyectos cuestan 1 crédito menos por cada
      muestra azul que tengas. Para el descuento de Research Grants, las muestras azules se cuentan, no se gastan.
  evidence: single-source
  cites: [ko-impl]
  see: [project-costs]
- id: project-sample-replicator
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Sample Replicator
    es: Sample Replicator (Replicador de muestras, traducción nuestra)
  names: [Sample Replicator, Replicador de muestras, Replicator, Replicador, Duplicador de muestras]
  text:
    en: >-
      Sample Replicator is a Selenium Research project, worth 4 VP at game end. As a corporation action, once per
      round, Sample Replicator lets you take 1 more sample of every colour you already hold. With Sample Replicator,
      a colour you have none of gives nothing.
    es: >-
      Sample Replicator es un proyecto de Selenium Research que vale 4 puntos al final de la partida. Como acción
      corporativa, una vez por ronda, Sample Replicator te deja tomar 1 muestra más de cada color que ya tengas.
      Con Sample Replicator, un color del que no tengas ninguna muestra no da nada.
  evidence: single-source
  cites: [ko-impl]
  see: [icon-samples, icon-once-per-round]
- id: project-visiting-scientists
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Visiting Scientists
    es: Visiting Scientists (Científicos visitantes, traducción nuestra)
  names: [Visiting Scientists, Científicos visitantes, Científicos invitados]
  text:
    en: >-
      Visiting Scientists is a Selenium Research project, worth 4 VP at game end. As a corporation action, once
      per round, Visiting Scientists lets you pay 3 credits to bring 1 astronaut from the Lunar Gateway to your
      base and gain 2 reputation.
    es: >-
      Visiting Scientists es un proyecto de Selenium Research que vale 4 puntos al final de la partida. Como acción
      corporativa, una vez por ronda, Visiting Scientists te deja pagar 3 créditos para traer 1 astronauta de la
      Lunar Gateway a tu base y ganar 2 de reputación.
  evidence: single-source
  cites: [ko-impl]
  see: [icon-once-per-round]
- id: project-advanced-research
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Advanced Research
    es: Advanced Research (Investigación avanzada, traducción nuestra)
  names: [Advanced Research, Investigación avanzada]
  text:
    en: >-
      Advanced Research is a Selenium Research project, worth 2 VP at game end. On funding Advanced Research, take
      1 sample of each of the three colours. At game end Advanced Research adds 1 VP per experiment you have completed.
    es: >-
      Advanced Research es un proyecto de Selenium Research que vale 2 puntos al final de la partida. Al financiar
      Advanced Research, toma 1 muestra de cada uno de los tres colores. Al final de la partida, Advanced Research
      añade 1 punto por cada experimento que hayas completado.
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research]
- id: project-energy-savings
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Energy Savings
    es: Energy Savings (Ahorro energético, traducción nuestra)
  names: [Energy Savings, Ahorro energético, Ahorro de energía]
  text:
    en: >-
      Energy Savings is a Selenium Research project, worth 5 VP at game end. On funding Energy Savings, take 1 pink
      sample. With Energy Savings, while funding a project you may spend 1 pink sample to produce 1 energy and score
      2 VP. The designer allows the energy from Energy Savings only if the funding really goes through.
    es: >-
      Energy Savings es un proyecto de Selenium Research que vale 5 puntos al final de la partida. Al financiar
      Energy Savings, toma 1 muestra rosa. Con Energy Savings, mientras financias un proyecto puedes gastar 1 muestra
      rosa para producir 1 de energía y anotar 2 puntos. El diseñador solo permite la energía de Energy Savings
      si la financiación se completa de verdad.
  note:
    en: >-
      Sources conflict on the free sample: the corporation sheet labels it as ongoing, but the card shows it as
      a one-off.
    es: >-
      Las fuentes discrepan sobre la muestra gratis: la hoja de la corporación la marca como efecto permanente,
      pero la carta la muestra como efecto de una sola vez.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [energy-track, project-energy-cards]
- id: project-collaborative-research
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Collaborative Research
    es: Collaborative Research (Investigación colaborativa, traducción nuestra)
  names: [Collaborative Research, Investigación colaborativa, Investigación conjunta]
  text:
    en: >-
      Collaborative Research is a Selenium Research project, worth 2 VP at game end. On funding Collaborative Research,
      take any 2 samples. With Collaborative Research, each project you fund from a corporation other than Selenium
      Research gives 1 sample of your choice.
    es: >-
      Collaborative Research es un proyecto de Selenium Research que vale 2 puntos al final de la partida. Al financiar
      Collaborative Research, toma 2 muestras cualesquiera. Con Collaborative Research, cada proyecto que financias
      de una corporación distinta de Selenium Research te da 1 muestra a tu elección.
  evidence: single-source
  cites: [ko-impl]
  see: [icon-samples]
- id: project-polymaths
  kind: card
  section:
    en: 'Projects: Selenium Research'
    es: 'Proyectos: Selenium Research'
  title:
    en: Polymaths
    es: Polymaths (Polímatas, traducción nuestra)
  names: [Polymaths, Polímatas, Polymath, Eruditos]
  text:
    en: >-
      Polymaths is a Selenium Research project, worth 4 VP at game end. On funding Polymaths, bring 1 astronaut
      from the Lunar Gateway to your base. With Polymaths, Scientists (blue) housed in your structures may count
      as any type of astronaut. Polymaths does not cover the astronauts you send out for actions.
    es: >-
      Polymaths es un proyecto de Selenium Research que vale 4 puntos al final de la partida. Al financiar Polymaths,
      trae 1 astronauta de la Lunar Gateway a tu base. Con Polymaths, los científicos (azules) alojados en tus estructuras
      pueden contar como astronautas de cualquier tipo. Polymaths no afecta a los astronautas que envías a hacer
      acciones.
  evidence: single-source
  cites: [ko-impl]
  see: [workshop-abilities, lab-scoring]
- id: project-plant-exchange
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Plant Exchange
    es: Plant Exchange (Intercambio de plantas, traducción nuestra)
  names: [Plant Exchange, Intercambio de plantas, Trueque de plantas]
  text:
    en: >-
      Plant Exchange is an Evergreen Farms project, worth 2 VP at game end. On funding Plant Exchange, build one
      structure at its normal cost. With Plant Exchange, when building, plants may stand in for Titanium, one for
      one, 3 at most.
    es: >-
      Plant Exchange es un proyecto de Evergreen Farms que vale 2 puntos al final de la partida. Al financiar Plant
      Exchange, construye una estructura por su coste normal. Con Plant Exchange, al construir, las plantas pueden
      sustituir al titanio, una por una, 3 como máximo.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs]
- id: project-nanobubble-culture
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Nanobubble Culture
    es: Nanobubble Culture (Cultivo con nanoburbujas, traducción nuestra)
  names: [Nanobubble Culture, Cultivo con nanoburbujas, Nanobubble, Nanoburbujas]
  text:
    en: >-
      Nanobubble Culture is an Evergreen Farms project, worth 4 VP at game end. As a corporation action, once per
      round, Nanobubble Culture lets you spend 1 plant in every sector that holds both a farm and a structure of
      yours, to mine that sector's resource.
    es: >-
      Nanobubble Culture es un proyecto de Evergreen Farms que vale 4 puntos al final de la partida. Como acción
      corporativa, una vez por ronda, Nanobubble Culture te deja gastar 1 planta en cada sector que tenga a la vez
      una granja y una estructura tuya, para extraer el recurso de ese sector.
  evidence: single-source
  cites: [ko-impl]
  see: [evergreen-farms, icon-once-per-round]
- id: project-biofuel-research
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Biofuel Research
    es: Biofuel Research (Investigación de biocombustibles, traducción nuestra)
  names: [Biofuel Research, Investigación de biocombustibles, Biofuel, Biocombustible, Biocombustibles]
  text:
    en: >-
      Biofuel Research is an Evergreen Farms project, worth 5 VP at game end. On funding Biofuel Research, fund
      a further project at its normal cost. With Biofuel Research, while funding a project you may spend as many
      as 3 plants, and each produces 1 energy and scores 1 VP. The designer allows Biofuel Research's energy only
      if the funding really goes through.
    es: >-
      Biofuel Research es un proyecto de Evergreen Farms que vale 5 puntos al final de la partida. Al financiar
      Biofuel Research, financia otro proyecto por su coste normal. Con Biofuel Research, mientras financias un
      proyecto puedes gastar hasta 3 plantas, y cada una produce 1 de energía y da 1 punto. El diseñador solo permite
      la energía de Biofuel Research si la financiación se completa de verdad.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [energy-track, project-energy-cards]
- id: project-led-lights
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: LED Lights
    es: LED Lights (Luces LED, traducción nuestra)
  names: [LED Lights, Luces LED, Iluminación LED, LED]
  text:
    en: >-
      LED Lights is an Evergreen Farms project, worth 4 VP at game end. On funding LED Lights, take 2 plants. With
      LED Lights, once per turn, you may build a solar panel for 1 plant, with no Rare Earth.
    es: >-
      LED Lights es un proyecto de Evergreen Farms que vale 4 puntos al final de la partida. Al financiar LED Lights,
      toma 2 plantas. Con LED Lights, una vez por turno, puedes construir un panel solar por 1 planta, sin tierra
      rara.
  evidence: single-source
  cites: [ko-impl]
  see: [solar-panel-build]
- id: project-aeroponics
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Aeroponics
    es: Aeroponics (Aeroponía, traducción nuestra)
  names: [Aeroponics, Aeroponía, Cultivo aeropónico, Aeropónica]
  text:
    en: >-
      Aeroponics is an Evergreen Farms project, worth 3 VP at game end. On funding Aeroponics, take 3 plants. With
      Aeroponics, each farm you build earns reputation equal to its size (1, 2 or 3).
    es: >-
      Aeroponics es un proyecto de Evergreen Farms que vale 3 puntos al final de la partida. Al financiar Aeroponics,
      toma 3 plantas. Con Aeroponics, cada granja que construyes te da tanta reputación como su tamaño (1, 2 o 3).
  evidence: single-source
  cites: [ko-impl]
  see: [evergreen-farms]
- id: project-culture-specialists
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Culture Specialists
    es: Culture Specialists (Especialistas en cultivos, traducción nuestra)
  names: [Culture Specialists, Especialistas en cultivos, Expertos en cultivos, Especialistas en cultura]
  text:
    en: >-
      Culture Specialists is an Evergreen Farms project, worth 3 VP at game end. On funding Culture Specialists,
      bring 1 astronaut from the Lunar Gateway to your base. With Culture Specialists, whenever you build a structure
      you may spend 1 plant to move a Gateway astronaut into that new structure.
    es: >-
      Culture Specialists es un proyecto de Evergreen Farms que vale 3 puntos al final de la partida. Al financiar
      Culture Specialists, trae 1 astronauta de la Lunar Gateway a tu base. Con Culture Specialists, cada vez que
      construyes una estructura puedes gastar 1 planta para llevar un astronauta de la Gateway a esa estructura
      nueva.
  evidence: single-source
  cites: [ko-impl]
  see: [build-structure]
- id: project-green-deal
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Green Deal
    es: Green Deal (Pacto Verde, traducción nuestra)
  names: [Green Deal, Pacto Verde, Acuerdo verde, Trato verde]
  text:
    en: >-
      Green Deal is an Evergreen Farms project, worth 4 VP at game end. On funding Green Deal, take 3 plants. With
      Green Deal, each farm you build pays you 1 credit per plant spent on it.
    es: >-
      Green Deal es un proyecto de Evergreen Farms que vale 4 puntos al final de la partida. Al financiar Green
      Deal, toma 3 plantas. Con Green Deal, cada granja que construyes te da 1 crédito por cada planta gastada en
      ella.
  evidence: single-source
  cites: [ko-impl]
  see: [evergreen-farms]
- id: project-climate-control
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Climate Control
    es: Climate Control (Control climático, traducción nuestra)
  names: [Climate Control, Control climático, Control del clima, Climatización]
  text:
    en: >-
      Climate Control is an Evergreen Farms project, worth 2 VP at game end. On funding Climate Control, take 3
      plants. As a corporation action, with no once-per-round limit, Climate Control lets you turn 2 plants into
      3 VP.
    es: >-
      Climate Control es un proyecto de Evergreen Farms que vale 2 puntos al final de la partida. Al financiar Climate
      Control, toma 3 plantas. Como acción corporativa, sin límite de una vez por ronda, Climate Control te deja
      convertir 2 plantas en 3 puntos.
  note:
    en: >-
      Sources conflict on the 3 plants: the corporation sheet labels them as ongoing, but the card shows them as
      a one-off.
    es: >-
      Las fuentes discrepan sobre las 3 plantas: la hoja de la corporación las marca como efecto permanente, pero
      la carta las muestra como efecto de una sola vez.
  evidence: single-source
  cites: [ko-impl]
  see: [corporation-actions]
- id: project-eco-maintenance
  kind: card
  section:
    en: 'Projects: Evergreen Farms'
    es: 'Proyectos: Evergreen Farms'
  title:
    en: Eco-Maintenance
    es: Eco-Maintenance (Ecomantenimiento, traducción nuestra)
  names: [Ecomantenimiento, Mantenimiento ecológico, Eco-Maintenance, Eco mantenimiento]
  text:
    en: >-
      Eco-Maintenance is an Evergreen Farms project, worth 3 VP at game end. Eco-Maintenance gives nothing on funding.
      With Eco-Maintenance, at upkeep, any structure you have built may be paid for with 1 plant in place of credits.
      The designer confirms that with Eco-Maintenance the plant covers that structure's whole upkeep, not just 1
      credit.
    es: >-
      Eco-Maintenance es un proyecto de Evergreen Farms que vale 3 puntos al final de la partida. Eco-Maintenance
      no da nada al financiarlo. Con Eco-Maintenance, al pagar el mantenimiento, cualquier estructura que hayas
      construido puede pagarse con 1 planta en vez de con créditos. El diseñador confirma que, con Eco-Maintenance,
      la planta cubre todo el mantenimiento de esa estructura, no solo 1 crédito.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [maintenance-cost, eco-maintenance-card]
- id: project-dart
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: D.A.R.T.
    es: D.A.R.T. (Misión DART, traducción nuestra)
  names: [D.A.R.T., Misión DART, DART]
  text:
    en: >-
      DART is a Sky Watch project, worth 2 VP at game end. On funding DART, make one contribution to a defense program
      for free. With DART, each of your contributions scores 1 extra VP. The designer rules that DART's free contribution
      works even if buying the card took energy below 4.
    es: >-
      DART es un proyecto de Sky Watch que vale 2 puntos al final de la partida. Al financiar DART, haz gratis una
      contribución a un programa de defensa. Con DART, cada una de tus contribuciones da 1 punto extra. El diseñador
      dictamina que la contribución gratis de DART vale aunque comprar la carta haya dejado la energía por debajo
      de 4.
  note:
    en: >-
      The energy minimum for the free contribution is disputed: against the designer's ruling, a fan version still
      demands 4.
    es: >-
      El mínimo de energía de la contribución gratis está en disputa: en contra del diseñador, una versión de aficionados
      sigue exigiendo 4.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [sky-watch, icon-green-tick]
- id: project-advanced-radars
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Advanced Radars
    es: Advanced Radars (Radares avanzados, traducción nuestra)
  names: [Advanced Radars, Radares avanzados, Advanced Radar, Radar avanzado]
  text:
    en: >-
      Advanced Radars is a Sky Watch project, worth 3 VP at game end. On funding Advanced Radars, make one contribution
      to a defense program for free. With Advanced Radars, just before any contribution you may produce 1 energy
      and take 2 credits.
    es: >-
      Advanced Radars es un proyecto de Sky Watch que vale 3 puntos al final de la partida. Al financiar Advanced
      Radars, haz gratis una contribución a un programa de defensa. Con Advanced Radars, justo antes de cualquier
      contribución puedes producir 1 de energía y tomar 2 créditos.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, energy-track]
- id: project-radio-observatory
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Radio Observatory
    es: Radio Observatory (Radioobservatorio, traducción nuestra)
  names: [Radio Observatory, Radioobservatorio, Observatorio de radio, Observatorio, Observatory]
  text:
    en: >-
      Radio Observatory is a Sky Watch project, worth 5 VP at game end. On funding Radio Observatory, make one contribution
      to a defense program for free. With Radio Observatory, you may contribute to defense programs that your position
      on the Sky Watch track has not unlocked yet.
    es: >-
      Radio Observatory es un proyecto de Sky Watch que vale 5 puntos al final de la partida. Al financiar Radio
      Observatory, haz gratis una contribución a un programa de defensa. Con Radio Observatory, puedes contribuir
      a programas de defensa que tu posición en la pista de Sky Watch aún no haya desbloqueado.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch]
- id: project-radar-monitoring
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Radar Monitoring
    es: Radar Monitoring (Vigilancia por radar, traducción nuestra)
  names: [Radar Monitoring, Vigilancia por radar, Monitorización por radar, Seguimiento por radar]
  text:
    en: >-
      Radar Monitoring is a Sky Watch project, worth 3 VP at game end. On funding Radar Monitoring, bring 1 astronaut
      from the Lunar Gateway to your base. With Radar Monitoring, taking an astronaut from the Gateway moves you
      1 step on the Sky Watch track.
    es: >-
      Radar Monitoring es un proyecto de Sky Watch que vale 3 puntos al final de la partida. Al financiar Radar
      Monitoring, trae 1 astronauta de la Lunar Gateway a tu base. Con Radar Monitoring, tomar un astronauta de
      la Gateway te avanza 1 paso en la pista de Sky Watch.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, faq-project-triggers-itself]
- id: project-asteroid-laser-beam
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Asteroid Laser Beam
    es: Asteroid Laser Beam (Rayo láser antiasteroides, traducción nuestra)
  names: [Asteroid Laser Beam, Rayo láser antiasteroides, Laser Beam, Rayo láser, Láser]
  text:
    en: >-
      Asteroid Laser Beam is a Sky Watch project, worth 4 VP at game end. On funding Asteroid Laser Beam, move 1
      step on the Sky Watch track. With Asteroid Laser Beam, once per turn, when you advance on the Sky Watch track
      you may buy 1 more step for 2 credits.
    es: >-
      Asteroid Laser Beam es un proyecto de Sky Watch que vale 4 puntos al final de la partida. Al financiar Asteroid
      Laser Beam, avanza 1 paso en la pista de Sky Watch. Con Asteroid Laser Beam, una vez por turno, cuando avanzas
      en la pista de Sky Watch puedes comprar 1 paso más por 2 créditos.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, faq-project-triggers-itself]
- id: project-telescope
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Telescope
    es: Telescope (Telescopio, traducción nuestra)
  names: [Telescope, Telescopio]
  text:
    en: >-
      Telescope is a Sky Watch project, worth 3 VP at game end. On funding Telescope, move 1 step on the Sky Watch
      track. With Telescope, advancing on the Sky Watch track pays you 1 credit.
    es: >-
      Telescope es un proyecto de Sky Watch que vale 3 puntos al final de la partida. Al financiar Telescope, avanza
      1 paso en la pista de Sky Watch. Con Telescope, avanzar en la pista de Sky Watch te da 1 crédito.
  note:
    en: Whether a move of several steps pays once or per step is not confirmed.
    es: No está confirmado si un avance de varios pasos paga una sola vez o por cada paso.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, faq-project-triggers-itself]
- id: project-defense-network
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Defense Network
    es: Defense Network (Red de defensa, traducción nuestra)
  names: [Defense Network, Red de defensa, Defence Network, Red defensiva]
  text:
    en: >-
      Defense Network is a Sky Watch project, worth 3 VP at game end. On funding Defense Network, move 1 step on
      the Sky Watch track. With Defense Network, when you advance on the Sky Watch track, add 1 step per opponent
      who is ahead of you. The designer says to count the opponents ahead for Defense Network before you move at
      all.
    es: >-
      Defense Network es un proyecto de Sky Watch que vale 3 puntos al final de la partida. Al financiar Defense
      Network, avanza 1 paso en la pista de Sky Watch. Con Defense Network, cuando avanzas en la pista de Sky Watch,
      añade 1 paso por cada rival que vaya por delante de ti. El diseñador indica que, para Defense Network, los
      rivales que van por delante se cuentan antes de empezar a moverte.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [defense-network-card, sky-watch]
- id: project-asteroid-probe
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Asteroid Probe
    es: Asteroid Probe (Sonda de asteroides, traducción nuestra)
  names: [Asteroid Probe, Sonda de asteroides, Sonda, Probe]
  text:
    en: >-
      Asteroid Probe is a Sky Watch project, worth 4 VP at game end. As a corporation action, once per round, Asteroid
      Probe lets you contribute to a defense program at a discount of 1 Titanium.
    es: >-
      Asteroid Probe es un proyecto de Sky Watch que vale 4 puntos al final de la partida. Como acción corporativa,
      una vez por ronda, Asteroid Probe te deja contribuir a un programa de defensa con un descuento de 1 titanio.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch-program-slots, icon-once-per-round]
- id: project-earth-defense
  kind: card
  section:
    en: 'Projects: Sky Watch'
    es: 'Proyectos: Sky Watch'
  title:
    en: Earth Defense
    es: Earth Defense (Defensa de la Tierra, traducción nuestra)
  names: [Earth Defense, Defensa de la Tierra, Defensa terrestre, Earth Defence]
  text:
    en: >-
      Earth Defense is a Sky Watch project, worth 4 VP at game end. As a corporation action, once per round, Earth
      Defense lets you contribute to a defense program at a discount of 1 Rare Earth.
    es: >-
      Earth Defense es un proyecto de Sky Watch que vale 4 puntos al final de la partida. Como acción corporativa,
      una vez por ronda, Earth Defense te deja contribuir a un programa de defensa con un descuento de 1 tierra
      rara.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch-program-slots, icon-once-per-round]
- id: project-versatile-robots
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Versatile Robots
    es: Versatile Robots (Robots versátiles, traducción nuestra)
  names: [Versatile Robots, Robots versátiles, Robots polivalentes]
  text:
    en: >-
      Versatile Robots is a Space Robotics project, worth 3 VP at game end. On funding Versatile Robots, take 1
      robot. As a corporation action, with no once-per-round limit, Versatile Robots lets you spend 1 robot to activate
      two corporation tokens. By the designer's erratum, the two tokens for Versatile Robots must belong to two
      different corporations, neither of them Space Robotics. For Versatile Robots, two Selenium Research tokens
      with different samples are still one corporation.
    es: >-
      Versatile Robots es un proyecto de Space Robotics que vale 3 puntos al final de la partida. Al financiar Versatile
      Robots, toma 1 robot. Como acción corporativa, sin límite de una vez por ronda, Versatile Robots te deja gastar
      1 robot para activar dos fichas corporativas. Según la fe de erratas del diseñador, las dos fichas de Versatile
      Robots deben ser de dos corporaciones distintas, y ninguna puede ser Space Robotics. Para Versatile Robots,
      dos fichas de Selenium Research con muestras diferentes siguen siendo una sola corporación.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [robotics-spending-connected-robots]
- id: project-construction-bots-1
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Construction Bots 1
    es: Construction Bots 1 (Robots de construcción 1, traducción nuestra)
  names: [Construction Bots 1, Robots de construcción 1, Bots de construcción 1, Construction Bots I, Robots constructores
      1]
  text:
    en: >-
      Construction Bots 1 is a Space Robotics project, worth 4 VP at game end. Construction Bots 1 gives nothing
      on funding. As a corporation action, with no once-per-round limit, Construction Bots 1 lets you spend 1 robot
      to build a Dome. With Construction Bots 1, the Dome's normal cost is still paid.
    es: >-
      Construction Bots 1 es un proyecto de Space Robotics que vale 4 puntos al final de la partida. Construction
      Bots 1 no da nada al financiarlo. Como acción corporativa, sin límite de una vez por ronda, Construction Bots
      1 te deja gastar 1 robot para construir una cúpula. Con Construction Bots 1, el coste normal de la cúpula
      se paga igualmente.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs, robotics-spending-connected-robots]
- id: project-construction-bots-2
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Construction Bots 2
    es: Construction Bots 2 (Robots de construcción 2, traducción nuestra)
  names: [Construction Bots 2, Robots de construcción 2, Bots de construcción 2, Construction Bots II, Robots constructores
      2]
  text:
    en: >-
      Construction Bots 2 is a Space Robotics project, worth 4 VP at game end. On funding Construction Bots 2, take
      1 Titanium. As a corporation action, with no once-per-round limit, Construction Bots 2 lets you spend 1 robot
      to build a Workshop. With Construction Bots 2, the Workshop's normal cost is still paid.
    es: >-
      Construction Bots 2 es un proyecto de Space Robotics que vale 4 puntos al final de la partida. Al financiar
      Construction Bots 2, toma 1 titanio. Como acción corporativa, sin límite de una vez por ronda, Construction
      Bots 2 te deja gastar 1 robot para construir un taller. Con Construction Bots 2, el coste normal del taller
      se paga igualmente.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs, robotics-spending-connected-robots]
- id: project-construction-bots-3
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Construction Bots 3
    es: Construction Bots 3 (Robots de construcción 3, traducción nuestra)
  names: [Construction Bots 3, Robots de construcción 3, Bots de construcción 3, Construction Bots III, Robots constructores
      3]
  text:
    en: >-
      Construction Bots 3 is a Space Robotics project, worth 4 VP at game end. On funding Construction Bots 3, take
      1 Rare Earth. As a corporation action, with no once-per-round limit, Construction Bots 3 lets you spend 1
      robot to build a Laboratory. With Construction Bots 3, the Laboratory's normal cost is still paid.
    es: >-
      Construction Bots 3 es un proyecto de Space Robotics que vale 4 puntos al final de la partida. Al financiar
      Construction Bots 3, toma 1 tierra rara. Como acción corporativa, sin límite de una vez por ronda, Construction
      Bots 3 te deja gastar 1 robot para construir un laboratorio. Con Construction Bots 3, el coste normal del
      laboratorio se paga igualmente.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs, robotics-spending-connected-robots]
- id: project-automated-labs
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Automated Labs
    es: Automated Labs (Laboratorios automatizados, traducción nuestra)
  names: [Automated Labs, Laboratorios automatizados, Laboratorios automáticos, Automated Laboratories]
  text:
    en: >-
      Automated Labs is a Space Robotics project, worth 3 VP at game end. On funding Automated Labs, take 1 robot.
      As a corporation action, with no once-per-round limit, Automated Labs lets you spend 1 robot to fund a project,
      with its normal credits, energy minimum and energy cost.
    es: >-
      Automated Labs es un proyecto de Space Robotics que vale 3 puntos al final de la partida. Al financiar Automated
      Labs, toma 1 robot. Como acción corporativa, sin límite de una vez por ronda, Automated Labs te deja gastar
      1 robot para financiar un proyecto, con su precio en créditos, su mínimo de energía y su gasto de energía
      normales.
  evidence: single-source
  cites: [ko-impl]
  see: [fund-project, robotics-spending-connected-robots]
- id: project-enhanced-robotics
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Enhanced Robotics
    es: Enhanced Robotics (Robótica mejorada, traducción nuestra)
  names: [Enhanced Robotics, Robótica mejorada, Robótica avanzada]
  text:
    en: >-
      Enhanced Robotics is a Space Robotics project, worth 3 VP at game end. On funding Enhanced Robotics, take
      1 Titanium. With Enhanced Robotics, every factory tile you acquire comes with 1 robot.
    es: >-
      Enhanced Robotics es un proyecto de Space Robotics que vale 3 puntos al final de la partida. Al financiar
      Enhanced Robotics, toma 1 titanio. Con Enhanced Robotics, cada loseta de fábrica que adquieres viene con 1
      robot.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics]
- id: project-robotic-conglomerate
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Robotic Conglomerate
    es: Robotic Conglomerate (Conglomerado robótico, traducción nuestra)
  names: [Robotic Conglomerate, Conglomerado robótico, Consorcio robótico, Robotics Conglomerate]
  text:
    en: >-
      Robotic Conglomerate is a Space Robotics project, worth 5 VP at game end. On funding Robotic Conglomerate,
      take 1 robot. With Robotic Conglomerate, gaining a robot earns you 1 reputation.
    es: >-
      Robotic Conglomerate es un proyecto de Space Robotics que vale 5 puntos al final de la partida. Al financiar
      Robotic Conglomerate, toma 1 robot. Con Robotic Conglomerate, ganar un robot te da 1 de reputación.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics, faq-project-triggers-itself]
- id: project-robot-factory
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Robot Factory
    es: Robot Factory (Fábrica de robots, traducción nuestra)
  names: [Robot Factory, Fábrica de robots, Factoría de robots]
  text:
    en: >-
      Robot Factory is a Space Robotics project, worth 2 VP at game end. As a corporation action, once per round,
      Robot Factory lets you spend 1 energy and 1 Titanium to take 3 robots.
    es: >-
      Robot Factory es un proyecto de Space Robotics que vale 2 puntos al final de la partida. Como acción corporativa,
      una vez por ronda, Robot Factory te deja gastar 1 de energía y 1 titanio para tomar 3 robots.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics, icon-once-per-round]
- id: project-robot-power-up
  kind: card
  section:
    en: 'Projects: Space Robotics'
    es: 'Proyectos: Space Robotics'
  title:
    en: Robot Power-up
    es: Robot Power-up (Recarga robótica, traducción nuestra)
  names: [Robot Power-up, Recarga robótica, Robot Powerup, Potenciación de robots, Energía robótica]
  text:
    en: >-
      Robot Power-up is a Space Robotics project, worth 3 VP at game end. On funding Robot Power-up, take 1 robot.
      With Robot Power-up, while funding a project you may produce 1 energy per robot you own; the robots are not
      spent. The designer allows Robot Power-up's energy only if the funding really goes through.
    es: >-
      Robot Power-up es un proyecto de Space Robotics que vale 3 puntos al final de la partida. Al financiar Robot
      Power-up, toma 1 robot. Con Robot Power-up, mientras financias un proyecto puedes producir 1 de energía por
      cada robot que tengas; los robots no se gastan. El diseñador solo permite la energía de Robot Power-up si
      la financiación se completa de verdad.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [energy-track, project-energy-cards]
- id: project-astronaut-exchange
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Astronaut Exchange
    es: Astronaut Exchange (Intercambio de astronautas, traducción nuestra)
  names: [Astronaut Exchange, Intercambio de astronautas, Canje de astronautas]
  text:
    en: >-
      Astronaut Exchange is a To Mars project, worth 4 VP at game end. With Astronaut Exchange, an astronaut you
      are about to send to the Mars ship may first be traded for one on the Lunar Gateway, and making that trade
      earns 2 reputation. The designer points out Astronaut Exchange's main use: when retrieving astronauts from
      the crater in Maintenance, you can get the colour that a free seat needs.
    es: >-
      Astronaut Exchange es un proyecto de To Mars que vale 4 puntos al final de la partida. Con Astronaut Exchange,
      un astronauta que vayas a enviar a la nave de Marte puede cambiarse antes por uno de la Lunar Gateway, y hacer
      ese cambio da 2 de reputación. El diseñador señala el uso principal de Astronaut Exchange: al recoger astronautas
      del cráter en el Mantenimiento, puedes conseguir el color que pide un asiento libre.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [mars-ship-panels-and-seats, to-mars]
- id: project-orbital-assembly
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Orbital Assembly
    es: Orbital Assembly (Ensamblaje orbital, traducción nuestra)
  names: [Orbital Assembly, Ensamblaje orbital, Montaje orbital]
  text:
    en: >-
      Orbital Assembly is a To Mars project, worth 3 VP at game end. On funding Orbital Assembly, build one structure
      at its normal cost. With Orbital Assembly, you may build straight onto the Mars ship, paying as usual. A Dome
      built on the ship with Orbital Assembly triggers its reward, but Laboratory abilities do not trigger. The
      designer adds that, building on the ship with Orbital Assembly, you collect the ship's module reward but not
      the Command action bonus.
    es: >-
      Orbital Assembly es un proyecto de To Mars que vale 3 puntos al final de la partida. Al financiar Orbital
      Assembly, construye una estructura por su coste normal. Con Orbital Assembly, puedes construir directamente
      en la nave de Marte, pagando como siempre. Una cúpula construida en la nave con Orbital Assembly activa su
      premio, pero las habilidades de los laboratorios no se activan. El diseñador añade que, al construir en la
      nave con Orbital Assembly, cobras la recompensa de la nave por el módulo, pero no el bonus de la acción de
      comando.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [mars-ship-modules, orbital-assembly-card]
- id: project-robotic-arm
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Robotic Arm
    es: Robotic Arm (Brazo robótico, traducción nuestra)
  names: [Robotic Arm, Brazo robótico, Brazo robot, Robot Arm]
  text:
    en: >-
      Robotic Arm is a To Mars project, worth 3 VP at game end. On funding Robotic Arm, take 1 Mars ticket. With
      Robotic Arm, each module you send to the Mars ship scores VP equal to its size.
    es: >-
      Robotic Arm es un proyecto de To Mars que vale 3 puntos al final de la partida. Al financiar Robotic Arm,
      toma 1 billete a Marte. Con Robotic Arm, cada módulo que envías a la nave de Marte da tantos puntos como su
      tamaño.
  evidence: single-source
  cites: [ko-impl]
  see: [to-mars]
- id: project-engineering-support
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Engineering Support
    es: Engineering Support (Apoyo de ingeniería, traducción nuestra)
  names: [Engineering Support, Apoyo de ingeniería, Soporte de ingeniería]
  text:
    en: >-
      Engineering Support is a To Mars project, worth 3 VP at game end. On funding Engineering Support, build one
      structure at its normal cost. With Engineering Support, your structures cost 1 Titanium less per section of
      the Mars ship that holds a module of yours. Engineering Support's discount counts sections, not modules.
    es: >-
      Engineering Support es un proyecto de To Mars que vale 3 puntos al final de la partida. Al financiar Engineering
      Support, construye una estructura por su coste normal. Con Engineering Support, tus estructuras cuestan 1
      titanio menos por cada sección de la nave de Marte que tenga un módulo tuyo. El descuento de Engineering Support
      cuenta secciones, no módulos.
  evidence: single-source
  cites: [ko-impl]
  see: [mars-ship-modules, building-costs]
- id: project-solar-cells
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Solar Cells
    es: Solar Cells (Células solares, traducción nuestra)
  names: [Solar Cells, Células solares, Celdas solares, Células fotovoltaicas]
  text:
    en: >-
      Solar Cells is a To Mars project, worth 5 VP at game end. On funding Solar Cells, fund a further project at
      its normal cost. With Solar Cells, while funding a project you may produce 1 energy per solar panel on the
      Mars ship, whoever built it. The designer allows the energy from Solar Cells only if the funding really goes
      through.
    es: >-
      Solar Cells es un proyecto de To Mars que vale 5 puntos al final de la partida. Al financiar Solar Cells,
      financia otro proyecto por su coste normal. Con Solar Cells, mientras financias un proyecto puedes producir
      1 de energía por cada panel solar de la nave de Marte, lo haya construido quien sea. El diseñador solo permite
      la energía de Solar Cells si la financiación se completa de verdad.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [mars-ship-panels-and-seats, project-energy-cards]
- id: project-orbital-robotics
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Orbital Robotics
    es: Orbital Robotics (Robótica orbital, traducción nuestra)
  names: [Orbital Robotics, Robótica orbital]
  text:
    en: >-
      Orbital Robotics is a To Mars project, worth 4 VP at game end. On funding Orbital Robotics, take 1 Mars ticket.
      With Orbital Robotics, each time you send a module to the Mars ship, you build one of the ship's solar panels
      for free. If you cannot build the free ship panel from Orbital Robotics, you take 1 Rare Earth.
    es: >-
      Orbital Robotics es un proyecto de To Mars que vale 4 puntos al final de la partida. Al financiar Orbital
      Robotics, toma 1 billete a Marte. Con Orbital Robotics, cada vez que envías un módulo a la nave de Marte,
      construyes gratis uno de los paneles solares de la nave. Si no puedes construir en la nave el panel gratis
      de Orbital Robotics, tomas 1 tierra rara.
  evidence: single-source
  cites: [ko-impl]
  see: [mars-ship-panels-and-seats]
- id: project-habitat-module
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Habitat Module
    es: Habitat Module (Módulo de hábitat, traducción nuestra)
  names: [Habitat Module, Módulo de hábitat, Módulo habitable, Módulo habitacional]
  text:
    en: >-
      Habitat Module is a To Mars project, worth 2 VP at game end. On funding Habitat Module, take 1 Mars ticket.
      As a corporation action, once per round, Habitat Module lets you move a Dome directly from your player board
      to the Mars ship, with no ticket and no building cost, and collect the usual 3 credits for it.
    es: >-
      Habitat Module es un proyecto de To Mars que vale 2 puntos al final de la partida. Al financiar Habitat Module,
      toma 1 billete a Marte. Como acción corporativa, una vez por ronda, Habitat Module te deja llevar una cúpula
      directamente de tu tablero a la nave de Marte, sin billete ni coste de construcción, y cobrar por ella los
      3 créditos habituales.
  evidence: single-source
  cites: [ko-impl]
  see: [mars-ship-modules, icon-once-per-round]
- id: project-launch-pad
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Launch Pad
    es: Launch Pad (Plataforma de lanzamiento, traducción nuestra)
  names: [Launch Pad, Plataforma de lanzamiento, Launchpad, Rampa de lanzamiento]
  text:
    en: >-
      Launch Pad is a To Mars project, worth 4 VP at game end. On funding Launch Pad, take 1 Mars ticket. As a corporation
      action, once per round, Launch Pad lets you spend 1 ticket to send one of your crater structures to the Mars
      ship, with its usual reward, and also send an astronaut from the Lunar Gateway to a seat of its colour beside
      a module of yours.
    es: >-
      Launch Pad es un proyecto de To Mars que vale 4 puntos al final de la partida. Al financiar Launch Pad, toma
      1 billete a Marte. Como acción corporativa, una vez por ronda, Launch Pad te deja gastar 1 billete para enviar
      una de tus estructuras del cráter a la nave de Marte, con su recompensa habitual, y además enviar un astronauta
      de la Lunar Gateway a un asiento de su color junto a un módulo tuyo.
  evidence: single-source
  cites: [ko-impl]
  see: [mars-ship-panels-and-seats, mars-ship-modules]
- id: project-lunar-shuttle
  kind: card
  section:
    en: 'Projects: To Mars'
    es: 'Proyectos: To Mars'
  title:
    en: Lunar Shuttle
    es: Lunar Shuttle (Lanzadera lunar, traducción nuestra)
  names: [Lunar Shuttle, Lanzadera lunar, Transbordador lunar]
  text:
    en: >-
      Lunar Shuttle is a To Mars project, worth 3 VP at game end. With Lunar Shuttle, each astronaut you send to
      the Mars ship scores 2 extra VP. As a corporation action, with no once-per-round limit, Lunar Shuttle lets
      you spend 1 ticket to bring an astronaut from the Mars ship to your base.
    es: >-
      Lunar Shuttle es un proyecto de To Mars que vale 3 puntos al final de la partida. Con Lunar Shuttle, cada
      astronauta que envías a la nave de Marte da 2 puntos extra. Como acción corporativa, sin límite de una vez
      por ronda, Lunar Shuttle te deja gastar 1 billete para traer un astronauta de la nave de Marte a tu base.
  evidence: single-source
  cites: [ko-impl]
  see: [mars-ship-panels-and-seats]
- id: faq-project-triggers-itself
  kind: faq
  section:
    en: Card rules
    es: Reglas de las cartas
  title:
    en: A project can trigger itself
    es: Un proyecto puede activarse a sí mismo
  question:
    en: Does a project's ongoing ability fire on its own immediate reward?
    es: ¿La habilidad permanente de un proyecto se activa con su propia recompensa inmediata?
  text:
    en: >-
      As a rule, the designer lets a project's ongoing ability fire on that same card's immediate reward. With Helium3
      Extractor, for example, the Helium-3 you get on funding it already lets you buy another for 2 credits.
    es: >-
      Por regla general, el diseñador permite que la habilidad permanente de un proyecto se active con la recompensa
      inmediata de esa misma carta. Con Helium3 Extractor, por ejemplo, el helio-3 que recibes al financiarlo ya
      te deja comprar otro por 2 créditos.
  evidence: single-source
  cites: [zh-faq]
  see: [fund-project, project-helium3-extractor]
- id: faq-neutral-row-majority
  kind: faq
  section:
    en: Rule clarifications
    es: Aclaraciones de reglas
  title:
    en: Neutral majority in a row
    es: Mayoría neutral en una fila
  question:
    en: With two players, who gets a crater astronaut if the neutral Domes lead its row?
    es: >-
      Con dos jugadores, ¿quién se lleva un astronauta del cráter si las cúpulas neutrales tienen la mayoría en
      su fila?
  text:
    en: >-
      In a two-player game, if the neutral Domes have the greatest total size in a row during Maintenance, the designer
      sends that row's crater astronaut back to the general supply, not to the Lunar Gateway.
    es: >-
      En una partida a dos jugadores, si las cúpulas neutrales suman el mayor tamaño de una fila durante el Mantenimiento,
      el diseñador devuelve el astronauta del cráter de esa fila al suministro general, no a la Lunar Gateway.
  note:
    en: 'Sources conflict: a fan version ignores the neutral Domes here; the designer''s ruling is the likelier.'
    es: >-
      Las fuentes discrepan: una versión de aficionados ignora aquí las cúpulas neutrales; lo más probable es lo
      que dice el diseñador.
  evidence: single-source
  cites: [ko-impl, zh-faq]
  see: [astronaut-retrieval, two-player-neutral-domes]
- id: faq-buy-energy
  kind: faq
  section:
    en: Rule clarifications
    es: Aclaraciones de reglas
  title:
    en: Buying energy with credits
    es: Comprar energía con créditos
  question:
    en: Can I buy energy with credits, and at what price?
    es: ¿Puedo comprar energía con créditos, y a qué precio?
  text:
    en: >-
      While the energy track is below 3, you may pay credits to produce energy, earning reputation as usual. Buying
      energy costs 4 credits for 5 energy at level 0, 3 credits for 3 at level 1, or 2 credits for 1 at level 2.
    es: >-
      Mientras la pista de energía esté por debajo de 3, puedes pagar créditos para producir energía, y ganas reputación
      como siempre. Comprar energía cuesta 4 créditos por 5 de energía en el nivel 0, 3 créditos por 3 en el nivel
      1 o 2 créditos por 1 en el nivel 2.
  note:
    en: >-
      Sources conflict on when you may buy: a digest of the rulebook allows it during any Command action, while
      a fan version allows it only when funding a project.
    es: >-
      Las fuentes discrepan sobre cuándo se puede comprar: un resumen del reglamento lo permite durante cualquier
      acción de comando, mientras que una versión de aficionados solo lo permite al financiar un proyecto.
  evidence: single-source
  cites: [zh-aid, ko-impl]
  see: [energy-track]
- id: icon-green-tick
  section:
    en: Icons
    es: Iconos
  title:
    en: Green tick
    es: Marca de verificación verde
  text:
    en: >-
      A green tick (check mark) on an action icon means that the action is free. A project funded with a green tick,
      or a Sky Watch contribution made with one, does not have to meet the energy minimum either.
    es: >-
      Un tic verde (marca de verificación) en un icono de acción significa que la acción es gratis. Un proyecto
      financiado con un tic verde, o una contribución de Sky Watch hecha con él, tampoco tiene que cumplir el mínimo
      de energía.
  evidence: single-source
  cites: [zh-aid, zh-faq]
  see: [fund-project, sky-watch]
- id: icon-project-energy
  section:
    en: Icons
    es: Iconos
  title:
    en: White and red energy numbers
    es: Números de energía blanco y rojo
  text:
    en: >-
      A project's price is read from the lowest visible space on the right of its corporation's board. Beside the
      credits in a project's price, the white energy number is the level that the shared track must have reached,
      and the red one is how much energy you actually spend.
    es: >-
      El precio de un proyecto se lee en la casilla visible más baja de la parte derecha del tablero de su corporación.
      Junto a los créditos del precio de un proyecto, el número de energía blanco es el nivel que debe haber alcanzado
      la pista común, y el rojo es la energía que gastas de verdad.
  evidence: single-source
  cites: [zh-aid]
  see: [project-costs, fund-project]
- id: icon-once-per-round
  section:
    en: Icons
    es: Iconos
  title:
    en: Once-per-round projects
    es: Proyectos de una vez por ronda
  text:
    en: >-
      After using the corporation action of a project marked once per round, turn the card sideways (90 degrees)
      to show that it is spent. A once-per-round card is straightened at the end of the round and can then be used
      again.
    es: >-
      Después de usar la acción corporativa de un proyecto marcado como de una vez por ronda, gira la carta de lado
      (90 grados) para indicar que está gastada. Una carta de una vez por ronda se endereza al final de la ronda
      y entonces puede volver a usarse.
  evidence: single-source
  cites: [zh-aid]
  see: [corporation-actions]
- id: icon-samples
  section:
    en: Icons
    es: Iconos
  title:
    en: Selenium Research samples
    es: Muestras de Selenium Research
  text:
    en: >-
      The three sample types differ in shape as well as colour. The blue sample is a triangle with a chemical vial,
      the green is a circle with a rock, and the pink is a pentagon with a meteorite. The supply of samples is unlimited.
    es: >-
      Los tres tipos de muestra se distinguen por la forma además de por el color. La muestra azul es un triángulo
      con un vial químico, la verde es un círculo con una roca y la rosa es un pentágono con un meteorito. La reserva
      de muestras es ilimitada.
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research]
- id: icon-action-bonus-misprint
  section:
    en: Icons
    es: Iconos
  title:
    en: Action bonus icon misprint
    es: Errata del icono de bonus de acción
  text:
    en: >-
      By the designer's erratum, the action bonus icon on page 6 of the rulebook is printed as a yellow hexagon
      by mistake. The action bonus icon on page 6 should be a blue circle, not a yellow hexagon.
    es: >-
      Según la fe de erratas del diseñador, el icono de bonus de acción de la página 6 del reglamento está impreso
      por error como un hexágono amarillo. El icono de bonus de acción de la página 6 debería ser un círculo azul,
      no un hexágono amarillo.
  evidence: single-source
  cites: [zh-faq]
  see: [command-bonus]
- id: moon-mining-shipping-slots
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Moon Mining shipping slots
    es: Casillas de envío de Moon Mining
  text:
    en: >-
      The Moon Mining action has 10 shipping slots, all open at any player count. Shipping 1 Rare Earth gives 4
      VP, or 2 VP and 2 reputation, depending on the slot. Shipping 2 Rare Earth gives 6 VP. Shipping 1 Helium-3
      gives 4 VP, or 2 VP and 3 credits, depending on the slot. Shipping 2 Helium-3 gives 6 VP. Shipping 1 Rare
      Earth and 1 Helium-3 gives 4 VP and 2 reputation, or 4 VP and 3 credits, depending on the slot. Shipping 2
      Rare Earth and 1 Helium-3 lets you fund a project for free, with no energy minimum. Shipping 1 Rare Earth
      and 2 Helium-3 gives a free solar panel and a free Dome, only if a panel can be built.
    es: >-
      La acción de Moon Mining tiene 10 casillas de envío, todas abiertas con cualquier número de jugadores. Enviar
      1 tierra rara da 4 puntos, o 2 puntos y 2 de reputación, según la casilla. Enviar 2 tierras raras da 6 puntos.
      Enviar 1 helio-3 da 4 puntos, o 2 puntos y 3 créditos, según la casilla. Enviar 2 de helio-3 da 6 puntos.
      Enviar 1 tierra rara y 1 helio-3 da 4 puntos y 2 de reputación, o 4 puntos y 3 créditos, según la casilla.
      Enviar 2 tierras raras y 1 helio-3 te deja financiar gratis un proyecto, sin mínimo de energía. Enviar 1 tierra
      rara y 2 de helio-3 da un panel solar gratis y una cúpula gratis, solo si se puede construir un panel.
  evidence: single-source
  cites: [ko-impl]
  see: [moon-mining, solar-panel-blocked]
- id: artemis-tourist-supply
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Artemis Tours tourists
    es: Turistas de Artemis Tours
  text:
    en: >-
      There are 9 tourists with two players (rows of 2, 3 and 4) and 12 with three or four (rows of 3, 4 and 5).
      Tourists are taken from the top row first, left to right. The supply of tourists is limited, and you cannot
      take one without a free space in your base. In Maintenance all tourists return, from bases and projects alike.
      Each returning tourist scores the value of the lowest row that is not full before any go back (top 3, middle
      2, bottom 1 VP), so 1 VP if the board is empty.
    es: >-
      Hay 9 turistas con dos jugadores (filas de 2, 3 y 4) y 12 con tres o cuatro (filas de 3, 4 y 5). Los turistas
      se toman primero de la fila superior, de izquierda a derecha. La reserva de turistas es limitada, y no puedes
      tomar uno sin un espacio libre en tu base. En el Mantenimiento vuelven todos los turistas, tanto los de las
      bases como los de los proyectos. Cada turista que vuelve da el valor de la fila más baja que no esté llena
      antes de devolver ninguno (superior 3, central 2, inferior 1 punto), así que da 1 punto si el tablero está
      vacío.
  evidence: single-source
  cites: [ko-impl]
  see: [artemis-tours]
- id: selenium-experiments-round-1
  kind: card
  section:
    en: Selenium Research experiments
    es: Experimentos de Selenium Research
  title:
    en: Selenium Research experiments, round 1
    es: Selenium Research experiments, round 1 (Experimentos de Selenium Research, ronda 1, traducción nuestra)
  names: ['Selenium Research experiments, round 1', 'Experimentos de Selenium Research, ronda 1', Round 1 experiments,
    Experimentos de la ronda 1, Experimentos de la primera ronda]
  text:
    en: >-
      Round 1 has twelve experiment tiles, each costing 3 samples. Paying 3 blue samples gives a Gateway astronaut,
      3 green give 2 Titanium, and 3 pink give 2 Rare Earth. Paying 2 green + 1 pink gives 1 Titanium and 1 Rare
      Earth. Paying 2 blue + 1 green gives 3 credits and 1 Titanium. Paying 1 blue + 2 pink gives 3 credits and
      1 Rare Earth. Three tiles cost one sample of each colour: one gives a free Dome, another 3 credits and 2 reputation,
      and another 4 VP. Three tiles give 1 sample of the colour not paid, plus an income every round: 1 Titanium
      (paying 1 blue + 2 green), 1 Rare Earth (1 green + 2 pink) or 3 credits (2 blue + 1 pink).
    es: >-
      La ronda 1 tiene doce losetas de experimento, y cada una cuesta 3 muestras. Pagar 3 muestras azules da un
      astronauta de la Gateway, 3 verdes dan 2 titanios y 3 rosas dan 2 tierras raras. Pagar 2 verdes + 1 rosa da
      1 titanio y 1 tierra rara. Pagar 2 azules + 1 verde da 3 créditos y 1 titanio. Pagar 1 azul + 2 rosas da 3
      créditos y 1 tierra rara. Tres losetas cuestan una muestra de cada color: una da una cúpula gratis, otra 3
      créditos y 2 de reputación, y otra 4 puntos. Tres losetas dan 1 muestra del color no pagado, más un ingreso
      cada ronda: 1 titanio (pagando 1 azul + 2 verdes), 1 tierra rara (1 verde + 2 rosas) o 3 créditos (2 azules
      + 1 rosa).
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research, icon-samples]
- id: selenium-experiments-round-2
  kind: card
  section:
    en: Selenium Research experiments
    es: Experimentos de Selenium Research
  title:
    en: Selenium Research experiments, round 2
    es: Selenium Research experiments, round 2 (Experimentos de Selenium Research, ronda 2, traducción nuestra)
  names: ['Selenium Research experiments, round 2', 'Experimentos de Selenium Research, ronda 2', Round 2 experiments,
    Experimentos de la ronda 2, Experimentos de la segunda ronda]
  text:
    en: >-
      Round 2 has twelve experiment tiles of 4 samples each; all pay once and none gives income. Paying 1 blue +
      1 green + 2 pink gives 2 Rare Earth and 2 VP. Paying 2 blue + 1 green + 1 pink gives a free solar panel and
      a free Dome. Paying 1 blue + 2 green + 1 pink gives a free Workshop. Paying 3 blue + 1 green gives 1 Titanium,
      3 credits and 2 reputation. Paying 2 blue + 2 pink gives a free solar panel, 2 VP and 1 green sample. Paying
      2 blue + 2 green gives 1 Titanium, 5 credits and 1 pink sample. Paying 1 blue + 3 green gives 1 Titanium,
      3 VP and 1 pink sample. Paying 1 blue + 3 pink gives 2 Rare Earth and 3 credits. Paying 3 blue + 1 pink gives
      3 VP, 2 reputation and 1 green sample. Paying 2 green + 2 pink gives a Gateway astronaut and 1 blue sample.
      Paying 3 green + 1 pink gives 1 Titanium, 1 Rare Earth and 3 credits. Paying 1 green + 3 pink gives 1 Rare
      Earth, 3 VP and 1 blue sample.
    es: >-
      La ronda 2 tiene doce experimentos de 4 muestras; todos pagan una vez y ninguno da ingresos. Con 1 azul +
      1 verde + 2 rosas ganas 2 tierras raras y 2 puntos. Con 2 azules + 1 verde + 1 rosa ganas un panel solar y
      una cúpula, ambos gratis. Con 1 azul + 2 verdes + 1 rosa ganas un taller gratis. Con 3 azules + 1 verde ganas
      1 titanio, 3 créditos y 2 de reputación. Con 2 azules + 2 rosas ganas un panel solar gratis, 2 puntos y 1
      muestra verde. Con 2 azules + 2 verdes ganas 1 titanio, 5 créditos y 1 muestra rosa. Con 1 azul + 3 verdes
      ganas 1 titanio, 3 puntos y 1 muestra rosa. Con 1 azul + 3 rosas ganas 2 tierras raras y 3 créditos. Con 3
      azules + 1 rosa ganas 3 puntos, 2 de reputación y 1 muestra verde. Con 2 verdes + 2 rosas ganas un astronauta
      de la Gateway y 1 muestra azul. Con 3 verdes + 1 rosa ganas 1 titanio, 1 tierra rara y 3 créditos. Con 1 verde
      + 3 rosas ganas 1 tierra rara, 3 puntos y 1 muestra azul.
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research, icon-samples]
- id: selenium-experiments-round-3
  kind: card
  section:
    en: Selenium Research experiments
    es: Experimentos de Selenium Research
  title:
    en: Selenium Research experiments, round 3
    es: Selenium Research experiments, round 3 (Experimentos de Selenium Research, ronda 3, traducción nuestra)
  names: ['Selenium Research experiments, round 3', 'Experimentos de Selenium Research, ronda 3', Round 3 experiments,
    Experimentos de la ronda 3, Experimentos de la tercera ronda]
  text:
    en: >-
      Round 3 has twelve experiment tiles, each costing 5 samples: six pay at once and six score at game end. The
      six that pay at once give: a free Laboratory; a free project; 8 VP; 2 Rare Earth and 4 VP; 1 Titanium, 1 Rare
      Earth and 5 VP; or 5 credits and 5 VP. Three tiles score, at game end, 2 VP per experiment of yours whose
      cost includes a given colour (one tile each for blue, green and pink). One tile scores, at game end, 1 VP
      per 2 size of structures built. One tile scores, at game end, 4 VP per set of Engineer, Technician and Scientist
      in your base. One tile scores, at game end, 2 VP per project funded.
    es: >-
      La ronda 3 tiene doce losetas de experimento, de 5 muestras cada una: seis pagan al momento y seis puntúan
      al final de la partida. Las seis que pagan al momento dan: un laboratorio gratis; un proyecto gratis; 8 puntos;
      2 tierras raras y 4 puntos; 1 titanio, 1 tierra rara y 5 puntos; o 5 créditos y 5 puntos. Tres losetas dan,
      al final de la partida, 2 puntos por cada experimento tuyo cuyo coste incluya un color dado (una loseta para
      el azul, otra para el verde y otra para el rosa). Una loseta da, al final de la partida, 1 punto por cada
      2 de tamaño de las estructuras construidas. Una loseta da, al final de la partida, 4 puntos por cada trío
      de ingeniero, técnico y científico de tu base. Una loseta da, al final de la partida, 2 puntos por proyecto
      financiado.
  evidence: single-source
  cites: [ko-impl]
  see: [selenium-research, icon-samples]
- id: selenium-tokens
  kind: faq
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Selenium Research tokens
    es: Fichas de Selenium Research
  question:
    en: Can a sector have two Selenium Research tokens with different samples?
    es: ¿Puede un sector tener dos fichas de Selenium Research con muestras distintas?
  text:
    en: >-
      Selenium Research tokens come in three pairs of samples: blue and pink, blue and green, pink and green. All
      Selenium Research tokens belong to one corporation, so a sector that already has a Selenium token around it
      cannot receive a second one, even with different colours.
    es: >-
      Las fichas de Selenium Research traen tres parejas de muestras: azul y rosa, azul y verde, rosa y verde. Todas
      las fichas de Selenium Research son de una misma corporación, así que un sector que ya tiene una ficha de
      Selenium alrededor no puede recibir una segunda, aunque sea de otros colores.
  evidence: single-source
  cites: [ko-impl]
  see: [corporation-token-placement, selenium-research]
- id: evergreen-farm-limits
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Evergreen Farms farm tiles
    es: Losetas de granja de Evergreen Farms
  text:
    en: >-
      There are 4 farm tiles of each size (1, 2 and 3). A sector takes one farm at most. Once a farm is in a sector,
      nobody can add a structure of the farm's size to that sector. The winner of a crater astronaut in Maintenance
      collects the bonuses of that row's farms even with no room to house the astronaut.
    es: >-
      Hay 4 losetas de granja de cada tamaño (1, 2 y 3). En un sector cabe una granja como máximo. Una vez que hay
      una granja en un sector, nadie puede añadir a ese sector una estructura del tamaño de la granja. Quien gana
      un astronauta del cráter en el Mantenimiento cobra los bonus de las granjas de esa fila aunque no tenga sitio
      para alojar al astronauta.
  evidence: single-source
  cites: [ko-impl]
  see: [evergreen-farms]
- id: sky-watch-program-slots
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Sky Watch defense program slots
    es: Casillas de los programas de defensa de Sky Watch
  text:
    en: >-
      The slots of defense program 1 cost: 1 Titanium; 1 Rare Earth + 2 credits; 1 Titanium + 2 credits + 1 energy;
      1 Titanium + 1 credit (3+ players); 1 Rare Earth (4 players). The slots of defense program 2 cost: 1 Titanium
      + 1 credit; 1 Rare Earth + 2 credits; 1 Titanium + 1 Rare Earth + 1 energy; 1 Titanium + 2 credits (3+ players);
      1 Rare Earth + 1 credit (4 players). The slots of defense program 3 cost: 1 Rare Earth + 2 credits; 1 Titanium
      + 1 Rare Earth + 3 credits + 1 energy; 1 Rare Earth + 3 credits (3+ players); 1 Titanium + 2 credits (4 players).
      Only each defense program's top slot, marked with a red battery, uses up energy.
    es: >-
      Las casillas del programa de defensa 1 cuestan: 1 titanio; 1 tierra rara + 2 créditos; 1 titanio + 2 créditos
      + 1 energía; 1 titanio + 1 crédito (3+ jugadores); 1 tierra rara (4 jugadores). Las casillas del programa
      de defensa 2 cuestan: 1 titanio + 1 crédito; 1 tierra rara + 2 créditos; 1 titanio + 1 tierra rara + 1 energía;
      1 titanio + 2 créditos (3+ jugadores); 1 tierra rara + 1 crédito (4 jugadores). Las casillas del programa
      de defensa 3 cuestan: 1 tierra rara + 2 créditos; 1 titanio + 1 tierra rara + 3 créditos + 1 energía; 1 tierra
      rara + 3 créditos (3+ jugadores); 1 titanio + 2 créditos (4 jugadores). Solo la casilla superior de cada programa
      de defensa, marcada con una batería roja, gasta energía.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, sky-watch-contribution-rewards]
- id: sky-watch-contribution-rewards
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Sky Watch contribution rewards
    es: Recompensas por contribuir en Sky Watch
  text:
    en: >-
      A contribution's reward depends on your step on the Sky Watch track, not on the program or slot. A contribution
      gives 3 VP and 2 reputation at steps 1-2, and 4 VP and 2 reputation at steps 3-4. A contribution gives 5 VP
      and 1 reputation at steps 5-6, and 6 VP and 1 reputation at steps 7-8. A contribution gives 7 VP at steps
      9-10, and 8 VP at steps 11-12. Steps beyond 12 on the Sky Watch track are lost. A defense program filled out
      of order has no effect until the earlier ones are complete.
    es: >-
      La recompensa de una contribución depende de tu paso en la pista de Sky Watch, no del programa ni de la casilla.
      Una contribución da 3 puntos y 2 de reputación en los pasos 1-2, y 4 puntos y 2 de reputación en los pasos
      3-4. Una contribución da 5 puntos y 1 de reputación en los pasos 5-6, y 6 puntos y 1 de reputación en los
      pasos 7-8. Una contribución da 7 puntos en los pasos 9-10, y 8 puntos en los pasos 11-12. Los pasos más allá
      del 12 en la pista de Sky Watch se pierden. Un programa de defensa completado fuera de orden no surte efecto
      hasta que se completen los anteriores.
  evidence: single-source
  cites: [ko-impl]
  see: [sky-watch, sky-watch-asteroid]
- id: robotics-factories-level-1
  kind: card
  section:
    en: Space Robotics factories
    es: Fábricas de Space Robotics
  title:
    en: Space Robotics level 1 factories
    es: Space Robotics level 1 factories (Fábricas de nivel 1 de Space Robotics, traducción nuestra)
  names: [Space Robotics level 1 factories, Fábricas de nivel 1 de Space Robotics, Level 1 factory, Fábrica de nivel
      1, Fábricas de nivel 1]
  text:
    en: >-
      Each level 1 factory costs 1 Titanium and gives an ongoing bonus while a robot is connected. The three kinds
      of level 1 factory pay 2 credits when you build a solar panel, 1 reputation when you build a structure, or
      2 credits when you visit the Lunar Gateway. Every kind of factory has 1 copy with two players and 2 with three
      or four.
    es: >-
      Cada fábrica de nivel 1 cuesta 1 titanio y da un bonus permanente mientras tenga un robot conectado. Los tres
      tipos de fábrica de nivel 1 dan 2 créditos cuando construyes un panel solar, 1 de reputación cuando construyes
      una estructura o 2 créditos cuando visitas la Lunar Gateway. De cada tipo de fábrica hay 1 copia con dos jugadores
      y 2 con tres o cuatro.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics]
- id: robotics-factories-level-2
  kind: card
  section:
    en: Space Robotics factories
    es: Fábricas de Space Robotics
  title:
    en: Space Robotics level 2 factories
    es: Space Robotics level 2 factories (Fábricas de nivel 2 de Space Robotics, traducción nuestra)
  names: [Space Robotics level 2 factories, Fábricas de nivel 2 de Space Robotics, Level 2 factory, Fábrica de nivel
      2, Fábricas de nivel 2]
  text:
    en: >-
      Each level 2 factory costs 1 Rare Earth. The three kinds of level 2 factory give an astronaut from the Lunar
      Gateway, 3 credits, or 2 reputation. You get a level 2 factory's reward once on buying the tile, provided
      you connect a robot right then, and again as income each round while it is connected. Connecting a level 2
      factory later does not recover the first payout.
    es: >-
      Cada fábrica de nivel 2 cuesta 1 tierra rara. Los tres tipos de fábrica de nivel 2 dan un astronauta de la
      Lunar Gateway, 3 créditos o 2 de reputación. Recibes el premio de una fábrica de nivel 2 una vez al comprar
      la loseta, siempre que conectes un robot en ese momento, y de nuevo como ingreso cada ronda mientras esté
      conectada. Conectar más tarde una fábrica de nivel 2 no recupera el primer pago.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics, income]
- id: robotics-factories-level-3
  kind: card
  section:
    en: Space Robotics factories
    es: Fábricas de Space Robotics
  title:
    en: Space Robotics level 3 factories
    es: Space Robotics level 3 factories (Fábricas de nivel 3 de Space Robotics, traducción nuestra)
  names: [Space Robotics level 3 factories, Fábricas de nivel 3 de Space Robotics, Level 3 factory, Fábrica de nivel
      3, Fábricas de nivel 3]
  text:
    en: >-
      Each level 3 factory costs 1 Titanium and 5 credits. Each level 3 factory scores at game end if a robot is
      connected, 12 VP at most. The three kinds of level 3 factory give 2 VP per project funded, 2 VP per connected
      factory (itself included), or 2 VP per 3 size of structures built.
    es: >-
      Cada fábrica de nivel 3 cuesta 1 titanio y 5 créditos. Cada fábrica de nivel 3 puntúa al final de la partida
      si tiene un robot conectado, con un máximo de 12 puntos. Los tres tipos de fábrica de nivel 3 dan 2 puntos
      por proyecto financiado, 2 puntos por fábrica conectada (incluida ella misma) o 2 puntos por cada 3 de tamaño
      de las estructuras construidas.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics]
- id: robotics-spending-connected-robots
  kind: faq
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Spending a connected robot
    es: Gastar un robot conectado
  question:
    en: Can I spend a robot that is connected to a factory?
    es: ¿Puedo gastar un robot que está conectado a una fábrica?
  text:
    en: >-
      Connecting a robot to a Space Robotics factory does not use it up. You may still spend a connected robot to
      pay for a project's corporation action, but its factory then stops working until you connect another.
    es: >-
      Conectar un robot a una fábrica de Space Robotics no lo gasta. Puedes gastar un robot conectado para pagar
      la acción corporativa de un proyecto, pero entonces su fábrica deja de funcionar hasta que conectes otro.
  evidence: single-source
  cites: [ko-impl]
  see: [space-robotics]
- id: mars-ship-modules
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: To Mars module placement
    es: Colocación de módulos de To Mars
  text:
    en: >-
      The Mars ship has three sections, each with two rows, of 3, 4 and 5 spaces respectively. A module covers as
      many spaces in a line as its size and cannot be split between rows. You do not choose where a module goes:
      it takes the first place it fits, in the leftmost section possible, top row before bottom. Modules placed
      by a project earn the usual reward too.
    es: >-
      La nave de Marte tiene tres secciones, cada una con dos filas, de 3, 4 y 5 espacios respectivamente. Un módulo
      ocupa tantos espacios en línea como su tamaño y no puede repartirse entre filas. No eliges dónde va un módulo:
      ocupa el primer sitio donde quepa, en la sección más a la izquierda posible y en la fila superior antes que
      en la inferior. Los módulos colocados mediante un proyecto también dan la recompensa habitual.
  evidence: single-source
  cites: [ko-impl]
  see: [to-mars, to-mars-scoring]
- id: mars-ship-panels-and-seats
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: To Mars solar panels and seats
    es: Paneles solares y asientos de To Mars
  text:
    en: >-
      The Mars ship's 4 solar panels cost 1 Rare Earth each and need a module of yours in an adjoining section.
      From the first section to the last, the ship's panels give 1 VP + 3 reputation, 2 VP + 2 reputation, 3 VP
      + 1 reputation, and 4 VP. The ship's panels leave the energy track alone and are allowed when it is full.
      Section 1 of the ship has one seat per colour, at 5 VP each. Section 2 has 2 Engineer, 1 Technician and 1
      Scientist seats, at 4 VP each. Section 3 has 1 Engineer, 2 Technician and 2 Scientist seats, at 3 VP each.
      Nobody boards the ship after the retrieval step of Maintenance.
    es: >-
      Los 4 paneles solares de la nave de Marte cuestan 1 tierra rara cada uno y exigen un módulo tuyo en una sección
      contigua. De la primera sección a la última, los paneles de la nave dan 1 punto + 3 de reputación, 2 puntos
      + 2 de reputación, 3 puntos + 1 de reputación y 4 puntos. Los paneles de la nave no mueven la pista de energía
      y se permiten aunque esté llena. La sección 1 de la nave tiene un asiento por color, de 5 puntos cada uno.
      La sección 2 tiene 2 asientos de ingeniero, 1 de técnico y 1 de científico, de 4 puntos cada uno. La sección
      3 tiene 1 asiento de ingeniero, 2 de técnico y 2 de científico, de 3 puntos cada uno. Nadie sube a la nave
      después del paso de recogida de astronautas del Mantenimiento.
  evidence: single-source
  cites: [ko-impl]
  see: [to-mars, to-mars-scoring]
- id: goals-evergreen-farms
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Evergreen Farms goals
    es: Objetivos de Evergreen Farms
  text:
    en: >-
      Each Evergreen Farms goal needs one crater row in which you hold the size majority and the farms add up to
      a total size of at least 4, 5 or 7. You claim an Evergreen Farms goal at the end of your turn, without waiting
      for Maintenance. The goals for farm size 4, 5 and 7 score 4, 8 and 12 VP respectively for the first claimant.
      From the easiest Evergreen Farms goal to the hardest, a second claimant gets 2 VP (3+ players), 6 (4 players)
      or 10 (3+ players).
    es: >-
      Cada objetivo de Evergreen Farms pide una fila del cráter en la que tengas la mayoría de tamaño y las granjas
      sumen un tamaño total de al menos 4, 5 o 7. Un objetivo de Evergreen Farms se reclama al final de tu turno,
      sin esperar al Mantenimiento. Los objetivos de granjas de tamaño total 4, 5 y 7 dan 4, 8 y 12 puntos, respectivamente,
      al primero que los reclama. Del objetivo más fácil de Evergreen Farms al más difícil, el segundo en reclamarlo
      recibe 2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, evergreen-farms]
- id: goals-to-mars
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: To Mars goals
    es: Objetivos de To Mars
  text:
    en: >-
      The To Mars goals ask for modules of yours in 1, 2 or all 3 sections of the Mars ship. For the To Mars goals,
      several modules in one section count as one. The goals for 1, 2 and 3 ship sections score 4, 8 and 12 VP respectively
      for the first claimant. From the easiest To Mars goal to the hardest, a second claimant gets 2 VP (3+ players),
      6 (4 players) or 10 (3+ players).
    es: >-
      Los objetivos de To Mars piden módulos tuyos en 1, en 2 o en las 3 secciones de la nave de Marte. Para los
      objetivos de To Mars, varios módulos en una misma sección cuentan como uno. Los objetivos de 1, 2 y 3 secciones
      de la nave dan 4, 8 y 12 puntos, respectivamente, al primero que los reclama. Del objetivo más fácil de To
      Mars al más difícil, el segundo en reclamarlo recibe 2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, mars-ship-modules]
- id: goals-artemis-tours
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Artemis Tours goals
    es: Objetivos de Artemis Tours
  text:
    en: >-
      The Artemis Tours goals ask for 2, 3 or 4 tourists on your project cards. Tourists waiting in your base do
      not count for the Artemis Tours goals. The goals for 2, 3 and 4 tourists score 4, 8 and 12 VP respectively
      for the first claimant. From the easiest Artemis Tours goal to the hardest, a second claimant gets 2 VP (3+
      players), 6 (4 players) or 10 (3+ players).
    es: >-
      Los objetivos de Artemis Tours piden 2, 3 o 4 turistas en tus cartas de proyecto. Los turistas que esperan
      en tu base no cuentan para los objetivos de Artemis Tours. Los objetivos de 2, 3 y 4 turistas dan 4, 8 y 12
      puntos, respectivamente, al primero que los reclama. Del objetivo más fácil de Artemis Tours al más difícil,
      el segundo en reclamarlo recibe 2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, artemis-tours]
- id: goals-moon-mining
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Moon Mining goals
    es: Objetivos de Moon Mining
  text:
    en: >-
      The Moon Mining goals are: a Laboratory in a sector with a Moon Mining token; two Workshops in different sectors
      with such a token; and three funded Moon Mining projects. The first claimant of a Moon Mining goal scores
      4 VP for the Laboratory, 8 for the two Workshops and 12 for the three projects. A second claimant gets 2 VP
      for the Laboratory goal (3+ players), 6 for the Workshops (4 players) or 10 for the projects (3+ players).
    es: >-
      Los objetivos de Moon Mining son: un laboratorio en un sector con ficha de Moon Mining; dos talleres en sectores
      distintos con una ficha así; y tres proyectos de Moon Mining financiados. El primero en reclamar un objetivo
      de Moon Mining anota 4 puntos por el laboratorio, 8 por los dos talleres y 12 por los tres proyectos. El segundo
      en reclamarlo recibe 2 puntos por el objetivo del laboratorio (3+ jugadores), 6 por el de los talleres (4
      jugadores) o 10 por el de los proyectos (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, moon-mining]
- id: goals-selenium-research
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Selenium Research goals
    es: Objetivos de Selenium Research
  text:
    en: >-
      The Selenium Research goals ask for 2, 4 or 6 completed experiments. You keep your completed experiment tiles
      from round to round. The goals for 2, 4 and 6 experiments score 4, 8 and 12 VP respectively for the first
      claimant. From the easiest Selenium Research goal to the hardest, a second claimant gets 2 VP (3+ players),
      6 (4 players) or 10 (3+ players).
    es: >-
      Los objetivos de Selenium Research piden 2, 4 o 6 experimentos completados. Conservas tus losetas de experimentos
      completados de una ronda a otra. Los objetivos de 2, 4 y 6 experimentos dan 4, 8 y 12 puntos, respectivamente,
      al primero que los reclama. Del objetivo más fácil de Selenium Research al más difícil, el segundo en reclamarlo
      recibe 2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, selenium-research]
- id: goals-sky-watch
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Sky Watch goals
    es: Objetivos de Sky Watch
  text:
    en: >-
      The Sky Watch goals ask you to have reached step 5, 8 or 11 of the Sky Watch track; contributions made do
      not matter. The goals for Sky Watch steps 5, 8 and 11 score 4, 8 and 12 VP respectively for the first claimant.
      From the easiest Sky Watch goal to the hardest, a second claimant gets 2 VP (3+ players), 6 (4 players) or
      10 (3+ players).
    es: >-
      Los objetivos de Sky Watch piden haber llegado al paso 5, 8 u 11 de la pista de Sky Watch; las contribuciones
      hechas no importan. Los objetivos de los pasos 5, 8 y 11 de Sky Watch dan 4, 8 y 12 puntos, respectivamente,
      al primero que los reclama. Del objetivo más fácil de Sky Watch al más difícil, el segundo en reclamarlo recibe
      2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, sky-watch]
- id: goals-space-robotics
  section:
    en: Corporation goals
    es: Objetivos corporativos
  title:
    en: Space Robotics goals
    es: Objetivos de Space Robotics
  text:
    en: >-
      The Space Robotics goals ask for 2, 3 or 4 factories with a robot connected. Factories without a robot do
      not count for the Space Robotics goals. The goals for 2, 3 and 4 connected factories score 4, 8 and 12 VP
      respectively for the first claimant. From the easiest Space Robotics goal to the hardest, a second claimant
      gets 2 VP (3+ players), 6 (4 players) or 10 (3+ players).
    es: >-
      Los objetivos de Space Robotics piden 2, 3 o 4 fábricas con un robot conectado. Las fábricas sin robot no
      cuentan para los objetivos de Space Robotics. Los objetivos de 2, 3 y 4 fábricas conectadas dan 4, 8 y 12
      puntos, respectivamente, al primero que los reclama. Del objetivo más fácil de Space Robotics al más difícil,
      el segundo en reclamarlo recibe 2 puntos (3+ jugadores), 6 (4 jugadores) o 10 (3+ jugadores).
  evidence: single-source
  cites: [ko-impl]
  see: [goal-values, space-robotics]
