name: A season of 1-0 leads after 70 minutes, for and against
matches: 38
situations:           # paths are relative to this file
  - {scenario: 70min-lead.yaml, side: home, times: 2.8}
  - {scenario: 70min-lead.yaml, side: away, times: 2.1}
