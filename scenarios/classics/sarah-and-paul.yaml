name: Sarah and Paul
source: textbook game, with some payoffs of our own
players: [Sarah, Paul]
table:
  football: {football: [6, 13], skating: [12, 3]}
  skating: {football: [9, 8], skating: [4, 10]}
