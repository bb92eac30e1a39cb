"""The stylesheets take their colours from tokens, and follow the root font size."""

import re

import pytest

from steps.paths import DOCS, PLAYGROUND

SHEETS = sorted(PLAYGROUND.rglob("*.css"))
DECLARATIONS = [
    (path.relative_to(PLAYGROUND), name, value)
    for path in SHEETS
    for name, value in re.findall(
        r"([-\w]+):\s([^;{}]+);", re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
    )
]
COLOUR = re.compile(
    r"#[0-9a-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\("
    r"|(?<![-\w])(white|black|gr[ae]y|red|green|blue|yellow|orange|gold)(?![-\w])",
    re.I,
)
SIZED = re.compile(
    r"font(-size)?|line-height|(row-|column-)?gap|(padding|margin).*"
    r"|(min-|max-)?(width|height|(inline|block)-size)|flex(-basis)?|grid-template.*"
)


def is_fixed(value):
    """Whether it has a length in px beyond a hairline, other than the bounds of a scaling board."""
    scales = re.search(r"\d(cq|[sd]?v)[wh]", value)
    return not scales and any(float(n) > 1.5 for n in re.findall(r"([\d.]+)px", value))


def test_colours_are_written_only_as_tokens():
    assert [x for x in DECLARATIONS if x[0].name != "tokens.css" and COLOUR.search(x[2])] == []


def test_text_spaces_and_boxes_are_not_sized_in_px():
    assert [x for x in DECLARATIONS if SIZED.fullmatch(x[1]) and is_fixed(x[2])] == []


def test_templates_write_no_colour_and_no_px():
    styles = [
        style
        for path in [*PLAYGROUND.rglob("*.ts"), *(DOCS / "_theme").rglob("*.html")]
        for style in re.findall(r'\b(?:style|fill|stroke)="([^"]*)"', path.read_text("utf-8"))
    ]
    assert styles
    assert [style for style in styles if COLOUR.search(style) or is_fixed(style)] == []


def test_every_token_in_use_is_defined():
    defined = {name for _, name, _ in DECLARATIONS}
    used = {name for x in DECLARATIONS for name in re.findall(r"var\((--\w+-[-\w]+)\)", x[2])}
    assert {name for name in used - defined if re.match("--(kz|mj|sdy|sub)-", name)} == set()


@pytest.mark.parametrize("sheet", ["ui/controls.css", "roster/roster.css"])
def test_text_fields_are_too_large_for_ios_to_zoom_in_on(sheet):
    tokens = {name: value for _, name, value in DECLARATIONS}
    assert tokens["--kz-text-field"].startswith("max(16px,")
    field = re.search(r"(\.kz-input|\sinput) \{[^}]*", (PLAYGROUND / sheet).read_text("utf-8"))
    assert "font-size: var(--kz-text-field)" in field[0]
