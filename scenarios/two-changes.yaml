name: Two changes each, with a possible equaliser in between
source: made-up numbers, for illustration
players: [Home, Away]
points: [3, 1, 0]
# Home lead 1-0 after an hour. A leaf is Home's win, draw and loss.
tree:
  player: Home
  moves:
    press on:
      player: Away
      moves:
        stay patient:
          chance:
            equaliser:
              probability: 12%
              then: &level
                player: Home
                moves:
                  striker on: {player: Away, moves: {counter: [26, 52, 22], sit in: [20, 72, 8]}}
                  no change: [15, 74, 11]
            no goal:
              probability: 88%
              then: &ahead
                player: Home
                moves:
                  back five: {player: Away, moves: {crosses: [84, 14, 2], long shots: [81, 17, 2]}}
                  no change: [80, 17, 3]
        extra striker:
          chance:
            equaliser: {probability: 17%, then: *level}
            no goal: {probability: 83%, then: *ahead}
    drop deep:
      player: Away
      moves:
        stay patient:
          chance:
            equaliser: {probability: 9%, then: *level}
            no goal: {probability: 91%, then: *ahead}
        extra striker:
          chance:
            equaliser: {probability: 21%, then: *level}
            no goal: {probability: 79%, then: *ahead}
