format: 2
source:
  kind: community
  name:
    en: Diplomacy & Dominance cards, from fan transcriptions
    es: Cartas de Diplomacy & Dominance, según transcripciones de aficionados
  expansion: [Diplomacy & Dominance, Diplomacy and Dominance, diplomacia y dominio, diplomacia y dominación]
references:
  godot:
    en: Italian fan implementation that cites the rulebook, GitHub Tannoiser2/world-Order
    es: Versión digital en italiano, hecha por aficionados, que cita el reglamento, GitHub Tannoiser2/world-Order
  webapp:
    en: Chinese fan implementation with expansions, on GitHub (repository name unknown)
    es: >-
      Versión digital en chino con expansiones, hecha por aficionados, en GitHub (se desconoce el nombre del
      repositorio)
passages:
- id: asset-regime-change
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Regime Change
    es: Regime Change (Cambio de régimen, traducción nuestra)
  names: [Regime Change, Cambio de régimen]
  text:
    en: >-
      Regime Change is a single-use Strategic Asset of the United States and of Russia (one each), worth 4 starting
      VP. With Regime Change, pay 1 Services, 1 Army and 5 money to steal a value-1 ally from another player; starting
      allies are immune. With Regime Change, the United States cannot target the European Union, and Russia cannot
      target China. The country stolen with Regime Change has its FDI and Base tokens discarded and joins you ready,
      even if it is normally barred to you. Place 1 Influence in the region of the country stolen with Regime Change.
    es: >-
      Regime Change es un activo estratégico de Estados Unidos y de Rusia (uno cada uno), de un solo uso, que vale
      4 PV iniciales. Con Regime Change, paga 1 servicio, 1 ejército y 5 monedas para robarle a otro jugador un
      aliado de valor 1; los aliados iniciales son inmunes. Con Regime Change, Estados Unidos no puede elegir como
      objetivo a la Unión Europea, ni Rusia a China. El país robado con Regime Change descarta sus fichas de FDI
      y de base y se une a ti listo, aunque normalmente lo tengas vetado. Coloca 1 de influencia en la región del
      país robado con Regime Change.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
- id: asset-us-central-intelligence-agency
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Central Intelligence Agency
    es: Central Intelligence Agency (Agencia Central de Inteligencia, traducción nuestra)
  names: [Central Intelligence Agency, Agencia Central de Inteligencia, CIA]
  text:
    en: >-
      Central Intelligence Agency is a single-use Strategic Asset of the United States, worth 5 starting VP. With
      Central Intelligence Agency, for 10 money, one of your temporary cubes trades places with a rival's permanent
      cube in the same region. Central Intelligence Agency allows a second such swap in a different region, and
      that one costs 1 Services.
    es: >-
      Central Intelligence Agency es un activo estratégico de Estados Unidos, de un solo uso, que vale 5 PV iniciales.
      Con Central Intelligence Agency, por 10 monedas, uno de tus cubos temporales intercambia su sitio con un cubo
      permanente de un rival en la misma región. Central Intelligence Agency permite un segundo intercambio igual
      en otra región, y ese cuesta 1 servicio.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
- id: asset-us-economic-and-military-aid
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Economic and Military Aid
    es: Economic and Military Aid (Ayuda económica y militar, traducción nuestra)
  names: [Economic and Military Aid, Ayuda económica y militar, Military Aid, Ayuda militar]
  text:
    en: >-
      Economic and Military Aid is a single-use Strategic Asset of the United States, worth 1 starting VP. To use
      Economic and Military Aid, exhaust two allies from different regions and pay 2 Armies and 15 money. With Economic
      and Military Aid, the regions of both exhausted allies get 1 of your Influence each, and you receive 2 Diplomacy.
    es: >-
      Economic and Military Aid es un activo estratégico de Estados Unidos, de un solo uso, que vale 1 PV inicial.
      Para usar Economic and Military Aid, agota dos aliados de regiones distintas y paga 2 ejércitos y 15 monedas.
      Con Economic and Military Aid, las regiones de los dos aliados agotados reciben 1 de tu influencia cada una,
      y tú ganas 2 de diplomacia.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [placing-influence]
