name: Scenario
minute: 70
score: 1-0
effects: standard
season: {matches: 38, times: 2.8}
bench:
  home: {changes: 4, windows: 2}
  away: {changes: 3, windows: 2}
