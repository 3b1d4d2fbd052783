format: 1
source:
  kind: house
  name:
    es: Reglas de la casa
    en: House rules
  language: en
passages:
- id: house-fb9394
  text: Storms never touch the youngest player's boats.
