"""The example files that ship with subsim."""

from pathlib import Path

from subsim.errors import SubsimError, did_you_mean, warn
from subsim.files.output import YAML_ENDINGS
from subsim.files.syntax.text import PathArgument

_PACKAGE = Path(__file__).resolve().parent.parent
_ENDINGS = (*YAML_ENDINGS, ".efg", ".nfg", ".xlsx", ".csv", ".tsv", ".json", ".txt", ".yaml.txt")
"""In order of choice: a CSV beside a YAML file of the same name is likely to be its output."""


def bundled_folder() -> Path:
    # A wheel carries the folder inside the package; a checkout has it beside.
    inside = _PACKAGE / "scenarios"
    return inside if inside.is_dir() else _PACKAGE.parent / "scenarios"


def bundled_files() -> dict[str, Path]:
    """By name relative to the folder, such as `70min-lead.yaml` or `classics/entry.yaml`."""
    folder = bundled_folder()
    paths = sorted(folder.rglob("*.*"), key=lambda path: (len(path.parts), path))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def bundled_match(name: PathArgument) -> Path | None:
    """The bundled file that a name means, with or without its folder and ending."""
    wanted = Path(name).as_posix().removeprefix("scenarios/")
    for key, example in bundled_files().items():
        if wanted in (key, example.name, example.stem, key.removesuffix(example.suffix)):
            return example
    return None


def find_file(name: PathArgument, folder: Path = Path()) -> Path:
    """The user's file if it is there, or else the bundled one of that name, with a note to say so."""
    if own := own_match(name, folder):
        return own
    path = _in_folder(name, folder)
    if example := bundled_match(name):
        # A season names files beside itself, but the user's own in the working folder still beats ours.
        found = own_match(name) or example
        whose = "the bundled example of that name" if found == example else f"{found} in the working folder"
        warn(f"there is no {path}, so {whose} is used.")
        return found
    nearby = [str(Path(name).with_name(one.name)) for one in _siblings(path) if one.suffix == path.suffix]
    cure = f"{did_you_mean(str(name), [*nearby[:1000], *bundled_files()])} Check the name and the folder."
    raise SubsimError(
        f"there is no file called {path}", cure.lstrip(), hint="subsim examples lists the bundled files."
    )


def own_match(name: PathArgument, folder: Path = Path()) -> Path | None:
    """The user's file that a name means. As with a bundled one, its ending may be left out."""
    path = _in_folder(name, folder)
    try:
        if path.exists() or path.is_symlink():
            return path
    except (OSError, ValueError):
        return path
    typed, files = path.name.casefold(), {one.name.casefold(): one for one in _siblings(path)}
    spellings = [typed, *(typed + ending for ending in _ENDINGS)]
    if path.suffix.lower() in YAML_ENDINGS:
        spellings += [path.stem.casefold() + ending for ending in YAML_ENDINGS]
    return next((files[one] for one in spellings if one in files and files[one].is_file()), None)


def _in_folder(name: PathArgument, folder: Path) -> Path:
    return folder / Path(name).expanduser() if str(name).startswith("~/") else folder / name


def _siblings(path: Path) -> list[Path]:
    try:
        return sorted(path.parent.iterdir())
    except (OSError, ValueError):
        return []
