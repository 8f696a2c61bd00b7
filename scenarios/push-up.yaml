name: How far to push up, level with 20 minutes left
source: made-up formulas, for illustration
players: [Home, Away]
define:               # 0 is a low block, 1 the highest line; pushing up leaves space behind
  win: 0.14 + 0.20 * h - 0.08 * h^2 + 0.10 * a^2 + 0.06 * h * a
  loss: 0.11 + 0.16 * a - 0.08 * a^2 + 0.12 * h^2 + 0.10 * h * a
  draw: 1 - win - loss
choices:
  Home:
    variable: h
    range: [0, 1]
    payoff: 3 * win + draw
  Away:
    variable: a
    range: [0, 1]
    payoff: 3 * loss + draw
