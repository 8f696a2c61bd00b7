name: Goalless after 55 minutes, and a draw suits nobody
source: made-up numbers, for illustration
minute: 55
score: 0-0
chances:
  push on:
    counter: [36, 32, 32]
    sit in: [18, 66, 16]
  stay patient:
    counter: [30, 54, 16]
    sit in: [17, 72, 11]
