name: Rock, paper, scissors
source: textbook game
players: [Row, Column]
table:
  rock: {rock: [0, 0], paper: [-1, 1], scissors: [1, -1]}
  paper: {rock: [1, -1], paper: [0, 0], scissors: [-1, 1]}
  scissors: {rock: [-1, 1], paper: [1, -1], scissors: [0, 0]}
