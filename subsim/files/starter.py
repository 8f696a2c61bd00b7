"""The commented scenarios that `subsim new` writes."""

CHANCES_STARTER = """\
# A subsim scenario. Put in your own numbers, then: subsim run THIS-FILE
name: My scenario
source: made-up starter numbers   # printed with every result: say where yours come from
home: Home
away: Away
minute: 70                        # minutes already played
score: 1-0                        # home first

# For each home tactic, then each away tactic: the HOME side's chances, in percent,
# to win, draw and lose if both stay that way to the end. Up to 12 tactics a side.
chances:
  keep going:
    patient: [78, 18, 4]
    all-out: [79, 14, 7]
  shut up shop:
    patient: [79, 19, 2]
    all-out: [74, 20, 6]

# Remove a # to use a line.
# points: [3, 1, 0]               # a side's own win, draw, loss; or {home: [...], away: [...]}
# season: {matches: 38, times: 2.8}   # how often a side meets this situation
# colours: {home: "#c8102e", away: navy}
"""
