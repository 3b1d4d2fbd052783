format: 1
asks:
  house-fb9394:
  - ¿qué pasa con la tempestad?
wrong:
  market-8bc5b:
  - Can I borrow money?
gaps:
- Can we play in teams?
