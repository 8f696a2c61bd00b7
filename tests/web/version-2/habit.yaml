name: 1-0 up, against a bench that always goes all-out at 85
source: made-up effects, for illustration
minute: 70
score: 1-0
effects:
  keep going:
    patient: [1, 1]
    all-out: [1.7, 1.15]
  shut up shop:
    patient: [0.6, 0.55]
    all-out: [0.8, 1.15]
bench:
  away:
    habit:
    - {play: all-out, from: 85, when: behind}
