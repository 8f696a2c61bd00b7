name: A penalty, with a keeper who sees the kick
source: textbook game, with made-up chances of a goal and a save in percent
players: [Kicker, Keeper]
tree:
  player: Kicker
  moves:
    left:
      player: Keeper
      moves: {left: [60, 40], right: [95, 5]}
    right:
      player: Keeper
      moves: {left: [90, 10], right: [70, 30]}
