import pandas as pd
import pytest

import subsim
from reports.late_season import write_up
from subsim.analysis.league.aims import zones_of
from subsim.analysis.league.members import of_the_league
from subsim.files.league.sources import read_league_matches
from tests.league.real_seasons import (
    ENGLISH_SEASONS,
    calibration,
    english_scores,
    from_new_year,
    whole_seasons,
)
from tests.support import ROOT, SHARED, needs_shared

pytestmark = [needs_shared, pytest.mark.filterwarnings("ignore::subsim.SubsimWarning")]
SOURCES = [SHARED / "matches" / folder / "matches.csv.gz" for folder in ("leagues", "leagues-2023-24")]


def test_forecasts_from_new_year_are_sharp_and_calibrated():
    recent = [frame[frame.season.isin(ENGLISH_SEASONS)] for frame in map(pd.read_csv, SOURCES)]
    runs = {key: from_new_year(season, 4000) for key, season in whole_seasons(recent)}
    scores = english_scores(runs)
    # Shrunk Poisson ratings score 0.2003 on these matches.
    assert (len(scores), len(runs) >= 15) == (597, True)
    assert scores.mean() < 0.2003
    for _, forecast, observed in calibration(runs.values()):
        assert observed == pytest.approx(forecast, abs=0.005 + 0.1 * (forecast * (1 - forecast)) ** 0.5)


def test_the_late_season_write_up_is_current(tmp_path):
    write_up(SOURCES[0], tmp_path)
    assert (tmp_path / "late-season.md").read_text() == (ROOT / "reports/late-season.md").read_text()


@pytest.fixture(scope="module")
def real_seasons():
    frame = pd.concat(map(pd.read_csv, SOURCES))
    return dict(list(frame[frame.season >= "2020"].groupby(["competition", "season"])))


def test_real_seasons_end_as_they_did(real_seasons):
    """Those called relegated are gone the next season, and those called safe are still there."""
    checked = 0
    for (competition, season), frame in real_seasons.items():
        league = subsim.load_league(frame)
        following = real_seasons.get((competition, f"{int(season[:4]) + 1}-{int(season[5:]) + 1}"))
        zones = zones_of(len(league.teams), rules=league.rules)
        if following is None or not zones.drop_is_known:
            continue
        for team, name in enumerate(league.teams):
            for aim, stays in ((zones.going_down, False), (zones.aim(1, zones.last_safe), True)):
                if aim.is_met(league.reach(team)):
                    assert (name in set(following.home)) == stays, (name, season)
                    checked += 1
    assert checked > 450


def test_no_real_club_is_taken_for_a_misspelling_early_in_its_season(real_seasons):
    """Genk and Gent look alike, and Legia and Raków put off half their first matches of 2021-22."""
    for key in (("Belgian Pro League", "2022-23"), ("Ekstraklasa", "2021-22")):
        matches = read_league_matches(real_seasons[key])
        for played in range(9, 60):
            assert of_the_league(matches[:played], None) == matches[:played]


def test_a_real_season_cut_in_half_has_as_many_matches_in_all(real_seasons):
    for frame in real_seasons.values():
        whole, half = (
            subsim.load_league(one) for one in (frame, frame.sort_values("date")[: len(frame) // 2])
        )
        assert len(half.results) + half.to_go == len(whole.results) + whole.to_go
        assert all(whole.order.index(team) + 1 in half.reach(team) for team in whole.order)


@pytest.mark.parametrize(
    ("file", "points", "to_go"),
    [
        ("meet-four-times.csv", [12, 9, 4, 4], 14),
        ("listed-schedule.json", [15, 14, 14, 11, 9, 7, 5, 2], 12),
        ("split.json", [40, 40, 36, 30, 34, 29, 27, 27], 0),
        ("cancelled.json", [10, 6, 5, 1], 0),
        ("play-off-rows.csv", [17, 16, 16, 15, 9, 9], 0),
        ("play-off-round.json", [18, 17, 16, 12, 8, 8], 0),
        ("renamed.json", [7, 6, 5, 4], 4),
        ("team-1-ft-team-2.csv", [9, 6, 4, 4], 4),
    ],
)
def test_small_files_that_were_once_misread(file, points, to_go):
    rules = {"split.json": {"split": 4}, "team-1-ft-team-2.csv": {"meetings": 2}}.get(file, {})
    league = subsim.load_league(SHARED / "inputs/leagues" / file, **rules)
    assert (league.standings.points[league.order].tolist(), league.to_go) == (points, to_go)
