name: Scenario
minute: 70
score: 0-1
bench:
  home: {changes: 3, windows: 2}
  away: {changes: 4, windows: 2}
chances:
  as is:
    as is: [5.5, 23.3, 71.2]
    attack: [5.9, 23.8, 70.3]
    defend: [5.7, 23.9, 70.4]
  attack:
    as is: [6, 23.9, 70.1]
    attack: [6.5, 24.3, 69.2]
    defend: [6.3, 24.5, 69.2]
  defend:
    as is: [4.7, 22, 73.3]
    attack: [5.1, 22.4, 72.5]
    defend: [4.9, 22.6, 72.5]
