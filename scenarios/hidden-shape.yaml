name: A change of shape at half-time that the other bench cannot see
source: made-up numbers, for illustration
players: [Home, Away]
tree:
  player: Home
  moves:
    change now, in view:
      player: Away
      moves: {go wide: [36, 34, 30], go narrow: [44, 32, 24]}
    wait for the break:
      player: Home
      moves:
        back three:
          player: Away
          information_set: in the dressing room
          moves: {go wide: [35, 34, 31], go narrow: [45, 32, 23]}
        back four:
          player: Away
          information_set: in the dressing room
          moves: {go wide: [43, 33, 24], go narrow: [34, 36, 30]}
