name: Two firms choose how much to make
source: textbook game
players: [Firm 1, Firm 2]
define:
  price: 14 - q1 - q2
choices:
  Firm 1:
    variable: q1
    range: [0, 14]
    payoff: (price - 2) * q1
  Firm 2:
    variable: q2
    range: [0, 14]
    payoff: (price - 2) * q2
