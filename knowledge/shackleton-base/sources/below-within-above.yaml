format: 2
source:
  kind: community
  name:
    en: Below. Within. Above. cards, from fan transcriptions
    es: Cartas de Below. Within. Above., según transcripciones de aficionados
  expansion: [Below. Within. Above., Below Within Above, Lunar City, Zenith Works, Undermoon, India]
references:
  ko-impl:
    en: >-
      Korean fan implementation, which may have bugs, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
    es: >-
      Versión digital en coreano, hecha por aficionados, que puede tener fallos, GitHub agohdasol/t-7f3c92
      (assets/2026-11-19-shackleton-final/shackleton.js)
passages:
- id: leader-india-a
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader India A
    es: Agency Leader India A (Líder de agencia India A, traducción nuestra)
  names: [Agency Leader India A, Líder de agencia India A, India A, India side A, India cara A]
  text:
    en: >-
      India A is side A of India's Agency Leader. With India A, after a Command action you may pay 3 reputation
      for 1 corporation action. With your Headquarters built, India A's corporation action costs 1 reputation.
    es: >-
      India A es la cara A del líder de agencia de la India. Con India A, después de una acción de comando puedes
      pagar 3 de reputación por 1 acción corporativa. Con tu sede construida, la acción corporativa de India A cuesta
      1 de reputación.
  note:
    en: >-
      Sources conflict on the trigger: an older draft triggers it after a corporation action; the retail rules say
      a Command action. The name was translated back into English, and may not be the printed one.
    es: >-
      Las fuentes discrepan sobre cuándo se activa: un borrador antiguo lo activa tras una acción corporativa; las
      reglas publicadas dicen tras una acción de comando. El nombre se ha retraducido al inglés y puede no ser el
      impreso.
  evidence: single-source
  cites: [ko-impl]
  see: [command-actions, corporation-actions]
- id: leader-india-b
  kind: card
  section:
    en: Agency Leaders
    es: Líderes de agencia
  title:
    en: Agency Leader India B
    es: Agency Leader India B (Líder de agencia India B, traducción nuestra)
  names: [Agency Leader India B, Líder de agencia India B, India B, India side B, India cara B]
  text:
    en: >-
      India B is side B of India's Agency Leader. With India B, when funding a project, paying 2 reputation lets
      you ignore the energy minimum, though the energy is still spent. With your Headquarters built, India B also
      lets you pay 3 reputation to skip a project's credit price, and both options can be combined.
    es: >-
      India B es la cara B del líder de agencia de la India. Con India B, al financiar un proyecto, pagar 2 de reputación
      te deja ignorar el mínimo de energía, aunque la energía se gasta igualmente. Con tu sede construida, India
      B también te deja pagar 3 de reputación para no pagar el precio en créditos de un proyecto, y las dos opciones
      se pueden combinar.
  note:
    en: The name was translated back into English, and may not be the printed one.
    es: El nombre se ha retraducido al inglés y puede no ser el impreso.
  evidence: single-source
  cites: [ko-impl]
  see: [fund-project]
- id: lunar-city
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Lunar City
    es: Lunar City
  names: [Lunar City, Ciudad Lunar]
  text:
    en: >-
      The Lunar City token brings the next civilian to a free space in your base, if you have the reputation for
      that civilian's tier (0, 4, 8 or 12). The Lunar City corporation action costs 1 reputation and sends a civilian
      from your base to a crater slot, to use a single sector of that row for its resource, 3 credits or a corporation
      token, with the usual fee. Civilians are retrieved from the crater like astronauts. Civilians in your base
      score 1 VP each at game end. The Lunar City goals ask for 3, 5 and 7 civilians in your base.
    es: >-
      La ficha de Lunar City trae el siguiente civil a un espacio libre de tu base, si tienes la reputación que
      pide el nivel de ese civil (0, 4, 8 o 12). La acción corporativa de Lunar City cuesta 1 de reputación y envía
      un civil de tu base a una casilla del cráter, para usar un solo sector de esa fila y obtener su recurso, 3
      créditos o el efecto de una ficha corporativa, con la tarifa habitual. Los civiles se recogen del cráter igual
      que los astronautas. Cada civil de tu base da 1 punto al final de la partida. Los objetivos de Lunar City
      piden 3, 5 y 7 civiles en tu base.
  evidence: single-source
  cites: [ko-impl]
  see: [exploit-fees, astronaut-retrieval]
