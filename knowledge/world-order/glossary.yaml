format: 1
terms:
  - en: [power, superpower, faction]
    es: [potencia, superpotencia, facción, bando]

  - en: [United States, USA, Americans]
    es: [Estados Unidos, EEUU, EE. UU., EUA, yanquis, gringos, estadounidenses]

  - en: [European Union, EU]
    es: [Unión Europea, UE, europeos]

  - en: [China, Chinese]
    es: [China, chinos]

  - en: [Russia, Russians]
    es: [Rusia, rusos]

  - en: [NATO, Atlantic alliance]
    es: [OTAN, alianza atlántica]

  - en: [unplayed power, non-player power, neutral power, dummy player, bot]
    es: [potencia sin jugador, potencia neutral, potencia no jugada, jugador fantasma, automa]

  - en: [Auto-Influence, automatic influence]
    es: [influencia automática, autoinfluencia]

  - en: [local powers]
    es: [potencias locales]

  - en: [black cube]
    es: [cubo negro, cubito negro]

  - en: [region, area, continent]
    es: [región, continente, territorio]

  - en: [Americas]
    es: [América, Américas]

  - en: [Europe]
    es: [Europa]

  - en: [Africa]
    es: [África]

  - en: [Middle East-North Africa, MENA, Middle East]
    es: [Oriente Medio-Norte de África, Oriente Medio, Medio Oriente, Oriente Próximo]

  - en: [East Asia-Pacific, East Asia, Pacific]
    es: [Asia Oriental-Pacífico, Asia Oriental, Asia del Este, Pacífico]

  - en: [Central Asia]
    es: [Asia Central]

  - en: [South Asia]
    es: [Asia del Sur, sur de Asia, Asia Meridional]

  - en: [zone of interest, home turf, backyard]
    es: [zona de interés, área de interés, patio trasero]

  - en: [setup, set up]
    es: [montaje, preparación inicial, armado]

  - en: [round]
    es: [ronda]

  - en: [turn]
    es: [turno]

  - en: [turn order, player order, initiative]
    es: [orden de turno, orden de juego, iniciativa]

  - en: [round marker, round tracker]
    es: [marcador de ronda, contador de rondas]

  - en: [Preparation phase, prep phase, upkeep]
    es: [fase de Preparación, mantenimiento]

  - en: [Action phase]
    es: [fase de Acción, fase de acciones]

  - en: [Aftermath, Aftermath phase]
    es: [Consecuencias, fase de Consecuencias, secuelas, fase de resolución]

  - en: [pass, skip my turn]
    es: [pasar, pasar turno]

  - en: [main board, map, world map]
    es: [tablero principal, mapa, mapamundi, tablero central]

  - en: [player board, player mat]
    es: [tablero de jugador, tablero personal, tablero individual]

  - en: [supply, bank]
    es: [reserva común, reserva general, banca, banco]

  - en: [reserve]
    es: [reserva]

  - en: [Ability card, action card]
    es: [carta de habilidad, carta de acción]

  - en: [deck, draw pile]
    es: [mazo, baraja, pila de robo]

  - en: [hand]
    es: [mano]

  - en: [discard pile, discards]
    es: [descarte, pila de descartes]

  - en: [market, shop, card row]
    es: [mercado, tienda, oferta]

  - en: [Research, Research points]
    es: [investigación, puntos de investigación]

  - en: [Strategic Asset, asset]
    es: [activo estratégico, activo, recurso estratégico]

  - en: [Executive Order, exec order]
    es: [orden ejecutiva, decreto]

  - en: [Growth card, development card, upgrade card]
    es: [carta de crecimiento, carta de desarrollo, carta de mejora]

  - en: [level, tier]
    es: [nivel]

  - en: [Country card, country, nation]
    es: [carta de país, país, nación]

  - en: [ally, allied country]
    es: [aliado, país aliado]

  - en: [ready, untapped]
    es: [listo, preparado, enderezado]

  - en: [ready a country, untap, unexhaust]
    es: [enderezar, reactivar, desgirar]

  - en: [exhaust, tap]
    es: [agotar, girar, tapear]

  - en: [face up]
    es: [boca arriba, bocarriba, cara arriba]

  - en: [face down]
    es: [boca abajo, bocabajo, cara abajo]

  - en: [Improve Relations, ally with]
    es: [mejorar relaciones, aliarse, hacer alianza]

  - en: [Engage, engagement]
    es: [comprometerse, compromiso, involucrarse, intervenir]

  - en: [Engage token, engagement token]
    es: [ficha de compromiso, ficha de intervención, token de compromiso]

  - en: [Trade, trading]
    es: [comerciar, comercio, tradear]

  - en: [export, sell]
    es: [exportar, vender, exportación]

  - en: [import]
    es: [importar, importación]

  - en: [transaction]
    es: [transacción, operación comercial]

  - en: [trade symbol, trade icon]
    es: [símbolo de comercio, icono de comercio]

  - en: [Commerce card]
    es: [carta de comercio, carta comercial]

  - en: [Trade Deals card]
    es: [carta de acuerdos comerciales, carta de tratados comerciales]

  - en: [Invest, investment]
    es: [invertir, inversión]

  - en: [FDI token, FDI, foreign direct investment, investment token]
    es: [ficha de FDI, IED, inversión extranjera, ficha de inversión]

  - en: [Return on Investments, ROI, dividends, investment income]
    es: [retornos de inversión, rendimientos, dividendos]

  - en: [Army, Armies, troops, tanks, soldiers, military units]
    es: [ejército, tropas, tanques, tanquecitos, soldados, unidades militares]

  - en: [Move, deploy]
    es: [mover, desplegar, desplazar]

  - en: [Base, military base]
    es: [base, base militar]

  - en: [Threat]
    es: [amenaza, presión militar]

  - en: [Defense, defence]
    es: [defensa, protección]

  - en: [Focus]
    es: [enfoque, foco, prioridad]

  - en: [Domestic Focus]
    es: [enfoque nacional, enfoque doméstico, enfoque interior, foco doméstico]

  - en: [Diplomatic Focus]
    es: [enfoque diplomático, foco diplomático]

  - en: [Military Focus]
    es: [enfoque militar, foco militar]

  - en: [Influence]
    es: [influencia]

  - en: [cube, Influence cube]
    es: [cubo, cubito, cubo de influencia]

  - en: [permanent Influence]
    es: [influencia permanente, influencia fija]

  - en: [temporary Influence, temp influence]
    es: [influencia temporal]

  - en: [slot, space]
    es: [espacio, casilla, hueco, casillero]

  - en: [Convert]
    es: [convertir, conversión]

  - en: [Reset]
    es: [reiniciar, resetear]

  - en: [Produce, manufacture, craft]
    es: [producir, fabricar, elaborar]

  - en: [production, production level]
    es: [producción, nivel de producción]

  - en: [primary resource, basic resource]
    es: [recurso primario, recurso básico]

  - en: [secondary resource]
    es: [recurso secundario, recurso elaborado]

  - en: [Energy, oil]
    es: [energía, petróleo]

  - en: [Raw Materials, materials]
    es: [materias primas, materiales]

  - en: [Food]
    es: [alimentos, comida]

  - en: [Consumer Goods, goods]
    es: [bienes de consumo, bienes]

  - en: [Services]
    es: [servicios]

  - en: [Diplomacy, Diplomacy points]
    es: [diplomacia, puntos de diplomacia]

  - en: [money, cash, coins, dollars]
    es: [monedas, dinero, pasta, plata, lana, guita, dólares]

  - en: [Prosperity, welfare]
    es: [prosperidad, bienestar]

  - en: [VP, victory points, VPs]
    es: [PV, puntos de victoria]

  - en: [scoring]
    es: [puntuación, recuento, conteo, puntaje]

  - en: [majority bonus, region bonus]
    es: [bonus de mayoría, bono de mayoría, bonificación de mayoría]

  - en: [Majority token, majority tile]
    es: [ficha de mayoría, loseta de mayoría]

  - en: [tie, tied]
    es: [empate, empatados]

  - en: [tiebreaker, tiebreak]
    es: [desempate]

  - en: [Global Superpower Status]
    es: [estatus de superpotencia global]

  - en: [Secured Sphere of Influence]
    es: [esfera de influencia asegurada]

  - en: [Global FDI Network]
    es: [red global de inversiones, red global de IED]

  - en: [Growth Strategy]
    es: [Growth Strategy, estrategia de crecimiento]

  - en: [2-player game, two-player game, 1v1, duel]
    es: [partida de 2 jugadores, uno contra uno, mano a mano, duelo]
