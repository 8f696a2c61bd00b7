"""Teams as people name them: `Man Utd`, `Manchester United FC` and `manchester-united` are one club."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from subsim.errors import SubsimError, quoted, suggestion
from subsim.football.clubs import club_name

_FILLERS = {"fc", "afc", "cf", "sc", "ac", "fk", "and", "the"}
_SHORT_FORMS = {
    "man": "manchester",
    "utd": "united",
    "nottm": "nottingham",
    "notts": "nottingham",
    "weds": "wednesday",
    "wolves": "wolverhampton",
    "spurs": "tottenham",
    "munchen": "munich",
    "barca": "barcelona",
}
_SUFFIXES = {
    "united",
    "city",
    "town",
    "county",
    "hotspur",
    "wanderers",
    "rovers",
    "albion",
    "athletic",
    "hove",
}
VERSUS = re.compile(r"\s+(?:vs?\.?|versus|[-–—])\s+", re.IGNORECASE)
NEARLY_THE_SAME = 0.85
MOST_SLIPS = 2
"""Letters added or dropped. A wrong letter is one of each, and so is a pair swapped."""
_SQUAD_MARK = re.compile("[a-z]|i{2,3}|u[0-9]+")

Words = list[str]


def name_words(name: str, short_forms: Mapping[str, str] = _SHORT_FORMS) -> Words:
    letters = unicodedata.normalize("NFKD", club_name(name).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’.")
    words = [short_forms.get(word, word) for word in re.findall(r"[^\W_]+", bare)]
    return [word for word in words if word not in _FILLERS] or words


def find_team(typed: str, teams: Sequence[str]) -> int:
    """The one team that a name fits best. Each test is looser than the one before."""
    if typed in teams:
        return teams.index(typed)
    wanted, known = name_words(typed), [name_words(team) for team in teams]
    tests: Sequence[Callable[[Words, Words], bool]] = (list.__eq__, _is_part, _is_same_club, _is_misspelt)
    for fits in tests if wanted else ():
        found = [at for at, words in enumerate(known) if fits(wanted, words)]
        if len(found) == 1:
            return found[0]
        if found:
            cure = f"Choose from: {', '.join(club_name(teams[at]) for at in found)}."
            raise SubsimError(f"{quoted(typed)} could be any of {len(found)} teams", cure)
    raise SubsimError(
        f"{quoted(typed)} is not a team in this league", suggestion(typed, map(club_name, teams))
    )


def find_pair(typed: str | Sequence[str], teams: Sequence[str]) -> tuple[int, int]:
    """The home and away teams of `HOME v AWAY`, or of a pair of names."""
    parts = VERSUS.split(typed.strip()) if isinstance(typed, str) else typed
    if len(parts) != 2:
        raise SubsimError(
            f"{quoted(str(typed))} is not a fixture", "Write it home first, like 'Leeds v Burnley'."
        )
    return find_team(parts[0], teams), find_team(parts[1], teams)


def are_alike(name: str, other: str) -> bool:
    """Whether one may be a slip for the other, or its longer form. `Team A` and `Team B` are not."""
    spellings = ((name_words(name, forms), name_words(other, forms)) for forms in ({}, _SHORT_FORMS))
    return any(_differ_by_a_slip(*sorted(pair, key=len)) for pair in spellings)


def _differ_by_a_slip(shorter: Words, longer: Words) -> bool:
    differing = set(shorter) ^ set(longer)
    if any(word.isdigit() for word in differing) or all(map(_SQUAD_MARK.fullmatch, differing)):
        return False
    if set(shorter) < set(longer) and differing <= _SUFFIXES:
        return True
    # Leaving out the words that they share keeps Sheffield United from Sheffield Wednesday.
    own, theirs = ("".join(word for word in words if word in differing)[:50] for words in (shorter, longer))
    slips = [edit for edit in difflib.ndiff(own, theirs) if edit[0] != " "]
    return len(slips) <= (MOST_SLIPS if len(own) > 3 else 1) or _is_misspelt([own], [theirs])


def _is_part(wanted: Words, words: Words) -> bool:
    """`forest`, `man city` or `psg`."""
    rest = iter(words)
    in_order = all(any(word.startswith(start) for word in rest) for start in wanted)
    return in_order or wanted == ["".join(word[0] for word in words)]


def _is_same_club(wanted: Words, words: Words) -> bool:
    """The full name, where the league has a short one: `Leeds United` for `Leeds`, but not `Leeds Carnegie`."""
    extra = [one for one in wanted if not any(one.startswith(word) for word in words)]
    return _is_part(words, wanted) and _SUFFIXES.issuperset(extra)


def _is_misspelt(wanted: Words, words: Words) -> bool:
    """Word by word, so that `Sheffield Wednesday` is never `Sheffield United`."""
    return all(difflib.get_close_matches(one[:50], words, 1, NEARLY_THE_SAME) for one in wanted)