- id: zenith-works
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Zenith Works
    es: Zenith Works
  names: [Zenith Works, Zenith, Obras Zenith]
  text:
    en: >-
      The Zenith Works token gives 1 blueprint. The Zenith Works corporation action stacks a structure from your
      player board on a strictly larger one in a building of yours, for blueprints equal to the new structure's
      size, and triggers the new structure's immediate ability. In a stack, only the bottom floor counts for presence
      and size, but every floor pays upkeep. Each round, buildings of 2, 3 and 4 floors score 1, 4 and 9 VP. Stacks
      cannot go to Mars or involve farms. The Zenith Works goals are: two 2-floor buildings; one building of 3 floors;
      and Zenith structures of total size 7 placed.
    es: >-
      La ficha de Zenith Works da 1 plano. La acción corporativa de Zenith Works apila una estructura de tu tablero
      sobre otra estrictamente mayor de un edificio tuyo, por tantos planos como el tamaño de la nueva estructura,
      y activa la habilidad inmediata de la nueva. En un edificio apilado, solo la planta baja cuenta para la presencia
      y el tamaño, pero todos los pisos pagan mantenimiento. Cada ronda, los edificios de 2, 3 y 4 pisos dan 1,
      4 y 9 puntos. Los edificios apilados no pueden ir a Marte ni incluir granjas. Los objetivos de Zenith Works
      son: dos edificios de 2 pisos; un edificio de 3 pisos; y haber colocado estructuras de Zenith con un tamaño
      total de 7.
  evidence: single-source
  cites: [ko-impl]
  see: [building-costs, maintenance-cost]
- id: undermoon
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Undermoon
    es: Undermoon
  names: [Undermoon, Under Moon]
  text:
    en: >-
      The Undermoon token moves your drill 1 step, up to 6. Each of drill steps 1-5 places a fracture, pays a bonus
      and opens a hall space. The Undermoon corporation action installs the leftmost hall tile of a row, or flips
      an installed one to its 6 VP side. A hall pays its income, or its 6 VP at game end, only if occupied. With
      Undermoon, before income you lose reputation equal to your drill step, and 2 VP per point of reputation you
      lack. The Undermoon goals are: 2 occupied halls; 3 fractures repaired; and the last drill step.
    es: >-
      La ficha de Undermoon avanza tu taladro 1 paso, hasta el 6. Cada uno de los pasos 1-5 del taladro coloca una
      fractura, da un bonus y abre un espacio de sala. La acción corporativa de Undermoon instala la loseta de sala
      más a la izquierda de una fila, o voltea una ya instalada a su cara de 6 puntos. Una sala solo da su ingreso,
      o sus 6 puntos al final de la partida, si está ocupada. Con Undermoon, antes de los ingresos pierdes tanta
      reputación como el paso de tu taladro, y 2 puntos por cada punto de reputación que te falte. Los objetivos
      de Undermoon son: 2 salas ocupadas; 3 fracturas reparadas; y el último paso del taladro.
  evidence: single-source
  cites: [ko-impl]
  see: [undermoon-fractures]
- id: undermoon-fractures
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: Undermoon fractures
    es: Fracturas de Undermoon
  names: [Undermoon fractures, Fracturas de Undermoon, Grietas de Undermoon]
  text:
    en: >-
      A red fracture blocks the credits of both sectors it touches, a yellow one the resource it covers, and a blue
      one the corporation token it covers. A resource blocked by a fracture is closed to Laboratories, leaders and
      projects too. An astronaut of the fracture's colour who exploits that sector has to repair it, getting 2 reputation
      and the fracture in place of the sector's reward. Civilians normally cannot repair fractures.
    es: >-
      Una fractura roja bloquea los créditos de los dos sectores que toca; una amarilla, el recurso que cubre; y
      una azul, la ficha corporativa que cubre. Un recurso bloqueado por una fractura queda cerrado también a laboratorios,
      líderes y proyectos. Un astronauta del color de la fractura que explote ese sector tiene que repararla, y
      recibe 2 de reputación y la fractura en lugar de la recompensa del sector. Los civiles normalmente no pueden
      reparar fracturas.
  evidence: single-source
  cites: [ko-impl]
  see: [undermoon, exploit-rewards]
