"""From a file to the page's fields. The file is read by the command line's readers first, so it is known to be good."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from subsim.api.loading import with_notes
from subsim.errors import SubsimError, fact_of
from subsim.files.output import one_command
from subsim.files.scenarios.bench import has_line_up
from subsim.files.scenarios.bench_line_up import LINE_UP_KEYS
from subsim.files.scenarios.bench_players import sub_items
from subsim.files.scenarios.grid import TABLE_COLUMNS, RawCell, build_grid, nested_cells
from subsim.files.scenarios.rows import one_table
from subsim.files.scenarios.scenario import read_document, read_scenario
from subsim.files.scenarios.squad_table import SQUAD_DEPTH, with_squads_opened
from subsim.files.scenarios.table import range_ends
from subsim.files.syntax.nodes import Entries, Node, Scalar, number_text, text_of
from subsim.files.syntax.sheet import is_sheet, read_sheet
from subsim.files.syntax.text import tidy
from subsim.files.syntax.values import parts_of, score_of
from subsim.files.syntax.yaml_reader import read_yaml
from subsim.football.sides import SIDES, Sides
from subsim.scenario.scenario import Scenario
from subsim.scenario.table import StandardTactics
from subsim.web import stamps
from subsim.web.fields import CELL_PARTS, MORE, PRICES, Form
from subsim.web.form import NUMBERS
from subsim.web.more import ONLY_IN_FIELDS, by_key, more_text, value_at, without
from subsim.web.squads import line_up_rows, with_rows
from subsim.web.subs import subs_fields
from subsim.web.table import FormTable, ends_of, plain_tactics, typed_ranges

LONGEST_FILE_NAME = 60


@contextmanager
def as_a_file(name: str, data: bytes, beside: Sequence[tuple[str, bytes]] = ()) -> Iterator[Path]:
    """The bytes in a private folder, with only the squad tables that came `beside` them.

    That folder is the working one meanwhile, so messages show only the name. This holds for the whole process, so only
    a worker may call it.
    """
    with TemporaryDirectory() as folder, chdir(folder), one_command():
        squads = {str(_saved(*file)) for file in beside}
        path = _saved(name, data)
        _refuse_other_files(path, squads)
        yield path


def _saved(name: str, data: bytes) -> Path:
    label = (
        tidy(name).replace("\\", "/").rpartition("/")[2].replace(":", " ")[-LONGEST_FILE_NAME:].strip(". ~")
    )
    path = Path(label or "upload")
    try:
        path.write_bytes(data)
    except OSError as error:
        raise SubsimError(f"{label} cannot be opened ({error.strerror})", "Rename it.") from None
    return path


def _refuse_other_files(path: Path, uploaded: Collection[str]) -> None:
    """An upload may not name a file on the server's machine."""

    def without_uploads(node: Node, depth: int = 0) -> Node:
        if isinstance(node, Entries) and depth < SQUAD_DEPTH:
            return Entries(
                tuple((key, without_uploads(one, depth + 1)) for key, one in node.entries), node.place
            )
        return Scalar("", node.place) if isinstance(node, Scalar) and node.text in uploaded else node

    try:
        document = read_yaml(path)
    except SubsimError:
        return
    try:
        with_squads_opened(without_uploads(document), None)
    except SubsimError as error:
        cause = "its squad is in a second file, which cannot be opened from here"
        cure = "Drop the two files together. The scenario must give the table's name alone, with no folder."
        raise SubsimError(cause, cure, error.place) from None


def scenario_form(path: Path) -> tuple[Form, list[str]]:
    """The fields, and the notes raised in reading the file."""
    scenario = with_notes(read_scenario, path)
    document = Entries((), scenario.place) if is_sheet(path) and scenario.place else read_document(path)
    assert isinstance(document, Entries)
    keys = by_key(document)
    form = _settings(scenario, keys) | _stakes(scenario, keys) | _benches(scenario, document)
    in_fields = [*ONLY_IN_FIELDS, ("change_effects",)]
    in_fields += [
        ("bench", side, key) for side in SIDES for key in ("changes", "windows", "subs", *LINE_UP_KEYS)
    ]
    if odds := value_at(document, "strength", "odds"):
        form |= dict(zip((f"odds.{part}" for part in PRICES), _texts(odds, "odds"), strict=True))
        in_fields.append(("strength",))
    for field, number in NUMBERS.items():
        if ends := value_at(document, "change_effects", *number):
            form[field] = " to ".join(text_of(end, field) for end in range_ends(ends, field))
    form[MORE] = more_text(without(document, in_fields))
    whole = stamps.with_table_for_now(_table(scenario, keys, path).put_in(form))
    return whole, list(map(fact_of, scenario.notes))