- id: asset-eu-global-gateway-initiative
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Global Gateway Initiative
    es: Global Gateway Initiative (Iniciativa Pasarela Global, traducción nuestra)
  names: [Global Gateway Initiative, Iniciativa Pasarela Global, Global Gateway, Pasarela Global]
  text:
    en: >-
      Global Gateway Initiative is a single-use Strategic Asset of the European Union, worth 1 starting VP. With
      Global Gateway Initiative, Invest in one of your allies. Global Gateway Initiative then lets you Invest in
      a second ally, which must be in a different region, for its normal cost plus 10 money.
    es: >-
      Global Gateway Initiative es un activo estratégico de la Unión Europea, de un solo uso, que vale 1 PV inicial.
      Con Global Gateway Initiative, invierte en uno de tus aliados. Después, Global Gateway Initiative te deja
      invertir en un segundo aliado, que debe ser de otra región, por su coste normal más 10 monedas.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [invest]
- id: asset-eu-economic-giant
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Economic Giant
    es: Economic Giant (Gigante económico, traducción nuestra)
  names: [Economic Giant, Gigante económico]
  text:
    en: >-
      Economic Giant is a single-use Strategic Asset of the European Union, worth 2 starting VP. With Economic Giant,
      do two different actions out of three, in the order you like: Trade, Produce two types of resource, or Invest
      in an ally.
    es: >-
      Economic Giant es un activo estratégico de la Unión Europea, de un solo uso, que vale 2 PV iniciales. Con
      Economic Giant, haz dos acciones distintas de estas tres, en el orden que quieras: comerciar, producir dos
      tipos de recurso o invertir en un aliado.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
- id: asset-eu-common-foreign-and-security-policy
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Common Foreign and Security Policy
    es: Common Foreign and Security Policy (Política exterior y de seguridad común, traducción nuestra)
  names: [Common Foreign and Security Policy, Política exterior y de seguridad común, CFSP, PESC, Política exterior
      común]
  text:
    en: >-
      Common Foreign and Security Policy is a single-use Strategic Asset of the European Union, worth 3 starting
      VP. With Common Foreign and Security Policy, exhaust your EU Member States card in order to Produce both Diplomacy
      and Armies. After producing with Common Foreign and Security Policy, take one action: Engage or Build a Base.
    es: >-
      Common Foreign and Security Policy es un activo estratégico de la Unión Europea, de un solo uso, que vale
      3 PV iniciales. Con Common Foreign and Security Policy, agota tu carta EU Member States (Estados miembros
      de la UE) para producir tanto diplomacia como ejércitos. Tras producir con Common Foreign and Security Policy,
      haz una acción: comprometerte o construir una base.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [produce-action]
- id: asset-russia-nuclear-tests
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Nuclear Tests
    es: Nuclear Tests (Pruebas nucleares, traducción nuestra)
  names: [Nuclear Tests, Pruebas nucleares, Ensayos nucleares, Nuclear Testing]
  text:
    en: >-
      Nuclear Tests is a single-use Strategic Asset of Russia, worth 2 starting VP. With Nuclear Tests, for 1 Services
      and 25 money, three regions get 1 Army each from the supply: Europe, Central Asia and East Asia-Pacific. Just
      one of the three Nuclear Tests regions, of your choice, also gets 1 Influence.
    es: >-
      Nuclear Tests es un activo estratégico de Rusia, de un solo uso, que vale 2 PV iniciales. Con Nuclear Tests,
      por 1 servicio y 25 monedas, tres regiones reciben 1 ejército de la reserva común cada una: Europa, Asia Central
      y Asia Oriental-Pacífico. Solo una de las tres regiones de Nuclear Tests, la que elijas, recibe además 1 de
      influencia.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
