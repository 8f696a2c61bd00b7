"""`subsim season`."""

import click

from subsim.cli.console import show
from subsim.cli.options import examples, json_option
from subsim.files.season import load_season
from subsim.football.season import solve_season
from subsim.render.season_output import season_json, season_text


@click.command("season", epilog=examples("subsim season season.yaml"))
@click.argument("file")
@json_option
def command(file: str, as_json: bool) -> None:
    """Add up what holding back is worth over a season, beside the luck."""
    result = solve_season(load_season(file))
    show(as_json, lambda: season_json(result), lambda: season_text(result))
