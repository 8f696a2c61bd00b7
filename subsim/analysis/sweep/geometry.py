"""Exact plane geometry: cutting a convex region by lines into faces on which no line changes sign."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from subsim.exact import common_denominator

Point = tuple[Fraction, Fraction]
Shape = tuple[Point, ...]
"""A point, a segment, or a convex polygon with its corners anticlockwise."""


class Linear(NamedTuple):
    """The function constant + per_x * x + per_y * y, and the line on which it is zero."""

    constant: Fraction
    per_x: Fraction
    per_y: Fraction

    def at(self, point: Point) -> Fraction:
        return self.constant + self.per_x * point[0] + self.per_y * point[1]

    def minus(self, other: "Linear") -> "Linear":
        return Linear(*(a - b for a, b in zip(self, other, strict=True)))

    def whole(self) -> tuple[int, ...]:
        """A multiple in whole numbers, with the same sign everywhere."""
        scale = common_denominator(self)
        return tuple(term.numerator * (scale // term.denominator) for term in self)

    def normalised(self) -> "Linear | None":
        """The same for all that are zero on one line; None for a constant."""
        scale = self.per_x or self.per_y
        return Linear(*(term / scale for term in self)) if scale else None


class Face(NamedTuple):
    """A shape without its boundary, and the sign that each line so far has on it."""

    shape: Shape
    signs: tuple[int, ...] = ()


def between(start: Point, end: Point, share: Fraction) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def centre(shape: Shape) -> Point:
    return Fraction(sum(x for x, _ in shape), len(shape)), Fraction(sum(y for _, y in shape), len(shape))


def edges(shape: Shape) -> Iterator[tuple[Point, Point]]:
    return zip(shape, shape[1:] + shape[:1] if len(shape) > 2 else shape[1:], strict=False)


def is_within(point: Point, shape: Shape) -> bool:
    """Whether it is in the shape and off its boundary. A point has none, and a segment's is its ends."""
    if len(shape) == 1:
        return point == shape[0]
    turns = [(b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]) for a, b in edges(shape)]
    return min(turns) > 0 if len(shape) > 2 else turns == [0] and min(shape) < point < max(shape)


def area(shape: Shape) -> Fraction:
    return (
        Fraction(sum(a[0] * b[1] - a[1] * b[0] for a, b in edges(shape)), 2)
        if len(shape) > 2
        else Fraction(0)
    )


def _split(face: Face, line: tuple[int, ...]) -> list[Face]:
    """By a line in whole numbers: nearly all the work is finding signs, which fractions would slow."""
    constant, per_x, per_y = line
    values, scales = [], []
    for x, y in face.shape:
        scales.append(x.denominator * y.denominator)
        values.append(
            constant * scales[-1] + per_x * x.numerator * y.denominator + per_y * y.numerator * x.denominator
        )
    low, high = min(values), max(values)
    if low >= 0 or high <= 0:
        return [Face(face.shape, (*face.signs, (high > 0) - (low < 0)))]
    parts: dict[int, list[Point]] = {-1: [], 0: [], 1: []}
    corners = len(face.shape)
    for at, point in enumerate(face.shape):
        following = (at + 1) % corners
        here, there = values[at] * scales[following], values[following] * scales[at]
        for sign in (1,) if here > 0 else (-1,) if here < 0 else parts:
            parts[sign].append(point)
        # A segment has one edge, not two.
        if (here < 0 < there or there < 0 < here) and (corners > 2 or at == 0):
            crossing = between(point, face.shape[following], Fraction(here, here - there))
            for part in parts.values():
                part.append(crossing)
    return [Face(tuple(part), (*face.signs, sign)) for sign, part in parts.items()]


def carve(start: Shape, limits: Iterable[Linear], cuts: Iterable[Linear] = ()) -> list[Face]:
    """The faces where no limit is negative, its edges and corners included, cut by the other lines."""
    faces = [Face(start)]
    for limit in map(Linear.whole, limits):
        faces = [part for face in faces for part in _split(face, limit) if part.signs[-1] >= 0]
    for cut in map(Linear.whole, cuts):
        faces = [part for face in faces for part in _split(face, cut)]
    return faces


def closest(shape: Shape, today: Point, gap: Callable[[Point, Point], Fraction]) -> tuple[Fraction, Point]:
    """For a gap that is linear between the level, upright and diagonal lines through today's point."""

    def sides_of_lines(point: Point) -> tuple[Fraction, ...]:
        x, y = point[0] - today[0], point[1] - today[1]
        return x, y, x + y, x - y

    candidates = list(shape)
    for start, end in edges(shape):
        for here, there in zip(sides_of_lines(start), sides_of_lines(end), strict=True):
            if here < 0 < there or there < 0 < here:
                candidates.append(between(start, end, here / (here - there)))
    return min((gap(point, today), point) for point in candidates)


def square(half_width: int) -> Shape:
    high, low = Fraction(half_width), Fraction(-half_width)
    return ((low, low), (high, low), (high, high), (low, high))


def hull(points: Iterable[Point]) -> Shape:
    """Andrew's monotone chain (Information Processing Letters 9, 1979)."""
    ordered = sorted(set(points))

    def chain(run: Iterable[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in run:
            while len(kept) > 1 and area((kept[-2], kept[-1], point)) <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    return tuple(chain(ordered) + chain(reversed(ordered)) or ordered)


def merged(shapes: Sequence[Shape], foreign: Sequence[Shape]) -> list[Shape]:
    """Fewer faces that cover the same ground: neighbours are joined if that is convex and hides no foreign face."""
    outer = [one for one in shapes if not any(set(one) < set(other) for other in shapes)]
    pieces = [(shape, set(shape)) for shape in outer]
    barriers = [shape for shape in foreign if len(shape) < 3]
    joined_some = True
    while joined_some:
        joined_some = False
        for one, other in combinations(pieces, 2):
            seam, flat = one[1] & other[1], len(one[0]) < 3
            if flat != (len(other[0]) < 3) or len(seam) < (1 if flat else 2):
                continue
            ends = () if flat else ((min(seam),), (max(seam),))
            both = hull(one[0] + other[0])
            if area(both) == area(one[0]) + area(other[0]) and not any(
                seam.issuperset(barrier) and barrier not in ends for barrier in barriers
            ):
                pieces = [piece for piece in pieces if piece not in (one, other)] + [
                    (both, one[1] | other[1])
                ]
                joined_some = True
                break
    return [shape for shape, _ in pieces]