- id: asset-russia-brics
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: BRICS
    es: BRICS
  names: [BRICS, BRICS de Rusia, Russia's BRICS, BRICS ruso]
  text:
    en: >-
      Russia's BRICS is a single-use Strategic Asset, worth 2 starting VP. With Russia's BRICS, pay 30 money and
      pick two of the Americas, Africa and South Asia; each gets 1 of your Influence. After Russia uses BRICS, China
      has the option of placing 1 Influence of its own in the region that Russia left out, for 20 money, or for
      all its money if it holds under 20.
    es: >-
      La carta BRICS de Rusia es un activo estratégico de un solo uso que vale 2 PV iniciales. Con la carta BRICS
      de Rusia, paga 30 monedas y elige dos regiones entre América, África y Asia del Sur; cada una recibe 1 de
      tu influencia. Después de que Rusia use BRICS, China puede colocar 1 de influencia propia en la región que
      Rusia no eligió, pagando 20 monedas, o todo su dinero si tiene menos de 20.
  evidence: single-source
  cites: [godot, webapp]
  see: [placing-influence]
- id: asset-china-beijing-consensus
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Beijing Consensus
    es: Beijing Consensus (Consenso de Pekín, traducción nuestra)
  names: [Beijing Consensus, Consenso de Pekín, Consenso de Beijing]
  text:
    en: >-
      Beijing Consensus is a single-use Strategic Asset of China, worth 3 starting VP. With Beijing Consensus, you
      may first advance on the Prosperity track. Beijing Consensus then gives you 1 Diplomacy per Prosperity step
      you have taken, and you Engage in any region, with no ally needed there.
    es: >-
      Beijing Consensus es un activo estratégico de China, de un solo uso, que vale 3 PV iniciales. Con Beijing
      Consensus, primero puedes avanzar en el marcador de prosperidad. Después, Beijing Consensus te da 1 de diplomacia
      por cada paso de prosperidad que hayas dado, y te comprometes en cualquier región, sin necesidad de tener
      un aliado en ella.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  background:
    en: One fan version requires the Prosperity step; the Italian card makes it optional.
    es: Una versión de aficionados obliga a dar el paso de prosperidad; en la carta italiana es opcional.
  evidence: single-source
  cites: [godot, webapp]
  see: [prosperity, engage]
- id: asset-china-trade-surplus
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Trade Surplus
    es: Trade Surplus (Superávit comercial, traducción nuestra)
  names: [Trade Surplus, Superávit comercial, Excedente comercial]
  text:
    en: >-
      Trade Surplus is a single-use Strategic Asset of China, worth 2 starting VP. With Trade Surplus, take a Trade
      action. Every region whose countries paid you 35 money or more for exports in the Trade Surplus action gets
      1 of your Influence.
    es: >-
      Trade Surplus es un activo estratégico de China, de un solo uso, que vale 2 PV iniciales. Con Trade Surplus,
      haz una acción de comercio. Cada región cuyos países te hayan pagado 35 monedas o más por exportaciones en
      la acción de Trade Surplus recibe 1 de tu influencia.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [trade-prices]
- id: asset-china-global-manufacturing-hub
  kind: card
  section:
    en: Strategic Assets
    es: Activos estratégicos
  title:
    en: Global Manufacturing Hub
    es: Global Manufacturing Hub (Centro manufacturero global, traducción nuestra)
  names: [Global Manufacturing Hub, Centro manufacturero global, Manufacturing Hub, Centro de fabricación mundial]
  text:
    en: >-
      Global Manufacturing Hub is a single-use Strategic Asset of China, worth 2 starting VP. With Global Manufacturing
      Hub, do both of these, in the order you like: Trade, and Produce Energy, Raw Materials and Consumer Goods.
    es: >-
      Global Manufacturing Hub es un activo estratégico de China, de un solo uso, que vale 2 PV iniciales. Con Global
      Manufacturing Hub, haz estas dos cosas en el orden que quieras: comerciar, y producir energía, materias primas
      y bienes de consumo.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [produce-action]
- id: growth-revenue-optimization
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Revenue Optimization
    es: Revenue Optimization (Optimización de ingresos, traducción nuestra)
  names: [Revenue Optimization, Optimización de ingresos, Revenue Optimisation]
  text:
    en: >-
      Revenue Optimization is a level 1 Growth card that costs 1 Services and 10 money and scores 1 VP when bought.
      With Revenue Optimization, in each Research step two of your cards pay their upper bonus a second time.
    es: >-
      Revenue Optimization es una carta de crecimiento de nivel 1 que cuesta 1 servicio y 10 monedas y da 1 PV al
      comprarla. Con Revenue Optimization, en cada paso de investigación dos de tus cartas pagan su bonus superior
      una segunda vez.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [research-step, icon-ability-card-numbers]
- id: growth-rapid-reaction-force
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Rapid Reaction Force
    es: Rapid Reaction Force (Fuerza de reacción rápida, traducción nuestra)
  names: [Rapid Reaction Force, Fuerza de reacción rápida, Fuerza de respuesta rápida, Rapid Response Force]
  text:
    en: >-
      Rapid Reaction Force is a level 1 Growth card that costs 1 Services and 1 Army and scores 2 VP when bought.
      Rapid Reaction Force triggers as you pick your Focus. With Domestic or Diplomatic Focus, Rapid Reaction Force
      lets you buy 1 Army for 5 money. With Military Focus, Rapid Reaction Force lets you deploy 1 Army at no cost.
    es: >-
      Rapid Reaction Force es una carta de crecimiento de nivel 1 que cuesta 1 servicio y 1 ejército y da 2 PV al
      comprarla. Rapid Reaction Force se activa cuando eliges tu enfoque. Con el enfoque nacional o el diplomático,
      Rapid Reaction Force te deja comprar 1 ejército por 5 monedas. Con el enfoque militar, Rapid Reaction Force
      te deja desplegar 1 ejército sin coste.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
- id: growth-change-of-leadership
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Change of Leadership
    es: Change of Leadership (Cambio de liderazgo, traducción nuestra)
  names: [Change of Leadership, Cambio de liderazgo, Leadership Change, Cambio de líder]
  text:
    en: >-
      Change of Leadership is a level 2 Growth card that costs 2 Services and 1 Consumer Goods and scores 4 VP when
      bought. Change of Leadership, limited to one use a round, lets you throw your whole hand into the discard
      pile and draw the same number of cards.
    es: >-
      Change of Leadership es una carta de crecimiento de nivel 2 que cuesta 2 servicios y 1 bien de consumo y da
      4 PV al comprarla. Change of Leadership, limitada a un uso por ronda, te deja tirar toda tu mano al descarte
      y robar el mismo número de cartas.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [growth-card-levels]
- id: growth-collaboration-with-allies
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Collaboration with Allies
    es: Collaboration with Allies (Colaboración con aliados, traducción nuestra)
  names: [Collaboration with Allies, Colaboración con aliados, Colaboración con los aliados]
  text:
    en: >-
      Collaboration with Allies is a level 2 Growth card that costs 2 Services and 1 Diplomacy and scores 3 VP when
      bought. Collaboration with Allies, limited to one use a round, lets you exhaust an ally and peek at as many
      cards from the top of your deck as that ally's value. One of the cards seen with Collaboration with Allies
      goes to your hand, and the others return to the top of your deck in the order you choose.
    es: >-
      Collaboration with Allies es una carta de crecimiento de nivel 2 que cuesta 2 servicios y 1 de diplomacia
      y da 3 PV al comprarla. Collaboration with Allies, limitada a un uso por ronda, te deja agotar un aliado y
      mirar tantas cartas de la parte superior de tu mazo como el valor de ese aliado. Una de las cartas vistas
      con Collaboration with Allies va a tu mano, y las demás vuelven encima de tu mazo en el orden que elijas.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [growth-card-levels]
- id: growth-high-standard-of-living
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: High Standard of Living
    es: High Standard of Living (Alto nivel de vida, traducción nuestra)
  names: [High Standard of Living, Alto nivel de vida, Standard of Living, Nivel de vida elevado]
  text:
    en: >-
      High Standard of Living is a level 3 Growth card that costs 3 Services and 1 Consumer Goods and scores 4 VP
      when bought. With High Standard of Living, every Prosperity step you take is 1 Consumer Goods cheaper and
      scores 1 more VP.
    es: >-
      High Standard of Living es una carta de crecimiento de nivel 3 que cuesta 3 servicios y 1 bien de consumo
      y da 4 PV al comprarla. Con High Standard of Living, cada paso de prosperidad que das cuesta 1 bien de consumo
      menos y da 1 PV más.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [prosperity]
- id: growth-resource-efficiency
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Resource Efficiency
    es: Resource Efficiency (Eficiencia de recursos, traducción nuestra)
  names: [Resource Efficiency, Eficiencia de recursos, Uso eficiente de los recursos]
  text:
    en: >-
      Resource Efficiency is a level 3 Growth card that costs 3 Services and 5 resources of any kind and scores
      3 VP when bought. Resource Efficiency, limited to one use a round, lets you draw 1 card and discard 1. Each
      type on the card discarded with Resource Efficiency pays out: 2 Diplomacy for Diplomatic, 1 Army for Military,
      1 Consumer Goods for Economic, 1 Services for Domestic.
    es: >-
      Resource Efficiency es una carta de crecimiento de nivel 3 que cuesta 3 servicios y 5 recursos de cualquier
      clase y da 3 PV al comprarla. Resource Efficiency, limitada a un uso por ronda, te deja robar 1 carta y descartar
      1. Cada tipo de la carta descartada con Resource Efficiency da algo: 2 de diplomacia el diplomático, 1 ejército
      el militar, 1 bien de consumo el económico y 1 servicio el nacional.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [icon-card-types]
- id: growth-assertion-of-dominance
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Assertion of Dominance
    es: Assertion of Dominance (Afirmación de dominio, traducción nuestra)
  names: [Assertion of Dominance, Afirmación de dominio, Afirmación del dominio, Assert Dominance]
  text:
    en: >-
      Assertion of Dominance is a level 4 Growth card that costs 4 Services and 2 Diplomacy. When bought, Assertion
      of Dominance scores 2 VP per round already finished. Once you have Assertion of Dominance, each turn in which
      you place Influence in a region ends with you scoring 1 VP.
    es: >-
      Assertion of Dominance es una carta de crecimiento de nivel 4 que cuesta 4 servicios y 2 de diplomacia. Al
      comprarla, Assertion of Dominance da 2 PV por cada ronda ya terminada. Desde que tienes Assertion of Dominance,
      ganas 1 PV al final de cada turno en el que coloques influencia en una región.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [growth-card-levels]
- id: growth-operational-advantage
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Operational Advantage
    es: Operational Advantage (Ventaja operativa, traducción nuestra)
  names: [Operational Advantage, Ventaja operativa, Ventaja operacional]
  text:
    en: >-
      Operational Advantage is a level 4 Growth card that costs 4 Services and 15 money and scores 5 VP when bought.
      With Operational Advantage, look at 2 new Strategic Assets of your power and keep one, scoring its starting
      VP. Operational Advantage then lets you use one of your Strategic Assets right away, turning that asset face
      down.
    es: >-
      Operational Advantage es una carta de crecimiento de nivel 4 que cuesta 4 servicios y 15 monedas y da 5 PV
      al comprarla. Con Operational Advantage, mira 2 activos estratégicos nuevos de tu potencia, quédate con uno
      y anota sus PV iniciales. Después, Operational Advantage te deja usar de inmediato uno de tus activos estratégicos,
      poniendo ese activo boca abajo.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot, webapp]
  see: [strategic-asset-cards]
