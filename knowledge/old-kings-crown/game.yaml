format: 1
title:
  en: The Old King's Crown
  es: La Corona del Viejo Rey
aliases: [Old King's Crown, Old Kings Crown, King's Crown, TOKC, OKC, Corona del Viejo Rey, La Corona, Corona, Viejo Rey]
players: [1, 2, 3, 4]
setup:
  - game-length
  - setup-1
  - setup-6
  - setup-2
  - setup-3
  - setup-4
  - advanced-setup
  - setup-7
  - setup-8
  - setup-9
  - setup-5
  - setup-10
