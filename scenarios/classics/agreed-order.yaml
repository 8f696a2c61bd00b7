name: An order that both agree on
source: textbook game, with some payoffs of our own
players: [Row, Column]
table:
  up: {left: [10, 7], right: [2, 8]}
  down: {left: [9, 11], right: [3, 9]}
