name: Chicken
source: textbook game
players: [Row, Column]
table:
  swerve: {swerve: [0, 0], drive on: [-1, 1]}
  drive on: {swerve: [1, -1], drive on: [-10, -10]}
