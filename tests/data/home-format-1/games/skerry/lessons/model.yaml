format: 1
asks:
  market-8bc5b:
  - What is fish worth?
