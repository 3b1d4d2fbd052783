format: 1

terms:
  - en: [astronaut, worker, meeple, crew member]
    es: [astronauta, trabajador, muñeco, meeple, monigote, monito, muñequito, obrero]

  - en: [Engineer, yellow astronaut, yellow worker, yellow meeple]
    es: [ingeniero, astronauta amarillo, muñeco amarillo]

  - en: [Technician, red astronaut, red worker, red meeple, tech]
    es: [técnico, astronauta rojo, muñeco rojo]

  - en: [Scientist, blue astronaut, blue worker, blue meeple]
    es: [científico, astronauta azul, muñeco azul]

  - en: [Shuttle, Shuttle tile]
    es: [Shuttle, lanzadera, transbordador, loseta de Shuttle]

  - en: [Shuttle phase]
    es: [fase de Shuttle, fase de lanzadera]

  - en: [Action phase]
    es: [fase de Acción, fase de acciones]

  - en: [Maintenance phase, Maintenance, cleanup]
    es: [fase de Mantenimiento, fase de limpieza]

  - en: [round]
    es: [ronda]

  - en: [turn]
    es: [turno]

  - en: [turn order, player order]
    es: [orden de turno, orden de juego]

  - en: [first player, start player, starting player]
    es: [primer jugador, jugador inicial]

  - en: [main action]
    es: [acción principal]

  - en: [free action]
    es: [acción gratuita, acción libre, acción gratis]

  - en: [crater]
    es: [cráter]

  - en: [exploit, exploit the crater, activate a row]
    es: [explotar, explotar el cráter, activar una fila]

  - en: [mine, extract]
    es: [extraer, minar]

  - en: [sector, hex, hexagon]
    es: [sector, hexágono, hex]

  - en: [central hex, centre hex, middle hex]
    es: [hexágono central, centro del cráter]

  - en: [row, line]
    es: [fila, línea, hilera]

  - en: [slot, space, spot]
    es: [casilla, hueco, ranura, slot, casillero]

  - en: [rim, crater edge]
    es: [borde, borde del cráter, orilla]

  - en: [fee, toll]
    es: [tarifa, peaje]

  - en: [Command action]
    es: [acción de comando, acción de mando]

  - en: [bonus, perk]
    es: [bonus, bonificación, bono]

  - en: [Lunar Gateway, Gateway, space station]
    es: [Lunar Gateway, Gateway, portal lunar, estación lunar, estación espacial]

  - en: [structure, building]
    es: [estructura, edificio, construcción]

  - en: [build, construct]
    es: [construir, edificar]

  - en: [Dome]
    es: [cúpula, domo]

  - en: [neutral Dome, dummy Dome]
    es: [cúpula neutral, domo neutral, cúpula neutra]

  - en: [Workshop]
    es: [taller]

  - en: [Laboratory, lab]
    es: [laboratorio, labo, lab]

  - en: [Headquarters, HQ]
    es: [sede, cuartel general, HQ]

  - en: [size]
    es: [tamaño]

  - en: [base, player board, player mat]
    es: [base, tablero de jugador, tablero personal, tablero base]

  - en: [main board, game board]
    es: [tablero principal, tablero central]

  - en: [waiting space, waiting area]
    es: [espacio de espera, zona de espera]

  - en: [solar panel, panel]
    es: [panel solar, panel, placa solar, placa]

  - en: [energy, electricity]
    es: [energía, electricidad, luz]

  - en: [track]
    es: [pista, track]

  - en: [marker]
    es: [marcador]

  - en: [project, project card]
    es: [proyecto, carta de proyecto]

  - en: [fund, finance, buy a card]
    es: [financiar, comprar una carta]

  - en: [deck, draw pile]
    es: [mazo, baraja]

  - en: [corporation, corp, company]
    es: [corporación, empresa, compañía, corpo]

  - en: [corporation action, corp action, corporate action]
    es: [acción corporativa, acción de corporación, acción de empresa]

  - en: [corporation token, corp token, company token]
    es: [ficha corporativa, ficha de corporación, ficha de empresa]

  - en: [tile]
    es: [loseta]

  - en: [goal, objective, milestone]
    es: [objetivo, meta, logro, objetivo corporativo]

  - en: [claim]
    es: [reclamar]

  - en: [Titanium]
    es: [titanio]

  - en: [Rare Earth, rare earths]
    es: [tierra rara, tierras raras]

  - en: [resource, material]
    es: [recurso, material]

  - en: [credits, money, coins, cash]
    es: [créditos, dinero, monedas, plata, pasta, lana, guita]

  - en: [general supply, supply, bank]
    es: [suministro general, reserva, banca, banco]

  - en: [income, revenue]
    es: [ingresos, renta]

  - en: [upkeep, maintenance cost]
    es: [coste de mantenimiento, costo de mantenimiento, manutención, gastos]

  - en: [reputation, rep, prestige, fame]
    es: [reputación, prestigio, fama, repu]

  - en: [VP, victory points, points]
    es: [puntos, puntos de victoria, PV, VP]

  - en: [final scoring, endgame scoring]
    es: [puntuación final, recuento final, conteo final, puntaje final]

  - en: [tie, draw]
    es: [empate]

  - en: [tiebreaker, tie-break]
    es: [desempate]

  - en: [majority]
    es: [mayoría]

  - en: [agency leader, leader]
    es: [líder de agencia, líder, director de agencia, personaje]

  - en: [ability, special power]
    es: [habilidad, poder especial]

  - en: [Canada]
    es: [Canadá]

  - en: [Europe]
    es: [Europa]

  - en: [Japan]
    es: [Japón]

  - en: [USA, United States]
    es: [Estados Unidos, EE. UU., EEUU]

  - en: [AstroBot, bot, automa, solo opponent]
    es: [AstroBot, bot, autómata, automa]

  - en: [solo, solitaire, single-player]
    es: [solitario, modo solitario, un jugador]

  - en: [setup, set-up]
    es: [preparación, montaje, setup, armado]

  - en: [Artemis Tours, Artemis]
    es: [Artemis Tours, Artemis]

  - en: [tourist]
    es: [turista]

  - en: [Moon Mining]
    es: [Moon Mining, la minera]

  - en: [Helium-3, helium, He-3]
    es: [helio-3, helio, He-3]

  - en: [shipping slot, shipment slot]
    es: [casilla de envío, hueco de envío]

  - en: [cargo token]
    es: [ficha de carga, ficha de cargamento]

  - en: [Selenium Research, Selenium]
    es: [Selenium Research, Selenium]

  - en: [sample]
    es: [muestra]

  - en: [experiment]
    es: [experimento]

  - en: [Evergreen Farms, Evergreen]
    es: [Evergreen Farms, Evergreen]

  - en: [plant]
    es: [planta]

  - en: [farm, greenhouse]
    es: [granja, invernadero, huerto]

  - en: [Sky Watch, Skywatch]
    es: [Sky Watch, Skywatch]

  - en: [defense program, defence programme]
    es: [programa de defensa]

  - en: [contribution]
    es: [contribución, aportación, aporte]

  - en: [asteroid, meteor, meteorite]
    es: [asteroide, meteorito, meteoro]

  - en: [Space Robotics, Robotics]
    es: [Space Robotics, Robotics]

  - en: [robot]
    es: [robot]

  - en: [factory]
    es: [fábrica, factoría]

  - en: [connect, hook up, plug in]
    es: [conectar, enchufar]

  - en: [To Mars]
    es: [To Mars, A Marte]

  - en: [Mars ship, Mars rocket]
    es: [nave de Marte, cohete de Marte]

  - en: [ticket]
    es: [billete, boleto, pasaje, ticket]

  - en: [module]
    es: [módulo]

  - en: [seat]
    es: [asiento]

  - en: [Eco-Maintenance]
    es: [Eco-Maintenance, ecomantenimiento, mantenimiento ecológico]

  - en: [Defense Network, Defence Network]
    es: [Defense Network, Red de Defensa]

  - en: [Orbital Assembly]
    es: [Orbital Assembly, Ensamblaje Orbital, montaje orbital]
