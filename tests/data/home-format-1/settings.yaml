format: 1
game: skerry
