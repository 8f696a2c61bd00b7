name: A second leg, one down on aggregate after an hour
source: made-up goal rates, for illustration
home: Harbour City
away: Moor Rovers
minute: 60
score: 1-0
aggregate: 1-2        # over both legs, today's home side first
from_level: 55%
fresh_legs: [1.03, 0.98]
rates:
  patient: {mid block: [1.5, 1.0], low block: [1.1, 0.6]}
  siege: {mid block: [2.2, 1.9], low block: [1.8, 1.1]}
bench:
  home: {playing: patient, changes: 3, windows: 2, costs: {siege: 2}}
  away: {playing: mid block, changes: 2, windows: 2}
