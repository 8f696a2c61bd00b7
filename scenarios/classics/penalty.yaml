name: A penalty
source: textbook game, with made-up chances of a goal and a save in percent
players: [Kicker, Keeper]
table:
  left: {left: [60, 40], right: [95, 5]}
  right: {left: [90, 10], right: [70, 30]}
