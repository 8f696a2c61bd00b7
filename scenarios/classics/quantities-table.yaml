name: Two firms choose among three quantities each
source: textbook game
players: [Firm 1, Firm 2]
table:                # profit at a price of 14 - q1 - q2 and a cost of 2
  2: {3: [14, 21], 4: [12, 24], 5: [10, 25]}
  4: {3: [20, 15], 4: [16, 16], 5: [12, 15]}
  6: {3: [18, 9], 4: [12, 8], 5: [6, 5]}
