name: The agreed order with Column first, where Row could wreck the game
source: textbook game, with some payoffs of our own
players: [Row, Column]
tree:
  player: Column
  moves:
    left:
      player: Row
      moves: {up: [10, 7], down: [9, 11]}
    right:
      player: Row
      moves: {up: [2, 8], down: [3, 9], wreck the game: [0, 0]}
