name: A penalty, with both choices in sealed envelopes
source: textbook game, with made-up chances of a goal and a save in percent
players: [Kicker, Keeper]
tree:
  player: Kicker
  moves:
    left:
      player: Keeper
      information_set: envelope unopened
      moves: {left: [60, 40], right: [95, 5]}
    right:
      player: Keeper
      information_set: envelope unopened
      moves: {left: [90, 10], right: [70, 30]}
