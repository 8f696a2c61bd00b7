"""The commented scenario that `subsim new` writes."""

from subsim.scenario.scenario import Scenario

_STARTER = """\
# A subsim scenario. It runs as it stands: subsim match THIS-FILE
name: My scenario
home: Home
away: Away
minute: {minute}   # minutes already played, like 70, 90+2 or half-time
score: {score.home}-{score.away}   # home first

# The standard tactics are "as is", "attack" and "defend". What they and fresh legs do comes from real matches.
effects: standard
bench:   # what each side has left{usual}; add playing: attack if it has already switched
  home: {{changes: {bench.home.changes}, windows: {bench.home.windows}}}
  away: {{changes: {bench.away.changes}, windows: {bench.away.windows}}}
# To name who comes on for whom, start from: subsim new mine.yaml --from saturday

# Remove a # to use a line.
# strength: {{odds: [2.1, 3.4, 3.6]}}   # before kick-off; or {{expected_goals: [1.6, 1.1]}}
# red_cards: {{away: 1}}
# extra_time: true   # a cup tie
# neutral: true
# points: [3, 1, 0]   # a side's own win, draw, loss; or {{home: [...], away: [...]}}
# change_effects: {{attack: {{scored: 1.15}}, defend: {{conceded: 0.9}}}}   # if you trust your own figures more
# colours: {{home: "#c8102e", away: navy}}

# For tactics of your own, put a table in place of "effects: standard". For each home tactic, then each away
# tactic, give what the pair does to the home and away goal rates. [1, 1] is how real sides play from here.
# effects:
#   carry on:
#     carry on: [1, 1]
#     two up front: [1.15 to 1.45, 1.1 to 1.3]
#   back five:
#     carry on: [0.7, 0.8]
#     two up front: [0.9, 1.0]
# source: my own judgement   # printed with every result
"""


def starter_text(scenario: Scenario) -> str:
    usual = ", here as real benches usually do" if all(scenario.bench_assumed) else ""
    return _STARTER.format(minute=scenario.now, score=scenario.score, bench=scenario.bench, usual=usual)
