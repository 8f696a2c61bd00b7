"""`subsim new`."""

from pathlib import Path

import click

from subsim.cli.console import show
from subsim.cli.options import PATH, examples, json_option
from subsim.errors import SubsimError, quoted, suggestion
from subsim.files.bundled import bundled_files, bundled_match
from subsim.files.output import prepare_file, write_new_file
from subsim.files.starter import CHANCES_STARTER
from subsim.files.text import read_text


@click.command("new", epilog=examples("subsim new", "subsim new derby.yaml --from cup-tie.yaml"))
@click.argument("file", type=PATH, default="scenario.yaml")
@click.option("--from", "example", metavar="NAME", help="Copy this bundled example.")
@json_option
def command(file: Path, example: str | None, as_json: bool) -> None:
    """Write a commented starter scenario. Nothing is ever overwritten."""
    text, suffixes = CHANCES_STARTER, [".yaml", ".yml"]
    if example is not None:
        if not (original := bundled_match(example)):
            raise SubsimError(
                f"{quoted(example)} is not a bundled example", suggestion(example, bundled_files())
            )
        text, suffixes = read_text(original), suffixes if original.suffix in suffixes else [original.suffix]
    if not file.suffix and not file.is_dir():
        file = file.with_suffix(suffixes[0])
    prepare_file(file, suffixes)
    write_new_file(file, text)
    show(as_json, lambda: {"file": str(file)}, lambda: f"Wrote {file}. Put in your own numbers, then run it.")
