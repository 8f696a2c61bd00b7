name: The last day, when a draw keeps the visitors up
source: made-up numbers, for illustration
minute: 70
score: 0-0
points:               # what each side's own win, draw and loss are worth
  home: [3, 1, 0]
  away: [1, 1, 0]
chances:
  two up front:
    back five: [28, 60, 12]
    press high: [33, 42, 25]
  extra midfielder:
    back five: [28, 64, 8]
    press high: [26, 52, 22]
