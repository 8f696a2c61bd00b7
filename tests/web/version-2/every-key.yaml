name: pg_hidden
home: 'São Paulo: B'
away: '#1 <b>'
minute: 90+1
score: 1-1
red_cards: 0-1
strength:
  odds: [4/5, +260, 4.5]
extra_time: true
aggregate: 2-2
from_level: 55%
bench:
  home:
    playing: press
    changes: 2
    windows: 1
    costs: {sit: 2}
  away:
    changes: 3
    habit:
    - {play: press, when: level, against: press}
effects:
  sit:
    sit: [1, 1]
    press: [1.1 to 1.4, 4/3]
  press:
    sit: [1.1 to 1.2 to 1.6, 1.3]
    press: [1.5, 1.5]
added_time: {3: 20%, 8: 80%}
colours: {home: '#c8102e'}
fresh_legs: [1.03, 0.98]
beliefs:
  home:
    effects:
      sit:
        sit: [1, 1]
        press: [1, 1]
      press:
        sit: [1.5, 1]
        press: [1.5, 1]
