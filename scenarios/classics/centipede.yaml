name: The centipede
source: textbook game
players: [One, Two]
tree:
  player: One
  moves:
    stop: [1, 0]
    go:
      player: Two
      moves:
        stop: [0, 2]
        go:
          player: One
          moves:
            stop: [3, 1]
            go:
              player: Two
              moves: {stop: [2, 4], go: [3, 3]}
