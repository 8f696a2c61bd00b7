name: Three shapes each at half-time, and each shape has an answer
source: made-up numbers, for illustration
home: Northgate
away: Eastfield
colours: {home: "#b3272d", away: "#1f5c99"}
minute: 45
score: 0-0
chances:
  4-4-2:
    4-4-2: [36, 40, 24]
    4-3-3: [32, 39, 29]
    3-5-2: [38, 39, 23]
  4-3-3:
    4-4-2: [41, 37, 22]
    4-3-3: [37, 37, 26]
    3-5-2: [33, 40, 27]
  3-5-2:
    4-4-2: [31, 42, 27]
    4-3-3: [40, 38, 22]
    3-5-2: [34, 43, 23]
