name: Hawk and dove
source: textbook game
players: [Row, Column]
table:
  hawk: {hawk: [-1, -1], dove: [4, 0]}
  dove: {hawk: [0, 4], dove: [2, 2]}