- id: scoring-bonus-tokens
  section:
    en: Bonus tokens
    es: Fichas de bonus
  title:
    en: Scoring bonus tokens
    es: Fichas de bonus de puntuación
  names: [Scoring bonus tokens, Fichas de bonus de puntuación, Fichas de bonificación de puntuación, Score track
      tokens]
  text:
    en: >-
      The first time you reach 10 VP, and again at 25, pick one of that level's remaining scoring bonus tokens.
      A 10 VP token pays at once: 2 Titanium, 4 reputation, 3 VP or 6 credits. A 25 VP token is kept for one use.
      The 25 VP tokens give: 3 off a project's price and energy minimum; an extra corporation action at the Gateway;
      a build with a free solar panel and 1 Titanium and 1 Rare Earth off; or double rewards from one crater exploit,
      with fees paid once.
    es: >-
      La primera vez que llegas a 10 puntos, y de nuevo a 25, elige una de las fichas de bonus de puntuación que
      queden de ese nivel. Una ficha de los 10 puntos se cobra al momento: 2 titanios, 4 de reputación, 3 puntos
      o 6 créditos. Una ficha de los 25 puntos se guarda para un solo uso. Las fichas de los 25 puntos dan: 3 menos
      en el precio y en el mínimo de energía de un proyecto; una acción corporativa extra en la Gateway; una construcción
      con un panel solar gratis y un descuento de 1 titanio y 1 tierra rara; o recompensas dobles en una explotación
      del cráter, pagando las tarifas una sola vez.
  evidence: single-source
  cites: [ko-impl]
- id: astrobot-lunar-city-zenith-works
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: AstroBot with Lunar City and Zenith Works
    es: AstroBot con Lunar City y Zenith Works
  names: [AstroBot with Lunar City and Zenith Works, AstroBot con Lunar City y Zenith Works]
  text:
    en: >-
      In solo play, AstroBot's Lunar City action sends the next civilian to the crater, picking the row as for an
      exploit. AstroBot's Zenith Works action puts the largest structure that fits on its tallest building. AstroBot's
      Lunar City or Zenith Works action scores 1, 2 or 3 VP by its development level: 0-3, 4-5 and 6-7 respectively
      on easy; 0-1, 2-3 and 4-7 on hard.
    es: >-
      En solitario, la acción de Lunar City de AstroBot envía el siguiente civil al cráter, y elige la fila como
      al explotar. La acción de Zenith Works de AstroBot pone la mayor estructura que quepa sobre su edificio más
      alto. La acción de Lunar City o de Zenith Works de AstroBot le da 1, 2 o 3 puntos según su nivel de desarrollo:
      0-3, 4-5 y 6-7, respectivamente, en fácil; 0-1, 2-3 y 4-7 en difícil.
  evidence: single-source
  cites: [ko-impl]
  players: [1]
  see: [lunar-city, zenith-works]
- id: astrobot-undermoon
  section:
    en: Corporation rules
    es: Reglas de las corporaciones
  title:
    en: AstroBot with Undermoon
    es: AstroBot con Undermoon
  names: [AstroBot with Undermoon, AstroBot con Undermoon]
  text:
    en: >-
      In solo play, AstroBot's Undermoon action drills 2 steps and places fractures, then by development level installs
      a hall, flips one, or installs one already flipped. AstroBot installs a hall at development 0-3 on easy (0-2
      on hard), flips one at 4-5 (3-4 on hard), and installs one already flipped at 6-7 (5-7 on hard). AstroBot
      takes no hall income and loses no reputation for the drill. AstroBot scores 4 VP per flipped hall at game
      end. When exploiting, AstroBot prefers the row with the most fractures it can repair, for 2 reputation each.
    es: >-
      En solitario, la acción de Undermoon de AstroBot avanza 2 pasos el taladro y coloca fracturas; después, según
      su nivel de desarrollo, instala una sala, voltea una o instala una ya volteada. AstroBot instala una sala
      con desarrollo 0-3 en fácil (0-2 en difícil), voltea una con 4-5 (3-4 en difícil) e instala una ya volteada
      con 6-7 (5-7 en difícil). AstroBot no cobra ingresos de las salas ni pierde reputación por el taladro. AstroBot
      anota 4 puntos por cada sala volteada al final de la partida. Al explotar, AstroBot prefiere la fila con más
      fracturas que pueda reparar, y gana 2 de reputación por cada una.
  evidence: single-source
  cites: [ko-impl]
  players: [1]
  see: [undermoon, undermoon-fractures]
