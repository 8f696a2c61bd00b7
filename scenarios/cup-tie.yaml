name: A cup tie, where the underdogs would take penalties
source: made-up prices, for illustration
home: Harbour City
away: Moor Rovers
minute: 80
score: 1-1
from_level: 55%       # the home side's chance of going through if it ends level
odds:                 # home, draw and away prices
  go for it:
    park the bus: [3.60, 1.50, 15.0]
    break fast: [3.10, 2.10, 4.20]
  stay solid:
    park the bus: [7.00, 1.20, 19.0]
    break fast: [3.80, 1.55, 8.50]
