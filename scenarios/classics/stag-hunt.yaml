name: The stag hunt
source: textbook game, with some payoffs of our own
players: [Row, Column]
table:
  stag: {stag: [2, 2], hare: [0, 1]}
  hare: {stag: [1, 0], hare: [1, 1]}
