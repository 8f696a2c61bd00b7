"""What `subsim season` says."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from subsim.analysis.season.distribution import Distribution
from subsim.analysis.season.totals import SeasonEntry, SeasonResult, Share
from subsim.render.common.coach_words import situation_sentence
from subsim.render.common.numbers import counted, fixed, percent, plain
from subsim.render.common.scenario_words import credit_sentences, lead_label, origin_sentence, score_text
from subsim.render.common.terms import terms_of
from subsim.render.document import Document, Section, Table, paragraph, section
from subsim.render.season import words
from subsim.render.sweep.screen import MORE

FIRST_ROWS, MOST_ROWS = 4, 16


def season_document(result: SeasonResult) -> Document:
    season, scenario = result.season, words.one_scenario(result.season)
    origins = dict.fromkeys(origin_sentence(entry.scenario) for entry in season.entries)
    credits = dict.fromkeys(one for entry in season.entries for one in credit_sentences(entry.scenario))
    sources = [*origins] if len(origins) == 1 else ["Each situation has its own source."]
    opening = situation_sentence(scenario) if scenario else words.title(season)
    has_parts = any(share.total for share in result.shares) and not words.is_one_gain(result)
    return Document(
        [
            section(None if words.is_of_every_score(season) else paragraph(opening, role="situation")),
            section(
                paragraph(*words.answer_sentences(result), words.range_sentence(result), role="answer"),
                paragraph(words.keeping_sentence(result)),
                paragraph(words.counted_sentence(result), words.split_sentence(result)),
                paragraph(words.luck_sentence(result), shorter=[()]),
            ),
            section(_split_table(result)),
            section(
                _share_table(result, FIRST_ROWS) if has_parts else None,
                detail="first screen",
            ),
            section(
                paragraph(*sources, *credits, words.frequency_sentence(season), role="source"),
                paragraph(words.last_change_hint(result), role="hint"),
                MORE,
                detail="first screen",
            ),
        ],
        lambda: _working(result),
    )


def _split_table(result: SeasonResult) -> Table | None:
    if result.split is None:
        return None
    terms = words.terms_for(result.season).adding_up(result.split)
    rows = [[label, terms.signed(part)] for label, part in zip(words.PARTS, result.split, strict=True)]
    return Table(["Keeping it, against making it at once", f"{terms.unit.capitalize()} a season"], rows, (1,))


def _share_table(result: SeasonResult, most: int) -> Table:
    """The situations that add most, with the scenario's own score among them."""
    terms, scenario = words.terms_for(result.season), words.one_scenario(result.season)
    # In one match, keeping a change is worth too little for two decimals.
    per_match = terms_of(result.season.entries[0].scenario) if result.split else terms

    def weight(share: Share) -> tuple[bool, Fraction]:
        return scenario is not None and share.entry.scenario.score == scenario.score, abs(share.total)

    shares = (
        list(result.shares) if len(result.shares) <= most else sorted(result.shares, key=weight, reverse=True)
    )
    totals = terms.adding_up(
        [*(share.total for share in shares[:most]), sum(share.total for share in shares[most:])]
    )
    rows = [
        [
            _situation_label(one.entry) if scenario else one.entry.scenario.name,
            _side_label(one.entry),
            fixed(one.entry.times, 1),
            per_match.figure(one.per_match),
            totals.figure(one.total),
        ]
        for one in shares[:most]
    ]
    if rest := shares[most:]:
        times, total = sum(one.entry.times for one in rest), sum(one.total for one in rest)
        are_scores = scenario and result.season.exclusive and not all(result.season.counted)
        others = counted(len(rest), "other score" if are_scores else "other situation")
        rows.append([others, "", fixed(times, 1), "", totals.figure(total)])
    unit = "Points" if terms.scale == 1 else "% points"
    return Table(["Situation", "Playing", "Times", f"{unit} a match", f"{unit} a season"], rows, (2, 3, 4))


def _situation_label(entry: SeasonEntry) -> str:
    """A scenario's name may take one side's view, as in "1-0 up at home", while its row is for the other."""
    score, now = entry.scenario.score, entry.scenario.now
    return entry.scenario.name if score is None or now is None else f"{score_text(score)} {now.phrase}"


def _side_label(entry: SeasonEntry) -> str:
    """Scores are written home first, so this says how it stands for the team."""
    score = entry.scenario.score
    if score is None:
        return entry.side
    own, other = score[::-1] if entry.side == "away" else score
    return f"{entry.side}, {lead_label(own - other)}"


def _working(result: SeasonResult) -> Iterator[Section]:
    policies, terms = words.POLICIES[result.measure], words.terms_for(result.season)
    distributions = (result.holding_back, result.moving_first)
    ceiling = (
        f"The ceiling is {terms.amount(result.every_match)}, if the situation that matters most came up in "
        f"all {result.season.matches} matches."
    )
    yield section(_share_table(result, MOST_ROWS), paragraph(ceiling), heading=result.season.name)
    summary = [
        [policy, fixed(one.mean, 2), " to ".join(map(plain, one.interval))]
        for policy, one in zip(policies, distributions, strict=True)
    ]
    yield section(
        Table(["Points from these matches", "Average", "9 seasons in 10"], summary, (1, 2)),
        Table(["Points", *policies], _distribution_rows(distributions), (0, 1, 2)),
    )
    yield section(
        *(paragraph(source, role="source") for source in words.season_sources(result)),
        paragraph(*words.hints(result), role="hint"),
    )


def _distribution_rows(distributions: tuple[Distribution, Distribution]) -> list[list[str]]:
    """Totals that are rare at either end share a row, and so do neighbours when there are too many."""
    chances: defaultdict[Fraction, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for index, distribution in enumerate(distributions):
        for points, chance in distribution.outcomes:
            chances[points][index] = float(chance)
    totals = sorted(chances)
    groups = [[total] for total in totals]
    if len(totals) > MOST_ROWS:
        likeliest = max(map(max, chances.values()))
        common = [at for at, total in enumerate(totals) if max(chances[total]) >= likeliest / 50]
        middle = totals[common[0] : common[-1] + 1]
        size = -(-len(middle) // (MOST_ROWS - 2))
        groups = [middle[start : start + size] for start in range(0, len(middle), size)]
        groups = [group for group in (totals[: common[0]], *groups, totals[common[-1] + 1 :]) if group]
    return [
        [
            " to ".join(dict.fromkeys((plain(group[0]), plain(group[-1])))),
            *(percent(min(1.0, sum(chances[total][index] for total in group))) for index in (0, 1)),
        ]
        for group in groups
    ]
