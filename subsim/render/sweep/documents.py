"""What `subsim sweep` says of a line, a map, the situations, or a file of many tables."""

from collections import Counter
from collections.abc import Sequence

from subsim.analysis.sweep.directions import cell_name
from subsim.analysis.sweep.maps import FlipMap
from subsim.analysis.sweep.segments import LineSweep
from subsim.analysis.sweep.situations import SituationMap
from subsim.football.sides import SIDES
from subsim.render.common.numbers import clipped, counted, decimal, percent
from subsim.render.common.scenario_words import lead_label
from subsim.render.common.terms import terms_of
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.sweep import words
from subsim.render.sweep.order_words import stance
from subsim.render.sweep.screen import LONGEST_NAME, cut_short, screen
from subsim.render.verdict.table_json import Json

FIRST_ROWS = 7
MINUTES_SHOWN = (0, 15, 30, 45, 60, 70, 80, 89)
FIRST_LEADS = (1, 0, -1)


def line_document(sweep: LineSweep, whole: bool = False) -> Document:
    answer = section(paragraph(f"{words.line_headline(sweep)}.", role="answer"))
    stretches = section(
        paragraph(f"{words.axis_text(sweep)}:"),
        _stretch_table(sweep, whole),
    )
    return screen(sweep.scenario, answer, stretches, working=lambda: [every_stretch(sweep)])


def _stretch_table(sweep: LineSweep, whole: bool) -> Table:
    """The stretches nearest to the typed value."""
    scenario, (low, high) = sweep.scenario, sweep.window()
    runs = [run for run in sweep.segments() if whole or (run[-1].end >= low and run[0].start <= high)]
    nearest = sorted(runs, key=lambda run: min(map(sweep.distance, run)))[:FIRST_ROWS]
    rows = []
    for run in (run for run in runs if run in nearest):
        stretch = words.stretch_text(sweep, run[0], run[-1])
        rows.append(
            [
                f"{stretch} (as given)" if sweep.today in run else stretch,
                stance(run[0].prefers, scenario.teams),
            ]
        )
    return Table((), rows)


def every_stretch(sweep: LineSweep) -> Section:
    scenario, terms, (home, away) = sweep.scenario, terms_of(sweep.scenario), sweep.scenario.teams
    rows = [
        [
            words.stretch_text(sweep, piece, piece),
            *(cell_name(scenario, cell) for cell in piece.cells),
            *map(terms.span, piece.hold_at_start, piece.hold_at_end),
        ]
        for piece in sweep.pieces
    ]
    return section(
        paragraph(f"What is played in each order, and what moving second is worth in {terms.unit}:"),
        Table(["", f"{home} first", f"{away} first", f"Worth to {home}", f"Worth to {away}"], rows),
    )


def map_document(found: FlipMap, whole: bool = False) -> Document:
    answer = paragraph(
        f"{words.map_headline(found)}.",
        words.map_example(found),
        role="answer",
    )
    caution = section(
        paragraph("A share of the map is not a chance: subsim uncertainty gives those.", role="hint")
    )
    shown = _shares(found if whole else found.zoomed())
    return screen(
        found.scenario, section(answer), shown, caution, working=lambda: [_shares(found, with_ties=True)]
    )


def _shares(found: FlipMap, with_ties: bool = False) -> Section:
    rows = [
        [
            stance(one.prefers, found.scenario.teams),
            words.share_text(one.share),
            "as it stands" if one.prefers == found.prefers_today else "",
        ]
        for one in found.regions
        if one.share or with_ties or one.prefers == found.prefers_today
    ]
    return section(paragraph(words.map_subject(found)), Table(["", "Share of the map", ""], rows, (1,)))


def situations_document(found: SituationMap) -> Document:
    return screen(
        found.scenario,
        section(paragraph(f"{words.situations_headline(found)}.", role="answer")),
        _by_order(found, FIRST_LEADS),
        working=lambda: [every_situation(found)],
    )


def every_situation(found: SituationMap) -> Section:
    return _by_order(found, found.leads[::-1])


def _by_order(found: SituationMap, own_leads: Sequence[int]) -> Section:
    terms, rows = terms_of(found.scenario).rounded, []
    for player, team in enumerate(found.scenario.teams):
        for lead in own_leads:
            values = found.hold_value[player, MINUTES_SHOWN, found.leads.index(-lead if player else lead)]
            rows.append([f"{clipped(team, LONGEST_NAME)} {lead_label(lead)}", *map(terms.signed, values)])
    table = Table(["At minute", *map(str, MINUTES_SHOWN)], rows, range(1, len(MINUTES_SHOWN) + 1))
    return section(paragraph(f"What moving second gains over committing first, in {terms.unit}:"), table)


def many_tables_document(first_rows: Sequence[Json], every_kind: Sequence[str]) -> Document:
    total = len(every_kind)
    kinds = [
        [kind, f"{count:,}", percent(count / total)] for kind, count in Counter(every_kind).most_common()
    ]
    header = ["Table", "Kind", "Moving second is worth to Home", "and to Away"]
    rows = [
        [row["table"], row["kind"], *(decimal(row[f"hold_value_{side}"], 2, 2) for side in SIDES)]
        for row in first_rows
    ]
    opening = paragraph(f"{counted(total, 'table')} of typed chances, by kind of game:", role="answer")
    return Document(
        [
            section(opening, Table((), kinds, (1, 2))),
            section(Table(header, rows, (2, 3)), cut_short(total, "tables")),
        ]
    )
