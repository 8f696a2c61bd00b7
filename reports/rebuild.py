"""Rebuild the write-ups in this folder: python -m reports.rebuild"""

from pathlib import Path

import subsim

HERE = Path(__file__).resolve().parent
SCENARIOS_WRITTEN_UP = ("70min-lead", "level-race", "cup-tie")


def write_up(name: str, folder: Path) -> list[Path]:
    return subsim.write_report(subsim.load(HERE.parent / "scenarios" / f"{name}.yaml"), folder / f"{name}.md")


if __name__ == "__main__":
    for name in SCENARIOS_WRITTEN_UP:
        print(write_up(name, HERE)[0])
