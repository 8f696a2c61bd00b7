"""Checks on a drawn figure, from the extents that matplotlib gives its text."""

import random
from itertools import combinations

import subsim

LONG_TEAMS = {"home": "Borussia Mönchengladbach $1$ II", "away": "Atlético São João da Madeira <B>"}


def texts_of(axes):
    return [text for text in axes.texts if text.get_text().strip()]


def words_of(axes):
    return " ".join(text.get_text() for text in texts_of(axes))


def assert_legible(figure, axes):
    renderer = figure.canvas.get_renderer()
    page = axes.get_window_extent(renderer).padded(1)
    boxes = [(text.get_text(), text.get_window_extent(renderer)) for text in texts_of(axes)]
    assert len(boxes) > 3
    assert [name for name, box in boxes if not (page.contains(*box.min) and page.contains(*box.max))] == []
    # A line's box includes room for accents and tails that neighbouring lines share.
    cores = [(name, box.padded(0, -0.12 * box.height)) for name, box in boxes]
    assert [(one, other) for (one, a), (other, b) in combinations(cores, 2) if a.overlaps(b)] == []


def awkward_scenario(rows, columns, **settings):
    """40-character names with accents and dollars, and chances drawn at random."""
    draw = random.Random(rows * 13 + columns)

    def names(count, stem):
        return [f"{stem} {index} $_^$ défense très basse à cinq WWWWWW"[:40] for index in range(count)]

    def cell():
        win, level = draw.randint(35, 70), draw.randint(10, 29)
        return [win, level, 100 - win - level]

    table = {home: {away: cell() for away in names(columns, "Away")} for home in names(rows, "Ünï")}
    about = {"name": "A $5 bet & <b>more</b>", "source": "Café $tats$", "season": {"times": 3.5}}
    return subsim.from_dict({"chances": table, **LONG_TEAMS, **about, **settings})
