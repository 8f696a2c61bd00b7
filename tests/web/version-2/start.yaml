name: Scenario
minute: 70
score: 0-1
effects: standard
bench:
  home: {changes: 3, windows: 2}
  away: {changes: 4, windows: 2}
