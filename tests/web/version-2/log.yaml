name: Belgium v Japan
source: data adapted from The Fjelstul World Cup Database, © 2023 Joshua C. Fjelstul, Ph.D. (CC BY-SA 4.0) https://github.com/jfjelstul/worldcup https://creativecommons.org/licenses/by-sa/4.0/
home: Belgium
away: Japan
minute: 60
neutral: true
score: 0-2
extra_time: true
from_level: 50%
bench:
  home: {changes: 3, windows: 3}
  away: {changes: 3, windows: 3}
effects: standard
colours: {home: '#c8102e', away: '#1b3f94'}
changes_allowed: 3
