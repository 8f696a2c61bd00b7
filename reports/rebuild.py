"""Rebuild the write-ups in this folder: python -m reports.rebuild [LEAGUES_DIR... WYSCOUT_DIR]

The two that rest on real match data are rebuilt only when its folders are given.
"""

import sys
from pathlib import Path

from PIL import Image

import subsim
from reports import holding_a_change_back, late_season, real_substitutions

HERE = Path(__file__).resolve().parent
SCENARIOS, DOCS = HERE.parent / "scenarios", HERE.parent / "docs"
ONE_DOWN = {
    "name": "One down at home with 20 minutes left",
    "minute": 70,
    "score": "0-1",
}


def _brief(path: Path) -> list[Path]:
    return subsim.write_report(subsim.load(SCENARIOS / "saturday.yaml"), path, brief="home")


PIECES = {
    "holding-a-change-back.md": lambda path: [holding_a_change_back.write_up(path.parent)],
    "70min-lead.md": lambda path: subsim.write_report(subsim.load(SCENARIOS / "70min-lead.yaml"), path),
    "one-down.md": lambda path: subsim.write_report(subsim.load(**ONE_DOWN), path),
    "stand-off.md": lambda path: subsim.write_report(subsim.load(SCENARIOS / "real-70min-lead.yaml"), path),
    "pre-match-brief.md": _brief,
    "pre-match-brief.html": _brief,
    "belgium-japan.md": lambda path: subsim.write_report(
        subsim.replay(SCENARIOS / "belgium-japan.yaml"), path
    ),
}


def rebuild_from_match_data(leagues: list[str], wyscout: str) -> None:
    late_season.write_up(min(Path(leagues[0]).glob("matches.csv*")), HERE)
    read = real_substitutions.DataSet.read
    real_substitutions.write_up({"Leagues": read(leagues), "Wyscout": read([wyscout])}, HERE)


def shrink(path: Path) -> None:
    """Flat colours and type survive a palette, at half the size."""
    with Image.open(path) as image:
        if image.mode != "P":
            image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


def main(folders: list[str]) -> None:
    if len(folders) == 1:
        sys.exit(__doc__)
    for name, write in PIECES.items():
        for stale in HERE.glob(f"{Path(name).stem}-*.png"):
            stale.unlink()
        print(write(HERE / name)[0])
    if folders:
        rebuild_from_match_data(folders[:-1], folders[-1])
    (readme_figure,) = subsim.write_figures(subsim.load(SCENARIOS / "70min-lead.yaml"), DOCS, only="orders")
    for path in (readme_figure, *HERE.glob("*.png")):
        shrink(path)


if __name__ == "__main__":
    main(sys.argv[1:])
