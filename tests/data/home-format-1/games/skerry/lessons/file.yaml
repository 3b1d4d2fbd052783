format: 1
asks:
  sailing-57eb2:
  - ¿Cuántas casillas muevo?
