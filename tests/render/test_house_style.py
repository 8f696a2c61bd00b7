import base64
import io
import re
import shlex
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageColor

import subsim
from subsim.api.answer import style
from subsim.files.style import parse_style
from subsim.house_style import COLOUR_NAMES
from subsim.render.drawing.frame import figure_bytes
from subsim.render.drawing.theme import THEMES
from tests.render.legibility import assert_legible
from tests.render.test_figures import figures_of
from tests.support import LEAD, ROOT, SCENARIOS

PAPER, INK, LOGO = "#fff1e5", "#33302e", "#12ab34"
COLOURS = {"home": "#0f5499", "away": "#990f3d", "draw": "#ccc1b7", "second": "#0d7680", "first": "#cc4400"}
HOUSE = f'background: "{PAPER}"\ntext: "{INK}"\nfont: serif\nlogo: art/masthead.png\ncolours: {COLOURS}\n'


@pytest.fixture
def house(tmp_path):
    (tmp_path / "desk/art").mkdir(parents=True)
    Image.new("RGB", (200, 50), LOGO).save(tmp_path / "desk/art/masthead.png")
    (tmp_path / "desk/house.yaml").write_text(HOUSE)
    return tmp_path / "desk/house.yaml"


def pixels_in(image, colour):
    pixels = np.asarray(Image.open(image).convert("RGB"))
    return np.argwhere((pixels == ImageColor.getrgb(colour)).all(axis=2))


def wcag_ratio(*pair):
    shares = np.array([ImageColor.getrgb(colour) for colour in pair]) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return light / dark


@pytest.mark.parametrize(
    ("command", "colours"),
    [
        ("uncertainty 70min-lead.yaml", ["second", "first"]),
        ("sweep 70min-lead.yaml --cell 'keep going/patient'", ["second"]),
        ("season 70min-lead.yaml", ["second", "first"]),
        ("game classics/entry.yaml", ["home", "away"]),
        ("baseline --minute 70 --score 0-1", []),
        ("replay belgium-japan.yaml", []),
    ],
)
def test_a_commands_figure_has_the_style_and_the_exact_size(cli, house, command, colours):
    assert (
        cli(*shlex.split(command), "--plot", "f.png", "--theme", str(house), "--size", "1200x675").code == 0
    )
    assert Image.open("f.png").size == (1200, 675)
    assert len(pixels_in("f.png", PAPER)) > 1200 * 675 / 3
    assert all(len(pixels_in("f.png", colour)) for colour in (INK, *map(COLOURS.get, colours)))
    logo = pixels_in("f.png", LOGO)
    height, width = np.ptp(logo, axis=0) + 1
    assert width / height == pytest.approx(4, rel=0.1)
    assert (logo.min(axis=0) > (590, 950)).all()


@pytest.mark.parametrize("size", [(1080, 1920), (801, 799), (1500, 500)])
def test_every_figure_fits_any_size_beside_a_logo(house, size):
    look = style(house, "{}x{}".format(*size), credit="A long credit line " * 8)
    for draw in figures_of("lead").values():
        figure, axes, _ = draw(look)
        assert figure.canvas.get_width_height() == size
        assert_legible(figure, axes)
        logo = axes.images[0].get_window_extent()
        assert not [text for text in axes.texts if text.get_window_extent().overlaps(logo)]


@pytest.mark.parametrize("size", [(100, 100), (8000, 100), (100, 8000)])
def test_the_extreme_sizes_are_exact_too(size):
    figure = figures_of("5x5")["trees"](style("light", "{} × {}".format(*size))).figure
    assert Image.open(io.BytesIO(figure_bytes(figure, "png"))).size == size


@pytest.mark.parametrize("size", ["1200", "0x675", "99999x675", "-5x5", "12.5x6", "huge"])
def test_a_bad_size_is_refused(cli, size):
    ran = cli("season", "70min-lead.yaml", f"--size={size}")
    assert (ran.code, "pixels" in ran.err) == (2, True)


def test_a_dictionary_a_path_and_a_name_draw_alike(house):
    logo = house.parent / "art/masthead.png"
    typed = {"background": PAPER, "text": INK, "font": "serif", "logo": logo, "colours": COLOURS}
    result = subsim.solve(subsim.load(LEAD))
    drawn = {figure_bytes(result.plot(theme=theme)[0], "svg") for theme in (typed, house, str(house))}
    assert len(drawn) == 1
    assert style({"base": "dark"}, "wide").theme == style("Dark", "wide").theme == THEMES["dark"]


def test_the_article_has_the_style(house, tmp_path):
    scenario = subsim.load(LEAD)
    page = subsim.write_report(scenario, tmp_path / "a.html", theme=house)[0].read_text()
    assert f"--paper: {PAPER}; --ink: {INK};" in page
    assert "--font: serif;" in page
    (logo,) = re.findall(r'src="data:image/png;base64,([^"]+)"', page)
    assert len(pixels_in(io.BytesIO(base64.b64decode(logo)), LOGO)) == 200 * 50
    figures = [base64.b64decode(found).decode() for found in re.findall(r'svg\+xml;base64,([^"]+)"', page)]
    assert figures
    assert all(PAPER in svg and "data:image/png" in svg for svg in figures)
    _, *images = subsim.write_report(scenario, tmp_path / "a.md", theme=house, size="600x600")
    assert {Image.open(image).size for image in images} == {(600, 600)}
    assert all(len(pixels_in(image, LOGO)) for image in images)


