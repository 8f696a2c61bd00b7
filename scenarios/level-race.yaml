name: Level on the hour, with midfield there for the taking
source: made-up numbers, for illustration
home: Riverside
away: Hill Town
minute: 60
score: 1-1
season: {times: 2.3}
chances:
  pack midfield:
    pack midfield: [20, 63, 17]
    keep shape: [39, 32, 29]
  keep shape:
    pack midfield: [32, 32, 36]
    keep shape: [36, 31, 33]
