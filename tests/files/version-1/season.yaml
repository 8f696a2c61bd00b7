version: 1
name: A season in format version 1
source: made up
matches: 46
situations:
  - {scenario: scenario.yaml, side: away, times: 1.5}