def test_markdown_with_no_figure_still_has_the_logo(house, tmp_path):
    text, logo = subsim.write_report(
        subsim.load(SCENARIOS / "pre-match.yaml"), tmp_path / "b.md", brief="home", theme=house
    )
    assert text.read_text().endswith("![Logo](b-logo.png)\n")
    assert len(pixels_in(logo, LOGO))


@pytest.mark.parametrize(
    ("paper", "base"), list(product(["#ffffff", "#000000", "#777777", "#c8102e", PAPER], THEMES))
)
def test_colours_that_would_be_lost_are_adjusted(paper, base):
    lost = {"text": paper, "colours": dict.fromkeys((*COLOUR_NAMES, "tactics"), paper)}
    for typed in ({}, lost):
        theme = style({"base": base, "background": paper, **typed}, "wide").theme
        for least, colours in (
            (4.5, [theme.ink, theme.muted]),
            (4, theme.teams),
            (3, [theme.wait, theme.hurry, theme.attack, theme.defend, theme.in_hand, theme.red_card]),
            (1.1, [*theme.tactics, *theme.agreed, theme.draw, theme.neutral, theme.faint, theme.toss_up]),
        ):
            assert min(wcag_ratio(colour, paper) for colour in colours) >= least
        assert theme.teams.home != theme.teams.away


@pytest.mark.parametrize(("paper", "corner"), [("#ffffff", (0, 0, 0, 0)), ("#101010", (255, 255, 255, 255))])
def test_a_black_logo_gets_a_plate_only_on_a_dark_ground(tmp_path, paper, corner):
    cross = Image.new("RGBA", (30, 30))
    cross.paste("black", (10, 0, 20, 30))
    cross.paste("black", (0, 10, 30, 20))
    cross.save(tmp_path / "cross.png")
    logo = style({"background": paper, "logo": tmp_path / "cross.png"}, "wide").logo
    assert Image.open(io.BytesIO(logo)).getpixel((0, 0)) == corner


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("background: #fff1e5", "since # starts a comment"),
        ("backgrund: pink", 'Did you mean "background"'),
        ("colours: {secnd: teal}", 'Did you mean "second"'),
        ("colours: {tactics: [teal, pinkk]}", '"pinkk" is not a colour'),
        ("colours: red", "should be a set of key: value"),
        ("base: drak", 'Did you mean "dark"'),
        ("font: DejaVu Serf", "is not installed"),
        ("logo: missing.png", "there is no logo called"),
        ("logo: bad.yaml", "is not a PNG"),
        ("version: 2\nshadows: yes", "Upgrade subsim"),
    ],
)
def test_a_bad_style_is_refused_with_its_line_and_nothing_is_written(cli, line, message):
    Path("bad.yaml").write_text(f"text: black\n{line}\n")
    ran = cli("plot", "70min-lead.yaml", "--out", "figures", "--theme", "bad.yaml")
    assert ran.code == 2
    assert re.search(f"bad.yaml, line 2: .*{message}", " ".join(ran.err.split()))
    assert not Path("figures").exists()


def test_a_figure_never_replaces_the_logo(cli, house):
    logo = house.parent / "art/masthead.png"
    before = logo.read_bytes()
    ran = cli("season", "70min-lead.yaml", "--plot", str(logo), "--theme", str(house))
    assert (ran.code, logo.read_bytes()) == (2, before)


def test_a_style_from_text_opens_no_logo(house):
    with pytest.warns(subsim.SubsimWarning, match="logo is left out"):
        typed = parse_style(f"background: pink\nlogo: {house.parent / 'art/masthead.png'}", "dropped.yaml")
    look = style(typed, "article")
    assert (look.theme.paper, look.logo) == ("#ffc0cb", None)


def test_the_stored_style_opens_whole():
    look = style(ROOT / "tests/files/version-1/style.yaml", "article")
    theme = look.theme
    assert (theme.paper, theme.ink, theme.muted, look.font) == (
        "#102030",
        "#fffff0",
        "#aabbcc",
        "DejaVu Sans Mono",
    )
    assert (*theme.teams, theme.draw) == ("#66b2ff", "#ff8866", "#777777")
    assert (theme.wait, theme.hurry, theme.neutral) == ("#33ccbb", "#ffaacc", "#556677")
    assert (*theme.agreed, theme.attack, theme.defend) == ("#eedd88", "#99992b", "#bb99ff", "#cc9966")
    assert (*theme.tactics[:2], theme.in_hand, theme.toss_up) == ("#7766dd", "#ffc0cb", "#66cc77", "#555533")
    assert (theme.faint, theme.red_card) == ("#223344", "#ff5555")
    assert len(pixels_in(io.BytesIO(look.logo), LOGO)) == 16
