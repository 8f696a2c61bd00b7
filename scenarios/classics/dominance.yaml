name: A 5x5 table that iterated dominance solves
source: payoffs of our own
players: [Row, Column]
table:
  A: {v: [3, 2], w: [9, 0], x: [7, 7], y: [2, 8], z: [5, 9]}
  B: {v: [9, 4], w: [7, 4], x: [9, 3], y: [1, 4], z: [9, 7]}
  C: {v: [6, 9], w: [5, 9], x: [5, 6], y: [8, 6], z: [4, 9]}
  D: {v: [3, 4], w: [7, 2], x: [8, 7], y: [8, 1], z: [0, 6]}
  E: {v: [6, 2], w: [2, 1], x: [3, 6], y: [2, 4], z: [6, 7]}
