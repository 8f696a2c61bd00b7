version: 1
name: Every key of format version 1
source: made up
home: Reds
away: Blues
colours: {home: "#c8102e", away: navy}
minute: 60
added_time: 4
score: 1-0
aggregate: 1-2
from_level: 55%
season: {matches: 46, times: 2}
red_cards: {away: 1}
strength: {expected_goals: [1.7, 1.0]}
fresh_legs: {home: [1.03, 0.98]}
bench:
  home: {playing: siege, changes: 3, windows: 2, costs: {patient: 2}}
effects:
  patient: {block: [1, 1]}
  siege: {block: [1.5, 1.25]}
