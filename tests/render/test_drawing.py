import io
import re
from itertools import combinations, product

import matplotlib
import numpy as np
import pytest
from matplotlib import _text_helpers
from matplotlib.font_manager import fontManager, get_font
from PIL import Image

import subsim
from subsim.football.sides import Sides
from subsim.games.tables.verdict import VERDICTS
from subsim.render.drawing.caption import Caption, setting_line
from subsim.render.drawing.colour import contrast
from subsim.render.drawing.frame import Frame, figure_bytes
from subsim.render.drawing.look import figure_style
from subsim.render.drawing.theme import THEMES
from subsim.render.verdict.table_figure import draw_table
from tests.render.artists import drawn
from tests.render.legibility import assert_legible, awkward_scenario
from tests.render.worked import LEAD_TABLE
from tests.support import scenario_of

ARABIC, HEBREW = "نادي النهر", "הפועל הגבעה"
RED, ALSO_RED = "#e30613", "#ef0107"


def headed(own, setting="", **style):
    return Frame(
        figure_style(**style), None, Caption(own, "Own subtitle", "Own source", (), setting), lambda _: 10
    )


def test_a_writer_sets_the_words_around_a_figure():
    frame = headed("Own title", title="Wait $1 & see", subtitle="", credit="Chart: The Paper")
    assert drawn(frame.chart()).words == "Wait $1 & see Own source Chart: The Paper"
    assert frame.chart().alt == "Wait $1 & see."


@pytest.mark.parametrize(
    ("font", "family"), [("dejavu  serif", "DejaVu Serif"), ("monospace", "DejaVu Sans Mono")]
)
def test_a_wider_font_is_used_throughout_and_still_fits(font, family):
    figure, axes, _ = draw_table(subsim.solve(awkward_scenario(2, 3)), figure_style(font=font))
    assert {text.get_fontname() for text in axes.texts} == {family}
    assert_legible(figure, axes)


def test_a_missing_font_gets_the_nearest_names():
    with pytest.raises(subsim.SubsimError, match=r'"DejaVu Serf" is not installed.* are "DejaVu Serif", '):
        figure_style(font="DejaVu Serf")


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({}, ""),
        ({"minute": 70, "score": "1-0"}, "Home 1-0 Away · after 70 minutes"),
        ({"minute": 0, "score": "0-0"}, "Home 0-0 Away · at kick-off"),
        ({"minute": "90+2", "score": "0-1"}, "Home 0-1 Away · at 90+2"),
        ({"score": "2-2", "red_cards": {"away": 1}}, "Home 2-2 Away · Away down to 10"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*red_cards")
def test_the_setting_line(settings, line):
    assert setting_line(scenario_of(LEAD_TABLE, **settings)) == line


@pytest.mark.parametrize("theme", THEMES.values())
def test_no_colour_has_two_meanings(theme):
    kinds = [theme.kind(prefers) for prefers in product(VERDICTS, repeat=2)]
    tactics = theme.tactic_colours(["attack", "defend", *"abcdef"]).values()
    colours = [
        *kinds,
        *tactics,
        *theme.teams,
        theme.draw,
        theme.in_hand,
        theme.toss_up,
        theme.red_card,
        theme.faint,
    ]
    assert len(set(colours)) == len(colours)


@pytest.mark.parametrize("theme", THEMES.values())
def test_team_colours_stay_readable_and_apart(theme):
    kits = ["#ffffff", "#000000", "#ffff00", RED, ALSO_RED, "#0057b8", "#6cabdd", "#008000", None]
    for chosen in product(kits, repeat=2):
        colours = theme.team_colours(Sides(*chosen))
        assert min(contrast(colour, theme.paper) for colour in colours) >= 4
        home, away = (np.array(Image.new("RGB", (1, 1), colour).getpixel((0, 0))) for colour in colours)
        assert np.linalg.norm(home - away) > 80, chosen


def test_the_side_that_changes_kit():
    theme = THEMES["light"]
    assert theme.team_colours(Sides(RED, ALSO_RED)) == (RED, theme.teams.home)
    assert theme.team_colours(Sides(None, "#0057b8")) == (theme.teams.away, "#0057b8")


def glyphs_of(text):
    """The names of a line's glyphs from left to right, as matplotlib lays them out for every format."""
    font = get_font(fontManager._find_fonts_by_props(text.get_fontproperties()))
    items = sorted(_text_helpers.layout(text.get_text(), font), key=lambda item: item.x)
    return [(item.char, item.ft_object.get_glyph_name(item.glyph_index)) for item in items]


def seen(text):
    return " ".join("".join(letter for letter, _ in glyphs_of(text) if letter not in "\u200e\u200f").split())


@pytest.mark.parametrize(
    "sentence",
    ["{} would wait, and {} too", "{} 1-0 {}", "{}, {} and 87%", '"{}/{}" 2.21', "1. {} (70%) {}"],
)
@pytest.mark.parametrize("names", list(combinations([ARABIC, HEBREW, "הגנה"], 2)))
def test_right_to_left_names_keep_their_place_in_a_sentence(sentence, names):
    line = headed("Title", sentence.format(*names)).ax.texts[0]
    assert seen(line) == sentence.format(*(name[::-1] for name in names))


def test_a_number_inside_a_name_stays_inside_it():
    assert seen(headed("نادي 6 أكتوبر wait").ax.texts[0]) == "ربوتكأ 6 يدان wait"


def test_arabic_letters_join_and_a_name_is_not_split_over_lines():
    lines = headed(f"Shift five points to a win, and {ARABIC} would rather commit to it first").ax.texts
    (line,) = [one for one in lines if ARABIC in one.get_text()]
    # The opening form of nun, and the closing form of alif.
    assert {"uniFEE7", "uniFE8E"} <= {name for _, name in glyphs_of(line)}


def test_a_writers_own_hebrew_title_reads_from_the_right():
    line = headed("Own", title="הפועל, או FC?").ax.texts[0]
    assert seen(line) == "?FC וא ,לעופה"
    assert line.get_horizontalalignment() == "right"


def test_every_format_draws_a_name_before_the_words_that_follow_it():
    """With the name first, no word of it may move: so a line's start is the same whatever comes after."""
    short, long = (headed(f"{HEBREW} wait{more}").chart().figure for more in ("", " here"))
    pixels = [np.array(Image.open(io.BytesIO(figure_bytes(one, "png"))))[:, :400] for one in (short, long)]
    assert np.array_equal(*pixels)
    svg = [
        re.search(rb'id="text_1">\s*<path d="([^"]{2000})', figure_bytes(one, "svg")) for one in (short, long)
    ]
    assert svg[0][1] == svg[1][1]
    with matplotlib.rc_context({"pdf.compression": 0}):
        pdf = [
            re.findall(rb"^[\d. ]+ [mlc]$", figure_bytes(one, "pdf"), re.MULTILINE) for one in (short, long)
        ]
    assert len(pdf[0]) > 100
    assert pdf[0][:100] == pdf[1][:100]
