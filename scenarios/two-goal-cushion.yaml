name: Two goals up, with one plainly better plan
source: made-up numbers, for illustration
minute: 65
score: 2-0
chances:
  keep the ball:
    stay compact: [96, 3, 1]
    chase it: [94, 4, 2]
  sit deep:
    stay compact: [95, 4, 1]
    chase it: [91, 7, 2]
