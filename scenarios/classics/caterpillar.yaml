name: The caterpillar
source: textbook game
players: [One, Two]
tree:
  player: One
  moves:
    quit: [200, 0]
    go on:
      player: Two
      moves:
        quit: [0, 200]
        go on:
          player: One
          moves: {take: [500, 100], share: [300, 300]}
