version: 1
name: A game in format version 1
source: made up
players: [Reds, Blues]
points: [2, 1, 0]
tree:
  chance:
    goal: {probability: 1/4, then: [1, 0]}
    none:
      probability: 3/4
      then: {player: Blues, information_set: late, moves: {sit: [50, 30, 20], push: {win: 40, draw: 20, loss: 40}}}
