"""The two sides of a match. Home is player 0 of a table and away is player 1."""

from typing import Generic, Literal, NamedTuple, TypeVar

T = TypeVar("T")
Side = Literal["home", "away"]
SIDES: tuple[Side, Side] = ("home", "away")


class Sides(NamedTuple, Generic[T]):
    """One value for each side."""

    home: T
    away: T
