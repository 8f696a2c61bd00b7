"""From moving a slider to the answer on the page, beside a whole `subsim run` process.

The target is a ratio of at most 0.5. The time is taken in Chromium, up to the frames that show the new chances,
the new advice with its timing, and how sure that is. The marks and figures are being worked out meanwhile, as they
are in use.

Then from an edit of the score to the last flip mark, beside a whole `subsim match` process on that state. The target is
a ratio of at most 2. Two workers share that job, so its processor time is measured too, in this process alone.
All times are medians.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from subsim.web.form import NUMBERS, START
from subsim.web.marks import marks_of
from tests.benchmarks.measure import in_a_process
from tests.support import SCENARIOS
from tests.web.served import chromium, explore

MOVES = 18
AT_REST = """() => ![...document.querySelectorAll('.slider:not(.marked), [aria-busy="true"]')].some(
    (one) => one.checkVisibility())"""
MOVE_AND_TIME = """async ([name, up]) => {
    const slider = document.querySelector(`[data-slider="${name}"] input`);
    const start = performance.now();
    const shown = (part) => new Promise((done) => {
        new MutationObserver(() => part.ariaBusy === "false" && done()).observe(part, { attributes: true });
    }).then(() => new Promise(requestAnimationFrame)).then(() => (performance.now() - start) / 1000);
    const times = ["chances", "advice", "reasons"].map((id) => shown(document.getElementById(id)));
    up ? slider.stepUp() : slider.stepDown();
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    return Promise.all(times);
}"""

EDIT_AND_TIME = """async (goals) => {
    const [input, start] = [document.querySelector('[name="score.away"]'), performance.now()];
    input.value = goals;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    const isMarked = (one) => one.matches(".marked") || !one.checkVisibility();
    while (![...document.querySelectorAll(".slider")].every(isMarked)) await new Promise((go) => setTimeout(go, 20));
    return (performance.now() - start) / 1000;
}"""
REPEATS = 3


def time_marks(page, address, minute, goals):
    times = []
    for _ in range(REPEATS):
        # Another minute first, so that no worker remembers the answer.
        for other in (88, 89):
            page.goto(f"{address}#v=3&minute={other}&score.home=0&score.away=3")
            page.wait_for_timeout(500)
            page.wait_for_function(AT_REST, timeout=600_000)
            marks_of({**START, "minute": str(other)}, list(NUMBERS)[:1])
        page.evaluate("(minute) => (document.querySelector('[name=minute]').value = minute)", minute)
        marks = page.evaluate(EDIT_AND_TIME, goals)
        page.wait_for_function(AT_REST, timeout=600_000)
        before = os.times()
        match = in_a_process("-m", "subsim", "match", "--minute", minute, "--score", f"0-{goals}")[0]
        match_processor, start = sum(os.times()[2:4]) - sum(before[2:4]), time.process_time()
        for slider in (*NUMBERS, "minute"):
            marks_of({**START, "minute": str(minute), "score.away": str(goals)}, [slider])
        times.append((marks, match, time.process_time() - start, match_processor))
    marks, match, processor, match_processor = map(statistics.median, zip(*times, strict=True))
    print(
        f"all marks at 0-{goals}, minute {minute}: {marks:.1f} s, match {match:.1f} s ({marks / match:.1f}); "
        f"processor time {processor:.1f} s, match {match_processor:.1f} s ({processor / match_processor:.1f})",
        flush=True,
    )


def measure(browser, label, file, slider):
    with explore(file) as (_, address):
        page = browser.new_page()
        page.goto(address)
        page.wait_for_selector(".bench h2")
        moves, runs = [], []
        for move in range(MOVES):
            # The two take turns, and the command runs only while the page is at rest.
            if move % 6 == 0:
                page.wait_for_function(AT_REST, timeout=600_000)
                runs.append(in_a_process("-m", "subsim", "run", file)[0])
            moves.append(page.evaluate(MOVE_AND_TIME, [slider, move < MOVES / 2]))
            page.wait_for_timeout(400 if move % 3 == 2 else 30)
        page.close()
    run = statistics.median(runs)
    medians = zip(
        ("chances", "advice", "how sure"), map(statistics.median, zip(*moves, strict=True)), strict=True
    )
    shown = ", ".join(f"{part} {seconds:.3f} s ({seconds / run:.2f})" for part, seconds in medians)
    print(f"{label}: {shown}; run {run:.3f} s", flush=True)


with chromium() as browser, tempfile.TemporaryDirectory() as folder:
    with explore() as (_, address):
        page = browser.new_page()
        for state in ((70, 1), (60, 0), (80, 1), (45, 1)):
            time_marks(page, address, *state)
    standard = Path(folder, "standard.yaml")
    measure(browser, "3x3 chances", SCENARIOS / "three-shapes.yaml", "cell.1.1.0")
    for minute, changes in ((70, 3), (0, 1), (0, 5)):
        standard.write_text(
            f"minute: {minute}\nscore: 0-1\nstrength: {{odds: [1.8, 3.6, 4.5]}}\neffects: standard\n"
            f"bench: {{home: {{changes: {changes}}}, away: {{changes: {changes}}}}}"
        )
        label = f"standard tactics with odds, minute {minute}, changes {changes}-{changes}"
        measure(browser, label, standard, "does.attack.scored")
