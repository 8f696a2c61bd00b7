name: The dating game
source: textbook game
players: [Bob, Suzy]
table:
  opera: {opera: [6, 10], wrestling: [0, 0]}
  wrestling: {opera: [3, 4], wrestling: [10, 6]}
