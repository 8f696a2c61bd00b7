name: 70 minutes, 1-0 up at home, on real goal rates
source: made-up effects, for illustration
minute: 70
score: 1-0
effects:              # what each pair does to the home and away goal rates of real matches
  keep going:
    patient: [1.00, 1.00]
    all-out: [1.70, 1.15]
  shut up shop:
    patient: [0.60, 0.75]
    all-out: [0.80, 1.15]