- id: growth-irrefutable-authority
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Irrefutable Authority
    es: Irrefutable Authority (Autoridad irrefutable, traducción nuestra)
  names: [Irrefutable Authority, Autoridad irrefutable, Autoridad indiscutible, Undisputed Authority]
  text:
    en: >-
      Irrefutable Authority is a level 5 Growth card that costs 6 Services and scores 6 VP when bought. With Irrefutable
      Authority, when regions are scored, any tie in Influence cubes goes your way, no matter who has more Armies
      there.
    es: >-
      Irrefutable Authority es una carta de crecimiento de nivel 5 que cuesta 6 servicios y da 6 PV al comprarla.
      Con Irrefutable Authority, al puntuar las regiones ganas cualquier empate a cubos de influencia, sin importar
      quién tenga más ejércitos allí.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [region-majority-ties]
- id: growth-nuclear-program
  kind: card
  section:
    en: Growth cards
    es: Cartas de crecimiento
  title:
    en: Nuclear Program
    es: Nuclear Program (Programa nuclear, traducción nuestra)
  names: [Nuclear Program, Programa nuclear, Nuclear Programme]
  text:
    en: >-
      Nuclear Program is a level 5 Growth card that costs 5 Services and 2 Armies and scores 8 VP when bought. With
      Nuclear Program, your Threat and your Defense are each 1 higher in every region, including those with none
      of your Armies.
    es: >-
      Nuclear Program es una carta de crecimiento de nivel 5 que cuesta 5 servicios y 2 ejércitos y da 8 PV al comprarla.
      Con Nuclear Program, tu amenaza y tu defensa suben 1 cada una en todas las regiones, incluidas aquellas donde
      no tienes ejércitos.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [threat]
