"""How `--help` is laid out: the football first, and the rest in groups."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

COMMAND_GROUPS = {
    "Changing now or waiting": ("run", "match", "sweep", "uncertainty", "season"),
    "Real matches and leagues": ("replay", "league", "baseline"),
    "For a write-up": ("plot", "report", "explore"),
    "Getting started": ("examples", "new"),
    "For specialists": ("fit", "game"),
}
_OWN = "Options"
_OPTION_GROUPS = {
    "The match": "--minute --score --changes --windows --red-cards --odds --expected-goals --added-time "
    "--extra-time --neutral",
    _OWN: "",
    "What to print or save": "--details --json --out --force --plot --plot-value --format",
    "How a figure looks": "--theme --size --title --subtitle --credit --font",
    "For specialists": "--set --model --seed --leader --skip-bad --no-limit",
}


class GroupedCommands(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        for heading, names in COMMAND_GROUPS.items():
            rows = [(f"{name:11}", self.commands[name].get_short_help_str(limit=200)) for name in names]
            with formatter.section(heading):
                formatter.write_dl(rows)
        with formatter.section(_OWN):
            formatter.write_dl([one.get_help_record(ctx) for one in self.get_params(ctx)])


class GroupedOptions(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        heading_of = {flag: heading for heading, flags in _OPTION_GROUPS.items() for flag in flags.split()}
        groups: dict[str, list[tuple[str, str]]] = {heading: [] for heading in _OPTION_GROUPS}
        for option in self.get_params(ctx):
            # Each command's own text says what its FILE is.
            is_listed = option.param_type_name == "option" and "--help" not in option.opts
            if is_listed and (record := option.get_help_record(ctx)):
                groups[heading_of.get(option.opts[0], _OWN)].append(record)
        for heading, rows in groups.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)
