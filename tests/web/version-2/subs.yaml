name: Scenario
minute: 70
score: 0-1
bench:
  home:
    subs:
    - Nine (FW)
    - {on: Six (MF), from: 75}
    changes: 3
    windows: 2
  away: {changes: 4, windows: 2}
effects: standard
change_effects:
  attack: {scored: 1.2}
