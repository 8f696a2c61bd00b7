name: Saturday's match
source: made-up players and odds, for illustration
home: Rovers
away: City
colours: {home: "#1b5e9e", away: "#b3282d"}
minute: 0
score: 0-0
strength: {odds: [2.6, 3.3, 2.8]}
bench:
  home:
    squad: saturday-squad.csv
    eleven: [Gloves, Overlap, Rock, Tower, Shuttle, Anchor, Engine, Playmaker, Dribbler, Target, Sprinter]
    subs: [Understudy, Stopper, Utility, Terrier, Passer, Schemer, Poacher, Winger, {on: Prospect, from: 75}]
    keep_on: [Anchor]       # never taken off by choice
    off_by: {Target: 70}    # back from injury