- id: market-new-financial-agreements
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: New Financial Agreements
    es: New Financial Agreements (Nuevos acuerdos financieros, traducción nuestra)
  names: [New Financial Agreements, Nuevos acuerdos financieros, Financial Agreements, Acuerdos financieros]
  text:
    en: >-
      New Financial Agreements is an Economic market Ability card with a price of 5 Research. With New Financial
      Agreements, Invest in a rival's ally that already carries an FDI token, at a surcharge of 5 money; that country
      may be exhausted already. Exhaust the country chosen for New Financial Agreements and add a second FDI token,
      marked with one of your cubes. If New Financial Agreements is still in hand at Research, it gives 8 money
      and 3 Research.
    es: >-
      New Financial Agreements es una carta de habilidad del mercado, de tipo económico, que cuesta 5 de investigación.
      Con New Financial Agreements, invierte en un aliado de un rival que ya tenga una ficha de FDI, con un recargo
      de 5 monedas; ese país puede estar ya agotado. Agota el país elegido con New Financial Agreements y añádele
      una segunda ficha de FDI, marcada con uno de tus cubos. Si New Financial Agreements sigue en tu mano en la
      investigación, da 8 monedas y 3 de investigación.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [invest]
- id: market-show-of-force
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Show of Force
    es: Show of Force (Demostración de fuerza, traducción nuestra)
  names: [Show of Force, Demostración de fuerza, Exhibición de fuerza]
  text:
    en: >-
      Show of Force is a Military market Ability card with a price of 5 Research. With Show of Force, take a Build
      a Base action. Show of Force then lets you deploy 1 Army to the new Base's region, which forces each rival
      to exhaust one ally they have there. If Show of Force is still in hand at Research, it gives 1 Army and 2
      Research.
    es: >-
      Show of Force es una carta de habilidad del mercado, de tipo militar, que cuesta 5 de investigación. Con Show
      of Force, haz una acción de construir una base. Después, Show of Force te deja desplegar 1 ejército en la
      región de la nueva base, lo que obliga a cada rival a agotar un aliado que tenga allí. Si Show of Force sigue
      en tu mano en la investigación, da 1 ejército y 2 de investigación.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [build-base]
