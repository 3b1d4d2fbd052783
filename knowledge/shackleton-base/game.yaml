format: 1

title:
  en: "Shackleton Base: A Journey to the Moon"
  es: "Shackleton Base: Un viaje a la Luna"

aliases: [Shackleton Base, Shackleton, Base Shackleton, A Journey to the Moon, Un viaje a la Luna]

players: [1, 2, 3, 4]

setup:
  - setup-1
  - setup-2
  - two-player-neutral-domes
  - setup-3
  - corporations-in-play
  - setup-4
  - setup-5
  - setup-6
  - setup-7
  - setup-8
