name: Entering a market
source: textbook game
players: [entrant, incumbent]
tree:
  player: entrant
  moves:
    stay out: [100, 400]
    enter:
      player: incumbent
      moves: {accommodate: [200, 200], fight: [0, 0]}
