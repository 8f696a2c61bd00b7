"""The words that files of matches use, from data/vocabulary.toml."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from subsim.football.record import POSITIONS, Position

_WORDS: dict[str, Any] = tomllib.loads((files("subsim") / "data" / "vocabulary.toml").read_text("utf-8"))


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Its letters and digits, with no case or accents: what all spellings of a word have in common."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:200].casefold())))


@cache
def spellings(topic: str) -> dict[str, tuple[str, ...]]:
    """Each of our words, with its bare spellings. Our own comes first."""
    return {word: tuple(map(bare, (word, *others))) for word, others in _WORDS[topic].items()}


@cache
def meanings(topic: str) -> dict[str, str]:
    """Our word for each bare spelling."""
    return {spelling: word for word, all_of in spellings(topic).items() for spelling in all_of}


def meaning(topic: str, text: str) -> str | None:
    """Our word for a text, or None if it is not understood."""
    return meanings(topic).get(bare(text))


@lru_cache(maxsize=1024)
def position_of(text: str) -> Position | None:
    """The line of `RCB` or `Centre-Forward`. Of several, as in `FW,MF`, the first."""
    lines = [meaning("positions", part) for part in re.split(r"[,/;]|\s-\s", text)]
    return next(line for line in POSITIONS if line == lines[0]) if all(lines) else None


def decoded(code: str, *publishers: str) -> str:
    """The competition that a publisher's code stands for. Anything else comes back as it is."""
    return next((_codes(one)[bare(code)] for one in publishers if bare(code) in _codes(one)), code)


@cache
def _codes(publisher: str) -> dict[str, str]:
    return {bare(code): name for code, name in _WORDS["codes"][publisher].items()}


@lru_cache(maxsize=1024)
def usual_name(competition: str) -> str:
    """`ENG-Premier League` and `EPL` are the Premier League. A name that is not known comes back as it is."""
    return meaning("competitions", competition) or decoded(competition, "soccerdata")


def competitions_meant(typed: str) -> list[str]:
    """The usual names that a name or any publisher's code could stand for."""
    return [usual_name(decoded(typed, publisher)) for publisher in _WORDS["codes"]]
