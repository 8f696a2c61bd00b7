version: 1
base: dark
background: "#102030"
text: ivory
font: monospace
logo: logo.png
colours:
  home: "#66b2ff"
  away: "#ff8866"
  draw: "#777777"
  second: "#33ccbb"
  first: "#ffaacc"
  no_difference: "#556677"
  home_first: "#eedd88"
  away_first: "#99992b"
  attack: "#bb99ff"
  defend: "#cc9966"
  tactics: ["#7766dd", pink]
  in_hand: "#66cc77"
  toss_up: "#555533"
  nothing: "#223344"
  red_card: "#ff5555"
  muted: "#aabbcc"
