name: Matching pennies
source: textbook game
players: [Matcher, Mismatcher]
table:
  heads: {heads: [1, -1], tails: [-1, 1]}
  tails: {heads: [-1, 1], tails: [1, -1]}
