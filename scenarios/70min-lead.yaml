name: 70 minutes, 1-0 up at home
source: made-up numbers, for illustration
minute: 70            # minutes already played
score: 1-0            # home first
season: {matches: 38, times: 2.8}
chances:              # home tactic, then away tactic: the home side's win, draw, loss
  keep going:
    patient: [67, 20, 13]
    all-out: [70, 18, 12]
  shut up shop:
    patient: [70, 24, 6]
    all-out: [60, 22, 18]
