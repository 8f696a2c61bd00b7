"""A cap on work, so that what is too large is refused within seconds, and the same on every machine."""

from dataclasses import dataclass

from subsim.errors import TooLargeError

USUAL_STEPS = 16_000_000
"""A step is about one multiplication of small whole numbers."""


@dataclass
class Budget:
    steps: float = USUAL_STEPS

    def spend(self, steps: float) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooLargeError("the game is too large to list them all")
