name: A whole match, with five changes a side
source: made-up goal rates, for illustration
minute: 0
score: 0-0
rates:                # home and away goals per 90 minutes
  balanced: {balanced: [1.50, 1.15], attack: [1.95, 1.45], defend: [1.15, 0.80]}
  attack: {balanced: [1.85, 1.55], attack: [2.45, 1.90], defend: [1.45, 1.10]}
  defend: {balanced: [1.05, 0.85], attack: [1.40, 1.10], defend: [0.75, 0.60]}
bench:
  home: {playing: balanced, changes: 5, windows: 3, costs: {attack: 2}}
  away: {playing: balanced, changes: 5, windows: 3}
