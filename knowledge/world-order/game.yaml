format: 1
title:
  en: World Order
  es: World Order
aliases: [WorldOrder, Orden Mundial, WO]
players: [2, 3, 4]
setup:
  - setup-1
  - setup-2
  - setup-3
  - setup-4
  - setup-5
  - two-player-powers
  - setup-6
  - setup-7
  - setup-8
  - setup-9
  - setup-10
  - starting-money
  - starting-deck
  - strategic-asset-cards
  - setup-11
  - setup-12
