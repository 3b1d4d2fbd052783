format: 1
title: Skerry
players: [2, 3, 4]
tiebreak:
  figures:
  - {name: coins, wins: highest, en: [coins], es: [monedas]}
  - {name: nets, wins: highest, en: [nets], es: [redes]}
  shared: yes
  passages: [winning-game-68582]
