"""What `subsim game` says of trees and tables."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from subsim.games.tables.analysis import Analysis
from subsim.games.tables.dominance import Elimination
from subsim.games.trees.labels import set_names
from subsim.games.trees.solution import PureEquilibrium, Solution
from subsim.games.trees.strategic import StrategicGame
from subsim.games.trees.subgame_perfect import Plan
from subsim.games.trees.tree import CHANCE, Payoffs, Tree
from subsim.render.common.numbers import counted, listed, plain
from subsim.render.common.terms import PLAIN_GAME, named
from subsim.render.document import Bullets, Detail, Document, Paragraph, Section, Table, paragraph, section
from subsim.render.game import words
from subsim.render.verdict.table_blocks import (
    orders_blocks,
    reasoning_paragraphs,
    starred_table,
)
from subsim.render.verdict.words import equilibrium_text, headline

MOST_ROWS = 16
MOST_LISTED = 6
FEW = 3


def game_document(solution: Solution) -> Document:
    game = solution.game
    # Where the answer is whole, what else could not be listed belongs with the working.
    is_whole = solution.subgame_perfect or solution.analysis
    foot = footnotes(solution.notes, game.name, game.source, "details" if is_whole else "always")
    hint = paragraph("--details has the working.", role="hint", detail="first screen")
    if isinstance(game, Tree):
        names = set_names(game)
        sections = [*_tree_sections(solution, game, names), section(*foot, hint)]
        return Document(sections, partial(_tree_working, solution, game, names))
    if solution.analysis and solution.elimination:
        return Document([*_table_sections(solution.analysis, solution.elimination), section(*foot, hint)])
    answer = paragraph(_equilibria_count(solution, game), role="answer")
    return Document([section(answer, *_equilibria(solution, game, [])), section(*foot)])


def footnotes(notes: Sequence[str], name: str, source: str, detail: Detail = "always") -> list[Paragraph]:
    """Which parts were not solved, and where the numbers come from."""
    noted = [paragraph(note, role="note", detail=detail) for note in notes]
    return [*noted, paragraph(words.game_source(name, source), role="source")]


def _more(total: int, shown: int) -> Paragraph | None:
    return paragraph(f"... and {total - shown:,} more, which --json lists.") if total > shown else None


def _table_sections(analysis: Analysis, left: Elimination) -> list[Section]:
    table, removal = analysis.table, ""
    if left.rounds:
        kept = [
            f"{listed([named(table.moves(player)[move]) for move in moves])} for {table.players[player]}"
            for player, moves in enumerate((left.rows, left.columns))
        ]
        rounds = counted(len(left.rounds), "round")
        removal = f"Striking out moves that are always worse, in {rounds}, leaves {'; '.join(kept)}."
    stars = paragraph(f"Each cell has the payoffs to {listed(table.players)}. A star marks a best reply.")
    working = [*reasoning_paragraphs(analysis, PLAIN_GAME), paragraph(removal, label="Dominance")]
    answer = paragraph(
        f"{headline(analysis.orders.prefers, table.players, PLAIN_GAME)}.",
        words.order_sentence(analysis.orders.hold_values, table.players),
        role="answer",
    )
    return [
        section(answer),
        section(_orders_table(analysis), detail="first screen"),
        section(_cells_table(analysis), detail="first screen"),
        section(*orders_blocks(analysis, PLAIN_GAME), detail="details"),
        section(starred_table(analysis, PLAIN_GAME), stars, detail="details"),
        section(*working, detail="details"),
    ]


def _orders_table(analysis: Analysis) -> Table:
    table, rows = analysis.table, []
    for play in analysis.orders.led_by:
        move, reply = (
            table.moves(play.leader)[play.move],
            table.moves(1 - play.leader)[play.replies[play.move]],
        )
        played = f"{named(move)}, answered by {named(reply)}"
        rows.append([f"{table.players[play.leader]} first", *map(plain, play.payoffs), played])
    for number, one in enumerate(analysis.equilibria[:FEW]):
        picks = (
            f"{name}: {words.choice_text(one.mixes[player], table.moves(player))}"
            for player, name in enumerate(table.players)
        )
        rows.append(["or at once" if number else "At once", *map(plain, one.payoffs), "; ".join(picks)])
    return Table(["Order of play", *table.players, "What happens"], rows, (1, 2))


def _cells_table(analysis: Analysis) -> Table:
    table = analysis.table
    rows = [
        [f"{table.players[0]}: {move}", *(", ".join(map(plain, cell)) for cell in cells)]
        for move, cells in zip(table.rows, table.payoffs, strict=True)
    ]
    return Table(
        [f"What {listed(table.players)} get", *(f"{table.players[1]}: {move}" for move in table.columns)],
        rows,
    )


def _tree_sections(solution: Solution, tree: Tree, names: Sequence[str]) -> list[Section]:
    plan, opening = solution.plan, f"{words.tree_headline(solution)}."
    if plan is None:
        return [section(paragraph(opening, role="answer"))]
    _, *others = solution.subgame_perfect or [plan]
    payoffs = [paragraph(words.payoffs_text(tree.players, other.payoffs)) for other in others[:MOST_LISTED]]
    threats = solution.threats or ()
    announced = [paragraph(words.threat_sentence(one, tree, names)) for one in threats[:MOST_LISTED]]
    return [
        section(paragraph(opening, words.story(tree, plan), role="answer")),
        _plan_section(tree, plan, names, "first screen"),
        _plan_section(tree, plan, names, "details"),
        section(Bullets(payoffs), _more(len(others), MOST_LISTED), heading="Best play could also give"),
        section(
            *(paragraph(*words.bluff_sentences(one, tree, names)) for one in threats[:1]),
            detail="first screen",
        ),
        section(
            Bullets(announced),
            _more(len(threats), MOST_LISTED),
            heading="What would pay, if it were announced and believed",
            detail="details",
        ),
    ]


def _plan_section(tree: Tree, plan: Plan, names: Sequence[str], detail: Detail) -> Section:
    decisions = [index for index, at in enumerate(tree.sets) if at.player != CHANCE]
    rows = [
        [
            tree.players[tree.sets[at].player],
            names[at],
            words.choice_text(plan.choices[at], tree.sets[at].moves, exact=detail == "details"),
        ]
        for at in decisions[:MOST_ROWS]
    ]
    return section(
        Table(["Who", "When", "Best move"], rows, role="plan"),
        _more(len(decisions), MOST_ROWS),
        detail=detail,
    )


def _tree_working(solution: Solution, tree: Tree, names: Sequence[str]) -> list[Section]:
    subgames = f"The plan is best in every subgame, of which there are {len(tree.subgames()):,}."
    blocks: list[Paragraph | None] = [paragraph(subgames) if solution.plan else None]
    if form := solution.strategic_form:
        blocks += [paragraph(_equilibria_count(solution, form)), *_equilibria(solution, form, names)]
    return [section(*blocks)]


def _equilibria_count(solution: Solution, form: StrategicGame) -> str:
    size = " x ".join(str(len(own)) for own in form.strategies)
    counts = [] if solution.pure_nash is None else [f"{len(solution.pure_nash):,} pure"]
    if solution.nash is not None:
        counts.append(f"{sum(not one.is_pure for one in solution.nash):,} mixed")
    return f"Nash equilibria of the {size} strategic form: {' and '.join(counts) or 'too many to list'}."


def _equilibria(solution: Solution, form: StrategicGame, names: Sequence[str]) -> list[Paragraph | None]:
    pure, mixed = solution.pure_nash or (), [one for one in solution.nash or () if not one.is_pure]
    shown, blocks = _varied(pure), []
    for one in shown:
        picks = zip(form.players, form.strategies, one.profile, strict=True)
        sentences = ["; ".join(f"{player}: {own[pick]}" for player, own, pick in picks) + "."]
        if one.subgame_perfect is not None:
            sentences.append("Subgame perfect." if one.subgame_perfect else "Not subgame perfect.")
        if one.rests_on and isinstance(solution.game, Tree):
            sentences.append(words.threat_sentence(one.rests_on, solution.game, names))
        blocks.append(paragraph(*sentences, label=_label(one.payoffs)))
    mixes = [
        paragraph(equilibrium_text(one, form.as_table()), label=_label(one.payoffs)) for one in mixed[:FEW]
    ]
    return [*blocks, _more(len(pure), len(shown)), *mixes, _more(len(mixed), FEW)]


def _varied(equilibria: Sequence[PureEquilibrium]) -> list[PureEquilibrium]:
    """Large trees have many equilibria that differ only off the path, so one of each result comes first."""
    seen: Counter[object] = Counter()
    ranks = {}
    for one in equilibria:
        ranks[one] = (seen[one.payoffs, one.subgame_perfect], one.subgame_perfect is False)
        seen[one.payoffs, one.subgame_perfect] += 1
    return sorted(equilibria, key=ranks.__getitem__)[: max(FEW, min(MOST_LISTED, len(seen)))]


def _label(payoffs: Payoffs) -> str:
    return f"({', '.join(map(plain, payoffs))})"
