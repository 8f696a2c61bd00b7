"""A model of real matches: the hazard's fitted coefficients, and counts of what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from subsim.football.clock import USUAL_ADDED_TIME, Clock, Minute
from subsim.football.sides import Sides
from subsim.football.situation import USUAL_MATCHES, Situation
from subsim.goals.hazard import MEN_TERMS, Effect
from subsim.goals.players import PlayerEstimates
from subsim.goals.timing import BenchTiming
from subsim.goals.usual import UsualChanges

HOME_MATCHES = Fraction(USUAL_MATCHES, 2)


@dataclass(frozen=True, eq=False)
class GoalModel:
    """Made by `fit_model` or `load_model`."""

    source: str
    matches: int
    effects: Mapping[str, Effect] = field(repr=False)
    """Those of stance are associations: managers choose their stance."""
    stance_terms: Mapping[str, float] = field(repr=False)
    """As fitted, against two neutral sides, so that they add up to any pair of stances."""
    stance_covariance: Mapping[str, Mapping[str, float]] = field(repr=False)
    not_estimated: Mapping[str, str] = field(repr=False)
    """Each term left out, with the reason."""
    unknown_teams: Mapping[str, float] = field(repr=False)
    """Fitted with no team effects, so that a lead also carries the news that the leader is probably stronger."""
    known_teams: Mapping[str, float] = field(repr=False)
    situations: Sequence[Mapping[str, int]] = field(repr=False)
    """For each minute played, the matches at each score (`1-0`), and at each score and red cards (`1-0 0-1`).

    Past 90, where the length of added time is estimated, they are scaled to the matches still going.
    """
    added_time: Mapping[int, float] | None = field(default=None, repr=False)
    """The chance of each length of second-half added time, if the fit could estimate it."""
    injury_rate: float | None = field(default=None, repr=False)
    """Each side's chance a minute of a forced change, taking first-half changes as forced and as typical."""
    bench_timing: BenchTiming | None = field(default=None, repr=False)
    """None where no match allowed five changes."""
    links: tuple[str, ...] = field(default=(), repr=False)
    """Addresses of the data and its licence, to go with `source` wherever there is room."""
    change_estimates: Mapping[str, tuple[Effect, Effect]] = field(default_factory=dict, repr=False)
    """What follows each kind of change that could be estimated, on goals scored and conceded."""
    usual_changes: UsualChanges | None = field(default=None, repr=False)
    """None where too few matches allowed five changes."""
    three_change_timing: BenchTiming | None = field(default=None, repr=False)
    """As `bench_timing`, from the other matches."""
    player_estimates: PlayerEstimates = field(default_factory=PlayerEstimates, repr=False)
    fresh_from: Minute | None = field(default=None, repr=False)
    """The minute from which a substitute counted towards the figure for fresh legs. None if every one did."""

    @property
    def knows_red_cards(self) -> bool:
        return self.not_estimated.keys().isdisjoint(MEN_TERMS)

    def clock(self, *, extra_time: bool = False) -> Clock:
        """With added time as in the matches fitted."""
        lengths = self.added_time or {USUAL_ADDED_TIME: 1.0}
        total = sum(lengths.values())
        shares = tuple(sorted((minutes, chance / total) for minutes, chance in lengths.items() if chance))
        return Clock(shares, extra_time, real=bool(self.added_time))

    def _counts(self, now: Minute) -> Mapping[str, int]:
        """League matches have no extra time."""
        return {} if now.in_extra_time else self.situations[min(now.number, len(self.situations) - 1)]

    def count(self, situation: Situation) -> int:
        """The matches that were at this minute and score, and with these red cards if there are any."""
        return self._counts(situation.now).get(situation_key(situation.score, situation.red_cards), 0)

    def times(self, situation: Situation) -> Fraction:
        """How often in 38 matches a team is the home side in this situation, whatever its strength."""
        return HOME_MATCHES * self.count(situation) / self.matches

    def score_frequencies(self, now: Minute | int) -> dict[Sides[int], Fraction]:
        """`times` for every score seen at this minute, commonest first."""
        counts = self._counts(Minute(now) if isinstance(now, int) else now)
        scores = sorted((key for key in counts if " " not in key), key=lambda key: -counts[key])
        return {Sides(*map(int, key.split("-"))): HOME_MATCHES * counts[key] / self.matches for key in scores}


def situation_key(score: Sequence[int], red_cards: Sequence[int] = ()) -> str:
    return f"{score[0]}-{score[1]}" + (f" {red_cards[0]}-{red_cards[1]}" if any(red_cards) else "")
