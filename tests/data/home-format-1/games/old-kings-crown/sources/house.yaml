format: 1
source:
  kind: house
  name:
    es: Reglas de la casa
    en: House rules
  language: en
passages:
- id: house-a409d6
  title:
    en: Tied clash
    es: Empate en un choque
  text: A tied clash is settled with a die.
  replaces: clash-tie