- id: market-diplomatic-detente
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Diplomatic Detente
    es: Diplomatic Detente (Distensión diplomática, traducción nuestra)
  names: [Diplomatic Detente, Distensión diplomática, Detente, Distensión]
  text:
    en: >-
      Diplomatic Detente is a Diplomatic market Ability card with a price of 4 Research. With Diplomatic Detente,
      take an Engage action. For 1 extra Diplomacy, Diplomatic Detente lets you send one rival Army in the region
      where you Engaged back to its owner's player board. If Diplomatic Detente is still in hand at Research, it
      gives 1 Diplomacy and 3 Research.
    es: >-
      Diplomatic Detente es una carta de habilidad del mercado, de tipo diplomático, que cuesta 4 de investigación.
      Con Diplomatic Detente, haz una acción de comprometerse. Por 1 de diplomacia más, Diplomatic Detente te deja
      devolver al tablero de su dueño un ejército rival de la región donde te has comprometido. Si Diplomatic Detente
      sigue en tu mano en la investigación, da 1 de diplomacia y 3 de investigación.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
  see: [engage]
- id: market-intelligence-acquisition
  kind: card
  section:
    en: Market cards
    es: Cartas de mercado
  title:
    en: Intelligence Acquisition
    es: Intelligence Acquisition (Obtención de inteligencia, traducción nuestra)
  names: [Intelligence Acquisition, Obtención de inteligencia, Adquisición de inteligencia, Intelligence Gathering]
  text:
    en: >-
      Intelligence Acquisition is a Domestic market Ability card with a price of 5 Research. With Intelligence Acquisition,
      see one rival's hand. Intelligence Acquisition lets you copy the effect of a card in that rival's hand, or
      of one they have played this round, as though you had played it. The rival keeps the card copied with Intelligence
      Acquisition where it was. If Intelligence Acquisition is still in hand at Research, it gives 6 money and 4
      Research.
    es: >-
      Intelligence Acquisition es una carta de habilidad del mercado, de tipo nacional, que cuesta 5 de investigación.
      Con Intelligence Acquisition, mira la mano de un rival. Intelligence Acquisition te deja copiar el efecto
      de una carta de la mano de ese rival, o de una que haya jugado en esta ronda, como si la hubieras jugado tú.
      El rival conserva donde estaba la carta copiada con Intelligence Acquisition. Si Intelligence Acquisition
      sigue en tu mano en la investigación, da 6 monedas y 4 de investigación.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [godot]