def _by_side(group: str, values: Sides[int] | None) -> dict[str, str]:
    return {f"{group}.{side}": str(value) for side, value in zip(SIDES, values or (), strict=False)}


def _settings(scenario: Scenario, keys: Mapping[str, Node]) -> dict[str, str]:
    form = {"name": scenario.name, "source": scenario.source or "", **_by_side("score", scenario.score)}
    form |= {side: team for side, team in zip(SIDES, scenario.teams, strict=True) if side in keys}
    form |= _by_side("red", scenario.red_cards if any(scenario.red_cards) else None)
    form["minute"] = "" if scenario.now is None else str(scenario.now)
    form["neutral"] = "true" if scenario.conditions.neutral else ""
    return form


def _benches(scenario: Scenario, document: Entries) -> dict[str, str]:
    form = {}
    # With the standard tactics a blank field means a usual bench. A file has that only beside a line-up.
    needs_counts = isinstance(scenario.table, StandardTactics) and not has_line_up(by_key(document))
    for side, bench in zip(SIDES, scenario.bench, strict=True):
        given = by_key(value_at(document, "bench", side))
        form[f"playing.{side}"] = str(bench.playing or "")
        for key, left in (("changes", bench.changes), ("windows", bench.windows)):
            form[f"{key}.{side}"] = str(left) if key in given or needs_counts else ""
        subs = list(sub_items(given.get("subs")))
        if given.keys() & LINE_UP_KEYS:
            rows, in_full = line_up_rows(bench, given)
            form |= with_rows({}, side, rows)
            subs = [subs[at] for at in in_full]
        form |= subs_fields(subs, side, has_squad="squad" in given)
    return form


def _stakes(scenario: Scenario, keys: Mapping[str, Node]) -> dict[str, str]:
    form = {"extra_time": "true" if scenario.conditions.clock.extra_time else ""}
    if "aggregate" in keys and scenario.score:
        goals = zip(score_of(keys["aggregate"]), scenario.score, strict=True)
        form |= _by_side("first_leg", Sides(*(total - today for total, today in goals)))
    if "points" in keys:
        points = zip(SIDES, scenario.points, strict=True)
        return (
            form | {"stakes": "own"} | {f"points.{side}": ", ".join(map(_exact, own)) for side, own in points}
        )
    if scenario.knockout:
        return form | {"stakes": "cup", "from_level": f"{_exact(100 * scenario.points.home.draw)}%"}
    return form


def _exact(value: Fraction) -> str:
    """A decimal if a short one says it all, and a fraction if not."""
    shown = f"{float(value):.12g}"
    return shown if Fraction(shown) == value else number_text(value)


def _texts(node: Node, kind: str) -> list[str]:
    return [text_of(part, kind) for part in parts_of(node, kind, CELL_PARTS[kind], "")]


def _table(scenario: Scenario, keys: Mapping[str, Node], path: Path) -> FormTable:
    table, tactics = scenario.table, plain_tactics(scenario)
    if isinstance(table, StandardTactics):
        return FormTable("standard", tactics, [])
    if not (is_sheet(path) or table.kind in keys):
        return FormTable.of({"kind": "none"})
    if table.goals:
        cells = [[list(map(_exact, cell)) for cell in row] for row in table.goals]
        for (row, column, side), span in typed_ranges(table).items():
            cells[row][column][side] = " to ".join(map(_exact, ends_of(span)))
        return FormTable("adjusted" if "ranges" in keys else table.kind, tactics, cells)
    typed: list[RawCell]
    if is_sheet(path):
        typed = one_table(read_sheet(path, TABLE_COLUMNS, ("table",)))[1]
    else:
        typed = nested_cells(keys[table.kind], table.kind)
    grid = build_grid(typed, lambda node, _: _texts(node, table.kind), typed[0].home.place)
    return FormTable(table.kind, tactics, [list(row) for row in grid.cells])
